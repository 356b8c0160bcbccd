package penalty

import (
	"slices"

	"voxelcade/games/internal/dice"
)

var roundNames = [...]string{"Last 16", "Quarter-final", "Semi-final", "Final"}

const finalRound = len(roundNames) - 1

func tiesInRound(round int) int { return len(allNations()) >> (round + 1) }

// tie is one shoot-out of a tournament, between two nations that are given by code.
type tie struct {
	Teams [2]string `json:"teams"`
	Goals [2]int    `json:"goals"`
}

func (t *tie) isPlayed() bool { return t.Goals[0] != t.Goals[1] }

// winner is empty until the tie is played.
func (t *tie) winner() string {
	switch {
	case t.Goals[0] > t.Goals[1]:
		return t.Teams[0]
	case t.Goals[0] < t.Goals[1]:
		return t.Teams[1]
	}
	return ""
}

func (t *tie) isValid() bool {
	return findNation(t.Teams[0]) != nil && findNation(t.Teams[1]) != nil && t.Teams[0] != t.Teams[1]
}

// simulate plays a tie that the player is not in.
func (t *tie) simulate(random *dice.Dice) {
	const leastScoringChance, chanceFromStrength = 0.6, 0.24
	score := shootOutTally([2]marks{})
	for !score.isDecided() {
		kicker := findNation(t.Teams[score.nextKicker()])
		score = score.after(random.Roll() < leastScoringChance+chanceFromStrength*kicker.Strength)
	}
	t.Goals = score.goals()
}

func shootOutTally(kicks [2]marks) tally {
	return tally{matchOptions: matchOptions{Mode: tournamentMode}, kicks: kicks}
}

// tournament is saved after every kick.
type tournament struct {
	// Nation is the code of the player's.
	Nation string `json:"nation"`
	Seed   int64  `json:"seed"`
	// Rounds holds those that have been drawn.
	Rounds [][]tie `json:"rounds"`
	// Kicks is the player's tie so far, with the player's own first.
	Kicks [2]marks `json:"kicks"`
}

// newTournament makes the draw for the first round.
func newTournament(playerNation string, seed int64) *tournament {
	random := dice.New(seed, 0, tournamentDrawDice)
	pot := slices.Clone(allNations())
	drawNation := func() string {
		picked := random.Pick(len(pot))
		code := pot[picked].Code
		pot = slices.Delete(pot, picked, picked+1)
		return code
	}
	ties := make([]tie, tiesInRound(0))
	for i := range ties {
		ties[i].Teams = [2]string{drawNation(), drawNation()}
	}
	return &tournament{Nation: playerNation, Seed: seed, Rounds: [][]tie{ties}}
}

// isValid reports whether a saved tournament can be played on, or shown.
func (t *tournament) isValid() bool {
	if findNation(t.Nation) == nil || len(t.Rounds) == 0 || len(t.Rounds) > len(roundNames) {
		return false
	}
	for round, ties := range t.Rounds {
		hasInvalidTie := slices.ContainsFunc(ties, func(each tie) bool { return !each.isValid() })
		if hasInvalidTie || len(ties) != tiesInRound(round) {
			return false
		}
	}
	if t.nextTie() == nil && t.champion() == "" {
		return false
	}
	return isUnfinishedShootOut(t.Kicks)
}

// isUnfinishedShootOut reports whether two sides could have taken some kicks by turns, with no winner yet.
func isUnfinishedShootOut(kicks [2]marks) bool {
	first, second := kicks[firstSide], kicks[secondSide]
	byTurns := len(first) == len(second) || len(first) == len(second)+1
	score := shootOutTally(kicks)
	return first.isValid() && second.isValid() && byTurns && !score.isDecided()
}

func (t *tournament) currentRound() int { return len(t.Rounds) - 1 }

// nextTie returns the one that the player has yet to finish, or nil.
func (t *tournament) nextTie() *tie {
	ties := t.Rounds[t.currentRound()]
	for i := range ties {
		if slices.Contains(ties[i].Teams[:], t.Nation) && !ties[i].isPlayed() {
			return &ties[i]
		}
	}
	return nil
}

// fixture is a tie as the player sees it.
type fixture struct {
	round int
	// nations has the player's first.
	nations [2]*nation
}

func (f *fixture) rival() *nation { return f.nations[secondSide] }

// extraLevels returns how much better than the chosen difficulty the rival plays.
func (f *fixture) extraLevels() float64 {
	const levelsPerRound, levelsPerStrength, parStrength = 0.15, 0.6, 0.9
	return levelsPerRound*float64(f.round) + levelsPerStrength*(f.rival().Strength-parStrength)
}

// nextFixture returns nil once the tournament is over.
func (t *tournament) nextFixture() *fixture {
	next := t.nextTie()
	if next == nil {
		return nil
	}
	rival := next.Teams[1-slices.Index(next.Teams[:], t.Nation)]
	return &fixture{round: t.currentRound(), nations: [2]*nation{findNation(t.Nation), findNation(rival)}}
}

// champion returns the code of the winner of the final, or "".
func (t *tournament) champion() string {
	if t.currentRound() < finalRound {
		return ""
	}
	return t.Rounds[finalRound][0].winner()
}

// finishTie enters the player's result, and plays everyone else's up to the player's next tie or the end.
func (t *tournament) finishTie(kicks [2]marks) {
	played := t.nextTie()
	own := slices.Index(played.Teams[:], t.Nation)
	played.Goals[own] = kicks[firstSide].goals()
	played.Goals[1-own] = kicks[secondSide].goals()
	t.Kicks = [2]marks{}

	for t.nextTie() == nil {
		t.simulateRestOfRound()
		if t.currentRound() == finalRound {
			return
		}
		t.drawNextRound()
	}
}

func (t *tournament) simulateRestOfRound() {
	ties := t.Rounds[t.currentRound()]
	for i := range ties {
		if !ties[i].isPlayed() {
			// Each tie of each round has its own run of numbers.
			random := dice.New(t.Seed, int64(16*len(t.Rounds)+i), otherTiesDice)
			ties[i].simulate(&random)
		}
	}
}

func (t *tournament) drawNextRound() {
	var next []tie
	for pair := range slices.Chunk(t.Rounds[t.currentRound()], 2) {
		next = append(next, tie{Teams: [2]string{pair[0].winner(), pair[1].winner()}})
	}
	t.Rounds = append(t.Rounds, next)
}
