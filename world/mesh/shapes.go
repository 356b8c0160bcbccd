package mesh

import (
	"math/bits"

	"voxelcade/world"
)

// place returns the x, y and z of a world.Index.
func place(i uint16) [3]int {
	return [3]int{int(i % size), int(i / (size * size) % size), int(i / size % size)}
}

// meshShaped adds the blocks that are not cubes, and then the plants.
func (m *Mesher) meshShaped(h *world.Hood, p *world.BlockTable) {
	c, plants := h.Centre(), m.plants[:0]
	for layers := c.Layers() &^ c.OpaqueLayers(); layers != 0 && c.Any(world.IsShaped); layers &= layers - 1 {
		y := bits.TrailingZeros32(layers)
		for z, rest := range &c.Mask(world.IsShaped)[y] {
			for ; rest != 0; rest &= rest - 1 {
				if i := uint16(world.Index(bits.TrailingZeros32(rest), y, z)); p.Block(c.At(int(i))).Shape == world.Cross {
					plants = append(plants, i)
				} else {
					m.addShape(h, p, i)
				}
			}
		}
	}
	m.end(Shaped)
	for _, i := range plants {
		m.quads[m.n] = unitQuad(place(i), world.PosX, world.Cross, c.At(int(i)))
		m.quads[m.n+1] = unitQuad(place(i), world.PosZ, world.Cross, c.At(int(i)))
		m.n += 2
	}
	m.end(Plants)
}

func (m *Mesher) addShape(h *world.Hood, p *world.BlockTable, i uint16) {
	at, material := place(i), h.Centre().At(int(i))
	shape := p.Block(material).ShapeIn(h.Centre().State(int(i)))
	add := func(f world.Face) {
		m.quads[m.n] = unitQuad(at, f, shape, material)
		m.n++
	}
	if shape == world.Pad {
		add(world.PosY)
		return
	}
	lo, hi := shape.Bounds()
	for f := range world.Faces {
		n := f.Normal()
		flush := f.Positive() && hi[f.Axis()] == 1 || !f.Positive() && lo[f.Axis()] == 0
		if !flush || !p.Has(h.At(at[0]+int(n.X), at[1]+int(n.Y), at[2]+int(n.Z)), world.IsOpaque) {
			add(f)
		}
	}
}

// tilted reports whether v is a shallow liquid, when the voxels with trait t are being meshed.
func tilted(p *world.BlockTable, v world.Voxel, t world.Trait) bool {
	return t == world.IsTranslucent && v.State.Drop() > 0 && p.Has(v.Material, t) && p.Block(v.Material).Liquid
}

// addTilted adds one face of a shallow liquid, if it shows. Each upper corner stands as
// high as the deepest of that liquid around it, so that the surface has no gaps.
func (m *Mesher) addTilted(h *world.Hood, p *world.BlockTable, v world.Voxel, f world.Face) {
	at, n := place(v.Index), f.Normal()
	ahead := h.At(at[0]+int(n.X), at[1]+int(n.Y), at[2]+int(n.Z))
	if ahead == v.Material || p.Has(ahead, world.IsOpaque) && f != world.PosY {
		return
	}
	q := unitQuad(at, f, world.Tilted, v.Material)
	for corner := range 4 {
		drop := world.MaxDrop
		for around := range 4 {
			x := at[0] + corner&1 - around&1
			y := at[1]
			z := at[2] + corner>>1 - around>>1
			if h.At(x, y, z) != v.Material {
				continue
			}
			drop = min(drop, h.State(x, y, z).Drop())
			if h.At(x, y+1, z) == v.Material {
				drop = 0
			}
		}
		q |= uint64(min((drop+1)/2, maxTilt)) << (widthShift + tiltBits*corner)
	}
	m.quads[m.n] = q
	m.n++
}
