package planet

import (
	"testing"

	"voxelcade/games/internal/scoretest"
)

func TestTheBetterOfTwoWindowsStands(t *testing.T) {
	w := scoretest.TwoWindows(t, name, record{10})
	w.Save(w.First, record{80})
	w.Save(w.Second, record{30})
	w.Expect(record{80})
	w.Save(w.Second, record{90})
	w.Expect(record{90})
}
