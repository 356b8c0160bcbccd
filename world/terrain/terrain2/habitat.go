package terrain2

import (
	"slices"

	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/field"
	"voxelcade/world/terrain/terrain2/internal/relief"
)

// measure is one of the numbers that describe a point to the tables. terrain.toml explains each.
type measure uint8

const (
	height measure = iota
	depth
	warmth
	moisture
	summer
	rugged
	ice
	volcanic
	badlands
	dunes
	fromWater
	aboveWater
	outcrop
	lava
	streak
	// These three depend on the points around, so only a cover may ask for them.
	slope
	snowiness
	basin
	// These change from cell to cell. They come last, since a CPU guesses them worst.
	gully
	grove
	patch
	speckle
	measureCount
)

var measureNames = [measureCount]string{
	"height", "depth", "warmth", "moisture", "summer", "rugged", "ice", "volcanic", "badlands", "dunes", "from_water", "above_water",
	"outcrop", "lava", "streak", "slope", "snowiness", "basin", "gully", "grove", "patch", "speckle",
}

// habitat is the value of every measure at one point.
type habitat [measureCount]float32

// conditions is a `when` of the tables: a range for each of some measures.
// The first is held apart, since it usually settles the matter.
type conditions struct {
	first condition
	rest  []condition
}

type condition struct {
	measure measure
	within  exact.Interval
}

func (c *condition) holdsIn(h *habitat) bool { return c.within.Holds(h[c.measure]) }

func (c *conditions) holdIn(h *habitat) bool {
	if !c.first.holdsIn(h) {
		return false
	}
	for i := range c.rest {
		if !c.rest[i].holdsIn(h) {
			return false
		}
	}
	return true
}

// resolveConditions looks up the measures of a `when`.
func (r *resolver) resolveConditions(when map[string]exact.Interval) conditions {
	var resolved []condition
	for name, within := range when {
		number := slices.Index(measureNames[:], name)
		r.Check.RequireKnown(number >= 0, "measure", name)
		if number >= 0 {
			resolved = append(resolved, condition{measure: measure(number), within: within})
		}
	}
	slices.SortFunc(resolved, func(a, b condition) int { return int(a.measure) - int(b.measure) })
	if len(resolved) == 0 {
		return conditions{first: condition{within: exact.Interval{}.OrUnlimited()}}
	}
	return conditions{first: resolved[0], rest: resolved[1:]}
}

// grain is noise that is finer than the relief's, which mingles what covers the land. Each part runs from about -1 to 1.
type grain struct {
	// drift changes over some twenty metres, and speckle over a few. Each clump is the size of a shrub.
	drift, speckle, clump float32
}

// warmthGrain is the most that the grain adds to the warmth.
const warmthGrain = 0.022

// grainNoise makes the grain of a world.
type grainNoise struct{ drift, speckle, clump field.Fractal }

func newGrainNoise(seed chance.Seed) grainNoise {
	maker := &field.Maker{Seed: chance.Seed(seed.Hash(saltGrain, 0, 0, 0))}
	return grainNoise{drift: maker.Make(27, 1, 0), speckle: maker.Make(6.3, 1, 0), clump: maker.Make(10, 1, 0)}
}

// sample writes the grain at each point of a batch. Large voxels get only the drift, which mingles their biomes one by one.
func (n *grainNoise) sample(points *field.Batch, grains []grain) {
	const largestSpeckledVoxel = 4
	drifts := n.drift.Sum(points)
	var speckles, clumps field.Values
	if points.VoxelSize <= largestSpeckledVoxel {
		speckles = n.speckle.Sum(points)
		clumps = n.clump.Sum(points)
	}
	for i := range points.Count {
		grains[i] = grain{drift: drifts[i], speckle: speckles[i], clump: clumps[i]}
	}
}

// measure fills in all that a point says by itself. The noises make every border ragged, at each of their sizes.
func (h *habitat) measure(land *relief.Point, g grain) {
	// Summer cools with height half as fast again as the year does, which sets the tree line apart from that of the far north.
	const extraSummerLapse = 1.0 / 2600
	fine := exact.Mul(g.drift, 0.6) + exact.Mul(g.speckle, 0.4)
	h[patch] = exact.Mul(land.Mottle, 0.6) + exact.Mul(g.drift, 0.3) + exact.Mul(g.speckle, 0.18)
	h[speckle] = exact.Mul(g.speckle, 0.7) - exact.Mul(g.drift, 0.45)
	ragged := h[patch]

	h[height] = land.Height + exact.Mul(ragged, 0.7)
	h[depth] = -1
	if land.IsWet() {
		h[depth] = exact.Mul(land.Water-land.Height, 1+exact.Mul(ragged, 0.2))
	}
	h[warmth] = land.Warmth + exact.Mul(fine, warmthGrain)
	h[moisture] = land.Moisture - exact.Mul(fine, 0.055)
	h[summer] = h[warmth] - exact.Mul(exact.Max(land.Height, 0), extraSummerLapse)
	h[summer] += exact.Mul(land.Grove, 0.05) - exact.Mul(land.Gully, 0.06)
	h[rugged] = exact.Mul(land.Rugged, 1+exact.Mul(ragged, 0.25))
	h[ice] = land.Ice + exact.Mul(ragged, 0.06)
	h[volcanic] = land.Volcanic + exact.Mul(0.6-exact.Abs(land.Streak), 0.17) + exact.Mul(ragged, 0.03)
	h[badlands] = land.Badlands + exact.Mul(ragged, 0.16)
	h[dunes] = exact.Mul(land.Dunes, 1+exact.Mul(ragged, 0.6))
	h[fromWater] = exact.Mul(land.FromWater, 1+exact.Mul(ragged, 0.25))
	h[aboveWater] = h[height] - land.Shore
	h[outcrop] = land.Outcrop
	h[gully] = land.Gully + exact.Mul(ragged, 0.14)
	h[grove] = land.Grove + exact.Mul(ragged, 0.2)
	h[streak] = exact.Abs(land.Streak) + exact.Mul(g.speckle, 0.02) + exact.Mul(g.drift, 0.03)
	h[lava] = 0
	if land.Lava {
		h[lava] = 1
	}
}

// measureSlope fills in the rest, given the rise over run to the east and to the south.
func (h *habitat) measureSlope(east, south float32) {
	steepness := exact.Sqrt(exact.SumOfSquares(east, south))
	h[slope] = exact.Mul(steepness, 1+exact.Mul(h[patch], 0.12)+exact.Mul(h[speckle], 0.1))
	// Ground that rises to the south faces away from the sun.
	shade := south / (1 + steepness)
	gathered := exact.Mul(h[gully], 0.16) + exact.Mul(shade, 0.12) + exact.Mul(h[patch], 0.03)
	h[snowiness] = gathered - exact.Max(h[summer], -1.6) - exact.Mul(h[slope], 0.26)
	h[basin] = 0
}
