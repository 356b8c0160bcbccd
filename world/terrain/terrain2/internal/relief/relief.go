// Package relief gives the land of terrain 2 at any point: a continent's smooth surface, with all that is finer.
//
// The steps are in shapeBatch. Every one is a pure function of the point and of the size of the voxels that it is for.
// A coarse level leaves out only what is too small to show in it, so nothing jumps as the levels change.
package relief

import (
	"math"

	"voxelcade/world"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/field"
	"voxelcade/world/terrain/internal/geometry"
	"voxelcade/world/terrain/terrain2/internal/continent"
)

const (
	// MaxOverhang is the furthest that three-dimensional noise moves the surface.
	MaxOverhang = 9
	// coarsestErodedVoxel is the largest voxel that shows a valley. Coarser levels erode no continent.
	coarsestErodedVoxel = 256
)

// Waterway is a kind of open water.
type Waterway uint8

// These are the kinds of open water, after none at all.
const (
	Dry Waterway = iota
	Sea
	River
	Lake
)

// Point is the land at one point of the map.
type Point struct {
	// Height is that of the ground, or of the bed of any water.
	Height float32
	// Water is the y of the first block above the water, which is a whole number. It is 0 on dry land.
	Water    float32
	Waterway Waterway
	// CaveMouth says that tunnels may break through the surface here.
	CaveMouth bool
	// Lava says that the ground is a lake of it, in a crater.
	Lava bool

	// Region says what kind of country this is. Here, its Warmth is that at the point's height.
	continent.Region
	// Shore is the level of the nearest river or lake, and FromWater the distance to its edge, which is negative in it.
	// FromWater is at most continent.BankWidth. Where it is that, or the sea is nearer, Shore is 0.
	Shore, FromWater float32
	// Overhang is how far three-dimensional noise may move the surface here.
	Overhang float32

	// These are shares from 0 to 1: of being in a field of dunes, on a volcano, and on a knob of bare rock.
	Dunes, Volcanic, Outcrop float32
	// Ice is 1 in the middle of a glacier, and 0.5 at its edge.
	Ice float32
	// Gully runs from 0 on a rib of a hillside to 1 at the bottom of the gully beside it.
	Gully float32
	// Mottle is noise over tens of metres, and Grove over hundreds. Both run from about -1 to 1.
	Mottle, Grove float32

	// bank is the height that dry ground needs here to hold back the water beside it.
	bank float32
}

// IsWet reports whether at least a block of water lies on the ground.
func (p *Point) IsWet() bool { return p.Waterway != Dry }

// Level brings the ground a share of the way to a height. It leaves rivers and lakes alone, and their banks standing.
func (p *Point) Level(height, share float32) {
	if share <= 0 || p.Waterway == River || p.Waterway == Lake {
		return
	}
	p.Height = exact.Max(exact.Lerp(p.Height, height, share), p.bank)
	p.Overhang = exact.Mul(p.Overhang, 1-share)
	p.Outcrop = exact.Mul(p.Outcrop, 1-share)
	p.CaveMouth = false
	p.floodFromSea()
	p.keepOverhangAboveSea()
}

// floodFromSea puts the sea on a point that is no river or lake, if it is low enough for a block of water to lie on it.
func (p *Point) floodFromSea() {
	p.Waterway = Dry
	if p.Height < -0.5 {
		p.Waterway = Sea
	}
}

func (p *Point) keepOverhangAboveSea() {
	p.Overhang = exact.Max(exact.Min(p.Overhang, p.Height-1), 0)
}

// Relief is the land of one world.
type Relief struct {
	Continents *continent.Map
	// Mottle and IslandCoast also shape the sky islands.
	Mottle, IslandCoast field.Fractal

	grove, knolls, crags, outcrops, shores, trenches field.Fractal
	gullies                                          gullyNoise
}

// New returns the relief of a seed.
func New(seed chance.Seed) *Relief {
	// The order of these decides the seed of each.
	maker := &field.Maker{Seed: ^seed}
	return &Relief{
		Continents:  continent.NewMap(seed, maker),
		Mottle:      maker.Make(64, 3, 0.6),
		IslandCoast: maker.Make(90, 3, 0.5),
		grove:       maker.Make(330, 2, 0.55),
		knolls:      maker.Make(370, 3, 0.46),
		crags:       maker.Make(420, 1, 0),
		outcrops:    maker.Make(58, 1, 0),
		shores:      maker.Make(210, 2, 0.35),
		trenches:    maker.Make(7000, 3, 0.3),
		gullies:     newGullyNoise(seed),
	}
}

// At returns the land at the centre of one column of blocks.
func (r *Relief) At(x, z int64) Point {
	points := field.Batch{VoxelSize: 1}
	points.AddBlock(x, z)
	var land [1]Point
	r.Evaluate(&points, land[:])
	return land[0]
}

// AtEach returns the land at many columns of blocks. It is quicker than At, above all when they lie close together.
func (r *Relief) AtEach(columns []world.Pos) []Point {
	land := make([]Point, len(columns))
	points := field.Batch{VoxelSize: 1}
	for first := 0; first < len(columns); first += field.MaxBatch {
		points.Count = 0
		for _, p := range columns[first:min(first+field.MaxBatch, len(columns))] {
			points.AddBlock(p.X, p.Z)
		}
		r.Evaluate(&points, land[first:])
	}
	return land
}

// Evaluate writes the land at each point of a batch. No point's result depends on the others.
func (r *Relief) Evaluate(points *field.Batch, land []Point) {
	for first := 0; first < points.Count; {
		cell, count := nextRun(points, first)
		if count == points.Count {
			r.shapeBatch(cell, points, land[:count])
			return
		}
		run := field.Batch{VoxelSize: points.VoxelSize}
		for i := first; i < first+count; i++ {
			run.Add(points.At(i))
		}
		r.shapeBatch(cell, &run, land[first:first+count])
		first += count
	}
}

