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
	open bool
	// gamepads is nil where none can be mapped.
	gamepads Gamepads
	// chosen is an index into the joysticks, and wraps round.
	chosen int

	// learner is nil unless the joystick with learningGUID is being learnt.
	learner      *gamepad.Learner
	learningGUID string
	// lastOutcome says how the last try ended.
	lastOutcome string
}

// MappingGamepad reports whether a gamepad's buttons are being learnt, and so must not work the menus.
func (m *Menus) MappingGamepad() bool { return m.mapper.learner != nil }

// MapperOpen reports whether the screen that maps a gamepad is open, which reads the joysticks in each tick.
func (m *Menus) MapperOpen() bool { return m.mapper.open }

// openMapper starts at the first joystick that needs mapping.
func openMapper(gamepads Gamepads) mapper {
	m := mapper{open: true, gamepads: gamepads}
	needsMapping := func(joystick gamepad.Joystick) bool { return joystick.LooksLikeGamepad() && !gamepads.Mapped(joystick) }
	m.chosen = max(slices.IndexFunc(m.joysticks(), needsMapping), 0)
	return m
}

func (m *mapper) joysticks() []gamepad.Joystick {
	if m.gamepads == nil {
		return nil
	}
	return m.gamepads.Joysticks()
}

func (m *mapper) chosenJoystick() (joystick gamepad.Joystick, found bool) {
	all := m.joysticks()
	if len(all) == 0 {
		return gamepad.Joystick{}, false
	}
	return all[m.chosen%len(all)], true
}

func (m *mapper) layOut(u *ui.Context) {
	room := u.Card(640, 540).Grow(-26)
	heading := room.CutTop(40)
	nameRow := room.CutTop(30)
	footer := room.CutBottom(48)
	instructions := room.CutBottom(92)

	name := m.describeJoystick()
	u.Text(heading.X, heading.Y+14, "Map a gamepad", ui.Strong(25, 0, u.Accent))
	u.Text(nameRow.X, nameRow.Y+12, name, ui.Fitted(ui.Body(16, ui.Muted), name, nameRow.W))
	paintGamepad(u, room, m.learner)
	m.paintInstructions(u, instructions)
	m.layOutButtons(u, footer)
	if u.InInputPass() && m.learner != nil {
		m.learn()
	}
}

func (m *mapper) paintInstructions(u *ui.Context, r draw.Rect) {
	request, hint := m.instructions()
	x := r.Middle().X()
	u.Text(x, r.Y+22, request, ui.Fitted(ui.Strong(21, 0.5, ui.Paper), request, r.W))
	u.Text(x, r.Y+54, hint, ui.Fitted(draw.Text{Size: 15, Align: 0.5, Color: ui.Muted}, hint, r.W))
}

func (m *mapper) layOutButtons(u *ui.Context, row draw.Rect) {
	const count, gap = 4, 12
	begin := ui.Button{Name: "begin", Label: "Begin", Primary: true}
	if m.learner != nil {
		begin.Label = "Begin again"
	}
	if u.Button(row.Column(0, count, gap), begin) {
		m.beginLearning()
	}
	if u.Button(row.Column(1, count, gap), ui.Button{Label: "Skip"}) && m.learner != nil {
		m.learner.Skip()
	}
	if u.Button(row.Column(2, count, gap), ui.Button{Label: "Next gamepad"}) {
		m.chosen++
		m.learner = nil
		m.lastOutcome = ""
	}
	if u.Button(row.Column(3, count, gap), ui.Button{Label: "Close"}) || u.Back() {
		m.open = false
		m.learner = nil
	}
}

func (m *mapper) beginLearning() {
	if joystick, found := m.chosenJoystick(); found {
		m.learner = gamepad.NewLearner(joystick)
		m.learningGUID = joystick.GUID
	}
}

// learn runs once a tick, and saves the mapping when it is whole.
func (m *mapper) learn() {
	joystick, found := m.chosenJoystick()
	if !found || joystick.GUID != m.learningGUID {
		m.endLearning("The gamepad was unplugged, so nothing has changed.")
		return
	}
	m.learner.Observe(joystick)
	if !m.learner.Done() {
		return
	}
	mapping := m.learner.Mapping()
	if mapping == nil {
		m.endLearning("Every control was skipped, so nothing has changed.")
		return
	}
	saved := m.gamepads.KeepMapping(mapping)
	if saved {
		m.endLearning("Saved. The gamepad is ready to play.")
	} else {
		m.endLearning("The gamepad works until you quit, but could not be saved.")
	}
}

func (m *mapper) endLearning(outcome string) {
	m.learner = nil
	m.lastOutcome = outcome
}

func (m *mapper) describeJoystick() string {
	joystick, found := m.chosenJoystick()
	if !found {
		return ""
	}
	state := "not mapped"
	if m.gamepads.Mapped(joystick) {
		state = "mapped"
	}
	count := len(m.joysticks())
	return fmt.Sprintf("%s: %s (%d of %d)", text.EscapeControls(joystick.Name), state, m.chosen%count+1, count)
}

// instructions returns what the player is to do next, and a smaller line to go under that.
func (m *mapper) instructions() (request, hint string) {
	_, pluggedIn := m.chosenJoystick()
	switch {
	case !pluggedIn:
		return "Plug in a gamepad.", m.lastOutcome
	case m.learner != nil:
		return lessonInstructions(m.learner)
	case m.lastOutcome != "":
		return m.lastOutcome, "To map it again, choose Begin."
	default:
		return "Let go of the sticks, and choose Begin.", "You will be asked for each control in turn."
	}
}

func lessonInstructions(learner *gamepad.Learner) (request, hint string) {
	lesson := learner.Lesson()
	howToSkip := "choose Skip"
	if learner.Knows(gamepad.A) {
		howToSkip = "press the bottom button again"
	}
	request = padControls[gamepad.Lessons[lesson]].request + ", and let go."
	hint = fmt.Sprintf("%d of %d. If your gamepad has none, %s.", lesson+1, len(gamepad.Lessons), howToSkip)
	return request, hint
}
