package matter

import (
	"encoding/binary"
	"math/bits"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/world"
)

// Heat and wear are kept for cells of CellSize voxels a side, CellsAcross of them to a chunk's edge.
const (
	cellShift   = 2
	CellSize    = 1 << cellShift
	CellVolume  = CellSize * CellSize * CellSize
	CellsAcross = world.ChunkSize / CellSize
	last        = world.ChunkSize - 1
)

// Cell is what some neighbouring voxels share. It has no padding, so its bytes can be summed.
type Cell struct {
	Count, capacity uint16
	conductivity    float32 // summed over its voxels
	Heat, Wear      float32
}

// cellIndex returns the cell of a voxel of a chunk: x runs fastest, then y, then z.
func cellIndex(x, y, z int) int {
	return (z>>cellShift*CellsAcross+y>>cellShift)*CellsAcross + x>>cellShift
}

// Chunk is one chunk of a body.
type Chunk struct {
	At    [3]int // in the grid
	Count int
	// Shape and Warmth count the changes to its voxels and to its cells, and
	// Borders those to the voxels on each world.Face.
	Shape, Warmth uint32
	Borders       [world.Faces]uint32

	voxels *world.ByteVoxels
	shared bool     // the voxels must be copied before they are changed
	lo, hi [3]uint8 // no voxel lies outside these
	hot    bool

	// The mass, and its moments about the middle of the first voxel.
	mass, second int64
	first        [3]int64

	labels

	// The large parts come last, so that a pass over every chunk touches little memory.
	solid world.Mask
	Cells [CellsAcross * CellsAcross * CellsAcross]Cell
}

func (c *Chunk) origin() mgl64.Vec3 {
	return mgl64.Vec3{float64(c.At[0]), float64(c.At[1]), float64(c.At[2])}.Mul(world.ChunkSize)
}

// Frozen returns the voxels as they are now, for a mesher.
func (c *Chunk) Frozen(p *world.BlockTable) *world.Chunk {
	c.shared = true
	return world.NewChunk(p, c.voxels)
}

func (c *Chunk) clone() *Chunk {
	c.shared = true
	twin := *c
	twin.labels = c.labels.clone()
	return &twin
}

func (c *Chunk) own() {
	if c.shared {
		c.voxels = new(*c.voxels)
		c.shared = false
	}
}

func (c *Chunk) voxel(x, y, z int) Voxel {
	cell := &c.Cells[cellIndex(x, y, z)]
	const s = world.ChunkShift
	return Voxel{c.At[0]<<s + x, c.At[1]<<s + y, c.At[2]<<s + z, world.Material(c.voxels[world.Index(x, y, z)]), cell.Heat, cell.Wear}
}

// tally counts n voxels in from x on, all in one cell, or one voxel out if n is -1.
func (c *Chunk) tally(s *Substance, x, y, z, n int) {
	sum, squares := x, x*x
	if n == CellSize {
		sum = 4*x + 6
		squares = 4*x*x + 12*x + 14
	} else {
		sum = n * sum
		squares = n * squares
	}
	cell, d := &c.Cells[cellIndex(x, y, z)], int64(s.Density)
	cell.Count = cell.Count + uint16(n)
	cell.capacity = cell.capacity + uint16(n*s.Capacity)
	cell.conductivity += float32(n) * s.Conductivity
	c.Count = c.Count + n
	c.mass = c.mass + d*int64(n)
	c.second = c.second + d*int64(squares+n*(y*y+z*z))
	c.first[0], c.first[1], c.first[2] = c.first[0]+d*int64(sum), c.first[1]+d*int64(n*y), c.first[2]+d*int64(n*z)
}

// changed notes that some voxels of a row have come or gone.
func (c *Chunk) changed(y, z int, row uint32) {
	c.Shape = c.Shape + 1
	c.Warmth = c.Warmth + 1
	c.labelled = false
	for f, on := range [world.Faces]bool{row>>last != 0, row&1 != 0, y == last, y == 0, z == last, z == 0} {
		if on {
			c.Borders[f]++
		}
	}
}

// recount works out from the voxels everything but their heat and wear.
func (c *Chunk) recount(stuff *Substances) {
	c.Count = 0
	c.mass = 0
	c.second = 0
	c.first = [3]int64{}
	for i := range c.Cells {
		cell := &c.Cells[i]
		cell.Count = 0
		cell.capacity = 0
		cell.conductivity = 0
	}
	raw := c.voxels
	for row := range world.ChunkSize * world.ChunkSize {
		y, z, solid := row>>world.ChunkShift, row&last, uint32(0)
		for x := 0; x < world.ChunkSize; x += CellSize {
			switch four := binary.LittleEndian.Uint32(raw[row<<world.ChunkShift+x:]); {
			case four == 0:
			case four == bits.RotateLeft32(four, 8):
				c.tally(&stuff[byte(four)], x, y, z, CellSize)
				solid |= (1<<CellSize - 1) << x
			default:
				for at := x; four != 0; at, four = at+1, four>>8 {
					if m := byte(four); m != 0 {
						c.tally(&stuff[m], at, y, z, 1)
						solid |= 1 << at
					}
				}
			}
		}
		c.solid[y][z] = solid
	}
	c.changed(0, 0, 1)
	c.changed(last, last, 1<<last)
	c.bound()
}

func (c *Chunk) bound() {
	var used [3]uint32
	for y := range c.solid {
		for z, row := range &c.solid[y] {
			if row != 0 {
				used[0], used[1], used[2] = used[0]|row, used[1]|1<<y, used[2]|1<<z
			}
		}
	}
	for a, u := range used {
		c.lo[a], c.hi[a] = uint8(bits.TrailingZeros32(u)), uint8(bits.Len32(u))
	}
}

// remove takes some voxels out of a row.
func (c *Chunk) remove(stuff *Substances, y, z int, row uint32) {
	c.own()
	c.solid[y][z] &^= row
	c.changed(y, z, row)
	for ; row != 0; row &= row - 1 {
		x := bits.TrailingZeros32(row)
		m := &c.voxels[world.Index(x, y, z)]
		c.tally(&stuff[*m], x, y, z, -1)
		*m = byte(world.Air)
	}
}
