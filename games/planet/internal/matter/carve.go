package matter

import (
	"iter"
	"math"
	"math/bits"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/world"
)

// span returns the whole numbers whose middles are within reach of a point, from 0 to most.
func span(at, reach float64, most int) (first, end int) {
	return max(int(math.Ceil(at-reach-0.5)), 0), min(int(math.Floor(at+reach-0.5)), most) + 1
}

// near yields the chunks that a sphere may touch, with its centre in each one's own voxels.
func (b *Body) near(centre mgl64.Vec3, radius float64) iter.Seq2[*Chunk, mgl64.Vec3] {
	return func(yield func(*Chunk, mgl64.Vec3) bool) {
		var lo, hi [3]int
		for a, at := range centre {
			first, end := span(at, radius, b.side*world.ChunkSize-1)
			lo[a] = first >> world.ChunkShift
			hi[a] = (end - 1) >> world.ChunkShift
		}
		for y := lo[1]; y <= hi[1]; y++ {
			for z := lo[2]; z <= hi[2]; z++ {
				for x := lo[0]; x <= hi[0]; x++ {
					if c := b.Chunk(x, y, z); c != nil && !yield(c, centre.Sub(c.origin())) {
						return
					}
				}
			}
		}
	}
}

// Carve offers each voxel within a sphere to a function, with the square of its
// distance from the centre, and removes those that it takes. It returns how many that is.
func (b *Body) Carve(centre mgl64.Vec3, radius float64, takes func(v *Voxel, squared float64) bool) (count int) {
	v := new(Voxel)
	for c, at := range b.near(centre, radius) {
		for y, endY := span(at[1], radius, last); y < endY; y++ {
			dy := float64(y) + 0.5 - at[1]
			for z, endZ := span(at[2], radius, last); z < endZ; z++ {
				dz := float64(z) + 0.5 - at[2]
				aside := dy*dy + dz*dz
				if c.solid[y][z] == 0 || aside > radius*radius {
					continue
				}
				first, end := span(at[0], math.Sqrt(radius*radius-aside), last)
				if first >= end {
					continue
				}
				var taken uint32
				for row := c.solid[y][z] & uint32(1<<end-uint64(1)<<first); row != 0; row &= row - 1 {
					x := bits.TrailingZeros32(row)
					dx := float64(x) + 0.5 - at[0]
					*v = c.voxel(x, y, z)
					if takes(v, aside+dx*dx) {
						taken |= 1 << x
					}
				}
				if taken != 0 {
					c.remove(b.stuff, y, z, taken)
					count = count + bits.OnesCount32(taken)
					b.cut = true
					b.summed = false
				}
			}
		}
	}
	return count
}

// Put adds a voxel. It reports false if that place is taken, or outside the grid.
func (b *Body) Put(v *Voxel) bool {
	if n := uint(b.side * world.ChunkSize); uint(v.X) >= n || uint(v.Y) >= n || uint(v.Z) >= n || b.solid(v.X, v.Y, v.Z) {
		return false
	}
	c := b.holder(v.X, v.Y, v.Z)
	x := v.X & last
	y := v.Y & last
	z := v.Z & last
	if c == nil {
		const s = world.ChunkShift
		c = &Chunk{At: [3]int{v.X >> s, v.Y >> s, v.Z >> s}, voxels: new(world.ByteVoxels), lo: [3]uint8{last, last, last}}
		b.adopt(c)
	}
	c.own()
	b.reachTo(v)
	b.summed = false
	c.voxels[world.Index(x, y, z)] = byte(v.Material)
	c.solid[y][z] |= 1 << x
	c.changed(y, z, 1<<x)
	for a, at := range [3]uint8{uint8(x), uint8(y), uint8(z)} {
		c.lo[a] = min(c.lo[a], at)
		c.hi[a] = max(c.hi[a], at+1)
	}
	s := &b.stuff[v.Material]
	cell := &c.Cells[cellIndex(x, y, z)]
	c.tally(s, x, y, z, 1)
	share := float32(s.Capacity) / float32(cell.capacity)
	cell.Heat, cell.Wear, c.hot = cell.Heat+(v.Heat-cell.Heat)*share, cell.Wear+(v.Wear-cell.Wear)*share, c.hot || v.Heat > 0
	return true
}

// Heap adds up to n voxels like v around its place, each against one that is there already, and returns how many.
func (b *Body) Heap(v Voxel, n int) (added int) {
	x, y, z := v.X, v.Y, v.Z
	for _, o := range nearestFirst {
		if added == n {
			break
		}
		v.X = x + o[0]
		v.Y = y + o[1]
		v.Z = z + o[2]
		if !b.solid(v.X, v.Y, v.Z) && b.touches(v.X, v.Y, v.Z) && b.Put(&v) {
			added++
		}
	}
	return added
}

func (b *Body) touches(x, y, z int) bool {
	return b.solid(x-1, y, z) || b.solid(x+1, y, z) || b.solid(x, y-1, z) || b.solid(x, y+1, z) || b.solid(x, y, z-1) || b.solid(x, y, z+1)
}

// nearestFirst is the offsets within a small sphere.
var nearestFirst = func() (all [][3]int) {
	const reach, side = 5, 11
	for squared := range reach*reach + 1 {
		for i := range side * side * side {
			if x, y, z := i%side-reach, i/side%side-reach, i/side/side-reach; x*x+y*y+z*z == squared {
				all = append(all, [3]int{x, y, z})
			}
		}
	}
	return all
}()
