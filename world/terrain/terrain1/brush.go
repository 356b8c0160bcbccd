package terrain1

import "voxelcade/world"

// vec is a point in metres from the middle of the bottom of a tree's first block.
type vec [3]float32

func (v vec) add(w vec) vec { return vec{v[0] + w[0], v[1] + w[1], v[2] + w[2]} }

func (v vec) sub(w vec) vec { return vec{v[0] - w[0], v[1] - w[1], v[2] - w[2]} }

func (v vec) dot(w vec) float32 { return mul(v[0], w[0]) + mul(v[1], w[1]) + mul(v[2], w[2]) }

// brush draws one tree into one chunk, at any level, by testing the centres of voxels.
type brush struct {
	*builder
	tree tree
	at   world.Pos // the tree's base, from the chunk's origin
}

func (b *brush) voxel() float32 { return float32(int(1) << b.key.Level) }

// paint sets the voxels between lo and hi for which inside holds. Wood replaces
// leaves and plants; leaves replace plants; neither replaces the ground.
func (b *brush) paint(lo, hi vec, m block, inside func(p vec) bool) {
	level, half := b.key.Level, mul(b.voxel(), 0.5)
	base := [3]int{int(b.at.X), int(b.at.Y), int(b.at.Z)}
	centre := vec{0.5, 0, 0.5}
	var from, to [3]int
	for a := range 3 {
		from[a] = max((base[a]+floor(lo[a]+centre[a]))>>level, 0)
		to[a] = min((base[a]+floor(hi[a]+centre[a]))>>level, size-1)
	}
	wood := m == b.tree.kind.Wood.material
	for y := from[1]; y <= to[1]; y++ {
		for z := from[2]; z <= to[2]; z++ {
			for x := from[0]; x <= to[0]; x++ {
				v := &b.voxels[world.Index(x, y, z)]
				if *v != air && !b.tables.blocks.traits[*v].Small && (!wood || !b.tables.blocks.traits[*v].Leaves) {
					continue
				}
				if inside(vec{float32(x<<level-base[0]) + half - 0.5, float32(y<<level-base[1]) + half, float32(z<<level-base[2]) + half - 0.5}) {
					*v = m
				}
			}
		}
	}
}

// ragged returns a factor near 1 that frays the edge of foliage seen close up.
func (b *brush) ragged(p vec) float32 {
	if b.key.Level > 0 {
		return 1
	}
	d := b.dice(saltLeaf, b.tree.base.X+int64(floor(p[0])), int64(floor(p[1])), b.tree.base.Z+int64(floor(p[2])))
	return d.within(Span{0.86, 1.08})
}

// pole draws wood one voxel thick, upwards from a point.
func (b *brush) pole(from vec, height float32) {
	if b.key.Level > 1 {
		return
	}
	to := from.add(vec{0, height - 0.5, 0})
	if from == (vec{}) { // reach down to uneven ground
		from[1] = -treeCrag - b.voxel()
	}
	b.paint(from, to, b.tree.kind.Wood.material, func(vec) bool { return true })
}

// limb draws tapering wood between two points.
func (b *brush) limb(from, to vec, thick, thin float32) {
	var lo, hi vec
	for a := range 3 {
		lo[a] = min(from[a], to[a]) - thick
		hi[a] = max(from[a], to[a]) + thick
	}
	along := to.sub(from)
	length := along.dot(along)
	b.paint(lo, hi, b.tree.kind.Wood.material, func(p vec) bool {
		p = p.sub(from)
		t := min(max(p.dot(along)/length, 0), 1)
		off := p.sub(vec{mul(along[0], t), mul(along[1], t), mul(along[2], t)})
		r := lerp(thick, thin, t)
		return off.dot(off) < r*r
	})
}

// crown draws a ball of leaves. It is never so small that it falls between voxels.
func (b *brush) crown(centre vec, wide, high float32) {
	least := mul(b.voxel(), 0.62)
	wide = max(wide, least)
	high = max(high, least)
	extent := vec{wide, high, wide}
	b.paint(centre.sub(extent), centre.add(extent), b.tree.kind.Leaves.material, func(p vec) bool {
		off := p.sub(centre)
		off = vec{off[0] / wide, off[1] / high, off[2] / wide}
		d := off.dot(off)
		return d < 0.86 || d < 1.08 && d < b.ragged(p)
	})
}

// cone draws leaves that narrow in tiers to a tip.
func (b *brush) cone(bottom, top, radius float32) {
	least := mul(b.voxel(), 0.55)
	b.paint(vec{-radius, bottom, -radius}, vec{radius, top, radius}, b.tree.kind.Leaves.material, func(p vec) bool {
		if p[1] < bottom || p[1] > top {
			return false
		}
		r := mul(radius, (top-p[1])/(top-bottom))
		if b.key.Level == 0 {
			r = 0.55 + mul(r, 0.55+mul(float32(floor(top-p[1])%3), 0.2))
		}
		r = max(r, least)
		return mul(p[0], p[0])+mul(p[2], p[2]) < r*r*b.ragged(p)
	})
}
