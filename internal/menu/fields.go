package menu

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

const fieldRowHeight = 46

// layOutField lays out a setting's label, and beside that the widget that suits it.
func (m *Menus) layOutField(u *ui.Context, row draw.Rect, field *settings.Field) {
	const labelShare = 0.46
	widget := draw.Rect{X: row.X + row.W*labelShare, Y: row.Y + 5, W: row.W * (1 - labelShare), H: row.H - 10}
	paintLabel(u, row, field.Label, widget.X-row.X-10)

	id := ui.ID{Name: field.Key}
	value := m.live.Get(field)
	var changed bool
	switch field.Kind {
	case settings.Toggle:
		value, changed = editToggle(u, id, widget, value)
	case settings.Number:
		readout := widget.CutRight(min(76, widget.W*0.3))
		paintReadout(u, readout, row.Middle().Y(), value+field.Unit)
		value, changed = editNumber(u, id, widget, value, field)
	case settings.Option:
		value, changed = editOption(u, id, widget, value, field.Options, field.Labels)
	case settings.FolderName:
		m.layOutPackOptionsButton(u, widget)
		value, changed = editOption(u, id, widget, value, m.shaderPacks.names, m.shaderPacks.labels)
	case settings.ColorKind:
		value, changed = editColor(u, id, widget, value)
	}
	if changed {
		m.live.Set(field.Key, value)
	}
	u.Tooltip(field.Hint)
}

func paintReadout(u *ui.Context, r draw.Rect, y float32, text string) {
	u.Text(r.X+r.W, y, text, ui.Fitted(ui.Strong(15, 1, ui.Paper), text, r.W-2))
}

// Each of these lays out a widget for a value in its plain spelling, and returns the value that the player leaves.

func editToggle(u *ui.Context, id ui.ID, r draw.Rect, value string) (edited string, changed bool) {
	on := value == "true"
	changed = u.Toggle(id, r, &on)
	return strconv.FormatBool(on), changed
}

func editNumber(u *ui.Context, id ui.ID, r draw.Rect, value string, field *settings.Field) (edited string, changed bool) {
	number, _ := strconv.ParseFloat(value, 64)
	changed = u.Slider(id, r, &number, ui.Range{Min: field.Min, Max: field.Max, Step: field.Step})
	return settings.FormatNumber(number), changed
}

func editOption(u *ui.Context, id ui.ID, r draw.Rect, value string, options, labels []string) (edited string, changed bool) {
	chosen := max(slices.Index(options, value), 0)
	changed = u.Dropdown(id, r, labels, &chosen)
	return options[chosen], changed
}

func editColor(u *ui.Context, id ui.ID, r draw.Rect, value string) (edited string, changed bool) {
	color, _ := settings.ParseColor(value)
	changed = u.ColorPicker(id, r, &color)
	return color.String(), changed
}

// packList is the shader packs that the settings offer.
type packList struct{ names, labels []string }

// newPackList also lists the chosen pack if that is not installed.
func newPackList(installed []string, chosen string) packList {
	packs := packList{names: installed}
	if !slices.Contains(installed, chosen) {
		packs.names = append(packs.names, chosen)
	}
	for _, name := range packs.names {
		packs.labels = append(packs.labels, packLabel(name))
	}
	return packs
}

// packLabel capitalises a name, and takes a short one such as crt for an abbreviation.
func packLabel(name string) string {
	const longestAbbreviation = 3
	if len(name) <= longestAbbreviation {
		return strings.ToUpper(name)
	}
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToUpper(first)) + name[size:]
}
