package terrain1

import "voxelcade/world"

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
	// caveMouth says that tunnels may break through the surface here.
	caveMouth bool
}

// belowSea reports whether the land is lower than the sea, by however little.
func (p *landPoint) belowSea() bool { return p.height < seaLevel }

// submerged reports whether the land is low enough for a block of water to lie on it.
func (p *landPoint) submerged() bool { return p.height < seaLevel-0.5 }

// relief is every noise that the surface is made from.
type relief struct {
	continent, uplift, peaks, hills, plateau fractal
	river, brook, lake                       fractal
	warmth, moisture, mottle, grove          fractal
	// Where this is high the land has overhangs, and where it is low, the mouths of caves.
	crag fractal
	// This shapes the coasts of sky islands.
	islandCoast fractal
}

func newRelief(seed worldSeed) *relief {
	// The order of these decides the seed of each.
	maker := fractalMaker{seed: seed}
	return &relief{
		continent:   maker.make(15000, 5, 0.5),
		uplift:      maker.make(11000, 3, 0.3),
		peaks:       maker.make(5200, 9, 0.48),
		hills:       maker.make(900, 5, 0.4),
		river:       maker.make(10500, 6, 0.43),
		brook:       maker.make(3100, 4, 0.42),
		lake:        maker.make(1500, 2, 0.4),
		warmth:      maker.make(7800, 2, 0.4),
		moisture:    maker.make(4300, 2, 0.45),
		mottle:      maker.make(64, 3, 0.6),
		plateau:     maker.make(820, 4, 0.42),
		grove:       maker.make(330, 2, 0.55),
		crag:        maker.make(260, 1, 0),
		islandCoast: maker.make(90, 3, 0.5),
	}
}

// at returns the land at the centre of one column of blocks, before any site has levelled it.
func (r *relief) at(x, z int64) landPoint {
	points := pointBatch{voxelSize: 1}
	points.addBlock(x, z)
	var land [1]landPoint
	r.evaluate(&points, land[:])
	return land[0]
}

// atEach returns the land at many columns of blocks, which is quicker than one at a time.
func (r *relief) atEach(columns []world.Pos) []landPoint {
	land := make([]landPoint, len(columns))
	for first := 0; first < len(columns); first += maxBatch {
		points := pointBatch{voxelSize: 1}
		for _, p := range columns[first:min(first+maxBatch, len(columns))] {
			points.addBlock(p.X, p.Z)
		}
		r.evaluate(&points, land[first:])
	}
	return land
}

// evaluate writes the land at each point of a batch.
func (r *relief) evaluate(points *pointBatch, land []landPoint) {
	s := reliefSamples{relief: r, points: points}
	s.continent = r.continent.sum(points)
	s.uplift = r.uplift.sum(points)
	s.hills = r.hills.sum(points)
	s.river = r.river.sum(points)
	s.brook = r.brook.sum(points)
	s.lake = r.lake.sum(points)
	s.warmth = r.warmth.sum(points)
	s.moisture = r.moisture.sum(points)
	s.mottle = r.mottle.sum(points)
	s.grove = r.grove.sum(points)
	s.crag = r.crag.sum(points)
	s.shapeLand(land[:points.count])
}

// reliefSamples is the value of each noise at the points of one batch.
type reliefSamples struct {
	relief *relief
	points *pointBatch

	continent, uplift, hills, river, brook, lake batchValues
	warmth, moisture, mottle, grove, crag        batchValues

	// These two cost many octaves and matter in few places, so they are sampled when a point first needs them.
	peaks, plateau       batchValues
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
	var buffer [maxBatch]landform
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
	form.fromRiver = abs(s.river[i])

	uplifted := smoothstep(-0.12, 0.8, s.uplift[i])
	farFromSea := smoothstep(-0.12, 0.72, form.inland)
	form.mountain = mul(uplifted, farFromSea*foothills(form.fromRiver))

	// Brooks wind between the hills. They dry up where the land begins to climb, and where the climate is dry.
	climbing := smoothstep(0, 0.05, form.mountain)
	dry := smoothstep(0.1, -0.45, s.moisture[i])
	form.fromBrook = abs(s.brook[i]) + mul(climbing, 0.3) + mul(dry, 0.06)

	offRiverBank := smoothstep(0.014, 0.14, form.fromRiver)
	offBrookBank := smoothstep(0.005, 0.36, form.fromBrook)
	offShore := smoothstep(0, 0.3, form.inland)
	form.rolling = mul(offRiverBank*offBrookBank, offShore)

	hot := smoothstep(0.28, 0.5, s.warmth[i])
	parched := smoothstep(-0.05, -0.3, s.moisture[i])
	form.arid = mul(hot, parched)

	offPlain := smoothstep(-0.55, -0.25, s.uplift[i])
	offMountain := smoothstep(0.25, 0.02, form.mountain)
	form.badlands = mul(form.arid*form.rolling, offPlain*offMountain)
}

