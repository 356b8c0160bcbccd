package terrain1

import (
	"math"
	"math/bits"

	"voxelcade/world"
	"voxelcade/world/noise"
	"voxelcade/world/terrain"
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
	// The noises of caverns: their wavelengths, and how much each is flattened.
	chamberWavelength, chamberSquash = 46, 1.6
	hallWavelength, hallSquash       = 170, 1.7
	spireCell                        = 8
)

func (g *Generator) stratumIndex(y int64) int {
	i := len(g.tables.Strata) - 1
	for i > 0 && y >= int64(g.tables.Strata[i].Below) {
		i--
	}
	return i
}

func (g *Generator) stratumAt(y int64) *Stratum { return &g.tables.Strata[g.stratumIndex(y)] }

// Stratum returns the layer of the underground at a height.
func (g *Generator) Stratum(y int64) terrain.Stratum {
	s := g.stratumAt(y)
	return terrain.Stratum{Name: s.Name, Gloom: s.Gloom, Haze: s.Haze}
}

// caveShape returns the sizes of the caves at a height.
func (g *Generator) caveShape(y int64) (tunnels, caverns, scale float32) {
	i := g.stratumIndex(y)
	s := &g.tables.Strata[i]
	upper := &g.tables.Strata[max(i-1, 0)]
	t := ramp(0, stratumBlend, float32(int64(s.Below)-y))
	caverns = lerp(upper.Caverns, s.Caverns, t)
	if s.Flood.material != air {
		up := float32(y - floorDiv(y, storey)*storey)
		caverns -= mul(2.5, ramp(lakeLevel, 0, up)+ramp(storey-24, storey, up))
	}
	return lerp(upper.Tunnels, s.Tunnels, t), caverns, lerp(upper.Scale, s.Scale, t)
}

// flood returns what fills a cave at a height: usually air.
func (g *Generator) flood(y int64) block {
	if s := g.stratumAt(y); y-floorDiv(y, storey)*storey < lakeLevel && floorDiv(y, storey)*storey+lakeLevel <= int64(s.Below) {
		return s.Flood.material
	}
	return air
}

// hollows is which voxels of each cell are cave: bit y+margin for the chunk's layer y.
type hollows [size * size]uint64

// room is how far up each cell may be hollow, in layers from the bottom of the margin.
type room [size * size]uint8

// wanted returns the cells of each layer of a lattice that lie partly within the room, and how many layers have any.
func (r *room) wanted() (cells [tall / pitch]cellSet, layers int) {
	var highest [size / pitch * size / pitch]uint8
	for i, top := range r {
		h := &highest[i/size/pitch*(size/pitch)+i%size/pitch]
		*h = max(*h, top)
	}
	for cell, top := range highest {
		for y := 0; y*pitch < int(top); y++ {
			cells[y] = cells[y] | 1<<cell
			layers = max(layers, y+1)
		}
	}
	return cells, layers
}

// findTunnels marks where two noises both cross zero.
func (b *builder) findTunnels(h *hollows, r *room) {
	wanted, layers := r.wanted()
	if layers == 0 {
		return
	}
	var one, two lattice
	b.sample(&one, b.depths.tunnelA, 1.0/84, 1.4, layers+1)
	b.sample(&two, b.depths.tunnelB, 1.0/84, 1.4, layers+1)
	for y := range layers {
		w, _, _ := b.caveShape(b.key.Y*size - margin + int64(y*pitch))
		below, above := one.reaching(y, -w, w)
		cells := wanted[y] & below & above
		if cells != 0 {
			below, above = two.reaching(y, -w, w)
		}
		for cells &= below & above; cells != 0; cells &= cells - 1 {
			x := bits.TrailingZeros64(cells) % 8
			z := bits.TrailingZeros64(cells) / 8
			var a0, a1, b0, b1 patch
			a0.fill(&one, x, y, z)
			a1.fill(&one, x, y+1, z)
			b0.fill(&two, x, y, z)
			b1.fill(&two, x, y+1, z)
			inside := func(a, b float32) uint64 { return bit(mul(a, a)+mul(b, b) < w*w) }
			for i := range a0 {
				p0, p1, p2, p3 := between(a0[i], a1[i])
				q0, q1, q2, q3 := between(b0[i], b1[i])
				h.mark(x, y, z, i, inside(p0, q0)+2*inside(p1, q1)+4*inside(p2, q2)+8*inside(p3, q3))
			}
		}
	}
}

