package kick

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Verdict is how a kick has ended.
type Verdict uint8

// These are the verdicts.
const (
	Undecided Verdict = iota
	Goal
	Saved
	Wide
	Over
	Woodwork
	VerdictCount
)

var verdictNames = [VerdictCount]string{Goal: "goal", Saved: "saved", Wide: "wide", Over: "over", Woodwork: "woodwork"}

func (v Verdict) String() string { return verdictNames[v] }

// watchGoalLine follows the ball over the line, from where it was before its last move. All of it must cross.
func (k *Kick) watchGoalLine(previous mgl64.Vec3) {
	const postsZ, whollyOverZ = -PostRadius, -2*PostRadius - BallRadius
	x, y, z := k.Ball.Position.Elem()
	wasBehindPosts := previous.Z() <= postsZ
	isBehindPosts := z <= postsZ
	if isBehindPosts != wasBehindPosts {
		k.InsideGoal = isBehindPosts && math.Abs(x) < PostX && y < BarY
	}
	if z >= whollyOverZ {
		return
	}
	switch {
	case k.InsideGoal:
		k.giveVerdict(Goal)
	case y-BarY > math.Abs(x)-PostX:
		k.giveVerdict(Over)
	default:
		k.giveVerdict(Wide)
	}
}

// isBallDead reports whether the ball can no longer go in.
func (k *Kick) isBallDead() bool {
	const clearedMetres, stoppedSpeed, longestSeconds = 3.5, 0.4, 4
	cleared := k.Ball.Velocity.Z() > 0 && k.Ball.Position.Z() > clearedMetres
	stopped := k.Ball.Velocity.Len() < stoppedSpeed
	return k.caught || cleared || stopped || k.Time > longestSeconds
}

// giveVerdict does nothing after the first time. A miss is the keeper's doing if he has touched the ball,
// and otherwise the woodwork's if that has.
func (k *Kick) giveVerdict(verdict Verdict) {
	if k.Verdict != Undecided {
		return
	}
	if verdict != Goal && k.touchedKeeper {
		verdict = Saved
	} else if verdict != Goal && k.touchedWoodwork {
		verdict = Woodwork
	}
	k.Verdict = verdict
	k.VerdictTime = k.Time
}
