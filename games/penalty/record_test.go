package penalty

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"voxelcade/games/internal/scoretest"
	"voxelcade/games/kit/scores"
	"voxelcade/games/kit/settings"
)

func TestTwoWindowsBothCount(t *testing.T) {
	older := newTournament("JPN", 1)
	newer := newTournament("BRA", 2)
	windows := scoretest.TwoWindows(t, gameName, record{Streak: 2, BestStreak: 4, Wins: 10, Cups: 1, Tournament: older})
	windows.Save(windows.First, record{Streak: 6, BestStreak: 6, Wins: 14, Cups: 2, Tournament: newer})
	windows.Save(windows.Second, record{Streak: 3, BestStreak: 4, Wins: 11, Cups: 1, Tournament: older})
	windows.Expect(record{Streak: 3, BestStreak: 6, Wins: 15, Cups: 2, Tournament: newer})
}

func TestReleasedScoresAreReadWhole(t *testing.T) {
	scoretest.ExpectWhole(t, gameName, readRecord)
}

func TestTheStreakRunsFromMatchToMatchAndIsSaved(t *testing.T) {
	book := new(scores.Book)
	allKicks := ""
	for range 4 {
		g := openWithScores(book, settings.Choices{"penalty.difficulty": "easy"})
		g.playDemoUntil(func() bool { return g.match.phase == ended })
		allKicks += string(g.match.kicks[firstSide])
	}
	streaks := strings.Split(allKicks, missMark)
	best := len(slices.Max(streaks))
	latest := len(streaks[len(streaks)-1])
	if saved := readRecord(book); saved.BestStreak != best || saved.Streak != latest {
		t.Errorf("%+v after %s", saved, allKicks)
	}
	if line := describeBest(book); line != fmt.Sprint("Best streak ", best) {
		t.Errorf("the hub says %q after %s", line, allKicks)
	}
}
