package planet

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/games/planet/internal/sim"
	"voxelcade/render/draw"
)

// In a window 1080 pixels high a slot is 96, 80 above the bottom, and a round button 80, 40 from its corner.
const slotSize, slotGap, barRise, buttonSize, buttonInset = 64, 8, 53.3, 53.3, 26.7

// Text and a shake last this many ticks.
const namedTicks, refusedTicks = 100, 24

var glass = ui.Ink.Fade(0.62)

// hud is what the widgets remember.
type hud struct {
	width          float32
	window         [2]float64
	free           bool // the pointer is over no widget
	named, refused int  // ticks since a weapon was chosen, and left of a shake
}

func (s *scene) refuse() {
	s.hud.refused = refusedTicks
	s.ears.Play(refusal, s.ears.at(nil, 0))
}

var resetQuestion = ui.Dialog{Title: "Reset the planet?", Text: "It will be whole again, and all this wreckage will be gone.", Answers: []string{"Reset", "Carry on"}}

func (s *scene) Menu(u *ui.Context) {
	h := &s.hud
	if u.Acting() {
		_, h.free = u.Pointer()
		h.width = u.Width
		h.named = h.named + 1
		h.refused = max(h.refused-1, 0)
	}
	if s.Settings.Graphics.HUD {
		room := u.Whole()
		room.CutLeft(u.Ease(ui.ID{Name: "room"}, games.EditWidth*ease.If[float32](s.Shell.Editing())))
		s.crosshair(u)
		s.bar(u, room)
		s.corners(u, room)
	}
	if u.Ask(&s.asking, &resetQuestion) == 0 {
		s.reset()
	}
}

func (s *scene) corners(u *ui.Context, room draw.Rect) {
	keys := &s.options().Keys
	tip := func(text, key string) {
		if key != "" {
			text = fmt.Sprintf("%s (%s)", text, key)
		}
		u.Tip(text)
	}
	round := func(name string, r draw.Rect, icon ui.Icon, on float32) bool {
		t := u.Zone(ui.ID{Name: name}, r)
		r = r.Grow(2*t.Hover - 3*t.Press)
		u.Box(r, draw.Box{Color: glass.Mix(u.Accent, on), Radius: r.H})
		u.Box(r, draw.Box{Color: ui.Paper.Fade(0.16 + 0.5*t.Hover), Radius: r.H, Border: 1.5})
		icon.Draw(u.Canvas, r.Middle(), r.H*0.25, ui.Paper.Mix(ui.Ink, on))
		return t.Clicked
	}
	r := draw.Rect{X: buttonInset, Y: buttonInset, W: buttonSize, H: buttonSize}
	if !s.Shell.Editing() {
		if round("edit", r, ui.Gear, 0) {
			s.Shell.OpenEditMode()
		}
		u.Tip("Edit mode (Tab)")
		if round("pause", r.Moved(buttonSize+slotGap, 0), ui.PauseBars, 0) {
			s.Shell.OpenPauseMenu()
		}
		u.Tip("Pause (Esc)")
	}
	r.X = u.Width - buttonInset - buttonSize
	if round("reset", r, resetIcon, 0) {
		s.askReset()
	}
	tip("Reset the planet", u.Hint(keys.Reset))

	const small = 38
	row := draw.Around(mgl32.Vec2{room.Middle()[0], r.Middle()[1]}, 3*small+16, small)
	for p := range normal + 1 {
		on := u.Ease(ui.ID{Name: "pace", N: int(p)}, ease.If[float32](s.pace == p))
		if round(paceNames[p], row.Column(int(p), 3, 8), paceIcons[p], on*ease.If[float32](p != normal)) {
			s.setPace(p)
		}
		u.Box(row.Column(int(p), 3, 8), draw.Box{Color: u.Accent.Fade(on), Radius: small, Border: 2})
		tip([...]string{"Freeze time", "Slow motion", "Full speed"}[p], [...]string{u.Hint(keys.Freeze), u.Hint(keys.Slow), ""}[p])
	}
}

