package menu

import (
	"fmt"
	"slices"

	"voxelcade/games/kit/text"
	"voxelcade/games/kit/ui"
	"voxelcade/internal/gamepad"
	"voxelcade/render/draw"
)

// Gamepads is the joysticks that are plugged in.
type Gamepads interface {
	Joysticks() []gamepad.Joystick
	Mapped(gamepad.Joystick) bool
	// KeepMapping puts a mapping to use and saves it. It reports whether it was saved.
	KeepMapping(*gamepad.Mapping) bool
}

// mapper is the screen on which a player shows the game a gamepad's buttons.
//
// A journal does not hold what an unmapped joystick does. So that menus still replay,
// no joystick opens or closes this screen, or decides which widgets it has.
type mapper struct {
	open    bool
	chosen  int              // among the joysticks
	guid    string           // of the one that is being learnt
	learner *gamepad.Learner // nil unless one is
	outcome string           // of the last try
}

// MappingGamepad reports whether a gamepad's buttons are being learnt, and so must not work the menus.
func (m *Menus) MappingGamepad() bool { return m.mapper.learner != nil }

func (m *Menus) joysticks() []gamepad.Joystick {
	if m.Gamepads == nil {
		return nil
	}
	return m.Gamepads.Joysticks()
}

// openMapper starts at the first joystick that needs mapping.
func (m *Menus) openMapper() {
	unknown := func(j gamepad.Joystick) bool { return j.LooksLikeGamepad() && !m.Gamepads.Mapped(j) }
	m.mapper = mapper{open: true, chosen: max(slices.IndexFunc(m.joysticks(), unknown), 0)}
}

func (m *Menus) chosenJoystick() (j gamepad.Joystick, found bool) {
	all := m.joysticks()
	if len(all) == 0 {
		return j, false
	}
	return all[m.mapper.chosen%len(all)], true
}

func (m *Menus) mapperScreen(u *ui.Context) {
	p := &m.mapper
	u.Layer("mapper", p.open, func() {
		card := u.Card(640, 540)
		room := card.Grow(-26)
		u.Text(room.X, room.CutTop(40).Y+14, "Map a gamepad", ui.Strong(25, 0, u.Accent))
		name := m.describeJoystick()
		u.Text(room.X, room.CutTop(30).Y+12, name, ui.Fitted(ui.Body(16, ui.Muted), name, room.W))
		foot := room.CutBottom(48)
		words := room.CutBottom(92)
		paintGamepad(u, room, p.learner)
		prompt, hint := m.mapperPrompt()
		u.Text(words.Middle()[0], words.Y+22, prompt, ui.Fitted(ui.Strong(21, 0.5, ui.Paper), prompt, words.W))
		u.Text(words.Middle()[0], words.Y+54, hint, ui.Fitted(draw.Text{Size: 15, Align: 0.5, Color: ui.Muted}, hint, words.W))
		m.mapperButtons(u, foot)
		if u.Acting() && p.learner != nil {
			m.learnGamepad()
		}
	})
}

func (m *Menus) mapperButtons(u *ui.Context, row draw.Rect) {
	const count, gap = 4, 12
	p := &m.mapper
	begin := ui.Button{Name: "begin", Label: "Begin", Primary: true}
	if p.learner != nil {
		begin.Label = "Begin again"
	}
	j, found := m.chosenJoystick()
	if u.Button(row.Column(0, count, gap), begin) && found {
		p.learner = gamepad.NewLearner(j)
		p.guid = j.GUID
	}
	if u.Button(row.Column(1, count, gap), ui.Button{Label: "Skip"}) && p.learner != nil {
		p.learner.Skip()
	}
	if u.Button(row.Column(2, count, gap), ui.Button{Label: "Next gamepad"}) {
		*p = mapper{open: true, chosen: p.chosen + 1}
	}
	if u.Button(row.Column(3, count, gap), ui.Button{Label: "Close"}) || u.Back() {
		p.open = false
		p.learner = nil
	}
}

// learnGamepad runs once a tick, and saves the mapping when it is whole.
func (m *Menus) learnGamepad() {
	p := &m.mapper
	j, found := m.chosenJoystick()
	if !found || j.GUID != p.guid {
		p.learner = nil
		p.outcome = "The gamepad was unplugged, so nothing has changed."
		return
	}
	p.learner.Observe(j)
	if !p.learner.Done() {
		return
	}
	mapping := p.learner.Mapping()
	p.learner = nil
	switch {
	case mapping == nil:
		p.outcome = "Every control was skipped, so nothing has changed."
	case m.Gamepads.KeepMapping(mapping):
		p.outcome = "Saved. The gamepad is ready to play."
	default:
		p.outcome = "The gamepad works until you quit, but could not be saved."
	}
}

func (m *Menus) describeJoystick() string {
	j, found := m.chosenJoystick()
	if !found {
		return ""
	}
	state := "not mapped"
	if m.Gamepads.Mapped(j) {
		state = "mapped"
	}
	count := len(m.joysticks())
	return fmt.Sprintf("%s: %s (%d of %d)", text.Visible(j.Name), state, m.mapper.chosen%count+1, count)
}

// mapperPrompt returns what the player is to do next, and a smaller line to go under that.
func (m *Menus) mapperPrompt() (prompt, hint string) {
	p := &m.mapper
	if _, found := m.chosenJoystick(); !found {
		return "Plug in a gamepad.", p.outcome
	}
	if p.learner == nil && p.outcome != "" {
		return p.outcome, "To map it again, choose Begin."
	}
	if p.learner == nil {
		return "Let go of the sticks, and choose Begin.", "You will be asked for each control in turn."
	}
	lesson := p.learner.Lesson()
	skip := "choose Skip"
	if p.learner.Knows(gamepad.A) {
		skip = "press the bottom button again"
	}
	hint = fmt.Sprintf("%d of %d. If your gamepad has none, %s.", lesson+1, len(gamepad.Lessons), skip)
	return padParts[gamepad.Lessons[lesson]].prompt + ", and let go.", hint
}
