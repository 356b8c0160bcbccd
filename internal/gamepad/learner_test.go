package gamepad

import (
	"slices"
	"strconv"
	"strings"
	"testing"
)

// learnFrom plays gestures on a joystick. Each is steps with spaces between them, and a step is changes such as
// b3=1, h0=4 or a2=-0.5 with commas between them. It returns the bindings that were learnt.
func learnFrom(t *testing.T, j Joystick, gestures ...string) string {
	t.Helper()
	l := NewLearner(j)
	for _, gesture := range gestures {
		for step := range strings.FieldsSeq(gesture) {
			j = afterStep(t, j, step)
			l.Observe(j)
		}
		for range settleTicks {
			l.Observe(j)
		}
	}
	if !l.Done() {
		t.Errorf("it stopped at lesson %d", l.Lesson())
	}
	return strings.TrimPrefix(l.Mapping().String(), padGUID+",")
}

// afterStep returns a copy of a joystick with the changes of one step.
func afterStep(t *testing.T, j Joystick, step string) Joystick {
	j.Axes = slices.Clone(j.Axes)
	j.Buttons = slices.Clone(j.Buttons)
	j.Hats = slices.Clone(j.Hats)
	for change := range strings.SplitSeq(step, ",") {
		name, number, _ := strings.Cut(change, "=")
		index, _ := strconv.Atoi(name[1:])
		value, err := strconv.ParseFloat(number, 32)
		if err != nil {
			t.Fatal(err)
		}
		switch sourceKind(name[0]) {
		case axis:
			j.Axes[index] = float32(value)
		case button:
			j.Buttons[index] = value != 0
		case hat:
			j.Hats[index] = uint8(value)
		}
	}
	return j
}

func tap(button int) string {
	name := "b" + strconv.Itoa(button)
	return name + "=1 " + name + "=0"
}

func TestAnAwkwardGamepadIsLearnt(t *testing.T) {
	j := afterStep(t, joystick(padGUID), "b0=1,b12=1,a2=-1") // Button 0 chose Begin, and 12 is stuck.
	j.Name = "Acme,\nInc"
	got := learnFrom(t, j,
		"b0=0", tap(0), tap(1), tap(1), tap(2), tap(3), // A button that is taken is ignored.
		"h0=3 h0=1 h0=0", "h0=2 h0=6 h0=0", "h0=4 h0=0", "h0=8 h0=0", tap(4), tap(5),
		"a2=0 a2=1 a2=0 a2=-1",
		"a5=-0.9 a5=0 a5=1 a5=0 a5=-1", // This trigger read 0 until it was pulled.
		tap(6), tap(7),
		tap(8), "a0=0.7,a1=0.65 a0=1 a0=-0.7,a1=0 a0=0.1", // A button is no stick. The stick wanders, and springs past its middle.
		"a1=1 a1=0", "a0=0.9 b9=1 b9=0,a0=0",
		"a3=1 a3=0", "a4=-1 a4=0", tap(10),
	)
	want := "Acme  Inc (mapped in Voxelcade),a:b0,b:b1,x:b2,y:b3,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8," +
		"leftshoulder:b4,rightshoulder:b5,lefttrigger:a2,righttrigger:a5,back:b6,start:b7," +
		"leftx:a0,lefty:a1,leftstick:b9,rightx:a3,righty:a4~,rightstick:b10,"
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAGamepadWithNoSticksSkipsThemWithItsFirstButton(t *testing.T) {
	skip := tap(2)
	got := learnFrom(t, joystick(padGUID),
		tap(2), tap(1), tap(3), tap(0), "a1=-1 a1=0", "a0=1 a0=0", "a1=1 a1=0", "a0=-1 a0=0",
		skip, skip, "a2=1 a2=0", "a2=-1 a2=0", tap(8), tap(9), // Its triggers share an axis.
		"a0=1 a0=0", skip, skip, skip, skip, skip, skip,
	)
	want := "Pad (mapped in Voxelcade),a:b2,b:b1,x:b3,y:b0,dpup:-a1,dpright:+a0,dpdown:+a1,dpleft:-a0," +
		"lefttrigger:+a2,righttrigger:-a2,back:b8,start:b9,"
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
