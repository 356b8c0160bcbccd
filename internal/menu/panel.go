package menu

import (
	"slices"
	"strings"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

// panel edits some settings. Changes apply at once, and last only if they are saved.
type panel struct {
	title       string
	tabNames    []string
	fieldsByTab [][]*settings.Field
	// tab is ui.NoTab while the settings show their Friends tab.
	tab int

	open bool
	// choicesAtOpening is what cancelling goes back to.
	choicesAtOpening settings.Choices
	askingToLeave    bool
	leaveQuestion    ui.Dialog
}

// The answers to a panel's leaveQuestion.
const (
	saveAnswer = iota
	discardAnswer
	stayAnswer
)

// newPanel leaves key bindings out, since the settings list those of every game in one place.
func newPanel(title string, sections ...*settings.Section) panel {
	p := panel{title: title}
	p.leaveQuestion = ui.Dialog{
		Title:   "Leave " + strings.ToLower(title) + "?",
		Text:    "Your changes have not been saved.",
		Answers: []string{saveAnswer: "Save", discardAnswer: "Discard", stayAnswer: "Stay"},
	}
	for _, section := range sections {
		for _, field := range section.Fields {
			if field.Kind != settings.Keybinding {
				p.addField(field)
			}
		}
	}
	return p
}

func (p *panel) addField(field *settings.Field) {
	if !slices.Contains(p.tabNames, field.Tab) {
		p.tabNames = append(p.tabNames, field.Tab)
		p.fieldsByTab = append(p.fieldsByTab, nil)
	}
	tab := slices.Index(p.tabNames, field.Tab)
	p.fieldsByTab[tab] = append(p.fieldsByTab[tab], field)
}

func (p *panel) show(live *settings.Live) {
	p.open = true
	p.choicesAtOpening = live.Choices()
}

func (p *panel) save(live *settings.Live) {
	live.MarkForSaving(p.choicesAtOpening)
	p.open = false
}

func (p *panel) cancel(live *settings.Live) {
	live.Restore(p.choicesAtOpening)
	p.open = false
}

// leave closes the panel if nothing has changed, and otherwise asks what is to become of the changes.
func (p *panel) leave(live *settings.Live) {
	changed := len(live.Since(p.choicesAtOpening)) > 0
	p.askingToLeave = changed
	p.open = changed
}

func (p *panel) layOutLeaveQuestion(u *ui.Context, live *settings.Live) {
	switch u.Ask(&p.askingToLeave, &p.leaveQuestion) {
	case saveAnswer:
		p.save(live)
	case discardAnswer:
		p.cancel(live)
	}
}

// controlsTab returns the tab of the settings that also lists the key bindings.
func (m *Menus) controlsTab() int { return len(m.settingsPanel.tabNames) - 1 }

func (m *Menus) layOutSettings(u *ui.Context) {
	p := &m.settingsPanel
	u.Slide(0, 24)
	card := u.Centred(700, 660)
	room := p.paintCard(u, card)
	m.layOutFriendsTab(u, card)
	m.layOutPanelBody(u, p, room)
	if u.Back() {
		p.leave(m.live)
	}
}

func (m *Menus) layOutEditMode(u *ui.Context) {
	const margin, maxHeight = 16, 820
	p := &m.editPanel
	card := draw.Rect{X: margin, Y: margin, W: games.EditPanelWidth - margin, H: min(u.Height-36, maxHeight)}
	u.Slide(-games.EditPanelWidth/3, 0)
	u.BlockPointer(card)
	room := p.paintCard(u, card)
	arrowPressed := u.CornerButton(card, ui.BackArrow)
	m.layOutPanelBody(u, p, room)
	if arrowPressed || u.Back() || u.Pressed(input.Edit) {
		p.leave(m.live)
	}
}

// paintCard draws the card and its title, and returns the room under that.
func (p *panel) paintCard(u *ui.Context, card draw.Rect) draw.Rect {
	u.Panel(card)
	room := card.Grow(-22)
	heading := room.CutTop(46)
	u.Text(heading.X, heading.Y+15, p.title, draw.Text{Font: draw.Blocks, Size: 27, Color: u.Accent})
	return room
}

// layOutPanelBody lays out the tabs, the settings of the chosen one, and the buttons under those.
func (m *Menus) layOutPanelBody(u *ui.Context, p *panel, room draw.Rect) {
	u.Tabs(ui.ID{Name: "tabs"}, room.CutTop(42), p.tabNames, &p.tab)
	footer := room.CutBottom(48)
	room.CutTop(14)
	room.CutBottom(16)

	if p.tab == ui.NoTab {
		m.you.LayOutTab(u, room)
		if resetPressed := p.layOutButtons(u, footer, m.live); resetPressed {
			m.live.Reset(m.you.Fields())
		}
		return
	}
	fields := slices.DeleteFunc(slices.Clone(p.fieldsByTab[p.tab]), m.hidesField)
	hostOnly := slices.ContainsFunc(p.fieldsByTab[p.tab], m.belongsToHost)
	if hostOnly {
		note := say("pause.hosts-settings")
		row := room.CutTop(fieldRowHeight)
		u.Text(row.X, row.Middle().Y(), note, ui.Fitted(ui.Body(16, ui.Muted), note, row.W))
	}
	withBindings := p == &m.settingsPanel && p.tab == m.controlsTab()
	options := m.packOptionsAfter(fields)
	height := float32(len(fields))*fieldRowHeight + packOptionsHeight(options)
	if withBindings {
		height += m.bindingsHeight()
	}
	u.Scroll(ui.ID{Name: "fields", N: p.tab}, room, height, func(list draw.Rect) {
		for _, field := range fields {
			m.layOutField(u, list.CutTop(fieldRowHeight), field)
		}
		m.layOutPackOptions(u, list, options)
		if withBindings {
			m.layOutBindings(u, list)
		}
	})

	if resetPressed := p.layOutButtons(u, footer, m.live); resetPressed {
		m.live.Reset(fields)
		m.live.Reset(options)
		if withBindings {
			m.live.Reset(m.allBindings())
		}
	}
}

func (m *Menus) hidesField(field *settings.Field) bool {
	return field.ByKey || m.belongsToHost(field) || (field.WithFriends && !m.scene.Status().WithFriends)
}

// belongsToHost reports whether the player is a guest, whose own choice of a setting would not count.
func (m *Menus) belongsToHost(field *settings.Field) bool {
	return slices.Contains(m.game.HostSettings, field.Key) && m.scene.Status().Guest
}

// layOutButtons acts on Save and Cancel, and leaves Reset to its caller.
func (p *panel) layOutButtons(u *ui.Context, footer draw.Rect, live *settings.Live) (resetPressed bool) {
	const gap, maxWidth = 12, 150
	width := min((footer.W-2*gap)/3, maxWidth)
	if u.Button(footer.CutRight(width), ui.Button{Label: "Save", Primary: true}) {
		p.save(live)
	}
	footer.CutRight(gap)
	if u.Button(footer.CutRight(width), ui.Button{Label: "Cancel"}) {
		p.cancel(live)
	}
	resetPressed = u.Button(footer.CutLeft(width), ui.Button{Label: "Reset"})
	u.Tooltip("Puts this tab back to its defaults.")
	return resetPressed
}
