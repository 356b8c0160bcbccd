package tictactoe

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
)

// These lengths are in design units, which a layout scales to the canvas.
const (
	cellSize  = 200
	cellGap   = 20
	cellPitch = cellSize + cellGap
	boardSize = 3*cellSize + 2*cellGap

	// An icon button is drawn smaller than it can be hit.
	iconDrawnSize = 80
	iconHitSize   = 96
	cornerInset   = 64
)

// cellCentre returns the middle of a cell from the middle of the board, with y up.
func cellCentre(cell int) mgl32.Vec2 {
	return mgl32.Vec2{float32(columnOf(cell) - 1), float32(1 - rowOf(cell))}.Mul(cellPitch)
}

// design says where things go in one shape of canvas. Its x is from the middle, and its y down from the top.
type design struct {
	width, height float32

	boardY                   float32
	turnAt, scoreAt          mgl32.Vec2
	scoreTextSize            float32
	barsBelowScore, barPitch float32

	// The title has two rows.
	titleY, titleScale [2]float32

	buttonWidth, buttonHeight, buttonPitch float32
	menuButtonsY                           float32
	seriesButtonAt                         mgl32.Vec2
	seriesButtonWidth                      float32
	menuIconsAt                            mgl32.Vec2
	menuIconPitch                          float32
	creditY                                float32

	difficultyHeadingY, difficultyButtonsY float32
	statisticsTop, statisticsWidth         float32
}

var tallDesign = design{
	width: 720, height: 1280,

	boardY: 560, turnAt: mgl32.Vec2{0, 148}, scoreAt: mgl32.Vec2{0, 990}, scoreTextSize: 48,
	barsBelowScore: 210, barPitch: 110,

	titleY: [2]float32{235, 370}, titleScale: [2]float32{1.16, 0.78},

	buttonWidth: 600, buttonHeight: 120, buttonPitch: 160, menuButtonsY: 560,
	seriesButtonAt: mgl32.Vec2{0, 915}, seriesButtonWidth: 360,
	menuIconsAt: mgl32.Vec2{-195, 1050}, menuIconPitch: 130,
	creditY: 1200,

	difficultyHeadingY: 330, difficultyButtonsY: 520,
	statisticsTop: 430, statisticsWidth: 670,
}

var wideDesign = design{
	width: 1240, height: 720,

	boardY: 360, turnAt: mgl32.Vec2{-478, 400}, scoreAt: mgl32.Vec2{478, 290}, scoreTextSize: 40,
	barsBelowScore: 230, barPitch: 56,

	titleY: [2]float32{144, 256}, titleScale: [2]float32{1.05, 0.72},

	buttonWidth: 520, buttonHeight: 96, buttonPitch: 116, menuButtonsY: 362,
	seriesButtonAt: mgl32.Vec2{-216, 600}, seriesButtonWidth: 290,
	menuIconsAt: mgl32.Vec2{-14, 600}, menuIconPitch: 100,
	creditY: 686,

	difficultyHeadingY: 140, difficultyButtonsY: 290,
	statisticsTop: 190, statisticsWidth: 900,
}

// layout is a design that has been fitted into the middle of a canvas. Its methods return canvas units.
type layout struct {
	design *design
	wide   bool
	canvas draw.Rect
	// area is the part of the canvas that the design covers.
	area draw.Rect
	// scale is canvas units for each design unit.
	scale float32
}

func layoutOf(c *draw.Canvas) layout {
	l := layout{design: &tallDesign, wide: c.Width > c.Height, canvas: draw.Rect{W: c.Width, H: c.Height}}
	if l.wide {
		l.design = &wideDesign
	}
	l.scale = min(c.Width/l.design.width, c.Height/l.design.height)
	l.area = l.boxAround(l.canvas.Middle(), l.design.width, l.design.height)
	return l
}

// point returns where a point of the design is.
func (l layout) point(x, y float32) mgl32.Vec2 {
	return mgl32.Vec2{l.area.Middle().X() + x*l.scale, l.area.Y + y*l.scale}
}

// offset returns the point some design units right of and below a point of the canvas.
func (l layout) offset(from mgl32.Vec2, x, y float32) mgl32.Vec2 {
	return from.Add(mgl32.Vec2{x, y}.Mul(l.scale))
}

// boxAround returns a rectangle whose size is in design units, about a point of the canvas.
func (l layout) boxAround(middle mgl32.Vec2, width, height float32) draw.Rect {
	return draw.Around(middle, width*l.scale, height*l.scale)
}

func (l layout) boardMiddle() mgl32.Vec2 { return l.point(0, l.design.boardY) }
func (l layout) turnLabel() mgl32.Vec2   { return l.point(l.design.turnAt.Elem()) }
func (l layout) scoreLabel() mgl32.Vec2  { return l.point(l.design.scoreAt.Elem()) }

func (l layout) cellBox(cell int) draw.Rect {
	centre := cellCentre(cell)
	return l.boxAround(l.offset(l.boardMiddle(), centre.X(), -centre.Y()), cellSize, cellSize)
}

// buttonBox returns the n-th of a column of large buttons.
func (l layout) buttonBox(firstY float32, n int) draw.Rect {
	middle := l.point(0, firstY+float32(n)*l.design.buttonPitch)
	return l.boxAround(middle, l.design.buttonWidth, l.design.buttonHeight)
}

// menuIconBox returns the n-th of the main menu's row of icons.
func (l layout) menuIconBox(n int) draw.Rect {
	first := l.design.menuIconsAt
	middle := l.point(first.X()+float32(n)*l.design.menuIconPitch, first.Y())
	return l.boxAround(middle, iconHitSize, iconHitSize)
}

// corner is a top corner of the canvas, as the way along x from the middle to it.
type corner float32

const (
	topLeft  corner = -1
	topRight corner = 1
)

// cornerIconBox returns the n-th icon from a corner.
func (l layout) cornerIconBox(from corner, n int) draw.Rect {
	halfWidth := l.canvas.W / 2
	inset := (cornerInset + float32(n)*iconHitSize) * l.scale
	middle := mgl32.Vec2{halfWidth + float32(from)*(halfWidth-inset), cornerInset * l.scale}
	return l.boxAround(middle, iconHitSize, iconHitSize)
}
