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
