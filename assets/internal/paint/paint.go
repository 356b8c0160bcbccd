// Package paint makes block textures. Each is a seamless tile of four blocks by
// four, painted like pixel art in a few tones of one or two colours.
package paint

import (
	"fmt"
	"image"
	"strings"

	"github.com/lucasb-eyer/go-colorful"
)

// patterns holds every pattern by the name that a recipe gives it.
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

	// These are in plants.go.
	"bush":     spriteSheet(bush),
	"fern":     spriteSheet(fern),
	"flower":   spriteSheet(flowers),
	"mushroom": spriteSheet(mushrooms),
	"pad":      spriteSheet(lilyPad),
	"reeds":    spriteSheet(reeds),
	"root":     spriteSheet(rootVegetable),
	"tuft":     spriteSheet(tuft),
	"vine":     spriteSheet(vine),

	// These are in props.go.
	"campfire": spriteSheet(campfire),
	"shards":   spriteSheet(shards),
	"spikes":   spriteSheet(spikes),
	"stones":   spriteSheet(looseStones),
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
	if len(words) < 2 || len(words) > 3 || patterns[words[0]] == nil {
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

// Paint returns the recipe's texture, which is the same every time.
func (r Recipe) Paint() *image.NRGBA {
	t := newTile(r)
	patterns[r.pattern](t)
	return t.image
}
