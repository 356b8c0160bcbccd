package continent

import (
	"math"

	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/field"
)

// Lapse is the warmth that is lost with each metre of height.
const Lapse = 1.0 / 1300

// jointWidth is how far from the edge of its brick a continent begins to matter. Nearer than this
// the sketch is plain noise, so that the bricks on both sides of a joint agree.
const jointWidth = 2 * spacing

// sketchNoise is every noise that the sketch is made from.
type sketchNoise struct {
	coast, bendX, bendZ, hills field.Fractal
	zones, warmth, moisture    field.Fractal
	badlands, seaCliffs, lakes field.Fractal
	massifs                    field.Fractal
}

func newSketchNoise(maker *field.Maker) sketchNoise {
	// The order of these decides the seed of each.
	return sketchNoise{
		coast:     maker.Make(10500, 5, 0.52),
		bendX:     maker.Make(6500, 2, 0.45),
		bendZ:     maker.Make(6500, 2, 0.45),
		hills:     maker.Make(5200, 2, 0.5),
		zones:     maker.Make(76000, 1, 0),
		warmth:    maker.Make(6400, 1, 0),
		moisture:  maker.Make(15000, 3, 0.62),
		badlands:  maker.Make(8000, 1, 0),
		seaCliffs: maker.Make(3300, 1, 0),
		lakes:     maker.Make(2300, 1, 0),
		massifs:   maker.Make(2700, 2, 0.5),
	}
}

// Sketch is the land at a point before it is eroded.
type Sketch struct {
	Region
	// base is the height of the bed of the sea, or that of land with no hills.
	base float32
	// uplift is how steep the land would be, as a rise over run, where no stream has worn it down.
	uplift float32
	// massif runs from 0 at the passes of a range to 1 at its summits.
	massif float32
	// lakeland is high where rivers spread into lakes.
	lakeland float32
}

// Height returns about how high the land will be.
func (s *Sketch) Height() float32 {
	// These are fitted to the heights that erosion gives.
	const heightOfAUnit, landBaseShare = 490, 0.65
	return exact.Min(s.base, exact.Mul(s.base, landBaseShare)) + exact.Mul(s.uplift, heightOfAUnit)
}

// sketchSamples is the value of each noise at the points of one batch.
type sketchSamples struct {
	coast, bendX, bendZ, hills field.Values
	zones, warmth, moisture    field.Values
	badlands, seaCliffs, lakes field.Values
	massifs                    field.Values
}

// Sketch writes the sketch at each point of a batch, all of which lie in or just outside one brick.
func (m *Map) Sketch(l *Layout, points *field.Batch, sketches []Sketch) {
	n := &m.noise
	s := sketchSamples{
		coast:     n.coast.Sum(points),
		bendX:     n.bendX.Sum(points),
		bendZ:     n.bendZ.Sum(points),
		hills:     n.hills.Sum(points),
		zones:     n.zones.Sum(points),
		warmth:    n.warmth.Sum(points),
		moisture:  n.moisture.Sum(points),
		badlands:  n.badlands.Sum(points),
		seaCliffs: n.seaCliffs.Sum(points),
		lakes:     n.lakes.Sum(points),
		massifs:   n.massifs.Sum(points),
	}
	for i := range points.Count {
		x, z := points.At(i)
		fromOrigin := float32(math.Sqrt(float64(x*x) + float64(z*z)))
		s.sketchPoint(i, l, l.Local(x, z), fromOrigin, &sketches[i])
	}
}

