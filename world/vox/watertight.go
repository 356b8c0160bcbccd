package vox

import (
	"cmp"
	"iter"
	"maps"
	"math/bits"
	"slices"

	"voxelcade/world"
)

// Greedy quads meet in T-junctions: a corner of one lies on an edge of another. The two then
// share no edge, and a slicer sees a hole. So each edge is split at every corner that lies on it.

// cornerSet is the vertices at which some quad has a corner, as a bit for each.
type cornerSet map[world.Key]*cornerChunk

type cornerChunk struct {
	rows [world.ChunkSize * world.ChunkSize]uint32
	// firstNumbers holds the number of each row's first vertex, once they have been numbered.
	firstNumbers []uint32
}

// rowAndBit returns where in its cornerChunk a vertex is.
func (v vertex) rowAndBit() (row int, bit uint32) {
	index := posOf(v).Index()
	return index / world.ChunkSize, 1 << (index % world.ChunkSize)
}

func (v vertex) key() world.Key { return posOf(v).Key(0) }

func (c cornerSet) add(v vertex) {
	chunk := c[v.key()]
	if chunk == nil {
		chunk = new(cornerChunk)
		c[v.key()] = chunk
	}
	row, bit := v.rowAndBit()
	chunk.rows[row] |= bit
}

// has may be asked of a nil chunk, which has none.
func (c *cornerChunk) has(v vertex) bool {
	row, bit := v.rowAndBit()
	return c != nil && c.rows[row]&bit != 0
}

// number gives each vertex a number from 0, and yields them in that order.
func (c cornerSet) number() iter.Seq[vertex] {
	return func(yield func(vertex) bool) {
		var next uint32
		for _, key := range slices.SortedFunc(maps.Keys(c), compareYZX) {
			chunk := c[key]
			chunk.firstNumbers = make([]uint32, len(chunk.rows))
			for i, row := range &chunk.rows {
				chunk.firstNumbers[i] = next
				for ; row != 0; row &= row - 1 {
					x, y, z := world.Coordinates(i*world.ChunkSize + bits.TrailingZeros32(row))
					next++
					if !yield(axesOf(key.Origin().Add(world.Pos{X: int64(x), Y: int64(y), Z: int64(z)}))) {
						return
					}
				}
			}
		}
	}
}

func (c cornerSet) numberOf(v vertex) uint32 {
	chunk := c[v.key()]
	row, bit := v.rowAndBit()
	return chunk.firstNumbers[row] + uint32(bits.OnesCount32(chunk.rows[row]&(bit-1)))
}

// outline is a quad with every vertex on its edges, anticlockwise from its lowest corner.
type outline struct {
	quad
	vertices []vertex
	// highest is where the opposite corner is among the vertices.
	highest int
}

// outlines yields that of each quad. One is valid until the next.
func (s *surface) outlines(quads []quad) iter.Seq[*outline] {
	return func(yield func(*outline) bool) {
		o := new(outline)
		for _, q := range quads {
			o.quad = q
			o.vertices = o.vertices[:0]
			corners := s.cornersOf(q)
			for i, corner := range corners {
				if i == quadCorners/2 {
					o.highest = len(o.vertices)
				}
				o.vertices = append(o.vertices, corner)
				if s.watertight {
					o.vertices = s.corners.appendBetween(o.vertices, corner, corners[(i+1)%quadCorners])
				}
			}
			if !yield(o) {
				return
			}
		}
	}
}

// appendBetween appends, in order, the vertices that lie strictly between the two ends of a quad's edge.
func (c cornerSet) appendBetween(vertices []vertex, from, to vertex) []vertex {
	axis := 0
	for from[axis] == to[axis] {
		axis++
	}
	step := int64(cmp.Compare(to[axis], from[axis]))
	v := from
	v[axis] += step
	if v == to {
		return vertices
	}
	// A quad lies within one chunk, so all of these are in the same one.
	chunk := c[v.key()]
	for ; v != to; v[axis] += step {
		if chunk.has(v) {
			vertices = append(vertices, v)
		}
	}
	return vertices
}

// triangles yields places among the vertices, anticlockwise. It zips together the two paths from the
// lowest corner to the highest. Each triangle has a corner on both, so none is flat, and no vertex is added.
func (o *outline) triangles() iter.Seq[[3]int] {
	return func(yield func([3]int) bool) {
		count := len(o.vertices)
		ahead, behind := 1, count-1
		more := yield([3]int{0, ahead, behind})
		for more && behind-ahead > 2 {
			// Whichever path has gone the smaller share of its way takes the step.
			aheadLags := ahead*(count-o.highest) <= (count-behind)*o.highest
			if behind == o.highest+1 || ahead < o.highest-1 && aheadLags {
				more = yield([3]int{ahead, ahead + 1, behind})
				ahead++
			} else {
				more = yield([3]int{ahead, behind - 1, behind})
				behind--
			}
		}
		if more {
			yield([3]int{ahead, o.highest, behind})
		}
	}
}
