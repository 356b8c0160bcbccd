package globe

import (
	"math"
	"runtime"
	"sync"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/planet/internal/matter"
	"voxelcade/world"
)

// faceDepth is the voxels that the map colours, which is enough for none beneath to show on a slope.
const faceDepth = 2

// Globe is a whole planet. It never changes; Body makes one that can.
type Globe struct {
	*Face
	Radius float64    // in voxels
	Centre mgl64.Vec3 // in its grid
	// Mantle and Core are the radii at which those layers end.
	Mantle, Core float64
	whole        *matter.Body
}

// New builds a planet with a radius in voxels, whose layers share it in proportion to three thicknesses.
func New(f *Face, radius int, crust, mantle, core float64) *Globe {
	const headroom = 1.05 // for mountains and fallen rubble
	r, all := float64(radius), crust+mantle+core
	side := int(math.Ceil(2 * (r*headroom + 3) / world.ChunkSize))
	stuff := f.Substances(1, 1, 1)
	middle := float64(side * world.ChunkSize / 2)
	g := &Globe{Face: f, Radius: r, Centre: mgl64.Vec3{middle, middle, middle}, Mantle: r * (mantle + core) / all, Core: r * core / all, whole: matter.New(&stuff, side)}

	chunks := make([]*world.ByteVoxels, side*side*side)
	place := func(i int) [3]int { return [3]int{i % side, i / side / side, i / side % side} }
	var slabs sync.WaitGroup
	for y := range side {
		slabs.Go(func() {
			for i := y * side * side; i < (y+1)*side*side; i++ {
				chunks[i] = g.chunk(place(i))
				runtime.Gosched() // as in painting the face
			}
		})
	}
	slabs.Wait()
	for i, v := range chunks {
		if v != nil {
			g.whole.Fill(place(i), v)
		}
	}
	g.whole.Split(radius*radius, func(*matter.Voxel) {}) // a peak may hang by a corner
	return g
}

// Body returns the planet's voxels, made of some substances of its kind.
func (g *Globe) Body(stuff *matter.Substances) *matter.Body { return g.whole.Clone(stuff) }

// chunk returns nil for one that is empty.
func (g *Globe) chunk(at [3]int) (v *world.ByteVoxels) {
	const tallest = 1.3
	relief := tallest * g.Relief * g.Radius
	deep, high := g.Radius-relief-faceDepth, g.Radius+relief
	for row := range world.ChunkSize * world.ChunkSize {
		p := mgl64.Vec3{0, float64(at[1]*world.ChunkSize+row/world.ChunkSize) + 0.5 - g.Centre[1], float64(at[2]*world.ChunkSize+row%world.ChunkSize) + 0.5 - g.Centre[2]}
		for x, aside := 0, p.LenSqr(); x < world.ChunkSize && aside < high*high; x++ {
			p[0] = float64(at[0]*world.ChunkSize+x) + 0.5 - g.Centre[0]
			squared := aside + p[0]*p[0]
			if squared >= high*high {
				continue
			}
			m := g.layer(squared)
			if squared > deep*deep {
				m = g.nearTheTop(p, math.Sqrt(squared), m)
			}
			if v == nil {
				v = new(world.ByteVoxels)
			}
			v[row*world.ChunkSize+x] = byte(m)
		}
	}
	return v
}

func (g *Globe) layer(squared float64) world.Material {
	switch {
	case squared < g.Core*g.Core || g.Core == g.Radius:
		return Core
	case squared < g.Mantle*g.Mantle || g.Mantle == g.Radius:
		return Mantle
	}
	return Crust
}

func (g *Globe) nearTheTop(p mgl64.Vec3, distance float64, layer world.Material) world.Material {
	texel := g.Map.Texel(p)
	level := func(height float64) float64 { return g.Radius * (1 + g.Relief*height) }
	ground := level(float64(g.heights[texel]))
	switch top := max(ground, level(g.Sea)); {
	case distance >= top:
		return world.Air
	case g.Mantle < g.Radius && distance >= min(ground, top-faceDepth):
		return g.covers[texel]
	}
	return layer
}
