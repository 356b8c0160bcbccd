package mesh

import (
	"math/bits"

	"voxelcade/world"
)

// meshSheer adds the cut-out or the translucent cubes. Such a face is hidden by
// an opaque block or by its own material, so water shows against glass.
func (m *Mesher) meshSheer(h *world.Hood, p *world.BlockTable, t world.Trait, g Group) {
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
			m.coverSheer(f, c, h.Beside(f), t)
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

// coverSheer fills m.cover with what hides the faces f of m.sheer.
func (m *Mesher) coverSheer(f world.Face, centre, beside *world.Chunk, t world.Trait) {
	axis, edge := f.Axis(), border(f)
	front := m.opaque[axis].front(f)
	same := m.same[axis][axis][:]
	if f.Positive() {
		same = same[1:]
	}
	m.cover[edge] = front[edge]
	for s := range same {
		if s != edge {
			m.either(&m.cover[s], &front[s], &same[s])
		}
	}
	if !beside.Any(t) {
		return
	}
	here := m.job.voxels
	direct := centre.Encoding() == world.Direct && beside.Encoding() == world.Direct
	there := beside.Bytes(&m.beside)
	at := &locators[axis]
	for row := range uint32(size) {
		open := m.sheer[axis][edge][row] &^ front[edge][row]
		mine := uint32(edge)*size + row
		theirs := uint32(size-1-edge)*size + row
		if direct && axis > 0 && open != 0 {
			m.cover[edge][row] |= equalRow((*[size]byte)(here[at.index(mine, 0):]), (*[size]byte)(there[at.index(theirs, 0):]))
			continue
		}
		for ; open != 0; open &= open - 1 {
			if u := uint32(bits.TrailingZeros32(open)); centre.At(int(at.index(mine, u))) == beside.At(int(at.index(theirs, u))) {
				m.cover[edge][row] |= open & -open
			}
		}
	}
}

func eitherGo(dst, a, b *world.Plane) {
	for i := range uint(size / 2) {
		setPair(dst, i, pair(a, i)|pair(b, i))
	}
}
