package mesh

import (
	"math/bits"

	"voxelcade/world"
)

// meshSheer adds the cut-out or the translucent cubes. Such a face is hidden by
// an opaque block or by its own material, so water shows against glass.
func (m *Mesher) meshSheer(h *world.Hood, p *world.Palette, t world.Trait, g Group) {
	c := h.Centre()
	if c.Any(t) {
		m.slice(c.Mask(t), &m.sheer[0], &m.sheer[1], &m.sheer[2])
		m.turn(&m.same[0][0], &m.same[2][0])
		for _, v := range c.States() {
			if at := place(v.Index); tilted(p, v, t) {
				m.sheer[0][at[0]][at[1]] &^= 1 << at[2]
				m.sheer[1][at[1]][at[2]] &^= 1 << at[0]
				m.sheer[2][at[2]][at[1]] &^= 1 << at[0]
			}
		}
	}
	for f := range world.Faces {
		if c.Any(t) {
			m.coverSheer(f, h.Beside(f), t)
			m.sweep(f, &m.sheer[f.Axis()], &m.cover, f.Positive() == (g == Cutout))
			for _, v := range c.States() {
				if tilted(p, v, t) {
					m.addTilted(h, p, v, f)
				}
			}
		}
		m.end(g + Group(f))
	}
}

// indexShift is where each coordinate sits in a world.Index.
var indexShift = [3]uint64{0, 2 * world.ChunkShift, world.ChunkShift}

// coverSheer fills m.cover with what hides the faces f of m.sheer.
func (m *Mesher) coverSheer(f world.Face, beside *world.Chunk, t world.Trait) {
	axis, edge := f.Axis(), border(f)
	front := m.opaque[axis].front(f)
	for s := range size {
		if s == edge || m.sheer[axis][s] == (world.Plane{}) {
			continue
		}
		same := &m.same[axis][axis][s]
		if f.Positive() {
			same = &m.same[axis][axis][s+1]
		}
		for row := range size {
			m.cover[s][row] = front[s][row] | same[row]
		}
	}

	m.cover[edge] = front[edge]
	if !beside.Any(t) {
		return
	}
	a := &axes[axis]
	here, there := edge<<indexShift[a[2]], (size-1-edge)<<indexShift[a[2]]
	for row := range size {
		for rest := m.sheer[axis][edge][row] &^ front[edge][row]; rest != 0; rest &= rest - 1 {
			u := bits.TrailingZeros32(rest)
			i := u<<indexShift[a[0]] | row<<indexShift[a[1]]
			if m.job.voxels[i|here] == beside.At(i|there) {
				m.cover[edge][row] |= 1 << u
			}
		}
	}
}
