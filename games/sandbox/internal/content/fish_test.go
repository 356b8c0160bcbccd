package content

import "testing"

func TestHoursMaySpanMidnightOrTheWholeDay(t *testing.T) {
	for hours, want := range map[Hours]int{{}: 24, {0, 24}: 24, {5, 8}: 3, {20, 4}: 8, {18, 24}: 6} {
		included := 0
		for hour := range 24 {
			if hours.Include(float64(hour) + 0.5) {
				included++
			}
		}
		if included != want {
			t.Errorf("%v includes %d hours, not %d", hours, included, want)
		}
	}
}
