package draw

import (
	"math"
	"testing"
)

func TestSRGBAgreesWithTheStandardsFormula(t *testing.T) {
	for v := float32(0.0032); v < 1.1; v += 1e-5 {
		want := uint8((1.055*math.Pow(float64(min(v, 1)), 1/2.4)-0.055)*255 + 0.5)
		if got := SRGB(v); got != want {
			t.Fatalf("%v is encoded as %d, not %d", v, got, want)
		}
	}
}
