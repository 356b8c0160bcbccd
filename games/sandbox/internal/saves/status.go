package saves

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

const (
	// slowTicks is how long a save may take during play before it is shown.
	slowTicks = 2 * games.TickRate
	// On a canvas narrower than roomyWidth, the pause menu leaves only a strip at each side.
	roomyWidth = 1140
)

var coral = draw.Hex(0xff7a6b)

// status is what a corner of the screen says of saving. Rules never read it.
type status struct {
	failure error
	paused  bool
	busy    int // ticks for which a commit has run
	// news is set while there is play that the disk has not yet answered for.
	news bool

	shown float32
	label string // outlasts its cause, so that it can fade
	icon  ui.Icon
	alarm bool
}

// watch follows the saving by one tick. It gives the reason for a fault when that begins, and again at each pause.
func (o *opened) watch(paused bool) {
	s := &o.status
	busy, failure := o.world.Saving()
	remind := paused && !s.paused
	switch {
	case failure != nil && (s.failure == nil || remind):
		o.start.Say("The world is not being saved: " + failure.Error())
	case failure == nil && s.failure != nil:
		o.start.Say("The world is being saved again, and nothing was lost.")
	}
	s.failure = failure
	s.paused = paused
	s.busy++
	if !busy {
		s.busy = 0
		s.news = false
	}
	if !busy && failure == nil {
		o.safe = o.handed
	}

	showing := true
	switch {
	case failure != nil:
		s.label = "Not saving"
		s.icon = warningSign
		s.alarm = true
	case s.busy > slowTicks || paused && s.news:
		s.label = "Saving"
		s.icon = nil
		s.alarm = false
	case paused:
		s.label = "Saved"
		s.icon = ui.Check
		s.alarm = false
	default:
		showing = false
	}
	s.shown = ease.Toward(s.shown, ease.If[float32](showing), 12, games.Tick)
	if !showing && s.shown < 0.01 {
		s.shown = 0
	}
}

func (s *status) paint(u *ui.Context) {
	if s.shown == 0 || !u.Visible() {
		return
	}
	pen := u.Pen
	style := ui.Strong(18, 0, ui.Paper)
	tint := u.Accent
	r := draw.Rect{Y: u.Height - 58, W: style.Width(s.label) + 66, H: 40}
	r.X = u.Width - 18 - r.W
	at := mgl32.Vec2{r.X + 26, r.Middle()[1]}
	words := at.Add(mgl32.Vec2{22, 0})
	if s.paused && u.Width < roomyWidth {
		r = draw.Rect{X: u.Width - 83, Y: u.Height - 88, W: 76, H: 70}
		style = ui.Fitted(ui.Strong(15, 0.5, ui.Paper), s.label, r.W-12)
		at, words = r.Middle().Add(mgl32.Vec2{0, -11}), r.Middle().Add(mgl32.Vec2{0, 17})
	}
	u.Fade(s.shown)
	u.Box(r, draw.Box{Color: ui.Ink.Fade(0.88), Radius: 20})
	if s.alarm {
		style.Color, tint = coral, coral
		u.Box(r, draw.Box{Color: coral, Radius: 20, Border: 2})
	}
	if s.icon == nil {
		spinner(u, at, 9)
	} else {
		s.icon.Draw(u.Canvas, at, 11, tint)
	}
	u.Text(words[0], words[1], s.label, style)
	u.Pen = pen
}
