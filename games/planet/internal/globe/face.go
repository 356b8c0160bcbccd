package globe

import (
	"math"
	"runtime"
	"sync"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
	"voxelcade/world"
)

// Face is the surface of a planet, on the six sides of a cube.
type Face struct {
	*Kind
	Map     *draw.Map
	heights []float32
	covers  []world.Material
}

// NewFace makes a surface with some texels along each edge of the cube.
func NewFace(k *Kind, seed int64, size int) *Face {
	n := 6 * size * size
	f := &Face{k, &draw.Map{Size: size, Colors: make([][4]uint8, n), Normals: make([][4]uint8, n)}, make([]float32, n), make([]world.Material, n)}
	p := newPainter(k, seed)
	var sides sync.WaitGroup
	for side := range 6 {
		sides.Go(func() { f.paint(p, side) })
	}
	sides.Wait()
	return f
}

func unit(v float64) uint8 { return uint8(ease.Clamp(v)*255 + 0.5) }

func (f *Face) paint(p *painter, side int) {
	// steeper makes slopes catch the light, as a planet's real ones are too gentle to.
	const steeper = 1.5
	size, padded := f.Map.Size, f.Map.Size+1
	points := make([]mgl64.Vec3, padded*padded) // of the ground, with one more row and column for the slopes
	for i := range points {
		x, y := i%padded, i/padded
		if x == 0 {
			runtime.Gosched() // a frame that is being drawn meanwhile must not wait for a core
		}
		direction := f.Map.Direction(side, x, y)
		s := p.spot(direction)
		points[i] = direction.Mul(1 + steeper*f.Relief*max(s.height, f.Sea))
		if x < size && y < size {
			at := (side*size+y)*size + x
			f.heights[at] = float32(s.height)
			f.covers[at] = s.cover
			f.Map.Colors[at], f.Map.Normals[at][3] = [4]uint8{draw.SRGB(s.color.R), draw.SRGB(s.color.G), draw.SRGB(s.color.B), unit(s.cloud)}, unit(s.gloss)
		}
	}
	for i := range size * size {
		at := i + i/size
		normal := points[at+padded].Sub(points[at]).Cross(points[at+1].Sub(points[at])).Normalize()
		for a, v := range normal {
			f.Map.Normals[side*size*size+i][a] = unit(0.5 + 0.5*math.Copysign(1, normal.Dot(points[at]))*v)
		}
	}
}
