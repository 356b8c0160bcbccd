package menu

import (
	"slices"
	"strconv"
	"strings"

	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

const fieldRow = 46

// panel edits some settings. Changes apply at once, and last only if they are saved.
type panel struct {
	title  string
	tabs   []string
	fields [][]*settings.Field // by tab
	tab    int

	open, asking bool
	question     ui.Dialog
	before       settings.Choices
}

func newPanel(title string, sections ...*settings.Section) panel {
	p := panel{title: title, question: ui.Dialog{
		Title: "Leave " + strings.ToLower(title) + "?", Text: "Your changes have not been saved.", Answers: []string{"Save", "Discard", "Stay"},
	}}
	for _, s := range sections {
		for _, f := range s.Fields {
			if f.Kind == settings.Keybinding {
				continue
			}
			if !slices.Contains(p.tabs, f.Tab) {
				p.tabs = append(p.tabs, f.Tab)
				p.fields = append(p.fields, nil)
			}
			tab := slices.Index(p.tabs, f.Tab)
			p.fields[tab] = append(p.fields[tab], f)
		}
	}
	return p
}

func (p *panel) show(live *settings.Live) { p.open, p.before = true, live.Choices() }

func (p *panel) save(live *settings.Live) {
	live.Keep(p.before)
	p.open = false
}

func (p *panel) cancel(live *settings.Live) {
	live.Restore(p.before)
	p.open = false
}

func (m *Menus) confirm(u *ui.Context, p *panel) {
	switch u.Ask(&p.asking, &p.question) {
	case 0:
		p.save(m.live)
	case 1:
		p.cancel(m.live)
	}
}

func (m *Menus) panel(u *ui.Context, p *panel, card draw.Rect) {
	u.Panel(card)
	room := card.Grow(-22)
	u.Text(room.X, room.CutTop(46).Y+15, p.title, draw.Text{Font: draw.Blocks, Size: 27, Color: u.Accent})
	leaving := p == &m.edit && u.Corner(card, ui.BackArrow)
	u.Tabs(ui.ID{Name: "tabs"}, room.CutTop(42), p.tabs, &p.tab)
	foot, fields := room.CutBottom(48), p.fields[p.tab]
	room.CutTop(14)
	room.CutBottom(16)

	height := float32(len(fields)) * fieldRow
	withKeys := p == &m.settings && p.tab == len(p.tabs)-1
	if withKeys {
		height += m.keysHeight()
	}
	u.Scroll(ui.ID{Name: "fields", N: p.tab}, room, height, func(list draw.Rect) {
		for _, f := range fields {
			m.field(u, list.CutTop(fieldRow), f)
		}
		if withKeys {
			m.keys(u, list)
		}
	})

	width := min((foot.W-24)/3, 150)
	if u.Button(foot.CutRight(width), ui.Button{Label: "Save", Primary: true}) {
		p.save(m.live)
	}
	foot.CutRight(12)
	if u.Button(foot.CutRight(width), ui.Button{Label: "Cancel"}) {
		p.cancel(m.live)
	}
	if u.Button(foot.CutLeft(width), ui.Button{Label: "Reset"}) {
		m.live.Reset(fields)
		if withKeys {
			m.live.Reset(m.allBindings())
		}
	}
	u.Tip("Puts this tab back to its defaults.")
	if leaving || u.Back() || p == &m.edit && u.Pressed(input.Edit) {
		p.asking = len(m.live.Since(p.before)) > 0
		p.open = p.asking
	}
}

// field lays out the widget that suits a setting.
func (m *Menus) field(u *ui.Context, row draw.Rect, f *settings.Field) {
	id := ui.ID{Name: f.Key}
	text := m.live.Get(f)
	y := row.Middle()[1]
	r := draw.Rect{X: row.X + row.W*0.46, Y: row.Y + 5, W: row.W * 0.54, H: row.H - 10}
	u.Text(row.X, y, f.Label, ui.Fitted(ui.Body(16, ui.Paper), f.Label, r.X-row.X-10))
	switch f.Kind {
	case settings.Toggle:
		if on := text == "true"; u.Toggle(id, r, &on) {
			m.live.Set(f.Key, strconv.FormatBool(on))
		}
	case settings.Number:
		figure := r.CutRight(min(76, r.W*0.3))
		u.Text(figure.X+figure.W, y, text+f.Unit, ui.Fitted(ui.Strong(15, 1, ui.Paper), text+f.Unit, figure.W-2))
		if v, _ := strconv.ParseFloat(text, 64); u.Slider(id, r, &v, ui.Range{Min: f.Min, Max: f.Max, Step: f.Step}) {
			m.live.Set(f.Key, settings.FormatNumber(v))
		}
	case settings.Option:
		if i := slices.Index(f.Options, text); u.Dropdown(id, r, f.Labels, &i) {
			m.live.Set(f.Key, f.Options[i])
		}
	case settings.Name:
		if i := max(slices.Index(m.packs, text), 0); u.Dropdown(id, r, m.packLabels, &i) {
			m.live.Set(f.Key, m.packs[i])
		}
	case settings.Paint:
		if c, _ := settings.ParseColor(text); u.ColorPicker(id, r, &c) {
			m.live.Set(f.Key, c.String())
		}
	}
	u.Tip(f.Hint)
}
