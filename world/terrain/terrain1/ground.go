package terrain1

import (
	"slices"

	"voxelcade/world"
	"voxelcade/world/noise"
)

const (
	soilDepth  = 4  // metres of soil, the top block included
	cliffDepth = 40 // metres to which a cliff's bands go down
	// lastCragLevel is the coarsest level that shows overhangs.
	lastCragLevel = 2
	// firstDistantSea is the finest level whose water is opaque.
	firstDistantSea = 2
	maxWobble       = 8
	layerStride     = size * size
)

// fillGround lays down rock, soil, water and plants.
func (b *builder) fillGround() {
	level, base := b.key.Level, b.key.Y*size
	var rock [size + 2*maxWobble]block
	for i := range rock {
		rock[i] = b.tables.Strata[0].Rock.material
		if level == 0 {
			rock[i] = b.stratumAt(base + int64(i-maxWobble)).Rock.material
		}
	}
	var crags *lattice
	if b.column.craggy && (base+size)<<level > int64(b.column.lowest-soilDepth) {
		crags = new(lattice)
		b.sample(crags, b.depths.crag, 1.0/34, 1.5, len(crags))
	}
	for z := range size {
		b.fillRow(z, &rock, crags)
	}
}

// fillRow fills the cells of one z.
func (b *builder) fillRow(z int, rock *[size + 2*maxWobble]block, crags *lattice) {
	level := b.key.Level
	base := b.key.Y * size
	cells := b.column.cells[z*size:][:size]
	// Only the top of each run of solid voxels can be anything but rock.
	var deep [size]int
	shared := size
	for x := range cells {
		c, skin := &cells[x], cliffDepth>>level
		if c.top != air && len(b.tables.Biomes[c.biome].Cliff) == 1 {
			skin = soilDepth >> level
		}
		deep[x] = int(min(max(int64(floor(c.height-c.crag))-int64(skin)-1-base, 0), size))
		shared = min(shared, deep[x])
	}
	if !slices.Equal(rock[1:], rock[:len(rock)-1]) { // the border of two strata wobbles from cell to cell
		shared = 0
	}
	var row [size]block
	for x := range row {
		row[x] = rock[0]
	}
	for y := range shared {
		*(*[size]block)(b.voxels[world.Index(0, y, z):]) = row
	}
	for x := range cells {
		c, i := &cells[x], z*size+x
		strata := rock[maxWobble+int(c.wobble):]
		for y := shared; y < deep[x]; y++ {
			b.voxels[y*layerStride+i] = strata[y]
		}
		if deep[x] < size {
			b.fillSkin(c, i, deep[x], b.solidColumn(c, crags, i), strata)
		}
	}
}

// solidColumn returns which voxels of a cell are ground: bit y+margin for the chunk's layer y.
func (b *builder) solidColumn(c *cell, crags *lattice, i int) uint64 {
	first := b.key.Y*size - margin
	clamp := func(v float32) int { return int(min(max(int64(floor(v+0.5))-first, 0), tall)) }
	if c.crag == 0 || crags == nil {
		return 1<<clamp(c.height) - 1
	}
	from, to := clamp(c.height-c.crag), clamp(c.height+c.crag)
	solid := uint64(1)<<from - 1
	for y := from; y < to; y++ {
		if float32(first+int64(y))+0.5 < c.height+mul(c.crag, crags.at(i%size, y, i/size)) {
			solid |= 1 << y
		}
	}
	return solid
}

// fillSkin fills a cell from layer from upwards.
func (b *builder) fillSkin(c *cell, i, from int, solid uint64, strata []block) {
	biome := &b.tables.Biomes[c.biome]
	level := b.key.Level
	base := b.key.Y * size
	soil := uint64(1)<<(max(soilDepth>>level, 1)+1) - 1
	for y := from; y < size; y++ {
		above, m := solid>>(y+margin), air // bit 0 is this voxel
		switch at := base + int64(y); {
		case above&1 == 0 && at < 0:
			m = b.water(c, biome, at)
		case above&1 == 0:
			onGround := solid>>(y+margin-1)&1 != 0
			if level == 0 && at == 0 && !onGround {
				m = b.scatter(biome.Floating, i, y)
			} else if level == 0 && onGround && c.top != air && !c.mouth {
				m = b.scatter(biome.Plants, i, y)
			}
			if above == 0 {
				b.voxels[y*layerStride+i] = m
				return
			}
		case c.top != air && above&2 == 0 && (at >= -1 || biome.Height[0] < 0):
			m = c.top
		case c.top != air && above&soil != soil:
			m = c.soil
		case c.top != air && len(biome.Cliff) == 1:
			m = strata[y]
		default:
			m = b.band(biome, at<<level+int64(c.wobble/2))
		}
		b.voxels[y*layerStride+i] = m
	}
}

// water returns the sea in layer y of the level.
func (b *builder) water(c *cell, biome *Biome, y int64) block {
	sea := &b.tables.Sea
	switch {
	case y == -1 && biome.Surface.material != air:
		return biome.Surface.material
	case b.key.Level < firstDistantSea:
		return sea.Water.material
	}
	return sea.Distant[min(int(c.depth), len(sea.Distant)-1)].material
}

// band returns the biome's cliff at a height in metres.
func (b *builder) band(biome *Biome, y int64) block {
	if len(biome.Cliff) == 1 {
		return biome.Cliff[0].material
	}
	d := b.dice(saltBand, 0, floorDiv(y, 3), 0)
	return biome.Cliff[d.below(len(biome.Cliff))].material
}

// scatter picks what stands in layer y of cell i, usually nothing.
func (b *builder) scatter(list []Scatter, i, y int) block {
	if len(list) == 0 {
		return air
	}
	at := b.key.Origin().Add(world.Pos{X: int64(i % size), Y: int64(y), Z: int64(i / size)})
	d := b.dice(saltPlant, at.X, at.Y, at.Z)
	roll := d.roll()
	for n, s := range list {
		// A drift holds one part in about six of the ground, and nearly all of its plant.
		const driftWavelength, driftEdge, driftBoost = 46, 0.45, 6
		chance := s.Chance
		if s.Drifts {
			chance = mul(chance, driftBoost)
		}
		roll -= chance
		if roll >= 0 {
			continue
		}
		drift := noise.New(int64(b.dice(saltDrift, int64(n), int64(s.Block.salt), 0)))
		if s.Drifts && drift.Eval2(float64(float64(at.X)/driftWavelength), float64(float64(at.Z)/driftWavelength)) < driftEdge {
			break
		}
		return s.Block.material
	}
	return air
}
