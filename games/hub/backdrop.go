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
	title = "VOXELCADE"
	// settled is a time, in seconds, by which the title has landed.
	settled = 3.0
	cubes   = 70
)

// rainbow has a colour for each letter.
var rainbow = [len(title)]uint32{0xff5d73, 0xff8c42, 0xffc43d, 0xc8e34a, 0x5fdc78, 0x36d6c3, 0x45b4ff, 0x8f8cff, 0xe57bff}

// titleHeight returns how much of the top of a canvas the title takes.
func titleHeight(c *draw.Canvas) float32 { return min(c.Height*0.23, c.Width*0.2) }

// backdrop is the title in voxels, and cubes that drift up behind the cards. A metre is one unit of the canvas.
type backdrop struct{ letters []*draw.Model }

func (b *backdrop) draw(f *draw.Frame, seconds float64) {
	c := &f.Canvas
	f.Camera = draw.Camera{Eye: mgl64.Vec3{float64(c.Width) / 2, -float64(c.Height) / 2, 300}, OrthoHeight: float64(c.Height), Near: 1, Far: 900}
	f.Sky = draw.Sky{Kind: draw.Gradient, Zenith: draw.Hex(0x141838), Horizon: draw.Hex(0x5a2f78), Glow: draw.Hex(0x24367a)}
	f.Light = draw.Light{Direction: mgl32.Vec3{-0.15, 0.35, 0.92}.Normalize(), Sun: draw.White.Scale(0.78), Above: draw.Hex(0xb8b0d0), Below: draw.Hex(0x504078)}
	b.drawTitle(f, seconds)
	drawCubes(f, seconds)
}

func (b *backdrop) drawTitle(f *draw.Frame, seconds float64) {
	const depth, pitch = 3, 7.6 // voxels
	for _, r := range title[len(b.letters):] {
		b.letters = append(b.letters, assets.Letter(r, depth, 1).Model([]draw.Color{1: draw.White}))
	}
	height := float64(titleHeight(&f.Canvas))
	size := height * 0.066
	for i, model := range b.letters {
		from := float64(i) - float64(len(title)-1)/2
		phase := 1.7*seconds - 0.65*float64(i)
		landed := ease.Overshoot((seconds - 0.1 - 0.05*float64(i)) / 0.5)
		f.Instances = append(f.Instances, draw.Instance{Model: model, Tint: draw.Hex(rainbow[i]), Transform: draw.Transform{
			Position: mgl64.Vec3{f.Camera.Eye[0] + from*pitch*size, height*(0.9-1.43*landed) + 0.35*size*math.Sin(phase), 0},
			Pivot:    mgl32.Vec3{3, 3.5, depth / 2}, Scale: mgl32.Vec3{1, 1, 1}.Mul(float32(size)),
			Rotation: mgl32.AnglesToQuat(0.3, float32(-0.3+0.07*math.Cos(phase)), 0, mgl32.XYZ),
		}})
	}
}

func drawCubes(f *draw.Frame, seconds float64) {
	const margin = 60
	w := float64(f.Canvas.Width)
	h := float64(f.Canvas.Height) + 2*margin
	for i := range int64(cubes) {
		luck := noise.Hash(5, i, 0, 0)
		part := func(n int) float64 { return float64(uint8(luck>>(8*n))) / 255 }
		near := part(0) * part(0) * part(0)
		risen := math.Mod(part(1)+seconds*(7+22*near)/h, 1)
		dusk := f.Sky.Horizon.Mix(f.Sky.Zenith, float32(risen)).Scale(1.7)
		f.Instances = append(f.Instances, draw.Instance{
			Model: draw.Cube, Tint: dusk.Mix(draw.Hex(rainbow[i%int64(len(rainbow))]), float32((0.06+0.4*near)*(1-0.85*risen))),
			Transform: draw.Transform{
				Position: mgl64.Vec3{(float64(i) + part(2)) / cubes * w, (risen-1)*h + margin, -400 + 250*near}, Scale: mgl32.Vec3{1, 1, 1}.Mul(float32(7 + 36*near)),
				Rotation: mgl32.AnglesToQuat(float32(6*part(3)+seconds*(part(4)-0.5)), float32(6*part(5)+seconds*(part(6)-0.5)), 0, mgl32.XYZ),
			},
		})
	}
}
