package kick

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/ease"
)

// plan is how the computer's keeper means to face a kick. He settles on it before he knows anything of the shot.
type plan uint8

const (
	guessing       plan = iota // He picks a side, and dives as the ball is struck.
	standingGround             // He stays where he is until he has seen the ball.
	anticipating               // He edges towards the place that the striker's habits point to.
)

// keeperMind is what the computer's keeper intends and believes.
type keeperMind struct {
	plan plan
	// guessedSide is -1 or 1.
	guessedSide float64
	// plannedX is where along his line he means to be as the ball is struck.
	plannedX float64
	// earlyDiveDue says that he has yet to dive, and will not wait to see the ball.
	earlyDiveDue bool

	launchedBall Ball
	hasReacted   bool
	// misjudgement is the error in how he sees this shot, in standard deviations.
	misjudgement mgl64.Vec2
	// He expects the ball to reach him at this place, and at this time from the strike.
	expectedAt   mgl64.Vec2
	expectedTime float64
}

// choosePlan makes up his mind as the run-up begins.
func (k *Keeper) choosePlan(random *dice.Dice) {
	const standingChance = 0.2
	k.misjudgement = mgl64.Vec2{random.Normal(), random.Normal()}
	switch {
	case random.Roll() < k.Prediction.Confidence*k.Insight:
		k.planToAnticipate()
	case random.Roll() < standingChance:
		k.plan = standingGround
	default:
		k.planToGuess(random)
	}
}

func (k *Keeper) planToGuess(random *dice.Dice) {
	const metresFromMiddle, lowest, highest = 2.6, 0.6, 1.5
	k.plan = guessing
	k.guessedSide = math.Copysign(1, random.Between(-1, 1))
	k.diveTarget = mgl64.Vec2{k.guessedSide * metresFromMiddle, random.Between(lowest, highest)}
	k.earlyDiveDue = true
}

// planToAnticipate readies him for the shot that he expects. He sees it sooner and more clearly for having seen it before.
func (k *Keeper) planToAnticipate() {
	const (
		// He moves by up to this share of his leap before the kick.
		edgingShare = 0.5
		// He need not dive early for a ball that he expects this near.
		waitingReachMetres = 1.0

		reactionShareLeft, errorShareLeft = 0.55, 0.55
	)
	k.plan = anticipating
	k.diveTarget = k.Prediction.At
	furthest := edgingShare * k.LeapMetres
	k.plannedX = mgl64.Clamp(k.diveTarget.X(), -furthest, furthest)
	k.earlyDiveDue = math.Abs(k.diveTarget.X()-k.plannedX) > waitingReachMetres
	k.ReactionSeconds *= reactionShareLeft
	k.ErrorMetres *= errorShareLeft
}

// followPlan moves him through the run-up. The time is from the strike, and so below 0.
func (k *Keeper) followPlan(time, seconds float64) {
	const edgingTime, earlyDiveTime = -0.55, -0.06
	switch {
	case k.earlyDiveDue && time >= earlyDiveTime:
		k.earlyDiveDue = false
		k.beginDive()
	case !k.isDiving() && time >= edgingTime:
		k.shuffleTo(k.plannedX, seconds)
	}
}

// watchFlight goes for the ball, once he has had time to react to it. The time is from the strike.
func (k *Keeper) watchFlight(ball *Ball, air *Air, time, seconds float64) {
	const (
		// He looks again, and sees ever more clearly, between these times. Only a soft shot lasts so long.
		secondLookTime, clearSightTime = 0.55, 0.75

		leastApproachSpeed = 1
		furthestShuffle    = GoalWidth/2 - 0.5
	)
	gone := ball.Velocity.Z() > -leastApproachSpeed || ball.Position.Z() < GlovesZ
	if time < k.ReactionSeconds || gone {
		return
	}
	if !k.hasReacted {
		k.react(air, time)
	} else if time > secondLookTime {
		errorShare := ease.Smooth(clearSightTime, secondLookTime-0.1, time)
		k.estimateArrival(*ball, air, time, k.ErrorMetres*errorShare)
	}
	if k.recovering {
		return
	}

	secondsLeft := k.expectedTime - time
	switch {
	case k.isDiving():
		k.steerDive(k.expectedAt, seconds)
		k.paceDive(secondsLeft)
	case k.expectsWide() || secondsLeft > k.secondsToReach(k.expectedAt)+seconds:
		k.shuffleTo(mgl64.Clamp(k.expectedAt.X(), -furthestShuffle, furthestShuffle), seconds)
	default:
		k.diveTarget = k.expectedAt
		k.beginDive()
		k.paceDive(secondsLeft)
	}
}

