package kick

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/ease"
)

// Gloves is what a person does with the keeper in one step.
type Gloves struct {
	Target mgl64.Vec2
	Dive   bool
}

// keeperLine is how far in front of the goal line his hands are, in metres.
const keeperLine = 0.3

// Plan is how the computer's keeper means to face a kick. He settles on it before he knows anything of the shot.
type Plan uint8

// The plans.
const (
	Guessing     Plan = iota // he picks a side, and dives as the ball is struck
	Standing                 // he stands his ground until he has seen the ball
	Anticipating             // he edges towards the place that the striker's habits point to, and is ready for the ball there
)

// Keeper is the goalkeeper. He knows of a shot only what the ball has shown him.
type Keeper struct {
	Skill
	Human  bool
	Hunch  Hunch
	Plan   Plan
	Pose   Pose
	Target mgl64.Vec2 // that he is going for
	// Diving is how far through a dive he is, in the seconds of a full one. It is 0 while he is on his feet.
	Diving float64

	stand float64 // where he is along the line
	pace  float64 // along it, in metres a second
	haste float64 // how many times faster than a full dive he is moving

	guess      float64 // the side that he has picked: -1 or 1
	mark       float64 // where along the line he means to be as the ball is struck
	divesEarly bool    // he has yet to dive for Target, and will not wait to see the ball
	recovering bool    // he is getting back on his feet from the start of a dive

	launch   Ball       // as it left the boot
	misread  mgl64.Vec2 // the error in his first sight of it
	seen     bool       // his reaction time has passed
	estimate mgl64.Vec2 // of where it will reach him
	arrives  float64    // when it will, in seconds from contact
}

// choosePlan makes up his mind as the run-up begins.
func (k *Keeper) choosePlan(d *dice.Dice) {
	const (
		standingShare = 0.2 // of the kicks about which he has no hunch
		guessWidth    = 2.6 // metres from the middle
	)
	k.misread = mgl64.Vec2{d.Normal(), d.Normal()}
	switch {
	case d.Roll() < k.Hunch.Confidence*k.Insight:
		k.anticipate()
	case d.Roll() < standingShare:
		k.Plan = Standing
	default:
		k.Plan = Guessing
		k.guess = math.Copysign(1, d.Between(-1, 1))
		k.Target = mgl64.Vec2{k.guess * guessWidth, d.Between(0.6, 1.5)}
		k.divesEarly = true
	}
}

// anticipate readies him for the shot that he expects. He sees it sooner and more clearly for having seen it before.
func (k *Keeper) anticipate() {
	const (
		edging       = 0.5  // how far he moves before the kick, as a share of his leap
		waitingReach = 1.0  // metres from his mark within which he need not dive early
		quickening   = 0.55 // the share of his reaction time that is left
		clearing     = 0.55 // the share of his blur that is left
	)
	k.Plan = Anticipating
	k.Target = k.Hunch.At
	k.mark = min(max(k.Target[0], -edging*k.Leap), edging*k.Leap)
	k.divesEarly = math.Abs(k.Target[0]-k.mark) > waitingReach
	k.Reaction *= quickening
	k.Blur *= clearing
}

// prepare carries out his plan through the run-up. The time is from contact, and so below 0.
func (k *Keeper) prepare(time, seconds float64) {
	const edgesFrom, pushesOff = -0.55, -0.06
	switch {
	case k.divesEarly && time >= pushesOff:
		k.divesEarly = false
		k.pushOff()
	case k.Diving == 0 && time >= edgesFrom:
		k.shuffle(k.mark, seconds)
	}
}

// watch acts on the flight, once he has had time to react to it.
func (k *Keeper) watch(b *Ball, air *Air, flown, seconds float64) {
	const (
		secondLook, clearSight = 0.55, 0.75 // seconds of flight: only a soft shot lasts so long
		furthest               = GoalWidth/2 - 0.5
	)
	passed := b.Velocity[2] > -1 || b.Position[2] < keeperLine
	if flown < k.Reaction || passed {
		return
	}
	switch {
	case !k.seen:
		k.seen = true
		k.judgeFlight(k.launch, air, 0, k.Blur)
		k.react(k.arrives - flown)
	case flown > secondLook:
		k.judgeFlight(*b, air, flown, k.Blur*ease.Smooth(clearSight, secondLook-0.1, flown))
	}

	due := k.arrives - flown
	switch {
	case k.recovering:
	case k.Diving > 0:
		k.steer(k.estimate, seconds)
		k.timeDive(due)
	case k.looksWide() || due > k.timeToReach(k.estimate)+seconds:
		k.shuffle(min(max(k.estimate[0], -furthest), furthest), seconds)
	default:
		k.Target = k.estimate
		k.pushOff()
		k.timeDive(due)
	}
}

