package worldscreen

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
	title             = "WILDS"
	letterDepthVoxels = 3

	// The letters drop in from above, one after another, and then sway.
	dropDelaySeconds     = 0.15
	dropStaggerSeconds   = 0.06
	dropSeconds          = 0.5
	titleLandedSeconds   = 3.0
	swayRadiansPerSecond = 1.2
	swayRadiansPerLetter = 0.8
)

// letterOffsetVoxels is how far each letter is from the middle.
var letterOffsetVoxels = [len(title)]float64{-16.2, -7.2, 0.4, 7.8, 15.6}

// titleHeight returns how much of the top of a canvas the title takes.
func titleHeight(c *draw.Canvas) float32 { return min(c.Height*0.21, c.Width*0.2) }

// backdrop is the title in turf and earth, over hills that pass at dawn. A metre is one unit of the canvas.
type backdrop struct{ letters []*draw.Model }

func (b *backdrop) draw(f *draw.Frame, seconds float64) {
	width := float64(f.Canvas.Width)
	height := float64(f.Canvas.Height)
	f.Camera = draw.Camera{Eye: mgl64.Vec3{width / 2, height / 2, 300}, OrthoHeight: height, Near: 1, Far: 900}
	f.Sky = draw.Sky{Kind: draw.Gradient, Zenith: draw.Hex(0x16265c), Horizon: draw.Hex(0xffb866), Glow: draw.Hex(0xb45a70)}
	f.Light = draw.Light{
		Direction: mgl32.Vec3{-0.2, 0.45, 0.87}.Normalize(),
		Sun:       draw.Hex(0xfff0d8).Scale(0.8),
		Above:     draw.Hex(0xb0b8d8),
		Below:     draw.Hex(0x705060),
	}
	b.drawTitle(f, seconds)
	// The nearest ridge comes first, so that a software driver fills each pixel once.
	for layer := len(ridges) - 1; layer >= 0; layer-- {
		drawRidge(f, layer, seconds)
	}
	drawClouds(f, seconds)
}

// turfLetter returns a letter of earth with grass on every block that sees the sky.
func turfLetter(letter rune) *draw.Model {
	const grass, earth, darkEarth = 1, 2, 3
	figure := assets.Letter(letter, letterDepthVoxels, earth)
	rows := draw.BlockLetter(letter)
	for i := range figure.Boxes {
		box := &figure.Boxes[i]
		column := box.Lo[0]
		rowFromTop := len(rows) - 1 - box.Lo[1]
		switch {
		case rowFromTop < 2 || rows[rowFromTop-1][column] != '#':
			box.Material = grass
		case noise.Hash(uint64(letter), int64(column), int64(rowFromTop), 0)%3 == 0:
			box.Material = darkEarth
		}
	}
	return figure.Model([]draw.Color{grass: draw.Hex(0x8fdc6a), earth: draw.Hex(0xe0aa6c), darkEarth: draw.Hex(0xcf955a)})
}

func (b *backdrop) drawTitle(f *draw.Frame, seconds float64) {
	if b.letters == nil {
		for _, letter := range title {
			b.letters = append(b.letters, turfLetter(letter))
		}
	}
	height := float64(titleHeight(&f.Canvas))
	voxelSize := height * 0.075
	for i, model := range b.letters {
		landed := ease.Overshoot((seconds - dropDelaySeconds - dropStaggerSeconds*float64(i)) / dropSeconds)
		sway := swayRadiansPerSecond*seconds - swayRadiansPerLetter*float64(i)
		x := f.Camera.Eye.X() + letterOffsetVoxels[i]*voxelSize
		y := float64(f.Canvas.Height) + height*(0.9-1.45*landed) + 0.3*voxelSize*math.Sin(sway)
		yaw := -0.3 + 0.05*math.Cos(sway)
		transform := draw.Transform{
			Position: mgl64.Vec3{x, y, 0},
			Pivot:    mgl32.Vec3{3, 3.5, letterDepthVoxels / 2},
			Scale:    mgl32.Vec3{1, 1, 1}.Mul(float32(voxelSize)),
			Rotation: mgl32.AnglesToQuat(0.3, float32(yaw), 0, mgl32.XYZ),
		}
		f.Instances = append(f.Instances, draw.Instance{Model: model, Tint: draw.White, Transform: transform})
	}
}
