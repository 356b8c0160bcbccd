package screens

import (
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/render/draw"
)

// tabColumns is how many cells fit across a tab.
const tabColumns = 7

// These are in the units of the canvas.
const (
	cellSize      = 48
	cellGap       = 4
	cellPitch     = cellSize + cellGap
	cellRadius    = 9
	tabGridWidth  = tabColumns*cellPitch - cellGap
	headingHeight = 26
)

var cellColor = ui.Ink.Mix(ui.Night, 0.25)

// gridCell returns the i-th cell of a grid that starts at the top left of an area.
func gridCell(area draw.Rect, i, columns int) draw.Rect {
	column, row := i%columns, i/columns
	return draw.Rect{X: area.X + float32(column)*cellPitch, Y: area.Y + float32(row)*cellPitch, W: cellSize, H: cellSize}
}

func rowsFor(cells, columns int) int { return (cells + columns - 1) / columns }

// tabGridHeight returns that of some cells laid across a tab.
func tabGridHeight(cells int) float32 { return float32(rowsFor(cells, tabColumns)) * cellPitch }

// drawCell draws the hollow that an item lies in, which lights up under the pointer or the focus.
// It returns how much the item should swell.
func drawCell(u *ui.Context, id ui.ID, cell draw.Rect, touch *ui.WidgetState, color draw.Color) (swell float32) {
	lit := u.EaseOn(id, touch.Highlighted)
	u.Box(cell, draw.Box{Color: color.Mix(ui.Slate.Scale(1.8), 0.6*lit), Radius: cellRadius})
	u.Box(cell.Grow(1), draw.Box{Color: ui.Paper.Fade(0.9 * lit), Radius: cellRadius + 1, Border: 2})
	return lit - touch.Press
}

// drawHeading cuts a line off the top of an area, and writes a small title there with a remark at its right.
func drawHeading(u *ui.Context, area *draw.Rect, title, remark string, remarkColor draw.Color) {
	line := area.CutTop(headingHeight)
	u.Text(line.X+2, line.Y+12, title, ui.Strong(15, art.AlignLeft, ui.Paper))
	remarkStyle := ui.Body(13, remarkColor)
	remarkStyle.Align = art.AlignRight
	u.Text(line.X+line.W-2, line.Y+12, remark, remarkStyle)
}
