package tictactoe

import (
	"math"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/settings"
	"voxelcade/render/draw"
	"voxelcade/world/noise"
)

// ticksPerHue is how long the backdrop keeps one hue.
const ticksPerHue = 10 * games.TickRate

// ramp is a number that moves towards a goal at an even pace. It falls twice as fast as it rises.
type ramp struct{ previous, current, goal float32 }

func (r *ramp) moveTo(goal, step float32) {
	r.goal = goal
	r.previous = r.current
	r.current += min(max(goal-r.current, -2*step), step)
}

// fade moves towards 1 while something is visible, and otherwise towards 0.
func (r *ramp) fade(visible bool, step float32) {
	if visible {
		r.moveTo(1, step)
	} else {
		r.moveTo(0, step)
	}
}

func (r *ramp) at(moment games.Moment) float32 {
	if moment.Still {
		return r.goal
	}
	return ease.Mix(r.previous, r.current, float32(moment.Blend))
}

// view draws all that is not a widget. Nothing in it feeds back into the rules.
type view struct {
	settings    *settings.Settings
	cachedTheme *theme
	board       boardView
	preview     preview

	ticks   int
	resting bool

	titleShown, boardShown, previewShown ramp
	// darkness dims the scene behind the end card and the statistics.
	darkness ramp

	hueDegrees      ramp
	hueShifts       int
	ticksToHueShift int
}

func newView(all *settings.Settings) view {
	return view{
		settings:        all,
		board:           newBoardView(),
		preview:         newPreview(),
		titleShown:      ramp{goal: 1},
		ticksToHueShift: ticksPerHue,
	}
}

// theme returns the colours and models of the present settings, and builds them again if those have changed.
func (v *view) theme() *theme {
	chosen := settingsGroup.Of(v.settings).Visual
	if v.cachedTheme == nil || v.cachedTheme.options != chosen {
		v.cachedTheme = newTheme(chosen)
	}
	return v.cachedTheme
}

func (v *view) tick(showing screen, m *match, resting, editing bool) {
	const fadeSeconds, secondsPerHueDegree = 0.3, 0.06
	speed := settingsGroup.Of(v.settings).Gameplay.AnimationSpeed
	v.ticks++
	v.resting = resting
	if !resting {
		v.shiftHueIfDue()
		v.board.tick(speed)
	}
	if editing {
		v.preview.tick(speed)
	}

	seconds := float32(speed * games.TickSeconds)
	fadeStep := seconds / fadeSeconds
	covered := showing == statisticsScreen || (showing == boardScreen && m.phase == finished)
	v.titleShown.fade(showing == menuScreen && !editing, fadeStep)
	v.boardShown.fade(showing == boardScreen && !editing, fadeStep)
	v.previewShown.fade(editing, fadeStep)
	v.darkness.fade(covered && !editing, fadeStep)
	hue := hueShiftDegrees[v.hueShifts%len(hueShiftDegrees)]
	v.hueDegrees.moveTo(float32(hue), seconds/secondsPerHueDegree)
}

// shiftHueIfDue goes on to the next hue after a time, and as each round begins.
func (v *view) shiftHueIfDue() {
	v.ticksToHueShift--
	if v.ticksToHueShift == 0 || v.board.sinceBegan == 0 {
		v.hueShifts++
		v.ticksToHueShift = ticksPerHue
	}
}

// boardBlend returns how far past the last tick to draw the board in play, which stands still under a menu.
func (v *view) boardBlend(blend float32) float32 {
	if v.resting {
		return 0
	}
	return blend
}

func (v *view) draw(f *draw.Frame, moment games.Moment, beats float64) {
	const darkStops, sunDimmingBehindMenus, previewMargin = -1.7, 0.8, 200
	seconds := (float64(v.ticks) + moment.Blend) * games.TickSeconds
	nf := v.beginFrame(f, seconds, beats, float64(v.hueDegrees.at(moment)))
	f.Tone.Stops = darkStops * v.darkness.at(moment)
	l := layoutOf(&f.Canvas)

	boardShown := v.boardShown.at(moment)
	previewShown := v.previewShown.at(moment)
	anyBoardShown := max(boardShown, previewShown)
	sunDimming := anyBoardShown
	if l.wide {
		// The sun stands behind the menus of a wide canvas.
		sunDimming = max(sunDimming, sunDimmingBehindMenus)
	}
	nf.dimSun(sunDimming)
	drawFloatingNotes(&nf, l, anyBoardShown)
	drawSparkles(&nf)

	if titleShown := v.titleShown.at(moment); titleShown > 0 {
		drawTitle(&nf, l, titleShown)
	}
	if boardShown > 0 {
		scale := l.scale * ease.Overshoot(boardShown)
		v.board.draw(&nf, onCanvas(l.boardMiddle(), scale), v.boardBlend(float32(moment.Blend)))
		if l.wide && !v.board.ended {
			drawTurnSymbol(&nf, onCanvas(l.turnLabel(), scale), v.board.turn)
		}
		drawEqualiser(&nf, onCanvas(l.scoreLabel(), scale), l.design)
	}
	if previewShown > 0 {
		room := l.canvas
		room.CutLeft(moment.Covered)
		scale := min(room.W, room.H) / (boardSize + previewMargin) * ease.Overshoot(previewShown)
		v.preview.board.draw(&nf, onCanvas(room.Middle(), scale), float32(moment.Blend))
	}
}

// drawTurnSymbol shows a side's symbol above the words that say that it is to move.
func drawTurnSymbol(nf *neonFrame, label placement, turn side) {
	place := label.moved(0, 110, 0).scaled(0.72+0.05*nf.pulse).rotated(0, 0.5*nf.sway(0), 0)
	nf.addSign(nf.theme.symbols[turn], place, draw.White, 1)
}

// drawEqualiser shows bars that dance under the score. Each takes a new height on every beat.
func drawEqualiser(nf *neonFrame, scoreLabel placement, d *design) {
	const bars, seed = 9, 3
	base := scoreLabel.moved(0, -d.barsBelowScore, 0).scaled(0.42)
	for bar := range int64(bars) {
		level := float32(noise.Hash(seed, bar, int64(nf.beats), 0)%100) / 100
		height := 30 + 170*level*(0.25+0.75*nf.pulse)
		color := nf.theme.accent(primary).Mix(nf.theme.accent(secondary), float32(bar)/(bars-1))
		foot := base.moved(float32(bar-bars/2)*d.barPitch, 0, 0).rotated(0, 0, math.Pi/2)
		nf.addBar(foot, height, color, 0.7)
	}
}
