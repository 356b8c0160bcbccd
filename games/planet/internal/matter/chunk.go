package matter

import (
	"encoding/binary"
	"math/bits"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/world"
)

const (
	// chunkMask turns a coordinate of the grid into one within a chunk, and lastInChunk is the highest of those.
	chunkMask   = world.ChunkSize - 1
	lastInChunk = world.ChunkSize - 1
	// A row is a chunk's voxels along x, with a bit for each. Rows are numbered by y, and then by z.
	rowsPerChunk = world.ChunkSize * world.ChunkSize
)

func rowIndex(y, z int) int            { return y<<world.ChunkShift + z }
func rowPosition(index int) (y, z int) { return index >> world.ChunkShift, index & chunkMask }

// Heat and wear are kept for cells of CellSize voxels a side, CellsAcross of them to a chunk's edge.
const (
	cellShift   = 2
	CellSize    = 1 << cellShift
	CellVolume  = CellSize * CellSize * CellSize
	CellsAcross = world.ChunkSize / CellSize
)

// Cell is what some neighbouring voxels share. It has no padding, so its bytes can go into a checksum.
type Cell struct {
	VoxelCount uint16
	// heatCapacity and conductivity are summed over the cell's voxels.
	heatCapacity uint16
	conductivity float32
	Heat, Wear   float32
}

// cellIndex returns the cell of a voxel of a chunk: x runs fastest, then y, then z.
func cellIndex(x, y, z int) int {
	return (z>>cellShift*CellsAcross+y>>cellShift)*CellsAcross + x>>cellShift
}

// Chunk is one chunk of a body.
type Chunk struct {
	// At is its place in the grid, in chunks.
	At         [3]int
	VoxelCount int
	// These versions rise whenever its voxels, its cells, or its voxels on each world.Face change.
	VoxelVersion   uint32
	CellVersion    uint32
	BorderVersions [world.Faces]uint32

	voxels *world.ByteVoxels `state:"copy-on-write"`
	// Shared voxels are copied before they are changed.
	voxelsShared bool `state:"unhashed"`
	// No voxel lies outside the box from boundsLo up to boundsHi.
	boundsLo, boundsHi [3]uint8
	// Only hot chunks conduct heat.
	hot bool

	// The moments are about the middle of the chunk's first voxel.
	mass         int64
	firstMoment  [3]int64
	secondMoment int64

	parts parts

	// The large fields come last, so that a pass over every chunk touches little memory.
	solid world.Mask
	Cells [CellsAcross * CellsAcross * CellsAcross]Cell
}

func newEmptyChunk(at [3]int) *Chunk {
	return &Chunk{At: at, voxels: new(world.ByteVoxels), boundsLo: [3]uint8{lastInChunk, lastInChunk, lastInChunk}}
}

func (c *Chunk) origin() mgl64.Vec3 {
	return mgl64.Vec3{float64(c.At[0]), float64(c.At[1]), float64(c.At[2])}.Mul(world.ChunkSize)
}

func (c *Chunk) row(index int) uint32 { return c.solid[index>>world.ChunkShift][index&chunkMask] }

// Snapshot returns the voxels as they are now, for a mesher.
func (c *Chunk) Snapshot(blocks *world.BlockTable) *world.Chunk {
	c.voxelsShared = true
	return world.NewChunk(blocks, c.voxels)
}

func (c *Chunk) clone() *Chunk {
	c.voxelsShared = true
	clone := *c
	clone.parts = c.parts.clone()
	return &clone
}

// MarkShared says that something else now holds the voxels.
func (c *Chunk) MarkShared() { c.voxelsShared = true }

// SharesVoxelsWith reports whether two chunks hold the very same voxels, as those of two snapshots may.
func (c *Chunk) SharesVoxelsWith(other *Chunk) bool { return c.voxels == other.voxels }

// unshareVoxels must be called before the voxels are changed.
func (c *Chunk) unshareVoxels() {
	if c.voxelsShared {
		c.voxels = new(*c.voxels)
		c.voxelsShared = false
	}
}

// voxel takes coordinates within the chunk, and returns a voxel with those of the grid.
func (c *Chunk) voxel(x, y, z int) Voxel {
	cell := &c.Cells[cellIndex(x, y, z)]
	return Voxel{
		X:        c.At[0]<<world.ChunkShift + x,
		Y:        c.At[1]<<world.ChunkShift + y,
		Z:        c.At[2]<<world.ChunkShift + z,
		Material: Material(c.voxels[world.Index(x, y, z)]),
		Heat:     cell.Heat,
		Wear:     cell.Wear,
	}
}

