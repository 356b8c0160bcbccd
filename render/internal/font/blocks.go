package font

import (
	"image"
	"math"
	"slices"
	"strings"
	"unicode"
)

// BlockRows is the height of a block letter, in blocks.
const BlockRows = 7

// blockTexels is the edge of one block in the atlas, so that a letter is as tall as a capital.
const blockTexels = 5

// blockLetters is drawn in sheets: a line that names the letters, and then their rows.
const blockLetters = `
A B C D E F G H I
.####. #####. .####. #####. ###### ###### .####. ##..## ####
##..## ##..## ##..## ##..## ##.... ##.... ##..## ##..## .##.
##..## ##..## ##.... ##..## ##.... ##.... ##.... ##..## .##.
###### #####. ##.... ##..## #####. #####. ##.### ###### .##.
##..## ##..## ##.... ##..## ##.... ##.... ##..## ##..## .##.
##..## ##..## ##..## ##..## ##.... ##.... ##..## ##..## .##.
##..## #####. .####. #####. ###### ##.... .##### ##..## ####
J K L M N O P Q R
....## ##..## ##.... ##...## ##..## .####. #####. .####. #####.
....## ##..## ##.... ###.### ###.## ##..## ##..## ##..## ##..##
....## ##.##. ##.... ####### ###### ##..## ##..## ##..## ##..##
....## ####.. ##.... ##.#.## ##.### ##..## #####. ##..## #####.
##..## ##.##. ##.... ##...## ##..## ##..## ##.... ##.### ##.##.
##..## ##..## ##.... ##...## ##..## ##..## ##.... ##.##. ##..##
.####. ##..## ###### ##...## ##..## .####. ##.... .##.## ##..##
S T U V W X Y Z
.##### ###### ##..## ##..## ##...## ##..## ##..## ######
##.... ..##.. ##..## ##..## ##...## ##..## ##..## ....##
##.... ..##.. ##..## ##..## ##...## .####. ##..## ...##.
.####. ..##.. ##..## ##..## ##.#.## ..##.. .####. ..##..
....## ..##.. ##..## ##..## ####### .####. ..##.. .##...
....## ..##.. ##..## .####. ###.### ##..## ..##.. ##....
#####. ..##.. .####. ..##.. ##...## ##..## ..##.. ######
0 1 2 3 4 5 6 7 8 9
.####. ..##.. .####. #####. ##..## ###### .####. ###### .####. .####.
##..## .###.. ##..## ....## ##..## ##.... ##.... ....## ##..## ##..##
##..## ..##.. ....## ....## ##..## #####. ##.... ....## ##..## ##..##
##..## ..##.. ..###. .####. ###### ....## #####. ...##. .####. .#####
##..## ..##.. .##... ....## ....## ....## ##..## ..##.. ##..## ....##
##..## ..##.. ##.... ....## ....## ##..## ##..## ..##.. ##..## ....##
.####. ###### ###### #####. ....## .####. .####. ..##.. .####. .####.
! ? + - . : ' /
## .####. ...... .... .. .. ## ...##
## ##..## ..##.. .... .. ## ## ...##
## ....## ..##.. .... .. ## .. ..##.
## ..###. ###### #### .. .. .. .###.
## ..##.. ..##.. .... .. .. .. .##..
.. ...... ..##.. .... ## ## .. ##...
## ..##.. ...... .... ## ## .. ##...
`

// BlockLetter returns the rows of a block letter from the top, with # for a block. It is blank if there is none.
func BlockLetter(r rune) [BlockRows]string {
	lines := strings.Split(strings.TrimSpace(blockLetters), "\n")
	for sheet := range slices.Chunk(lines, 1+BlockRows) {
		column := slices.Index(strings.Fields(sheet[0]), string(unicode.ToUpper(r)))
		if column < 0 {
			continue
		}
		var rows [BlockRows]string
		for y := range rows {
			rows[y] = strings.Fields(sheet[1+y])[column]
		}
		return rows
	}
	return [BlockRows]string{"...", "...", "...", "...", "...", "...", "..."}
}

// blockGrid is the rows of a block letter.
type blockGrid [BlockRows]string

func (g *blockGrid) width() int { return len(g[0]) }

func (g *blockGrid) isFilled(x, y int) bool {
	return x >= 0 && x < g.width() && y >= 0 && y < BlockRows && g[y][x] == '#'
}

func blockShape(r rune) shape {
	grid := blockGrid(BlockLetter(r))
	return shape{
		advance:  float32((grid.width() + 1) * blockTexels),
		bounds:   image.Rect(0, -BlockRows*blockTexels, grid.width()*blockTexels, 0),
		distance: grid.signedDistance,
	}
}

// signedDistance returns how many texels a point is from the letter's outline: positive inside it.
func (g *blockGrid) signedDistance(p point) float32 {
	column := float64(p.x) / blockTexels
	row := float64(p.y)/blockTexels + BlockRows
	inside := g.isFilled(int(math.Floor(column)), int(math.Floor(row)))
	nearest := math.Inf(1)
	for y := -1; y <= BlockRows; y++ {
		for x := -1; x <= g.width(); x++ {
			if g.isFilled(x, y) == inside {
				continue
			}
			// Taking the larger gap, and not the diagonal, keeps the corners of an outline square.
			toMiddle := max(math.Abs(column-float64(x)-0.5), math.Abs(row-float64(y)-0.5))
			nearest = min(nearest, toMiddle-0.5)
		}
	}
	if !inside {
		nearest = -nearest
	}
	return float32(nearest * blockTexels)
}
