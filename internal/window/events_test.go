package window

import (
	"testing"

	"voxelcade/games/kit/input"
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
