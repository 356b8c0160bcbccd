package hub

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/assets"
	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
	"voxelcade/world/noise"
)

const (
	title             = "VOXELCADE"
	letterDepthVoxels = 3
	letterPitchVoxels = 7.6

	// The letters drop in from above, one after another, and then sway.
	dropDelaySeconds     = 0.1
	dropStaggerSeconds   = 0.05
	dropSeconds          = 0.5
	titleLandedSeconds   = 3.0
	swayRadiansPerSecond = 1.7
	swayRadiansPerLetter = 0.65

	cubeCount = 70
	// cubeMargin is how far beyond the top and the bottom of the canvas the cubes travel.
	cubeMargin = 60
)

// rainbow has a colour for each letter.
var rainbow = [len(title)]uint32{0xff5d73, 0xff8c42, 0xffc43d, 0xc8e34a, 0x5fdc78, 0x36d6c3, 0x45b4ff, 0x8f8cff, 0xe57bff}

// titleHeight returns how much of the top of a canvas the title takes.
func titleHeight(c *draw.Canvas) float32 { return min(c.Height*0.23, c.Width*0.2) }

// backdrop is the title in voxels, and cubes that drift up behind the cards.
// A metre is one unit of the canvas, and the origin is at its top left corner.
type backdrop struct{ letters []*draw.Model }

func (b *backdrop) draw(f *draw.Frame, seconds float64) {
	width := float64(f.Canvas.Width)
	height := float64(f.Canvas.Height)
	f.Camera = draw.Camera{Eye: mgl64.Vec3{width / 2, -height / 2, 300}, OrthoHeight: height, Near: 1, Far: 900}
	f.Crisp = true
	f.Sky = draw.Sky{Kind: draw.Gradient, Zenith: draw.Hex(0x141838), Horizon: draw.Hex(0x5a2f78), Glow: draw.Hex(0x24367a)}
	f.Light = draw.Light{
		Direction: mgl32.Vec3{-0.15, 0.35, 0.92}.Normalize(),
		Sun:       draw.White.Scale(0.78),
		Above:     draw.Hex(0xb8b0d0),
		Below:     draw.Hex(0x504078),
	}
	b.drawTitle(f, seconds)
	for index := range cubeCount {
		drawCube(f, index, seconds)
	}
}

func (b *backdrop) drawTitle(f *draw.Frame, seconds float64) {
	const white = 1
	if b.letters == nil {
		for _, letter := range title {
			figure := assets.Letter(letter, letterDepthVoxels, white)
			b.letters = append(b.letters, figure.Model([]draw.Color{white: draw.White}))
		}
	}
	height := float64(titleHeight(&f.Canvas))
	// On a narrow canvas the title gives way to the Join button.
	const widthVoxels = float64(len(title)) * letterPitchVoxels
	rightEnd := float64(joinButtonPlace(&f.Canvas).X) - cardGap
	voxelSize := min(height*0.066, (rightEnd-margin)/widthVoxels)
	middle := min(f.Camera.Eye.X(), rightEnd-widthVoxels*voxelSize/2)
	for i, model := range b.letters {
		lettersFromMiddle := float64(i) - float64(len(title)-1)/2
		landed := ease.Overshoot((seconds - dropDelaySeconds - dropStaggerSeconds*float64(i)) / dropSeconds)
		sway := swayRadiansPerSecond*seconds - swayRadiansPerLetter*float64(i)
		x := middle + lettersFromMiddle*letterPitchVoxels*voxelSize
		y := height*(0.9-1.43*landed) + 0.35*voxelSize*math.Sin(sway)
		yaw := -0.3 + 0.07*math.Cos(sway)
		transform := draw.Transform{
			Position: mgl64.Vec3{x, y, 0},
			Pivot:    mgl32.Vec3{3, 3.5, letterDepthVoxels / 2},
			Scale:    mgl32.Vec3{1, 1, 1}.Mul(float32(voxelSize)),
			Rotation: mgl32.AnglesToQuat(0.3, float32(yaw), 0, mgl32.XYZ),
		}
		f.Instances = append(f.Instances, draw.Instance{Model: model, Tint: draw.Hex(rainbow[i]), Transform: transform})
	}
}

// drawCube draws one of the cubes that tumble up and come round again.
// A few are near, and those are larger, faster and more colourful. All fade into the sky as they rise.
func drawCube(f *draw.Frame, index int, seconds float64) {
	hash := noise.Hash(5, int64(index), 0, 0)
	random := func(byteIndex int) float64 { return float64(uint8(hash>>(8*byteIndex))) / 255 }
	nearness := random(0) * random(0) * random(0)
	speed := 7 + 22*nearness
	size := 7 + 36*nearness

	travel := float64(f.Canvas.Height) + 2*cubeMargin
	risen := math.Mod(random(1)+seconds*speed/travel, 1)
	x := (float64(index) + random(2)) / cubeCount * float64(f.Canvas.Width)
	y := (risen-1)*travel + cubeMargin
	z := -400 + 250*nearness
	pitch := 6*random(3) + seconds*(random(4)-0.5)
	yaw := 6*random(5) + seconds*(random(6)-0.5)
	transform := draw.Transform{
		Position: mgl64.Vec3{x, y, z},
		Scale:    mgl32.Vec3{1, 1, 1}.Mul(float32(size)),
		Rotation: mgl32.AnglesToQuat(float32(pitch), float32(yaw), 0, mgl32.XYZ),
	}

	skyColor := f.Sky.Horizon.Mix(f.Sky.Zenith, float32(risen)).Scale(1.7)
	vividness := (0.06 + 0.4*nearness) * (1 - 0.85*risen)
	tint := skyColor.Mix(draw.Hex(rainbow[index%len(rainbow)]), float32(vividness))
	f.Instances = append(f.Instances, draw.Instance{Model: draw.Cube, Tint: tint, Transform: transform})
}