// foothills rises from 0 at a river's banks to 1, with no steep part.
func foothills(fromRiver float32) float32 {
	t := fastMin(mul(fastMax(fromRiver-0.02, 0), 1.35), 1)
	return mul(t*(2-t), smoothstep(-0.08, 0.3, t))
}

// raisedHeight stacks the hills, the mountains and the terraces of the badlands on the continent.
func (s *reliefSamples) raisedHeight(i int, form *landform) float32 {
	// Across the coast, the land steps up from a shelf under the sea to a plain above it.
	const shelfDepth, coastRise = 4, 7
	ashore := smoothstep(-0.03, 0.05, form.inland)
	atSea := smoothstep(0, -0.4, form.inland)
	height := mul(ashore, coastRise) - shelfDepth - mul(atSea, oceanDepth)

	hillSwing := 18 + mul(24, smoothstep(-0.6, 0.3, s.uplift[i]))
	hills := mul(form.rolling, hillHeight+mul(s.hills[i], hillSwing))
	height += mul(s.hills[i], 2) + hills

	if form.mountain > 0 {
		height += mul(form.mountain, mul(s.peakAt(i), peakHeight*0.6)+peakHeight*0.16)
	}
	if form.badlands > 0 {
		rise := mul(s.plateauAt(i)+0.8, form.badlands) - 0.8
		height += mul(terraceHeight, terraces(rise))
	}
	return height
}

// terraces turns a smooth rise into three cliffs, with a slope of scree under the first.
func terraces(rise float32) float32 {
	first := mul(smoothstep(0.02, 0.07, rise), 1.3)
	second := smoothstep(0.24, 0.29, rise)
	third := mul(smoothstep(0.5, 0.54, rise), 0.9)
	scree := mul(smoothstep(-0.4, 0.05, rise), 0.5)
	return first + second + third + scree
}

func (s *reliefSamples) peakAt(i int) float32 {
	if !s.hasPeaks {
		s.peaks = s.relief.peaks.ridges(s.points)
		s.hasPeaks = true
	}
	return s.peaks[i]
}

func (s *reliefSamples) plateauAt(i int) float32 {
	if !s.hasPlateau {
		s.plateau = s.relief.plateau.sum(s.points)
		s.hasPlateau = true
	}
	return s.plateau[i]
}

// sinkWetlands flattens marshes to about the level of the sea, and digs the beds of lakes, rivers and brooks.
func (s *reliefSamples) sinkWetlands(i int, form *landform, height float32) float32 {
	wet := smoothstep(0.48, 0.72, s.moisture[i])
	mild := smoothstep(-0.3, -0.1, s.warmth[i])
	flat := smoothstep(0.15, -0.25, s.uplift[i])
	ashore := smoothstep(-0.02, 0.06, form.inland)
	marsh := mul(wet, mild*flat*ashore)
	height = lerp(height, 0.5+mul(s.mottle[i], 1.5), marsh)

	lowland := smoothstep(0.1, 0, form.mountain)
	lake := mul(smoothstep(0.5, 1.05, s.lake[i]), lowland*(1-form.arid))
	height = sinkTowards(height, -lakeDepth, lake)
	height = sinkTowards(height, -riverDepth, smoothstep(0.026, 0.004, form.fromRiver))
	return sinkTowards(height, -brookDepth, smoothstep(0.03, 0.002, form.fromBrook))
}

// sinkTowards lowers land a share of the way to a bed, if it lies above it.
func sinkTowards(height, bed, share float32) float32 {
	if share == 0 || height <= bed {
		return height
	}
	return lerp(height, bed, share)
}

// describeSurface fills in the rest of a point that has its height.
func (s *reliefSamples) describeSurface(i int, form *landform, land *landPoint) {
	const lowestCaveMouth = 9
	land.mottle = s.mottle[i]
	chill := float32(fastMax(land.height, 0) / lapseHeight)
	land.warmth = s.warmth[i] + mul(land.mottle, 0.035) - chill
	land.moisture = s.moisture[i] + mul(land.mottle, 0.04) + mul(s.grove[i], 0.03)
	land.treeDensity = mul(smoothstep(-0.75, 0.35, s.grove[i]), maxTreeDensity)
	land.mesa = form.badlands+mul(land.mottle, 0.1) > 0.4
	land.caveMouth = s.crag[i] < -0.55 && land.height > lowestCaveMouth

	onMountain := smoothstep(0.06, 0.25, form.mountain)
	onHilltop := mul(smoothstep(0.5, 0.9, s.hills[i]), form.rolling*0.6)
	rugged := fastMax(onMountain, onHilltop)
	high := smoothstep(18, 40, land.height)
	land.overhang = mul(smoothstep(0.3, 0.7, s.crag[i]), rugged*high*maxOverhang)
}
