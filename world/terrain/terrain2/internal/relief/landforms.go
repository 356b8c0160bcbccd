package relief

import (
	"math"

	"voxelcade/world/terrain"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/terrain2/internal/continent"
)

// addLandforms adds what has sharp edges, and would be smoothed away if valleys were cut after it.
func (b *batch) addLandforms() {
	for i := range b.land {
		p, o := &b.land[i], &b.outlines[i]
		if p.SeaCliff > 0 {
			b.addSeaCliff(i)
		}
		if p.Height < 0 {
			b.shapeSeaBed(i)
			continue
		}
		if p.Badlands > 0 {
			b.addMesa(i)
		}
		if p.Ice > 0.5 {
			b.addCrevasse(i)
			continue
		}
		if o.steepness > gentlestLedges {
			b.addLedges(i)
		}
		if p.Warmth > terrain.DesertWarmth && p.Moisture < terrain.DesertMoisture {
			b.addDunes(i)
		}
		b.addOutcrop(i)
	}
}

// addSeaCliff lifts the land just behind the shore, and deepens the water under it.
func (b *batch) addSeaCliff(i int) {
	const tallest, plunge = 44, 5
	p, o := &b.land[i], &b.outlines[i]
	strength := exact.Mul(p.SeaCliff, exact.Smoothstep(0.1, 0.8, o.upland))
	// The foot of the cliff wanders, which leaves a strip of beach here and there.
	foot := exact.Mul(o.crags, 0.9) - 0.4
	climbed := exact.Smoothstep(foot, foot+0.3, p.Height)
	height := exact.Mul(tallest, 0.7+exact.Mul(o.shores, 0.2))
	offshore := exact.Mul(exact.Smoothstep(0, -1, p.Height), 1-climbed)
	p.Overhang = exact.Mul(exact.Mul(4*climbed, 1-climbed), strength*5)
	p.Height += exact.Mul(strength, exact.Mul(climbed, height)-exact.Mul(offshore, plunge))
}

// trenchBegins is the height under which the sea may have a trench.
const trenchBegins = -30

// shapeSeaBed adds hummocks, knobs of rock and trenches, none of which reaches the surface.
func (b *batch) shapeSeaBed(i int) {
	const hummock, knobHeight, trenchDepth = 5, 9, 165
	p, o := &b.land[i], &b.outlines[i]
	deep := exact.Smoothstep(-4, -26, p.Height)
	inTrenchCountry := exact.Smoothstep(trenchBegins, 2*trenchBegins, p.Height)
	p.Outcrop = exact.Mul(exact.Smoothstep(0.62, 0.85, o.knobs+exact.Mul(o.crags, 0.4)+exact.Mul(p.Mottle, 0.12)), deep)
	p.Height += exact.Mul(o.shores+exact.Mul(p.Mottle, 0.25), deep*hummock) + exact.Mul(p.Outcrop, knobHeight)
	if inTrenchCountry > 0 {
		fromMiddle := exact.Abs(o.trench) + exact.Mul(o.knolls, 0.014) + exact.Mul(p.Mottle, 0.002)
		p.Height -= exact.Mul(steps(exact.Smoothstep(0.1, 0, fromMiddle)), inTrenchCountry*trenchDepth)
	}
}

// steps turns a smooth rise from 0 to 1 into three cliffs, with a slope of scree under each.
func steps(rise float32) float32 {
	scree := exact.Mul(exact.Smoothstep(0, 0.85, rise), 0.28)
	first := exact.Mul(exact.Smoothstep(0.3, 0.34, rise), 0.2)
	second := exact.Mul(exact.Smoothstep(0.5, 0.55, rise), 0.32)
	third := exact.Mul(exact.Smoothstep(0.74, 0.77, rise), 0.2)
	return scree + first + second + third
}

// addMesa raises the tablelands, between which every valley is a canyon.
func (b *batch) addMesa(i int) {
	const height = 135
	p, o := &b.land[i], &b.outlines[i]
	ragged := 1 + exact.Mul(o.knolls, 0.42) + exact.Mul(p.Mottle, 0.045)
	rise := exact.Mul(p.Tableland*ragged, exact.Smoothstep(0, 0.9, o.upland))
	p.Height += exact.Mul(steps(rise), height)
}

// fraction returns what a number has over the whole number under it.
func fraction(v float32) float32 { return v - float32(exact.Floor(v)) }

