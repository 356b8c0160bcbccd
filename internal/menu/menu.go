// Package menu is the menus that every game shares: pause, settings and edit mode.
package menu

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

// Menus is the shared menus of one run.
type Menus struct {
	// Packs lists the shader packs, each time that the settings open.
	Packs func() []string
	// Gamepads is nil where none can be mapped, as in a replay.
	Gamepads Gamepads

	live  *settings.Live
	shell games.Shell
	all   []*games.Game

	game              *games.Game
	scene             games.Scene
	paused, away      bool // the second while the window lacks the focus
	settings, edit    panel
	rebinding         rebinding
	mapper            mapper
	packs, packLabels []string
}

// New returns the menus, all closed.
func New(live *settings.Live, shell games.Shell, all []*games.Game) *Menus {
	return &Menus{live: live, shell: shell, all: all, settings: newPanel("Settings", settings.Shared()...)}
}

// Serve closes the menus, and makes them those of a scene.
func (m *Menus) Serve(game *games.Game, scene games.Scene) {
	m.game = game
	m.scene = scene
	m.paused = false
	m.edit = panel{}
	if game.Settings != nil {
		m.edit = newPanel("Edit mode", game.Settings)
	}
}

// Open reports whether a menu has the input.
func (m *Menus) Open() bool { return m.paused || m.settings.open || m.edit.open }

// Holding reports whether the scene must stand still for one. One that plays on beside its edit panel does so while it has the focus.
func (m *Menus) Holding() bool {
	return m.paused || m.settings.open || m.edit.open && (!m.game.LiveEdit || m.edit.asking || m.away)
}

// Listening reports whether the next key is wanted for a binding.
func (m *Menus) Listening() bool { return m.rebinding.open }

// OpenPauseMenu pauses the scene.
func (m *Menus) OpenPauseMenu() { m.paused = true }

// OpenSettings opens the settings.
func (m *Menus) OpenSettings() {
	m.packs, m.packLabels = nil, nil
	if m.Packs != nil {
		m.packs = m.Packs()
	}
	if chosen := m.live.Graphics.Shaders; !slices.Contains(m.packs, chosen) {
		m.packs = append(m.packs, chosen)
	}
	for _, name := range m.packs {
		if len(name) <= 3 { // such as crt
			name = strings.ToUpper(name)
		}
		first, size := utf8.DecodeRuneInString(name)
		m.packLabels = append(m.packLabels, string(unicode.ToUpper(first))+name[size:])
	}
	m.settings.show(m.live)
}

// OpenEditMode opens the edit panel.
func (m *Menus) OpenEditMode() { m.edit.show(m.live) }

// Editing reports whether that is open.
func (m *Menus) Editing() bool { return m.edit.open }

func (m *Menus) editable() bool { return len(m.edit.tabs) > 0 }

// Notice opens a menu for the input that no widget has used.
func (m *Menus) Notice(in *input.State) {
	m.away = in.LostFocus || m.away && !in.GotFocus && len(in.Strokes) == 0
	switch {
	case m.game.Name == games.Hub || m.settings.open || m.edit.open:
	case in.Pressed(input.Edit) && m.editable():
		m.edit.show(m.live)
	case in.Pressed(input.Pause) || in.LostFocus:
		m.paused = true
	}
}

// Corner lays out the pause and edit buttons of a scene that leaves the pointer free.
func (m *Menus) Corner(u *ui.Context) {
	if m.game.OwnButtons || m.edit.open || m.scene.Status().Capture || !m.live.Graphics.HUD {
		return
	}
	r := draw.Rect{X: u.Width - 68, Y: 18, W: 50, H: 52}
	m.paused = u.Button(r, ui.Button{Name: "pause", Icon: ui.PauseBars}) || m.paused
	u.Tip("Pause (Esc)")
	if m.editable() {
		if u.Button(r.Moved(-60, 0), ui.Button{Name: "edit", Icon: ui.Gear}) {
			m.edit.show(m.live)
		}
		u.Tip("Edit mode (Tab)")
	}
}

// Run lays out the menus that are open.
func (m *Menus) Run(u *ui.Context) {
	u.Layer("veil", m.paused && !m.edit.open || m.settings.open, func() { u.Dim(0.55) })
	u.Layer("pause", m.paused && !m.settings.open && !m.edit.open, func() { m.pause(u) })
	u.Layer("settings", m.settings.open, func() {
		u.Slide(0, 24)
		m.panel(u, &m.settings, u.Centred(700, 660))
	})
	stack := u.Layer
	if m.game.LiveEdit {
		stack = u.Screen
	}
	stack("edit", m.edit.open, func() {
		card := draw.Rect{X: 16, Y: 16, W: games.EditWidth - 16, H: min(u.Height-36, 820)}
		u.Slide(-games.EditWidth/3, 0)
		u.Shield(card)
		m.panel(u, &m.edit, card)
	})
	m.confirm(u, &m.settings)
	m.confirm(u, &m.edit)
	m.listen(u)
	m.mapperScreen(u)
}

// Covered returns how much of the left of the canvas the edit panel hides. Call it from a menu's function.
func (m *Menus) Covered(u *ui.Context) float32 {
	if m.edit.open {
		return u.Ease(ui.ID{Name: "covered"}, games.EditWidth)
	}
	return u.Ease(ui.ID{Name: "covered"}, 0)
}
