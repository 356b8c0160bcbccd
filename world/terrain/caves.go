package terrain

import (
	"math/bits"

	"voxelcade/world"
	"voxelcade/world/noise"
)

// depths is every three-dimensional noise.
type depths struct{ crag, tunnelA, tunnelB, chambers, halls, moss noise.Noise }

func newDepths(seed int64) depths {
	n := func(i int64) noise.Noise { return noise.New(int64(noise.Hash(uint64(seed), 0, i, 1))) }
	return depths{n(0), n(1), n(2), n(3), n(4), n(5)}
}

// Sizes underground, in metres.
const (
	tunnelRoof   = 9  // rock left above a tunnel, but at a mouth
	cavernRoof   = 26 // and above a cavern
	stratumBlend = 24 // the depth over which one stratum's caves become the next one's
	// Flooded strata are cut into storeys, each with a closed floor and a lake on it.
	storey, lakeLevel = 96, 20
	oreCell           = 8
	spireCell         = 8
)

func (g *Generator) stratumIndex(y int64) int {
	i := len(g.tables.Strata) - 1
	for i > 0 && y >= int64(g.tables.Strata[i].Below) {
		i--
	}
	return i
}

// Stratum returns the layer of the underground at a height. The caller must not change it.
func (g *Generator) Stratum(y int64) *Stratum { return &g.tables.Strata[g.stratumIndex(y)] }

// caveShape returns the sizes of the caves at a height.
func (g *Generator) caveShape(y int64) (tunnels, caverns, scale float32) {
	i := g.stratumIndex(y)
	s, upper := &g.tables.Strata[i], &g.tables.Strata[max(i-1, 0)]
	t := ramp(0, stratumBlend, float32(int64(s.Below)-y))
	caverns = lerp(upper.Caverns, s.Caverns, t)
	if s.Flood.material != world.Air {
		up := float32(y - floorDiv(y, storey)*storey)
		caverns -= mul(2.5, ramp(lakeLevel, 0, up)+ramp(storey-24, storey, up))
	}
	return lerp(upper.Tunnels, s.Tunnels, t), caverns, lerp(upper.Scale, s.Scale, t)
}

// flood returns what fills a cave at a height: usually air.
func (g *Generator) flood(y int64) world.Material {
	if s := g.Stratum(y); y-floorDiv(y, storey)*storey < lakeLevel && floorDiv(y, storey)*storey+lakeLevel <= int64(s.Below) {
		return s.Flood.material
	}
	return world.Air
}

// hollows is which voxels of each cell are cave: bit y+margin for the chunk's layer y.
type hollows [size * size]uint64

// findCaves returns the tunnels, which are where two noises both cross zero,
// and the caverns, which are where a third is high.
func (b *builder) findCaves() (tunnels, caverns *hollows) {
	tunnels, caverns = new(hollows), new(hollows)
	first := b.key.Y*size - margin
	one, two := b.sample(b.depths.tunnelA, 1.0/84, 1.4), b.sample(b.depths.tunnelB, 1.0/84, 1.4)
	var width [len(lattice{})]float32
	var open *lattice
	if first < int64(b.column.highestGround-cavernRoof) {
		open = b.sample(b.depths.chambers, 1.0/46, 1.6)
		halls := b.sample(b.depths.halls, 1.0/170, 1.7)
		for y := range open {
			_, amount, scale := b.caveShape(first + int64(y*pitch))
			for z := range open[y] {
				for x, v := range open[y][z] {
					open[y][z][x] = lerp(v, halls[y][z][x], scale) + mul(amount-1, 0.75)
				}
			}
		}
	}
	for y := range width {
		width[y], _, _ = b.caveShape(first + int64(y*pitch))
	}

	for cell := range (tall / pitch) * (size / pitch) * (size / pitch) {
		x, z, y := cell%(size/pitch), cell/(size/pitch)%(size/pitch), cell/((size/pitch)*(size/pitch))
		w := width[y]
		loA, hiA := one.extremes(x, y, z)
		if loB, hiB := two.extremes(x, y, z); loA < w && hiA > -w && loB < w && hiB > -w {
			a0, a1, b0, b1 := one.patch(x, y, z), one.patch(x, y+1, z), two.patch(x, y, z), two.patch(x, y+1, z)
			tunnels.mark(x, y, z, func(at int) (hollow uint64) {
				for i, t := range fraction {
					if a, b := lerp(a0[at], a1[at], t), lerp(b0[at], b1[at], t); mul(a, a)+mul(b, b) < w*w {
						hollow |= 1 << i
					}
				}
				return hollow
			})
		}
		if open == nil {
			continue
		}
		if lo, hi := open.extremes(x, y, z); lo > 0 {
			caverns.mark(x, y, z, func(int) uint64 { return 1<<pitch - 1 })
		} else if hi > 0 {
			lower, upper := open.patch(x, y, z), open.patch(x, y+1, z)
			caverns.mark(x, y, z, func(at int) (hollow uint64) {
				for i, t := range fraction {
					if lerp(lower[at], upper[at], t) > 0 {
						hollow |= 1 << i
					}
				}
				return hollow
			})
		}
	}
	return tunnels, caverns
}

