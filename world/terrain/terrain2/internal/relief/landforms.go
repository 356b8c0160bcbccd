package relief

import (
	"math"

	"voxelcade/world/terrain"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/terrain2/internal/continent"
)

// addLandforms adds what has sharp edges, and would be smoothed away if valleys were cut after it.
func (b *batch) addLandforms() {
	// These are the largest voxels that show banks, and ledges.
	const banksShow, ledgesShow = 4, 16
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
		isDesert := p.Warmth > terrain.DesertWarmth && p.Moisture < terrain.DesertMoisture
		if b.voxelSize <= banksShow && o.steepness > gentlestBanks && p.Badlands == 0 && !isDesert {
			b.addBanks(i)
		}
		if b.voxelSize <= ledgesShow && o.steepness > gentlestLedges {
			b.addLedges(i)
		}
		if isDesert {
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
	// The foot of the cliff wanders, which leaves a strip of beach here and there. Its face is a few metres deep.
	const nearShore, faceDepth = 3, 0.7
	foot := exact.Mul(o.crags, 0.9) - 0.5
	if exact.Abs(p.Height) < nearShore {
		foot += exact.Mul(b.crack(i), 0.2)
	}
	climbed := steps(exact.Smoothstep(foot, foot+faceDepth, p.Height))
	height := exact.Mul(tallest, 0.7+exact.Mul(o.shores, 0.2))
	offshore := exact.Mul(exact.Smoothstep(0, -1, p.Height), 1-climbed)
	p.Overhang = exact.Mul(exact.Mul(4*climbed, 1-climbed), strength*MaxOverhang)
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
	ragged := 1 + exact.Mul(o.knolls, 0.42) + exact.Mul(p.Mottle, 0.045) + exact.Mul(b.crack(i), 0.014)
	rise := exact.Mul(p.Tableland*ragged, exact.Smoothstep(0, 0.9, o.upland))
	p.Height += exact.Mul(steps(rise), height)
}

// fraction returns what a number has over the whole number under it.
func fraction(v float32) float32 { return v - float32(math.Floor(float64(v))) }

// Ground that is steeper than these has banks of turf, and then ledges of rock.
const gentlestBanks, gentlestLedges = 0.06, 0.42

// bedding returns how far a point is lifted, in beds, to make each bed a cliff with a shelf behind it.
// The point lies some beds above the sea, and the cliff takes a share of each bed's slope.
func bedding(beds, cliffShare float32) float32 {
	inBed := fraction(beds)
	return exact.Min(exact.Mul(inBed, 1/cliffShare), 1) - inBed - exact.Mul(1-cliffShare, 0.5)
}

// addBanks gathers the slope of a hillside into short banks, with level turf between.
func (b *batch) addBanks(i int) {
	const bankHeight, bankShare, coarsestHummockedVoxel = 5, 0.5, 2
	p, o := &b.land[i], &b.outlines[i]
	sloping := exact.Min(exact.Mul(o.steepness-gentlestBanks, 12), exact.Mul(gentlestLedges+0.1-o.steepness, 8))
	strength := exact.Min(sloping, exact.Min(exact.Mul(p.Height, 0.2), exact.Mul(o.upland, 4)))
	if strength > 0 {
		beds := exact.Mul(p.Height, 1.0/bankHeight) + exact.Mul(o.knobs, 0.5) + o.shores
		p.Height += exact.Mul(bedding(beds, bankShare), exact.Min(strength, 0.9)*bankHeight)
	}
	if b.voxelSize <= coarsestHummockedVoxel && p.Dunes == 0 {
		// Hummocks bend and break the rows that are left.
		hummock := exact.Min(exact.Mul(o.steepness-gentlestBanks, 7), 1.3)
		p.Height += exact.Mul(b.crack(i), hummock*exact.Smoothstep(2, 6, p.Height)*exact.Smoothstep(0, 0.1, o.upland))
	}
}

// addLedges breaks steep ground into cliffs with shelves between, as thick and thin beds of rock do, and cracks them.
func (b *batch) addLedges(i int) {
	const thickBed, thinBed, cliffShare, crackDepth = 58, 13, 0.4, 2.8
	p, o := &b.land[i], &b.outlines[i]
	steep := exact.Mul(exact.Smoothstep(gentlestLedges, 0.85, o.steepness), exact.Min(exact.Mul(o.upland, 9), 1))
	steep = exact.Mul(steep, 1-exact.Mul(p.Volcanic, 0.7))
	hard := exact.Smoothstep(-0.3, 0.4, o.crags)

	// The beds come last, so that their shelves are level enough to hold grass and snow.
	p.Height += exact.Mul(exact.Mul(exact.Abs(b.crack(i))-0.4, exact.Min(o.steepness, 1.6)*crackDepth), steep)
	if hard > 0 {
		thickBeds := exact.Mul(p.Height, 1.0/thickBed) + exact.Mul(o.shores, 0.3)
		p.Height += exact.Mul(bedding(thickBeds, cliffShare), exact.Mul(hard*steep, thickBed*0.78))
	}
	thinBeds := exact.Mul(p.Height, 1.0/thinBed) + exact.Mul(o.knobs, 0.22) + o.grove
	p.Height += exact.Mul(bedding(thinBeds, cliffShare), exact.Mul(steep, thinBed*0.86))

	sheer := exact.Smoothstep(0.9, 1.3, o.steepness+exact.Mul(hard, 0.15))
	p.Overhang = exact.Max(p.Overhang, exact.Mul(sheer*steep, MaxOverhang*exact.Max(o.knobs, 0)))
	p.Overhang = exact.Min(p.Overhang, MaxOverhang)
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
