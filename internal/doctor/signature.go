package doctor

import (
	"embed"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"path"
)

// A signature cuts a picture into this many cells, whatever its size.
const columns, rows = 32, 18

// These limits allow for another driver's filtering, sample positions and rounding. Levels are of 255, in sRGB.
const (
	// A cell is unlike its signature if a channel of its mean colour is further off than cellLimit.
	cellLimit = 20
	// A picture is wrong if more than this share of its cells are unlike, or if they are further off than driftLimit on average.
	unlikeLimit = 0.03
	driftLimit  = 6

	// A speck is a pixel within speckLevel of black or white, where the signature
	// keeps speckMargin away from that in its own cell and in those around it.
	speckLevel  = 3
	speckMargin = 32
	// A picture is wrong if more than this share of its pixels are specks.
	speckLimit = 0.0001
)

// cell sums up one rectangle of a picture.
type cell struct {
	mean color.RGBA
	// darkest is the least, over its pixels, of the strongest channel. palest is the most of the weakest channel.
	darkest, palest uint8
}

// signature is what a right picture looks like from afar.
type signature [rows][columns]cell

// cellArea returns the pixels of one cell of a picture.
func cellArea(picture *image.RGBA, x, y int) image.Rectangle {
	size := picture.Rect.Size()
	return image.Rect(x*size.X/columns, y*size.Y/rows, (x+1)*size.X/columns, (y+1)*size.Y/rows)
}

func eachCell(visit func(x, y int)) {
	for y := range rows {
		for x := range columns {
			visit(x, y)
		}
	}
}

func eachPixel(area image.Rectangle, visit func(x, y int)) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			visit(x, y)
		}
	}
}

func signatureOf(picture *image.RGBA) *signature {
	s := new(signature)
	eachCell(func(x, y int) { s[y][x] = summarise(picture, cellArea(picture, x, y)) })
	return s
}

func summarise(picture *image.RGBA, area image.Rectangle) cell {
	c := cell{darkest: 255}
	var r, g, b int
	eachPixel(area, func(x, y int) {
		p := picture.RGBAAt(x, y)
		r += int(p.R)
		g += int(p.G)
		b += int(p.B)
		c.darkest = min(c.darkest, max(p.R, p.G, p.B))
		c.palest = max(c.palest, min(p.R, p.G, p.B))
	})
	pixels := area.Dx() * area.Dy()
	c.mean = color.RGBA{R: uint8(r / pixels), G: uint8(g / pixels), B: uint8(b / pixels), A: 255}
	return c
}

// distance returns how far apart two colours are, in the channel where that is most.
func distance(a, b color.RGBA) int {
	gap := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
	return max(gap(a.R, b.R), gap(a.G, b.G), gap(a.B, b.B))
}

// comparison is how a picture differs from a signature.
type comparison struct {
	// unlike is a share of the cells, and drift is the mean distance of all their colours.
	unlike, drift  float64
	specks, pixels int
	// suspect holds the cells that are unlike or have specks.
	suspect []image.Rectangle
}

func (s *signature) compare(picture *image.RGBA) comparison {
	c := comparison{pixels: picture.Rect.Dx() * picture.Rect.Dy()}
	eachCell(func(x, y int) {
		area := cellArea(picture, x, y)
		off := distance(s[y][x].mean, summarise(picture, area).mean)
		specks := s.specks(picture, x, y)
		c.drift += float64(off) / (rows * columns)
		c.specks += specks
		if off > cellLimit {
			c.unlike += 1.0 / (rows * columns)
		}
		if off > cellLimit || specks > 0 {
			c.suspect = append(c.suspect, area)
		}
	})
	return c
}

// specks counts those in one cell. A driver shows NaN as black or as white.
func (s *signature) specks(picture *image.RGBA, x, y int) (count int) {
	around := s[y][x]
	neighbours := image.Rect(x-1, y-1, x+2, y+2).Intersect(image.Rect(0, 0, columns, rows))
	eachPixel(neighbours, func(x, y int) {
		around.darkest = min(around.darkest, s[y][x].darkest)
		around.palest = max(around.palest, s[y][x].palest)
	})
	eachPixel(cellArea(picture, x, y), func(x, y int) {
		p := picture.RGBAAt(x, y)
		black := max(p.R, p.G, p.B) <= speckLevel && around.darkest >= speckMargin
		white := min(p.R, p.G, p.B) >= 255-speckLevel && around.palest <= 255-2*speckMargin
		if black || white {
			count++
		}
	})
	return count
}

// faults has a phrase for each limit that the picture is past.
func (c *comparison) faults() (phrases []string) {
	if c.unlike > unlikeLimit {
		phrases = append(phrases, fmt.Sprintf("%.0f%% of the picture has other colours than it should", 100*c.unlike))
	} else if c.drift > driftLimit {
		phrases = append(phrases, fmt.Sprintf("its colours are off by %.0f of 255 on average", c.drift))
	}
	if float64(c.specks) > speckLimit*float64(c.pixels) {
		phrases = append(phrases, fmt.Sprintf("%d pixels are black or white where none should be", c.specks))
	}
	return phrases
}

// illustrate returns the signature's colours on the left, and on the right the picture with its suspect cells outlined in magenta.
func (s *signature) illustrate(picture *image.RGBA, c *comparison) *image.RGBA {
	size := picture.Rect.Size()
	sheet := image.NewRGBA(image.Rect(0, 0, 2*size.X, size.Y))
	eachCell(func(column, row int) {
		eachPixel(cellArea(picture, column, row), func(x, y int) {
			sheet.SetRGBA(x, y, s[row][column].mean)
			sheet.SetRGBA(size.X+x, y, picture.RGBAAt(x, y))
		})
	})
	for _, area := range c.suspect {
		eachPixel(area, func(x, y int) {
			if !image.Pt(x, y).In(area.Inset(1)) {
				sheet.SetRGBA(size.X+x, y, color.RGBA{R: 255, B: 255, A: 255})
			}
		})
	}
	return sheet
}

// Each signature is stored as a PNG with a pixel for each cell. Its upper half has the mean colours. In its
// lower half, red is the darkest level and green the palest.
//
//go:embed signatures
var signatures embed.FS

func (s shot) signaturePath() string {
	return path.Join("signatures", s.scale.name, s.String()+".png")
}

func (s shot) signature() (*signature, error) {
	file, err := signatures.Open(s.signaturePath())
	if err != nil {
		return nil, fmt.Errorf("this build has no signature for %v; run: make accept", s)
	}
	defer file.Close()
	stored, err := png.Decode(file)
	if err != nil {
		return nil, fmt.Errorf("the signature for %v is damaged (%w); run: make accept", s, err)
	}
	at := func(x, y int) color.RGBA { return color.RGBAModel.Convert(stored.At(x, y)).(color.RGBA) }
	decoded := new(signature)
	eachCell(func(x, y int) {
		levels := at(x, rows+y)
		decoded[y][x] = cell{mean: at(x, y), darkest: levels.R, palest: levels.G}
	})
	return decoded, nil
}
