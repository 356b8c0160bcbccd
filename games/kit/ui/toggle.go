package ui

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
)

// Toggle is a switch at the right of r. It reports whether it has changed the value.
func (u *Context) Toggle(id ID, r draw.Rect, on *bool) bool {
	const switchOffSemitones = -5
	t := u.addWidget(u.keyOf(id), r, usesLeftRight)
	pushedOn := t.step > 0 && !*on
	pushedOff := t.step < 0 && *on
	changed := t.Clicked || pushedOn || pushedOff
	if changed {
		*on = !*on
		if *on {
			u.play(clickSound)
		} else {
			u.playHigher(clickSound, switchOffSemitones)
		}
	}
	u.paintToggle(r, &t, u.bounceOn(t.key.withPart("on"), *on))
	return changed
}

// paintToggle draws the switch at a position from 0, which is off, to 1.
func (u *Context) paintToggle(r draw.Rect, t *WidgetState, position float32) {
	const width, height, travel = 52, 28, 24
	track := draw.Around(mgl32.Vec2{r.X + r.W - width/2, r.Middle().Y()}, width, height)
	u.Box(track, draw.Box{Color: faceColor(t).Mix(u.Accent, ease.Clamp(position)), Radius: height / 2})
	u.FocusRing(track, height/2, t)

	knobCentre := track.Middle().Add(mgl32.Vec2{travel*position - travel/2, 0})
	knobHeight := knobSize + 2*t.Hover
	knob := draw.Around(knobCentre, knobHeight+5*t.Press, knobHeight)
	u.Box(knob, draw.Box{Color: Paper.Mix(Ink, ease.Smooth(0, 1, position)), Radius: 11})
}
