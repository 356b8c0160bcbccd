package workbench

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/render"
	"voxelcade/render/draw"
	"voxelcade/shaders"
)

const (
	panelWidth                   = 400
	knobRow, fileRow, viewRow    = 42, 36, 46
	switchRow, helpRow, helpRows = 46, 21, 3
)

var tabs = []string{"Knobs", "Views"}

func card(width, height float32) draw.Rect {
	return draw.Rect{X: width - panelWidth - 16, Y: 16, W: panelWidth, H: min(height-36, 684)}
}

func (b *Bench) panel() {
	u := b.ui
	u.Screen("workbench", b.open, func() {
		card := card(u.Width, u.Height)
		u.Slide(panelWidth/3, 0)
		u.Shield(card)
		u.Panel(card)
		room := card.Grow(-22)
		u.Text(room.X, room.CutTop(46).Y+15, "Workbench", draw.Text{Font: draw.Blocks, Size: 27, Color: accent})
		closing := u.Corner(card, ui.Cross)
		u.Tabs(ui.ID{Name: "tabs"}, room.CutTop(42), tabs, &b.tab)
		room.CutTop(14)
		if b.tab == 0 {
			b.knobs(room)
		} else {
			u.Scroll(ui.ID{Name: "views"}, room, float32(render.Views+1)/2*viewRow+4*switchRow+helpRows*helpRow+12, b.views)
		}
		if closing || u.Back() {
			b.open = false
		}
	})
}

// rows returns how many a knob takes.
func rows(k *shaders.Knob) int {
	if k.Control == shaders.Slider {
		return k.Size()
	}
	return 1
}

func (b *Bench) knobs(room draw.Rect) {
	u, knobs := b.ui, b.Renderer.Shaders().Knobs()
	foot, help := room.CutBottom(48), room.CutBottom(62)
	var height float32
	for i := range knobs {
		height += float32(rows(&knobs[i]))*knobRow + fileRow*ease.If[float32](i == 0 || knobs[i].File != knobs[i-1].File)
	}
	u.Scroll(ui.ID{Name: "knobs"}, room, height, func(list draw.Rect) {
		for i := range knobs {
			k := &knobs[i]
			if i == 0 || k.File != knobs[i-1].File {
				u.Text(list.X, list.CutTop(fileRow).Y+20, k.File, ui.Fitted(draw.Text{Font: draw.Mono, Size: 14, Color: accent}, k.File, list.W))
			}
			for part := range rows(k) {
				b.knob(list.CutTop(knobRow), k, part)
			}
		}
	})
	help.CutTop(12)
	u.Paragraph(help, "To add a knob, give a uniform a comment that starts with @slider\u00a00\u00a01, @color or @toggle.", ui.Body(14, ui.Muted))

	changed := len(b.turned) > 0
	writable := b.Given.Dir != "" || b.Writable
	pen := u.Pen
	u.Fade(0.45 + 0.55*u.Ease(ui.ID{Name: "changed"}, ease.If[float32](changed)))
	if u.Button(foot.CutLeft(120), ui.Button{Label: "Reset"}) {
		for name := range b.turned {
			b.unturn(name)
		}
	}
	u.Tip("Puts every knob back to the value in its file.")
	if writable && u.Button(foot.CutRight(150), ui.Button{Label: "Keep", Primary: true}) && changed {
		b.keep()
	}
	u.Tip("Writes the values into the lines that declare them.")
	u.Pen = pen
}

// title turns a name such as uInkWidth into words.
func title(name string) string {
	if len(name) > 1 && name[0] == 'u' && (name[1] == '_' || unicode.IsUpper(rune(name[1]))) {
		name = name[1:]
	}
	var words strings.Builder
	for i, r := range name {
		if i > 0 && unicode.IsUpper(r) && unicode.IsLower(rune(name[i-1])) {
			words.WriteByte(' ')
			r = unicode.ToLower(r)
		}
		words.WriteRune(r)
	}
	spaced := cmp.Or(strings.TrimSpace(strings.ReplaceAll(words.String(), "_", " ")), name)
	return strings.ToUpper(spaced[:1]) + spaced[1:]
}

