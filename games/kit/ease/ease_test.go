package ease

import (
	"math"
	"testing"
)

func TestCurvesHoldStillOutsideTheirRange(t *testing.T) {
	for name, c := range map[string]struct {
		curve func(float64) float64
		end   float64
	}{
		"Smooth":    {func(v float64) float64 { return Smooth(0, 1, v) }, 1},
		"Out":       {Out[float64], 1},
		"Overshoot": {Overshoot[float64], 1},
		"Arc":       {Arc[float64], 0},
		"Wobble":    {func(v float64) float64 { return Wobble(v, 3) }, 0},
	} {
		if c.curve(-2) != 0 || c.curve(0) != 0 || c.curve(1) != c.end || c.curve(3) != c.end {
			t.Errorf("%s gives %v, %v, %v and %v at -2, 0, 1 and 3", name, c.curve(-2), c.curve(0), c.curve(1), c.curve(3))
		}
	}
}

func TestTowardDoesNotDependOnTheStep(t *testing.T) {
	stepped := 10.0
	for range 144 {
		stepped = Toward(stepped, 2, 3, 1.0/144)
	}
	if whole := Toward(10.0, 2, 3, 1); math.Abs(stepped-whole) > 1e-9 {
		t.Errorf("a second gives %v in 144 steps and %v in one", stepped, whole)
	}
}

func TestTowardOnRisesWhileOnAndFallsWhileOff(t *testing.T) {
	// At a rate of ln 2, a second halves the distance to the target.
	if got := TowardOn(0.5, true, math.Ln2, 1); math.Abs(got-0.75) > 1e-12 {
		t.Errorf("switched on, 0.5 became %v, want 0.75", got)
	}
	if got := TowardOn(0.5, false, math.Ln2, 1); math.Abs(got-0.25) > 1e-12 {
		t.Errorf("switched off, 0.5 became %v, want 0.25", got)
	}
}
