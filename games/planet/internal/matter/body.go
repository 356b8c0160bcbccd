// Package matter is solid bodies of voxels that can be carved, heated and split.
// It knows nothing of where a body is: every length is in voxels of one shared grid.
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

// Substance is how one material behaves.
type Substance struct {
	Density, Capacity int     // the mass of a voxel, and the heat that warms it by 1
	Conductivity      float32 // from 0 to 1
	Integrity         float32
}

// Substances is the table that materials index.
type Substances [16]Substance

// Voxel is one voxel on its way out of a body, or into one.
type Voxel struct {
	X, Y, Z  int
	Material world.Material
	Heat     float32 // 0 is the body's own warmth, and 1 melts rock
	Wear     float32 // from 0 to 1
}

// Middle returns the voxel's centre.
func (v *Voxel) Middle() mgl64.Vec3 {
	return mgl64.Vec3{float64(v.X) + 0.5, float64(v.Y) + 0.5, float64(v.Z) + 0.5}
}

// Soundness returns the share of its substance's integrity that heat and wear have left.
func (v *Voxel) Soundness() float32 { return (1 - 0.7*v.Wear) * (1 - 0.5*min(v.Heat, 1)) }

// Body is some voxels of a cubic grid of chunks.
type Body struct {
	stuff  *Substances
	side   int      // chunks
	grid   []*Chunk // nil where the body has nothing
	chunks []*Chunk // the others
	cut    bool     // it may have come apart
	bulk   Bulk
	summed bool    // bulk is up to date
	outer  float64 // the square of a distance from the middle of the grid that no voxel lies beyond
	joins  forest
	runs   forest
}

// New returns a body with no voxels, in a grid of some chunks a side.
func New(stuff *Substances, side int) *Body {
	return &Body{stuff: stuff, side: side, grid: make([]*Chunk, side*side*side)}
}

// Blank returns a body with no voxels in the same grid.
func (b *Body) Blank() *Body {
	blank := New(b.stuff, b.side)
	blank.outer = b.outer
	return blank
}

// Clone returns a copy that is made of other substances of the same density and capacity.
func (b *Body) Clone(stuff *Substances) *Body {
	twin := b.Blank()
	twin.stuff = stuff
	for _, c := range b.chunks {
		twin.adopt(c.clone())
	}
	twin.cut = b.cut
	return twin
}

// Fill gives the body a chunk. The voxels may be shared, and must not change afterwards.
func (b *Body) Fill(at [3]int, v *world.ByteVoxels) {
	c := &Chunk{At: at, voxels: v, shared: true}
	c.recount(b.stuff)
	if c.Count > 0 {
		b.adopt(c)
	}
	for i := range rows {
		if row := c.row(i); row != 0 {
			for _, x := range [2]int{bits.TrailingZeros32(row), bits.Len32(row) - 1} {
				b.reachTo(new(c.voxel(x, i>>world.ChunkShift, i&last)))
			}
		}
	}
}

func (b *Body) fromMiddle(p *mgl64.Vec3) (squared float64) {
	middle := float64(b.side * world.ChunkSize / 2)
	x, y, z := p[0]-middle, p[1]-middle, p[2]-middle
	return x*x + y*y + z*z
}

func (b *Body) reachTo(v *Voxel) {
	if squared := b.fromMiddle(new(v.Middle())); squared+2*float64(b.side*world.ChunkSize) > b.outer {
		b.outer = max(b.outer, math.Pow(math.Sqrt(squared)+1, 2))
	}
}

func (b *Body) adopt(c *Chunk) {
	b.grid[b.index(c.At)] = c
	b.chunks = append(b.chunks, c)
	b.cut = true
	b.summed = false
	b.unlink(c)
}

// prune lets go of the chunks that are empty, or that another body has taken.
func (b *Body) prune() {
	b.chunks = slices.DeleteFunc(b.chunks, func(c *Chunk) bool {
		i := b.index(c.At)
		if c.Count > 0 && b.grid[i] == c {
			return false
		}
		b.grid[i] = nil
		return true
	})
}

