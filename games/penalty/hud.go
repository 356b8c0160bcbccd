package penalty

import (
	"fmt"
	"math"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games"
	"voxelcade/games/kit/ui"
	"voxelcade/games/penalty/internal/kick"
	"voxelcade/render/draw"
)

// phaseSeconds returns how long the match has been in its phase, as of the frame that is being painted.
func (s *scene) phaseSeconds(u *ui.Context) float32 {
	ticks := float32(s.match.phaseTicks)
	if !s.Shell.MenuOpen() {
		ticks += u.Blend()
	}
	return ticks * games.TickSeconds
}

// showHUD paints what lies over the picture during play. None of it takes input.
func (s *scene) showHUD(u *ui.Context) {
	m := s.match
	keys := &s.options().Keys
	hidden := s.menu != noMenu || s.Shell.Editing()
	fading := func(name string, wanted bool, paint func()) {
		pen := u.Pen
		u.Fade(u.EaseOn(ui.ID{Name: name}, wanted && !hidden))
		if u.Visible() && s.view != nil {
			paint()
		}
		u.Pen = pen
	}
	skippable := m.phase == replaying || (m.phase == reacting && m.phaseTicks > closeUpTick)

	fading("letterbox", m.phase == replaying, func() { drawReplayBar(u, m.kick.Shot.Speed()) })
	fading("score", m.phase != ended, func() { s.newScoreboard(u).drawAtTop(u) })
	fading("meter", m.beforeVerdict() && !m.playerInGoal() && !m.kick.Struck(), func() {
		drawPowerMeter(u, m, u.KeyHint(keys.Shoot))
		drawStyles(u, m.style, u.KeyHint(keys.Style))
	})
	fading("gloves", m.beforeVerdict() && m.playerInGoal() && !m.dived, func() { drawDivePrompt(u, u.KeyHint(keys.Shoot)) })
	fading("wind", m.beforeVerdict() && m.Wind != "off", func() { drawWindGauge(u, m) })
	fading("modes", !m.hasBegun(), func() { drawCornerHint(u, "Modes", u.KeyHint(keys.Modes)) })
	fading("skip", skippable, func() { drawCornerHint(u, "Skip", u.KeyHint(keys.Shoot)) })
	fading("verdict", m.phase == reacting, func() {
		// It goes at once, because the next kick has no verdict to fade out.
		if m.phase == reacting {
			drawVerdict(u, m, s.phaseSeconds(u))
		}
	})
}

// drawCornerHint says at the bottom right what a key does, unless none is bound.
func drawCornerHint(u *ui.Context, action, key string) {
	if key == "" {
		return
	}
	y := u.Height - 30
	keyLeft := u.KeyCap(u.Width-20, y, key)
	u.Text(keyLeft-8, y, action, hintText(alignRight))
}

func drawDivePrompt(u *ui.Context, diveKey string) {
	const words = "Point the gloves, and dive as he strikes"
	style := ui.Strong(16, alignCentre, ui.Paper)
	plate := draw.Around(mgl32.Vec2{u.Width / 2, u.Height - 32}, style.Width(words)+140, 38)
	y := plate.Middle().Y()
	u.Box(plate, draw.Box{Color: plateColor, Radius: 19})
	keyLeft := u.KeyCap(plate.X+plate.W-14, y, diveKey)
	u.Text((plate.X+keyLeft)/2+4, y, words, style)
}

func drawPowerMeter(u *ui.Context, m *match, shootKey string) {
	bar := draw.Around(mgl32.Vec2{u.Width / 2, u.Height - 24}, min(340, u.Width-80), 16)
	redPart := draw.Rect{X: bar.X + bar.W*kick.RedPower, Y: bar.Y, W: bar.W * (1 - kick.RedPower), H: bar.H}
	edgeColor := powerColor(m.power)
	if m.phase == aiming {
		edgeColor = ui.Paper.Fade(0.35)
	}
	u.Box(bar.Grow(5), draw.Box{Color: plateColor, Radius: 13})
	u.Box(bar.Grow(5), draw.Box{Color: edgeColor, Radius: 13, Border: 2})
	u.Box(redPart, draw.Box{Color: red.Fade(0.4), Radius: 8})
	if m.phase == aiming {
		words := fmt.Sprintf("Hold %s for power", strings.ToLower(shootKey))
		u.Text(bar.X+bar.W*kick.RedPower/2, bar.Middle().Y(), words, ui.Strong(13, alignCentre, ui.Paper))
	} else {
		filled := bar
		filled.W = max(bar.W*float32(m.power), bar.H)
		u.Box(filled, draw.Box{Color: powerColor(0), Slope: draw.Across, To: powerColor(m.power), Radius: 8})
	}
	u.Line(mgl32.Vec2{redPart.X, bar.Y - 1}, mgl32.Vec2{redPart.X, bar.Y + bar.H + 1}, 2, ui.Paper)
}