// tally updates the chunk's and the cell's totals for a change of voxels.
// The change is 1 or -1 for the voxel at x, or CellSize for the cell's whole width from x on.
func (c *Chunk) tally(s *Substance, x, y, z, change int) {
	sumOfX := change * x
	sumOfXSquared := change * x * x
	if change == CellSize {
		// These are the sums over x, x+1, x+2 and x+3.
		sumOfX = 4*x + 6
		sumOfXSquared = 4*x*x + 12*x + 14
	}
	cell := &c.Cells[cellIndex(x, y, z)]
	cell.VoxelCount += uint16(change)
	cell.heatCapacity += uint16(change * s.HeatCapacity)
	cell.conductivity += float32(change) * s.Conductivity

	density := int64(s.Density)
	c.VoxelCount += change
	c.mass += density * int64(change)
	c.firstMoment[0] += density * int64(sumOfX)
	c.firstMoment[1] += density * int64(change*y)
	c.firstMoment[2] += density * int64(change*z)
	c.secondMoment += density * int64(sumOfXSquared+change*(y*y+z*z))
}

// markChanged notes that some voxels of a row have come or gone.
func (c *Chunk) markChanged(y, z int, changed uint32) {
	c.VoxelVersion++
	c.CellVersion++
	c.parts.valid = false
	touchesFace := [world.Faces]bool{
		world.PosX: changed>>lastInChunk != 0,
		world.NegX: changed&1 != 0,
		world.PosY: y == lastInChunk,
		world.NegY: y == 0,
		world.PosZ: z == lastInChunk,
		world.NegZ: z == 0,
	}
	for face, touches := range touchesFace {
		if touches {
			c.BorderVersions[face]++
		}
	}
}

// recount works out from the voxels everything but their heat and wear.
func (c *Chunk) recount(substances *Substances) {
	c.VoxelCount = 0
	c.mass = 0
	c.firstMoment = [3]int64{}
	c.secondMoment = 0
	for i := range c.Cells {
		c.Cells[i] = Cell{Heat: c.Cells[i].Heat, Wear: c.Cells[i].Wear}
	}
	for index := range rowsPerChunk {
		y, z := rowPosition(index)
		c.solid[y][z] = c.tallyRow(substances, y, z)
	}
	// Two opposite corners touch all six faces.
	c.markChanged(0, 0, 1)
	c.markChanged(lastInChunk, lastInChunk, 1<<lastInChunk)
	c.fitBounds()
}

// tallyRow counts a row's voxels in, and returns their bits. It reads a cell's width at a time, as most are all alike.
func (c *Chunk) tallyRow(substances *Substances, y, z int) (solid uint32) {
	materials := c.voxels[world.Index(0, y, z):]
	for x := 0; x < world.ChunkSize; x += CellSize {
		four := binary.LittleEndian.Uint32(materials[x:])
		if four == 0 {
			continue
		}
		if allAlike := four == bits.RotateLeft32(four, 8); allAlike {
			c.tally(&substances[materials[x]], x, y, z, CellSize)
			solid |= (1<<CellSize - 1) << x
			continue
		}
		for at := x; at < x+CellSize; at++ {
			if material := Material(materials[at]); material != Air {
				c.tally(&substances[material], at, y, z, 1)
				solid |= 1 << at
			}
		}
	}
	return solid
}

// fitBounds shrinks the bounding box to the voxels.
func (c *Chunk) fitBounds() {
	var usedX, usedY, usedZ uint32
	for y := range c.solid {
		for z, row := range &c.solid[y] {
			if row != 0 {
				usedX |= row
				usedY |= 1 << y
				usedZ |= 1 << z
			}
		}
	}
	for axis, used := range [3]uint32{usedX, usedY, usedZ} {
		c.boundsLo[axis] = uint8(bits.TrailingZeros32(used))
		c.boundsHi[axis] = uint8(bits.Len32(used))
	}
}

// add puts a voxel in an empty place of the chunk. Its heat and wear mix with those of its cell.
func (c *Chunk) add(substances *Substances, v *Voxel) {
	x, y, z := v.X&chunkMask, v.Y&chunkMask, v.Z&chunkMask
	c.unshareVoxels()
	c.voxels[world.Index(x, y, z)] = byte(v.Material)
	c.solid[y][z] |= 1 << x
	c.markChanged(y, z, 1<<x)
	for axis, at := range [3]uint8{uint8(x), uint8(y), uint8(z)} {
		c.boundsLo[axis] = min(c.boundsLo[axis], at)
		c.boundsHi[axis] = max(c.boundsHi[axis], at+1)
	}
	substance := &substances[v.Material]
	c.tally(substance, x, y, z, 1)

	cell := &c.Cells[cellIndex(x, y, z)]
	share := float32(substance.HeatCapacity) / float32(cell.heatCapacity)
	cell.Heat += (v.Heat - cell.Heat) * share
	cell.Wear += (v.Wear - cell.Wear) * share
	if v.Heat > 0 {
		c.hot = true
	}
}

// remove takes some voxels out of a row.
func (c *Chunk) remove(substances *Substances, y, z int, removed uint32) {
	c.unshareVoxels()
	c.solid[y][z] &^= removed
	c.markChanged(y, z, removed)
	for rest := removed; rest != 0; rest &= rest - 1 {
		x := bits.TrailingZeros32(rest)
		material := &c.voxels[world.Index(x, y, z)]
		c.tally(&substances[*material], x, y, z, -1)
		*material = byte(Air)
	}
}
