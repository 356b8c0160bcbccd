package planet

import (
	"testing"

	"voxelcade/games/internal/scoretest"
	"voxelcade/games/kit/scores"
)

func TestReleasedScoresAreReadWhole(t *testing.T) {
	scoretest.ExpectWhole(t, gameName, func(book *scores.Book) record { return scores.Read[record](book, gameName) })
}

func TestTheBetterOfTwoWindowsStands(t *testing.T) {
	w := scoretest.TwoWindows(t, gameName, record{MostPercent: 10})
	w.Save(w.First, record{MostPercent: 80})
	w.Save(w.Second, record{MostPercent: 30})
	w.Expect(record{MostPercent: 80})
	w.Save(w.Second, record{MostPercent: 90})
	w.Expect(record{MostPercent: 90})
}
