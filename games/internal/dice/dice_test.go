package dice

import (
	"math"
	"testing"
)

func TestRollsHaveTheMomentsOfTheirDistributions(t *testing.T) {
	const rolls = 40000
	d := New(1, 2, 3)
	for name, c := range map[string]struct {
		roll           func() float64
		mean, variance float64
	}{
		"Between":   {func() float64 { return d.Between(2, 5) }, 3.5, 9.0 / 12},
		"Pick":      {func() float64 { return float64(d.Pick(3)) }, 1, 8.0 / 12},
		"Normal":    {d.Normal, 0, 1},
		"Direction": {func() float64 { return d.Direction()[2] }, 0, 1.0 / 3},
	} {
		var mean, variance float64
		for range rolls {
			v := c.roll()
			mean += v / rolls
			variance += (v - c.mean) * (v - c.mean) / rolls
		}
		if math.Abs(mean-c.mean) > 0.03 || math.Abs(variance/c.variance-1) > 0.04 {
			t.Errorf("%s has a mean of %.3f and a variance of %.3f, want %.3f and %.3f", name, mean, variance, c.mean, c.variance)
		}
	}
}

func TestSkippingBackRepeatsARoll(t *testing.T) {
	d := New(1, 2, 3)
	first := d.Roll()
	second := d.Roll()
	d.Skip(-2)
	if d.Roll() != first || first == second {
		t.Errorf("the run began %v, %v, and did not begin so again", first, second)
	}
}
