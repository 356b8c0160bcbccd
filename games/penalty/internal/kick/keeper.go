package kick

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
)

// GlovesZ is how far in front of the goal line the keeper meets the ball.
const GlovesZ = 0.3

// Keeper is the goalkeeper. He knows of a shot only what the ball has shown him.
type Keeper struct {
	Skill
	Human      bool
	Prediction Prediction
	Pose       Pose

	// These are where he stands along his line, and how fast he shuffles along it.
	standX, speedX float64

	diveTarget mgl64.Vec2
	// diveProgress is in the seconds of a full dive. It is 0 while he is on his feet.
	diveProgress float64
	// diveRate is how many times faster than a full dive he is moving.
	diveRate float64
	// recovering is set while he gets back on his feet from the start of a dive.
	recovering bool

	keeperMind
}

// KeeperInput is what a person does with the keeper in one step.
type KeeperInput struct {
	Target mgl64.Vec2
	Dive   bool
}

func (k *Keeper) isDiving() bool { return k.diveProgress > 0 }

// diveSide returns -1 or 1, for the way along x that his target lies.
func (k *Keeper) diveSide() float64 { return math.Copysign(1, k.diveTarget.X()-k.standX) }

// alongDive returns how far a point lies to the side that he dives to. It is below 0 on the other side.
func (k *Keeper) alongDive(point mgl64.Vec2) float64 { return k.diveSide() * (point.X() - k.standX) }

// obey does as a person in goal says: he drifts after their target, dives for it, or steers a dive towards it.
func (k *Keeper) obey(input KeeperInput, seconds float64) {
	const driftShare, furthestDriftMetres = 0.3, 1.6
	switch {
	case k.isDiving():
		k.steerDive(input.Target, seconds)
	case input.Dive:
		k.diveTarget = input.Target
		k.beginDive()
	default:
		k.shuffleTo(mgl64.Clamp(driftShare*input.Target.X(), -furthestDriftMetres, furthestDriftMetres), seconds)
	}
}

// shuffleTo takes him along his line towards a place.
func (k *Keeper) shuffleTo(x, seconds float64) {
	const speedPerMetreLeft, accelerationRate = 7, 16
	wantedSpeed := mgl64.Clamp(speedPerMetreLeft*(x-k.standX), -k.ShuffleSpeed, k.ShuffleSpeed)
	k.speedX = ease.Toward(k.speedX, wantedSpeed, accelerationRate, seconds)
	k.standX += k.speedX * seconds
}

func (k *Keeper) beginDive() {
	k.diveProgress = 1e-9
	k.diveRate = 1
}

// steerDive moves the target of a dive. Once he has left his feet he cannot go the other way.
func (k *Keeper) steerDive(to mgl64.Vec2, seconds float64) {
	const (
		steeringSpeed = 9
		// A save is a dive, rather than a block, from this far to the side.
		shortestDiveMetres = 1.1
		// He gives up a ball that is this far to the other side.
		wrongWayMetres = 0.5
		// These are shares of a dive.
		takeOff, landing = 0.3, 1.25
	)
	if k.diveProgress >= landing*k.DiveSeconds {
		return
	}
	airborne := k.diveProgress > takeOff*k.DiveSeconds && k.alongDive(k.diveTarget) >= shortestDiveMetres-1e-9
	if airborne {
		reach := k.alongDive(to)
		if reach < -wrongWayMetres {
			return
		}
		to[0] = k.standX + k.diveSide()*max(reach, shortestDiveMetres)
	}
	correction := to.Sub(k.diveTarget)
	share := min(steeringSpeed*seconds/max(correction.Len(), 1e-9), 1)
	k.diveTarget = k.diveTarget.Add(correction.Mul(share))
}

// advanceDive carries a dive on, or takes it back. From full stretch he falls in real time.
func (k *Keeper) advanceDive(seconds float64) {
	const recoveryRate = 2.4
	switch {
	case k.recovering:
		k.diveProgress = max(k.diveProgress-recoveryRate*seconds, 0)
		k.recovering = k.isDiving()
		k.speedX = 0
	case k.diveProgress >= k.DiveSeconds:
		k.diveProgress += seconds
	case k.isDiving():
		k.diveProgress += k.diveRate * seconds
	}
}
