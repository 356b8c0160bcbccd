// Package menu is the menus that every game shares: pause, settings and edit mode.
package menu

import (
	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/friends"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

// Menus is the shared menus of one run.
type Menus struct {
	// Packs lists the shader packs, each time that the settings open.
	Packs func() []string
	// PackOptions lists the settings that the pack of a name adds.
	PackOptions func(name string) []*settings.Field
	// OpenPhotoMode is called when the player asks for that in the pause menu.
	OpenPhotoMode func()
	// Gamepads is nil where none can be mapped, as in a replay.
	Gamepads Gamepads

	live     *settings.Live
	shell    games.Shell
	allGames []*games.Game

	// game and scene are what the menus now belong to.
	game  *games.Game
	scene games.Scene

	paused bool
	// windowUnfocused is set while another window has the keyboard.
	windowUnfocused bool

	settingsPanel, editPanel panel
	shaderPacks              packList
	packOptions              packOptions
	// bindingDevice is the device whose keys the settings show.
	bindingDevice int
	keyPrompt     keyPrompt
	mapper        mapper

	you         *friends.You
	invitePanel *friends.Invite
	door        *friends.Door
	// askingToLeave is set while a host is asked whether to end the game of their guests.
	askingToLeave bool
	leaveQuestion ui.Dialog
}

// New returns the menus, all closed.
func New(live *settings.Live, sound *audio.Mixer, shell games.Shell, allGames []*games.Game) *Menus {
	you := games.NewYou(live, allGames)
	return &Menus{
		live:          live,
		shell:         shell,
		allGames:      allGames,
		settingsPanel: newPanel("Settings", settings.Shared()...),
		you:           you,
		invitePanel:   friends.NewInvite(you),
		door:          friends.NewDoor(sound),
	}
}

// SetScene closes the menus, and makes them those of a scene.
func (m *Menus) SetScene(game *games.Game, scene games.Scene) {
	m.game = game
	m.scene = scene
	m.paused = false
	m.askingToLeave = false
	m.invitePanel.Close()
	m.you.CloseDialogs()
	m.editPanel = panel{}
	if game.Settings != nil {
		m.editPanel = newPanel("Edit mode", game.Settings)
	}
}

// Open reports whether a menu has the input.
func (m *Menus) Open() bool { return m.paused || m.panelOpen() }

func (m *Menus) panelOpen() bool {
	return m.settingsPanel.open || m.editPanel.open || m.invitePanel.IsOpen()
}

// PausesScene reports whether the scene must stand still for a menu.
// One that plays on beside its edit panel does so while the window has the focus and no question is open.
func (m *Menus) PausesScene() bool {
	if m.paused || m.settingsPanel.open {
		return true
	}
	if !m.editPanel.open {
		return false
	}
	return !m.game.LiveEdit || m.editPanel.askingToLeave || m.windowUnfocused
}

// AwaitingKey reports whether the next key is wanted for a binding.
func (m *Menus) AwaitingKey() bool { return m.keyPrompt.open }

// OpenPauseMenu pauses the scene, and brings up anybody who asks to join it.
func (m *Menus) OpenPauseMenu() {
	if !m.paused {
		m.door.AskAgain()
	}
	m.paused = true
}

// OpenSettings opens the settings.
func (m *Menus) OpenSettings() {
	var installed []string
	if m.Packs != nil {
		installed = m.Packs()
	}
	m.shaderPacks = newPackList(installed, m.live.Graphics.Shaders)
	m.ForgetPackOptions()
	m.settingsPanel.show(m.live)
}

// OpenEditMode opens the edit panel.
func (m *Menus) OpenEditMode() { m.editPanel.show(m.live) }

// Editing reports whether the edit panel is open.
func (m *Menus) Editing() bool { return m.editPanel.open }

func (m *Menus) hasEditMode() bool { return len(m.editPanel.tabNames) > 0 }

// HandleUnusedInput opens a menu for the input that no widget has used.
func (m *Menus) HandleUnusedInput(in *input.State) {
	switch {
	case in.LostFocus:
		m.windowUnfocused = true
	case in.GotFocus || len(in.Strokes) > 0:
		m.windowUnfocused = false
	}
	if m.game.Name == games.HubName || m.panelOpen() || m.friendsDialogOpen() || m.door.Asking() {
		return
	}
	switch {
	case in.Pressed(input.Edit) && m.hasEditMode():
		m.OpenEditMode()
	case in.Pressed(input.Pause) || in.LostFocus:
		m.OpenPauseMenu()
	}
}

// LayOutCornerButtons lays out the pause and edit buttons of a scene that leaves the pointer free.
func (m *Menus) LayOutCornerButtons(u *ui.Context) {
	if m.game.OwnButtons || m.editPanel.open || m.scene.Status().CapturePointer || !m.live.Graphics.HUD {
		return
	}
	pauseButton := draw.Rect{X: u.Width - 68, Y: 18, W: 50, H: 52}
	if u.Button(pauseButton, ui.Button{Name: "pause", Icon: ui.PauseBars}) {
		m.OpenPauseMenu()
	}
	u.Tooltip("Pause (Esc)")
	if !m.hasEditMode() {
		return
	}
	if u.Button(pauseButton.Moved(-60, 0), ui.Button{Name: "edit", Icon: ui.Gear}) {
		m.OpenEditMode()
	}
	u.Tooltip("Edit mode (Tab)")
}

// Run lays out the menus that are open.
func (m *Menus) Run(u *ui.Context) {
	// The scene stays bright in edit mode, so that the player sees what a change does.
	dimmed := m.settingsPanel.open || (m.paused && !m.editPanel.open)
	u.Modal("veil", dimmed, func() { u.Dim(0.55) })
	u.Modal("pause", m.paused && !m.panelOpen(), func() { m.layOutPause(u) })
	u.Modal("settings", m.settingsPanel.open, func() { m.layOutSettings(u) })
	if m.game.LiveEdit {
		u.Screen("edit", m.editPanel.open, func() { m.layOutEditMode(u) })
	} else {
		u.Modal("edit", m.editPanel.open, func() { m.layOutEditMode(u) })
	}
	m.settingsPanel.layOutLeaveQuestion(u, m.live)
	m.editPanel.layOutLeaveQuestion(u, m.live)
	m.layOutFriends(u)
	u.Modal("listen", m.keyPrompt.open, func() { m.layOutKeyPrompt(u) })
	u.Modal("mapper", m.mapper.open, func() { m.mapper.layOut(u) })
}

// EditPanelCover returns how much of the left of the canvas the edit panel hides. Call it from a menu's function.
func (m *Menus) EditPanelCover(u *ui.Context) float32 {
	id := ui.ID{Name: "covered"}
	if m.editPanel.open {
		return u.Ease(id, games.EditPanelWidth)
	}
	return u.Ease(id, 0)
}

// paintLabel draws ordinary text from the left of a row, shrunk to fit a width.
func paintLabel(u *ui.Context, row draw.Rect, label string, width float32) {
	u.Text(row.X, row.Middle().Y(), label, ui.Fitted(ui.Body(16, ui.Paper), label, width))
}
