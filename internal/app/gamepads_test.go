package app

import (
	"strings"
	"testing"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
	"voxelcade/internal/gamepad"
)

// unknownPad is one joystick that nobody has mapped.
type unknownPad struct {
	plugged []gamepad.Joystick
	kept    []*gamepad.Mapping
}

func (p *unknownPad) Joysticks() []gamepad.Joystick { return p.plugged }

func (p *unknownPad) Mapped(gamepad.Joystick) bool { return len(p.kept) > 0 }

func (p *unknownPad) KeepMapping(m *gamepad.Mapping) bool {
	p.kept = append(p.kept, m)
	return true
}

// hold presses one button, or none for a negative one.
func (p *unknownPad) hold(button int) {
	j := gamepad.Joystick{Name: "Pad", GUID: strings.Repeat("1", 32), Axes: make([]float32, 2), Buttons: make([]bool, 8)}
	if button >= 0 {
		j.Buttons[button] = true
	}
	p.plugged = []gamepad.Joystick{j}
}

// openMapper goes there from play. Its button is at the end of the list.
func (s *session) openMapper() {
	s.keys("escape down down enter")
	s.keys("down down down right")
	s.queue.Add(input.Event{Kind: input.Move, X: s.input.Size[0] / 2, Y: s.input.Size[1] / 2})
	s.queue.Add(input.Event{Kind: input.Scroll, Y: -100})
	s.wait(games.TickRate)
	button, _ := s.ui.Locate(ui.ID{Name: "Map a gamepad"}) // If it is not there, no mapper opens.
	s.click(float64(button.Middle()[0]), float64(button.Middle()[1]))
}

func TestAnUnknownGamepadIsMappedInTheSettings(t *testing.T) {
	s := begin(t, "hopper", 1, nil)
	pad := new(unknownPad)
	pad.hold(-1)
	s.menus.Gamepads = pad
	s.openMapper()
	s.keys("enter")
	pad.plugged = nil
	s.wait(1)
	if s.menus.MappingGamepad() {
		t.Error("it goes on with a gamepad that is unplugged")
	}

	pad.hold(-1)
	s.keys("enter")
	for lesson := range gamepad.Lessons {
		if !s.menus.MappingGamepad() || len(pad.kept) > 0 {
			t.Fatalf("it is over at lesson %d", lesson)
		}
		button := 5 // That is A, and later skips.
		if lesson == 1 {
			button = 2
		}
		pad.hold(button)
		s.wait(2)
		pad.hold(-1)
		s.wait(10)
	}
	if s.menus.MappingGamepad() || len(pad.kept) != 1 || !strings.HasSuffix(pad.kept[0].String(), ",a:b5,b:b2,") {
		t.Errorf("it kept %v", pad.kept)
	}
}

// A replay has no joysticks, and must leave the menus at the same key.
func TestTheMapperTakesTheSameKeysWithoutAGamepad(t *testing.T) {
	pad := new(unknownPad)
	pad.hold(-1)
	played := begin(t, "hopper", 1, nil)
	replayed := begin(t, "hopper", 1, nil)
	played.menus.Gamepads = pad
	for _, s := range []*session{played, replayed} {
		s.openMapper()
		s.keys("enter right" + strings.Repeat(" enter", len(gamepad.Lessons)))
		if !s.keys("escape escape").Paused || s.keys("escape").Paused {
			t.Errorf("with gamepads %v, three menus were not open", s.menus.Gamepads)
		}
	}
	if len(pad.kept) > 0 {
		t.Errorf("with every control skipped, it kept %v", pad.kept)
	}
}
