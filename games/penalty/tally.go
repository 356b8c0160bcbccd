package penalty

import "strings"

// marks is one side's kicks in order: + for a goal and - for a miss.
type marks string

func (m marks) goals() int  { return strings.Count(string(m), "+") }
func (m marks) misses() int { return len(m) - m.goals() }

// opposite returns the kicks as the keeper counts them.
func (m marks) opposite() marks {
	return marks(strings.NewReplacer("+", "-", "-", "+").Replace(string(m)))
}

// shootOutKicks is what each of two sides takes before sudden death.
const shootOutKicks = 5

// undecided is the winner of a match that goes on.
const undecided = -1

// tally is the score of a match. Side 0 is the player's, or the first player's.
type tally struct {
	design
	kicks [2]marks
}

// duel reports whether both sides kick.
func (t *tally) duel() bool { return t.Mode == versus || t.Mode == tournament }

// kicker returns the side whose turn it is.
func (t *tally) kicker() int {
	if t.Mode == inGoal || t.duel() && len(t.kicks[0]) > len(t.kicks[1]) {
		return 1
	}
	return 0
}

func (t *tally) taken() int { return len(t.kicks[0]) + len(t.kicks[1]) }

// with returns the tally after one more kick.
func (t tally) with(scored bool) *tally {
	t.kicks[t.kicker()] += map[bool]marks{true: "+", false: "-"}[scored]
	return &t
}

// winner returns the side that can no longer be caught, or undecided.
func (t *tally) winner() int {
	if side := t.kicker(); !t.duel() {
		switch m := t.kicks[side]; {
		case m.goals() >= t.Goals:
			return side
		case m.misses() > t.Attempts-t.Goals:
			return 1 - side
		}
		return undecided
	}
	each := max(shootOutKicks, len(t.kicks[0]))
	for side, m := range t.kicks {
		if m.goals() > each-t.kicks[1-side].misses() {
			return side
		}
	}
	return undecided
}

// stake says what hangs on the next kick, for the one who takes it.
type stake uint8

const (
	nothingYet stake = iota
	toWin
	toSurvive
)

func (t *tally) stake() stake {
	switch {
	case t.winner() != undecided:
	case t.with(true).winner() != undecided:
		return toWin
	case t.with(false).winner() != undecided:
		return toSurvive
	}
	return nothingYet
}
