package menu

import (
	"slices"

	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

const (
	deviceRowHeight    = 58
	groupHeadingHeight = 46
	bindingRowHeight   = 42
	mapperRowHeight    = 56

	// keysPerDevice is how many keys of each device can do one thing.
	keysPerDevice = input.MaxBinding / 2
)

// The devices, in the order of their tabs.
const (
	keyboardDevice = iota
	gamepadDevice
)

var deviceNames = []string{keyboardDevice: "Keyboard and mouse", gamepadDevice: "Gamepad"}

// globalControls is the section whose keys work in every scene.
var globalControls = settings.Shared()[len(settings.Shared())-1]

// bindingsOf returns the fields of a section that are keys. The section may be nil.
func bindingsOf(section *settings.Section) []*settings.Field {
	if section == nil {
		return nil
	}
	var bindings []*settings.Field
	for _, field := range section.Fields {
		if field.Kind == settings.Keybinding {
			bindings = append(bindings, field)
		}
	}
	return bindings
}

// keysOn returns the keys of a binding that are a gamepad's, or else those that are not.
func keysOn(binding input.Binding, onPad bool) input.Binding {
	var keys input.Binding
	for _, key := range binding {
		if key.OnPad() == onPad {
			keys = append(keys, key)
		}
	}
	return keys
}

// bindingGroup is the keys of one game, or those that work everywhere.
type bindingGroup struct {
	title    string
	bindings []*settings.Field
}

// bindingGroups starts with the game in play, and ends with the bindings that were added after the first release.
// A recorded journal then finds every binding where it was.
func (m *Menus) bindingGroups() []bindingGroup {
	var groups, addedGroups []bindingGroup
	add := func(title string, section *settings.Section) {
		first := slices.DeleteFunc(bindingsOf(section), func(field *settings.Field) bool { return field.Added })
		added := slices.DeleteFunc(bindingsOf(section), func(field *settings.Field) bool { return !field.Added })
		if len(first) > 0 {
			groups = append(groups, bindingGroup{title: title, bindings: first})
		}
		if len(added) > 0 {
			addedGroups = append(addedGroups, bindingGroup{title: "More for " + title, bindings: added})
		}
	}
	add(m.game.Title, m.game.Settings)
	for _, game := range m.allGames {
		if game != m.game {
			add(game.Title, game.Settings)
		}
	}
	add("Everywhere", globalControls)
	return append(groups, addedGroups...)
}

func (m *Menus) allBindings() []*settings.Field {
	var all []*settings.Field
	for _, group := range m.bindingGroups() {
		all = append(all, group.bindings...)
	}
	return all
}

func (m *Menus) showingGamepad() bool { return m.bindingDevice == gamepadDevice }

func (m *Menus) bindingsHeight() float32 {
	height := deviceRowHeight
	for _, group := range m.bindingGroups() {
		height += groupHeadingHeight + len(group.bindings)*bindingRowHeight
	}
	if m.showingGamepad() {
		height += mapperRowHeight
	}
	return float32(height)
}

func (m *Menus) layOutBindings(u *ui.Context, list draw.Rect) {
	deviceRow := list.CutTop(deviceRowHeight)
	u.Tabs(ui.ID{Name: "device"}, deviceRow.CutBottom(40), deviceNames, &m.bindingDevice)
	for _, group := range m.bindingGroups() {
		heading := list.CutTop(groupHeadingHeight)
		u.Text(heading.X, heading.Y+30, group.title, ui.Strong(17, 0, u.Accent))
		for _, field := range group.bindings {
			m.layOutBinding(u, list.CutTop(bindingRowHeight), field)
		}
	}
	// This comes last, so that a recorded journal finds every binding where it was.
	if m.showingGamepad() {
		m.layOutMapperRow(u, list.CutTop(mapperRowHeight))
	}
}

// layOutBinding has a button for each key of a binding on one device, and one to add a key while there is room.
func (m *Menus) layOutBinding(u *ui.Context, row draw.Rect, field *settings.Field) {
	label := row.CutLeft(row.W * 0.34)
	paintLabel(u, label, field.Label, label.W-10)

	keys := append(keysOn(field.Binding(&m.live.Settings), m.showingGamepad()), noKey)
	for slot, key := range keys[:min(len(keys), keysPerDevice)] {
		button := ui.Button{Name: field.Key, N: slot}
		if key == noKey {
			button.Icon = ui.Plus
		} else {
			button.Label = u.KeyLabel(key)
		}
		if u.Button(row.Column(slot, keysPerDevice, 0).Grow(-3), button) {
			m.keyPrompt = keyPrompt{open: true, field: field, oldKey: key, ticksLeft: keyPromptTicks}
		}
	}
}

func (m *Menus) layOutMapperRow(u *ui.Context, row draw.Rect) {
	row = row.CutBottom(bindingRowHeight)
	button := row.CutRight(row.W * 0.3).Grow(-3)
	if u.Button(button, ui.Button{Label: "Map a gamepad"}) {
		m.mapper = openMapper(m.Gamepads)
	}
	paintLabel(u, row, "Is a gamepad ignored, or are its buttons mixed up?", row.W-10)
}
