package menu

import (
	"iter"
	"slices"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

const controlRow = 29

func (m *Menus) pause(u *ui.Context) {
	const inset, heading = 28, 66
	rows := 0
	for range m.controls(u.OnPad()) {
		rows++
	}
	card := u.Centred(780, max(float32(rows)*controlRow, 336)+heading+2*inset)
	u.Slide(0, 24)
	u.Panel(card)
	room := card.Grow(-inset)
	title := room.CutTop(heading)
	u.Text(title.X, title.Y+18, m.game.Title, ui.Fitted(draw.Text{Font: draw.Blocks, Size: 36, Color: u.Accent}, m.game.Title, title.W-100))
	u.Text(title.X+title.W, title.Y+20, "Paused", draw.Text{Size: 18, Align: 1, Color: ui.Muted})

	m.pauseButtons(u, room.CutLeft(min(230, room.W*0.36)))
	room.CutLeft(30)
	u.Scroll(ui.ID{Name: "controls"}, room, float32(rows)*controlRow, func(list draw.Rect) {
		for c, keys := range m.controls(u.OnPad()) {
			paintControl(u, list.CutTop(controlRow), c, keys)
		}
	})
	if u.Back() || u.ClickedOutside(card) {
		m.paused = false
	}
}

func (m *Menus) pauseButtons(u *ui.Context, column draw.Rect) {
	step := min(56, (column.H+8)/6)
	button := func(label string) bool {
		r := column.CutTop(step)
		r.H -= 8
		return u.Button(r, ui.Button{Label: label, Primary: label == "Resume"})
	}
	if button("Resume") {
		m.paused = false
	}
	if r, ok := m.scene.(games.Restarter); ok && button("Restart") {
		r.Restart()
		m.paused = false
	}
	if button("Controls") {
		m.OpenSettings()
		m.settings.tab = len(m.settings.tabs) - 1
	}
	if m.editable() && button("Edit mode") {
		m.edit.show(m.live)
	}
	if button("Settings") {
		m.OpenSettings()
	}
	if button("Back to the hub") {
		m.shell.Visit(games.Hub)
	}
}

// bindings yields the fields of a section that are keys.
func bindings(s *settings.Section) iter.Seq[*settings.Field] {
	return func(yield func(*settings.Field) bool) {
		for i := 0; s != nil && i < len(s.Fields); i++ {
			if f := s.Fields[i]; f.Kind == settings.Keybinding && !yield(f) {
				return
			}
		}
	}
}

// everywhere is the section whose keys work in every scene.
var everywhere = settings.Shared()[len(settings.Shared())-1]

// controls yields each line of the list, with its keys if it has a binding.
func (m *Menus) controls(onPad bool) iter.Seq2[games.Control, input.Binding] {
	return func(yield func(games.Control, input.Binding) bool) {
		more := true
		bound := func(s *settings.Section) {
			for f := range bindings(s) {
				more = more && (f.Rare || yield(games.Control{Action: f.Label}, f.Binding(&m.live.Settings)))
			}
		}
		for _, c := range m.game.Controls {
			more = more && (c.Desk == "" && !onPad || yield(c, nil))
		}
		bound(m.game.Settings)
		if m.editable() {
			more = more && yield(games.Control{Action: "Edit mode"}, input.Edit)
		}
		bound(everywhere)
	}
}

// paintControl shows how to do something on the device in use, or else on the other.
func paintControl(u *ui.Context, r draw.Rect, c games.Control, keys input.Binding) {
	if !u.Visible() {
		return
	}
	x, y, words := r.X+r.W, r.Middle()[1]-2, c.Desk
	if u.OnPad() && c.Pad != "" {
		words = c.Pad
	}
	if words != "" {
		x = u.KeyCap(x, y, words)
	}
	pad := u.OnPad()
	if !slices.ContainsFunc(keys, func(k input.Key) bool { return k.OnPad() == pad }) {
		pad = !pad
	}
	for _, k := range slices.Backward(keys) {
		if k.OnPad() == pad {
			x = u.KeyCap(x, y, u.Label(k)) - 5
		}
	}
	u.Text(r.X, y, c.Action, ui.Fitted(ui.Body(16, ui.Paper), c.Action, x-r.X-8))
}