// knob lays out the widget for one part of a knob.
func (b *Bench) knob(row draw.Rect, k *shaders.Knob, part int) {
	u := b.ui
	id := ui.ID{Name: k.Name, N: part}
	y := row.Middle()[1]
	v, label, lettering := k.Value, title(k.Name), ui.Paper
	if t, turned := b.turned[k.Name]; turned {
		v, lettering = t.value, ui.Gold
	}
	if rows(k) > 1 {
		label += " " + "xyzw"[part:part+1]
	}
	r := draw.Rect{X: row.X + row.W*0.42, Y: row.Y + 4, W: row.W * 0.58, H: row.H - 8}
	u.Text(row.X, y, label, ui.Fitted(ui.Body(16, lettering), label, r.X-row.X-8))
	changed := false
	switch k.Control {
	case shaders.Slider:
		figure := r.CutRight(50)
		text := strconv.FormatFloat(v[part], 'g', 5, 32)
		u.Text(figure.X+figure.W, y, text, ui.Fitted(ui.Strong(15, 1, lettering), text, figure.W-2))
		at := min(max(v[part], k.Min), k.Max)
		changed = u.Slider(id, r, &at, ui.Range{Min: k.Min, Max: k.Max, Step: k.Step})
		if changed {
			v[part] = at
		}
	case shaders.Toggle:
		on := v[0] != 0
		changed = u.Toggle(id, r, &on)
		v[0] = ease.If[float64](on)
	case shaders.Color:
		var c settings.Color
		for _, channel := range v[:3] {
			c = c<<8 | settings.Color(draw.SRGB(float32(channel)))
		}
		changed = u.ColorPicker(id, r, &c)
		light := c.Light()
		v[0], v[1], v[2] = float64(light.R), float64(light.G), float64(light.B)
	}
	u.Tip(k.Hint)
	if changed && v == k.Value {
		b.unturn(k.Name)
	} else if changed {
		b.turn(k, v)
	}
}

func (b *Bench) views(list draw.Rect) {
	u, keys := b.ui, &b.Settings.Controls.Keys
	var row draw.Rect
	for v := range render.Views {
		if v%2 == 0 {
			row = list.CutTop(viewRow)
			row.H -= 6
		}
		if u.Button(row.Column(int(v%2), 2, 8), ui.Button{Label: title(v.String()), Primary: v == b.Renderer.View}) {
			b.view(v)
		}
	}
	list.CutTop(6)
	u.Paragraph(list.CutTop(helpRows*helpRow), meanings[b.Renderer.View], ui.Body(15, ui.Muted))

	line := func(label string, keys input.Binding) draw.Rect {
		r := list.CutTop(switchRow).Grow(-3)
		u.Text(r.X-3, r.Middle()[1], label, ui.Body(16, ui.Paper))
		if hint := u.Hint(keys); hint != "" {
			u.KeyCap(r.X+r.W-66, r.Middle()[1], hint)
		}
		return r.CutRight(54)
	}
	u.Toggle(ui.ID{Name: "freeze"}, line("Freeze time", keys.Freeze), &b.frozen)
	if u.Button(line("Step one tick", keys.Step), ui.Button{Name: "step", Icon: ui.Play}) {
		b.step()
	}
	if on := b.flight != nil; u.Toggle(ui.ID{Name: "fly"}, line("Freeze culling and fly", keys.Fly), &on) {
		b.fly(on)
	}
	if on := b.Settings.Interface.Statistics; u.Toggle(ui.ID{Name: "times"}, line("Time by pass", keys.Statistics), &on) {
		b.Settings.Flip(settings.StatisticsKey)
	}
}
