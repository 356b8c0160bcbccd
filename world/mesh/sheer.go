package mesh

import (
	"math/bits"

	"voxelcade/world"
)

// meshSheer adds the cut-out or the translucent cubes. Such a face is hidden by
// an opaque block or by its own material, so water shows against glass.
func (m *Mesher) meshSheer(h *world.Hood, t world.Trait, g Group) {
	c := h.Centre()
	if c.Any(t) {
		m.slice(c.Mask(t), &m.sheer[0], &m.sheer[1], &m.sheer[2])
		m.turn(&m.same[0][0], &m.same[2][0])
	}
	for f := range world.Faces {
		if c.Any(t) {
			m.coverSheer(f, h.Beside(f), t)
			m.sweep(f, &m.sheer[f.Axis()], &m.cover, f.Positive() == (g == Cutout))
		}
		m.end(g + Group(f))
	}
}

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

// meshShaped adds the quads of the plants, or of the other blocks that are not cubes.
func (m *Mesher) meshShaped(h *world.Hood, p *world.Palette, g Group) {
	c := h.Centre()
	for y := 0; y < size && c.Any(world.IsShaped); y++ {
		for z, rest := range &c.Mask(world.IsShaped)[y] {
			for ; rest != 0; rest &= rest - 1 {
				x := bits.TrailingZeros32(rest)
				if plant := p.Block(m.job.voxels[world.Index(x, y, z)]).Shape == world.Cross; plant == (g == Plants) {
					m.addShape(h, p, [3]int{x, y, z})
				}
			}
		}
	}
	m.end(g)
}

func (m *Mesher) addShape(h *world.Hood, p *world.Palette, at [3]int) {
	i := world.Index(at[0], at[1], at[2])
	material := m.job.voxels[i]
	shape := p.Block(material).ShapeIn(h.Centre().State(i))
	add := func(f world.Face) {
		m.quads[m.n] = unitQuad(at, f, shape, material)
		m.n++
	}
	switch shape {
	case world.Cross:
		add(world.PosX)
		add(world.PosZ)
	case world.Pad:
		add(world.PosY)
	default:
		lo, hi := shape.Bounds()
		for f := range world.Faces {
			n := f.Normal()
			flush := f.Positive() && hi[f.Axis()] == 1 || !f.Positive() && lo[f.Axis()] == 0
			if !flush || !p.Has(h.At(at[0]+int(n.X), at[1]+int(n.Y), at[2]+int(n.Z)), world.IsOpaque) {
				add(f)
			}
		}
	}
}
