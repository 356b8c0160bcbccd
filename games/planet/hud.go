package planet

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games"
	"voxelcade/games/kit/message"
	"voxelcade/games/kit/ui"
	"voxelcade/games/planet/internal/sim"
	"voxelcade/render/draw"
)

// In a window 1080 pixels high, a round button is 80 across and 40 from its corner.
const (
	buttonSize  = 53.3
	buttonInset = 26.7
	widgetGap   = 8
)

var glassColor = ui.Ink.Fade(0.62)

// hud is what the widgets remember, and what they tell the controls.
type hud struct {
	canvasWidth, canvasHeight float32
	windowSize                [2]float64
	// pointerIsFree says that the pointer is over no widget.
	pointerIsFree bool
	// The caption under the weapon bar shows for a while.
	caption          string
	captionColor     draw.Color
	captionTicksLeft int
	// The chosen weapon's slot shakes if it is fired too soon.
	shakeTicksLeft int
	holdsTimeline  bool
	guide          throwGuide
	readout        readout
}

// announce shows a caption for long enough to read it.
func (h *hud) announce(caption string, color draw.Color) {
	const leastTicks, ticksPerLetter = 70, 3
	h.caption = caption
	h.captionColor = color
	h.captionTicksLeft = leastTicks + ticksPerLetter*len(caption)
}

func (s *scene) Menu(u *ui.Context) {
	if u.InInputPass() {
		_, s.hud.pointerIsFree = u.Pointer()
		s.hud.canvasWidth = u.Width
		s.hud.canvasHeight = u.Height
		s.hud.captionTicksLeft = max(s.hud.captionTicksLeft-1, 0)
		s.hud.shakeTicksLeft = max(s.hud.shakeTicksLeft-1, 0)
	}
	if s.Settings.Graphics.HUD {
		s.layOutHUD(u)
	}
	s.layOutChooser(u)

	const answerReset = 0
	dialog := ui.Dialog{Title: say("reset.title"), Text: say("reset.text"), Answers: []string{say("reset.yes"), say("reset.no")}}
	answer := u.Ask(&s.confirmingReset, &dialog)
	if answer == answerReset {
		s.resetPlanet()
	}
}

func (s *scene) layOutHUD(u *ui.Context) {
	area := s.areaBesideEditPanel(u)
	if s.options().Visuals.Readout {
		s.drawReadout(u, area)
	}
	s.drawCrosshair(u)
	s.drawFate(u)
	if s.rewinder.tense == live {
		s.weaponBar(u, area)
	} else {
		s.timeline(u, area)
	}
	s.timeButtons(u, area)
	s.cornerButtons(u)
}

// areaBesideEditPanel returns the part of the canvas that the panel leaves, eased as that opens and closes.
func (s *scene) areaBesideEditPanel(u *ui.Context) draw.Rect {
	var panelWidth float32
	if s.Shell.Editing() {
		panelWidth = games.EditPanelWidth
	}
	area := u.Bounds()
	area.CutLeft(u.Ease(ui.ID{Name: "room"}, panelWidth))
	return area
}

// roundButton reports a click. It fills with the accent colour as lit rises to 1.
func roundButton(u *ui.Context, name string, area draw.Rect, icon ui.Icon, lit float32) bool {
	touch := u.Zone(ui.ID{Name: name}, area)
	disc := area.Grow(2*touch.Hover - 3*touch.Press)
	u.Box(disc, draw.Box{Color: glassColor.Mix(u.Accent, lit), Radius: disc.H})
	u.Box(disc, draw.Box{Color: ui.Paper.Fade(0.16 + 0.5*touch.Hover), Radius: disc.H, Border: 1.5})
	icon.Draw(u.Canvas, disc.Middle(), disc.H*0.25, ui.Paper.Mix(ui.Ink, lit))
	return touch.Clicked
}

// tipWithKey gives the last widget a tip that names its key, if it has one.
func tipWithKey(u *ui.Context, text, key string) {
	if key != "" {
		text = say("tip.with-key", message.Text("Text", text), message.Text("Key", key))
	}
	u.Tooltip(text)
}

func (s *scene) cornerButtons(u *ui.Context) {
	topLeft := draw.Rect{X: buttonInset, Y: buttonInset, W: buttonSize, H: buttonSize}
	if !s.Shell.Editing() {
		if roundButton(u, "edit", topLeft, ui.Gear, 0) {
			s.Shell.OpenEditMode()
		}
		u.Tooltip(say("tip.edit"))
		if roundButton(u, "pause", topLeft.Moved(buttonSize+widgetGap, 0), ui.PauseBars, 0) {
			s.Shell.OpenPauseMenu()
		}
		u.Tooltip(say("tip.pause"))
		if roundButton(u, "worlds", topLeft.Moved(u.Width-2*buttonInset-2*buttonSize-widgetGap, 0), worldsIcon, 0) {
			s.openChooser()
		}
		tipWithKey(u, say("chooser.title"), u.KeyHint(s.options().Keys.Worlds))
	}
	topRight := topLeft
	topRight.X = u.Width - buttonInset - buttonSize
	if roundButton(u, "reset", topRight, resetIcon, 0) {
		s.requestReset()
	}
	tipWithKey(u, say("tip.reset"), u.KeyHint(s.options().Keys.Reset))
}

