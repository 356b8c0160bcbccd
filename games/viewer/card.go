package viewer

import (
	"strings"
	"unicode"

	"github.com/go-gl/mathgl/mgl32"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/unicode/norm"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
	"voxelcade/world/vox"
)

// swatches is how many of a model's colours its card shows.
const swatches = 10

const margin, cardWidth, cardInset, rowHeight = 20, 250, 18, 27

var glass = ui.Ink.Fade(0.86)

// card is the words beside an exhibit.
type card struct {
	title, format string
	rows          [4]struct{ label, value string }
}

var titleStyle = ui.Strong(24, 0, ui.Paper)

func newCard(m *vox.Model, c vox.Counts) card {
	p := message.NewPrinter(language.English)
	k := card{title: shorten(m.Name), format: m.Format}
	values := [...]string{p.Sprintf("%d × %d × %d", m.Size.X, m.Size.Y, m.Size.Z), p.Sprint(c.Voxels), p.Sprint(c.Faces), p.Sprint(c.Quads)}
	for i, label := range [...]string{"Size", "Voxels", "Faces", "Quads"} {
		k.rows[i].label = label
		k.rows[i].value = values[i]
	}
	return k
}

// shorten cuts the middle out of a name that would have to be set too small to read.
func shorten(name string) string {
	const widest = 1.6 * (cardWidth - 2*cardInset)
	letters := []rune(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, norm.NFC.String(name)))
	name = string(letters)
	for keep := len(letters) / 2; keep > 0 && titleStyle.Width(name) > widest; keep-- {
		name = string(letters[:keep]) + "…" + string(letters[len(letters)-keep:])
	}
	return name
}

func (s *scene) Menu(u *ui.Context) {
	if u.Acting() {
		_, free := u.Pointer()
		s.hand.covered = !free
	}
	room := u.Whole()
	room.CutLeft(u.Ease(ui.ID{Name: "room"}, games.EditWidth*ease.If[float32](s.Shell.Editing())))
	if len(s.parts) == 0 {
		at := room.Middle()
		u.Box(draw.Around(at, 300, 48), draw.Box{Color: glass, Radius: 24})
		u.Text(at[0], at[1], "This file shows no voxels", ui.Strong(19, 0.5, ui.Paper))
	}
	if s.Settings.Graphics.HUD && !s.Shell.Editing() {
		s.paintCard(u)
		s.bar(u)
	}
}

func frosted(u *ui.Context, r draw.Rect, radius float32) {
	u.Box(r, draw.Box{Color: glass, Radius: radius})
	u.Box(r, draw.Box{Color: ui.Paper.Fade(0.14), Radius: radius, Border: 1.5})
}

func (s *scene) paintCard(u *ui.Context) {
	const heading, swatchRow = 62, 28
	r := draw.Rect{X: margin, Y: margin, W: cardWidth, H: 2*cardInset + heading + float32(len(s.card.rows))*rowHeight + swatchRow*ease.If[float32](len(s.palette) > 0)}
	frosted(u, r, 16)
	r = r.Grow(-cardInset)
	top := r.CutTop(heading)
	u.Text(top.X, top.Y+13, s.card.title, ui.Fitted(titleStyle, s.card.title, top.W))
	u.Text(top.X, top.Y+39, s.card.format, ui.Body(14, accent))
	for _, row := range &s.card.rows {
		line := r.CutTop(rowHeight)
		u.Box(draw.Rect{X: line.X, Y: line.Y, W: line.W, H: 1}, draw.Box{Color: ui.Paper.Fade(0.1)})
		u.Text(line.X, line.Middle()[1], row.label, ui.Body(15, ui.Muted))
		u.Text(line.X+line.W, line.Middle()[1], row.value, ui.Fitted(ui.Strong(16, 1, ui.Paper), row.value, line.W-56))
	}
	r.CutTop(10)
	for i, c := range s.palette {
		swatch := r.Column(i, swatches, 4)
		u.Box(swatch, draw.Box{Color: c, Radius: 5})
		u.Box(swatch, draw.Box{Color: ui.Paper.Fade(0.2), Radius: 5, Border: 1})
	}
}

// bar lists the controls along the bottom. The last two are buttons as well.
func (s *scene) bar(u *ui.Context) {
	const width, height = 130, 38
	k, pad := &s.options().Keys, ease.If[float32](u.OnPad())
	turn := "Stop"
	if s.orbit.stopped {
		turn = "Turn"
	}
	hints := [...]struct {
		action string
		by     [2]string // the mouse, and the gamepad
		keys   input.Binding
		press  func()
	}{
		{action: "Orbit", by: [2]string{"Drag", "L stick"}}, {action: "Pan", by: [2]string{"Right drag", "R stick"}}, {action: "Zoom", by: [2]string{"Wheel", "Triggers"}},
		{action: turn, keys: k.Turn, press: s.orbit.toggle}, {action: "Reset", keys: k.Reset, press: s.orbit.reset},
	}
	row := draw.Around(mgl32.Vec2{u.Width / 2, u.Height - 12 - height/2}, float32(len(hints))*width, height)
	frosted(u, row.Grow(1), height)
	for i, h := range hints {
		r := row.Column(i, len(hints), 0)
		label := h.by[int(pad)]
		lit := float32(0)
		if h.press != nil {
			t := u.QuietZone(ui.ID{Name: "control", N: i}, r)
			label = u.Hint(h.keys)
			lit = t.Hover
			if t.Clicked {
				h.press()
			}
			u.Box(r.Grow(-3-t.Press), draw.Box{Color: accent.Fade(0.18 * lit), Radius: height})
		}
		style := ui.Body(15, ui.Muted.Mix(ui.Paper, lit))
		capWidth := (ui.Strong(13, 0, ui.Paper).Width(label) + 16) * ease.If[float32](label != "")
		x := r.Middle()[0] + (capWidth-style.Width(h.action))/2
		if label != "" {
			u.KeyCap(x-4, r.Middle()[1], label)
		}
		u.Text(x+4, r.Middle()[1], h.action, style)
	}
}
