package features

import (
	"voxelcade/world"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/terrain2/internal/continent"
	"voxelcade/world/terrain/terrain2/internal/relief"
)

// setting says how well a point suits a kind of rock, from 0 to 1.
type setting func(m *Map, at world.Pos, land *relief.Point) float32

var settings = map[string]setting{
	"plains": onDryLand(func(land *relief.Point) float32 {
		return exact.Mul(exact.Smoothstep(0.1, 0.04, land.Rugged), exact.Smoothstep(0.3, 0, land.Badlands))
	}),
	"hills": onDryLand(func(land *relief.Point) float32 {
		// Rocks gather in fields, where trees are thinnest.
		stony := exact.Lerp(0.15, 1, exact.Smoothstep(0.1, -0.5, land.Grove))
		return exact.Mul(exact.Smoothstep(0.02, 0.16, land.Rugged), stony)
	}),
	"ridges": onDryLand(func(land *relief.Point) float32 {
		hilly := exact.Mul(exact.Smoothstep(0.05, 0.16, land.Rugged), exact.Smoothstep(0.8, 0.5, land.Rugged))
		return exact.Mul(hilly, exact.Smoothstep(0.6, 0.3, land.Gully))
	}),
	"scree": onDryLand(func(land *relief.Point) float32 {
		return exact.Mul(exact.Smoothstep(0.35, 0.55, land.Rugged), exact.Smoothstep(0.5, 0.75, land.Gully))
	}),
	"badlands": onDryLand(func(land *relief.Point) float32 {
		return exact.Mul(exact.Smoothstep(0.3, 0.6, land.Badlands), exact.Smoothstep(0.9, 0.5, land.Tableland))
	}),
	"volcano": func(_ *Map, _ world.Pos, land *relief.Point) float32 {
		if !isDryAndFirm(land) || land.Volcanic > 0.75 {
			return 0
		}
		return exact.Smoothstep(0.3, 0.5, land.Volcanic)
	},
	"rapids": func(m *Map, at world.Pos, land *relief.Point) float32 {
		if land.Waterway != relief.River {
			return 0
		}
		return exact.Lerp(0.05, 1, exact.Smoothstep(0.03, 0.25, m.relief.Current(at.X, at.Z).Turbulence))
	},
	"banks": func(_ *Map, _ world.Pos, land *relief.Point) float32 {
		if land.IsWet() || land.Ice > 0 {
			return 0
		}
		return exact.Mul(exact.Smoothstep(7, 3, land.FromWater), exact.Smoothstep(0, 0.3, land.Rugged))
	},
	"cliffed coast": func(_ *Map, _ world.Pos, land *relief.Point) float32 {
		if land.Waterway != relief.Sea || land.Height < -15 || !isClearOfRivers(land) {
			return 0
		}
		return exact.Smoothstep(0.3, 0.6, land.SeaCliff)
	},
	"cold sea": func(_ *Map, _ world.Pos, land *relief.Point) float32 {
		if land.Waterway != relief.Sea || land.Height > -12 {
			return 0
		}
		return exact.Smoothstep(-0.6, -0.85, land.Warmth)
	},
}

// country is what is known of a point before its land is worked out.
type country struct {
	continent.Region
	fromVolcano float32
}

// countries says, for the settings that keep to some kind of country, whether a point may lie in that.
var countries = map[string]func(country) bool{
	"badlands":      func(c country) bool { return c.Badlands > 0.3 },
	"volcano":       func(c country) bool { return c.fromVolcano < continent.VolcanoRadius },
	"cliffed coast": func(c country) bool { return c.SeaCliff > 0.3 },
	"cold sea":      func(c country) bool { return c.Warmth < -0.55 },
}

// onDryLand keeps a setting off water, ice, dunes, the volcano and the mouths of caves.
func onDryLand(suits func(land *relief.Point) float32) setting {
	return func(_ *Map, _ world.Pos, land *relief.Point) float32 {
		if !isDryAndFirm(land) || land.Ice > 0.2 || land.Dunes > 0.1 || land.Volcanic > 0.4 {
			return 0
		}
		return suits(land)
	}
}
