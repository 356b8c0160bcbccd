package kick

import "math"

// Reason is why a kick against the computer's keeper ended as it did.
type Reason uint8

// These are the reasons. A kick that a person kept, or that has none worth giving, is Unexplained.
const (
	Unexplained Reason = iota

	// These are for a save.
	TooSoft
	RepeatRead  // He expected the last shot again.
	PatternRead // He expected the next shot of a longer pattern.
	CurlRead
	StoodGround
	GuessedRight
	TooClose

	// These are for a goal.
	CurlFooled
	LookedWide
	ExpectedElsewhere
	WrongWay
	LeftMiddleOpen
	OutOfReach

	// These are for a miss.
	AimedOff
	Overhit
	CurlStrayed
	Strayed

	ReasonCount
)

// middleHalfWidth is how far to each side the middle third of the goal goes.
const middleHalfWidth = GoalWidth / 6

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

func (k *Kick) wentDownTheMiddle() bool { return math.Abs(k.Observation().At.X()) < middleHalfWidth }

// wentAsPlanned reports whether the ball went about where the keeper's plan had it.
func (k *Kick) wentAsPlanned() bool {
	const toleranceMetres = 1.6
	x := k.Observation().At.X()
	switch k.Keeper.plan {
	case anticipating:
		return math.Abs(x-k.Keeper.Prediction.At.X()) < toleranceMetres
	case guessing:
		return x*k.Keeper.guessedSide > middleHalfWidth
	default:
		return k.wentDownTheMiddle()
	}
}

func (k *Kick) whySaved() Reason {
	const softPower, learntCurlAllowance = 0.5, 0.5
	keeper := &k.Keeper
	read := keeper.plan == anticipating && k.wentAsPlanned()
	switch {
	case k.Shot.Power < softPower:
		return TooSoft
	case read && k.Shot.Style.Curled() && keeper.Prediction.CurlAllowance > learntCurlAllowance:
		return CurlRead
	case read && keeper.Prediction.IsRepeat:
		return RepeatRead
	case read:
		return PatternRead
	case keeper.plan == standingGround:
		return StoodGround
	case k.wentAsPlanned():
		return GuessedRight
	}
	return TooClose
}

func (k *Kick) whyScored() Reason {
	switch keeper := &k.Keeper; {
	case keeper.plan == anticipating && !k.wentAsPlanned():
		return ExpectedElsewhere
	case keeper.plan == anticipating && k.Shot.Style.Curled():
		return CurlFooled
	case keeper.plan == guessing && k.wentDownTheMiddle():
		return LeftMiddleOpen
	case keeper.plan == guessing && !k.wentAsPlanned():
		return WrongWay
	case keeper.expectsWide() && !keeper.isDiving():
		return LookedWide
	}
	return OutOfReach
}

func (k *Kick) whyMissed() Reason {
	switch {
	case math.Abs(k.Shot.Aim.X()) > GoalWidth/2 || k.Shot.Aim.Y() > GoalHeight:
		return AimedOff
	case k.Shot.Power > RedPower:
		return Overhit
	case k.Shot.Style.Curled():
		return CurlStrayed
	}
	return Strayed
}
