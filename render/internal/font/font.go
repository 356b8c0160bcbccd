// Package font keeps an atlas of distance-field glyphs, made from the outlines
// of the Go fonts, or from our own block letters, as each is first asked for.
package font

import (
	"image"
	"sync"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/sfnt"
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

// Rect is a rectangle, with y down.
type Rect struct{ X, Y, W, H float32 }

// scaledRect returns a rectangle of texels in a larger unit.
func scaledRect(r image.Rectangle, texelsPerUnit float32) Rect {
	scale := func(texels int) float32 { return float32(texels) / texelsPerUnit }
	return Rect{X: scale(r.Min.X), Y: scale(r.Min.Y), W: scale(r.Dx()), H: scale(r.Dy())}
}

// Glyph is one character.
type Glyph struct {
	// Advance and Box are in ems from the pen. A blank glyph has no box.
	Advance float32
	Box     Rect
	// UV is its place in the atlas, from 0 to 1.
	UV Rect
}

type glyphKey struct {
	face      Face
	character rune
}

// glyphAtlas is filled row by row, from the top left.
type glyphAtlas struct {
	sync.Mutex
	fonts  []*sfnt.Font
	buffer sfnt.Buffer
	glyphs map[glyphKey]Glyph
	image  *image.Gray
	// next is where the next glyph goes.
	next      image.Point
	rowHeight int
}

var atlas glyphAtlas

// Lookup returns a character's glyph. One that the font lacks is drawn as the
// font's empty box, and once the atlas is full new ones are blank.
func Lookup(face Face, r rune) Glyph {
	atlas.Lock()
	defer atlas.Unlock()
	key := glyphKey{face, r}
	if glyph, known := atlas.glyphs[key]; known {
		return glyph
	}
	if atlas.glyphs == nil {
		atlas.init()
	}
	if face == Blocks {
		atlas.glyphs[key] = atlas.add(blockShape(r))
	} else {
		atlas.glyphs[key] = atlas.add(outlineShape(atlas.fonts[face], &atlas.buffer, r))
	}
	return atlas.glyphs[key]
}

// Sync calls upload with the used rows of the atlas if it holds more glyphs
// than seen, and returns how many it holds.
func Sync(seen int, upload func(texels []byte, rows int)) int {
	atlas.Lock()
	defer atlas.Unlock()
	if len(atlas.glyphs) != seen {
		upload(atlas.image.Pix, min(atlas.next.Y+atlas.rowHeight+1, AtlasSize))
	}
	return len(atlas.glyphs)
}

func (a *glyphAtlas) init() {
	for _, ttf := range [][]byte{Regular: gomedium.TTF, Bold: gobold.TTF, Mono: gomono.TTF} {
		parsed, err := sfnt.Parse(ttf)
		if err != nil {
			panic(err) // The fonts are compiled in.
		}
		a.fonts = append(a.fonts, parsed)
	}
	a.glyphs = map[glyphKey]Glyph{}
	a.image = image.NewGray(image.Rect(0, 0, AtlasSize, AtlasSize))
}

// shape is a character in texels from the pen, with y down.
type shape struct {
	advance float32
	bounds  image.Rectangle
	// distance is to the outline, and positive inside it. It is nil for a blank character.
	distance func(point) float32
}

// add draws the distance field of a shape into the atlas.
func (a *glyphAtlas) add(s shape) Glyph {
	glyph := Glyph{Advance: s.advance / emTexels}
	if s.distance == nil {
		return glyph
	}
	box := s.bounds.Inset(-padding)
	place, hasRoom := a.reserve(box.Size())
	if !hasRoom {
		return glyph
	}
	for y := range box.Dy() {
		for x := range box.Dx() {
			distance := s.distance(point{float32(box.Min.X+x) + 0.5, float32(box.Min.Y+y) + 0.5})
			level := min(max(0.5+distance/(2*padding), 0), 1)
			a.image.Pix[a.image.PixOffset(place.Min.X+x, place.Min.Y+y)] = uint8(level*255 + 0.5)
		}
	}
	glyph.Box = scaledRect(box, emTexels)
	glyph.UV = scaledRect(place, AtlasSize)
	return glyph
}

// reserve finds room for a glyph, one texel clear of the others.
func (a *glyphAtlas) reserve(size image.Point) (place image.Rectangle, ok bool) {
	if a.next.X+size.X > AtlasSize {
		a.next = image.Pt(0, a.next.Y+a.rowHeight+1)
		a.rowHeight = 0
	}
	place = image.Rectangle{Min: a.next, Max: a.next.Add(size)}
	if place.Max.Y > AtlasSize {
		return place, false
	}
	a.next.X = place.Max.X + 1
	a.rowHeight = max(a.rowHeight, size.Y)
	return place, true
}
