package terrain1

import (
	"voxelcade/world"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/field"
)

// These heights and depths shape the land.
const (
	peakHeight    = 1050
	hillHeight    = 36
	terraceHeight = 26
	oceanDepth    = 70
	lakeDepth     = 9
	riverDepth    = 5
	brookDepth    = 3
	// maxOverhang is the furthest that three-dimensional noise moves the surface.
	maxOverhang = 15
	// lapseHeight is the climb that takes 1 from the warmth.
	lapseHeight = 640
)

// maxTreeDensity is how many times as thickly trees stand in the heart of a grove as their biome says.
const maxTreeDensity = 1.45

// landPoint is the land at one point of the map.
type landPoint struct {
	height float32
	// Warmth and moisture run from about -1 to 1.
	warmth, moisture float32
	// overhang is how far three-dimensional noise may move the surface here.
	overhang float32
	// treeDensity runs from 0 to maxTreeDensity.
	treeDensity float32
	// mottle is small-scale noise, which makes borders ragged.
	mottle float32
	// mesa says that the land rises in terraces here.
	mesa bool
	// CaveMouth says that tunnels may break through the surface here.
	caveMouth bool
}

// belowSea reports whether the land is lower than the sea, by however little.
func (p *landPoint) belowSea() bool { return p.height < seaLevel }

// submerged reports whether the land is low enough for a block of water to lie on it.
func (p *landPoint) submerged() bool { return p.height < seaLevel-0.5 }

// relief is every noise that the surface is made from.
type relief struct {
	continent, uplift, peaks, hills, plateau field.Fractal
	river, brook, lake                       field.Fractal
	warmth, moisture, mottle, grove          field.Fractal
	// Where this is high the land has overhangs, and where it is low, the mouths of caves.
	crag field.Fractal
	// This shapes the coasts of sky islands.
	islandCoast field.Fractal
}

func newRelief(seed chance.Seed) *relief {
	// The order of these decides the seed of each.
	maker := field.Maker{Seed: seed}
	return &relief{
		continent:   maker.Make(15000, 5, 0.5),
		uplift:      maker.Make(11000, 3, 0.3),
		peaks:       maker.Make(5200, 9, 0.48),
		hills:       maker.Make(900, 5, 0.4),
		river:       maker.Make(10500, 6, 0.43),
		brook:       maker.Make(3100, 4, 0.42),
		lake:        maker.Make(1500, 2, 0.4),
		warmth:      maker.Make(7800, 2, 0.4),
		moisture:    maker.Make(4300, 2, 0.45),
		mottle:      maker.Make(64, 3, 0.6),
		plateau:     maker.Make(820, 4, 0.42),
		grove:       maker.Make(330, 2, 0.55),
		crag:        maker.Make(260, 1, 0),
		islandCoast: maker.Make(90, 3, 0.5),
	}
}

// at returns the land at the centre of one column of blocks, before any site has levelled it.
func (r *relief) at(x, z int64) landPoint {
	points := field.Batch{VoxelSize: 1}
	points.AddBlock(x, z)
	var land [1]landPoint
	r.evaluate(&points, land[:])
	return land[0]
}

// atEach returns the land at many columns of blocks, which is quicker than one at a time.
func (r *relief) atEach(columns []world.Pos) []landPoint {
	land := make([]landPoint, len(columns))
	for first := 0; first < len(columns); first += field.MaxBatch {
		points := field.Batch{VoxelSize: 1}
		for _, p := range columns[first:min(first+field.MaxBatch, len(columns))] {
			points.AddBlock(p.X, p.Z)
		}
		r.evaluate(&points, land[first:])
	}
	return land
}

// evaluate writes the land at each point of a batch.
func (r *relief) evaluate(points *field.Batch, land []landPoint) {
	s := reliefSamples{relief: r, points: points}
	s.continent = r.continent.Sum(points)
	s.uplift = r.uplift.Sum(points)
	s.hills = r.hills.Sum(points)
	s.river = r.river.Sum(points)
	s.brook = r.brook.Sum(points)
	s.lake = r.lake.Sum(points)
	s.warmth = r.warmth.Sum(points)
	s.moisture = r.moisture.Sum(points)
	s.mottle = r.mottle.Sum(points)
	s.grove = r.grove.Sum(points)
	s.crag = r.crag.Sum(points)
	s.shapeLand(land[:points.Count])
}