// react makes what he can of his first sight of the ball. The slower it is, the longer the step that he takes into his dive.
func (k *Keeper) react(air *Air, time float64) {
	const briskFlightSeconds, metresPerSpareSecond, longestStepMetres = 0.44, 5, 0.7
	k.hasReacted = true
	k.estimateArrival(k.launchedBall, air, 0, k.ErrorMetres)
	spareSeconds := k.expectedTime - briskFlightSeconds
	k.LeapMetres += mgl64.Clamp(metresPerSpareSecond*spareSeconds, 0, longestStepMetres)
	k.recovering = k.shouldAbandonDive(k.expectedTime - time)
}

// estimateArrival works out where a ball, as it is at some time from the strike, will reach him.
// He sees most of its spin if he has an open mind. If he is waiting for a shot that he knows, he allows for only
// as much as the striker has taught him to look for.
func (k *Keeper) estimateArrival(ball Ball, air *Air, time, errorMetres float64) {
	const spinSeenWithOpenMind = 0.8
	spinSeen := k.Prediction.CurlAllowance
	if k.plan != anticipating {
		spinSeen = ease.Mix(spinSeenWithOpenMind, 1, spinSeen)
	}
	ball.Position[2] -= GlovesZ
	ball.Spin = Lerp(styleTraits[Driven].spin, ball.Spin, spinSeen)
	arrival, secondsLeft := ball.Arrival(air)
	k.expectedAt = arrival.Add(k.misjudgement.Mul(errorMetres))
	k.expectedAt[1] = max(k.expectedAt.Y(), BallRadius)
	k.expectedTime = time + secondsLeft
}

func (k *Keeper) expectsWide() bool { return math.Abs(k.expectedAt.X()) > GoalWidth/2 }

// shouldAbandonDive reports whether he gives up an early dive: to start afresh for a slow ball, or to leave one that looks wide.
func (k *Keeper) shouldAbandonDive(secondsLeft float64) bool {
	const (
		// These are shares of the time that a dive takes.
		footOnGround, enoughTime, ampleTime = 0.68, 0.8, 1.3
		// His dive would take him past a ball that is nearer than this.
		overshootMetres = 1.2
	)
	if !k.isDiving() || k.diveProgress > footOnGround*k.DiveSeconds {
		return false
	}
	if k.alongDive(k.expectedAt) < overshootMetres {
		return secondsLeft > enoughTime*k.DiveSeconds
	}
	return secondsLeft > ampleTime*k.DiveSeconds || k.expectsWide()
}

// secondsToReach returns the time from pushing off until his hands are at a point.
func (k *Keeper) secondsToReach(point mgl64.Vec2) float64 {
	const armsReachMetres, fullStretchMetres = 0.5, 2.6
	distance := math.Abs(point.X() - k.standX)
	stretch := ease.Clamp((distance - armsReachMetres) / (fullStretchMetres - armsReachMetres))
	return ease.Mix(k.BlockSeconds, k.DiveSeconds, stretch)
}

// paceDive hurries or draws out a dive, as far as he can, to be at full stretch as the ball arrives.
func (k *Keeper) paceDive(secondsLeft float64) {
	const slowestRate = 0.45
	fastestRate := k.DiveSeconds / k.secondsToReach(k.diveTarget)
	neededRate := (k.DiveSeconds - k.diveProgress) / max(secondsLeft, 1e-3)
	k.diveRate = mgl64.Clamp(neededRate, slowestRate, fastestRate)
}
