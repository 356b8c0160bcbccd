package app

import (
	"slices"

	"voxelcade/games/kit/text"
	"voxelcade/internal/files"
	"voxelcade/internal/gamepad"
	"voxelcade/internal/window"
)

// openGamepads reads the player's mappings, and lets the menus make more. A replay does without.
func (l *loop) openGamepads() {
	path := l.options.Folders.Gamepads()
	for _, complaint := range window.LoadMappings(path) {
		l.say(complaint.Error())
	}
	l.session.Menus.Gamepads = menuGamepads{Window: l.display.Window, mappingsPath: path, say: l.say}
}

// menuGamepads gives the mapping screen the window's joysticks, and a place to save what it learns.
type menuGamepads struct {
	*window.Window
	mappingsPath string
	say          func(message string)
}

// KeepMapping puts a mapping to use and saves it. It reports whether it was saved.
func (g menuGamepads) KeepMapping(mapping *gamepad.Mapping) bool {
	if err := g.SaveMapping(g.mappingsPath, mapping); err != nil {
		g.say(files.WriteError(g.mappingsPath, err).Error())
		return false
	}
	return true
}

// reportUnknownGamepads tells a player who presses a button on an unknown gamepad why nothing happens, once for each.
func (l *loop) reportUnknownGamepads() {
	for _, joystick := range l.display.Joysticks() {
		pressed := joystick.LooksLikeGamepad() && slices.Contains(joystick.Buttons, true)
		if !pressed || l.display.Mapped(joystick) || slices.Contains(l.reportedGamepads, joystick.GUID) {
			continue
		}
		l.reportedGamepads = append(l.reportedGamepads, joystick.GUID)
		if !l.session.Menus.MappingGamepad() {
			l.say(text.EscapeControls(joystick.Name) + " is not a known gamepad. Map it in Settings, at the end of Controls, Gamepad.")
		}
	}
}