// nextRun returns the brick of a point of a batch, and how many points in a row from that one lie in it and near that one.
// Points that are far apart are quicker one by one, since a batch looks at every river between them.
func nextRun(points *field.Batch, first int) (cell geometry.Cell, count int) {
	x, z := points.At(first)
	cell = continent.CellAt(int64(math.Floor(x)), int64(math.Floor(z)))
	area := continent.AreaOf(cell)
	reach := 200 + float64(10*points.VoxelSize)
	west, east := max(float64(area.West), x-reach), min(float64(area.East+1), x+reach)
	north, south := max(float64(area.North), z-reach), min(float64(area.South+1), z+reach)
	for count = 1; first+count < points.Count; count++ {
		x, z = points.At(first + count)
		if x < west || x >= east || z < north || z >= south {
			break
		}
	}
	return cell, count
}

// batch is some points of one continent while they are being shaped.
type batch struct {
	relief    *Relief
	points    *field.Batch
	voxelSize float32
	land      []Point

	local  [field.MaxBatch]continent.Point
	bounds continent.Rectangle
	// slopes is that of the large shapes, which the gullies follow.
	slopes [field.MaxBatch]continent.Point
	// upland is 0 on the floor of a river's valley, and 1 above its sides.
	upland field.Values

	mottle, knolls, crags, shores field.Values
}

// shapeBatch runs each step over the whole batch, so that the noise can use SIMD and the CPU can overlap the points.
func (r *Relief) shapeBatch(cell geometry.Cell, points *field.Batch, land []Point) {
	b := batch{relief: r, points: points, voxelSize: float32(points.VoxelSize), land: land}
	b.mottle = r.Mottle.Sum(points)
	b.knolls = r.knolls.Sum(points)
	b.crags = r.crags.Sum(points)
	if points.VoxelSize > coarsestErodedVoxel {
		layout := r.Continents.Layout(cell)
		b.readSketch(&layout)
		b.raiseVolcano(&layout)
		b.finish()
		return
	}
	c := r.Continents.Continent(cell)
	b.shores = r.shores.Sum(points)
	b.readContinent(c)
	b.findIce(c)
	b.raiseVolcano(&c.Layout)
	b.cutGullies()
	b.addKnolls()
	b.cutValleys(c)
	b.addLandforms()
	b.sinkCrater(&c.Layout)
	b.cutChannels(c)
	b.finish()
}

func (b *batch) locate(layout *continent.Layout) {
	for i := range b.land {
		b.local[i] = layout.Local(b.points.At(i))
	}
	b.bounds = continent.Around(b.local[0])
	for _, p := range b.local[1:len(b.land)] {
		b.bounds = b.bounds.Union(continent.Around(p))
	}
}

func (b *batch) readContinent(c *continent.Continent) {
	b.locate(&c.Layout)
	for i := range b.land {
		at := b.local[i]
		surface := c.SurfaceAt(at.X, at.Z)
		b.slopes[i] = continent.Point{X: surface.SlopeX, Z: surface.SlopeZ}
		b.land[i] = Point{Height: surface.Height, FromWater: continent.BankWidth, bank: noBank}
		c.RegionAt(at.X, at.Z, &b.land[i].Region)
	}
}

// readSketch stands in for a continent at a level where a mountain is a few voxels high.
func (b *batch) readSketch(layout *continent.Layout) {
	b.locate(layout)
	var sketches [field.MaxBatch]continent.Sketch
	b.relief.Continents.Sketch(layout, b.points, sketches[:])
	for i := range b.land {
		b.land[i] = Point{Height: sketches[i].Height(), Region: sketches[i].Region, FromWater: continent.BankWidth}
		b.land[i].floodFromSea()
	}
}

// finish fills in the rest of each point, now that it has its height and its water.
func (b *batch) finish() {
	const lowestCaveMouth, riversideMoisture = 9, 0.3
	grove := b.relief.grove.Sum(b.points)
	for i := range b.land {
		p := &b.land[i]
		p.Mottle = b.mottle[i]
		p.Grove = grove[i]
		p.Warmth += exact.Mul(p.Mottle, 0.03) - exact.Mul(exact.Max(p.Height, 0), continent.Lapse)
		besideWater := exact.Smoothstep(continent.BankWidth, 4, p.FromWater)
		p.Moisture += exact.Mul(p.Mottle, 0.035) + exact.Mul(p.Grove, 0.05) + exact.Mul(besideWater, riversideMoisture)

		clearOfWater := exact.Smoothstep(continent.BankWidth/2, continent.BankWidth, p.FromWater)
		p.Overhang = exact.Mul(p.Overhang, clearOfWater)
		p.keepOverhangAboveSea()
		isBare := p.Ice == 0 && p.Dunes == 0 && p.Volcanic < craterVolcanic
		p.CaveMouth = b.crags[i] < -0.5 && p.Height > lowestCaveMouth && clearOfWater == 1 && isBare
	}
}

// Climate returns the warmth at the level of the sea, and the moisture, at (x, z). It erodes no continent.
func (r *Relief) Climate(x, z int64) (warmth, moisture float32) {
	layout := r.Continents.Layout(continent.CellAt(x, z))
	points := field.Batch{VoxelSize: 1}
	points.AddBlock(x, z)
	var sketch [1]continent.Sketch
	r.Continents.Sketch(&layout, &points, sketch[:])
	return sketch[0].Warmth, sketch[0].Moisture
}
