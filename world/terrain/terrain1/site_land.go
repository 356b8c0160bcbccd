package terrain1

import (
	"voxelcade/world"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/forest"
	"voxelcade/world/terrain/internal/geometry"
	"voxelcade/world/terrain/internal/siting"
)

// siteLand shows the land to the sites.
type siteLand struct{ *Generator }

// SpotsAt returns the ground at some points of the map.
func (l siteLand) SpotsAt(points []world.Pos) []siting.Spot {
	spots := make([]siting.Spot, len(points))
	for i, land := range l.relief.atEach(points) {
		spots[i] = siting.Spot{Height: land.height, Wet: land.belowSea(), Flaw: flawOf(&land), Style: l.tables.biomeAt(&land).style}
	}
	return spots
}

// FlawAround returns 0, since terrain 1 takes no second look.
func (siteLand) FlawAround(world.Pos, int64) float32 { return 0 }

// GiantsFor returns the giant trees that a sapling chooses from.
func (l siteLand) GiantsFor(s *forest.Sapling) []forest.Choice {
	if s.Roll >= l.tables.maxGiantTreeChance {
		return nil
	}
	land := l.relief.at(s.At.X, s.At.Z)
	if !canRoot(&land) {
		return nil
	}
	return l.tables.feltBiome(s, land).Giants
}

// flawOf returns how much roughness the overhangs, caves and water at a point are worth.
func flawOf(land *landPoint) float32 {
	const forCaveMouth, forWater = 2, 3
	var penalty float32
	if land.caveMouth {
		penalty += forCaveMouth
	}
	if land.belowSea() {
		penalty += forWater
	}
	return land.overhang + penalty
}

// levelFor brings the land at a point towards a site's height. The point is measured from the site's centre.
func (p *landPoint) levelFor(s *siting.Site, dx, dz float32) {
	share := s.Levelling(dx, dz)
	if share > 0 {
		p.height = exact.Lerp(p.height, float32(s.Centre.Y), share)
		p.overhang = exact.Mul(p.overhang, 1-share)
		p.caveMouth = false
		p.treeDensity = 0
	}
}

// levelledLand returns the land at (x, z), as the sites have left it.
func (g *Generator) levelledLand(x, z int64) landPoint {
	land := g.relief.at(x, z)
	for s := range g.sites.Touching(geometry.AreaAround(world.Pos{X: x, Z: z}, 0), 0) {
		land.levelFor(s, float32(x-s.Centre.X), float32(z-s.Centre.Z))
	}
	return land
}
