package penalty

import "strings"

// side is one of the two teams. The first is the player's, or the first player's.
type side int

const (
	firstSide side = iota
	secondSide
	neitherSide side = -1
)

var bothSides = [2]side{firstSide, secondSide}

func (s side) other() side { return 1 - s }

// marks is one side's kicks in order, with a character for each.
type marks string

const goalMark, missMark = "+", "-"

func (m marks) goals() int        { return strings.Count(string(m), goalMark) }
func (m marks) misses() int       { return strings.Count(string(m), missMark) }
func (m marks) isGoal(n int) bool { return m[n:n+1] == goalMark }
func (m marks) isValid() bool     { return m.goals()+m.misses() == len(m) }

// forKeeper returns the kicks as the keeper counts them, with a miss as a success.
func (m marks) forKeeper() marks {
	return marks(strings.NewReplacer(goalMark, missMark, missMark, goalMark).Replace(string(m)))
}

// shootOutKicks is what each of two sides takes before sudden death.
const shootOutKicks = 5

// tally is the score of a match, and the rules by which it is won.
type tally struct {
	matchOptions
	kicks [2]marks
}

// bothSidesKick is false where one side takes all the kicks, and needs some number of goals.
func (t *tally) bothSidesKick() bool { return t.Mode == twoPlayerMode || t.Mode == tournamentMode }

func (t *tally) kicksTaken() int { return len(t.kicks[firstSide]) + len(t.kicks[secondSide]) }

func (t *tally) goals() [2]int {
	return [2]int{t.kicks[firstSide].goals(), t.kicks[secondSide].goals()}
}

func (t *tally) nextKicker() side {
	secondIsBehind := len(t.kicks[secondSide]) < len(t.kicks[firstSide])
	if t.Mode == keeperMode || (t.bothSidesKick() && secondIsBehind) {
		return secondSide
	}
	return firstSide
}

// after returns the tally after one more kick.
func (t *tally) after(scored bool) tally {
	next := *t
	if scored {
		next.kicks[t.nextKicker()] += goalMark
	} else {
		next.kicks[t.nextKicker()] += missMark
	}
	return next
}

func (t *tally) isDecided() bool { return t.winner() != neitherSide }

// winner returns the side that can no longer be caught, or neitherSide.
func (t *tally) winner() side {
	if t.bothSidesKick() {
		return t.shootOutWinner()
	}
	kicker := t.nextKicker()
	switch {
	case t.kicks[kicker].goals() >= t.GoalsToWin:
		return kicker
	case t.kicks[kicker].misses() >= t.stopsToWin():
		return kicker.other()
	}
	return neitherSide
}

func (t *tally) shootOutWinner() side {
	kicksEach := max(shootOutKicks, len(t.kicks[firstSide]))
	for _, s := range bothSides {
		mostForOther := kicksEach - t.kicks[s.other()].misses()
		if t.kicks[s].goals() > mostForOther {
			return s
		}
	}
	return neitherSide
}

// stake says what hangs on a kick, for the one who takes it.
type stake uint8

const (
	nothingAtStake stake = iota
	scoreToWin
	scoreToStayIn
)

func (t *tally) nextStake() stake {
	ifScored := t.after(true)
	ifMissed := t.after(false)
	switch {
	case t.isDecided():
		return nothingAtStake
	case ifScored.isDecided():
		return scoreToWin
	case ifMissed.isDecided():
		return scoreToStayIn
	}
	return nothingAtStake
}
