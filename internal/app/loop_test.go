package app

import (
	"testing"
	"time"

	"voxelcade/games/kit/settings"
	"voxelcade/internal/session/sessiontest"
)

func TestFastTimeDropsTheTicksThatWouldHoldAFrameUp(t *testing.T) {
	const dueTicks = 15
	player := sessiontest.Begin(t, "planet", 1, settings.Choices{"planet.detail": "32"})
	for _, c := range []struct {
		keys      string
		tickTime  time.Duration
		wantTicks int64
	}{
		{keys: "1", tickTime: time.Second, wantTicks: dueTicks},
		{keys: "g", tickTime: time.Millisecond, wantTicks: dueTicks},
		{keys: "1", tickTime: tickDuration, wantTicks: 8},
		{keys: "1", tickTime: time.Second, wantTicks: 4},
	} {
		player.Tap(c.keys)
		before := player.Ticks
		stepWhileTimeLasts(player.Session, dueTicks, func() time.Time { return time.Time{}.Add(time.Duration(player.Ticks) * c.tickTime) })
		if ran := player.Ticks - before; ran != c.wantTicks {
			t.Errorf("%+v: %d ticks ran", c, ran)
		}
	}
}
