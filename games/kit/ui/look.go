package ui

import (
	"iter"
	"strings"

	"voxelcade/games/kit/input"
	"voxelcade/render/draw"
)

// The colours of every menu.
var (
	Ink    = draw.Hex(0x0e1220)
	Night  = draw.Hex(0x1a2038) // of panels
	Slate  = draw.Hex(0x323b61) // of widgets on them
	Paper  = draw.Hex(0xfaf6ec)
	Muted  = draw.Hex(0xa9b1d0)
	Gold   = draw.Hex(0xffd166)
	raised = draw.Hex(0x4a568a) // of a widget that is lit
)

const (
	// Radius is that of a panel's corners, and twice a widget's.
	Radius = 20
	// focusReach is how far a focus ring lies outside its widget.
	focusReach = 5
)

// Body returns the style of ordinary text.
func Body(size float32, color draw.Color) draw.Text { return draw.Text{Size: size, Color: color} }

// Strong returns the style of a heading or a button, centred by align.
func Strong(size, align float32, color draw.Color) draw.Text {
	return draw.Text{Font: draw.Bold, Size: size, Align: align, Color: color}
}

// Outlined returns white block letters with a black outline, which read against any scene.
func Outlined(size, align float32) draw.Text {
	return draw.Text{Font: draw.Blocks, Size: size, Align: align, Color: draw.White, Halo: draw.Hex(0), Spread: 0.08}
}

// Fitted returns a style made small enough for a line to fit a width.
func Fitted(style draw.Text, line string, width float32) draw.Text {
	style.Size *= min(width/max(style.Width(line), 1), 1)
	return style
}

// wrap yields the lines of a text that fit a width.
func wrap(text string, style draw.Text, width float32) iter.Seq[string] {
	return func(yield func(string) bool) {
		for text != "" {
			end := len(text)
			for strings.Contains(text[:end], " ") && style.Width(text[:end]) > width {
				end = strings.LastIndex(text[:end], " ")
			}
			if !yield(text[:end]) {
				return
			}
			text = strings.TrimLeft(text[end:], " ")
		}
	}
}

const lineHeight = 1.4 // ems

// TextHeight returns the height that Paragraph would take.
func TextHeight(text string, style draw.Text, width float32) (height float32) {
	for range wrap(text, style, width) {
		height += style.Size * lineHeight
	}
	return height
}

// Paragraph draws wrapped text from the top of r.
func (u *Context) Paragraph(r draw.Rect, text string, style draw.Text) {
	for line := range wrap(text, style, r.W) {
		u.Text(r.X+r.W*style.Align, r.CutTop(style.Size * lineHeight).Middle()[1], line, style)
	}
}

// Dim darkens everything drawn so far.
func (u *Context) Dim(by float32) { u.Box(u.Whole().Grow(2), draw.Box{Color: Ink.Fade(by)}) }

// Panel draws the card that a menu stands on.
func (u *Context) Panel(r draw.Rect) {
	const lip = 7
	u.Box(draw.Rect{X: r.X, Y: r.Y + r.H - 2*Radius, W: r.W, H: 2*Radius + lip}, draw.Box{Color: Ink.Fade(0.75), Radius: Radius})
	u.Box(r, draw.Box{Color: draw.Hex(0x222a4a), Slope: draw.Down, To: Night, Radius: Radius})
	u.Box(r, draw.Box{Color: Paper.Fade(0.13), Radius: Radius, Border: 1.5})
}

// Centred returns a rectangle of a size in the middle of the canvas, or as much of it as fits.
func (u *Context) Centred(w, h float32) draw.Rect {
	return draw.Around(u.Whole().Middle(), min(w, u.Width-32), min(h, u.Height-32))
}

// Ring draws the mark of the keyboard's focus around a widget.
func (u *Context) Ring(r draw.Rect, radius float32, t *Touch) {
	u.Box(r.Grow(1+(focusReach-2)*t.Focus), draw.Box{Color: Paper.Fade(t.Focus), Radius: radius + focusReach - 1, Border: 2})
}

var keyStyle = Strong(13, 0.5, Paper)

// KeyWidth returns how wide the cap of a key is.
func KeyWidth(label string) float32 { return max(keyStyle.Width(label)+16, 25) }

// KeyCapFrom draws the label of a key that starts at x, and returns where it ends.
func (u *Context) KeyCapFrom(x, y float32, label string) float32 {
	x += KeyWidth(label)
	u.KeyCap(x, y, label)
	return x
}

// KeyCap draws the label of a key that ends at x, and returns where it starts.
func (u *Context) KeyCap(x, y float32, label string) float32 {
	style := keyStyle
	r := draw.Rect{Y: y - 12, W: KeyWidth(label), H: 23}
	r.X = x - r.W
	u.Box(r.Moved(0, 2), draw.Box{Color: Ink, Radius: 6})
	u.Box(r, draw.Box{Color: raised, Radius: 6})
	u.Text(r.Middle()[0], y, label, style)
	return r.X
}

// Hint returns the label of the first key of a binding that is on the device in use, or "".
func (u *Context) Hint(b input.Binding) string {
	for _, k := range b {
		if k.OnPad() == u.onPad {
			return u.label(k)
		}
	}
	return ""
}

const tipTicks = 30

// tip is the tooltip of this frame.
type tip struct {
	rect, at draw.Rect // of the last widget, and of the one that has the text
	due      bool      // the player has rested on the last widget
	text     string
}

// Tip gives the widget that was last added a tooltip.
func (u *Context) Tip(text string) {
	if u.tip.due && !u.shut && u.pass == painting {
		u.tip.text, u.tip.at = text, u.tip.rect
	}
}

func (u *Context) paintTip() {
	const widest, inset = 300, 11
	text, at, style := u.tip.text, u.tip.at, Body(15, Ink)
	if text == "" {
		return
	}
	r := draw.Rect{W: min(style.Width(text)+1, widest)}
	r.H = TextHeight(text, style, r.W)
	r.X = min(max(at.Middle()[0]-r.W/2, 2*inset), u.Width-r.W-2*inset)
	r.Y = at.Y + at.H + inset + 8
	if r.Y+r.H+inset > u.Height {
		r.Y = at.Y - r.H - inset - 8
	}
	pen := u.Pen
	u.Fade((float32(u.resting-tipTicks) + u.blend) / 8)
	u.Box(r.Grow(inset).Moved(0, 3), draw.Box{Color: Ink.Fade(0.5), Radius: 10, Blur: 6})
	u.Box(r.Grow(inset), draw.Box{Color: Paper, Radius: 10})
	u.Paragraph(r, text, style)
	u.Pen = pen
}