// timeButtons has one to rewind and one for each speed of time, level with those in the corners.
func (s *scene) timeButtons(u *ui.Context, area draw.Rect) {
	const size, count = 38, 1 + int(speedCount)
	bindings := &s.options().Keys
	keyHints := [speedCount]string{
		frozen:      u.KeyHint(bindings.Freeze),
		slowMotion:  u.KeyHint(bindings.Slow),
		fastForward: u.KeyHint(bindings.Fast),
	}
	level := draw.Rect{Y: buttonInset, H: buttonSize}.Middle()[1]
	row := draw.Around(mgl32.Vec2{area.Middle()[0], level}, float32(count*(size+widgetGap)-widgetGap), size)
	inThePast := u.EaseOn(ui.ID{Name: "past"}, s.rewinder.tense != live)
	if roundButton(u, "rewind", row.Column(0, count, widgetGap), rewindIcon, inThePast) {
		s.scrubBy(-2 * leapTicks)
	}
	tipWithKey(u, say("tip.rewind"), u.KeyHint(bindings.Rewind))
	for speed := range speedCount {
		button := row.Column(1+int(speed), count, widgetGap)
		chosen := u.EaseOn(ui.ID{Name: "pace", N: int(speed)}, s.clock.speed == speed)
		// Full speed is the usual state, so it is only outlined.
		lit := chosen
		if speed == fullSpeed {
			lit = 0
		}
		if roundButton(u, speedNames[speed], button, speedIcons[speed], lit) {
			s.setSpeed(speed)
		}
		u.Box(button, draw.Box{Color: u.Accent.Fade(chosen), Radius: size, Border: 2})
		tipWithKey(u, say("speed."+speedNames[speed]), keyHints[speed])
	}
}

// isAiming reports whether the player is using the crosshair. Without a pointer or a gamepad, that takes some sign of play.
func (s *scene) isAiming(u *ui.Context) bool {
	if s.controls.aimedByPointer {
		return s.hud.pointerIsFree
	}
	crosshairHasMoved := s.controls.crosshair != [2]float64{}
	cameraHasMoved := s.space.Ticks > 0 && s.camera.momentum.Len() > 0
	return u.OnPad() || crosshairHasMoved || cameraHasMoved
}

// drawCrosshair shows where the weapon is aimed, while it is ready. It tightens and turns over a piece.
func (s *scene) drawCrosshair(u *ui.Context) {
	c := &s.controls
	wanted := s.isAiming(u) && s.space.Ready(c.weapon) && !c.isDragging() && !s.confirmingReset && s.rewinder.tense == live
	shown := u.EaseOn(ui.ID{Name: "crosshair"}, wanted)
	locked := u.EaseOn(ui.ID{Name: "locked"}, c.aimedAtPiece)
	if shown == 0 {
		return
	}
	shape := reticle{
		centre:       mgl32.Vec2{float32(c.crosshair[0]+0.5) * u.Width, float32(c.crosshair[1]+0.5) * u.Height},
		radius:       19 - 5*locked + 14*(1-shown),
		quarterTurns: 0.5 * float64(1-locked),
	}
	outline := ui.Ink.Fade(0.55 * shown)
	color := weaponLooks[c.weapon].color.Mix(ui.Paper, 0.25).Fade(shown * (0.6 + 0.4*locked))
	shape.draw(u, 4, outline)
	shape.draw(u, 2, color)
}

// drawFate says beside the crosshair what will become of a moon.
func (s *scene) drawFate(u *ui.Context) {
	const below, margin = 44, 13
	if !s.hud.guide.shown || s.controls.weapon != sim.Moon {
		return
	}
	look := &fateLooks[s.hud.guide.fate]
	text := say("fate." + look.name)
	style := ui.Strong(15, 0.5, look.color)
	halfWidth := style.Width(text)/2 + margin
	crosshair := windowPoint(s.controls.crosshair, [2]float64{float64(u.Width), float64(u.Height)})
	x := min(max(float32(crosshair[0]), halfWidth), u.Width-halfWidth)
	y := min(float32(crosshair[1])+below, u.Height-margin)
	u.Box(draw.Around(mgl32.Vec2{x, y}, 2*halfWidth, 2*margin), draw.Box{Color: ui.Ink.Fade(0.85), Radius: margin})
	u.Text(x, y, text, style)
}

// reticle is a ring with a dot in it and four ticks across it.
type reticle struct {
	centre       mgl32.Vec2
	radius       float32
	quarterTurns float64
}

func (r *reticle) draw(u *ui.Context, lineWidth float32, color draw.Color) {
	diameter := 2*r.radius + lineWidth
	u.Box(draw.Around(r.centre, diameter, diameter), draw.Box{Color: color, Radius: 2 * r.radius, Border: lineWidth})
	u.Line(r.centre, r.centre, lineWidth+1, color)
	for quarter := range 4 {
		sin, cos := math.Sincos(math.Pi / 2 * (float64(quarter) + r.quarterTurns))
		outward := mgl32.Vec2{float32(cos), float32(sin)}
		u.Line(r.centre.Add(outward.Mul(r.radius-4)), r.centre.Add(outward.Mul(r.radius+6)), lineWidth, color)
	}
}
