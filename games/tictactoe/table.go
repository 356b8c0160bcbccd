package tictactoe

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/internal/particles"
	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
)

// never is the age of something that has not happened, and long that of something long over.
const never, long = -1, 100

// table is a board as it is shown. Its ages are in seconds of animation.
type table struct {
	board, cleared board // the second is the last round's, on its way out
	dealtFor       float32
	placedFor      [cells]float32
	refusedFor     [cells]float32
	endedFor       float32
	lit            [cells]float32 // by pointer or keys
	turn           side
	choosing       bool    // a player may move
	step           float32 // the age that a tick adds
	sparks         particles.List[spark]
	dice           dice.Dice
}

// spark is one star of a burst. It flies straight and slows, so its place follows from its age.
type spark struct {
	from, reach mgl32.Vec2
	size        float32
	accent      int
}

const sparkSeconds = 0.75

func newTable() table {
	t := table{endedFor: never, dealtFor: long}
	for cell := range cells {
		t.placedFor[cell] = long
		t.refusedFor[cell] = long
	}
	return t
}

func (t *table) roll() float32 { return float32(t.dice.Roll()) }

func (t *table) burst(from mgl32.Vec2, count int, reach float32) {
	for i := range count {
		way := heading(2 * math.Pi * (float32(i) + t.roll()) / float32(count))
		star := spark{from.Add(way.Mul(30)), way.Mul(reach * (0.45 + 0.55*t.roll())), 12 + 16*t.roll(), i % 3}
		t.sparks.Add(particles.Particle[spark]{Look: star, Age: -0.09, Life: sparkSeconds})
	}
}

func (t *table) react(m *match) {
	switch e := m.event; e.kind {
	case began:
		t.cleared = t.board
		t.dealtFor = 0
		t.endedFor = never
	case placed:
		t.placedFor[e.cell] = 0
		t.burst(centre(e.cell), 27, 170)
	case refused:
		t.refusedFor[e.cell] = 0
	case ended:
		t.endedFor = 0
	}
	t.board = m.board
	t.turn = m.turn
	t.choosing = m.phase == choosing
}

func (t *table) tick(speed float64) {
	t.step = float32(speed * games.Tick)
	t.dealtFor += t.step
	if t.endedFor != never {
		t.endedFor += t.step
	}
	for cell := range cells {
		t.placedFor[cell] = t.placedFor[cell] + t.step
		t.refusedFor[cell] = t.refusedFor[cell] + t.step
	}
	t.sparks.Tick(speed*games.Tick, nil)
}

// draw shows the board at a spot. Later is how many ticks on from the last the picture is.
func (t *table) draw(st *stage, at spot, later float32) {
	later *= t.step
	if !st.calm {
		at.size *= 1 + 0.008*st.pulse
		at = at.turned(0.035*float32(math.Sin(st.seconds*0.7)), 0.05*float32(math.Sin(st.seconds*0.45)), 0)
	}
	glass := st.cell
	if st.quick {
		glass = st.slab
	}
	for cell := range cells {
		throb := 1 + 1.1*st.pulse*ease.If[float32](t.board.free().has(cell))
		st.put(glass, t.cellSpot(at, cell, later).inside(mgl32.Vec2{}, -14, 1), draw.White.Scale(throb))
	}
	for cell := range cells {
		t.drawGlow(st, t.cellSpot(at, cell, later), cell, later)
	}
	heat := float32(0.85)
	if st.Grid == "glowing" {
		heat = 0.72 + 0.45*st.pulse
	}
	st.light(st.grid, at, draw.White, heat)
	for cell := range cells {
		t.drawSymbol(st, t.cellSpot(at, cell, later), cell, later)
	}
	for _, line := range lines {
		if t.endedFor != never && (t.board[crosses]&line == line || t.board[noughts]&line == line) {
			t.drawLine(st, at, line, t.endedFor+later)
		}
	}
	for _, p := range t.sparks {
		if s, age := p.Look, (float32(p.Age)+later)/sparkSeconds; age > 0 {
			where := at.inside(s.from.Add(s.reach.Mul(ease.Out(age))), 30, s.size*(1-age*age))
			st.put(common().star, where.turned(0, 0, 3*age), st.accents[s.accent].Light())
		}
	}
}

// cellSpot has the cells come in one after another, and one that was refused shake.
func (t *table) cellSpot(board spot, cell int, later float32) spot {
	const stagger = 0.05
	dip := ease.Arc((t.dealtFor + later - stagger*float32(cell%3+cell/3)) / 0.4)
	return board.inside(centre(cell).Add(mgl32.Vec2{13 * ease.Wobble((t.refusedFor[cell]+later)/0.4, 3.5), 0}), 0, 1-0.12*dip)
}

func (t *table) holder(cell int) side { return side(t.board[noughts] >> cell & 1) }

var alarm = draw.Hex(0xff3355)

