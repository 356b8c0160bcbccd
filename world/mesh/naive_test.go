package mesh

import "voxelcade/world"

// face is one side of one voxel, and look is how it should appear.
type face struct {
	at    [3]int
	dir   world.Face
	group Group
}

type look struct {
	material world.Material
	shape    world.Shape
	corners  [4]Corner
}

func step(p [3]int, axis, by int) [3]int {
	p[axis] += by
	return p
}

// naive meshes voxel by voxel, straight from the definitions.
func naive(h *world.Hood, p *world.BlockTable, o Options) map[face]look {
	faces := map[face]look{}
	for i := range world.ChunkVolume {
		at := [3]int{i % size, i / (size * size), i / size % size}
		material := h.Centre().At(i)
		if material == world.Air {
			continue
		}
		block := p.Block(material)
		for f := range world.Faces {
			front := step(at, f.Axis(), 1-2*int(f&1))
			ahead := h.At(front[0], front[1], front[2])
			hidden := p.Has(ahead, world.IsOpaque)
			l := look{material: material, shape: block.ShapeIn(h.Centre().State(i))}
			group := [...]Group{Opaque + Group(f), Cutout + Group(f), Translucent + Group(f), Shaped}[block.Class]
			if l.shape == world.Cross {
				group = Plants
			}
			switch {
			case block.Class == world.Shaped:
				if !shapeShows(l.shape, f, hidden) {
					continue
				}
				if o.Light != nil {
					var c Corner
					for channel, level := range o.Light.At(at[0], at[1], at[2]) {
						c |= Corner(2*level) << (5 * channel)
					}
					l.corners = [4]Corner{c, c, c, c}
				}
			case !hidden && ahead != material:
				if o.Light != nil {
					l.corners = naiveCorners(h, p, o.Light, front, f)
				}
			case o.Skirts && block.Class == world.Opaque && at[f.Axis()] == border(f):
				group = Skirt + Group(f)
				if o.Light != nil {
					c := Corner(30) << 15
					if !o.Light.Varies[world.Sky] {
						c = Corner(2*o.Light.Even[world.Sky]) << 15
					}
					l.corners = [4]Corner{c, c, c, c}
				}
			default:
				continue
			}
			faces[face{at, f, group}] = l
		}
	}
	return faces
}

func shapeShows(s world.Shape, f world.Face, againstOpaque bool) bool {
	switch s {
	case world.Cross:
		return f == world.PosX || f == world.PosZ
	case world.Pad:
		return f == world.PosY
	case world.Slab:
		return !againstOpaque || f == world.PosY
	case world.UpperSlab:
		return !againstOpaque || f == world.NegY
	default:
		return !againstOpaque || f != world.NegY
	}
}

func naiveCorners(h *world.Hood, p *world.BlockTable, light *world.Lighting, front [3]int, f world.Face) (corners [4]Corner) {
	opaque := func(c [3]int) bool { return p.Has(h.At(c[0], c[1], c[2]), world.IsOpaque) }
	u, v := axes[f.Axis()][0], axes[f.Axis()][1]
	for k := range corners {
		du, dv := k&1*2-1, k>>1*2-1
		cells := [][3]int{front, step(front, u, du), step(front, v, dv), step(step(front, u, du), v, dv)}
		if opaque(cells[1]) && opaque(cells[2]) {
			cells = cells[:1]
		}
		var sum [world.Channels]int
		open := 0
		for _, c := range cells {
			if !opaque(c) {
				open++
				for channel, level := range light.At(c[0], c[1], c[2]) {
					sum[channel] += int(level)
				}
			}
		}
		corners[k] = Corner(4-open) << 20
		for channel := range sum {
			corners[k] |= Corner((2*sum[channel]+open/2)/open) << (5 * channel)
		}
	}
	return corners
}
