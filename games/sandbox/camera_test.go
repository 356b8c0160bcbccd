package sandbox

import (
	"testing"

	"voxelcade/games/sandbox/internal/options"
)

func TestAKeyTakesTheCameraRoundAndChangesNoRule(t *testing.T) {
	b, twin := newBot(t, 1), newBot(t, 1)
	for _, want := range []string{options.Behind, options.InFront, options.FirstPerson} {
		b.tap("f5", "w")
		twin.tap("w")
		if got := options.Group.Of(b.scene.settings).Looks.Camera; got != want {
			t.Errorf("the camera is %s, want %s", got, want)
		}
		if b.world.Hash() != twin.world.Hash() {
			t.Fatalf("with the camera %s, the world has come out differently", want)
		}
	}
}

func TestAGamepadMovesTheCameraOnceForEachLongPress(t *testing.T) {
	b := newBot(t, 1)
	for _, press := range []struct {
		key   string
		ticks int
		want  string
	}{
		{"pad-x", cameraHoldTicks / 2, options.FirstPerson},
		{"v", 2 * cameraHoldTicks, options.FirstPerson},
		{"pad-x", 3 * cameraHoldTicks, options.Behind},
		{"pad-x", cameraHoldTicks + 1, options.InFront},
	} {
		for range press.ticks {
			b.tick(press.key)
		}
		b.tick()
		if got := options.Group.Of(b.scene.settings).Looks.Camera; got != press.want {
			t.Errorf("after %s for %d ticks the camera is %s, want %s", press.key, press.ticks, got, press.want)
		}
	}
}
