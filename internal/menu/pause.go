package menu

import (
	"slices"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/message"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

const (
	controlRowHeight = 29

	maxPauseButtons  = 6
	pauseButtonPitch = 56
	pauseButtonGap   = 8
	photoButtonWidth = 124
)

var photoPadKeys = input.Bind("pad-y")

// layOutPause shows the buttons at the left, and the game's controls at the right.
func (m *Menus) layOutPause(u *ui.Context) {
	const width, padding, headingHeight = 780, 28, 66
	controls := m.controlLines(u.OnPad())
	// The keys that were added later do not make the card higher, which would move its buttons from under old journals.
	bodyHeight := max(float32(len(controls))*controlRowHeight, maxPauseButtons*pauseButtonPitch)
	controls = append(controls, m.addedLines(u.OnPad())...)
	listHeight := float32(len(controls)) * controlRowHeight
	card := u.Centred(width, bodyHeight+headingHeight+2*padding)
	u.Slide(0, 24)
	u.Panel(card)
	room := card.Grow(-padding)
	heading := room.CutTop(headingHeight)

	m.layOutPauseButtons(u, room.CutLeft(min(230, room.W*0.36)))
	m.layOutPauseHeading(u, heading)
	room.CutLeft(30)
	u.Scroll(ui.ID{Name: "controls"}, room, listHeight, func(list draw.Rect) {
		for _, line := range controls {
			line.paint(u, list.CutTop(controlRowHeight))
		}
	})
	if u.Back() || u.ClickedOutside(card) {
		m.paused = false
	}
}

// layOutPauseHeading comes after the buttons, so that the first of those has the focus.
func (m *Menus) layOutPauseHeading(u *ui.Context, heading draw.Rect) {
	if party := m.party(); party != nil {
		place := heading.CutRight(200)
		m.layOutInviteButton(u, draw.Rect{X: place.X, Y: place.Y - 3, W: place.W, H: 48}, party)
		heading.CutRight(18)
	}
	m.layOutPhotoButton(u, heading.CutRight(photoButtonWidth))
	heading.CutRight(14)
	style := ui.Fitted(draw.Text{Font: draw.Blocks, Size: 36, Color: u.Accent}, m.game.Title, heading.W-100)
	u.Text(heading.X, heading.Y+18, m.game.Title, style)
	heading.CutLeft(style.Width(m.game.Title) + 16)

	right := heading.X + heading.W
	if !m.scene.Status().Shared {
		u.Text(right, heading.Y+20, "Paused", draw.Text{Size: 18, Align: 1, Color: ui.Muted})
		return
	}
	running, note := say("pause.running"), say("pause.running-note")
	u.Text(right, heading.Y+9, running, ui.Fitted(ui.Strong(18, 1, ui.Gold), running, heading.W))
	u.Text(right, heading.Y+31, note, ui.Fitted(draw.Text{Size: 14, Align: 1, Color: ui.Muted}, note, heading.W))
}

// layOutPhotoButton has keys of its own. No arrow reaches it, so that each leads where a recorded journal expects.
func (m *Menus) layOutPhotoButton(u *ui.Context, place draw.Rect) {
	place.H = 42
	keys := slices.Concat(m.live.Controls.Keys.Photo, photoPadKeys)
	if u.SideTab(place, message.Base().Word(message.New("photo.button")), keys, false) {
		m.OpenPhotoMode()
	}
}

func (m *Menus) layOutPauseButtons(u *ui.Context, column draw.Rect) {
	pitch := min(pauseButtonPitch, (column.H+pauseButtonGap)/maxPauseButtons)
	nextRow := func() draw.Rect {
		row := column.CutTop(pitch)
		row.H -= pauseButtonGap
		return row
	}
	if u.Button(nextRow(), ui.Button{Label: "Resume", Primary: true}) {
		m.paused = false
	}
	restarter, canRestart := m.scene.(games.Restarter)
	if canRestart && u.Button(nextRow(), ui.Button{Label: "Restart"}) {
		restarter.Restart()
		m.paused = false
	}
	if u.Button(nextRow(), ui.Button{Label: "Controls"}) {
		m.OpenSettings()
		m.settingsPanel.tab = m.controlsTab()
	}
	if m.hasEditMode() && u.Button(nextRow(), ui.Button{Label: "Edit mode"}) {
		m.OpenEditMode()
	}
	if u.Button(nextRow(), ui.Button{Label: "Settings"}) {
		m.OpenSettings()
	}
	leave := ui.Button{Name: "Back to the hub", Label: "Back to the hub"}
	if m.scene.Status().Guest {
		leave.Label = say("pause.leave")
	}
	if u.Button(nextRow(), leave) {
		m.leaveForHub()
	}
}

// controlLine is one line of the list of controls. It has either words or keys for how its action is done.
type controlLine struct {
	games.Control
	keys input.Binding
}

func (m *Menus) controlLines(onPad bool) []controlLine {
	var lines []controlLine
	for _, control := range m.game.Controls {
		if !control.Added && (onPad || control.Keyboard != "") {
			lines = append(lines, controlLine{Control: control})
		}
	}
	lines = append(lines, m.bindingLines(m.game.Settings)...)
	if m.hasEditMode() {
		lines = append(lines, controlLine{Control: games.Control{Action: "Edit mode"}, keys: input.Edit})
	}
	return append(lines, m.bindingLines(globalControls)...)
}

// addedLines lists the game's keys that came after the first release. Words stand in for one that the gamepad lacks.
func (m *Menus) addedLines(onPad bool) []controlLine {
	var lines []controlLine
	for _, field := range bindingsOf(m.game.Settings) {
		if !field.Added {
			continue
		}
		line := controlLine{Control: games.Control{Action: field.Label}, keys: field.Binding(&m.live.Settings)}
		inWords := slices.IndexFunc(m.game.Controls, func(c games.Control) bool { return c.Action == field.Label })
		if onPad && inWords >= 0 && len(keysOn(line.keys, onPad)) == 0 {
			line = controlLine{Control: m.game.Controls[inWords]}
		}
		lines = append(lines, line)
	}
	return lines
}

func (m *Menus) bindingLines(section *settings.Section) []controlLine {
	var lines []controlLine
	for _, field := range bindingsOf(section) {
		if !field.Rare && !field.Added {
			lines = append(lines, controlLine{Control: games.Control{Action: field.Label}, keys: field.Binding(&m.live.Settings)})
		}
	}
	return lines
}

// paint shows how to do the action on the device in use, or else on the other. The caps run from the right.
func (line controlLine) paint(u *ui.Context, row draw.Rect) {
	const capGap = 5
	if !u.Visible() {
		return
	}
	x := row.X + row.W
	y := row.Middle().Y() - 2
	words := line.Keyboard
	if u.OnPad() && line.Pad != "" {
		words = line.Pad
	}
	if words != "" {
		x = u.KeyCap(x, y, words)
	}

	keys := keysOn(line.keys, u.OnPad())
	if len(keys) == 0 {
		keys = line.keys
	}
	for _, key := range slices.Backward(keys) {
		x = u.KeyCap(x, y, u.KeyLabel(key)) - capGap
	}
	u.Text(row.X, y, line.Action, ui.Fitted(ui.Body(16, ui.Paper), line.Action, x-row.X-8))
}
