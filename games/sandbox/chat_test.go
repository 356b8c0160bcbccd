package sandbox

import (
	"testing"

	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/games/sandbox/internal/solo"
)

func TestAnOpenChatIsPrivateAndFreesThePointer(t *testing.T) {
	b := newBot(t, 1)
	b.tap("t")
	if status := b.scene.Status(); status.Private || status.AwaitsText || !status.CapturePointer {
		t.Errorf("alone, the key for chat leaves the status %+v", status)
	}

	if _, err := solo.Join(b.scene.game.Server, 2, sim.Arrival{}); err != nil {
		t.Fatal(err)
	}
	b.tap("t")
	if status := b.scene.Status(); !status.Private || status.CapturePointer {
		t.Errorf("with the chat open, the status is %+v", status)
	}
	b.tap("escape")
	if status := b.scene.Status(); status.Private || !status.AwaitsText || !status.CapturePointer {
		t.Errorf("with the chat closed again, the status is %+v", status)
	}
}
