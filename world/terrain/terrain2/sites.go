package terrain2

import (
	"voxelcade/world"
	"voxelcade/world/terrain/internal/canvas"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/forest"
	"voxelcade/world/terrain/internal/geometry"
	"voxelcade/world/terrain/internal/siting"
	"voxelcade/world/terrain/terrain2/internal/continent"
	"voxelcade/world/terrain/terrain2/internal/relief"
)

func (g *Generator) newSites() *siting.Map {
	grids := []siting.Grid{g.features.Clearings(), siting.Lairs(g.caves), siting.GiantTrees(), siting.Shrines(g.islands), siting.Ruins()}
	return siting.NewMap(g.seed, siteLand{g}, &g.tables.Library, grids...)
}

// groundUnderIsland returns the height of the land under the middle of a sky island. Where the land around would reach up into
// the island, or is too low or too wet for a wind stone, or has a wonder, it returns one that no island floats over.
func (g *Generator) groundUnderIsland(x, z int64) float32 {
	const tooHigh, islandReach, mostUneven, clearOfWonders = world.Limit, 170, 45, 350
	const mostBesideWater = 8
	middle := world.Pos{X: x, Z: z}
	height := exact.Max(g.relief.At(x, z).Height, 0)
	besideWater := 0
	for _, land := range g.ringsAround(middle, islandReach/2, islandReach) {
		if land.FromWater < continent.BankWidth {
			besideWater++
		}
		if exact.Abs(exact.Max(land.Height, 0)-height) > mostUneven {
			return tooHigh
		}
	}
	if besideWater > mostBesideWater || g.features.HasWonderOver(geometry.AreaAround(middle, clearOfWonders)) {
		return tooHigh
	}
	return height
}

// featureLand shows the land to the features.
type featureLand struct{ *Generator }

// CoverAt returns the cliffs and the top block of the biome at a point.
func (l featureLand) CoverAt(land *relief.Point) (beds func(y int64) canvas.Block, top canvas.Ref) {
	b := l.tables.biomeAt(land)
	fold := int64(exact.Mul(land.Grove, b.rock.Fold))
	return func(y int64) canvas.Block { return b.rock.at(y - fold) }, b.Top
}

// IsCrowded reports whether a site lies within a radius of a point.
func (l featureLand) IsCrowded(at world.Pos, radius int64) bool { return l.sites.IsCrowded(at, radius) }

// RockAt returns the rock of the stratum at a height.
func (l featureLand) RockAt(y int64) canvas.Block { return l.tables.RockAt(y) }

// siteLand shows the land to the sites.
type siteLand struct{ *Generator }

// SpotsAt returns the ground at some points of the map.
func (l siteLand) SpotsAt(points []world.Pos) []siting.Spot {
	spots := make([]siting.Spot, len(points))
	for i, land := range l.relief.Roughly(points) {
		spots[i] = siting.Spot{Height: land.Height, Wet: land.IsWet(), Flaw: flawOf(&land), Style: l.tables.biomeAt(&land).style}
	}
	// A plot is surveyed from its middle, which comes first.
	if l.features.HasWonderOver(geometry.AreaAround(points[0], forest.GiantTreeReach)) {
		spots[0].Flaw = ruinousFlaw
	}
	return spots
}

// FlawAround rules out a plot at the edge of a cliff, or one that lies lower than a river beside it.
func (l siteLand) FlawAround(centre world.Pos, clearing int64) float32 {
	const beyondClearing, highestEdge = 7, 13
	for _, land := range l.ringsAround(centre, float32(clearing+beyondClearing)) {
		// Levelling leaves a river's bank standing.
		levelled := land
		levelled.Level(float32(centre.Y), 1)
		isUnderRiver := exact.Round(levelled.Height) > centre.Y
		if exact.Abs(exact.Max(land.Height, 0)-float32(centre.Y)) > highestEdge || isUnderRiver {
			return ruinousFlaw
		}
	}
	return 0
}

// GiantsFor returns the giant trees that a sapling chooses from.
func (l siteLand) GiantsFor(s *forest.Sapling) []forest.Choice {
	if s.Roll >= l.tables.maxGiantTreeChance {
		return nil
	}
	land := l.relief.At(s.At.X, s.At.Z)
	if !canRoot(&land) {
		return nil
	}
	return l.tables.biomeAt(&land).Giants
}

// ruinousFlaw is more roughness than any site accepts. A lair would sooner stand on an islet in the sea.
const ruinousFlaw = 2000

// flawOf returns how much roughness the overhangs, caves and water at a point are worth.
func flawOf(land *relief.Point) float32 {
	// A cellar or a stair beside a river would let it in, and nothing stands on ice or lava for long.
	const forCaveMouth, forSea, safeFromWater = 2, 3, continent.BankWidth / 2
	switch {
	case land.FromWater < safeFromWater, land.Ice > 0.3, land.Volcanic > 0.7:
		return ruinousFlaw
	case land.IsWet():
		return forSea
	case land.CaveMouth:
		return land.Overhang + forCaveMouth
	default:
		return land.Overhang
	}
}

// levelledLand returns the land at (x, z), as the sites have left it.
func (g *Generator) levelledLand(x, z int64) relief.Point {
	land := g.relief.At(x, z)
	for s := range g.sites.Touching(geometry.AreaAround(world.Pos{X: x, Z: z}, 0), 0) {
		land.Level(float32(s.Centre.Y), s.Levelling(float32(x-s.Centre.X), float32(z-s.Centre.Z)))
	}
	return land
}

// levelFor levels the land around a site.
func (l *paddedLand) levelFor(s *siting.Site, k world.Key) {
	toCentre := exact.Mul(float32(int64(1)<<k.Level-1), 0.5)
	fromSite := k.Origin().Sub(s.Centre)
	radius := float32(s.Radius())
	for row := range paddedSize {
		dz := float32(fromSite.Z+int64(row-1)<<k.Level) + toCentre
		if exact.Abs(dz) >= radius {
			continue
		}
		for column := range paddedSize {
			dx := float32(fromSite.X+int64(column-1)<<k.Level) + toCentre
			if exact.Abs(dx) < radius {
				l[row*paddedSize+column].Level(float32(s.Centre.Y), s.Levelling(dx, dz))
			}
		}
	}
}
