package tictactoe

import (
	"math"
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/settings"
	"voxelcade/render/draw"
)

// theme is the colours and models of one choice of visual settings.
type theme struct {
	palette
	options      visualOptions
	symbolColors [2]draw.Color
	symbols      [2]*sign
	grid         *sign
	// The quick pipeline takes the opaque cell, and then need not draw what is behind it.
	glassCell, opaqueCell *draw.Model
}

func newTheme(chosen visualOptions) *theme {
	t := &theme{palette: palettes[chosen.Palette], options: chosen}
	for player, color := range chosen.symbolColors() {
		t.symbolColors[player] = color.Linear()
		t.symbols[player] = newSymbol(chosen.Symbols, side(player), color)
	}
	t.grid = newGrid(chosen.Grid, t.accent(primary), t.accent(secondary))
	edge := t.skyTop.Linear().Mix(t.accent(primary), 0.03)
	t.glassCell = newCellPane(26, edge.Fade(0.8), t.glass().Fade(0.82))
	t.opaqueCell = &draw.Model{Vertices: t.glassCell.Vertices, Indices: t.glassCell.Indices}
	return t
}

// newGrid returns the board's frame and bars, whose colour runs from the top left to the bottom right.
func newGrid(styleName string, from, to draw.Color) *sign {
	const half = boardSize/2 + cellGap/2
	paths := []path{roundedSquare(half, 30)}
	for _, at := range [2]float32{-cellPitch / 2, cellPitch / 2} {
		paths = append(paths, polyline(at, -half, at, 0, at, half), polyline(-half, at, 0, at, half, at))
	}
	var style tubeStyle
	switch styleName {
	case "solid":
		style = tubeStyle{radius: 3.5, haloRadius: 5.5}
	case "dotted":
		style = tubeStyle{radius: 5, haloRadius: 12}
		paths = beadsAlong(paths, cellPitch/7.0)
	default:
		style = tubeStyle{radius: 4.5, haloRadius: 26}
	}
	style.colorAt = func(point mgl32.Vec2) draw.Color {
		return from.Mix(to, ease.Smooth(-half, half, (point.X()-point.Y())*0.6))
	}
	return newSign(style, paths...)
}

// newSymbol returns a cross or a nought. Its colour runs a little way round the colour wheel: cyan towards blue,
// and magenta towards pink.
func newSymbol(styleName string, player side, color settings.Color) *sign {
	const hueDegrees = 38
	from := color.Linear()
	to := color.RotateHue(hueDegrees).Linear()
	style, paths := symbolShapes(styleName)
	style.colorAt = func(point mgl32.Vec2) draw.Color {
		return from.Mix(to, ease.Smooth(-30, 90, (point.X()-point.Y())/2))
	}
	return newSign(style, paths[player]...)
}

// symbolShapes returns the tubes of one style of symbols, and their paths for each side.
func symbolShapes(styleName string) (tubeStyle, [2][]path) {
	cross := []path{polyline(-52, 52, 52, -52), polyline(-52, -52, 52, 52)}
	nought := []path{circle(0, 0, 57)}
	style := tubeStyle{radius: 13, haloRadius: 42}
	switch styleName {
	case "outlines":
		style = tubeStyle{radius: 5, haloRadius: 20}
		cross = []path{crossOutline()}
		nought = []path{circle(0, 0, 68), circle(0, 0, 38)}
	case "beads":
		style = tubeStyle{radius: 12, haloRadius: 27}
		cross = beadsAlong(cross, 36)
		nought = beadsAlong(nought, 36)
	case "script":
		style = tubeStyle{radius: 8, haloRadius: 28}
		cross = []path{arc(170, 125, 228, 194, 236), arc(-150, 158, 218, -24, -66)}
		nought = []path{handwrittenLoop()}
	}
	return style, [2][]path{crosses: cross, noughts: nought}
}

// crossOutline goes round a fat cross: the tip of each arm, and then the nook between it and the next.
func crossOutline() path {
	var outline path
	for arm := range 4 {
		degrees := 45 + 90*float32(arm)
		tip := unitVector(mgl32.DegToRad(degrees)).Mul(68)
		nook := unitVector(mgl32.DegToRad(degrees + 45)).Mul(29).Mul(1.2)
		outline = append(outline, arc(tip.X(), tip.Y(), 18, degrees-90, degrees+90)...)
		outline = append(outline, arc(nook.X(), nook.Y(), 6.5, degrees+270, degrees+180)...)
	}
	return outline.closed()
}

