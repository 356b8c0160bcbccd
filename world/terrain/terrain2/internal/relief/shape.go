package relief

import (
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/field"
	"voxelcade/world/terrain/terrain2/internal/continent"
)

// batch is a run whose points are being shaped from their outlines.
type batch struct {
	run
	voxelSize float32
	outlines  []outline
	land      []Point

	// Only rock and hillsides need this noise, so it is sampled when a point first asks for it.
	relief    *Relief
	cracks    field.Values
	hasCracks bool
}

// crack returns noise over a few metres, which breaks up faces of rock.
func (b *batch) crack(i int) float32 {
	if !b.hasCracks {
		b.cracks = b.relief.cracks.Sum(&b.points)
		b.hasCracks = true
	}
	return b.cracks[i]
}

// shape writes the land at each point of a batch, given its outline.
func (r *Relief) shape(points *field.Batch, outlines []outline, land []Point) {
	b := batch{relief: r, voxelSize: float32(points.VoxelSize)}
	for b.next(points) {
		b.outlines = outlines[b.first:][:b.points.Count]
		b.land = land[b.first:][:b.points.Count]
		b.hasCracks = false
		mottle := r.Mottle.Sum(&b.points)
		b.begin(&mottle)
		if b.isEroded() {
			c := r.Continents.Continent(b.cell)
			b.addLandforms()
			b.streakVolcano(&c.Layout)
			b.sinkCrater(&c.Layout)
			b.cutChannels(c)
		}
		b.finish()
	}
}

// begin makes each point its outline, roughened by the mottle. Steeper ground needs more, or its steps would lie in even rows.
func (b *batch) begin(mottle *field.Values) {
	const evenRoughness, slopeRoughness = 0.45, 4.2
	for i := range b.land {
		o := &b.outlines[i]
		roughness := evenRoughness + exact.Mul(exact.Min(o.steepness, 1.2)*slopeRoughness, exact.Min(exact.Mul(o.upland, 5), 1)*(1-o.Ice))
		p := &b.land[i]
		*p = Point{}
		p.Height = o.Height + exact.Mul(mottle[i], roughness)
		p.Region = o.Region
		p.Gully = o.Gully
		p.Ice = o.Ice
		p.Volcanic = o.Volcanic
		p.Mottle = mottle[i]
		p.Grove = o.grove
		p.FromWater = continent.BankWidth
		p.bank = noBank
	}
}

// finish fills in the rest of each point, now that it has its height and any river or lake.
func (b *batch) finish() {
	const lowestCaveMouth, riversideMoisture = 9, 0.3
	for i := range b.land {
		p := &b.land[i]
		if p.Waterway == Dry {
			p.floodFromSea()
		}
		p.Warmth += exact.Mul(p.Mottle, 0.03) - exact.Mul(exact.Max(p.Height, 0), continent.Lapse)
		p.Moisture += exact.Mul(p.Mottle, 0.035) + exact.Mul(p.Grove, 0.05)
		if p.FromWater < continent.BankWidth {
			p.Moisture += exact.Mul(exact.Smoothstep(continent.BankWidth, 4, p.FromWater), riversideMoisture)
			p.Overhang = exact.Mul(p.Overhang, exact.Smoothstep(continent.BankWidth/2, continent.BankWidth, p.FromWater))
		} else if b.outlines[i].crags < -0.5 {
			p.CaveMouth = p.Height > lowestCaveMouth && p.Ice == 0 && p.Dunes == 0 && p.Volcanic < craterVolcanic
		}
		if p.Overhang > 0 {
			p.keepOverhangAboveSea()
		}
	}
}
