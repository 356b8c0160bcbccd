package terrain2

import "voxelcade/world/terrain/terrain2/internal/relief"

var waterwayNames = map[string]relief.Waterway{"land": relief.Dry, "sea": relief.Sea, "river": relief.River, "lake": relief.Lake}

// waterwayCount is how many kinds there are, with dry land.
const waterwayCount = 4

// biomeRule is a biome's conditions. These are listed apart from the biomes, where searching them is quick.
type biomeRule struct {
	when  conditions
	index uint8
}

// biomeIndexIn returns the index of the first biome of a waterway whose conditions hold, or else of its last.
func (t *tables) biomeIndexIn(waterway relief.Waterway, h *habitat) uint8 {
	rules := t.biomeRules[waterway]
	for i := range rules {
		if rules[i].when.holdIn(h) {
			return rules[i].index
		}
	}
	return rules[len(rules)-1].index
}

// biomeAt returns the biome that prevails about a point. Near a border, the ground there may be that of the other side.
func (t *tables) biomeAt(land *relief.Point) *biome {
	var h habitat
	h.measure(land, grain{})
	return &t.Biomes[t.biomeIndexIn(land.Waterway, &h)]
}

// coverIn returns the first of the biome's covers whose conditions hold. The last is its own, which has none.
func (b *biome) coverIn(h *habitat) *coverRow {
	for i := range len(b.covers) - 1 {
		if b.covers[i].when.holdIn(h) {
			return &b.covers[i]
		}
	}
	return &b.covers[len(b.covers)-1]
}
