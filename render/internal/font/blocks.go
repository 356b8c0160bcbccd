package font

import (
	"image"
	"math"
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
	for ; len(lines) > 0; lines = lines[1+BlockRows:] {
		if i := strings.IndexRune(lines[0], unicode.ToUpper(r)); i >= 0 && r != ' ' {
			var rows [BlockRows]string
			for y := range rows {
				rows[y] = strings.Fields(lines[1+y])[i/2]
			}
			return rows
		}
	}
	return [BlockRows]string{"...", "...", "...", "...", "...", "...", "..."}
}

// blockShape returns a block letter's advance and bounds in texels, and its signed distance field.
func blockShape(r rune) shape {
	rows := BlockLetter(r)
	width := len(rows[0])
	filled := func(x, y int) bool { return x >= 0 && x < width && y >= 0 && y < BlockRows && rows[y][x] == '#' }
	return shape{float32((width + 1) * blockTexels), image.Rect(0, -BlockRows*blockTexels, width*blockTexels, 0), func(p point) float32 {
		px := float64(p.x) / blockTexels
		py := float64(p.y)/blockTexels + BlockRows
		inside := filled(int(math.Floor(px)), int(math.Floor(py)))
		nearest := math.Inf(1)
		for y := -1; y <= BlockRows; y++ {
			for x := -1; x <= width; x++ {
				if filled(x, y) != inside { // the larger gap, not the diagonal, keeps an outline's corners square
					nearest = min(nearest, max(math.Abs(px-float64(x)-0.5), math.Abs(py-float64(y)-0.5))-0.5)
				}
			}
		}
		if !inside {
			nearest = -nearest
		}
		return float32(nearest * blockTexels)
	}}
}
