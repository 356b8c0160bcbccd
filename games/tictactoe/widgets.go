package tictactoe

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

var textColor = draw.White.Fade(0.8)

// widgets lays out buttons and text in the game's own look. Rectangles and points are in canvas units,
// and the sizes of text in design units. A button reports whether it was clicked.
type widgets struct {
	*ui.Context
	layout
	palette palette
}

func newWidgets(u *ui.Context, p palette) widgets {
	return widgets{Context: u, layout: layoutOf(u.Canvas), palette: p}
}

// label centres a line of text on a point, with a dark halo.
func (w *widgets) label(at mgl32.Vec2, size float32, color draw.Color, text string) {
	w.textWithHalo(at, size, color, w.palette.glass().Fade(0.9), text)
}

// heading centres a line of text on a point, with a coloured glow.
func (w *widgets) heading(at mgl32.Vec2, size float32, glow draw.Color, text string) {
	w.textWithHalo(at, size, glow.Mix(draw.White, 0.6), glow, text)
}

func (w *widgets) textWithHalo(at mgl32.Vec2, size float32, color, halo draw.Color, text string) {
	style := draw.Text{Font: draw.Bold, Size: size * w.scale, Align: 0.5, Color: color, Halo: halo, Spread: 0.15, Blur: true}
	w.Text(at.X(), at.Y(), text, style)
}

// unlitPlate is how lit a plate is that is no button. It keeps the edge's colour out of the glass.
const unlitPlate = -0.22

// plate draws dark glass with a glowing edge. Lit runs from 0 to 1 as a button is singled out.
func (w *widgets) plate(box draw.Rect, color draw.Color, lit, opacity float32) {
	radius := 20 * w.scale
	glass := w.palette.glass()
	top := glass.Mix(color, max(0.02+0.1*lit, 0)).Fade(opacity)
	bottom := glass.Mix(color, 0.055+0.22*lit).Fade(opacity)
	glow := color.Fade(0.8 + 0.2*lit)
	edge := color.Mix(draw.White, 0.6*max(lit, 0))
	w.Box(box, draw.Box{Color: top, Slope: draw.Down, To: bottom, Radius: radius})
	w.Box(box, draw.Box{Color: glow, Radius: radius, Blur: 20 * w.scale, Border: 1})
	w.Box(box, draw.Box{Color: edge, Radius: radius, Border: (3 + 1.5*lit) * w.scale})
}

// plateButton is a plate that swells under the pointer and shrinks when pressed, together with what drawFace puts on it.
func (w *widgets) plateButton(name string, hitBox, drawnBox draw.Rect, color draw.Color, drawFace func()) bool {
	touch := w.Zone(ui.ID{Name: name}, hitBox)
	pen := w.Pen
	w.Zoom(hitBox.Middle(), 1+0.035*touch.Lit()-0.075*touch.Press)
	w.plate(drawnBox, color, ease.Clamp(touch.Lit()), 0.86)
	drawFace()
	w.Pen = pen
	return touch.Clicked
}

func (w *widgets) button(box draw.Rect, color draw.Color, label string) bool {
	return w.plateButton(label, box, box, color, func() {
		x, y := box.Middle().Elem()
		w.Text(x, y, label, ui.Fitted(ui.Strong(36*w.scale, 0.5, draw.White), label, box.W*0.88))
	})
}

func (w *widgets) buttonWithNote(box draw.Rect, color draw.Color, label, note string) bool {
	return w.plateButton(label, box, box, color, func() {
		x, y := box.Middle().Elem()
		w.Text(x, y-14*w.scale, label, ui.Strong(36*w.scale, 0.5, draw.White))
		w.Text(x, y+24*w.scale, note, ui.Strong(20*w.scale, 0.5, textColor))
	})
}

// drawnPart returns what is drawn of a small button, which can be hit a little outside that.
func (w *widgets) drawnPart(hitBox draw.Rect) draw.Rect {
	return hitBox.Grow(-(iconHitSize - iconDrawnSize) / 2 * w.scale)
}

func (w *widgets) iconButton(box draw.Rect, icon ui.Icon, tip string) bool {
	return w.iconSwitch(box, icon, tip, true)
}

// iconSwitch is an icon button that is grey while it is off, and has a line through it.
func (w *widgets) iconSwitch(box draw.Rect, icon ui.Icon, tip string, on bool) bool {
	edgeColor := w.palette.accent(primary)
	iconColor := draw.White
	if !on {
		edgeColor = ui.Muted.Scale(0.5)
		iconColor = edgeColor
	}
	clicked := w.plateButton(tip, box, w.drawnPart(box), edgeColor, func() {
		icon.Draw(w.Canvas, box.Middle(), 22*w.scale, iconColor)
		if !on {
			ui.Slash.Draw(w.Canvas, box.Middle(), 26*w.scale, alarmColor)
		}
	})
	w.Tooltip(tip)
	return clicked
}

// staggered brings the n-th group of a screen's widgets in from below, a little after the one before.
func (w *widgets) staggered(n int, layOut func()) {
	const staggerSeconds, arrivalSeconds = 0.05, 0.35
	pen := w.Pen
	if !w.ReducedMotion() {
		arrived := (w.SecondsOpen() - staggerSeconds*float32(n)) / arrivalSeconds
		w.Move(0, 50*w.scale*(1-ease.Overshoot(arrived)))
		w.Fade(3 * arrived)
	}
	layOut()
	w.Pen = pen
}