// reliefSamples is the value of each noise at the points of one batch.
type reliefSamples struct {
	relief *relief
	points *field.Batch

	continent, uplift, hills, river, brook, lake field.Values
	warmth, moisture, mottle, grove, crag        field.Values

	// These two cost many octaves and matter in few places, so they are sampled when a point first needs them.
	peaks, plateau       field.Values
	hasPeaks, hasPlateau bool
}

// landform says what kind of country a point lies in.
type landform struct {
	// inland is about 0 at the coast, and negative at sea.
	inland float32
	// These grow with the distance from the middle of a river, and of a brook.
	fromRiver, fromBrook float32
	// Each of these is a share from 0 to 1.
	mountain, rolling, arid, badlands float32
}

// shapeLand turns the noise into land. Each step runs over the whole batch, so that the CPU can overlap the points.
func (s *reliefSamples) shapeLand(land []landPoint) {
	var buffer [field.MaxBatch]landform
	forms := buffer[:len(land)]
	for i := range forms {
		s.findLandform(i, &forms[i])
	}
	for i := range forms {
		land[i].height = s.raisedHeight(i, &forms[i])
	}
	for i := range forms {
		land[i].height = s.sinkWetlands(i, &forms[i], land[i].height)
	}
	for i := range forms {
		s.describeSurface(i, &forms[i], &land[i])
	}
}

func (s *reliefSamples) findLandform(i int, form *landform) {
	form.inland = s.continent[i] + 0.28
	form.fromRiver = exact.Abs(s.river[i])

	uplifted := exact.Smoothstep(-0.12, 0.8, s.uplift[i])
	farFromSea := exact.Smoothstep(-0.12, 0.72, form.inland)
	form.mountain = exact.Mul(uplifted, farFromSea*foothills(form.fromRiver))

	// Brooks wind between the hills. They dry up where the land begins to climb, and where the climate is dry.
	climbing := exact.Smoothstep(0, 0.05, form.mountain)
	dry := exact.Smoothstep(0.1, -0.45, s.moisture[i])
	form.fromBrook = exact.Abs(s.brook[i]) + exact.Mul(climbing, 0.3) + exact.Mul(dry, 0.06)

	offRiverBank := exact.Smoothstep(0.014, 0.14, form.fromRiver)
	offBrookBank := exact.Smoothstep(0.005, 0.36, form.fromBrook)
	offShore := exact.Smoothstep(0, 0.3, form.inland)
	form.rolling = exact.Mul(offRiverBank*offBrookBank, offShore)

	hot := exact.Smoothstep(0.28, 0.5, s.warmth[i])
	parched := exact.Smoothstep(-0.05, -0.3, s.moisture[i])
	form.arid = exact.Mul(hot, parched)

	offPlain := exact.Smoothstep(-0.55, -0.25, s.uplift[i])
	offMountain := exact.Smoothstep(0.25, 0.02, form.mountain)
	form.badlands = exact.Mul(form.arid*form.rolling, offPlain*offMountain)
}

// foothills rises from 0 at a river's banks to 1, with no steep part.
func foothills(fromRiver float32) float32 {
	t := exact.Min(exact.Mul(exact.Max(fromRiver-0.02, 0), 1.35), 1)
	return exact.Mul(t*(2-t), exact.Smoothstep(-0.08, 0.3, t))
}

// raisedHeight stacks the hills, the mountains and the terraces of the badlands on the continent.
func (s *reliefSamples) raisedHeight(i int, form *landform) float32 {
	// Across the coast, the land steps up from a shelf under the sea to a plain above it.
	const shelfDepth, coastRise = 4, 7
	ashore := exact.Smoothstep(-0.03, 0.05, form.inland)
	atSea := exact.Smoothstep(0, -0.4, form.inland)
	height := exact.Mul(ashore, coastRise) - shelfDepth - exact.Mul(atSea, oceanDepth)

	hillSwing := 18 + exact.Mul(24, exact.Smoothstep(-0.6, 0.3, s.uplift[i]))
	hills := exact.Mul(form.rolling, hillHeight+exact.Mul(s.hills[i], hillSwing))
	height += exact.Mul(s.hills[i], 2) + hills

	if form.mountain > 0 {
		height += exact.Mul(form.mountain, exact.Mul(s.peakAt(i), peakHeight*0.6)+peakHeight*0.16)
	}
	if form.badlands > 0 {
		rise := exact.Mul(s.plateauAt(i)+0.8, form.badlands) - 0.8
		height += exact.Mul(terraceHeight, terraces(rise))
	}
	return height
}