func (s *sketchSamples) sketchPoint(i int, l *Layout, p Point, fromOrigin float32, sketch *Sketch) {
	const bend = 1300
	// The ranges are straight lines on a map that noise has bent.
	bent := p.add(Point{X: s.bendX[i], Z: s.bendZ[i]}.scaled(bend))
	inside := exact.Smoothstep(jointWidth, 3600, exact.Min(fromEdge(p.X), fromEdge(p.Z)))
	offVolcano := exact.Smoothstep(VolcanoRadius*0.8, VolcanoRadius*1.7, l.FromVolcano(p))
	ranges := exact.Mul(l.rangesAt(bent), inside*offVolcano)

	inland := s.inland(i, l, p, ranges)
	ashore := exact.Smoothstep(-0.015, 0.07, inland)
	mountain := exact.Mul(ranges, ashore)
	sketch.base = baseHeight(inland)
	sketch.lakeland = s.lakes[i]
	sketch.massif = exact.Smoothstep(-0.9, 0.9, s.massifs[i])

	s.findClimate(i, fromOrigin, exact.Mul(rainShadow(l, bent), inside), sketch)
	dry := exact.Smoothstep(-0.08, -0.3, sketch.Moisture)
	warm := exact.Smoothstep(-0.1, 0.15, sketch.Warmth)
	clearOfAll := exact.Mul(exact.Smoothstep(0.2, 0.03, mountain)*exact.Smoothstep(0.03, 0.12, inland), inside*offVolcano)
	sketch.Badlands = exact.Mul(dry*warm, clearOfAll*exact.Smoothstep(-0.2, 0.05, s.badlands[i]))

	const plainsUplift, hillsUplift, mountainUplift = 0.022, 0.25, 1.9
	hilly := exact.Mul(exact.Smoothstep(-0.55, 0.8, s.hills[i]), inside*offVolcano*(1-sketch.Badlands))
	lowland := exact.Mul(exact.Lerp(plainsUplift, hillsUplift, hilly), ashore)
	sketch.uplift = lowland + exact.Mul(mountain, mountainUplift)
	sketch.Rugged = exact.Min(lowland+exact.Mul(mountain, 1.25), 1)

	nearCoast := exact.Smoothstep(0.26, 0.05, inland)
	sketch.SeaCliff = exact.Mul(exact.Smoothstep(0, 0.45, s.seaCliffs[i]+exact.Mul(s.hills[i], 0.35)), nearCoast)
}

// fromEdge returns how far a coordinate lies inside a brick.
func fromEdge(coordinate float32) float32 { return exact.Min(coordinate, Width-coordinate) }

// inland returns a number that is 0 at the coast, negative at sea, and about 0.5 in the heart of a continent.
func (s *sketchSamples) inland(i int, l *Layout, p Point, ranges float32) float32 {
	const domeWidth, gulfRadius = 8000, 2600
	dome := exact.Mul(exact.Smoothstep(jointWidth, domeWidth, fromEdge(p.X)), exact.Smoothstep(jointWidth, domeWidth, fromEdge(p.Z)))
	inland := exact.Mul(s.coast[i], 0.5) + exact.Mul(dome, 0.5) + exact.Mul(ranges, 0.4) - 0.1

	volcano := exact.Smoothstep(VolcanoRadius*1.5, VolcanoRadius*0.5, l.FromVolcano(p))
	inland = exact.Lerp(inland, exact.Max(inland, 0.15), volcano)
	gulf := exact.Smoothstep(gulfRadius, gulfRadius*0.25, p.Sub(l.gulf).Length())
	return exact.Lerp(inland, exact.Min(inland, -0.1), gulf)
}

// baseHeight returns the height of a shore, a shelf and the deep sea beyond it, or of land that rises gently.
func baseHeight(inland float32) float32 {
	const shoreDepth, depthPerUnit, basinDepth, risePerUnit = 6, 95, 52, 70
	if inland >= 0 {
		return exact.Mul(inland, risePerUnit) + exact.Min(exact.Mul(inland, 200), 3)
	}
	shore := exact.Min(exact.Mul(-inland, 400), shoreDepth)
	shelf := exact.Mul(-inland, depthPerUnit)
	basin := exact.Mul(exact.Smoothstep(-0.14, -0.34, inland), basinDepth)
	return -shore - shelf - basin
}

// rainShadow returns how much drier the ranges leave a point, from 0 to 1. It is negative on the ranges and to their
// west, since the wind comes from there and drops its rain on them.
func rainShadow(l *Layout, p Point) float32 {
	const near, far, ahead = 3600, 6800, 2200
	here := l.rangesAt(p)
	upwind := exact.Max(l.rangesAt(p.Sub(Point{X: near})), exact.Mul(l.rangesAt(p.Sub(Point{X: far})), 0.75))
	downwind := l.rangesAt(p.add(Point{X: ahead}))
	return exact.Mul(upwind, 1-here) - exact.Mul(exact.Max(here, downwind), 0.4)
}

// findClimate sets the warmth and the moisture. The zones are tens of kilometres wide, and the origin lies in a mild one.
func (s *sketchSamples) findClimate(i int, fromOrigin, rainShadow float32, sketch *Sketch) {
	const mildRadius, mildFades = 1500, 15000
	away := exact.Smoothstep(mildRadius, mildFades, fromOrigin)
	sketch.Warmth = exact.Mul(s.zones[i], away*1.15) + exact.Mul(s.warmth[i], 0.17) + 0.04
	sketch.Moisture = exact.Mul(s.moisture[i], exact.Lerp(0.4, 0.62, away)) - exact.Mul(rainShadow, 0.7) + 0.03
}
