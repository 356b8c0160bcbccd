package assets

import (
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/mesh"
)

// Box is voxels of one material, up to but not including Hi.
type Box struct {
	Lo, Hi   [3]int
	Material world.Material
}

// Figure is a voxel model, as boxes of which the later replace the earlier.
type Figure struct {
	Boxes []Box

	meshed sync.Once
	origin [3]int
	parts  []mesh.Part
}

// Letter returns a letter of the block typeface as a figure of one material, standing on y = 0 from x = 0.
func Letter(r rune, depth int, m world.Material) *Figure {
	f, rows := new(Figure), draw.BlockLetter(r)
	for y, row := range rows {
		for x, block := range row {
			if block == '#' {
				f.Boxes = append(f.Boxes, Box{[3]int{x, len(rows) - 1 - y, 0}, [3]int{x + 1, len(rows) - y, depth}, m})
			}
		}
	}
	return f
}

// Bounds returns the box around all the boxes.
func (f *Figure) Bounds() (lo, hi [3]int) {
	lo, hi = f.Boxes[0].Lo, f.Boxes[0].Hi
	for _, b := range f.Boxes {
		for a := range 3 {
			lo[a], hi[a] = min(lo[a], b.Lo[a]), max(hi[a], b.Hi[a])
		}
	}
	return lo, hi
}

// A mesher is megabytes, so figures share the idle ones.
var (
	meshers = sync.Pool{New: func() any { return mesh.New() }}
	opaque  = world.OpaquePalette()
)

func (f *Figure) mesh() {
	lo, hi := f.Bounds()
	nx, ny, nz := hi[0]-lo[0], hi[1]-lo[1], hi[2]-lo[2]
	voxels := make([]world.Material, nx*ny*nz)
	index := func(x, y, z int) int { return (y*nz+z)*nx + x }
	for _, b := range f.Boxes {
		for y := b.Lo[1]; y < b.Hi[1]; y++ {
			for z := b.Lo[2]; z < b.Hi[2]; z++ {
				for x := b.Lo[0]; x < b.Hi[0]; x++ {
					voxels[index(x-lo[0], y-lo[1], z-lo[2])] = b.Material
				}
			}
		}
	}
	mesher := meshers.Get().(*mesh.Mesher)
	defer meshers.Put(mesher)
	grid := world.NewGrid(opaque, nx, ny, nz, func(x, y, z int) world.Material { return voxels[index(x, y, z)] })
	f.origin, f.parts = lo, mesher.Pieces(grid, opaque, mesh.Options{})
}

// Model returns the figure's greedy mesh as a model, one unit to a voxel, so that it can be instanced.
func (f *Figure) Model(colors []draw.Color) *draw.Model {
	const overlap = 0.004 // of a voxel, against sparkling where quads meet
	f.meshed.Do(f.mesh)
	model := new(draw.Model)
	for _, part := range f.parts {
		o := part.Key.Origin()
		for i := range part.Len() {
			q := part.Quad(i)
			least, most := q.Box()
			var lo, hi mgl32.Vec3
			for a, first := range [3]int64{o.X, o.Y, o.Z} {
				start := float32(int(first) + f.origin[a])
				if lo[a], hi[a] = start+float32(least[a]), start+float32(most[a]); a != q.Face().Axis() {
					lo[a], hi[a] = lo[a]-overlap, hi[a]+overlap
				}
			}
			model.AddFace(lo, hi, q.Face(), colors[q.Material()])
		}
	}
	return model
}
