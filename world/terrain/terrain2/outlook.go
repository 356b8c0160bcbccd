package terrain2

import (
	"slices"

	"voxelcade/world"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/forest"
	"voxelcade/world/terrain/internal/geometry"
	"voxelcade/world/terrain/terrain2/internal/continent"
	"voxelcade/world/terrain/terrain2/internal/features"
	"voxelcade/world/terrain/terrain2/internal/relief"
)

// sightDistances is how far away the land is sampled along each line of sight. Rivers are narrow, so the first lie close together.
var sightDistances = [...]float32{14, 29, 45, 66, 100, 180, 350, 750, 1400, 2200, 3400}

const (
	// Land beyond this distance is the background of a view.
	backgroundDistance = 1000
	// Mountains look best at this rise over run from the eye.
	bestMountainRise = 0.24
	// These are what mountains, water and a wonder add to a view's score, at their best.
	mountainWorth, waterWorth, wonderWorth = 7, 6, 16
)

// Outlook returns the direction of the finest view from (x, z), in twelfths of a turn from +X towards +Z.
func (g *Generator) Outlook(x, z int64) int {
	at := world.Pos{X: x, Z: z}
	direction, _ := g.finestView(at, g.treesAround(at))
	return direction
}

// finestView returns the direction of the compass that has the finest view from a point, and that view's score.
// A view takes in the directions on both sides of it, and is spoilt by any of the given trees that is in the way.
func (g *Generator) finestView(from world.Pos, trees []forest.Tree) (bestDirection int, bestScore float32) {
	const eyeHeight, sideWeight, treePenalty = 2, 0.6, 6
	eye := g.relief.At(from.X, from.Z).Height + eyeHeight
	var scores, skylines [len(geometry.Compass)]float32
	land := g.ringsAround(from, sightDistances[:]...)
	for direction := range scores {
		scores[direction], skylines[direction] = g.tables.scoreLineOfSight(eye, land[direction:])
	}
	for _, w := range g.features.WondersNear(continent.AreaOf(continent.CellAt(from.X, from.Z))) {
		direction, distance := bearingOf(w.Origin.Sub(from))
		isInSight := (float32(w.Origin.Y+features.WonderHeight/2)-eye)/distance > skylines[direction]
		if isInSight {
			scores[direction] += wonderScore(distance)
		}
	}

	bestScore = -world.Limit
	for direction, ahead := range scores {
		right := scores[(direction+1)%len(scores)]
		left := scores[(direction+len(scores)-1)%len(scores)]
		score := ahead + exact.Mul(right+left, sideWeight)
		if slices.ContainsFunc(trees, func(t forest.Tree) bool { return t.BlocksView(from, direction) }) {
			score -= treePenalty
		}
		if score > bestScore {
			bestDirection = direction
			bestScore = score
		}
	}
	return bestDirection, bestScore
}

// bearingOf returns the direction of the compass that is nearest to that of a step, and its length on the map.
func bearingOf(step world.Pos) (direction int, distance float32) {
	x, z := float32(step.X), float32(step.Z)
	along := func(direction int) float32 {
		return exact.Mul(x, geometry.Compass[direction][0]) + exact.Mul(z, geometry.Compass[direction][1])
	}
	for other := range geometry.Compass {
		if along(other) > along(direction) {
			direction = other
		}
	}
	return direction, exact.Max(exact.Sqrt(exact.SumOfSquares(x, z)), 1)
}

// wonderScore is highest where a wonder is large in the view, and still fits it.
func wonderScore(distance float32) float32 {
	return exact.Mul(wonderWorth, exact.Mul(exact.Smoothstep(1000, 1600, distance), exact.Smoothstep(6000, 1800, distance)))
}

func mountainScore(rise float32) float32 {
	return exact.Mul(exact.Max(1-float32(exact.Abs(rise-bestMountainRise)/bestMountainRise), 0), mountainWorth)
}

// scoreLineOfSight scores the land in one direction, as seen from an eye at some height. The land at each of sightDistances
// is a whole compass further along in the slice. It also returns the steepest rise of the land that is not the background.
// A fine view has a gentle fall at the feet, water beyond that, and mountains behind.
func (t *tables) scoreLineOfSight(eye float32, line []relief.Point) (score, nearSkyline float32) {
	const bestFall, shrubHeight, treeHeight, obstructionWeight = -0.28, 1, 10, 14
	// Water is worth the most when it lies this far under the eye, as a rise over run.
	const bestDip = -0.16
	var obstruction, water, mountains float32
	// The skyline is the steepest rise so far. Land that lies under it is hidden.
	skyline := float32(-1)
	for i, distance := range sightDistances {
		land := &line[i*len(geometry.Compass)]
		height := land.Height
		switch {
		case land.IsWet():
			height = land.Water
		case land.FromWater > continent.BankWidth/4 && !t.biomeAt(land).Start:
			height += treeHeight
		case i > 0:
			height += shrubHeight
		}
		rise := float32((height - eye) / distance)
		if i == 0 {
			obstruction = exact.Abs(rise - bestFall)
		}
		if rise < skyline {
			continue
		}
		if land.IsWet() {
			water = exact.Min(water+exact.Lerp(1, waterWorth/2, exact.Smoothstep(0, bestDip, rise)), waterWorth)
		}
		skyline = rise
		if distance > backgroundDistance {
			mountains = mountainScore(rise)
		} else {
			nearSkyline = exact.Max(rise, 0)
		}
	}
	return water + mountains - exact.Mul(obstruction+nearSkyline, obstructionWeight), nearSkyline
}

// roughViewScore guesses at the view from a point of a continent, from its smooth surface alone, which is far quicker.
func roughViewScore(c *continent.Continent, from continent.Point, wonders []*features.Wonder) float32 {
	eye := c.SurfaceAt(from.X, from.Z).Height
	var steepest float32
	for _, heading := range geometry.Compass {
		for _, distance := range []float32{1800, 3600} {
			x := exact.Clamp(from.X+exact.Mul(heading[0], distance), 0, continent.Width-1)
			z := exact.Clamp(from.Z+exact.Mul(heading[1], distance), 0, continent.Width-1)
			steepest = exact.Max(steepest, (c.SurfaceAt(x, z).Height-eye)/distance)
		}
	}
	score := mountainScore(exact.Min(steepest, bestMountainRise))
	for _, w := range wonders {
		distance := c.Local(float64(w.Origin.X), float64(w.Origin.Z)).Sub(from).Length()
		score += exact.Mul(wonderScore(distance), 0.5)
	}
	return score
}