// judgeFlight works out where a ball that has flown for some time will reach him, give or take a blur.
// He sees most of its spin if he has an open mind. If he is waiting for a shot that he knows, he allows for only
// as much as the striker has taught him to look for.
func (k *Keeper) judgeFlight(b Ball, air *Air, flown, blur float64) {
	const spinSeen = 0.8
	allowance := k.Hunch.Curl
	if k.Plan != Anticipating {
		allowance = ease.Mix(spinSeen, 1, allowance)
	}
	b.Position[2] -= keeperLine
	b.Spin = Between(spins[Driven], b.Spin, allowance)
	at, due := b.Arrival(air)
	k.estimate = at.Add(k.misread.Mul(blur))
	k.estimate[1] = max(k.estimate[1], BallRadius)
	k.arrives = flown + due
}

// looksWide reports whether he expects the ball to pass outside a post.
func (k *Keeper) looksWide() bool { return math.Abs(k.estimate[0]) > GoalWidth/2 }

// react makes what he can of his first sight of a ball that is due in some seconds. The slower it is, the longer
// the step that he takes into his dive.
func (k *Keeper) react(due float64) {
	const briskFlight, stride, longest = 0.44, 5, 0.7 // seconds, metres for each second beyond that, and metres
	k.Leap += min(max(stride*(k.arrives-briskFlight), 0), longest)
	k.recovering = k.checksDive(due)
}

// checksDive reports whether he gives up an early dive: to start afresh for a slow ball, or to leave one that looks wide.
func (k *Keeper) checksDive(due float64) bool {
	const (
		planted       = 0.68     // the share of a dive for which a foot is on the ground
		enough, ample = 0.8, 1.3 // times to the ball, as shares of a dive
		underHim      = 1.2      // metres along his dive, short of which he would pass the ball by
	)
	if k.Diving == 0 || k.Diving > planted*k.Dive {
		return false
	}
	side := math.Copysign(1, k.Target[0]-k.stand)
	if side*(k.estimate[0]-k.stand) < underHim {
		return due > enough*k.Dive
	}
	return due > ample*k.Dive || k.looksWide()
}

// timeToReach returns the seconds from pushing off until his hands are at a point.
func (k *Keeper) timeToReach(at mgl64.Vec2) float64 {
	const armsReach, fullStretch = 0.5, 2.6 // metres
	return ease.Mix(k.Block, k.Dive, ease.Clamp((math.Abs(at[0]-k.stand)-armsReach)/(fullStretch-armsReach)))
}

// timeDive hurries or draws out a dive, as far as he can, to be at full stretch as the ball arrives.
func (k *Keeper) timeDive(due float64) {
	const slowest = 0.45
	fastest := k.Dive / k.timeToReach(k.Target)
	k.haste = min(max((k.Dive-k.Diving)/max(due, 1e-3), slowest), fastest)
}

// follow does as a person in goal says: he drifts after the gloves, dives for them, or steers a dive towards them.
func (k *Keeper) follow(g Gloves, seconds float64) {
	const drift, furthest = 0.3, 1.6 // a share of the way to the gloves, and metres
	switch {
	case k.Diving > 0:
		k.steer(g.Target, seconds)
	case g.Dive:
		k.Target = g.Target
		k.pushOff()
	default:
		k.shuffle(min(max(drift*g.Target[0], -furthest), furthest), seconds)
	}
}

// shuffle takes him along his line towards a place.
func (k *Keeper) shuffle(to, seconds float64) {
	const eagerness, acceleration = 7, 16 // both are rates, for each second
	want := min(max(eagerness*(to-k.stand), -k.Run), k.Run)
	k.pace = ease.Toward(k.pace, want, acceleration, seconds)
	k.stand += k.pace * seconds
}

func (k *Keeper) pushOff() {
	k.Diving = 1e-9
	k.haste = 1
}

// steer moves the target of a dive. Once he has left his feet he cannot go the other way.
func (k *Keeper) steer(to mgl64.Vec2, seconds float64) {
	const (
		steering          = 9         // metres a second
		committed         = 1.1       // metres to the side, beyond which a save is a dive
		behind            = 0.5       // metres to the other side, beyond which he gives the ball up
		airborne, landing = 0.3, 1.25 // shares of a dive
	)
	if k.Diving >= landing*k.Dive {
		return
	}
	side := math.Copysign(1, k.Target[0]-k.stand)
	if k.Diving > airborne*k.Dive && side*(k.Target[0]-k.stand) >= committed-1e-9 {
		out := side * (to[0] - k.stand)
		if out < -behind {
			return
		}
		to[0] = k.stand + side*max(out, committed)
	}
	way := to.Sub(k.Target)
	k.Target = k.Target.Add(way.Mul(min(steering*seconds/max(way.Len(), 1e-9), 1)))
}

// move carries a dive on, or takes it back.
func (k *Keeper) move(seconds float64) {
	const recovery = 2.4 // times as fast as he dives
	switch {
	case k.recovering:
		k.Diving = max(k.Diving-recovery*seconds, 0)
		k.recovering = k.Diving > 0
		k.pace = 0
	case k.Diving >= k.Dive:
		k.Diving += seconds
	case k.Diving > 0:
		k.Diving += k.haste * seconds
	}
}
