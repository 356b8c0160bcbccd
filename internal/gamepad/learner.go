package gamepad

import (
	"math/bits"
	"slices"
	"strings"
	"unicode"
)

// learntMark ends the name of a mapping that the player has made, which then outranks any other for that joystick.
const learntMark = " (mapped in Voxelcade)"

const (
	// pushed and released are how far an axis is from its rest when it counts as each.
	pushed   = 0.6
	released = 0.3
	// settleTicks is how long a control must be let go before the next is asked for. Sticks spring past their middle.
	settleTicks = 8
)

// Lessons is the controls that a Learner asks for, in order. An axis is to be pushed right or down.
// The guide button is left out, because the system usually takes it.
var Lessons = []Control{
	A, B, X, Y, Up, Right, Down, Left, LeftBumper, RightBumper, LeftTrigger, RightTrigger,
	Back, Start, LeftX, LeftY, LeftStick, RightX, RightY, RightStick,
}

// Learner makes a mapping by watching a player work each control in turn.
// Pressing the button that was given for A skips a control that the gamepad lacks.
type Learner struct {
	mapping Mapping
	lesson  int
	// rest is the joystick with nothing touched, and last is as it was last observed.
	rest, last Joystick
	gesture    gesture
}

// gesture is what has moved since the last lesson ended.
type gesture struct {
	// pressed is the first button or hat that went down.
	pressed *source
	// moved is the first axis that left its rest, with the half that it went into. peak is its highest value since.
	moved      *source
	peak       float32
	quietTicks int
}

// NewLearner starts on a joystick whose sticks and triggers are at rest.
func NewLearner(j Joystick) *Learner {
	name := strings.Map(func(r rune) rune {
		if r == ',' || !unicode.IsPrint(r) {
			return ' '
		}
		return r
	}, j.Name)
	l := &Learner{mapping: Mapping{guid: j.GUID, name: strings.TrimSpace(name) + learntMark}, last: j}
	l.forgetGesture()
	return l
}

// Lesson returns the place in Lessons of the control that is wanted now.
func (l *Learner) Lesson() int { return l.lesson }

// Done reports whether every control has been learnt or skipped.
func (l *Learner) Done() bool { return l.lesson == len(Lessons) }

// Knows reports whether a control has been learnt.
func (l *Learner) Knows(c Control) bool {
	return slices.ContainsFunc(l.mapping.bindings, func(b binding) bool { return b.control == c })
}

// Mapping returns what has been learnt, or nil if that is nothing.
func (l *Learner) Mapping() *Mapping {
	if len(l.mapping.bindings) == 0 {
		return nil
	}
	return &l.mapping
}

// Skip leaves the wanted control out.
func (l *Learner) Skip() { l.nextLesson() }

func (l *Learner) nextLesson() {
	l.lesson = min(l.lesson+1, len(Lessons))
	l.forgetGesture()
}

func (l *Learner) forgetGesture() {
	l.gesture = gesture{}
	l.rest = l.last
	l.rest.Buttons = slices.Clone(l.last.Buttons)
}

// Observe takes the joystick's state, once a tick. A control is learnt when it is let go.
func (l *Learner) Observe(j Joystick) {
	sameDevice := len(j.Axes) == len(l.rest.Axes) && len(j.Buttons) == len(l.rest.Buttons) && len(j.Hats) == len(l.rest.Hats)
	if l.Done() || !sameDevice {
		return
	}
	l.last = j
	g := &l.gesture
	pressed := l.pressedButton(j)
	if g.pressed == nil {
		g.pressed = pressed
	}
	if g.moved == nil {
		g.moved = l.movedAxis(j)
	}
	if g.moved != nil {
		g.peak = max(g.peak, j.Axes[g.moved.index])
	}
	if g.pressed == nil && g.moved == nil {
		return
	}
	axisStillPushed := g.pressed == nil && !l.axisIsBack(j)
	if pressed != nil || axisStillPushed {
		g.quietTicks = 0
		return
	}
	g.quietTicks++
	if g.quietTicks == settleTicks {
		l.learn()
	}
}

// pressedButton returns a button or a hat's direction that is down, other than one that has been down all along.
func (l *Learner) pressedButton(j Joystick) *source {
	for i, down := range j.Buttons {
		if !down {
			l.rest.Buttons[i] = false
		} else if !l.rest.Buttons[i] {
			return &source{kind: button, index: i}
		}
	}
	for i, direction := range j.Hats {
		// A diagonal has two bits.
		if bits.OnesCount8(direction) == 1 {
			return &source{kind: hat, index: i, direction: direction}
		}
	}
	return nil
}

// movedAxis returns the axis that is furthest from its rest, if that is far enough.
func (l *Learner) movedAxis(j Joystick) *source {
	var moved *source
	furthest := float32(pushed)
	for i, value := range j.Axes {
		offset := value - l.rest.Axes[i]
		if abs(offset) <= furthest {
			continue
		}
		furthest = abs(offset)
		moved = &source{kind: axis, index: i, half: positive}
		if offset < 0 {
			moved.half = negative
		}
	}
	return moved
}

// isWakingTrigger reports whether the moved axis is a trigger that read 0 until its first pull, as some drivers have it.
func (l *Learner) isWakingTrigger(j Joystick) bool {
	i := l.gesture.moved.index
	wanted := Lessons[l.lesson]
	isTrigger := wanted == LeftTrigger || wanted == RightTrigger
	restedInMiddle := abs(l.rest.Axes[i]) < released
	wasPulled := l.gesture.peak > pushed
	isNowAtLowEnd := j.Axes[i] < released-1
	return isTrigger && restedInMiddle && wasPulled && isNowAtLowEnd
}

func (l *Learner) axisIsBack(j Joystick) bool {
	i := l.gesture.moved.index
	return abs(j.Axes[i]-l.rest.Axes[i]) < released || l.isWakingTrigger(j)
}

// learn ends a gesture. One that does not suit the wanted control, or that is taken, is ignored.
func (l *Learner) learn() {
	wanted := Lessons[l.lesson]
	from := l.gestureSource(wanted)
	owner, taken := l.ownerOf(from)
	if taken && owner == A {
		l.Skip()
		return
	}
	isWholeAxis := from.kind == axis && from.half == whole
	if taken || (wanted.isAxis() && !isWholeAxis) {
		l.forgetGesture()
		return
	}
	l.mapping.bindings = append(l.mapping.bindings, binding{control: wanted, source: from})
	l.nextLesson()
}

// gestureSource returns what the gesture worked. A button comes before an axis, since clicking a stick also tilts it.
func (l *Learner) gestureSource(wanted Control) source {
	g := &l.gesture
	if g.moved == nil || (g.pressed != nil && !wanted.isAxis()) {
		return *g.pressed
	}
	from := *g.moved
	if l.isWakingTrigger(l.last) {
		return source{kind: axis, index: from.index}
	}
	restsAtAnEnd := abs(l.rest.Axes[from.index]) > pushed
	if restsAtAnEnd != wanted.isAxis() { // A stick and a trigger each use the whole axis.
		from.inverted = from.half == negative
		from.half = whole
	}
	return from
}

// ownerOf returns the control that already has a source, or a part of it.
func (l *Learner) ownerOf(s source) (owner Control, taken bool) {
	for _, b := range l.mapping.bindings {
		same := b.source.kind == s.kind && b.source.index == s.index && b.source.direction == s.direction
		oppositeHalves := b.source.half*s.half < 0
		if same && !oppositeHalves {
			return b.control, true
		}
	}
	return 0, false
}

func abs(v float32) float32 { return max(v, -v) }