// gentlestLedges is the rise over run at which ledges begin.
const gentlestLedges = 0.3

// addLedges breaks steep ground into cliffs with shelves between, as beds of hard and soft rock do.
func (b *batch) addLedges(i int) {
	const bedThickness, cliffShare = 46, 0.34
	p, o := &b.land[i], &b.outlines[i]
	steep := exact.Smoothstep(gentlestLedges, 0.7, o.steepness)
	strength := exact.Mul(steep*exact.Smoothstep(-0.2, 0.45, o.crags), 0.85-exact.Mul(p.Volcanic, 0.85))
	if strength == 0 {
		return
	}
	inBed := fraction(exact.Mul(p.Height, 1.0/bedThickness) + exact.Mul(o.shores, 0.45) + exact.Mul(p.Mottle, 0.07))
	lift := exact.Smoothstep(0, cliffShare, inBed) - inBed
	p.Height += exact.Mul(lift, strength*bedThickness)
	onCliff := exact.Mul(exact.Smoothstep(0, 0.08, inBed), exact.Smoothstep(cliffShare, cliffShare-0.1, inBed))
	p.Overhang = exact.Max(p.Overhang, exact.Mul(onCliff*strength, MaxOverhang))
}

// addDunes lays ridges of sand across the wind, which rise gently from the west and drop steeply to the east.
func (b *batch) addDunes(i int) {
	const wavelength, height, crest = 105, 17, 0.74
	p, o := &b.land[i], &b.outlines[i]
	hot := exact.Smoothstep(terrain.DesertWarmth+0.02, terrain.DesertWarmth+0.12, p.Warmth-exact.Mul(p.Height, continent.Lapse))
	parched := exact.Smoothstep(terrain.DesertMoisture-0.04, terrain.DesertMoisture-0.16, p.Moisture)
	open := exact.Mul(exact.Smoothstep(0.3, 0.16, p.Rugged), exact.Smoothstep(0.3, 0, p.Badlands+p.Volcanic))
	p.Dunes = exact.Mul(hot*parched, open*exact.Smoothstep(2, 9, p.Height)*o.upland)

	x, z := b.points.At(i)
	waves := float64((x + float64(z*0.3)) * (1.0 / wavelength))
	along := fraction(float32(waves-math.Floor(waves)) + exact.Mul(o.shores, 0.34) + exact.Mul(o.crags, 0.55))
	profile := exact.Min(exact.Mul(exact.Smoothstep(0, 1.15*crest, along), 1.05), (1-along)/(1-crest))
	p.Height += exact.Mul(profile*p.Dunes, exact.Mul(height, 0.7+exact.Mul(o.knolls, 0.3)))
}

// addOutcrop pushes knobs and scars of rock through the soil of the hills.
func (b *batch) addOutcrop(i int) {
	const lowest, tallest = 2, 15
	p, o := &b.land[i], &b.outlines[i]
	hilly := exact.Min(exact.Mul(p.Rugged, 4), 1)
	hardness := o.knobs + exact.Mul(o.crags, 0.4) + exact.Mul(p.Mottle, 0.2) + exact.Mul(hilly, 0.36)
	if hardness <= 1 {
		return
	}
	clear := exact.Mul(exact.Smoothstep(0.15, 0.5, o.upland), (1-p.Dunes)*exact.Smoothstep(0, 3, p.Height))
	p.Outcrop = exact.Mul(exact.Smoothstep(1, 1.12, hardness), clear)
	p.Height += exact.Mul(p.Outcrop, lowest+exact.Mul(exact.Min(hardness-1, 0.5)*hilly, tallest))
}

// addCrevasse cracks a glacier across its flow.
func (b *batch) addCrevasse(i int) {
	const apart, depth, width = 9, 7, 0.16
	p, o := &b.land[i], &b.outlines[i]
	along := fraction(exact.Mul(p.Height, 1.0/apart) + exact.Mul(o.shores, 0.5))
	inCrack := exact.Smoothstep(width, width/2, exact.Abs(along-0.5))
	p.Gully = exact.Mul(inCrack*exact.Smoothstep(-0.1, 0.4, o.knobs), exact.Smoothstep(0.5, 0.7, p.Ice))
	p.Height -= exact.Mul(p.Gully, depth)
}
