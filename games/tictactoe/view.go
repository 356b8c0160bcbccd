package tictactoe

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/settings"
	"voxelcade/render/draw"
	"voxelcade/world/noise"
)

// hueTicks is how long the backdrop keeps one hue.
const hueTicks = 10 * games.TickRate

// The eased numbers of the view.
const (
	titleShown = iota
	boardShown
	previewShown
	darkness // behind the end card
	hueTurn
	easedCount
)

// view draws all that is not a widget. Nothing in it feeds back into the rules.
type view struct {
	settings *settings.Settings
	signs    *signs
	table    table
	preview  exhibition

	ticks, shifts     int // since it opened, and of the hue
	shiftIn           int // ticks
	before, now, goal [easedCount]float32
	resting           bool
}

func newView(s *settings.Settings) view {
	v := view{settings: s, table: newTable(), preview: newExhibition(), shiftIn: hueTicks}
	v.goal[titleShown] = 1
	return v
}

// looks returns the signs of the present settings.
func (v *view) looks() *signs {
	if chosen := group.Of(v.settings).Visual; v.signs == nil || v.signs.visual != chosen {
		v.signs = newSigns(chosen)
	}
	return v.signs
}

func (v *view) tick(on screen, m *match, resting, editing bool) {
	speed := group.Of(v.settings).Gameplay.Speed
	v.resting = resting
	if !resting {
		v.shiftIn--
		if v.shiftIn == 0 || v.table.dealtFor == 0 {
			v.shifts = v.shifts + 1
			v.shiftIn = hueTicks
		}
		v.table.tick(speed)
	}
	if editing {
		v.preview.tick(speed)
	}
	v.ticks = v.ticks + 1
	v.before = v.now
	v.goal = [...]float32{
		titleShown: ease.If[float32](on == mainMenu && !editing), boardShown: ease.If[float32](on == playing && !editing), previewShown: ease.If[float32](editing),
		darkness: ease.If[float32](!editing && (on == playing && m.phase == finished || on == statistics)), hueTurn: float32(hueShifts[v.shifts%len(hueShifts)]),
	}
	for i, goal := range v.goal {
		pace := float32(speed*games.Tick) / [...]float32{0.3, 0.3, 0.3, 0.3, 0.06}[i] // seconds for each unit
		v.now[i] += min(max(goal-v.now[i], -2*pace), pace)
	}
}

func (v *view) draw(f *draw.Frame, m games.Moment, beats float64) {
	eased, later := v.goal, float32(m.Blend)
	for i := 0; i < easedCount && !m.Still; i++ {
		eased[i] = ease.Mix(v.before[i], v.now[i], later)
	}
	st := setStage(f, v.looks(), v.settings, (float64(v.ticks)+m.Blend)*games.Tick, beats, float64(eased[hueTurn]))
	f.Tone.Stops = -1.7 * eased[darkness]
	l := layoutOf(&f.Canvas)
	// The sun stands behind the menus of a wide canvas, and notes would show between the cells of a board.
	board := max(eased[boardShown], eased[previewShown])
	st.dimSun(max(board, 0.8*ease.If[float32](l.wide)))
	st.drawFloaters(l, board)
	if shown := eased[titleShown]; shown > 0 {
		st.drawTitle(l, shown)
	}
	if shown := eased[boardShown]; shown > 0 {
		v.table.draw(&st, hung(l.board(), l.scale*ease.Overshoot(shown)), later*ease.If[float32](!v.resting))
		v.drawSides(&st, l, ease.Overshoot(shown))
	}
	if shown, room := eased[previewShown], l.canvas; shown > 0 {
		room.CutLeft(m.Covered)
		v.preview.draw(&st, hung(room.Middle(), min(room.W, room.H)/(boardSize+200)*ease.Overshoot(shown)), later)
	}
}

