package workbench

import (
	"fmt"
	"strconv"
	"time"

	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
	"voxelcade/internal/freecam"
	"voxelcade/render"
	"voxelcade/render/draw"
)

const (
	reloadNoteLife = 2 * time.Second
	viewNoteLife   = 4 * time.Second

	statusHeight = 38
	statusMargin = 14
)

// legend is the numbers that a view shows by render.Swatches.
type legend struct{ first, count int }

var legends = map[render.View]legend{
	render.Levels:   {first: 0, count: 8},
	render.Cascades: {first: 0, count: 4},
	render.Overdraw: {first: 1, count: 8},
}

// PaintStatus says what is out of the ordinary, from the bottom left corner up.
// A shared game goes on through a freeze.
func (b *Bench) PaintStatus(c *draw.Canvas, now time.Time, shared bool) {
	b.ui.Canvas = c
	keys := &b.Settings.Controls.Keys
	status := statusLines{canvas: c, ui: b.ui, y: c.Height - statusMargin - statusHeight/2}

	view := b.Renderer.View
	viewOpacity := float32(1)
	// These two views are left clean.
	if view == render.Normal || view == render.Holes {
		viewOpacity = fadeOut(now.Sub(b.tools.viewChangedAt), viewNoteLife)
	}
	if shown, isShown := b.Renderer.ShownBuffer(); isShown {
		viewOpacity = 0
		name, _ := plainName(string(b.Renderer.Buffer.Name))
		status.add(1, name, func() {
			status.words(describeBuffer(shown), ui.Body(14, ui.Muted))
			status.key(keys.View, "normal view")
		})
	}
	status.add(viewOpacity, title(view.String()), func() {
		status.swatches(legends[view])
		if b.toolKeysWork() {
			status.key(keys.View, "next view")
		} else if view != render.Normal {
			status.key(keys.View, "normal view")
		}
	})
	if b.tools.isTimeFrozen && shared {
		status.add(1, "Shared time cannot freeze", func() { status.key(keys.Freeze, "play on") })
	} else if b.tools.isTimeFrozen {
		status.add(1, "Time is frozen", func() {
			if b.toolKeysWork() {
				status.key(keys.Step, "step")
			}
			status.key(keys.Freeze, "go on")
		})
	}
	if b.tools.isFlying() {
		status.add(1, "Culling is frozen", func() {
			status.words(b.describeFlightKeys(), ui.Body(14, ui.Muted))
			status.key(keys.Fly, "go back")
		})
	}
	if note := b.reloader.reloadNote; note != "" {
		status.add(fadeOut(now.Sub(b.reloader.reloadedAt), reloadNoteLife), note, func() {})
	}
}

func (b *Bench) describeFlightKeys() string {
	keys := freecam.DescribeKeys(b.Label)
	return fmt.Sprintf("%s, %s and %s fly", keys.Move, keys.Rise, keys.Sink)
}

// fadeOut returns the opacity of a note of some age, which fades in the last quarter of a second of its life.
func fadeOut(age, life time.Duration) float32 { return min(float32((life-age).Seconds())*4, 1) }

// statusLines lays lines out upwards, and the parts of each from the left.
type statusLines struct {
	canvas *draw.Canvas
	ui     *ui.Context
	// The next part starts at x, and has its middle at y.
	x, y float32
}

// add paints a line that starts with a heading. It calls details twice: once unseen, to measure the line.
func (s *statusLines) add(opacity float32, heading string, details func()) {
	const inset, gap = 13, 6
	if opacity <= 0 {
		return
	}
	c := s.canvas
	pen := c.Pen
	paintParts := func() {
		s.x = statusMargin + inset
		s.words(heading, ui.Strong(16, 0, accent))
		details()
	}
	c.Fade(0)
	paintParts()
	c.Pen = pen

	c.Fade(opacity)
	background := draw.Rect{X: statusMargin, Y: s.y - statusHeight/2, W: s.x - statusMargin, H: statusHeight}
	c.Box(background, draw.Box{Color: ui.Ink.Fade(0.88), Radius: 10})
	paintParts()
	c.Pen = pen
	// As a line fades, those above it slide down into its place.
	s.y -= (statusHeight + gap) * min(2*opacity, 1)
}

func (s *statusLines) words(text string, style draw.Text) {
	s.canvas.Text(s.x, s.y, text, style)
	s.x += style.Width(text) + 12
}

func (s *statusLines) key(keys input.Binding, action string) {
	label := s.ui.KeyHint(keys)
	if label == "" {
		return
	}
	// A key cap ends at the place that it is given.
	s.x += max(ui.Strong(13, 0, ui.Paper).Width(label)+16, 25)
	s.ui.KeyCap(s.x, s.y, label)
	s.x += 6
	s.words(action, ui.Body(14, ui.Muted))
}

func (s *statusLines) swatches(l legend) {
	for i, rgb := range render.Swatches[:l.count] {
		s.canvas.Box(draw.Rect{X: s.x, Y: s.y - 11, W: 22, H: 22}, draw.Box{Color: draw.Hex(rgb), Radius: 6})
		s.canvas.Text(s.x+11, s.y, strconv.Itoa(l.first+i), ui.Strong(13, 0.5, ui.Ink))
		s.x += 25
	}
	if l.count > 0 {
		s.x += 9
	}
}
