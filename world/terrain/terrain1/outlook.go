package terrain1

import (
	"math/bits"
	"slices"

	"voxelcade/world"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/forest"
	"voxelcade/world/terrain/internal/geometry"
)

// sightDistances is how far away the land is sampled along each line of sight.
var sightDistances = [...]float32{14, 50, 130, 280, 500, 850, 1400, 2200, 3300, 5000}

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
	eye := g.relief.at(from.X, from.Z).height + eyeHeight
	var points []world.Pos
	for direction := range geometry.Compass {
		for _, distance := range sightDistances {
			points = append(points, geometry.Towards(from, direction, distance))
		}
	}
	var scores []float32
	for lineOfSight := range slices.Chunk(g.relief.atEach(points), len(sightDistances)) {
		scores = append(scores, scoreLineOfSight(g.tables, eye, lineOfSight))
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

// scoreLineOfSight scores the land at each of sightDistances in one direction, as seen from an eye at some height.
// A fine view has a gentle fall at the feet, many kinds of land and some water beyond, and mountains behind them.
func scoreLineOfSight(t *tables, eye float32, line []landPoint) float32 {
	// These are the best rises over run, from the eye to the nearest ground and to the mountains.
	const bestFall, bestMountainRise = -0.24, 0.17
	// The foreground ends at the first of these distances, and the background begins at the second.
	const foreground, background = 100, 1000
	const nothingSeenYet = -1

	// This has a bit for each biome that can be seen.
	var biomesSeen uint64
	var obstruction, waterScore, mountainScore float32
	// The skyline is the steepest rise so far. Land that lies under it is hidden.
	skyline := float32(nothingSeenYet)
	for i, distance := range sightDistances {
		land := &line[i]
		biomeIndex := t.biomeIndexAt(land)
		rise := float32((max(land.height, seaLevel) - eye) / distance)
		if skyline == nothingSeenYet {
			obstruction = exact.Abs(rise - bestFall)
		}
		mayBeWooded := !t.Biomes[biomeIndex].Start
		if distance < foreground && mayBeWooded {
			obstruction += 0.12
		}
		if rise < skyline {
			continue
		}
		skyline = rise
		biomesSeen |= 1 << (biomeIndex % 64)
		if land.belowSea() {
			waterScore = 1.5
		}
		if distance > background {
			mountainScore = exact.Mul(bestMountainRise-exact.Abs(rise-bestMountainRise), 28)
		} else {
			obstruction += max(rise, 0)
		}
	}
	varietyScore := exact.Mul(float32(bits.OnesCount64(biomesSeen)), 0.6)
	heightScore := exact.Mul(min(eye, 70), 0.06)
	return varietyScore + waterScore + mountainScore + heightScore - exact.Mul(obstruction, 16)
}
