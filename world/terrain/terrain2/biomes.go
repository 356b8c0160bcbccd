package terrain2

import (
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/terrain2/internal/relief"
)

// landformSet has a bit for each of the landforms that a biome can keep to.
type landformSet uint8

const (
	onSea landformSet = 1 << iota
	onRiver
	onLake
	onMesa
	onGlacier
	onVolcano
	onDunes
)

var landformNames = map[string]landformSet{
	"sea": onSea, "river": onRiver, "lake": onLake, "mesa": onMesa, "glacier": onGlacier, "volcano": onVolcano, "dunes": onDunes,
}

func landformsOf(land *relief.Point) landformSet {
	switch land.Waterway {
	case relief.Sea:
		return onSea
	case relief.River:
		return onRiver
	case relief.Lake:
		return onLake
	}
	ragged := exact.Mul(land.Mottle, 0.06)
	switch {
	case land.Ice+ragged > 0.45:
		return onGlacier
	case land.Volcanic+ragged+exact.Mul(land.Gully, 0.15) > 0.45:
		return onVolcano
	case land.Badlands+ragged > 0.3:
		return onMesa
	case land.Dunes > 0.15:
		return onDunes
	default:
		return 0
	}
}

// biomeIndexAt returns the index of the biome of a point. The mottle makes borders that follow a height ragged.
func (t *tables) biomeIndexAt(land *relief.Point) uint8 {
	height := land.Height - land.Water
	height += exact.Mul(land.Mottle, 0.5+exact.Mul(exact.Max(height, 0), 0.05))
	landforms := landformsOf(land)
	for i := range t.climates {
		c := &t.climates[i]
		if c.landforms&^landforms == 0 && c.Height.Holds(height) && c.Warmth.Holds(land.Warmth) && c.Moisture.Holds(land.Moisture) {
			return uint8(i)
		}
	}
	return uint8(len(t.Biomes) - 1)
}

func (t *tables) biomeAt(land *relief.Point) *biome { return &t.Biomes[t.biomeIndexAt(land)] }
