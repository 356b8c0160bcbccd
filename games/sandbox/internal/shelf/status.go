package shelf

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
	// A warning is shown whole for warningTicks, and after that whole only in a pause.
	warningTicks = 12 * games.TickRate
)

var coral = draw.Hex(0xff7a6b)

// status is what the screen says of saving. Rules never read it.
type status struct {
	failure, damage error
	busy            int // ticks for which a commit has run
	warned          int // ticks since the last warning began
	chip, warning   float32
	opened          float32 // how far the warning shows its reason
	title, reason   string  // which outlast it, so that it can fade
}

// watch follows the saving by one tick.
func (o *opened) watch(paused bool) {
	s := &o.status
	busy, failure := o.world.Saving()
	damage := o.trouble()
	switch {
	case failure != nil && s.failure == nil:
		s.warned = 0
		o.start.Say("the world is not being saved: " + failure.Error())
	case failure == nil && s.failure != nil:
		o.start.Say("the world is being saved again, and nothing was lost")
	case damage != nil && s.damage == nil:
		s.warned = 0
		o.start.Say(damage.Error())
	}
	if s.busy++; !busy {
		s.busy = 0
	}
	if s.warned++; failure != nil {
		s.title, s.reason = "Not saving", failure.Error()
	} else if damage != nil {
		s.title, s.reason = "Part of this world is damaged", damage.Error()
	}
	s.failure, s.damage = failure, damage
	follow := func(v *float32, on bool) {
		if *v = ease.Toward(*v, ease.If[float32](on), 12, games.Tick); !on && *v < 0.01 {
			*v = 0
		}
	}
	follow(&s.chip, failure == nil && (paused || s.busy > slowTicks))
	follow(&s.opened, paused || s.warned < warningTicks)
	follow(&s.warning, failure != nil || damage != nil && s.opened > 0.5)
}

func (s *status) paint(u *ui.Context, folder string) {
	if !u.Visible() {
		return
	}
	pen := u.Pen
	if s.chip > 0 {
		label, r := "Saved", draw.Rect{X: u.Width - 134, Y: u.Height - 54, W: 116, H: 36}
		u.Fade(s.chip)
		u.Box(r, draw.Box{Color: ui.Ink.Fade(0.8), Radius: 18})
		if at := (mgl32.Vec2{r.X + 24, r.Middle()[1]}); s.busy > 0 {
			label = "Saving"
			spinner(u, at, 9)
		} else {
			ui.Check.Draw(u.Canvas, at, 10, u.Accent)
		}
		u.Text(r.X+44, r.Middle()[1], label, ui.Strong(17, 0, ui.Paper))
		u.Pen = pen
	}
	if s.warning > 0 {
		width := min(ease.Mix(ui.Strong(18, 0, coral).Width(s.title)+70, 460, s.opened), u.Width-36)
		r := draw.Rect{X: u.Width - 18 - width, W: width, H: ease.Mix(42, 126, s.opened)}
		r.Y = u.Height - 110 - r.H
		u.Fade(s.warning)
		u.Box(r, draw.Box{Color: ui.Ink.Fade(0.9), Radius: 14})
		u.Box(r, draw.Box{Color: coral, Radius: 14, Border: 2})
		warningSign.Draw(u.Canvas, mgl32.Vec2{r.X + 27, r.Y + 21}, 12, coral)
		u.Text(r.X+50, r.Y+21, s.title, ui.Strong(18, 0, coral))
		u.Clip(r.Grow(-4))
		u.Fade(ease.Smooth(0.6, 1, s.opened))
		reason := sentence(s.reason, folder)
		u.Paragraph(draw.Rect{X: r.X + 16, Y: r.Y + 44, W: 428}, reason, ui.Fitted(ui.Body(15, ui.Paper), reason, 2.5*428))
		u.Pen = pen
	}
}
