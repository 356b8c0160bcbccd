package diorama

import (
	"math"
	"testing"

	"voxelcade/games"
)

func TestTheClockKeepsUpAndSkipsALongAbsence(t *testing.T) {
	var c Clock
	for _, want := range []struct {
		now, blend float64 // the first in ticks
		ticks      int
	}{{0.25, 0.25, 1}, {0.75, 0.75, 0}, {4.5, 0.5, 4}, {6000.5, 0.5, 7}} {
		ticks := 0
		if blend := c.Advance(want.now*games.Tick, 6, func() { ticks++ }); ticks != want.ticks || math.Abs(blend-want.blend) > 1e-9 {
			t.Errorf("%d ticks and a blend of %v, want %+v", ticks, blend, want)
		}
	}
}
