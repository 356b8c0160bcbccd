package screens

import (
	"image"
	"math"

	"voxelcade/assets/chart"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
	"voxelcade/world/live"
)

var unseenColor = ui.Ink.Mix(ui.Night, 0.3)

// blurWeights spreads a cell over its neighbours, which rounds off the steps in the edge of what has been seen.
var blurWeights = [...]float64{1.0 / 16, 4.0 / 16, 6.0 / 16, 4.0 / 16, 1.0 / 16}

// marginCells is how many cells about a tile bear on it: those that the blur reads, and one more to interpolate towards.
const marginCells = len(blurWeights)/2 + 1

// seenCells is how far each cell of the explored map has been seen, from 0 to 1, by row and then by column.
type seenCells [][]float64

// readSeenCells returns the cells of a tile and of its margin, or nil if none has been seen.
func readSeenCells(r *client.Replica, key tileKey) seenCells {
	side := tilePixels<<key.level>>sim.MapCellShift + 2*marginCells
	cells := make(seenCells, side)
	anySeen := false
	for row := range cells {
		cells[row] = make([]float64, side)
		z := key.corner.Z + int64(row-marginCells)<<sim.MapCellShift
		for column := range side {
			x := key.corner.X + int64(column-marginCells)<<sim.MapCellShift
			if r.HasSeen(x, z) {
				cells[row][column] = 1
				anySeen = true
			}
		}
	}
	if !anySeen {
		return nil
	}
	return cells
}

// blurred returns the cells blurred both ways, which leaves a margin of one.
func (s seenCells) blurred() seenCells { return s.blurRowsAndTranspose().blurRowsAndTranspose() }

func (s seenCells) blurRowsAndTranspose() seenCells {
	transposed := make(seenCells, len(s[0])-len(blurWeights)+1)
	for column := range transposed {
		transposed[column] = make([]float64, len(s))
		for row := range s {
			for i, weight := range blurWeights {
				transposed[column][row] += weight * s[row][column+i]
			}
		}
	}
	return transposed
}

// atPixel interpolates cells with a margin of one, at a pixel of a tile of some level.
func (s seenCells) atPixel(x, y, level int) float64 {
	toCell := func(pixel int) (cell int, share float64) {
		metres := (float64(pixel) + 0.5) * float64(int(1)<<level)
		whole, share := math.Modf(metres/(1<<sim.MapCellShift) + 0.5)
		return int(whole), share
	}
	column, across := toCell(x)
	row, down := toCell(y)
	upper := ease.Mix(s[row][column], s[row][column+1], across)
	lower := ease.Mix(s[row+1][column], s[row+1][column+1], across)
	return ease.Mix(upper, lower, down)
}

// paintTile draws the land from above, fading into the dark where it has not been seen.
func paintTile(land *live.EditedTerrain, materials *draw.Materials, key tileKey, seen seenCells) *image.RGBA {
	view := chart.View{Centre: key.middle(), Width: tilePixels, Height: tilePixels, Level: key.level}
	picture := chart.Draw(land, materials, view, func() {})
	dark := [3]uint8{draw.SRGB(unseenColor.R), draw.SRGB(unseenColor.G), draw.SRGB(unseenColor.B)}
	seen = seen.blurred()
	for y := range tilePixels {
		for x := range tilePixels {
			shown := ease.Smooth(0.15, 0.85, seen.atPixel(x, y, key.level))
			pixel := picture.Pix[picture.PixOffset(x, y):]
			for channel := range dark {
				pixel[channel] = uint8(ease.Mix(float64(dark[channel]), float64(pixel[channel]), shown))
			}
		}
	}
	return picture
}
