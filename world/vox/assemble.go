package vox

import (
	"fmt"
	"math"
	"slices"

	"voxelcade/world"
)

// box is the cells from lo to hi, both included.
type box struct{ lo, hi [3]int64 }

var noBox = box{[3]int64{math.MaxInt64, math.MaxInt64, math.MaxInt64}, [3]int64{math.MinInt64, math.MinInt64, math.MinInt64}}

func (b *box) include(a int, cell int64) {
	b.lo[a] = min(b.lo[a], cell)
	b.hi[a] = max(b.hi[a], cell)
}

// shape is a model with only the voxels that count, and the box around them.
type shape struct {
	list []byte
	box
}

// tidy drops air, and the voxels outside the model's size, from a list in place.
func tidy(list []byte, size [3]int) (s shape, stray int64) {
	s = shape{list[:0], noBox}
	for v := range slices.Chunk(list, 4) {
		switch {
		case v[3] == byte(world.Air):
		case int(v[0]) >= size[0] || int(v[1]) >= size[1] || int(v[2]) >= size[2]:
			stray++
		default:
			for a := range 3 {
				s.include(a, int64(v[a]))
			}
			s.list = append(s.list, v[0], v[1], v[2], v[3])
		}
	}
	return s, stray
}

// placed returns the box after a transform.
func (b *box) placed(t *transform) box {
	moved := noBox
	for a, from := range t.from {
		moved.include(a, t.cell(a, b.lo[from]))
		moved.include(a, t.cell(a, b.hi[from]))
	}
	return moved
}

// assemble puts the placed models into chunks.
func (d *document) assemble(placements []placement) (*Model, error) {
	m := &Model{Format: fmt.Sprint("MagicaVoxel ", d.version), Materials: d.finishes, voxels: map[world.Key]*world.ByteVoxels{}}
	for i, c := range d.colors {
		m.Materials[i].Color = c
	}
	shapes := make([]shape, len(d.lists))
	for i, list := range d.lists {
		s, stray := tidy(list, d.sizes[i])
		shapes[i] = s
		m.Stored = m.Stored + int64(len(list)/4)
		m.Stray = m.Stray + stray
	}
	placements = slices.DeleteFunc(placements, func(p placement) bool { return len(shapes[p.model].list) == 0 })
	if len(placements) == 0 {
		return m, nil
	}
	whole, err := measure(placements, shapes)
	if err != nil {
		return nil, err
	}
	m.Origin = world.Pos{X: whole.lo[0], Y: whole.lo[1], Z: whole.lo[2]}
	m.Size = world.Pos{X: whole.hi[0] - whole.lo[0] + 1, Y: whole.hi[1] - whole.lo[1] + 1, Z: whole.hi[2] - whole.lo[2] + 1}
	for i := range placements {
		for a, corner := range whole.lo {
			placements[i].move[a] -= corner
		}
	}

	// A dry run finds the chunks, so that too many are refused before any is made.
	var s stamper
	scratch := new(world.ByteVoxels)
	for _, p := range placements {
		s.stamp(&shapes[p.model], &p.transform, func(k world.Key) *world.ByteVoxels {
			m.voxels[k] = nil
			return scratch
		})
		if len(m.voxels) > maxChunks {
			return nil, oversized("its voxels are spread over more than %d chunks of %d a side", maxChunks, world.ChunkSize)
		}
	}
	for k := range m.voxels {
		m.voxels[k] = new(world.ByteVoxels)
	}
	for _, p := range placements {
		s.stamp(&shapes[p.model], &p.transform, func(k world.Key) *world.ByteVoxels { return m.voxels[k] })
	}
	return m, nil
}

// measure returns the box around a scene, or the limit that it is past.
func measure(placements []placement, shapes []shape) (box, error) {
	whole, voxels := noBox, int64(0)
	for _, p := range placements {
		b := shapes[p.model].placed(&p.transform)
		for a := range 3 {
			whole.include(a, b.lo[a])
			whole.include(a, b.hi[a])
		}
		voxels += int64(len(shapes[p.model].list) / 4)
	}
	if voxels > maxPlaced {
		return whole, oversized("its scene places %d voxels, more than %d", voxels, maxPlaced)
	}
	if slices.Min(whole.lo[:]) < -maxReach || slices.Max(whole.hi[:]) >= maxReach {
		return whole, fmt.Errorf("is past a limit: a model lies more than %d voxels from the origin; move it nearer", maxReach)
	}
	return whole, nil
}

// stamper writes shapes into chunks. It remembers the chunks under one shape, which spares a map look-up for each voxel.
type stamper struct{ under []*world.ByteVoxels }

func (st *stamper) stamp(s *shape, t *transform, chunk func(world.Key) *world.ByteVoxels) {
	var first, span [3]int64 // in chunks
	b := s.placed(t)
	for a := range 3 {
		first[a] = b.lo[a] >> world.ChunkShift
		span[a] = b.hi[a]>>world.ChunkShift - first[a] + 1
	}
	st.under = append(st.under[:0], make([]*world.ByteVoxels, span[0]*span[1]*span[2])...)
	for v := range slices.Chunk(s.list, 4) {
		p := world.Pos{X: t.cell(0, int64(v[t.from[0]])), Y: t.cell(1, int64(v[t.from[1]])), Z: t.cell(2, int64(v[t.from[2]]))}
		k := p.Key(0)
		into := &st.under[((k.Y-first[1])*span[2]+k.Z-first[2])*span[0]+k.X-first[0]]
		if *into == nil {
			*into = chunk(k)
		}
		(*into)[p.Index()] = v[3]
	}
}
