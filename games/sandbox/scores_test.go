package sandbox

import (
	"testing"

	"voxelcade/games/internal/scoretest"
	"voxelcade/games/kit/scores"
)

func TestTheBetterOfTwoWindowsStands(t *testing.T) {
	windows := scoretest.TwoWindows(t, name, record{Furthest: 10})
	windows.Save(windows.First, record{Furthest: 80})
	windows.Save(windows.Second, record{Furthest: 30})
	windows.Expect(record{Furthest: 80})

	windows.Save(windows.Second, record{Furthest: 90})
	windows.Expect(record{Furthest: 90})
}

func TestReleasedScoresAreReadWhole(t *testing.T) {
	scoretest.ExpectWhole(t, name, func(book *scores.Book) record { return scores.Read[record](book, name) })
}