func (s *scene) bar(u *ui.Context, room draw.Rect) {
	const n = int(sim.Weapons)
	size := max(min(slotSize, (room.W-24)/float32(n)-slotGap), 8)
	row := draw.Around(mgl32.Vec2{room.Middle()[0], u.Height - barRise - size/2}, float32(n)*(size+slotGap)-slotGap, size)
	u.Shield(row)
	for w, keys := range s.options().Keys.weapons() {
		weapon := sim.Weapon(w)
		a := &arms[w]
		r := row.Column(w, n, slotGap)
		t := u.QuietZone(ui.ID{Name: "weapon", N: w}, r)
		u.Tip(a.title)
		if t.Clicked {
			s.choose(weapon)
		}
		on := u.Ease(ui.ID{Name: "chosen", N: w}, ease.If[float32](weapon == s.hand.weapon))
		ready := u.Ease(ui.ID{Name: "ready", N: w}, ease.If[float32](s.space.Waits[w] == 0))
		if !u.Calm() {
			r = r.Moved(5*on*ease.Wobble(1-float32(s.hud.refused)/refusedTicks, 3), 2*t.Press-2*t.Hover-4*on)
		}
		const radius = 13
		u.Box(r.Grow(2), draw.Box{Color: a.color.Fade(0.4 * on), Radius: radius + 2, Border: 4, Blur: 6})
		u.Box(r, draw.Box{Color: glass.Mix(a.color.Scale(0.06), 0.3*on+0.2*t.Hover), Radius: radius})

		// The fill drains while a weapon works, and rises as it cools.
		level := float32(s.space.Charge(weapon)) * (1 - ready)
		if spent, working := s.space.Spent(weapon); working {
			level = float32(1 - spent)
		} else if ready > 0 {
			level = float32(s.space.Charge(weapon)) * ease.If[float32](ready < 1)
		}
		pen := u.Pen
		u.Clip(draw.Rect{X: r.X, Y: r.Y + r.H*(1-level), W: r.W, H: r.H * level})
		u.Box(r, draw.Box{Color: a.color.Fade(0.34 * max(1-ready, ease.If[float32](!s.space.Ready(weapon)))), Radius: radius})
		u.Pen = pen

		u.Box(r, draw.Box{Color: ui.Paper.Fade(0.16+0.3*t.Hover).Mix(a.color, on), Radius: radius, Border: 1.5 + on})
		a.icon.Draw(u.Canvas, r.Middle().Add(mgl32.Vec2{0, 1}), r.W*(0.28+0.03*on), ui.Muted.Scale(0.35).Mix(a.color.Mix(ui.Paper, 0.45*(1-on)), 0.25+0.75*ready))
		if key := u.Hint(keys); len(key) == 1 {
			u.Text(r.X+9, r.Y+11, key, ui.Strong(11, 0.5, ui.Muted.Mix(ui.Paper, on)))
		}
	}
	if left := namedTicks - float32(s.hud.named) - u.Blend(); s.hud.named > 0 && left > 0 {
		a := &arms[s.hand.weapon]
		u.Text(row.Middle()[0], row.Y+row.H+22, a.title, ui.Strong(16, 0.5, a.color.Fade(ease.Smooth(0, 30, left))))
	}
}

// crosshair shows where the weapon is aimed, while it is ready.
func (s *scene) crosshair(u *ui.Context) {
	h := &s.hand
	at := mgl32.Vec2{float32(s.hand.offset[0]+0.5) * u.Width, float32(s.hand.offset[1]+0.5) * u.Height}
	aiming := h.byPointer && s.hud.free || !h.byPointer && (u.OnPad() || h.offset != [2]float64{} || s.space.Ticks > 0 && s.orbit.flow.Len() > 0)
	shown := u.Ease(ui.ID{Name: "crosshair"}, ease.If[float32](aiming && s.space.Ready(h.weapon) && h.gesture != dragging && !h.grabbed && !s.asking))
	locked := u.Ease(ui.ID{Name: "locked"}, ease.If[float32](h.onPlanet))
	if shown == 0 {
		return
	}
	color := arms[h.weapon].color.Mix(ui.Paper, 0.25).Fade(shown * (0.6 + 0.4*locked))
	radius := 19 - 5*locked + 14*(1-shown)
	for pass, c := range [2]draw.Color{ui.Ink.Fade(0.55 * shown), color} {
		width := float32(4 - 2*pass)
		u.Box(draw.Around(at, 2*radius+width, 2*radius+width), draw.Box{Color: c, Radius: 2 * radius, Border: width})
		u.Line(at, at, width+1, c)
		for i := range 4 {
			sin, cos := math.Sincos(math.Pi / 2 * (float64(i) + 0.5*float64(1-locked)))
			out := mgl32.Vec2{float32(cos), float32(sin)}
			u.Line(at.Add(out.Mul(radius-4)), at.Add(out.Mul(radius+6)), width, c)
		}
	}
}
