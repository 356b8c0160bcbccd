package saves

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
	title = "WILDS"
	// settled is a time, in seconds, by which the title has landed.
	settled = 3.0
	// letterDepth is in voxels.
	letterDepth = 3
)

// letterPlaces is how far each letter is from the middle, in voxels.
var letterPlaces = [len(title)]float64{-16.2, -7.2, 0.4, 7.8, 15.6}

// titleHeight returns how much of the top of a canvas the title takes.
func titleHeight(c *draw.Canvas) float32 { return min(c.Height*0.21, c.Width*0.2) }

// ridge is one line of hills. Lengths are shares of the canvas's height.
type ridge struct {
	color               uint32
	block, rise, relief float64
	speed               float64 // a second
	trees               float64 // the share of every other column that have one
}

// ridges runs from the furthest.
var ridges = [...]ridge{
	{0xa8789c, 0.020, 0.47, 0.15, 0.002, 0},
	{0x706a9c, 0.026, 0.35, 0.11, 0.004, 0},
	{0x405a80, 0.032, 0.23, 0.08, 0.007, 0.35},
	{0x1f3c4c, 0.044, 0.10, 0.06, 0.012, 0.4},
}

// backdrop is the title in turf and earth, over hills that pass at dawn. A metre is one unit of the canvas.
type backdrop struct{ letters []*draw.Model }

func (b *backdrop) draw(f *draw.Frame, seconds float64) {
	c := &f.Canvas
	f.Camera = draw.Camera{Eye: mgl64.Vec3{float64(c.Width) / 2, float64(c.Height) / 2, 300}, OrthoHeight: float64(c.Height), Near: 1, Far: 900}
	f.Sky = draw.Sky{Kind: draw.Gradient, Zenith: draw.Hex(0x16265c), Horizon: draw.Hex(0xffb866), Glow: draw.Hex(0xb45a70)}
	f.Light = draw.Light{Direction: mgl32.Vec3{-0.2, 0.45, 0.87}.Normalize(), Sun: draw.Hex(0xfff0d8).Scale(0.8), Above: draw.Hex(0xb0b8d8), Below: draw.Hex(0x705060)}
	b.drawTitle(f, seconds)
	for i := range ridges {
		drawRidge(f, len(ridges)-1-i, seconds) // the nearest first, so that a software driver fills each pixel once
	}
	drawClouds(f, seconds)
}

// turfed returns a letter of earth with grass on every block that sees the sky.
func turfed(r rune) *draw.Model {
	const grass, earth, darkEarth = 1, 2, 3
	figure := assets.Letter(r, letterDepth, earth)
	rows := draw.BlockLetter(r)
	for i := range figure.Boxes {
		box := &figure.Boxes[i]
		x, row := box.Lo[0], len(rows)-1-box.Lo[1]
		if row < 2 || rows[row-1][x] != '#' {
			box.Material = grass
		} else if noise.Hash(uint64(r), int64(x), int64(row), 0)%3 == 0 {
			box.Material = darkEarth
		}
	}
	return figure.Model([]draw.Color{grass: draw.Hex(0x8fdc6a), earth: draw.Hex(0xe0aa6c), darkEarth: draw.Hex(0xcf955a)})
}

func (b *backdrop) drawTitle(f *draw.Frame, seconds float64) {
	for _, r := range title[len(b.letters):] {
		b.letters = append(b.letters, turfed(r))
	}
	height := float64(titleHeight(&f.Canvas))
	size := height * 0.075
	for i, model := range b.letters {
		phase := 1.2*seconds - 0.8*float64(i)
		landed := ease.Overshoot((seconds - 0.15 - 0.06*float64(i)) / 0.5)
		f.Instances = append(f.Instances, draw.Instance{Model: model, Tint: draw.White, Transform: draw.Transform{
			Position: mgl64.Vec3{f.Camera.Eye[0] + letterPlaces[i]*size, float64(f.Canvas.Height) + height*(0.9-1.45*landed) + 0.3*size*math.Sin(phase), 0},
			Pivot:    mgl32.Vec3{3, 3.5, letterDepth / 2}, Scale: mgl32.Vec3{1, 1, 1}.Mul(float32(size)),
			Rotation: mgl32.AnglesToQuat(0.3, float32(-0.3+0.05*math.Cos(phase)), 0, mgl32.XYZ),
		}})
	}
}

// slab adds a flat rectangle in its own colour, from its lower left corner.
func slab(f *draw.Frame, x, y, w, h, depth float64, color draw.Color) {
	f.Instances = append(f.Instances, draw.Instance{Model: draw.Cube, Tint: color, Glow: 1, Transform: draw.Transform{
		Position: mgl64.Vec3{x + w/2, y + h/2, -depth}, Scale: mgl32.Vec3{float32(w), float32(h), 1},
	}})
}

func drawRidge(f *draw.Frame, layer int, seconds float64) {
	r := &ridges[layer]
	height := float64(f.Canvas.Height)
	hills := noise.New(int64(layer) + 11)
	block, passed, depth, color := r.block*height, seconds*r.speed/r.block, 400-60*float64(layer), draw.Hex(r.color)
	for column := math.Floor(passed) - 2; (column-passed-2)*block < float64(f.Canvas.Width); column++ {
		along := column * r.block
		top := block * math.Round((r.rise+r.relief*(hills.Eval2(along*1.3, 0)+0.35*hills.Eval2(along*4.5, 9)))/r.block)
		x := (column - passed) * block
		slab(f, x, 0, block+0.5, top, depth, color)
		luck := noise.Hash(uint64(layer), int64(column), 0, 0)
		if int64(column)&1 != 0 || float64(uint8(luck))/256 >= r.trees {
			continue
		}
		tiers := 3 + int(luck>>8%3)
		slab(f, x+0.33*block, top, 0.34*block, block, depth, color)
		for tier := range tiers {
			w := 0.42 * block * (float64(tiers-tier) - 0.2)
			slab(f, x+(block-w)/2, top+block*(0.5+0.55*float64(tier)), w, 0.56*block, depth, color)
		}
	}
}

func drawClouds(f *draw.Frame, seconds float64) {
	const clouds = 9
	height := float64(f.Canvas.Height)
	span := float64(f.Canvas.Width) + 0.8*height
	for i := range int64(clouds) {
		luck := noise.Hash(3, i, 0, 0)
		part := func(n int) float64 { return float64(uint8(luck>>(8*n))) / 255 }
		up := math.Mod(float64(i)*0.618, 1)
		w := height * (0.16 + 0.2*part(1))
		h := height * 0.02
		x := span*(1-math.Mod((float64(i)+part(2))/clouds+seconds*(3+5*up)/span, 1)) - 0.4*height
		y := height * (0.58 + 0.36*up)
		color := draw.Hex(0xf0b8a8).Mix(draw.Hex(0x6f639a), float32(math.Sqrt(up)))
		slab(f, x, y, w, h, 500+float64(i), color)
		slab(f, x+w*(0.12+0.2*part(3)), y+h, w*0.5, h, 500+float64(i), color)
	}
}