var styleNames = [kick.StyleCount]string{
	kick.Driven:    "Drive",
	kick.CurlLeft:  "Curl left",
	kick.CurlRight: "Curl right",
	kick.Chip:      "Chip",
}

func drawStyles(u *ui.Context, chosen kick.Style, styleKey string) {
	const count, size, gap = int(kick.StyleCount), 38, 6
	row := draw.Rect{X: 18, Y: u.Height - 12 - size, W: float32(count*(size+gap) - gap), H: size}
	for style := range kick.StyleCount {
		box := row.Column(int(style), count, gap)
		background, ink := plateColor, ui.Paper
		if style == chosen {
			background, ink = gold, ui.Ink
		}
		u.Box(box, draw.Box{Color: background, Radius: 10})
		styleIcons[style].Draw(u.Canvas, box.Middle(), 11, ink)
	}
	u.Text(row.X+2, row.Y-18, styleNames[chosen], hintText(alignLeft))
	if styleKey != "" {
		u.KeyCap(row.X+row.W, row.Y-19, styleKey)
	}
}

// drawWindGauge shows the wind as the camera sees it, with away from the player as up.
func drawWindGauge(u *ui.Context, m *match) {
	// In a canvas narrower than this, the gauge goes below the scoreboard.
	const widthBesideScoreboard = 700
	plate := draw.Rect{X: 18, Y: 16, W: 146, H: 56}
	if u.Width < widthBesideScoreboard {
		plate.Y += 110
	}
	dial := mgl32.Vec2{plate.X + 30, plate.Middle().Y()}
	u.Box(plate, draw.Box{Color: plateColor, Radius: 28})
	u.Box(draw.Around(dial, 44, 44), draw.Box{Color: ui.Paper.Fade(0.3), Radius: 22, Border: 1.5})

	wind := m.kick.Air.Wind
	speed := wind.Len()
	downwind := mgl32.Vec2{float32(wind.X()), float32(wind.Z())}.Mul(1 / float32(max(speed, 1e-3)))
	if m.playerInGoal() {
		downwind = downwind.Mul(-1)
	}
	reach := float32(14)
	if !u.ReducedMotion() {
		reach += 1.5 * float32(math.Sin(u.Seconds()*speed))
	}
	drawArrow(u, dial.Add(downwind.Mul(reach)), downwind)

	u.Text(plate.X+62, plate.Y+18, "WIND", ui.Strong(12, alignLeft, ui.Muted))
	u.Text(plate.X+62, plate.Y+36, fmt.Sprintf("%.0f m/s", speed), ui.Strong(20, alignLeft, ui.Paper))
}

func drawArrow(u *ui.Context, tip, direction mgl32.Vec2) {
	const length, headLength, headHalfWidth = 28, 9, 8
	across := mgl32.Vec2{-direction.Y(), direction.X()}.Mul(headHalfWidth)
	head := direction.Mul(-headLength)
	for _, fromTip := range [3]mgl32.Vec2{direction.Mul(-length), head.Add(across), head.Sub(across)} {
		u.Line(tip.Add(fromTip), tip, 4, u.Accent)
	}
}

// drawReplayBar takes the speed of the shot in metres a second.
func drawReplayBar(u *ui.Context, shotSpeed float64) {
	const height, toKilometresAnHour = 52, 3.6
	y := u.Height - 28
	u.Box(draw.Rect{X: -2, Y: u.Height - height, W: u.Width + 4, H: height + 2}, draw.Box{Color: draw.Hex(0)})
	u.Box(draw.Around(mgl32.Vec2{32, y}, 13, 13), draw.Box{Color: red, Radius: 7})
	u.Text(48, y, fmt.Sprintf("REPLAY   %.0f km/h", toKilometresAnHour*shotSpeed), ui.Strong(19, alignLeft, ui.Paper))
}
