// Package font keeps an atlas of distance-field glyphs, made from the outlines
// of the Go fonts, or from our own block letters, as each is first asked for.
package font

import (
	"image"
	"sync"

	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Face is a typeface.
type Face uint8

// The typefaces.
const (
	Regular Face = iota
	Bold
	Mono
	Blocks
)

const (
	// AtlasSize is the edge of the atlas in texels. It holds about 1,400 glyphs.
	AtlasSize = 2048
	// Range is the distance from an outline, in ems, at which the field reaches 0 or 1.
	Range = float32(padding) / emTexels
	// CapHeight is the height of a capital in ems.
	CapHeight = 0.72

	emTexels = 48
	padding  = 8
)

// Glyph is one character. Its rectangles are x, y, width and height.
type Glyph struct {
	Advance float32    // ems
	Box     [4]float32 // ems from the pen, with y down
	UV      [4]float32
}

type key struct {
	face Face
	r    rune
}

var atlas struct {
	sync.Mutex
	fonts     []*sfnt.Font
	buffer    sfnt.Buffer
	glyphs    map[key]Glyph
	image     *image.Gray
	pen       image.Point
	rowHeight int
}

func load() {
	for _, ttf := range [][]byte{Regular: gomedium.TTF, Bold: gobold.TTF, Mono: gomono.TTF} {
		f, err := sfnt.Parse(ttf)
		if err != nil {
			panic(err) // the fonts are compiled in
		}
		atlas.fonts = append(atlas.fonts, f)
	}
	atlas.glyphs, atlas.image = map[key]Glyph{}, image.NewGray(image.Rect(0, 0, AtlasSize, AtlasSize))
}

// Lookup returns a character's glyph. One that the font lacks is drawn as the
// font's empty box, and once the atlas is full new ones are blank.
func Lookup(face Face, r rune) Glyph {
	atlas.Lock()
	defer atlas.Unlock()
	g, ok := atlas.glyphs[key{face, r}]
	if !ok {
		if atlas.glyphs == nil {
			load()
		}
		if face == Blocks {
			g = bake(blockShape(r))
		} else {
			g = bake(outlineShape(atlas.fonts[face], r))
		}
		atlas.glyphs[key{face, r}] = g
	}
	return g
}

// Sync calls upload with the used rows of the atlas if it holds more glyphs
// than seen, and returns how many it holds.
func Sync(seen int, upload func(texels []byte, rows int)) int {
	atlas.Lock()
	defer atlas.Unlock()
	if len(atlas.glyphs) != seen {
		upload(atlas.image.Pix, min(atlas.pen.Y+atlas.rowHeight+1, AtlasSize))
	}
	return len(atlas.glyphs)
}

// shape is a character in texels from the pen, with y down. Its distance is positive inside, and nil if it is blank.
type shape struct {
	advance  float32
	bounds   image.Rectangle
	distance func(point) float32
}

func outlineShape(f *sfnt.Font, r rune) (s shape) {
	index, _ := f.GlyphIndex(&atlas.buffer, r) // 0, the empty box, on any failure
	advance, err := f.GlyphAdvance(&atlas.buffer, index, fixed.I(emTexels), xfont.HintingNone)
	if err != nil {
		return s
	}
	s.advance = float32(advance) / 64
	outline, err := f.LoadGlyph(&atlas.buffer, index, fixed.I(emTexels), nil)
	if err != nil || len(outline) == 0 {
		return s
	}
	b, edges := outline.Bounds(), flatten(outline)
	s.bounds = image.Rect(b.Min.X.Floor(), b.Min.Y.Floor(), b.Max.X.Ceil(), b.Max.Y.Ceil())
	s.distance = func(p point) float32 { return signedDistance(edges, p) }
	return s
}

func bake(s shape) (g Glyph) {
	g.Advance = s.advance / emTexels
	if s.distance == nil {
		return g
	}
	box := s.bounds.Inset(-padding)
	if atlas.pen.X+box.Dx() > AtlasSize {
		atlas.pen = image.Pt(0, atlas.pen.Y+atlas.rowHeight+1)
		atlas.rowHeight = 0
	}
	at := atlas.pen
	if at.Y+box.Dy() > AtlasSize {
		return g
	}
	atlas.pen.X, atlas.rowHeight = at.X+box.Dx()+1, max(atlas.rowHeight, box.Dy())

	for y := range box.Dy() {
		for x := range box.Dx() {
			d := s.distance(point{float32(box.Min.X+x) + 0.5, float32(box.Min.Y+y) + 0.5})
			atlas.image.Pix[atlas.image.PixOffset(at.X+x, at.Y+y)] = uint8(min(max(0.5+d/(2*padding), 0), 1)*255 + 0.5)
		}
	}
	for i, v := range [4]int{box.Min.X, box.Min.Y, box.Dx(), box.Dy()} {
		g.Box[i] = float32(v) / emTexels
	}
	for i, v := range [4]int{at.X, at.Y, box.Dx(), box.Dy()} {
		g.UV[i] = float32(v) / AtlasSize
	}
	return g
}