// openness is above 0 in a cavern.
func openness(chamber, hall, amount, scale float32) float32 {
	return lerp(chamber, hall, scale) + mul(amount-1, 0.75)
}

// cavernAt reports whether a deep block lies well inside a cavern.
func (g *Generator) cavernAt(p world.Pos) bool {
	at := func(n noise.Noise, wavelength, squash float64) float32 {
		return float32(n.Eval3(float64(float64(p.X)/wavelength), float64(float64(p.Y)*squash/wavelength), float64(float64(p.Z)/wavelength)))
	}
	_, amount, scale := g.caveShape(p.Y)
	return openness(at(g.depths.chambers, chamberWavelength, chamberSquash), at(g.depths.halls, hallWavelength, hallSquash), amount, scale) > 0.08
}

// findCaverns marks where a third noise is high.
func (b *builder) findCaverns(h *hollows, r *room) {
	wanted, layers := r.wanted()
	if layers == 0 {
		return
	}
	var open, halls lattice
	b.sample(&open, b.depths.chambers, 1.0/chamberWavelength, chamberSquash, layers+1)
	b.sample(&halls, b.depths.halls, 1.0/hallWavelength, hallSquash, layers+1)
	for y := range layers + 1 {
		_, amount, scale := b.caveShape(b.key.Y*size - margin + int64(y*pitch))
		for z := range open[y] {
			for x, v := range open[y][z] {
				open[y][z][x] = openness(v, halls[y][z][x], amount, scale)
			}
		}
	}
	for y := range layers {
		shut, cells := open.reaching(y, 0, math.SmallestNonzeroFloat32)
		for cells &= wanted[y]; cells != 0; cells &= cells - 1 {
			x := bits.TrailingZeros64(cells) % 8
			z := bits.TrailingZeros64(cells) / 8
			if shut&cells&-cells == 0 {
				for i := range pitch * pitch {
					h.mark(x, y, z, i, 1<<pitch-1)
				}
				continue
			}
			var lower, upper patch
			lower.fill(&open, x, y, z)
			upper.fill(&open, x, y+1, z)
			for i := range lower {
				p0, p1, p2, p3 := between(lower[i], upper[i])
				h.mark(x, y, z, i, bit(p0 > 0)+2*bit(p1 > 0)+4*bit(p2 > 0)+8*bit(p3 > 0))
			}
		}
	}
}

// mark adds some voxels of the i-th column of one lattice cell.
func (h *hollows) mark(x, y, z, i int, voxels uint64) {
	h[uint((z*pitch+i>>2)*size+x*pitch+i&3)%uint(len(h))] |= voxels << (y * pitch & 63)
}

