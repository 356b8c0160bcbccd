package app

import (
	"testing"
	"time"

	"voxelcade/games/kit/settings"
	"voxelcade/internal/session/sessiontest"
)

func TestFastTimeDropsTheTicksThatWouldHoldAFrameUp(t *testing.T) {
	const dueTicks = 15
	var now time.Time
	slowClock := func() time.Time {
		now = now.Add(hurriedTickTime * 2 / 3)
		return now
	}
	player := sessiontest.Begin(t, "planet", 1, settings.Choices{"planet.detail": "32"})
	for _, want := range []int64{dueTicks, 2} {
		before := player.Ticks
		stepWhileTimeLasts(player.Session, dueTicks, slowClock)
		if ran := player.Ticks - before; ran != want {
			t.Errorf("%d ticks ran, want %d", ran, want)
		}
		player.Tap("g")
	}
}
