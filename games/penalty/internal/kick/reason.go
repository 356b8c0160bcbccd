package kick

import "math"

// Reason is why a kick against the computer's keeper ended as it did.
type Reason uint8

// The reasons. A kick that a person kept, or that has none worth giving, is Unexplained.
const (
	Unexplained Reason = iota

	// These are for a save.
	TooSoft
	RepeatRead  // he expected the last shot again
	PatternRead // he expected the next shot of a longer pattern
	CurlRead
	StoodGround
	GuessedRight
	TooClose

	// These are for a goal.
	CurlFooled
	LeftIt // he thought that it was going wide
	ExpectedElsewhere
	WrongWay
	DivedPast // the ball went down the middle
	OutOfReach

	// These are for a miss.
	AimedOff
	Overhit
	CurlStrayed
	Strayed

	Reasons // how many there are
)

// middleWidth is how far to each side the middle of the goal goes, in metres.
const middleWidth = GoalWidth / 6

// Reason explains the verdict.
func (k *Kick) Reason() Reason {
	switch {
	case k.Keeper.Human || k.Verdict == Undecided:
		return Unexplained
	case k.Verdict == Saved:
		return k.whySaved()
	case k.Verdict == Goal:
		return k.whyScored()
	}
	return k.whyMissed()
}

// foreseen reports whether the ball went about where the keeper's plan had it.
func (k *Kick) foreseen() bool {
	const near = 1.6 // metres
	x := k.Sighting().At[0]
	switch k.Keeper.Plan {
	case Anticipating:
		return math.Abs(x-k.Keeper.Hunch.At[0]) < near
	case Guessing:
		return x*k.Keeper.guess > middleWidth
	default:
		return math.Abs(x) < middleWidth
	}
}

func (k *Kick) whySaved() Reason {
	const softPower, learnt = 0.5, 0.5 // the second is a share of the spin
	keeper := &k.Keeper
	read := keeper.Plan == Anticipating && k.foreseen()
	switch {
	case k.Shot.Power < softPower:
		return TooSoft
	case read && k.Shot.Style.Curled() && keeper.Hunch.Curl > learnt:
		return CurlRead
	case read && keeper.Hunch.Repeat:
		return RepeatRead
	case read:
		return PatternRead
	case keeper.Plan == Standing:
		return StoodGround
	case k.foreseen():
		return GuessedRight
	}
	return TooClose
}

func (k *Kick) whyScored() Reason {
	keeper := &k.Keeper
	switch {
	case keeper.Plan == Anticipating && !k.foreseen():
		return ExpectedElsewhere
	case keeper.Plan == Anticipating && k.Shot.Style.Curled():
		return CurlFooled
	case keeper.Plan == Guessing && math.Abs(k.Sighting().At[0]) < middleWidth:
		return DivedPast
	case keeper.Plan == Guessing && !k.foreseen():
		return WrongWay
	case keeper.looksWide() && keeper.Diving == 0:
		return LeftIt
	}
	return OutOfReach
}

func (k *Kick) whyMissed() Reason {
	switch {
	case math.Abs(k.Shot.Aim[0]) > GoalWidth/2 || k.Shot.Aim[1] > GoalHeight:
		return AimedOff
	case k.Shot.Power > Red:
		return Overhit
	case k.Shot.Style.Curled():
		return CurlStrayed
	}
	return Strayed
}
