package window

import (
	"os/exec"
	"testing"
	"time"

	"voxelcade/games/kit/input"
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

func TestAStickHasADeadZoneAndFullTravel(t *testing.T) {
	if stick(0.1) != 0 || stick(-1) != -1 || stick(0.59) != 0.5 {
		t.Errorf("%v, %v, %v", stick(0.1), stick(-1), stick(0.59))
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
