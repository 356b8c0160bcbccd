// Package paint makes block textures. Each is a seamless tile of four blocks by
// four, painted like pixel art in a few tones of one or two colours.
// Its relief follows from those tones, as relief.go says for each pattern.
package paint

import (
	"fmt"
	"image"
	"image/color"
	"strings"

	"github.com/lucasb-eyer/go-colorful"

	"voxelcade/render/draw"
)

// patterns holds those that fill a tile, by the name that a recipe gives each.
var patterns = map[string]func(*tile){
	// These are in ground.go.
	"drift":   drift,
	"fringe":  fringe,
	"grain":   grain,
	"ripples": ripples,
	"soil":    soil,
	"turf":    turf,

	// These are in rock.go.
	"cobbles": cobbles,
	"columns": columns,
	"cracks":  cracks,
	"facets":  facets,
	"lava":    lava,
	"layers":  layers,
	"loose":   looseRock,
	"ore":     ore,
	"pebbles": pebbles,
	"rock":    rock,

	// These are in trees.go.
	"bark":   bark,
	"birch":  birchBark,
	"leaves": leaves,
	"ribs":   cactusRibs,
	"rings":  treeRings,

	// These are in sea.go.
	"folds": folds,
	"pores": pores,

	// These are in building.go.
	"ashlar":    ashlar,
	"bricks":    bricks,
	"cracked":   crackedMasonry,
	"door":      door,
	"fanlight":  doorTop,
	"glass":     glass,
	"ladder":    ladder,
	"lamp":      lamp,
	"overgrown": overgrownMasonry,
	"planks":    planks,
	"torch":     torch,

	// These are in furniture.go.
	"bench":   workbenchSide,
	"chest":   chestSide,
	"cot":     bedSide,
	"hearth":  hearth,
	"lid":     chestLid,
	"pillow":  pillow,
	"quilt":   quilt,
	"worktop": worktop,

	// These are in carvings.go.
	"grille": grille,
	"runes":  runes,
	"spiral": spiral,
	"visage": carvedFace,
}

// sprites holds the patterns that have a different picture on each block of the tile.
var sprites = map[string]func(*sprite){
	// These are in plants.go.
	"broadleaf": broadleaf,
	"bush":      bush,
	"creeper":   creeper,
	"rosette":   rosette,
	"spires":    spires,
	"fern":      fern,
	"flower":    flowers,
	"mushroom":  mushrooms,
	"pad":       lilyPad,
	"reeds":     reeds,
	"root":      rootVegetable,
	"tuft":      tuft,
	"vine":      vine,

	// These are in sea.go.
	"anemone": anemone,
	"fan":     seaFan,
	"kelp":    kelp,
	"quills":  quills,
	"ribbons": ribbons,

	// These are in props.go.
	"campfire": campfire,
	"fence":    fence,
	"lantern":  lantern,
	"pole":     pole,
	"shards":   shards,
	"spikes":   spikes,
	"stones":   looseStones,
}

// painterOf returns nil for a name that no pattern has.
func painterOf(name string) func(*tile) {
	if paint := sprites[name]; paint != nil {
		return spriteSheet(paint)
	}
	return patterns[name]
}

// Recipe is a pattern with its colours, written "PATTERN #colour [#accent]".
type Recipe struct {
	pattern string
	base    colorful.Color
	// accent is the same as base if the recipe has only one colour.
	accent    colorful.Color
	hasAccent bool
}

// UnmarshalText reads a recipe.
func (r *Recipe) UnmarshalText(text []byte) error {
	words := strings.Fields(string(text))
	if len(words) < 2 || len(words) > 3 || painterOf(words[0]) == nil {
		return fmt.Errorf("%q is not a known pattern and one or two colours", text)
	}
	base, err := colorful.Hex(words[1])
	if err != nil {
		return err
	}
	accent, err := colorful.Hex(words[len(words)-1])
	if err != nil {
		return err
	}
	*r = Recipe{pattern: words[0], base: base, accent: accent, hasAccent: len(words) == 3}
	return nil
}

// Paint returns the recipe's texture and its relief, which are the same every time.
func (r Recipe) Paint() (*image.NRGBA, *draw.Relief) {
	t := newTile(r)
	painterOf(r.pattern)(t)
	return t.image, t.relief
}

// MainColor returns the one colour that best stands for the texture: a flower is its petals, and grass is not the soil under it.
func (r Recipe) MainColor() color.RGBA {
	chosen := r.base
	switch r.pattern {
	case "fringe", "flower", "spires", "torch", "campfire":
		chosen = r.accent
	case "ore", "lava", "cracks":
		chosen = r.base.BlendRgb(r.accent, 0.4)
	}
	red, green, blue := chosen.RGB255()
	return color.RGBA{R: red, G: green, B: blue, A: 255}
}

// IsSprite reports whether the pattern is a picture of a thing, which is drawn on crossed quads.
func (r Recipe) IsSprite() bool { return sprites[r.pattern] != nil }
