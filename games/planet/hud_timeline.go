package planet

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/message"
	"voxelcade/games/kit/ui"
	"voxelcade/games/planet/internal/history"
	"voxelcade/render/draw"
)

var pastColor = draw.Hex(0x7fc8ff)

// timeTrack maps the planet's past to a strip of the canvas.
type timeTrack struct {
	area       draw.Rect
	start, end float64
}

func (t *timeTrack) pointAt(tick float64) mgl32.Vec2 {
	share := ease.Clamp((tick - t.start) / max(t.end-t.start, 1))
	return mgl32.Vec2{t.area.X + float32(share)*t.area.W, t.area.Middle().Y()}
}

func (t *timeTrack) tickAt(x float32) int {
	return int(ease.Mix(t.start, t.end, ease.Clamp(float64((x-t.area.X)/t.area.W))))
}

// timeline takes the place of the weapon bar while the past is on show.
func (s *scene) timeline(u *ui.Context, area draw.Rect) {
	const widest, height, bottomMargin, padding = 860, 92, 18, 14
	panel := draw.Around(mgl32.Vec2{area.Middle().X(), u.Height - bottomMargin - height/2}, min(widest, area.W-24), height)
	u.BlockPointer(panel)
	u.Box(panel, draw.Box{Color: ui.Ink.Fade(0.78), Radius: 16})
	u.Box(panel, draw.Box{Color: pastColor.Fade(0.45), Radius: 16, Border: 1.5})
	room := panel.Grow(-padding)

	button := room.CutRight(min(190, room.W/3))
	room.CutRight(padding)
	s.goOnButton(u, button.Grow(-4))
	s.timelineCaption(u, room.CutTop(18))
	s.scrubber(u, room)
}

func (s *scene) goOnButton(u *ui.Context, area draw.Rect) {
	touch := u.QuietZone(ui.ID{Name: "go on"}, area)
	u.Tooltip(say("rewind.go-on-tip"))
	if touch.Clicked {
		s.goOnFromHere()
	}
	u.Box(area.Grow(touch.Hover-2*touch.Press), draw.Box{Color: u.Accent.Mix(ui.Paper, 0.2*touch.Hover), Radius: 12})
	label := say("rewind.go-on")
	middle := area.Middle()
	u.Text(middle.X(), middle.Y()-9, label, ui.Fitted(ui.Strong(17, 0.5, ui.Ink), label, area.W-16))
	u.Text(middle.X(), middle.Y()+13, u.KeyHint(s.options().Keys.Fire), ui.Strong(12, 0.5, ui.Ink.Fade(0.7)))
}

// timelineCaption says how long ago the moment on show is, and which keys scrub.
func (s *scene) timelineCaption(u *ui.Context, row draw.Rect) {
	const leastWidthForKeys = 330
	secondsAgo := (float64(s.history.End()) - s.shownTick(float64(u.Blend()))) / games.TickRate
	y := row.Middle().Y()
	u.Text(row.X+4, y, say("rewind.ago", message.Number(message.Count, int(math.Ceil(secondsAgo)))), ui.Strong(15, 0, pastColor))

	keys := &s.options().Keys
	back, forward := u.KeyHint(keys.Previous), u.KeyHint(keys.Next)
	if back != "" && forward != "" && row.W > leastWidthForKeys {
		hint := say("rewind.keys", message.Text("Back", back), message.Text("Forward", forward))
		style := ui.Body(13, ui.Muted)
		style.Align = 1
		u.Text(row.X+row.W, y, hint, style)
	}
}

func (s *scene) scrubber(u *ui.Context, area draw.Rect) {
	const inset, secondsPerMark = 10, 5
	track := timeTrack{start: float64(s.history.Start()), end: float64(s.history.End())}
	track.area = draw.Rect{X: area.X + inset, Y: area.Y + 22, W: area.W - 2*inset, H: area.H - 22}
	touch := u.QuietZone(ui.ID{Name: "timeline"}, area.Grow(8))
	if u.Grabbed(&touch) {
		s.hud.holdsTimeline = true
	}
	if s.hud.holdsTimeline && u.InInputPass() && s.rewinder.tense != live {
		pointer, _ := u.Pointer()
		s.scrubTo(track.tickAt(pointer.X()))
		s.rewinder.dragged = true
	}

	knob := track.pointAt(s.shownTick(float64(u.Blend())))
	u.Line(track.pointAt(track.start), track.pointAt(track.end), 6, ui.Slate)
	u.Line(track.pointAt(track.start), knob, 6, pastColor)
	for tick := track.end; tick >= track.start; tick -= secondsPerMark * games.TickRate {
		mark := track.pointAt(tick)
		u.Line(mark.Add(mgl32.Vec2{0, 7}), mark.Add(mgl32.Vec2{0, 11}), 1.5, ui.Muted.Fade(0.6))
	}
	drawShots(u, &track, s.history.Shots())
	u.Line(knob, knob, 18+3*touch.Hover, ui.Paper)
}

// drawShots marks each with its weapon's icon, or with a dot where they crowd.
func drawShots(u *ui.Context, track *timeTrack, shots []history.Shot) {
	const iconSize = 8
	lastIconX := float32(math.Inf(-1))
	for _, shot := range shots {
		look := &weaponLooks[shot.Weapon]
		at := track.pointAt(float64(shot.Tick))
		u.Line(at, at, 8, look.color)
		if at.X()-lastIconX > 2*iconSize {
			look.icon.Draw(u.Canvas, at.Sub(mgl32.Vec2{0, 20}), iconSize, look.color)
			lastIconX = at.X()
		}
	}
}
