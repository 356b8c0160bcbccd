package matter

import (
	"math/bits"
	"slices"

	"voxelcade/world"
)

// Split finds the parts that no longer hold together through faces. The largest stays, and each
// other of at least some voxels becomes a body. The voxels of all smaller ones, the largest too if it is one, go to crumble.
//
// Only chunks that have changed are labelled again, so the cost follows the damage and not the body.
func (b *Body) Split(least int, crumble func(*Voxel)) (broken []*Body) {
	if !b.cut {
		return nil
	}
	sizes := b.connect()
	b.cut = false
	if len(sizes) == 0 || len(sizes) == 1 && sizes[0] >= least {
		return nil
	}
	homes := make([]*Body, len(sizes))
	largest := slices.Index(sizes, slices.Max(sizes))
	for piece, size := range sizes {
		if size >= least && piece == largest {
			homes[piece] = b
		} else if size >= least {
			homes[piece] = b.Blank()
			broken = append(broken, homes[piece])
		}
	}
	for _, c := range b.chunks {
		b.deal(c, func(part int) *Body { return homes[b.joins[c.base+part]] }, crumble)
	}
	b.prune()
	b.summed = false
	return broken
}

// connect leaves in b.joins the piece of each part of each chunk, and returns the size of each piece.
func (b *Body) connect() (sizes []int) {
	b.prune()
	b.joins = b.joins[:0]
	for _, c := range b.chunks {
		if !c.labelled {
			c.label(&b.runs)
			b.unlink(c)
		}
		c.base = len(b.joins)
		b.joins.grow(len(c.sizes))
	}
	for _, c := range b.chunks {
		for a := range 3 {
			next := b.beside(c, a, 1)
			if next == nil {
				continue
			}
			if !c.linked[a] {
				c.link(next, a)
			}
			for _, pair := range c.links[a] {
				b.joins.join(int32(c.base)+int32(pair[0]), int32(next.base)+int32(pair[1]))
			}
		}
	}
	sizes = make([]int, b.joins.number())
	for _, c := range b.chunks {
		for part, size := range c.sizes {
			sizes[b.joins[c.base+part]] += size
		}
	}
	return sizes
}

// deal hands each part of a chunk to its home, or to crumble if it has none.
func (b *Body) deal(c *Chunk, home func(part int) *Body, crumble func(*Voxel)) {
	var homes []*Body
	for part := range c.sizes {
		if !slices.Contains(homes, home(part)) {
			homes = append(homes, home(part))
		}
	}
	if len(homes) == 1 && homes[0] != nil {
		if homes[0] != b {
			b.grid[b.index(c.At)] = nil
			homes[0].adopt(c)
		}
		return
	}
	shares := make([]world.Mask, len(homes))
	for i := range rows {
		for row := c.row(i); row != 0; row &^= firstRunOf(row) {
			shares[slices.Index(homes, home(int(c.partAt(i, row&-row))))][i>>world.ChunkShift][i&last] |= firstRunOf(row)
		}
	}
	for h, to := range homes {
		switch to {
		case b:
		case nil:
			b.crumble(c, &shares[h], crumble)
		default:
			to.adopt(c.divide(b.stuff, &shares[h]))
		}
	}
}

func (b *Body) crumble(c *Chunk, which *world.Mask, take func(*Voxel)) {
	v := new(Voxel)
	for i := range rows {
		y, z := i>>world.ChunkShift, i&last
		for row := which[y][z]; row != 0; row &= row - 1 {
			*v = c.voxel(bits.TrailingZeros32(row), y, z)
			take(v)
		}
		if which[y][z] != 0 {
			c.remove(b.stuff, y, z, which[y][z])
		}
	}
}

// divide moves some voxels into a chunk of their own. Both keep the heat of the cells that they shared.
func (c *Chunk) divide(stuff *Substances, which *world.Mask) *Chunk {
	part := &Chunk{At: c.At, Cells: c.Cells, hot: c.hot, voxels: new(world.ByteVoxels)}
	c.own()
	for i := range rows {
		for row := which[i>>world.ChunkShift][i&last]; row != 0; row &^= firstRunOf(row) {
			first := i<<world.ChunkShift + bits.TrailingZeros32(row)
			end := i<<world.ChunkShift + bits.Len32(firstRunOf(row))
			copy(part.voxels[first:end], c.voxels[first:end])
			clear(c.voxels[first:end])
		}
	}
	c.recount(stuff)
	part.recount(stuff)
	return part
}

// Shatter gives every voxel to a function, and leaves the body empty.
func (b *Body) Shatter(take func(*Voxel)) {
	for _, c := range b.chunks {
		b.crumble(c, new(c.solid), take)
	}
	b.prune()
	b.summed = false
}
