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

// The board, in the units of a 720 by 1280 screen.
const (
	cellSize, cellGap = 200, 20
	pitch             = cellSize + cellGap
	boardSize         = 3*cellSize + 2*cellGap
)

// centre returns the middle of a cell from the middle of the board, with y up.
func centre(cell int) mgl32.Vec2 {
	return mgl32.Vec2{float32(cell%3 - 1), float32(1 - cell/3)}.Mul(pitch)
}

// signs is the models of one choice of visual settings.
type signs struct {
	visual
	palette
	inks       [2]draw.Color
	grid       *neon
	symbols    [2]*neon
	cell, slab *draw.Model // of glass, and opaque for the quick pipeline, which then need not draw what is behind
}

func newSigns(v visual) *signs {
	s := &signs{visual: v, palette: palettes[v.Palette]}
	for who, ink := range v.inks() {
		// Each runs a little way round the colour wheel: cyan towards blue, and magenta towards pink.
		from, to := ink.Light(), ink.Turned(38).Light()
		b, paths := symbol(v.Symbols, side(who))
		b.color = func(at mgl32.Vec2) draw.Color { return from.Mix(to, ease.Smooth(-30, 90, (at[0]-at[1])/2)) }
		s.inks[who], s.symbols[who] = from, b.bend(paths...)
	}
	s.grid = grid(v.Grid, s.accents[0], s.accents[1])
	glass := s.bottom.Light().Scale(0.6).Fade(0.82)
	s.cell = pane(cellSize/2, 20, 26, s.top.Light().Mix(s.accents[0].Light(), 0.03).Fade(0.8), glass)
	s.slab = &draw.Model{Vertices: s.cell.Vertices, Indices: s.cell.Indices}
	return s
}

func grid(style string, from, to settings.Color) *neon {
	const half = boardSize/2 + cellGap/2
	paths := []path{rounded(half, 30)}
	for _, at := range [2]float32{-pitch / 2, pitch / 2} {
		paths = append(paths, stroke(at, -half, at, 0, at, half), stroke(-half, at, 0, at, half, at))
	}
	b := bending{radius: 4.5, glow: 26, color: func(at mgl32.Vec2) draw.Color {
		return from.Light().Mix(to.Light(), ease.Smooth(-half, half, (at[0]-at[1])*0.6))
	}}
	switch style {
	case "solid":
		b.radius, b.glow = 3.5, 5.5
	case "dotted":
		b.radius, b.glow, paths = 5, 12, beadsOf(paths, pitch/7.0)
	}
	return b.bend(paths...)
}

// beadsOf leaves out a bead that would lie on an earlier one.
func beadsOf(paths []path, spacing float32) (all []path) {
	for _, p := range paths {
		for _, bead := range p.beads(spacing) {
			if !slices.ContainsFunc(all, func(other path) bool { return other[0].Sub(bead[0]).Len() < spacing*0.6 }) {
				all = append(all, bead)
			}
		}
	}
	return all
}

func symbol(style string, s side) (bending, []path) {
	plain := [...][]path{crosses: {stroke(-52, 52, 52, -52), stroke(-52, -52, 52, 52)}, noughts: {arc(0, 0, 57, 0, 360)}}[s]
	switch style {
	case "outlines":
		var around path // the edge of a fat cross, an arm at a time
		for arm := range 4 {
			angle := 45 + 90*float32(arm)
			tip := heading(mgl32.DegToRad(angle)).Mul(68)
			nook := heading(mgl32.DegToRad(angle + 45)).Mul(29)
			around = slices.Concat(around, arc(tip[0], tip[1], 18, angle-90, angle+90), arc(nook[0]*1.2, nook[1]*1.2, 6.5, angle+270, angle+180))
		}
		return bending{radius: 5, glow: 20}, [...][]path{crosses: {append(around, around[0])}, noughts: {arc(0, 0, 68, 0, 360), arc(0, 0, 38, 0, 360)}}[s]
	case "beads":
		return bending{radius: 12, glow: 27}, beadsOf(plain, 36)
	case "script":
		var loop path // drawn by hand, so it does not quite meet
		for i := range 41 {
			t := float32(i) / 40
			at := heading(1.1 + 7.2*t).Mul(66 - 22*t*t)
			loop = append(loop, mgl32.Vec2{at[0]*0.9 + at[1]*0.12, at[1]})
		}
		return bending{radius: 8, glow: 28}, [...][]path{crosses: {arc(170, 125, 228, 194, 236), arc(-150, 158, 218, -24, -66)}, noughts: {loop}}[s]
	}
	return bending{radius: 13, glow: 42}, plain
}

