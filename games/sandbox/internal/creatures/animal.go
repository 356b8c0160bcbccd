package creatures

import (
	"slices"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/sandbox/internal/content"
)

const (
	// pastureMetres is how far from its herd's home an animal wanders.
	pastureMetres = 5.5
	// One that can find no way home from further than strandedMetres leaves its herd.
	strandedMetres  = 40
	baitRangeMetres = 14
)

// These are the chances that an animal with nothing to do takes up each pastime, in the order in which it considers them.
const (
	playChance      = 0.06
	youngPlayChance = 0.36
	wanderChance    = 0.55
	grazeChance     = 0.7
)

// animal decides for a creature of the surface, which lives in a herd.
type animal struct{ agent }

func (a animal) decide() {
	if a.isStartled() {
		a.rouseHerd(playerFoe, a.foeSensedAt, false)
	}
	switch {
	case a.Intent == fleeing:
		a.flee()
	case a.Intent == fighting:
		a.defend()
	case a.Intent == stalking || a.Intent == chasing:
		hunter(a).hunt()
	case a.Alarm >= WaryAlarm:
		a.stare()
	default:
		a.Gazing = false
		if !a.takeBait() {
			a.passTime()
		}
	}
}

// isStartled reports whether it has become sure of a player, and is shy or has them too near.
func (a animal) isStartled() bool {
	if a.isRoused() || a.Foe != playerFoe || a.Alarm < 1 {
		return false
	}
	return a.Species.Temper == content.Shy || a.distanceTo(a.foeSensedAt) < a.Species.Guard
}

// passTime is the day of an animal that nothing troubles.
func (a animal) passTime() {
	leader := a.env.index.leaderOf(a.Creature)
	a.home = leader.home
	if shelterer(a).shelter(leader) {
		return
	}
	d := a.env.newDice()
	if a.isOccupied() {
		return
	}
	arrived := !a.trip.active && a.intentHasTimeLeft()
	isFarFromHome := a.metresFromHome() > 1.5*pastureMetres
	switch {
	case a.Intent == goingToDrink && arrived:
		a.drankAt = a.env.now.Hours
		a.linger(Drink, 4, 7)
	case a.Intent == goingToFeed && arrived:
		a.linger(Graze, 6, 9)
	case a.Intent == playing && a.intentHasTimeLeft():
		a.runRings(leader)
	case a.trip.lost && a.metresFromHome() > strandedMetres && !a.Swimming:
		a.leaveHerd()
	case a.Swimming || isFarFromHome && !a.trip.lost:
		a.wander(pastureMetres)
	case a.sleepsAt(a.env.hourOfDay()):
		a.linger(Sleep, 2, 4)
	default:
		isLeading := a.Creature == leader && herdLeader(a).lead(&d)
		if !isLeading {
			a.choosePastime(&d, leader)
		}
	}
}

func (a animal) choosePastime(d *dice.Dice, leader *Creature) {
	playfulness := playChance
	if a.Young {
		playfulness = youngPlayChance
	}
	isGrazer := len(a.Species.Prey) == 0
	switch {
	case d.Roll() < playfulness:
		a.setIntent(playing, d.Between(4, 8))
		a.runRings(leader)
	case a.Intent != wandering && d.Roll() < wanderChance:
		a.wander(pastureMetres)
	case isGrazer && d.Roll() < grazeChance:
		a.fedAt = a.env.now.Hours
		a.trip.lost = false
		a.linger(Graze, 4, 10)
	default:
		a.trip.lost = false
		a.linger(Stand, 2, 5)
	}
}

// leaveHerd has it live on its own where it is.
func (a animal) leaveHerd() {
	// The herd that it leaves may be named after its ID, so the new one has a name that no ID can be.
	a.Herd = ^a.ID >> 1
	a.home = a.Feet
	a.trip.lost = false
}

// runRings plays round its leader, or round its home if it leads.
func (a animal) runRings(leader *Creature) {
	const radiusMetres, speedShare = 2.6, 0.55
	centre := leader.Feet
	if leader == a.Creature {
		centre = a.home
	}
	yawAhead := yawOf(a.Feet.Sub(centre)) + a.handedness()
	a.goTo(pointAtYaw(centre, yawAhead, radiusMetres), 1.2, speedShare*a.runSpeed())
	a.setAction(Play)
}

// takeBait goes to food that it likes and eats it. It reports whether there is any for it.
func (a animal) takeBait() bool {
	const biteTicks = 3 * games.TickRate
	baits := a.env.now.Baits
	i := slices.IndexFunc(baits, func(bait Bait) bool {
		return a.distanceTo(bait.At) < baitRangeMetres && slices.Contains(a.Species.Bait, bait.Item)
	})
	if i < 0 || a.Action == Sleep || a.trip.lost {
		if a.Intent == lured {
			a.linger(Stand, 2, 4)
		}
		return false
	}
	at := baits[i].At
	a.setIntent(lured, 0)
	if !hasArrived(a.Feet, at, a.radius()+0.6) {
		a.goTo(at, a.radius()+0.4, briskFactor*a.walkSpeed())
		a.setAction(Stand)
		return true
	}
	a.halt()
	a.setAction(Graze)
	if a.ActionTicks >= biteTicks {
		a.ActionTicks = 0
		eaten := a.event(BaitEaten)
		eaten.At = at
		a.env.emit(eaten)
	}
	return true
}

// defend fights until the foe has been seen off.
func (a animal) defend() {
	const furthestFromHomeMetres = 30
	if a.isTimid() {
		a.Intent = fleeing
		return
	}
	foe, present := a.foeBox()
	hasLostFoe := !present || a.ticksSinceFoeSensed() > forgetTicks
	hasGoneTooFar := a.distanceTo(a.home) > furthestFromHomeMetres && a.TicksSinceHurt > forgetTicks
	foeHasBackedOff := !a.provoked && a.distanceTo(a.foeSensedAt) > 1.6*a.Species.Guard+2
	if hasLostFoe || hasGoneTooFar || foeHasBackedOff {
		a.calmDown()
		return
	}
	attacker(a).pursue(foe)
}
