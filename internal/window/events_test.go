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
	if e, happened := p.moved(640, 360); happened {
		t.Errorf("the jump was reported as %+v", e)
	}
	if e, happened := p.moved(643, 358); !happened || e != (input.Event{Kind: input.Look, X: 3, Y: -2}) {
		t.Errorf("the next motion is %+v", e)
	}
}

func TestATouchpadScrollsInWholeSteps(t *testing.T) {
	var p pointer
	steps := 0.0
	for range 10 {
		e, _ := p.scrolled(0, 0.25)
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
	if stick(0.1) != 0 || stick(-1) != -1 || stick(0.59) != 0.5 {
		t.Errorf("%v, %v, %v", stick(0.1), stick(-1), stick(0.59))
	}
}

func TestAnyOfSeveralGamepadsPlays(t *testing.T) {
	idle := gamepad.State{Sticks: [4]float32{0.3}}
	played := gamepad.State{Down: [17]bool{gamepad.A: true, gamepad.RightTrigger: true}, Sticks: [4]float32{-1}}
	want := pad{down: [17]bool{0: true, 16: true}, sticks: [input.Axes]float64{-1}}
	for _, order := range [][2]gamepad.State{{idle, played}, {played, idle}} {
		var p pad
		p.join(order[0])
		p.join(order[1])
		if p != want {
			t.Errorf("%+v", p)
		}
	}
}

func TestTheClipboardIsPastedOnlyIntoAField(t *testing.T) {
	xvfb.Start(t)
	w, err := Open(Options{Width: 1024, Height: 768})
	if err != nil {
		t.Fatal(err)
	}
	defer w.Close()
	glfw.SetClipboardString("\r\n tänään \r\nmore")
	for typing, want := range map[bool]string{true: "tänääntänäänx", false: "x"} {
		w.Poll(0)
		w.SetTyping(typing)
		if out, err := exec.Command("xdotool", "key", "ctrl+v", "shift+Insert", "x").CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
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
	if long := pasted(strings.Repeat("世", 5000)); long != strings.Repeat("世", longestPaste) {
		t.Errorf("a long line became %q", long)
	}
}

func TestAFrenchKeyboardWalksByPlaceAndShowsItsOwnLetters(t *testing.T) {
	xvfb.Start(t)
	if out, err := exec.Command("setxkbmap", "fr").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	w, err := Open(Options{Width: 1024, Height: 768})
	if err != nil {
		t.Fatal(err)
	}
	defer w.Close()
	w.Poll(0)
	// Key 25 is where a US keyboard has W, and 127 is Pause, which has no name here.
	if out, err := exec.Command("xdotool", "key", "127", "25").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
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
