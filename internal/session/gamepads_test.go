package session_test

import (
	"strings"
	"testing"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/internal/gamepad"
	"voxelcade/internal/session/sessiontest"
)

// unknownPad is one joystick that nobody has mapped.
type unknownPad struct {
	plugged []gamepad.Joystick
	kept    []*gamepad.Mapping
}

func (p *unknownPad) Joysticks() []gamepad.Joystick { return p.plugged }

func (p *unknownPad) Mapped(gamepad.Joystick) bool { return len(p.kept) > 0 }

func (p *unknownPad) KeepMapping(mapping *gamepad.Mapping) bool {
	p.kept = append(p.kept, mapping)
	return true
}

// hold plugs the joystick in, with exactly these buttons down.
func (p *unknownPad) hold(buttons ...int) {
	joystick := gamepad.Joystick{Name: "Pad", GUID: strings.Repeat("1", 32), Axes: make([]float32, 2), Buttons: make([]bool, 8)}
	for _, button := range buttons {
		joystick.Buttons[button] = true
	}
	p.plugged = []gamepad.Joystick{joystick}
}

// openMapper goes there from play. Its button is at the end of the list.
func openMapper(t *testing.T, player sessiontest.Player) {
	t.Helper()
	player.Tap("escape down down enter")
	player.Tap("down down down right")
	player.Queue.Add(input.Event{Kind: input.Move, X: player.Input.Size[0] / 2, Y: player.Input.Size[1] / 2})
	player.Queue.Add(input.Event{Kind: input.Scroll, Y: -100})
	player.Wait(games.TickRate)
	if found := clickButton(player, "Map a gamepad"); !found {
		t.Fatal("the settings have no button to map a gamepad")
	}
}

func TestAnUnknownGamepadIsMappedInTheSettings(t *testing.T) {
	player := sessiontest.Begin(t, "hopper", 1, nil)
	pad := new(unknownPad)
	pad.hold()
	player.Menus.Gamepads = pad
	openMapper(t, player)
	player.Tap("enter")
	pad.plugged = nil
	player.Wait(1)
	if player.Menus.MappingGamepad() {
		t.Error("it goes on with a gamepad that is unplugged")
	}

	// The first two lessons are A and B. Once A is known, it skips a lesson.
	const buttonA, buttonB = 5, 2
	pad.hold()
	player.Tap("enter")
	for lesson := range gamepad.Lessons {
		if !player.Menus.MappingGamepad() || len(pad.kept) > 0 {
			t.Fatalf("it is over at lesson %d", lesson)
		}
		if lesson == 1 {
			pad.hold(buttonB)
		} else {
			pad.hold(buttonA)
		}
		player.Wait(2)
		pad.hold()
		player.Wait(10)
	}
	if player.Menus.MappingGamepad() || len(pad.kept) != 1 || !strings.HasSuffix(pad.kept[0].String(), ",a:b5,b:b2,") {
		t.Errorf("it kept %v", pad.kept)
	}
}

// A replay has no joysticks, and must leave the menus at the same key.
func TestTheMapperTakesTheSameKeysWithoutAGamepad(t *testing.T) {
	pad := new(unknownPad)
	pad.hold()
	played := sessiontest.Begin(t, "hopper", 1, nil)
	played.Menus.Gamepads = pad
	replayed := sessiontest.Begin(t, "hopper", 1, nil)
	for _, player := range []sessiontest.Player{played, replayed} {
		openMapper(t, player)
		player.Tap("enter right" + strings.Repeat(" enter", len(gamepad.Lessons)))
		afterTwo := player.Tap("escape escape")
		afterThree := player.Tap("escape")
		if !afterTwo.Paused || afterThree.Paused {
			t.Errorf("with gamepads %v, three menus were not open", player.Menus.Gamepads)
		}
	}
	if len(pad.kept) > 0 {
		t.Errorf("with every control skipped, it kept %v", pad.kept)
	}
}