func (t *table) drawGlow(st *stage, at spot, cell int, later float32) {
	lit, color := ease.Clamp(t.lit[cell]), st.inks[t.turn]
	strength := 0.7 * lit * ease.If[float32](t.choosing)
	if !t.board.free().has(cell) {
		color = st.inks[t.holder(cell)]
		strength = 0.3*lit + 1.3*(1-ease.Out((t.placedFor[cell]+later)/0.9))
	}
	if wrong := 1 - ease.Clamp((t.refusedFor[cell]+later)/0.5); wrong > 0 {
		color, strength = alarm, wrong
	}
	if strength > 0.03 {
		st.put(common().glow, at.inside(mgl32.Vec2{}, -13, 1), color.Fade(strength))
	}
}

// landing returns a symbol's size and turn some seconds after it is placed: it gathers itself, then springs out too far.
func landing(age float32) (size, turn float32) {
	const gather, spring = 0.09, 0.38
	if age < gather {
		return ease.Mix(0.62, 0.3, ease.Out(age/gather)), -0.9 * age / gather
	}
	out := ease.Overshoot((age - gather) / spring)
	return ease.Mix(0.3, 1, out) + 0.1*ease.Arc((age-gather)/spring), -0.9 * (1 - out)
}

func (t *table) drawSymbol(st *stage, at spot, cell int, later float32) {
	if gone := ease.Clamp((t.dealtFor + later - 0.02*float32(cell)) / 0.22); gone < 1 && !t.cleared.free().has(cell) {
		st.light(st.symbols[t.cleared[noughts]>>cell&1], at.inside(mgl32.Vec2{}, 8, 1-gone*gone).turned(0, 0, 2*gone), draw.White, 1-gone)
	}
	if t.board.free().has(cell) {
		if lit := ease.Clamp(t.lit[cell]); t.choosing && lit > 0 { // a ghost of what would go there
			st.put(st.symbols[t.turn].halo, at.inside(mgl32.Vec2{}, 0, 0.62), draw.White.Fade(0.5*lit))
		}
		return
	}
	age, who := t.placedFor[cell]+later, t.holder(cell)
	size, turn := landing(age)
	heat := 0.9 + 0.2*st.pulse + 0.9*(1-ease.Out(age/0.6))
	ended := t.endedFor + later
	switch wave := ended*1.6 - 0.09*float32(cell%3+cell/3); {
	case t.endedFor == never:
	case t.board.result() == drawn: // each shakes its head in turn, and they all dim
		at = at.inside(mgl32.Vec2{}, 80*min(3*ease.Arc(wave/1.2), 1), 1) // clear of the glass
		at = at.turned(0, 1.3*ease.Wobble(wave/1.2, 2), 0)
		size = size - 0.14*ease.Smooth(0, 1, wave)
		heat = heat * ease.Mix(1, 0.45, ease.Smooth(0.3, 1.2, wave))
	case t.inLine(cell):
		size = size + 0.16*ease.Arc(wave/0.6) + 0.05*st.pulse
		heat = heat + 0.3
	default:
		size = size - 0.12*ease.Out(ended*3)
		heat = heat * ease.Mix(1, 0.2, ease.Out(ended*3))
	}
	st.light(st.symbols[who], at.inside(mgl32.Vec2{}, 8, size).turned(0, 0, turn), draw.White, heat)
}

func (t *table) inLine(cell int) bool {
	return slices.ContainsFunc(lines[:], func(line set) bool { return line.has(cell) && t.board[t.holder(cell)]&line == line })
}

// travelSeconds is how long the glow takes to run along a winning line.
const travelSeconds = 0.42

// drawLine runs a white-hot head along a line, with the winner's colour behind it, and then turns it to a rainbow.
func (t *table) drawLine(st *stage, board spot, line set, age float32) {
	const beyond = 62
	links := 72 - 56*ease.If[float32](st.quick)
	from, to := centre(line.nth(0)), centre(line.nth(2))
	way := to.Sub(from).Normalize()
	length := to.Sub(from).Len() + 2*beyond
	start := board.inside(from.Sub(way.Mul(beyond)), 34, 1).turned(0, 0, float32(math.Atan2(float64(way[1]), float64(way[0]))))
	head := ease.Smooth(0, travelSeconds, age)
	rainbow := ease.Smooth(travelSeconds-0.05, travelSeconds+0.2, age)
	color := func(along float32) draw.Color {
		trail := st.inks[t.holder(line.nth(0))].Mix(draw.White, ease.Smooth(0.3, 0, head-along))
		return trail.Mix(draw.Rainbow(float64(along-0.7*age)), rainbow)
	}
	for n := float32(0); n/links < head; n++ {
		first := len(st.Instances)
		st.light(common().link, start.inside(mgl32.Vec2{length * n / links}, 0, 1), color((n+0.5)/links), 1.05)
		for i := first; i < len(st.Instances); i++ {
			st.Instances[i].Transform.Scale[0] *= length * min(1/links, head-n/links)
		}
	}
	for _, end := range [2]float32{0, head} {
		st.light(common().bead, start.inside(mgl32.Vec2{length * end}, 0, 1.15), color(end), 0.9)
	}
	flare := start.inside(mgl32.Vec2{length * head}, 14, 110*ease.Smooth(travelSeconds+0.25, travelSeconds, age))
	st.put(common().star, flare.turned(0, 0, 5*age), draw.White)
}
