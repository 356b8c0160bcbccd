package workbench

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
	"voxelcade/shaders"
)

const (
	knobRowHeight = 42
	fileRowHeight = 36
)

const knobHelp = "To add a knob, give a uniform a comment that starts with @slider\u00a00\u00a01, @color or @toggle."

// rowsOf returns how many rows a knob takes.
func rowsOf(k *shaders.Knob) int {
	if k.Control == shaders.Slider {
		return k.Size()
	}
	return 1
}

// startsFile reports whether a knob is the first of its file, and so gets a heading.
func startsFile(knobs []shaders.Knob, i int) bool { return i == 0 || knobs[i].File != knobs[i-1].File }

func (p *panel) layOutKnobs(room draw.Rect) {
	u := p.ui
	knobs := p.options.Renderer.Shaders().Knobs()
	buttons := room.CutBottom(48)
	help := room.CutBottom(62)
	var height float32
	for i := range knobs {
		height += float32(rowsOf(&knobs[i])) * knobRowHeight
		if startsFile(knobs, i) {
			height += fileRowHeight
		}
	}
	u.Scroll(ui.ID{Name: "knobs"}, room, height, func(list draw.Rect) {
		for i := range knobs {
			k := &knobs[i]
			if startsFile(knobs, i) {
				row := list.CutTop(fileRowHeight)
				u.Text(row.X, row.Y+20, k.File, ui.Fitted(draw.Text{Font: draw.Mono, Size: 14, Color: accent}, k.File, row.W))
			}
			for component := range rowsOf(k) {
				p.layOutKnob(list.CutTop(knobRowHeight), k, component)
			}
		}
	})
	help.CutTop(12)
	u.Paragraph(help, knobHelp, ui.Body(14, ui.Muted))
	p.layOutKnobButtons(buttons)
}

func (p *panel) layOutKnobButtons(row draw.Rect) {
	u := p.ui
	anyTurned := len(p.reloader.turned) > 0
	canKeep := p.options.hasGivenPack() || p.options.Writable
	pen := u.Pen
	u.Fade(0.45 + 0.55*u.EaseOn(ui.ID{Name: "changed"}, anyTurned))
	if u.Button(row.CutLeft(120), ui.Button{Label: "Reset"}) {
		for name := range p.reloader.turned {
			p.reloader.resetKnob(name)
		}
	}
	u.Tooltip("Puts every knob back to the value in its file.")
	if canKeep {
		clicked := u.Button(row.CutRight(150), ui.Button{Label: "Keep", Primary: true})
		if clicked && anyTurned {
			p.reloader.keepKnobs()
		}
	}
	u.Tooltip("Writes the values into the lines that declare them.")
	u.Pen = pen
}

// layOutKnob lays out one row of a knob.
func (p *panel) layOutKnob(row draw.Rect, k *shaders.Knob, component int) {
	u := p.ui
	value := k.Value
	textColor := ui.Paper
	if turned, isTurned := p.reloader.turned[k.Uniform]; isTurned {
		value = turned.value
		textColor = ui.Gold
	}
	label := title(k.Name)
	if rowsOf(k) > 1 {
		label += " " + "xyzw"[component:component+1]
	}
	y := row.Middle().Y()
	control := draw.Rect{X: row.X + row.W*0.42, Y: row.Y + 4, W: row.W * 0.58, H: row.H - 8}
	u.Text(row.X, y, label, ui.Fitted(ui.Body(16, textColor), label, control.X-row.X-8))

	id := ui.ID{Name: k.Uniform, N: component}
	var changed bool
	switch k.Control {
	case shaders.Slider:
		figure := control.CutRight(50)
		text := strconv.FormatFloat(value[component], 'g', 5, 32)
		u.Text(figure.X+figure.W, y, text, ui.Fitted(ui.Strong(15, 1, textColor), text, figure.W-2))
		value[component] = min(max(value[component], k.Min), k.Max)
		changed = u.Slider(id, control, &value[component], ui.Range{Min: k.Min, Max: k.Max, Step: k.Step})
	case shaders.Toggle:
		changed = toggleKnob(u, id, control, &value)
	case shaders.Color:
		changed = colorKnob(u, id, control, &value)
	}
	u.Tooltip(k.Hint)
	if changed {
		p.reloader.turnKnob(k, value)
	}
}

func toggleKnob(u *ui.Context, id ui.ID, place draw.Rect, value *shaders.Value) (changed bool) {
	on := value[0] != 0
	changed = u.Toggle(id, place, &on)
	value[0] = 0
	if on {
		value[0] = 1
	}
	return changed
}

// colorKnob picks in sRGB, and the value is linear.
func colorKnob(u *ui.Context, id ui.ID, place draw.Rect, value *shaders.Value) (changed bool) {
	var picked settings.Color
	for _, channel := range value[:3] {
		picked = picked<<8 | settings.Color(draw.SRGB(float32(channel)))
	}
	changed = u.ColorPicker(id, place, &picked)
	for i, channel := range picked.Linear().RGB() {
		value[i] = float64(channel)
	}
	return changed
}

// title turns a name such as uInkWidth into words.
func title(name string) string {
	hasUniformPrefix := len(name) > 1 && name[0] == 'u' && (name[1] == '_' || unicode.IsUpper(rune(name[1])))
	if hasUniformPrefix {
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