// letters is the title's alphabet: each one's width, and its strokes from the left of its base line. Small letters are 60 high.
var letters = map[rune]struct {
	width float32
	paths []path
}{
	'G': {92, []path{slices.Concat(arc(47, 47, 47, 48, 340), arc(84, 36, 8, 0, 90), stroke(54, 44))}},
	'r': {38, []path{stroke(0, 0, 0, 60), arc(30, 30, 30, 180, 72)}},
	'o': {60, []path{arc(30, 30, 30, 0, 360)}},
	'v': {54, []path{slices.Concat(stroke(0, 60), arc(27, 7, 7, 200, 340), stroke(54, 60))}},
	'y': {54, []path{stroke(0, 60, 26, 4), slices.Concat(stroke(54, 60), arc(-2, -12, 22, -22, -100))}},
	'T': {60, []path{stroke(0, 92, 66, 92), stroke(33, 92, 33, 0)}},
	'i': {0, []path{stroke(0, 0, 0, 58), stroke(0, 88)}},
	'c': {52, []path{arc(30, 30, 30, 45, 315)}},
	'a': {60, []path{arc(30, 30, 30, 0, 360), stroke(60, 0, 60, 60)}},
	'e': {58, []path{slices.Concat(stroke(2, 30), arc(54, 35, 5, -90, 0), arc(30, 30, 30, 25, 320))}},
	'-': {22, []path{stroke(0, 34, 22, 34)}},
}

// common is the models that are white, so that every palette can tint them.
var common = sync.OnceValue(func() (c struct {
	letters    map[rune]*neon
	link, bead *neon // a link is one unit long, along x
	notes      [2]*neon
	glow, star *draw.Model
}) {
	c.letters = map[rune]*neon{}
	for r, l := range letters {
		c.letters[r] = bending{radius: 7.5, glow: 27}.bend(l.paths...)
	}
	c.link, c.bead = bending{radius: 10, glow: 40, uncapped: true}.bend(stroke(0, 0, 1, 0)), bending{radius: 10, glow: 40}.bend(stroke(0, 0))
	thin := bending{radius: 2.2, glow: 9}
	c.notes[0] = thin.bend(arc(-7, -14, 7, 0, 360), slices.Concat(stroke(0, -14), arc(3, 18, 3, 180, 45), stroke(14, 8)))
	c.notes[1] = thin.bend(arc(-18, -16, 7, 0, 360), arc(8, -11, 7, 0, 360), slices.Concat(stroke(-11, -16), arc(-8, 14, 3, 180, 100), arc(12, 19, 3, 100, 0), stroke(15, -11)))
	c.glow = pane(cellSize/2, 20, 46, draw.White.Scale(0.42).Fade(0), draw.White.Scale(0.03).Fade(0))
	c.star = &draw.Model{Sheer: true, Vertices: []draw.Vertex{{Color: draw.White.Scale(2).Fade(0)}}}
	for i := range uint32(8) {
		c.star.Vertices = append(c.star.Vertices, draw.Vertex{Position: heading(float32(i) * math.Pi / 4).Mul(1 - 0.78*float32(i%2)).Vec3(0), Color: draw.White.Scale(0.1 * float32(i%2)).Fade(0)})
		c.star.Indices = append(c.star.Indices, 0, 1+i, 1+(i+1)%8)
	}
	return c
})
