package diorama

import (
	"math"
	"testing"

	"voxelcade/games"
)

func TestTheClockKeepsUpAndSkipsALongAbsence(t *testing.T) {
	var c Clock
	for _, want := range []struct {
		atTick, blend float64
		ticks         int
	}{
		{atTick: 0.25, blend: 0.25, ticks: 1},
		{atTick: 0.75, blend: 0.75, ticks: 0},
		{atTick: 4.5, blend: 0.5, ticks: 4},
		{atTick: 6000.5, blend: 0.5, ticks: 7},
	} {
		ticks := 0
		blend := c.Advance(want.atTick*games.TickSeconds, 6, func() { ticks++ })
		if ticks != want.ticks || math.Abs(blend-want.blend) > 1e-9 {
			t.Errorf("%d ticks and a blend of %v, want %+v", ticks, blend, want)
		}
	}
}
