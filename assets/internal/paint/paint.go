// Package paint makes block textures. Each is a seamless tile of four blocks by
// four, painted like pixel art in a few tones of one or two colours.
package paint

import (
	"fmt"
	"hash/fnv"
	"image"
	"image/color"
	"math"
	"math/bits"
	"strings"

	"github.com/lucasb-eyer/go-colorful"

	"voxelcade/render/draw"
	"voxelcade/world/noise"
)

const (
	size  = draw.TextureSize
	block = draw.BlockTexels
)

// patterns holds every pattern by name.
var patterns = map[string]func(*tile){
	"grain": grain, "soil": soil, "turf": turf, "fringe": fringe, "ripples": ripples, "drift": drift,
	"rock": rock, "layers": layers, "pebbles": pebbles, "cobbles": cobbles, "columns": columns, "ore": ore,
	"facets": facets, "cracks": cracks, "lava": lava,
	"bark": bark, "birch": birch, "rings": rings, "ribs": ribs, "leaves": leaves,
	"planks": planks, "bricks": bricks, "ashlar": ashlar, "glass": glass, "lamp": lamp, "torch": torch,
	"tuft": sprites(tuft), "fern": sprites(fern), "reeds": sprites(reeds), "flower": sprites(flower),
	"mushroom": sprites(mushroom), "vine": sprites(vine), "shards": sprites(shards), "pad": sprites(pad),
	"lid": lid, "chest": chest, "bench": bench, "worktop": worktop, "hearth": hearth, "runes": runes, "spiral": spiral, "visage": visage, "grille": grille,
	"overgrown": overgrown, "cracked": fractured(overgrown), "loose": fractured(rock),
	"door": door, "fanlight": fanlight, "ladder": ladder, "quilt": quilt, "pillow": pillow, "cot": cot,
	"spikes": sprites(spikes), "campfire": sprites(campfire), "bush": sprites(bush), "root": sprites(root), "stones": sprites(stones),
}

// Recipe is a pattern with its colours, written "PATTERN #colour [#accent]".
type Recipe struct {
	pattern      string
	base, accent colorful.Color
	accented     bool
}

// UnmarshalText reads a recipe.
func (r *Recipe) UnmarshalText(text []byte) (err error) {
	words := strings.Fields(string(text))
	if len(words) < 2 || len(words) > 3 || patterns[words[0]] == nil {
		return fmt.Errorf("%q is not a known pattern and one or two colours", text)
	}
	r.pattern = words[0]
	r.accented = len(words) == 3
	r.base, err = colorful.Hex(words[1])
	if err == nil {
		r.accent, err = colorful.Hex(words[len(words)-1])
	}
	return err
}

// Paint returns the recipe's texture.
func (r Recipe) Paint() *image.NRGBA {
	seed := fnv.New64a()
	seed.Write([]byte(r.pattern + r.base.Hex()))
	t := &tile{image.NewNRGBA(image.Rect(0, 0, size, size)), seed.Sum64(), newInk(r.base), newInk(r.accent), r.accented}
	// Clear texels have a colour too: it bleeds in when filtered, and shows where leaves are drawn solid.
	t.each(func(x, y int) { t.blend(x, y, t.base, -3, 0) })
	patterns[r.pattern](t)
	return t.image
}

// tones is how many steps an ink has each side of its own colour.
const tones = 7

// ink is the tones of one colour. Shadows lean to blue and highlights to yellow.
type ink [2*tones + 1]color.NRGBA

func newInk(c colorful.Color) *ink {
	var shades ink
	l, a, b := c.Lab()
	for i := range shades {
		step := float64(i - tones)
		red, green, blue := colorful.Lab(l+0.03*step, a*(1+0.012*step), b*(1+0.02*step)+0.004*step).Clamped().RGB255()
		shades[i] = color.NRGBA{R: red, G: green, B: blue}
	}
	return &shades
}

// tile is a texture being painted. Coordinates wrap.
type tile struct {
	image        *image.NRGBA
	seed         uint64
	base, accent *ink
	accented     bool
}

func (t *tile) each(paint func(x, y int)) {
	for i := range size * size {
		paint(i%size, i/size)
	}
}

func (t *tile) blend(x, y int, in *ink, tone float64, alpha uint8) {
	c := in[tones+int(math.Round(min(max(tone, -tones), tones)))]
	c.A = alpha
	t.image.SetNRGBA(x&(size-1), y&(size-1), c)
}

func (t *tile) set(x, y int, in *ink, tone float64) { t.blend(x, y, in, tone, 255) }

// chance returns a number from 0 to 1 for a place and a purpose.
func (t *tile) chance(x, y, purpose int) float64 {
	return float64(noise.Hash(t.seed, int64(x), int64(y), int64(purpose))>>11) / (1 << 53)
}

// speck is chance from -1 to 1.
func (t *tile) speck(x, y, purpose int) float64 { return 2*t.chance(x, y, purpose) - 1 }

// blotch is smooth noise from -1 to 1 whose features are w by h texels, both powers of two.
func (t *tile) blotch(x, y, w, h int) float64 {
	x, y = x&(size-1), y&(size-1)
	across := bits.TrailingZeros(uint(w))
	down := bits.TrailingZeros(uint(h))
	at := func(i, j int) float64 { return t.speck((x+i*w)&(size-1)>>across, (y+j*h)&(size-1)>>down, w*size+h) }
	ease := func(v, n int) float64 { f := (float64(v&(n-1)) + 0.5) / float64(n); return f * f * (3 - 2*f) }
	u, v := ease(x, w), ease(y, h)
	return (at(0, 0)*(1-u)+at(1, 0)*u)*(1-v) + (at(0, 1)*(1-u)+at(1, 1)*u)*v
}

// stone is one cell of a crazy paving.
type stone struct {
	luck   float64 // its own number, from -1 to 1
	edge   float64 // texels to the next stone
	dx, dy float64 // from its middle
}

// paving returns the stone at a texel, for stones about w by h, both powers of two.
func (t *tile) paving(x, y, w, h int) (s stone) {
	nearest := math.Inf(1)
	second := math.Inf(1)
	squash := float64(w) / float64(h)
	column := x / w
	row := y / h
	columns := size / w
	rows := size / h
	for i := range 9 {
		cx, cy := column+i%3-1, row+i/3-1
		wx, wy := cx&(columns-1), cy&(rows-1)
		dx := float64(x) + 0.5 - (float64(cx)+0.15+0.7*t.chance(wx, wy, -1))*float64(w)
		dy := float64(y) + 0.5 - (float64(cy)+0.15+0.7*t.chance(wx, wy, -2))*float64(h)
		d := math.Sqrt(dx*dx + dy*dy*squash*squash)
		second = min(second, max(d, nearest))
		if d < nearest {
			nearest, s = d, stone{luck: t.speck(wx, wy, -3), dx: dx, dy: dy}
		}
	}
	s.edge = (second - nearest) / max(squash, 1)
	return s
}

// scatter visits n places of the tile.
func (t *tile) scatter(n, purpose int, paint func(x, y int, luck float64)) {
	for i := range n {
		paint(int(t.chance(i, 0, purpose)*size), int(t.chance(i, 1, purpose)*size), t.speck(i, 2, purpose))
	}
}
