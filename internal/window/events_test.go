package window

import (
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"voxelcade/games/kit/input"
	"voxelcade/internal/gamepad"
	"voxelcade/internal/xvfb"
)

func TestCapturingThePointerDoesNotTurnTheView(t *testing.T) {
	p := pointer{captured: true, x: 10, y: 10}
	e, happened := p.moveTo(640, 360)
	if happened {
		t.Errorf("the jump was reported as %+v", e)
	}
	e, happened = p.moveTo(643, 358)
	if !happened || e != (input.Event{Kind: input.Look, X: 3, Y: -2}) {
		t.Errorf("the next motion is %+v", e)
	}
}

func TestATouchpadScrollsInWholeSteps(t *testing.T) {
	var p pointer
	steps := 0.0
	for range 10 {
		e, _ := p.scroll(0, 0.25)
		steps += e.Y
	}
	if steps != 2 {
		t.Errorf("%v steps", steps)
	}
}

func TestShiftDoesNotTurnTheWheelSideways(t *testing.T) {
	for _, c := range []struct {
		name     string
		reported [2]float64
		shift    bool
		want     [2]float64
	}{
		{"a Mac's wheel, away", [2]float64{1, 0}, true, [2]float64{0, 1}},
		{"a Mac's wheel, towards", [2]float64{-2, 0}, true, [2]float64{0, -2}},
		{"any other wheel", [2]float64{0, 1}, true, [2]float64{0, 1}},
		{"a slanting swipe", [2]float64{0.1, -0.5}, true, [2]float64{0.1, -0.5}},
		{"a tilted wheel", [2]float64{1, 0}, false, [2]float64{1, 0}},
	} {
		x, y := uprightWheel(c.reported[0], c.reported[1], c.shift)
		if got := [2]float64{x, y}; got != c.want {
			t.Errorf("%s gives %v, want %v", c.name, got, c.want)
		}
	}
}

func TestAStickHasADeadZoneAndFullTravel(t *testing.T) {
	if filterStick(0.1) != 0 || filterStick(-1) != -1 || filterStick(0.59) != 0.5 {
		t.Errorf("%v, %v, %v", filterStick(0.1), filterStick(-1), filterStick(0.59))
	}
}

func TestAnyOfSeveralGamepadsPlays(t *testing.T) {
	idle := gamepad.State{Sticks: [4]float32{0.3}}
	played := gamepad.State{Down: [17]bool{gamepad.A: true, gamepad.RightTrigger: true}, Sticks: [4]float32{-1}}
	want := mergedPad{down: [17]bool{0: true, 16: true}, sticks: [input.AxisCount]float64{-1}}
	for _, order := range [][2]gamepad.State{{idle, played}, {played, idle}} {
		var merged mergedPad
		merged.add(order[0])
		merged.add(order[1])
		if merged != want {
			t.Errorf("%+v", merged)
		}
	}
}

// openScreenSized opens a window that lies under the pointer, and so gets the keys.
func openScreenSized(t *testing.T) *Window {
	t.Helper()
	w, err := Open(Options{Width: 1024, Height: 768})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(w.Close)
	return w
}

func mustRun(t *testing.T, program string, args ...string) {
	t.Helper()
	if out, err := exec.Command(program, args...).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
}

func TestTheClipboardIsPastedOnlyIntoAField(t *testing.T) {
	xvfb.Start(t)
	w := openScreenSized(t)
	glfw.SetClipboardString("\r\n tänään \r\nmore")
	for typing, want := range map[bool]string{true: "tänääntänäänx", false: "x"} {
		w.Poll(0)
		w.SetTyping(typing)
		mustRun(t, "xdotool", "key", "ctrl+v", "shift+Insert", "x")
		typed := ""
		for tries := 0; !strings.HasSuffix(typed, "x") && tries < 600; tries++ {
			for _, e := range w.Poll(100 * time.Millisecond) {
				typed += e.Text
			}
		}
		if typed != want {
			t.Errorf("with typing %t, got %q", typing, typed)
		}
	}
	if long := pastedText(strings.Repeat("世", 5000)); long != strings.Repeat("世", maxPasteCharacters) {
		t.Errorf("a long line became %q", long)
	}
}

func TestACodeIsPastedWholeOnOneLine(t *testing.T) {
	line := strings.Repeat("abcde", 100)
	if got := pastedCode("\n" + line + "\r\n\t" + line + "\n"); got != line+" "+line {
		t.Errorf("two lines became %q", got)
	}
	if got := pastedCode(strings.Repeat("世", 1<<20)); got != strings.Repeat("世", maxCodePasteCharacters) {
		t.Errorf("a huge clipboard became %d bytes", len(got))
	}
}

func TestAFrenchKeyboardWalksByPlaceAndShowsItsOwnLetters(t *testing.T) {
	xvfb.Start(t)
	mustRun(t, "setxkbmap", "fr")
	w := openScreenSized(t)
	w.Poll(0)
	// Key 25 is where a US keyboard has W, and 127 is Pause, which has no name here.
	mustRun(t, "xdotool", "key", "127", "25")
	var pressed []input.Key
	for tries := 0; len(pressed) == 0 && tries < 600; tries++ {
		for _, e := range w.Poll(100 * time.Millisecond) {
			if e.Kind == input.Press {
				pressed = append(pressed, e.Key)
			}
		}
	}
	if len(pressed) != 1 || pressed[0] != input.Named("w") || Label(pressed[0]) != "Z" {
		t.Errorf("pressed %v, and W is labelled %q", pressed, Label(input.Named("w")))
	}
}
