package forest

import (
	"voxelcade/world"
	"voxelcade/world/terrain/internal/canvas"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/geometry"
)

// lastPoleLevel is the coarsest level that draws wood that is one block thick.
const lastPoleLevel = 1

// Draw draws some trees into a chunk.
func Draw(c *canvas.Canvas, trees []Tree) {
	covered := geometry.AreaOfColumn(c.Key)
	bottom := c.Origin.Y
	top := bottom + c.Key.Span()
	for _, t := range trees {
		// A tree's roots reach no further down than its crown reaches sideways.
		sideways, up := t.Reach()
		if t.Base.Y+up >= bottom && t.Base.Y-sideways < top && geometry.AreaAround(t.Base, sideways).Overlaps(covered) {
			t.species.draw(&Painter{chunk: c, Tree: t, baseInChunk: c.OffsetOf(t.Base)})
		}
	}
}

// Painter draws one tree into one chunk, at any level, by testing the centres of voxels.
// Its points are measured from the middle of the bottom of the tree's first block.
type Painter struct {
	Tree
	chunk       *canvas.Canvas
	baseInChunk geometry.Offset
}

func (p *Painter) voxelSize() float32 { return float32(int(1) << p.chunk.Key.Level) }

// paint sets the voxels between lo and hi for whose centres inside holds.
// Wood replaces leaves and plants, leaves replace plants, and neither replaces the ground.
func (p *Painter) paint(lo, hi geometry.Vector, placed canvas.Block, inside func(centre geometry.Vector) bool) {
	level := p.chunk.Key.Level
	base := p.baseInChunk
	trunkMiddle := geometry.Vector{0.5, 0, 0.5}
	var first, last geometry.Offset
	for axis := range 3 {
		first[axis] = max((base[axis]+exact.Floor(lo[axis]+trunkMiddle[axis]))>>level, 0)
		last[axis] = min((base[axis]+exact.Floor(hi[axis]+trunkMiddle[axis]))>>level, world.ChunkSize-1)
	}
	halfVoxel := exact.Mul(p.voxelSize(), 0.5)
	isWood := placed == p.species.Wood.Block
	for y := first[geometry.AxisY]; y <= last[geometry.AxisY]; y++ {
		centreY := float32(y<<level-base[geometry.AxisY]) + halfVoxel
		for z := first[geometry.AxisZ]; z <= last[geometry.AxisZ]; z++ {
			centreZ := float32(z<<level-base[geometry.AxisZ]) + halfVoxel - 0.5
			for x := first[geometry.AxisX]; x <= last[geometry.AxisX]; x++ {
				centreX := float32(x<<level-base[geometry.AxisX]) + halfVoxel - 0.5
				voxel := &p.chunk.Voxels[world.Index(x, y, z)]
				old := p.chunk.TraitsOf(*voxel)
				givesWay := *voxel == canvas.Air || old.Small || isWood && old.Leaves
				if givesWay && inside(geometry.Vector{centreX, centreY, centreZ}) {
					*voxel = placed
				}
			}
		}
	}
}

// The edge of foliage that is seen close up is frayed: at each block, the square of its radius is scaled by a
// random number between these.
const leastFray, mostFray = 0.86, 1.08

func (p *Painter) frayAt(point geometry.Vector) float32 {
	if p.chunk.Key.Level > 0 {
		return 1
	}
	x := p.Base.X + int64(exact.Floor(point[geometry.AxisX]))
	z := p.Base.Z + int64(exact.Floor(point[geometry.AxisZ]))
	d := p.chunk.Seed.Dice(chance.SaltLeaf, x, int64(exact.Floor(point[geometry.AxisY])), z)
	return d.Between(leastFray, mostFray)
}

// Trunk draws a pole at the tree's base, which also reaches down to uneven ground.
func (p *Painter) Trunk(height float32) {
	p.woodBetween(geometry.Vector{0, -MaxTreeOverhang - p.voxelSize(), 0}, geometry.Vector{0, height - 0.5, 0})
}

// pole draws wood one block thick, upwards from a point.
func (p *Painter) pole(from geometry.Vector, height float32) {
	p.woodBetween(from, from.Add(geometry.Vector{0, height - 0.5, 0}))
}

func (p *Painter) woodBetween(lo, hi geometry.Vector) {
	if p.chunk.Key.Level <= lastPoleLevel {
		p.paint(lo, hi, p.species.Wood.Block, func(geometry.Vector) bool { return true })
	}
}

// Limb draws wood that tapers from one point to another.
func (p *Painter) Limb(from, to geometry.Vector, fromRadius, toRadius float32) {
	var lo, hi geometry.Vector
	for axis := range 3 {
		lo[axis] = min(from[axis], to[axis]) - fromRadius
		hi[axis] = max(from[axis], to[axis]) + fromRadius
	}
	along := to.Sub(from)
	lengthSquared := along.Dot(along)
	p.paint(lo, hi, p.species.Wood.Block, func(centre geometry.Vector) bool {
		fromStart := centre.Sub(from)
		share := exact.Clamp(fromStart.Dot(along)/lengthSquared, 0, 1)
		fromAxis := fromStart.Sub(along.Scaled(share))
		radius := exact.Lerp(fromRadius, toRadius, share)
		return fromAxis.Dot(fromAxis) < radius*radius
	})
}

// Foliage draws an ellipsoid of leaves. It is never so small that it falls between the centres of voxels.
func (p *Painter) Foliage(middle geometry.Vector, radius, halfHeight float32) {
	least := exact.Mul(p.voxelSize(), 0.62)
	radius = max(radius, least)
	halfHeight = max(halfHeight, least)
	extent := geometry.Vector{radius, halfHeight, radius}
	p.paint(middle.Sub(extent), middle.Add(extent), p.species.Leaves.Block, func(centre geometry.Vector) bool {
		fromMiddle := centre.Sub(middle)
		var inRadii geometry.Vector
		for axis := range inRadii {
			inRadii[axis] = fromMiddle[axis] / extent[axis]
		}
		distanceSquared := inRadii.Dot(inRadii)
		if distanceSquared < leastFray {
			return true
		}
		return distanceSquared < mostFray && distanceSquared < p.frayAt(centre)
	})
}

// Cone draws leaves round the trunk that narrow to a tip. Close up, they hang in tiers.
func (p *Painter) Cone(bottom, top, bottomRadius float32) {
	const tierHeight = 3
	least := exact.Mul(p.voxelSize(), 0.55)
	lo := geometry.Vector{-bottomRadius, bottom, -bottomRadius}
	hi := geometry.Vector{bottomRadius, top, bottomRadius}
	p.paint(lo, hi, p.species.Leaves.Block, func(centre geometry.Vector) bool {
		if centre[geometry.AxisY] < bottom || centre[geometry.AxisY] > top {
			return false
		}
		belowTip := top - centre[geometry.AxisY]
		radius := exact.Mul(bottomRadius, belowTip/(top-bottom))
		if p.chunk.Key.Level == 0 {
			downTier := float32(exact.Floor(belowTip) % tierHeight)
			radius = 0.55 + exact.Mul(radius, 0.55+exact.Mul(downTier, 0.2))
		}
		radius = max(radius, least)
		return exact.SumOfSquares(centre[geometry.AxisX], centre[geometry.AxisZ]) < radius*radius*p.frayAt(centre)
	})
}
