package matter

import (
	"math/bits"
	"slices"

	"voxelcade/world"
)

// Split finds the pieces that no longer hold together through faces. The largest stays, and each other is returned as a body.
// A piece of fewer than leastVoxels is removed instead, even if it is the largest, and its voxels go to crumble.
//
// Only chunks that have changed are labelled again, so the cost follows the damage and not the body.
func (b *Body) Split(leastVoxels int, crumble func(*Voxel)) (brokenOff []*Body) {
	if !b.mayHaveSplit {
		return nil
	}
	sizes := b.findPieces()
	b.mayHaveSplit = false
	stillWhole := len(sizes) == 1 && sizes[0] >= leastVoxels
	if stillWhole || len(sizes) == 0 {
		return nil
	}

	// A piece that crumbles has no owner.
	ownerOfPiece := make([]*Body, len(sizes))
	largest := slices.Index(sizes, slices.Max(sizes))
	for piece, size := range sizes {
		if size < leastVoxels {
			continue
		}
		if piece == largest {
			ownerOfPiece[piece] = b
		} else {
			ownerOfPiece[piece] = b.EmptyCopy()
			brokenOff = append(brokenOff, ownerOfPiece[piece])
		}
	}
	for _, c := range b.chunks {
		b.distribute(c, ownerOfPiece, crumble)
	}
	b.prune()
	b.massIsValid = false
	return brokenOff
}

// distribute hands each part of a chunk to the owner of its piece, or to crumble if that has none.
func (b *Body) distribute(c *Chunk, ownerOfPiece []*Body, crumble func(*Voxel)) {
	ownerOf := func(part int) *Body { return ownerOfPiece[b.pieceOf(c, part)] }
	var owners []*Body
	for part := range c.parts.sizes {
		if !slices.Contains(owners, ownerOf(part)) {
			owners = append(owners, ownerOf(part))
		}
	}
	if len(owners) == 1 && owners[0] != nil {
		b.handOver(c, owners[0])
		return
	}

	voxelsOfOwner := make([]world.Mask, len(owners))
	for index := range rowsPerChunk {
		y, z := rowPosition(index)
		for rest := c.row(index); rest != 0; rest &^= lowestRun(rest) {
			part := int(c.partHolding(index, lowestBit(rest)))
			owner := slices.Index(owners, ownerOf(part))
			voxelsOfOwner[owner][y][z] |= lowestRun(rest)
		}
	}
	for i, owner := range owners {
		if owner == nil {
			c.crumble(b.substances, &voxelsOfOwner[i], crumble)
		} else if owner != b {
			owner.adopt(c.extract(b.substances, &voxelsOfOwner[i]))
		}
	}
}

// handOver gives a whole chunk to its owner, unless that is this body.
func (b *Body) handOver(c *Chunk, owner *Body) {
	if owner != b {
		b.grid[b.gridIndex(c.At)] = nil
		owner.adopt(c)
	}
}

// crumble removes the voxels in a mask, and gives each to a function.
func (c *Chunk) crumble(substances *Substances, mask *world.Mask, take func(*Voxel)) {
	scratch := new(Voxel)
	for index := range rowsPerChunk {
		y, z := rowPosition(index)
		row := mask[y][z]
		if row == 0 {
			continue
		}
		for rest := row; rest != 0; rest &= rest - 1 {
			*scratch = c.voxel(bits.TrailingZeros32(rest), y, z)
			take(scratch)
		}
		c.remove(substances, y, z, row)
	}
}

// extract moves the voxels in a mask into a chunk of their own. Both keep the heat of the cells that they shared.
func (c *Chunk) extract(substances *Substances, mask *world.Mask) *Chunk {
	extracted := &Chunk{At: c.At, Cells: c.Cells, hot: c.hot, voxels: new(world.ByteVoxels)}
	c.unshareVoxels()
	for index := range rowsPerChunk {
		y, z := rowPosition(index)
		for rest := mask[y][z]; rest != 0; rest &^= lowestRun(rest) {
			first := world.Index(bits.TrailingZeros32(rest), y, z)
			end := first + bits.OnesCount32(lowestRun(rest))
			copy(extracted.voxels[first:end], c.voxels[first:end])
			clear(c.voxels[first:end])
		}
	}
	c.recount(substances)
	extracted.recount(substances)
	return extracted
}

// Shatter gives every voxel to a function, and leaves the body empty.
func (b *Body) Shatter(take func(*Voxel)) {
	for _, c := range b.chunks {
		everything := c.solid
		c.crumble(b.substances, &everything, take)
	}
	b.prune()
	b.massIsValid = false
}
