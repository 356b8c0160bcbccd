package matter

import (
	"iter"
	"math"
	"math/bits"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/world"
)

// indicesWithin returns the range of indices, from 0 to highest, whose middles lie within a radius of a coordinate.
// The end is one past the last.
func indicesWithin(centre, radius float64, highest int) (first, end int) {
	first = max(int(math.Ceil(centre-radius-0.5)), 0)
	end = min(int(math.Floor(centre+radius-0.5)), highest) + 1
	return first, end
}

// chunksNear yields the chunks that a sphere may touch, each with the sphere's centre in that chunk's own coordinates.
func (b *Body) chunksNear(centre mgl64.Vec3, radius float64) iter.Seq2[*Chunk, mgl64.Vec3] {
	return func(yield func(*Chunk, mgl64.Vec3) bool) {
		var lo, hi [3]int
		for axis, coordinate := range centre {
			first, end := indicesWithin(coordinate, radius, b.voxelsAcross()-1)
			lo[axis] = first >> world.ChunkShift
			hi[axis] = (end - 1) >> world.ChunkShift
		}
		for y := lo[1]; y <= hi[1]; y++ {
			for z := lo[2]; z <= hi[2]; z++ {
				for x := lo[0]; x <= hi[0]; x++ {
					c := b.Chunk(x, y, z)
					if c != nil && !yield(c, centre.Sub(c.origin())) {
						return
					}
				}
			}
		}
	}
}

// TakeFunc decides whether Carve removes a voxel. It is given the square of the voxel's distance from the sphere's centre.
// The voxel is valid only during the call.
type TakeFunc func(v *Voxel, distanceSquared float64) bool

// TakeAll is the TakeFunc that removes every voxel.
func TakeAll(*Voxel, float64) bool { return true }

// Carve offers each voxel within a sphere to a function, and removes those that it takes. It returns how many that is.
func (b *Body) Carve(centre mgl64.Vec3, radius float64, take TakeFunc) (removed int) {
	scratch := new(Voxel)
	for c, localCentre := range b.chunksNear(centre, radius) {
		removed += c.carve(b.substances, localCentre, radius, take, scratch)
	}
	if removed > 0 {
		b.mayHaveSplit = true
		b.massIsValid = false
	}
	return removed
}

func (c *Chunk) carve(substances *Substances, centre mgl64.Vec3, radius float64, take TakeFunc, scratch *Voxel) (removed int) {
	firstY, endY := indicesWithin(centre[1], radius, lastInChunk)
	firstZ, endZ := indicesWithin(centre[2], radius, lastInChunk)
	for y := firstY; y < endY; y++ {
		dy := float64(y) + 0.5 - centre[1]
		for z := firstZ; z < endZ; z++ {
			dz := float64(z) + 0.5 - centre[2]
			rowDistanceSquared := dy*dy + dz*dz
			if c.solid[y][z] == 0 || rowDistanceSquared > radius*radius {
				continue
			}
			inSphere := bitsWithin(centre[0], math.Sqrt(radius*radius-rowDistanceSquared))
			var taken uint32
			for rest := c.solid[y][z] & inSphere; rest != 0; rest &= rest - 1 {
				x := bits.TrailingZeros32(rest)
				dx := float64(x) + 0.5 - centre[0]
				*scratch = c.voxel(x, y, z)
				if take(scratch, rowDistanceSquared+dx*dx) {
					taken |= 1 << x
				}
			}
			if taken != 0 {
				c.remove(substances, y, z, taken)
				removed += bits.OnesCount32(taken)
			}
		}
	}
	return removed
}

// bitsWithin returns the voxels of a row whose middles lie within a radius of a coordinate.
func bitsWithin(centre, radius float64) uint32 {
	first, end := indicesWithin(centre, radius, lastInChunk)
	if first >= end {
		return 0
	}
	return uint32(uint64(1)<<end - uint64(1)<<first)
}

// Add adds a voxel. It reports false if that place is taken, or outside the grid.
func (b *Body) Add(v *Voxel) bool {
	n := uint(b.voxelsAcross())
	outside := uint(v.X) >= n || uint(v.Y) >= n || uint(v.Z) >= n
	if outside || b.hasVoxel(v.X, v.Y, v.Z) {
		return false
	}
	c := b.chunkHolding(v.X, v.Y, v.Z)
	if c == nil {
		c = newEmptyChunk([3]int{v.X >> world.ChunkShift, v.Y >> world.ChunkShift, v.Z >> world.ChunkShift})
		b.adopt(c)
	}
	c.add(b.substances, v)
	b.growOuterRadius(v)
	b.massIsValid = false
	return true
}

// Deposit adds up to count voxels like a sample around its place, each against one that is there already.
// It returns how many found room.
func (b *Body) Deposit(sample Voxel, count int) (added int) {
	v := sample
	for _, offset := range depositOffsets {
		if added == count {
			break
		}
		v.X = sample.X + offset[0]
		v.Y = sample.Y + offset[1]
		v.Z = sample.Z + offset[2]
		if b.hasVoxel(v.X, v.Y, v.Z) || !b.hasVoxelBeside(v.X, v.Y, v.Z) {
			continue
		}
		if b.Add(&v) {
			added++
		}
	}
	return added
}

func (b *Body) hasVoxelBeside(x, y, z int) bool {
	return b.hasVoxel(x-1, y, z) || b.hasVoxel(x+1, y, z) ||
		b.hasVoxel(x, y-1, z) || b.hasVoxel(x, y+1, z) ||
		b.hasVoxel(x, y, z-1) || b.hasVoxel(x, y, z+1)
}

// depositOffsets is the places within a small sphere, nearest first.
var depositOffsets = func() (offsets [][3]int) {
	const radius = 5
	for distanceSquared := range radius*radius + 1 {
		for z := -radius; z <= radius; z++ {
			for y := -radius; y <= radius; y++ {
				for x := -radius; x <= radius; x++ {
					if x*x+y*y+z*z == distanceSquared {
						offsets = append(offsets, [3]int{x, y, z})
					}
				}
			}
		}
	}
	return offsets
}()
