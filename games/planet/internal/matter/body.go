package matter

import (
	"encoding/binary"
	"hash/crc32"
	"math"
	"math/bits"
	"slices"
	"unsafe"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/world"
)

// Body is some voxels of a cubic grid of chunks.
type Body struct {
	substances   *Substances
	chunksAcross int
	// grid is nil where the body has nothing, and chunks lists the rest of it.
	grid   []*Chunk
	chunks []*Chunk

	// mayHaveSplit says that the body has changed since Split last looked for loose pieces.
	mayHaveSplit bool
	mass         MassProperties `state:"unhashed"`
	massIsValid  bool           `state:"unhashed"`
	// No voxel lies further from the middle of the grid than the root of outerRadiusSquared.
	outerRadiusSquared float64

	// These are scratch memory for Split.
	partSets, runSets disjointSets `state:"scratch"`
}

// New returns a body with no voxels, in a grid of some chunks a side.
func New(substances *Substances, chunksAcross int) *Body {
	return &Body{
		substances:   substances,
		chunksAcross: chunksAcross,
		grid:         make([]*Chunk, chunksAcross*chunksAcross*chunksAcross),
	}
}

// EmptyCopy returns a body with no voxels, in the same grid and of the same substances.
func (b *Body) EmptyCopy() *Body {
	empty := New(b.substances, b.chunksAcross)
	empty.outerRadiusSquared = b.outerRadiusSquared
	return empty
}

// Clone returns a copy that is made of other substances, which must have the same densities and heat capacities.
func (b *Body) Clone(substances *Substances) *Body {
	clone := b.EmptyCopy()
	clone.substances = substances
	for _, c := range b.chunks {
		clone.adopt(c.clone())
	}
	clone.mayHaveSplit = b.mayHaveSplit
	return clone
}

// AddChunk gives the body a chunk at a place in the grid. The voxels may be shared, and must not change afterwards.
func (b *Body) AddChunk(at [3]int, voxels *world.ByteVoxels) {
	c := &Chunk{At: at, voxels: voxels, voxelsShared: true}
	c.recount(b.substances)
	if c.VoxelCount > 0 {
		b.adopt(c)
	}
	for index := range rowsPerChunk {
		row := c.row(index)
		if row == 0 {
			continue
		}
		y, z := rowPosition(index)
		firstVoxel := c.voxel(bits.TrailingZeros32(row), y, z)
		lastVoxel := c.voxel(bits.Len32(row)-1, y, z)
		b.growOuterRadius(&firstVoxel)
		b.growOuterRadius(&lastVoxel)
	}
}

func (b *Body) voxelsAcross() int { return b.chunksAcross * world.ChunkSize }

func (b *Body) squaredDistanceFromMiddle(point *mgl64.Vec3) float64 {
	middle := float64(b.chunksAcross * world.ChunkSize / 2)
	x, y, z := point[0]-middle, point[1]-middle, point[2]-middle
	return x*x + y*y + z*z
}

// growOuterRadius makes the outer radius reach a voxel's corners.
func (b *Body) growOuterRadius(v *Voxel) {
	centre := v.Centre()
	squared := b.squaredDistanceFromMiddle(&centre)
	// The cheap bound spares nearly every voxel the square root.
	if squared+2*float64(b.voxelsAcross()) > b.outerRadiusSquared {
		radius := math.Sqrt(squared) + 1
		b.outerRadiusSquared = max(b.outerRadiusSquared, radius*radius)
	}
}

func (b *Body) adopt(c *Chunk) {
	b.grid[b.gridIndex(c.At)] = c
	b.chunks = append(b.chunks, c)
	b.mayHaveSplit = true
	b.massIsValid = false
	b.forgetContacts(c)
}

// prune lets go of the chunks that are empty, or that another body has taken.
func (b *Body) prune() {
	b.chunks = slices.DeleteFunc(b.chunks, func(c *Chunk) bool {
		index := b.gridIndex(c.At)
		if c.VoxelCount > 0 && b.grid[index] == c {
			return false
		}
		b.grid[index] = nil
		return true
	})
}

func (b *Body) gridIndex(at [3]int) int { return (at[1]*b.chunksAcross+at[2])*b.chunksAcross + at[0] }

// Chunks lists the chunks. Some may be empty until the next Split.
func (b *Body) Chunks() []*Chunk { return b.chunks }

// Chunk returns the chunk at a place in the grid, or nil.
func (b *Body) Chunk(x, y, z int) *Chunk {
	if n := uint(b.chunksAcross); uint(x) >= n || uint(y) >= n || uint(z) >= n {
		return nil
	}
	return b.grid[(y*b.chunksAcross+z)*b.chunksAcross+x]
}

// neighbour returns the chunk that lies a step of 1 or -1 from another along an axis, or nil.
func (b *Body) neighbour(c *Chunk, axis, step int) *Chunk {
	at := c.At
	at[axis] += step
	return b.Chunk(at[0], at[1], at[2])
}

// chunkHolding returns the chunk of a voxel, or nil.
func (b *Body) chunkHolding(x, y, z int) *Chunk {
	return b.Chunk(x>>world.ChunkShift, y>>world.ChunkShift, z>>world.ChunkShift)
}

func (b *Body) hasVoxel(x, y, z int) bool {
	c := b.chunkHolding(x, y, z)
	return c != nil && c.solid[y&chunkMask][z&chunkMask]>>(x&chunkMask)&1 != 0
}

func voxelHolding(point mgl64.Vec3) (x, y, z int) {
	return int(math.Floor(point[0])), int(math.Floor(point[1])), int(math.Floor(point[2]))
}

// Contains reports whether a point is inside a voxel.
func (b *Body) Contains(point mgl64.Vec3) bool {
	return b.squaredDistanceFromMiddle(&point) < b.outerRadiusSquared && b.hasVoxel(voxelHolding(point))
}

// VoxelAt returns the voxel that holds a point. Where there is none, its material is Air.
func (b *Body) VoxelAt(point mgl64.Vec3) Voxel {
	x, y, z := voxelHolding(point)
	if c := b.chunkHolding(x, y, z); c != nil {
		return c.voxel(x&chunkMask, y&chunkMask, z&chunkMask)
	}
	return Voxel{X: x, Y: y, Z: z}
}

// Checksum covers every voxel, with its heat and wear.
func (b *Body) Checksum() uint32 {
	hash := crc32.NewIEEE()
	for _, c := range b.chunks {
		hash.Write(binary.AppendUvarint(nil, uint64(b.gridIndex(c.At))))
		hash.Write(c.voxels[:])
		hash.Write(unsafe.Slice((*byte)(unsafe.Pointer(&c.Cells)), unsafe.Sizeof(c.Cells)))
	}
	return hash.Sum32()
}
