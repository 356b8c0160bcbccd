package forest

import (
	"voxelcade/world"
	"voxelcade/world/terrain/internal/canvas"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/geometry"
)

// These brushes are for small trees that branch. Their wood stays in the tree's own cell of the planting grid, short of the
// row and the column that every cell leaves empty. So no two trees are joined, and each can be felled by itself.

// Radius returns that of the tree's crown.
func (p *Painter) Radius() float32 { return p.radius }

// Dice returns the tree's own. A form must roll them alike at every level.
func (p *Painter) Dice() *chance.Dice { return &p.dice }

// Level returns the level of detail that is being drawn.
func (p *Painter) Level() int { return p.chunk.Key.Level }

// InCell returns the nearest point to another that wood may reach, if it is to keep a margin from the edges of its room.
func (p *Painter) InCell(point geometry.Vector, margin float32) geometry.Vector {
	within := func(offset float32, base int64) float32 {
		first := float32(exact.FloorDiv(base, SmallTreeCell)*SmallTreeCell - base)
		return exact.Min(exact.Max(offset, first+margin), first+SmallTreeCell-2-margin)
	}
	point[geometry.AxisX] = within(point[geometry.AxisX], p.Base.X)
	point[geometry.AxisZ] = within(point[geometry.AxisZ], p.Base.Z)
	return point
}

// blockAt returns the step from the tree's base to the block that holds a point.
func blockAt(point geometry.Vector) geometry.Offset {
	x, y, z := point[geometry.AxisX], point[geometry.AxisY], point[geometry.AxisZ]
	return geometry.Offset{exact.Floor(x + 0.5), exact.Floor(y), exact.Floor(z + 0.5)}
}

// voxelAt returns the voxel that holds a block of the tree, or nil if that is in another chunk.
func (p *Painter) voxelAt(block geometry.Offset) *canvas.Block {
	level := p.chunk.Key.Level
	at := p.baseInChunk.Add(block)
	x, y, z := at[geometry.AxisX]>>level, at[geometry.AxisY]>>level, at[geometry.AxisZ]>>level
	if uint(x|y|z) >= world.ChunkSize {
		return nil
	}
	return &p.chunk.Voxels[world.Index(x, y, z)]
}

func (p *Painter) takesLeaves(old canvas.Block) bool {
	if p.species.Aquatic {
		return p.chunk.TraitsOf(old).Liquid
	}
	// From afar, wood that is drawn too thick would show through the crown.
	return old == canvas.Air || p.chunk.TraitsOf(old).Small || old == p.species.Wood.Block && p.Level() > 0
}

func (p *Painter) putWood(block geometry.Offset) {
	voxel := p.voxelAt(block)
	if voxel == nil {
		return
	}
	if old := p.chunk.TraitsOf(*voxel); p.takesLeaves(*voxel) || old.Liquid || old.Leaves && p.Level() == 0 {
		*voxel = p.species.Wood.Block
	}
}

// Stem draws wood one block thick from one point to another. Each block shares a face with the next.
// From afar it would be too thick, so only upright stems show.
func (p *Painter) Stem(from, to geometry.Vector) {
	isUpright := from[geometry.AxisX] == to[geometry.AxisX] && from[geometry.AxisZ] == to[geometry.AxisZ]
	if p.Level() > lastPoleLevel || p.Level() > 0 && !isUpright {
		return
	}
	at := blockAt(p.InCell(from, 0))
	end := blockAt(p.InCell(to, 0))
	var lengths, steps, taken geometry.Offset
	for axis := range 3 {
		lengths[axis] = max(end[axis]-at[axis], at[axis]-end[axis])
		steps[axis] = exact.Clamp(end[axis]-at[axis], -1, 1)
	}
	p.putWood(at)
	for at != end {
		// The next step is along the axis that lags furthest behind the straight line.
		next := -1
		for axis := range 3 {
			if taken[axis] < lengths[axis] && (next < 0 || (2*taken[axis]+1)*lengths[next] < (2*taken[next]+1)*lengths[axis]) {
				next = axis
			}
		}
		taken[next]++
		at[next] += steps[next]
		p.putWood(at)
	}
}

// Leaf draws the one block of leaves that holds a point.
func (p *Painter) Leaf(point geometry.Vector) {
	if voxel := p.voxelAt(blockAt(point)); voxel != nil && p.takesLeaves(*voxel) {
		*voxel = p.species.Leaves.Block
	}
}

// Clump draws a frayed dome of leaves that rises above its middle, and sags less far below it.
func (p *Painter) Clump(middle geometry.Vector, radius, rise, sag float32) {
	level := p.chunk.Key.Level
	size := p.voxelSize()
	least := exact.Mul(size, 0.56)
	radius, rise, sag = exact.Max(radius, least), exact.Max(rise, least), exact.Max(sag, least)

	// This is measured from the corner of the first block.
	centre := middle.Add(geometry.Vector{0.5, 0, 0.5})
	lo := centre.Sub(geometry.Vector{radius, sag, radius})
	hi := centre.Add(geometry.Vector{radius, rise, radius})
	var first, last geometry.Offset
	for axis := range 3 {
		first[axis] = max((p.baseInChunk[axis]+exact.Floor(lo[axis]))>>level, 0)
		last[axis] = min((p.baseInChunk[axis]+exact.Floor(hi[axis]))>>level, world.ChunkSize-1)
	}
	fromMiddle := func(axis, voxel int) float32 {
		return float32(voxel<<level-p.baseInChunk[axis]) + exact.Mul(size, 0.5) - centre[axis]
	}
	perRadius := 1 / radius
	for y := first[geometry.AxisY]; y <= last[geometry.AxisY]; y++ {
		up := fromMiddle(geometry.AxisY, y)
		up = exact.Max(up/rise, -up/sag)
		for z := first[geometry.AxisZ]; z <= last[geometry.AxisZ]; z++ {
			offRow := exact.SumOfSquares(up, exact.Mul(fromMiddle(geometry.AxisZ, z), perRadius))
			for x := first[geometry.AxisX]; x <= last[geometry.AxisX] && offRow < mostFray; x++ {
				east := exact.Mul(fromMiddle(geometry.AxisX, x), perRadius)
				squared := offRow + exact.Mul(east, east)
				voxel := &p.chunk.Voxels[world.Index(x, y, z)]
				if squared >= mostFray || !p.takesLeaves(*voxel) {
					continue
				}
				if squared < leastFray || squared < p.edgeAt(x, y, z) {
					*voxel = p.species.Leaves.Block
				}
			}
		}
	}
}

// edgeAt returns the square of a clump's radius at a voxel of the chunk. Only close up is it frayed.
func (p *Painter) edgeAt(x, y, z int) float32 {
	if p.chunk.Key.Level > 0 {
		return 1
	}
	origin := p.chunk.Origin
	d := p.chunk.Seed.Dice(chance.SaltLeaf, origin.X+int64(x), origin.Y+int64(y), origin.Z+int64(z))
	return d.Between(leastFray, mostFray)
}

// Hang lets the tree's vine down through the air, if it has one, from a block of leaves that it puts at a point.
func (p *Painter) Hang(from geometry.Vector, length int) {
	if p.species.Vine.Block == canvas.Air || p.Level() > 0 {
		return
	}
	p.Leaf(from)
	block := blockAt(from)
	for range min(length, block[geometry.AxisY]) {
		block[geometry.AxisY]--
		if voxel := p.voxelAt(block); voxel != nil && *voxel == canvas.Air {
			*voxel = p.species.Vine.Block
		}
	}
}