// mark adds the voxels of one lattice cell, a short column at a time.
func (h *hollows) mark(cx, cy, cz int, column func(at int) uint64) {
	for i := range pitch * pitch {
		x, z := cx*pitch+i%pitch, cz*pitch+i/pitch
		h[z*size+x] |= column(i) << (cy * pitch)
	}
}

// carveCaves hollows the chunk out and furnishes the hollows.
func (b *builder) carveCaves() {
	tunnels, caverns := b.findCaves()
	first := b.key.Y*size - margin
	var floods [tall]world.Material
	var flooded uint64
	for y := range floods {
		if floods[y] = b.flood(first + int64(y)); floods[y] != world.Air {
			flooded |= 1 << y
		}
	}
	for i := range b.column.cells {
		c := &b.column.cells[i]
		under := func(roof int) uint64 {
			return 1<<min(max(int64(floor(c.height-c.crag)-roof)-first, 0), tall) - 1
		}
		reach := under(tunnelRoof)
		if c.mouth {
			reach = under(-1)
		}
		// No tunnel passes through a lake's level, or the lake would hang in the air.
		hollow := tunnels[i]&reach&^flooded | caverns[i]&under(cavernRoof)
		if hollow == 0 {
			continue
		}
		for rest := uint32(hollow >> margin); rest != 0; rest &= rest - 1 {
			y := bits.TrailingZeros32(rest)
			b.voxels[y*layerStride+i] = floods[y+margin]
		}
		air := hollow &^ flooded & under(tunnelRoof+1)
		b.furnish(i, air, air&^(hollow<<1|1), air&^(hollow>>1|1<<(tall-1)))
	}
}

// furnish decorates the floors and roofs of one cell's caves.
func (b *builder) furnish(i int, air, floors, roofs uint64) {
	at := b.key.Origin().Add(world.Pos{X: int64(i % size), Y: -margin, Z: int64(i / size)})
	set := func(y int, m world.Material) {
		if y -= margin; y >= 0 && y < size && m != world.Air {
			b.voxels[y*layerStride+i] = m
		}
	}
	for ; roofs != 0; roofs &= roofs - 1 {
		y := bits.TrailingZeros64(roofs)
		s := b.Stratum(at.Y + int64(y))
		m := b.scatter(s.Hanging, i, y-margin)
		d := b.dice(saltSpire, at.X, at.Y+int64(y), at.Z)
		for n := range 1 + d.below(margin-3) {
			// Stop short of the floor, so that tunnels stay open.
			if y-n < 3 || air>>(y-n-3)&15 != 15 {
				break
			}
			set(y-n, m)
		}
	}
	for ; floors != 0; floors &= floors - 1 {
		y := bits.TrailingZeros64(floors)
		s := b.Stratum(at.Y + int64(y))
		const mossWavelength = 23
		if b.depths.moss.Eval2(float64(float64(at.X)/mossWavelength), float64(float64(at.Z)/mossWavelength)) > -0.15 {
			set(y-1, s.Floor.material)
			set(y, b.scatter(s.Plants, i, y-margin))
		}
		m, height := b.spire(s, at.X, at.Z)
		for n := 0; n < height && air>>(y+n)&1 != 0; n++ {
			set(y+n, m)
		}
	}
}

// spire returns the stalagmite or crystal that rises from a stratum's floors at (x, z), and its height there.
func (b *builder) spire(s *Stratum, x, z int64) (world.Material, int) {
	cx, cz := floorDiv(x, spireCell), floorDiv(z, spireCell)
	d := b.dice(saltSpire, cx, int64(s.Below), cz)
	m := pick(s.Spires, d.roll())
	if m == world.Air {
		return m, 0
	}
	dx, dz := int(x-cx*spireCell)-2-d.below(spireCell-4), int(z-cz*spireCell)-2-d.below(spireCell-4)
	height := 3 + d.below(margin-3)
	if away := dx*dx + dz*dz; away > 0 {
		d = b.dice(saltSpire, x, 0, z)
		height -= 1 + away + d.below(4)
	}
	return m, height
}

func pick(list []Scatter, roll float32) world.Material {
	for _, s := range list {
		if roll -= s.Chance; roll < 0 {
			return s.Block.material
		}
	}
	return world.Air
}

// addOres puts at most one vein in each cell of the ore grid, in place of rock.
func (b *builder) addOres() {
	const cells = size / oreCell
	origin := b.key.Origin()
	for cell := range cells * cells * cells {
		x, z, y := cell%cells*oreCell, cell/cells%cells*oreCell, cell/(cells*cells)*oreCell
		s := b.Stratum(origin.Y + int64(y))
		d := b.dice(saltOre, origin.X+int64(x), origin.Y+int64(y), origin.Z+int64(z))
		ore := pick(s.Ores, d.roll())
		if ore == world.Air {
			continue
		}
		x, y, z = x+d.below(oreCell-2), y+d.below(oreCell-2), z+d.below(oreCell-2)
		for range 12 {
			if v := &b.voxels[world.Index(x+d.below(3), y+d.below(3), z+d.below(3))]; *v == s.Rock.material {
				*v = ore
			}
		}
	}
}