func (b *Body) index(at [3]int) int { return (at[1]*b.side+at[2])*b.side + at[0] }

// Chunks lists the chunks. Some may be empty until the next Split.
func (b *Body) Chunks() []*Chunk { return b.chunks }

// Chunk returns the chunk at a place in the grid, or nil.
func (b *Body) Chunk(x, y, z int) *Chunk {
	if n := uint(b.side); uint(x) >= n || uint(y) >= n || uint(z) >= n {
		return nil
	}
	return b.grid[(y*b.side+z)*b.side+x]
}

func (b *Body) holder(x, y, z int) *Chunk {
	return b.Chunk(x>>world.ChunkShift, y>>world.ChunkShift, z>>world.ChunkShift)
}

func (b *Body) solid(x, y, z int) bool {
	c := b.holder(x, y, z)
	return c != nil && c.solid[y&last][z&last]>>(x&last)&1 != 0
}

func floor(p mgl64.Vec3) (x, y, z int) {
	return int(math.Floor(p[0])), int(math.Floor(p[1])), int(math.Floor(p[2]))
}

// Solid reports whether a point is inside a voxel.
func (b *Body) Solid(p mgl64.Vec3) bool { return b.fromMiddle(&p) < b.outer && b.solid(floor(p)) }

// At returns the voxel that holds a point. Where there is none, its material is air.
func (b *Body) At(p mgl64.Vec3) Voxel {
	x, y, z := floor(p)
	if c := b.holder(x, y, z); c != nil {
		return c.voxel(x&last, y&last, z&last)
	}
	return Voxel{X: x, Y: y, Z: z}
}

// Bulk is a body as a whole.
type Bulk struct {
	Count  int
	Mass   int64
	Centre mgl64.Vec3 // of mass
	Spread float64    // the mean square of the distance of the mass from it
	Reach  float64    // no voxel lies further from it
}

// Bulk adds the chunks up, if they have changed.
func (b *Body) Bulk() Bulk {
	if !b.summed {
		b.bulk = b.sum()
		b.summed = true
	}
	return b.bulk
}

func (b *Body) sum() (k Bulk) {
	var squares float64
	for _, c := range b.chunks {
		o := c.origin().Add(mgl64.Vec3{0.5, 0.5, 0.5})
		m := float64(c.mass)
		first := mgl64.Vec3{float64(c.first[0]), float64(c.first[1]), float64(c.first[2])}
		k.Count, k.Mass, k.Centre = k.Count+c.Count, k.Mass+c.mass, k.Centre.Add(first).Add(o.Mul(m))
		squares += float64(c.second) + 2*o.Dot(first) + m*o.LenSqr()
	}
	if k.Mass == 0 {
		return k
	}
	k.Centre = k.Centre.Mul(1 / float64(k.Mass))
	k.Spread = max(squares/float64(k.Mass)-k.Centre.LenSqr(), 0.25)
	for _, c := range b.chunks {
		far := c.origin().Sub(k.Centre)
		for a, o := range far {
			far[a] = max(-o-float64(c.lo[a]), o+float64(c.hi[a]))
		}
		k.Reach = max(k.Reach, far.LenSqr())
	}
	k.Reach = math.Sqrt(k.Reach)
	return k
}

// Sum returns a checksum of every voxel and its heat and wear.
func (b *Body) Sum() (sum uint32) {
	for _, c := range b.chunks {
		sum = crc32.Update(sum, crc32.IEEETable, binary.AppendUvarint(nil, uint64(b.index(c.At))))
		sum = crc32.Update(sum, crc32.IEEETable, c.voxels[:])
		sum = crc32.Update(sum, crc32.IEEETable, unsafe.Slice((*byte)(unsafe.Pointer(&c.Cells)), unsafe.Sizeof(c.Cells)))
	}
	return sum
}