// handwrittenLoop is a slanted spiral, whose ends do not quite meet.
func handwrittenLoop() path {
	const steps = 40
	var loop path
	for step := range steps + 1 {
		along := float32(step) / steps
		x, y := unitVector(1.1 + 7.2*along).Mul(66 - 22*along*along).Elem()
		loop = append(loop, mgl32.Vec2{x*0.9 + y*0.12, y})
	}
	return loop
}

// newCellPane returns a see-through square with round corners, of one colour at its edge and another some way in.
func newCellPane(inset float32, edgeColor, middleColor draw.Color) *draw.Model {
	const half, cornerRadius = cellSize / 2, 20
	m := &draw.Model{Sheer: true}
	addVertex := func(at mgl32.Vec2, color draw.Color) uint32 {
		m.Vertices = append(m.Vertices, draw.Vertex{Position: at.Vec3(0), Normal: towardsEye, Color: color})
		return uint32(len(m.Vertices) - 1)
	}
	middle := addVertex(mgl32.Vec2{}, middleColor)
	limit := half - inset
	for i, at := range roundedSquare(half, cornerRadius) {
		inner := addVertex(mgl32.Vec2{mgl32.Clamp(at.X(), -limit, limit), mgl32.Clamp(at.Y(), -limit, limit)}, middleColor)
		outer := addVertex(at, edgeColor)
		if i > 0 {
			lastInner, lastOuter := inner-2, outer-2
			m.Indices = append(m.Indices, middle, lastInner, inner, lastInner, lastOuter, outer, lastInner, outer, inner)
		}
	}
	return m
}

// tintableModels is the models that are white, so that every palette can tint them.
type tintableModels struct {
	letters map[rune]*sign
	notes   [2]*sign
	// bar is one unit long, along x. Its ends are open, so that several join up.
	bar, barEnd    *sign
	cellGlow, star *draw.Model
}

var whiteModels = sync.OnceValue(func() *tintableModels {
	models := &tintableModels{
		letters:  map[rune]*sign{},
		notes:    newNotes(),
		bar:      newSign(tubeStyle{radius: 10, haloRadius: 40, openEnds: true}, polyline(0, 0, 1, 0)),
		barEnd:   newSign(tubeStyle{radius: 10, haloRadius: 40}, polyline(0, 0)),
		cellGlow: newCellPane(46, pureLight(draw.White, 0.42), pureLight(draw.White, 0.03)),
		star:     newStar(),
	}
	for char, shape := range letters {
		models.letters[char] = newSign(tubeStyle{radius: 7.5, haloRadius: 27}, shape.paths...)
	}
	return models
})

// newNotes returns a single quaver, and a pair with a beam.
func newNotes() [2]*sign {
	thin := tubeStyle{radius: 2.2, haloRadius: 9}
	stemAndFlag := slices.Concat(polyline(0, -14), arc(3, 18, 3, 180, 45), polyline(14, 8))
	stemsAndBeam := slices.Concat(polyline(-11, -16), arc(-8, 14, 3, 180, 100), arc(12, 19, 3, 100, 0), polyline(15, -11))
	return [2]*sign{
		newSign(thin, circle(-7, -14, 7), stemAndFlag),
		newSign(thin, circle(-18, -16, 7), circle(8, -11, 7), stemsAndBeam),
	}
}

// newStar returns a star of light with four points. It is a fan whose corners are tips and notches by turns.
func newStar() *draw.Model {
	const corners = 8
	m := &draw.Model{Sheer: true, Vertices: []draw.Vertex{{Color: pureLight(draw.White, 2)}}}
	for i := range uint32(corners) {
		notch := float32(i % 2)
		at := unitVector(float32(i) * math.Pi / 4).Mul(1 - 0.78*notch)
		m.Vertices = append(m.Vertices, draw.Vertex{Position: at.Vec3(0), Color: pureLight(draw.White, 0.1*notch)})
		m.Indices = append(m.Indices, 0, 1+i, 1+(i+1)%corners)
	}
	return m
}
