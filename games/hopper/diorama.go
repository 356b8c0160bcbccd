package hopper

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/internal/diorama"
	"voxelcade/games/kit/settings"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/mesh"
)

// sample is the rows of the diorama, from the last safe one on.
var sample = []ground{grass, road, road, grass, river, grass}

const (
	sampleFirst, sampleWidth = safeRows - 1, 5
	sampleDepth              = 7 // blocks of soil under it
	// lapPause is the ticks for which the hen stands at each end.
	lapPause = 50
)

// sampleRound returns a real round whose first rows are the sample's.
func sampleRound() *round {
	d := defaults.Design
	d.Width = sampleWidth
	d.CarSpeedMax = d.CarSpeedMin
	for seed := int64(0); ; seed++ {
		c, i := course{d, seed}, int64(sampleFirst-1)
		if !slices.ContainsFunc(sample, func(g ground) bool { i++; return c.ground(i) != g }) {
			r := newRound(d, seed)
			r.hopper.row = sampleFirst
			r.score = sampleFirst
			return r
		}
	}
}

// cutOut meshes a piece of land as a slab, and returns it with its first corner.
func cutOut(c course, b bounds) ([]mesh.Part, mgl64.Vec3) {
	l := &land{course: c, bright: true}
	corner := world.Pos{X: int64(b.lo * cell), Y: -sampleDepth, Z: -b.last*cell - cell/2}
	nx, nz := int((b.hi-b.lo)*cell), int(b.last-b.first+1)*cell
	soil := figures().Material("soil")
	stone := figures().Material("stone-dark")
	water := figures().Material("water")
	grid := world.NewGrid(solids, nx, world.ChunkSize, nz, func(x, y, z int) world.Material {
		p := corner.Add(world.Pos{X: int64(x), Y: int64(y), Z: int64(z)})
		depth := -p.Y
		p.Y = max(p.Y, 0)
		switch top := l.Chunk(p.Key(0)).At(p.Index()); {
		case depth <= 0 || top == water && depth < 4:
			return top
		case depth > 4+int64(x/4*7+z/4*3)%5/3:
			return stone
		}
		return soil
	})
	return mesh.New().Pieces(grid, solids, mesh.Options{}), mgl64.Vec3{float64(corner.X), float64(corner.Y), float64(corner.Z)}
}

// newDiorama has the pilot cross a few rows, again and again.
func newDiorama(s *settings.Settings) games.Diorama {
	r := sampleRound()
	b := bounds{lo: float64(r.left()) - 1.5, hi: float64(r.right()) + 1.5, first: sampleFirst, last: sampleFirst + int64(len(sample)) - 1, island: true}
	parts, corner := cutOut(r.course, b)
	v := newView(r, s)
	driver := pilot{dwell: 16}
	timer := diorama.Clock{}
	rested := 0
	tick := func() {
		switch end := r.hopper.row == b.last; {
		case (end || r.hopper.row == b.first) && rested < lapPause:
			rested++
		case end:
			v.effects.start(&sparkle, mgl64.Vec3{v.now.x, v.now.y, v.now.z}, v.looks.color("gold"))
			r.hopper = hopper{clock: r.clock, row: b.first, facing: back}
			rested = 0
			v.now.x = 0
			v.now.z = float64(b.first)
			v.now.squash = 0.8
		default:
			r.ask(driver.next(r, b.last))
			if r.hopper.row > b.first {
				rested = 0
			}
		}
		r.advance()
		v.tick(r)
	}
	return func(f *draw.Frame, seconds float64, lit float32) {
		v.refresh()
		blend := timer.Advance(seconds, games.TickRate, tick)
		middle := place(0, 0.1, float64(b.first+b.last)/2)
		at := v.before.blend(&v.now, blend)
		wide := float64(f.Canvas.Width / f.Canvas.Height)
		f.Camera = draw.Camera{Yaw: -0.5 + 0.12*math.Sin(0.4*seconds), Pitch: -0.62, OrthoHeight: cell * max(7.4, 8.6/wide) * float64(1-0.06*lit), Near: 1, Far: 30 * cell}
		f.Camera.Face(middle, 15*cell)
		f.Light = daylight
		f.Sky = draw.Sky{Kind: draw.Gradient, Zenith: skyTop, Horizon: skyBottom}
		f.Light.Stage = draw.Stage{Middle: middle, Half: mgl64.Vec3{4.5, 2, 3.5}.Mul(cell), Level: true}
		f.Volumes = append(f.Volumes, draw.Volume{Parts: parts, Materials: v.looks.land, Floor: grassLayers, Transform: draw.Transform{Position: corner}})
		v.drawCourse(f, &at, b, blend)
	}
}