// drawSides shows the symbol whose turn it is, in a wide window, and bars that dance under the score.
func (v *view) drawSides(st *stage, l layout, shown float32) {
	const bars = 9
	if l.wide && v.table.endedFor == never {
		sway := float32(math.Sin(st.beats*math.Pi/2)) * ease.If[float32](!st.calm)
		st.light(st.symbols[v.table.turn], hung(l.turn(), l.scale*shown).inside(mgl32.Vec2{0, 110}, 0, 0.72+0.05*st.pulse).turned(0, 0.5*sway, 0), draw.White, 1)
	}
	base := hung(l.score(), l.scale*shown).inside(mgl32.Vec2{0, -l.either(210, 230)}, 0, 0.42)
	for n := range int64(bars) {
		level := func(beat float64) float32 { return float32(noise.Hash(3, n, int64(beat), 0)%100) / 100 }
		height := 30 + 170*level(st.beats)*(0.25+0.75*st.pulse)
		first := len(st.Instances)
		color := st.accents[0].Light().Mix(st.accents[1].Light(), float32(n)/(bars-1))
		st.light(common().link, base.inside(mgl32.Vec2{float32(n-bars/2) * l.either(110, 56)}, 0, 1).turned(0, 0, math.Pi/2), color, 0.7)
		for i := first; i < len(st.Instances); i++ {
			st.Instances[i].Transform.Scale[0] *= height
		}
	}
}

// drawTitle spells the name in tubes, through which the accent colours flow.
func (st *stage) drawTitle(l layout, shown float32) {
	const spacing = 27
	for row, word := range [2]string{"Groovy", "Tic-Tac-Toe"} {
		x := float32(spacing) / 2
		for _, r := range word {
			x -= (letters[r].width + spacing) / 2
		}
		size := [2]float32{l.either(1.16, 1.05), l.either(0.78, 0.72)}[row]
		line := hung(l.point(0, l.either(235+135*float32(row), 144+112*float32(row))), l.scale*size*(1+0.02*st.pulse*ease.If[float32](!st.calm)))
		for i, r := range word {
			flow := float64(x*size)/260 - st.beats/4 + 0.6*float64(row)
			flow -= 3 * math.Floor(flow/3)
			color := st.accents[int(flow)%3].Light().Mix(st.accents[(int(flow)+1)%3].Light(), ease.Smooth(0.2, 0.8, float32(flow-math.Floor(flow))))
			bob := 4 * float32(math.Sin(st.beats*math.Pi/2-float64(x)/90)) * ease.If[float32](!st.calm)
			st.light(common().letters[r], line.inside(mgl32.Vec2{x, bob}, 0, ease.Overshoot(shown*2-float32(i)/float32(len(word)))), color, 0.85+0.4*st.pulse)
			x += letters[r].width + spacing
		}
	}
}

// drawFloaters adds the notes that rise behind everything, and the sparkles that twinkle there.
// As a board comes in, notes keep to the sides, and fade as they pass the words there.
func (st *stage) drawFloaters(l layout, board float32) {
	const notes, sparkles, behind = 8, 46, -60
	w, h := st.Canvas.Width, st.Canvas.Height
	size := min(w, h) / 720
	moved := st.seconds * ease.If[float64](!st.calm)
	for i := range int64(notes + sparkles) {
		luck := noise.Hash(9, i, 0, 0)
		part := func(n int) float64 { return float64(uint8(luck>>(8*n))) / 255 }
		color := st.accents[i%3].Light()
		if i >= notes {
			twinkle := float32(0.55 + 0.45*math.Sin(st.seconds*(1+2*part(2))+9*part(3))*ease.If[float64](!st.steady))
			at := hung(mgl32.Vec2{w * float32(part(0)), h * float32(0.52*part(1)+0.012*math.Sin(moved*0.5+9*part(5)))}, size)
			st.put(common().star, at.inside(mgl32.Vec2{}, behind/size, (4+11*float32(part(4)*part(4)))*twinkle), color.Mix(draw.White, 0.3))
			continue
		}
		risen := float32(math.Mod(part(0)+moved*(0.03+0.025*part(1)), 1))
		sway := float32(math.Sin(moved + 9*part(2)))
		at := hung(mgl32.Vec2{w*(float32(i)+0.5)/notes + 20*size*sway, h * (1 - risen)}, size).inside(mgl32.Vec2{}, behind/size, 0.8+0.5*float32(part(3)))
		fade := min(ease.Arc(risen)*1.3, 1)
		if i > 0 && i < notes-1 {
			fade *= 1 - board
		} else if l.wide {
			fromWords := mgl32.Abs(h*(1-risen)-(l.score().Y()+l.turn().Y())/2) / l.scale
			fade *= ease.Mix(1, ease.Smooth(130, 210, fromWords), board)
		}
		st.put(common().notes[i%2].halo, at.turned(0, 0, 0.3*sway), color.Fade(1.2*fade))
		st.put(common().notes[i%2].core, at.turned(0, 0, 0.3*sway), draw.White.Fade(0.6*fade))
	}
}
