package ui

import (
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/input"
	"voxelcade/render/draw"
)

// scroll is a view of something taller.
type scroll struct {
	view           draw.Rect
	target, offset float32
	grip           float32 // where on its thumb the pointer took hold
	seen           int
}

// reveal scrolls until the widget, and a little beyond it, is in view.
func (s *spot) reveal() {
	const margin = 44
	if v := s.scroll; v != nil {
		top := s.rect.Y - v.view.Y + v.offset
		v.target = min(max(v.target, top+s.rect.H+margin-v.view.H), top-margin)
	}
}

// Scroll shows some height of content in a view. Fill is given the place of all of it.
func (u *Context) Scroll(id ID, view draw.Rect, height float32, fill func(content draw.Rect)) {
	const wheelStep, stickSpeed, gutter = 64, 16, 16
	k, most := u.key(id), max(height-view.H, 0)
	s := u.scrolls[k]
	if s == nil {
		s = new(scroll)
		u.scrolls[k] = s
	}
	if u.pass != painting {
		s.view = view.Grow(focusReach)
		s.seen = u.ticks
	}
	if u.listening() {
		s.target += float32(u.in.Sticks[input.RightY]*stickSpeed - u.in.Scroll[1]*wheelStep*ease.If[float64](u.covered || !u.known || u.shielded != u.layer))
	}
	content := view
	if most > 0 {
		u.scrollBar(k, s, content.CutRight(gutter), view.H/height, most)
	}
	s.target = min(max(s.target, 0), most)
	offset := u.move(k.with("offset"), s.target, quick, 1)
	if u.pass != painting {
		s.offset = offset
	}
	content.Y = view.Y - offset
	content.H = height
	pen, outer := u.Pen, u.scroll
	u.scroll = s
	u.Clip(view.Grow(focusReach))
	fill(content)
	u.Pen, u.scroll = pen, outer
}

func (u *Context) scrollBar(k key, s *scroll, track draw.Rect, share, most float32) {
	t := u.touch(k.with("bar"), track, unfocused)
	length := max(track.H*share, 32)
	travel := max(track.H-length, 1)
	thumb := draw.Rect{X: track.X + track.W - 7, Y: track.Y + travel*ease.Clamp(s.offset/most), W: 6, H: length}
	if t.dragged {
		s.target = (u.at[1] - s.grip - track.Y) / travel * most
	} else if s.grip = u.at[1] - thumb.Y; s.grip < 0 || s.grip > length {
		s.grip = length / 2
	}
	u.Box(draw.Rect{X: thumb.X, Y: track.Y, W: thumb.W, H: track.H}, draw.Box{Color: Paper.Fade(0.07), Radius: 3})
	u.Box(thumb.Grow(t.Hover), draw.Box{Color: Paper.Mix(u.Accent, t.Press).Fade(0.4 + 0.5*max(t.Hover, t.Press)), Radius: 4})
}
