package terrain1

import "voxelcade/world"

// lastPoleLevel is the coarsest level that draws wood that is one block thick.
const lastPoleLevel = 1

// drawTrees draws the column's trees into the chunk.
func (b *chunkBuilder) drawTrees() {
	covered := areaOfColumn(b.key)
	bottom := b.origin.Y
	top := bottom + b.key.Span()
	for _, t := range b.column.trees {
		// A tree's roots reach no further down than its crown reaches sideways.
		sideways, up := t.reach()
		if t.base.Y+up >= bottom && t.base.Y-sideways < top && areaAround(t.base, sideways).overlaps(covered) {
			drawForm := treeForms[t.species.Form]
			drawForm(&treePainter{chunk: b, tree: t, baseInChunk: b.offsetOf(t.base)})
		}
	}
}

// treePainter draws one tree into one chunk, at any level, by testing the centres of voxels.
// Its points are measured from the middle of the bottom of the tree's first block.
type treePainter struct {
	tree
	chunk       *chunkBuilder
	baseInChunk offset
}

func (p *treePainter) voxelSize() float32 { return float32(int(1) << p.chunk.key.Level) }

// paint sets the voxels between lo and hi for whose centres inside holds.
// Wood replaces leaves and plants, leaves replace plants, and neither replaces the ground.
func (p *treePainter) paint(lo, hi vector, placed block, inside func(centre vector) bool) {
	level := p.chunk.key.Level
	base := p.baseInChunk
	trunkMiddle := vector{0.5, 0, 0.5}
	var first, last offset
	for axis := range 3 {
		first[axis] = max((base[axis]+floor(lo[axis]+trunkMiddle[axis]))>>level, 0)
		last[axis] = min((base[axis]+floor(hi[axis]+trunkMiddle[axis]))>>level, chunkSize-1)
	}
	halfVoxel := mul(p.voxelSize(), 0.5)
	isWood := placed == p.species.Wood.block
	for y := first[axisY]; y <= last[axisY]; y++ {
		centreY := float32(y<<level-base[axisY]) + halfVoxel
		for z := first[axisZ]; z <= last[axisZ]; z++ {
			centreZ := float32(z<<level-base[axisZ]) + halfVoxel - 0.5
			for x := first[axisX]; x <= last[axisX]; x++ {
				centreX := float32(x<<level-base[axisX]) + halfVoxel - 0.5
				voxel := &p.chunk.voxels[world.Index(x, y, z)]
				old := p.chunk.traitsOf(*voxel)
				givesWay := *voxel == air || old.Small || isWood && old.Leaves
				if givesWay && inside(vector{centreX, centreY, centreZ}) {
					*voxel = placed
				}
			}
		}
	}
}

// The edge of foliage that is seen close up is frayed: at each block, the square of its radius is scaled by a
// random number between these.
const leastFray, mostFray = 0.86, 1.08

func (p *treePainter) frayAt(point vector) float32 {
	if p.chunk.key.Level > 0 {
		return 1
	}
	x := p.base.X + int64(floor(point[axisX]))
	z := p.base.Z + int64(floor(point[axisZ]))
	d := p.chunk.seed.dice(saltLeaf, x, int64(floor(point[axisY])), z)
	return d.between(leastFray, mostFray)
}

// trunk draws a pole at the tree's base, which also reaches down to uneven ground.
func (p *treePainter) trunk(height float32) {
	p.woodBetween(vector{0, -maxTreeOverhang - p.voxelSize(), 0}, vector{0, height - 0.5, 0})
}

// pole draws wood one block thick, upwards from a point.
func (p *treePainter) pole(from vector, height float32) {
	p.woodBetween(from, from.add(vector{0, height - 0.5, 0}))
}

func (p *treePainter) woodBetween(lo, hi vector) {
	if p.chunk.key.Level <= lastPoleLevel {
		p.paint(lo, hi, p.species.Wood.block, func(vector) bool { return true })
	}
}

// limb draws wood that tapers from one point to another.
func (p *treePainter) limb(from, to vector, fromRadius, toRadius float32) {
	var lo, hi vector
	for axis := range 3 {
		lo[axis] = min(from[axis], to[axis]) - fromRadius
		hi[axis] = max(from[axis], to[axis]) + fromRadius
	}
	along := to.sub(from)
	lengthSquared := along.dot(along)
	p.paint(lo, hi, p.species.Wood.block, func(centre vector) bool {
		fromStart := centre.sub(from)
		share := clamp(fromStart.dot(along)/lengthSquared, 0, 1)
		fromAxis := fromStart.sub(along.scaled(share))
		radius := lerp(fromRadius, toRadius, share)
		return fromAxis.dot(fromAxis) < radius*radius
	})
}

// foliage draws an ellipsoid of leaves. It is never so small that it falls between the centres of voxels.
func (p *treePainter) foliage(middle vector, radius, halfHeight float32) {
	least := mul(p.voxelSize(), 0.62)
	radius = max(radius, least)
	halfHeight = max(halfHeight, least)
	extent := vector{radius, halfHeight, radius}
	p.paint(middle.sub(extent), middle.add(extent), p.species.Leaves.block, func(centre vector) bool {
		fromMiddle := centre.sub(middle)
		inRadii := vector{fromMiddle[axisX] / radius, fromMiddle[axisY] / halfHeight, fromMiddle[axisZ] / radius}
		distanceSquared := inRadii.dot(inRadii)
		if distanceSquared < leastFray {
			return true
		}
		return distanceSquared < mostFray && distanceSquared < p.frayAt(centre)
	})
}

// cone draws leaves round the trunk that narrow to a tip. Close up, they hang in tiers.
func (p *treePainter) cone(bottom, top, bottomRadius float32) {
	const tierHeight = 3
	least := mul(p.voxelSize(), 0.55)
	lo := vector{-bottomRadius, bottom, -bottomRadius}
	hi := vector{bottomRadius, top, bottomRadius}
	p.paint(lo, hi, p.species.Leaves.block, func(centre vector) bool {
		if centre[axisY] < bottom || centre[axisY] > top {
			return false
		}
		belowTip := top - centre[axisY]
		radius := mul(bottomRadius, belowTip/(top-bottom))
		if p.chunk.key.Level == 0 {
			downTier := float32(floor(belowTip) % tierHeight)
			radius = 0.55 + mul(radius, 0.55+mul(downTier, 0.2))
		}
		radius = max(radius, least)
		return sumOfSquares(centre[axisX], centre[axisZ]) < radius*radius*p.frayAt(centre)
	})
}
