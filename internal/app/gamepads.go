package app

import (
	"slices"

	"voxelcade/games/kit/text"
	"voxelcade/internal/gamepad"
	"voxelcade/internal/window"
)

// openGamepads reads the player's mappings, and lets the menus make more. A replay does without.
func (l *loop) openGamepads() {
	for _, complaint := range window.LoadMappings(l.Folders.Gamepads()) {
		l.say(complaint.Error())
	}
	l.menus.Gamepads = l
}

// KeepMapping puts a mapping to use and saves it. It reports whether it was saved.
func (l *loop) KeepMapping(m *gamepad.Mapping) bool {
	path := l.Folders.Gamepads()
	err := WriteError(path, l.SaveMapping(path, m))
	if err != nil {
		l.say(err.Error())
	}
	return err == nil
}

// tendGamepads tells a player who presses a button on an unknown gamepad why nothing happens, once for each.
func (l *loop) tendGamepads() {
	l.MutePads(l.menus.MappingGamepad())
	for _, j := range l.Joysticks() {
		tried := j.LooksLikeGamepad() && slices.Contains(j.Buttons, true)
		if !tried || l.Mapped(j) || slices.Contains(l.unknownPads, j.GUID) {
			continue
		}
		l.unknownPads = append(l.unknownPads, j.GUID)
		if !l.menus.MappingGamepad() {
			l.say(text.Visible(j.Name) + " is not a known gamepad. Map it in Settings, at the end of Controls, Gamepad.")
		}
	}
}