// carveCaves hollows the chunk out and furnishes the hollows.
func (b *builder) carveCaves() {
	first := b.key.Y*size - margin
	top := func(c *cell, roof int) uint8 {
		return uint8(min(max(int64(floor(c.height-c.crag)-roof)-first, 0), tall))
	}
	var tunnelRoom, cavernRoom room
	for i := range b.column.cells {
		c := &b.column.cells[i]
		tunnelRoom[i], cavernRoom[i] = top(c, tunnelRoof), top(c, cavernRoof)
		if c.mouth {
			tunnelRoom[i] = top(c, -1)
		}
	}
	var tunnels, caverns hollows
	b.findTunnels(&tunnels, &tunnelRoom)
	b.findCaverns(&caverns, &cavernRoom)
	var floods [tall]block
	var flooded uint64
	for y := range floods {
		floods[y] = b.flood(first + int64(y))
		if floods[y] != air {
			flooded |= 1 << y
		}
	}
	for i := range b.column.cells {
		// No tunnel passes through a lake's level, or the lake would hang in the air.
		hollow := tunnels[i]&(1<<tunnelRoom[i]-1)&^flooded | caverns[i]&(1<<cavernRoom[i]-1)
		if hollow == 0 {
			continue
		}
		for rest := uint32(hollow >> margin); rest != 0; rest &= rest - 1 {
			y := bits.TrailingZeros32(rest)
			b.voxels[y*layerStride+i] = floods[y+margin]
		}
		if b.column.cells[i].mouth {
			b.bareCoal(i, hollow)
		}
		open := hollow &^ flooded & (1<<top(&b.column.cells[i], tunnelRoof+1) - 1)
		b.furnish(i, open, open&^(hollow<<1|1), open&^(hollow>>1|1<<(tall-1)))
	}
}

// furnish decorates the floors and roofs of one cell's caves.
func (b *builder) furnish(i int, open, floors, roofs uint64) {
	at := b.key.Origin().Add(world.Pos{X: int64(i % size), Y: -margin, Z: int64(i / size)})
	set := func(y int, m block) {
		y -= margin
		if y >= 0 && y < size && m != air {
			b.voxels[y*layerStride+i] = m
		}
	}
	for ; roofs != 0; roofs &= roofs - 1 {
		y := bits.TrailingZeros64(roofs)
		s := b.stratumAt(at.Y + int64(y))
		m := b.scatter(s.Hanging, i, y-margin)
		d := b.dice(saltSpire, at.X, at.Y+int64(y), at.Z)
		for n := range 1 + d.below(margin-3) {
			// Stop short of the floor, so that tunnels stay open.
			if y-n < 3 || open>>(y-n-3)&15 != 15 {
				break
			}
			set(y-n, m)
		}
	}
	for ; floors != 0; floors &= floors - 1 {
		y := bits.TrailingZeros64(floors)
		s := b.stratumAt(at.Y + int64(y))
		const mossWavelength = 23
		if b.depths.moss.Eval2(float64(float64(at.X)/mossWavelength), float64(float64(at.Z)/mossWavelength)) > -0.15 {
			set(y-1, s.Floor.material)
			plant := b.scatter(s.Plants, i, y-margin)
			set(y, plant)
			if plant == b.tables.Coal.Sign.material && s == &b.tables.Strata[0] {
				set(y-1, b.tables.Coal.Ore.material)
			}
		}
		m, height := b.spire(s, at.X, at.Z)
		for n := 0; n < height && open>>(y+n)&1 != 0; n++ {
			set(y+n, m)
		}
	}
}

// spire returns the stalagmite or crystal that rises from a stratum's floors at (x, z), and its height there.
func (b *builder) spire(s *Stratum, x, z int64) (block, int) {
	cx, cz := floorDiv(x, spireCell), floorDiv(z, spireCell)
	d := b.dice(saltSpire, cx, int64(s.Below), cz)
	m := pick(s.Spires, d.roll())
	if m == air {
		return m, 0
	}
	dx := int(x-cx*spireCell) - 2 - d.below(spireCell-4)
	dz := int(z-cz*spireCell) - 2 - d.below(spireCell-4)
	height := 3 + d.below(margin-3)
	if away := dx*dx + dz*dz; away > 0 {
		d = b.dice(saltSpire, x, 0, z)
		height -= 1 + away + d.below(4)
	}
	return m, height
}

func pick(list []Scatter, roll float32) block {
	for _, s := range list {
		roll -= s.Chance
		if roll < 0 {
			return s.Block.material
		}
	}
	return air
}
