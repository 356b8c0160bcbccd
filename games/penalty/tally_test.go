package penalty

import (
	"testing"

	"voxelcade/games/internal/dice"
)

func TestAMatchEndsAsSoonAsItIsDecided(t *testing.T) {
	for _, c := range []struct {
		mode string
		// kicks has both sides' in the order taken.
		kicks  marks
		winner side
	}{
		{strikerMode, "+++++", firstSide},
		{strikerMode, "+-++-++", firstSide},
		{strikerMode, "---", secondSide},
		{strikerMode, "++++---", secondSide},
		{keeperMode, "-+--", firstSide},
		{keeperMode, "+++-++", secondSide},
		{twoPlayerMode, "+-+-+-", firstSide},
		{twoPlayerMode, "-+-+-+", secondSide},
		{twoPlayerMode, "+++++++-+", firstSide},
		{twoPlayerMode, "++++++-+-", secondSide},
		{twoPlayerMode, "++++++++-+", secondSide},
		{tournamentMode, "++++++++++--+-", firstSide},
	} {
		score := tally{matchOptions: matchOptions{Mode: c.mode, Attempts: 7, GoalsToWin: 5}}
		var lastStake stake
		for n := range len(c.kicks) {
			if score.isDecided() {
				t.Errorf("%+v ended after %d", c, n)
			}
			lastStake = score.nextStake()
			score = score.after(c.kicks.isGoal(n))
		}
		endedInAGoal := c.kicks.isGoal(len(c.kicks) - 1)
		if lastStake == nothingAtStake || (endedInAGoal && lastStake != scoreToWin) {
			t.Errorf("%+v: the last kick had a stake of %d", c, lastStake)
		}
		if score.winner() != c.winner {
			t.Errorf("%+v: %d won", c, score.winner())
		}
	}
}

func TestNoMatchRunsPastItsAttempts(t *testing.T) {
	random := dice.New(1, 0, 0)
	for range 2000 {
		attempts := 5 + random.Pick(6)
		goalsToWin := 3 + random.Pick(min(5, attempts-3))
		score := tally{matchOptions: matchOptions{Mode: strikerMode, Attempts: attempts, GoalsToWin: goalsToWin}}
		for !score.isDecided() {
			score = score.after(random.Roll() < 0.6)
		}
		won := score.winner() == firstSide
		scoredEnough := score.kicks[firstSide].goals() == goalsToWin
		if score.kicksTaken() > attempts || won != scoredEnough {
			t.Fatalf("%+v", score)
		}
	}
}
