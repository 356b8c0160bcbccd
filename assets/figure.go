package assets

import (
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/mesh"
	"voxelcade/world/noise"
)

// Box is voxels of one material, up to but not including Hi.
type Box struct {
	Lo, Hi   [3]int
	Material world.Material

	brush brush
}

// brush says which voxels of a box are filled. The zero value fills them all.
type brush struct {
	over       bool // only those that are solid already
	round      int  // the radius of its edges
	percent    int  // only about so many, in flecks
	wide, tall int  // the size of a fleck
}

func (b *Box) covers(at [3]int) bool {
	const bite = 0.35 // of a voxel, so that a radius of 1 takes the edges off
	far := 0.0
	for a, v := range at {
		r := min(float64(b.brush.round), float64(b.Hi[a]-b.Lo[a]-1)/2)
		out := max(float64(b.Lo[a]-v)+r-0.5, float64(v-b.Hi[a])+r+0.5, 0)
		if out > 0 {
			far += out * out / ((r - bite) * (r - bite))
		}
	}
	if f := b.brush; f.percent > 0 && far <= 1 {
		across := max(at[0], -1-at[0]) // both sides are alike
		luck := noise.Hash(uint64(b.Material), int64(across/f.wide), int64((at[1]+256)/f.tall), int64((at[2]+256)/f.wide))
		return int(luck>>8%100) < f.percent
	}
	return far <= 1
}

func (b Box) mirrored(axis int) Box {
	b.Lo[axis], b.Hi[axis] = -b.Hi[axis], -b.Lo[axis]
	return b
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
				f.Boxes = append(f.Boxes, Box{Lo: [3]int{x, len(rows) - 1 - y, 0}, Hi: [3]int{x + 1, len(rows) - y, depth}, Material: m})
			}
		}
	}
	return f
}

// Bounds returns the box around all the boxes, but those that only paint over others.
func (f *Figure) Bounds() (lo, hi [3]int) {
	lo, hi = f.Boxes[0].Lo, f.Boxes[0].Hi
	for _, b := range f.Boxes {
		for a := 0; a < 3 && !b.brush.over; a++ {
			lo[a] = min(lo[a], b.Lo[a])
			hi[a] = max(hi[a], b.Hi[a])
		}
	}
	return lo, hi
}

// A mesher is megabytes, so figures share the idle ones.
var (
	meshers = sync.Pool{New: func() any { return mesh.New() }}
	opaque  = world.OpaquePalette()
)

// voxels fills the figure in, and returns what is at each point.
func (f *Figure) voxels() func(x, y, z int) world.Material {
	lo, hi := f.Bounds()
	nx, ny, nz := hi[0]-lo[0], hi[1]-lo[1], hi[2]-lo[2]
	voxels := make([]world.Material, nx*ny*nz)
	index := func(x, y, z int) int { return ((y-lo[1])*nz+z-lo[2])*nx + x - lo[0] }
	for _, b := range f.Boxes {
		for y := max(b.Lo[1], lo[1]); y < min(b.Hi[1], hi[1]); y++ {
			for z := max(b.Lo[2], lo[2]); z < min(b.Hi[2], hi[2]); z++ {
				for x := max(b.Lo[0], lo[0]); x < min(b.Hi[0], hi[0]); x++ {
					v := &voxels[index(x, y, z)]
					if b.brush == (brush{}) || (!b.brush.over || *v != world.Air) && b.covers([3]int{x, y, z}) {
						*v = b.Material
					}
				}
			}
		}
	}
	return func(x, y, z int) world.Material {
		if x < lo[0] || y < lo[1] || z < lo[2] || x >= hi[0] || y >= hi[1] || z >= hi[2] {
			return world.Air
		}
		return voxels[index(x, y, z)]
	}
}

// Mirrored returns the figure's reflection in x = 0.
func (f *Figure) Mirrored() *Figure {
	twin := new(Figure)
	for _, b := range f.Boxes {
		twin.Boxes = append(twin.Boxes, b.mirrored(0))
	}
	return twin
}

// Halved returns the figure in voxels twice as large and without its flecks, to be seen from afar.
// Each takes the material with most weight among its eight, or is air if it holds fewer than two.
func (f *Figure) Halved(weight func(world.Material) int) *Figure {
	lo, hi := f.Bounds()
	plain := Figure{Boxes: slices.DeleteFunc(slices.Clone(f.Boxes), func(b Box) bool { return b.brush.percent > 0 })}
	at, half := plain.voxels(), new(Figure)
	for y := lo[1] >> 1; 2*y < hi[1]; y++ {
		for z := lo[2] >> 1; 2*z < hi[2]; z++ {
			for x := lo[0] >> 1; 2*x < hi[0]; x++ {
				var votes [256]int16
				best, solid := world.Air, 0
				for i := range 8 {
					if m := at(2*x+i&1, 2*y+i>>1&1, 2*z+i>>2); m != world.Air {
						solid, votes[m] = solid+1, votes[m]+int16(weight(m))
						if votes[m] >= votes[best] {
							best = m
						}
					}
				}
				if solid >= 2 {
					half.Boxes = append(half.Boxes, Box{Lo: [3]int{x, y, z}, Hi: [3]int{x + 1, y + 1, z + 1}, Material: best})
				}
			}
		}
	}
	return half
}

func (f *Figure) mesh() {
	if len(f.Boxes) == 0 {
		return
	}
	lo, hi := f.Bounds()
	at := f.voxels()
	mesher := meshers.Get().(*mesh.Mesher)
	defer meshers.Put(mesher)
	grid := world.NewGrid(opaque, hi[0]-lo[0], hi[1]-lo[1], hi[2]-lo[2], func(x, y, z int) world.Material { return at(x+lo[0], y+lo[1], z+lo[2]) })
	f.origin, f.parts = lo, mesher.Pieces(grid, opaque, mesh.Options{})
}

// Model returns the figure's greedy mesh as a model, one unit to a voxel, so that it can be instanced.
// It leaves out the faces of a colour with no alpha.
func (f *Figure) Model(colors []draw.Color) *draw.Model {
	const overlap = 0.004 // of a voxel, against sparkling where quads meet
	f.meshed.Do(f.mesh)
	model := new(draw.Model)
	for _, part := range f.parts {
		o := part.Key.Origin()
		for i := range part.Len() {
			q := part.Quad(i)
			if colors[q.Material()].A == 0 {
				continue
			}
			least, most := q.Box()
			var lo, hi mgl32.Vec3
			for a, first := range [3]int64{o.X, o.Y, o.Z} {
				start := float32(int(first) + f.origin[a])
				lo[a] = start + float32(least[a])
				hi[a] = start + float32(most[a])
				if a != q.Face().Axis() {
					lo[a] = lo[a] - overlap
					hi[a] = hi[a] + overlap
				}
			}
			model.AddFace(lo, hi, q.Face(), colors[q.Material()])
		}
	}
	return model
}
