package ui

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
)

// popup is the list of a dropdown, or the card of a colour picker. It lies over
// every layer, and its owner collects the result in the next tick.
type popup struct {
	owner         key
	anchor        draw.Rect
	open, changed bool
	seen          int      // the tick that last had the owner
	options       []string // none for a colour
	chosen        int
	mixer         colorMixer
}

// owns keeps the popup by its widget, and reports whether it has a new result for it.
func (u *Context) owns(k key, r draw.Rect) (changed bool) {
	p := &u.popup
	if p.owner != k || u.shut || u.pass == painting {
		return false
	}
	p.anchor, p.seen = r, u.ticks
	if u.pass == acting {
		changed, p.changed = p.changed, false
	}
	return changed
}

// under returns a place for the popup below its widget, or else above it.
func (u *Context) under(w, h float32) draw.Rect {
	const gap, margin = 6, 10
	a := u.popup.anchor
	r := draw.Rect{X: max(a.X+a.W-w, margin), Y: a.Y + a.H + gap, W: w, H: min(h, u.Height-2*margin)}
	if r.Y+r.H > u.Height-margin {
		r.Y = max(a.Y-gap-r.H, margin)
	}
	u.Slide(0, -8)
	u.Box(r.Moved(0, 5), draw.Box{Color: Ink.Fade(0.7), Radius: 12, Blur: 10})
	u.Box(r, draw.Box{Color: draw.Hex(0x2a3256), Radius: 12})
	u.Box(r, draw.Box{Color: Paper.Fade(0.18), Radius: 12, Border: 1.5})
	if u.Back() || u.ClickedOutside(r) {
		u.popup.open = false
	}
	return r
}

func (u *Context) runPopup() {
	p := &u.popup
	p.open = p.open && p.seen == u.ticks // it goes with its owner
	u.Layer("popup", p.open, func() {
		if p.options == nil {
			u.mixColor()
		} else {
			u.listOptions()
		}
	})
}

func (u *Context) listOptions() {
	const row, inset = 36, 6
	p := &u.popup
	height := float32(len(p.options)) * row
	u.Scroll(ID{Name: "options"}, u.under(p.anchor.W, height+2*inset).Grow(-inset), height, func(list draw.Rect) {
		for i, option := range p.options {
			r := list.CutTop(row)
			t := u.Zone(ID{N: i}, r)
			u.Box(r, draw.Box{Color: raised.Fade(t.Lit()), Radius: 8})
			u.Text(r.X+10, r.Middle()[1], option, Fitted(Body(16, Paper), option, r.W-44))
			if i == p.chosen {
				u.Prefer()
				Check.Draw(u.Canvas, r.CutRight(34).Middle(), 9, u.Accent)
			}
			if t.Clicked {
				p.chosen = i
				p.changed = true
				p.open = false
			}
		}
	})
}

// well draws the body of a widget that opens a popup, and returns the room in it.
func (u *Context) well(r draw.Rect, t *Touch) draw.Rect {
	u.Box(r, draw.Box{Color: Slate.Mix(raised, t.Lit()).Scale(1 - 0.3*t.Press), Radius: Radius / 2})
	u.Ring(r, Radius/2, t)
	turn := u.move(t.key.with("open"), ease.If[float32](u.popup.open && u.popup.owner == t.key), quick, 1)
	chevron.Draw(u.Canvas, r.CutRight(32).Middle().Add(mgl32.Vec2{0, 2 * turn}), 9, Muted.Mix(u.Accent, turn))
	r.CutLeft(12)
	return r
}

// Dropdown chooses one of some options. It reports whether it has changed which.
func (u *Context) Dropdown(id ID, r draw.Rect, options []string, chosen *int) bool {
	t, was := u.touch(u.key(id), r, sideways), *chosen
	*chosen = min(max(was+t.step, 0), len(options)-1)
	if u.owns(t.key, r) {
		*chosen = u.popup.chosen
	}
	if t.Clicked || t.step != 0 && *chosen != was {
		u.play(clickSound)
	}
	if t.Clicked {
		u.popup = popup{owner: t.key, anchor: r, open: true, seen: u.ticks, options: options, chosen: *chosen}
	}
	r = u.well(r, &t)
	u.Text(r.X, r.Middle()[1], options[*chosen], Fitted(Body(16, Paper), options[*chosen], r.W))
	return *chosen != was
}
