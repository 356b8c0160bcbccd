// Package kick is the rules of one penalty: the ball, the goal, the keeper and the striker.
//
// Lengths are in metres, times in seconds and angles in radians. The goal line is z = 0, with the pitch
// towards +z, and x runs to the striker's right.
package kick

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/ease"
)

// Contact is a kind of thing that the ball can hit.
type Contact uint8

// These are the contacts. The advertising boards count as the ground.
const (
	BootContact Contact = iota
	WoodworkContact
	KeeperContact
	NetContact
	GroundContact
	ContactCount
)

// Kick is one penalty, from the wait before it to the players' reactions after it. It is a plain value.
type Kick struct {
	Air     Air
	Shot    Shot
	Ball    Ball
	Keeper  Keeper
	Striker Pose
	Verdict Verdict

	// Taken is set as the run-up begins.
	Taken bool
	// Clock runs from when the kick was set up.
	Clock float64
	// Time is 0 as the ball is struck, and waits at -RunUpSeconds until the kick is taken.
	Time float64
	// VerdictTime is what Time was as the verdict was given.
	VerdictTime float64
	// ContactSpeeds holds how fast the ball hit each kind of thing in the last step.
	ContactSpeeds [ContactCount]float64
	InsideGoal    bool

	dice   dice.Dice
	number int

	caught, touchedKeeper, touchedWoodwork bool
	// leaningOn is the panel of the net that the ball presses on from outside.
	leaningOn netPanel

	// The keeper gets up from keeperFallenPose at keeperRiseTime, which is 0 until then.
	keeperFallenPose Pose
	keeperRiseTime   float64
}

// New sets a kick up. Its number picks the celebration, and with the seed all its luck.
func New(seed int64, number int, keeper Keeper, wind mgl64.Vec3) Kick {
	k := Kick{
		Air:       Air{Wind: wind, Gravity: gravity},
		Ball:      Ball{Position: Spot, Rotation: mgl64.QuatIdent()},
		Keeper:    keeper,
		Time:      -RunUpSeconds,
		dice:      dice.New(seed, int64(number), 1),
		number:    number,
		leaningOn: noPanel,
	}
	k.posePlayers()
	return k
}

// Waiting returns a kick that has been waiting to be taken for some time.
func Waiting(seconds float64) Kick {
	k := New(0, 0, Keeper{}, mgl64.Vec3{})
	k.Clock = seconds
	k.posePlayers()
	return k
}

// Take starts the run-up.
func (k *Kick) Take(shot Shot) {
	k.Shot = shot
	k.Taken = true
	if !k.Keeper.Human {
		k.Keeper.choosePlan(&k.dice)
	}
}

// Struck reports whether the ball has left the boot.
func (k *Kick) Struck() bool { return k.Time >= 0 }

// Observation returns what there is to remember of a kick that is over.
func (k *Kick) Observation() Observation {
	at, _ := k.Keeper.launchedBall.Arrival(&k.Air)
	return Observation{At: at, Scatter: k.Shot.Scatter(), Curled: k.Shot.Style.Curled()}
}

// Step moves everything on. The input counts only if the keeper is human.
func (k *Kick) Step(seconds float64, input KeeperInput) {
	// The ball stays on the spot through the step in which it is struck.
	flying := k.Struck()
	k.ContactSpeeds = [ContactCount]float64{}
	k.Clock += seconds
	if k.Taken {
		k.Time += seconds
	}
	if k.Struck() && !flying {
		k.strike()
	}
	if k.Verdict == Undecided && !k.touchedKeeper {
		k.controlKeeper(seconds, input, flying)
	}
	k.Keeper.advanceDive(seconds)

	keeperBefore := k.Keeper.Pose
	k.posePlayers()
	if flying {
		k.moveBall(seconds, &keeperBefore)
	}
}

func (k *Kick) strike() {
	k.Time = 0
	k.Ball = k.Shot.launch(&k.dice)
	k.noteContact(BootContact, k.Shot.Speed())
	k.Keeper.launchedBall = k.Ball
	k.Keeper.ReactionSeconds *= 1 + k.Shot.disguise()
}

func (k *Kick) noteContact(with Contact, speed float64) {
	k.ContactSpeeds[with] = max(k.ContactSpeeds[with], speed)
}

func (k *Kick) controlKeeper(seconds float64, input KeeperInput, flying bool) {
	switch keeper := &k.Keeper; {
	case keeper.Human:
		input.Dive = input.Dive && k.Taken
		keeper.obey(input, seconds)
	case flying:
		keeper.watchFlight(&k.Ball, &k.Air, k.Time, seconds)
	case k.Taken:
		keeper.followPlan(k.Time, seconds)
	}
}

// moveBall takes the ball through a step in which the keeper has moved from a pose to his present one.
func (k *Kick) moveBall(seconds float64, keeperBefore *Pose) {
	before := keeperBefore.Skeleton()
	after := k.Keeper.Pose.Skeleton()
	k.sweepBall(seconds, new(before.capsules()), new(after.capsules()))
	k.Ball.rotate(seconds)
	if k.caught {
		k.carryBall(&after, seconds)
	}
	if k.isBallDead() {
		k.giveVerdict(Wide)
	}
}

// carryBall draws a ball that has been caught into the keeper's hands.
func (k *Kick) carryBall(keeper *Skeleton, seconds float64) {
	const gatheringRate = 30
	palms := keeper.BetweenWrists().Add(keeper.Chest.Rotate(mgl64.Vec3{0, 0.07, 0.06}))
	k.Ball.stop()
	k.Ball.Position = Lerp(palms, k.Ball.Position, math.Exp(-gatheringRate*seconds))
	k.Ball.Position[1] = max(k.Ball.Position.Y(), BallRadius)
}

// After the verdict, each player waits this long before he shows what he feels.
const keeperReactionDelay, strikerReactionDelay = 0.3, 0.15

func (k *Kick) posePlayers() {
	k.poseKeeper()
	k.poseStriker()
}

func (k *Kick) poseKeeper() {
	const setBeforeStrike, landingSeconds = 0.3, 0.55
	keeper := &k.Keeper
	if k.keeperRiseTime != 0 {
		keeper.Pose = risingPose(&k.keeperFallenPose, k.Time-k.keeperRiseTime, k.Verdict != Goal, k.caught)
		return
	}
	crouch := ease.Smooth(-RunUpSeconds, -setBeforeStrike, k.Time)
	keeper.Pose = keeper.readyPose(k.Clock, crouch)
	if keeper.isDiving() {
		keeper.Pose = keeper.divingPose(keeper.Pose)
	}

	knowsVerdict := k.Verdict != Undecided && k.Time > k.VerdictTime+keeperReactionDelay
	settled := !keeper.isDiving() || keeper.diveProgress > keeper.DiveSeconds+landingSeconds
	if knowsVerdict && settled {
		k.keeperFallenPose = keeper.Pose
		k.keeperRiseTime = k.Time
	}
}

func (k *Kick) poseStriker() {
	const followThroughSeconds = 0.5
	k.Striker = strikingPose(k.Time, k.Clock)
	reactingFor := k.Time - max(k.VerdictTime+strikerReactionDelay, followThroughSeconds)
	if k.Verdict == Undecided || reactingFor < 0 {
		return
	}
	if k.Verdict == Goal {
		k.Striker = celebratingPose(&k.Striker, reactingFor, celebration(k.number)%celebrationCount)
	} else {
		k.Striker = despairingPose(&k.Striker, reactingFor)
	}
}