// terraces turns a smooth rise into three cliffs, with a slope of scree under the first.
func terraces(rise float32) float32 {
	first := exact.Mul(exact.Smoothstep(0.02, 0.07, rise), 1.3)
	second := exact.Smoothstep(0.24, 0.29, rise)
	third := exact.Mul(exact.Smoothstep(0.5, 0.54, rise), 0.9)
	scree := exact.Mul(exact.Smoothstep(-0.4, 0.05, rise), 0.5)
	return first + second + third + scree
}

func (s *reliefSamples) peakAt(i int) float32 {
	if !s.hasPeaks {
		s.peaks = s.relief.peaks.Ridges(s.points)
		s.hasPeaks = true
	}
	return s.peaks[i]
}

func (s *reliefSamples) plateauAt(i int) float32 {
	if !s.hasPlateau {
		s.plateau = s.relief.plateau.Sum(s.points)
		s.hasPlateau = true
	}
	return s.plateau[i]
}

// sinkWetlands flattens marshes to about the level of the sea, and digs the beds of lakes, rivers and brooks.
func (s *reliefSamples) sinkWetlands(i int, form *landform, height float32) float32 {
	wet := exact.Smoothstep(0.48, 0.72, s.moisture[i])
	mild := exact.Smoothstep(-0.3, -0.1, s.warmth[i])
	flat := exact.Smoothstep(0.15, -0.25, s.uplift[i])
	ashore := exact.Smoothstep(-0.02, 0.06, form.inland)
	marsh := exact.Mul(wet, mild*flat*ashore)
	height = exact.Lerp(height, 0.5+exact.Mul(s.mottle[i], 1.5), marsh)

	lowland := exact.Smoothstep(0.1, 0, form.mountain)
	lake := exact.Mul(exact.Smoothstep(0.5, 1.05, s.lake[i]), lowland*(1-form.arid))
	height = sinkTowards(height, -lakeDepth, lake)
	height = sinkTowards(height, -riverDepth, exact.Smoothstep(0.026, 0.004, form.fromRiver))
	return sinkTowards(height, -brookDepth, exact.Smoothstep(0.03, 0.002, form.fromBrook))
}

// sinkTowards lowers land a share of the way to a bed, if it lies above it.
func sinkTowards(height, bed, share float32) float32 {
	if share == 0 || height <= bed {
		return height
	}
	return exact.Lerp(height, bed, share)
}

// describeSurface fills in the rest of a point that has its height.
func (s *reliefSamples) describeSurface(i int, form *landform, land *landPoint) {
	const lowestCaveMouth = 9
	land.mottle = s.mottle[i]
	chill := float32(exact.Max(land.height, 0) / lapseHeight)
	land.warmth = s.warmth[i] + exact.Mul(land.mottle, 0.035) - chill
	land.moisture = s.moisture[i] + exact.Mul(land.mottle, 0.04) + exact.Mul(s.grove[i], 0.03)
	land.treeDensity = exact.Mul(exact.Smoothstep(-0.75, 0.35, s.grove[i]), maxTreeDensity)
	land.mesa = form.badlands+exact.Mul(land.mottle, 0.1) > 0.4
	land.caveMouth = s.crag[i] < -0.55 && land.height > lowestCaveMouth

	onMountain := exact.Smoothstep(0.06, 0.25, form.mountain)
	onHilltop := exact.Mul(exact.Smoothstep(0.5, 0.9, s.hills[i]), form.rolling*0.6)
	rugged := exact.Max(onMountain, onHilltop)
	high := exact.Smoothstep(18, 40, land.height)
	land.overhang = exact.Mul(exact.Smoothstep(0.3, 0.7, s.crag[i]), rugged*high*maxOverhang)
}
