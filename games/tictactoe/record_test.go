package tictactoe

import (
	"testing"

	"voxelcade/games/internal/scoretest"
)

func TestTwoWindowsBothCount(t *testing.T) {
	start := statistics{Won: 5, Lost: 1, Streak: 2, BestStreak: 2}
	afterAWin := statistics{Won: 6, Lost: 1, Streak: 3, BestStreak: 3, SeriesWon: 1}
	afterALoss := statistics{Won: 5, Lost: 2, BestStreak: 2}
	afterBoth := statistics{Won: 6, Lost: 2, BestStreak: 3, SeriesWon: 1}
	oneDraw := statistics{Drawn: 1}

	windows := scoretest.TwoWindows(t, gameName, record{easy: start})
	windows.Save(windows.First, record{easy: afterAWin})
	windows.Save(windows.Second, record{easy: start, hard: oneDraw})
	windows.Expect(record{easy: afterAWin, hard: oneDraw})
	windows.Save(windows.Second, record{easy: afterALoss, hard: oneDraw})
	windows.Expect(record{easy: afterBoth, hard: oneDraw})
}

func TestReleasedScoresAreReadWhole(t *testing.T) {
	scoretest.ExpectWhole(t, gameName, readRecord)
}
