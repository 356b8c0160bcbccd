package creatures

import "slices"

const (
	huntRangeMetres = 70
	// A hunter trots until it is within creepMetres of its prey, and creeps until it is within chaseMetres.
	creepMetres = 21
	chaseMetres = 7

	// These are how long a hunter keeps at each part of a hunt.
	stalkSeconds     = 50
	chaseSeconds     = 7
	reachKillSeconds = 12
	// A pack that has failed tries again after huntRetryHours.
	huntRetryHours = 3

	// These multiply its walk, its run and the damage of its attack.
	trotFactor        = 2
	chaseSpeedFactor  = 1.3
	killingBiteFactor = 3

	// sparedPerHerd is how many hunters leave alive, as nothing takes the place of what they kill.
	sparedPerHerd = 2
)

// hunter decides for an animal that is after its prey.
type hunter struct{ agent }

// startHunt sets the grown members of its pack stalking the nearest prey, and reports whether it is one of them.
func (h hunter) startHunt() bool {
	prey := h.nearestPrey()
	for member := range h.env.index.herdOf(h.Creature) {
		member.fedAt = h.env.now.Hours - hungerHours + huntRetryHours
		if prey != nil && !member.Young {
			member.Foe = prey.asFoe()
			h.env.agent(member).setIntent(stalking, stalkSeconds)
		}
	}
	return prey != nil && !h.Young
}

// nearestPrey returns nil if none is in range. The young seem nearer than they are.
func (h hunter) nearestPrey() (nearest *Creature) {
	nearestMetres := float64(huntRangeMetres)
	for other := range h.env.index.near(h.Feet, huntRangeMetres/youngScale) {
		if !slices.Contains(h.Species.Prey, other.Species) {
			continue
		}
		if metres := h.distanceTo(other.Feet) * other.Scale(); metres < nearestMetres && h.mayHunt(other) {
			nearest = other
			nearestMetres = metres
		}
	}
	return nearest
}

func (h hunter) mayHunt(prey *Creature) bool {
	herdSize := 0
	for range h.env.index.herdOf(prey) {
		herdSize++
	}
	return prey.Alive() && herdSize > sparedPerHerd && h.env.allows(h.Species, prey.Feet)
}

// hunt creeps up on its prey, and then runs it down or tires.
func (h hunter) hunt() {
	prey := h.env.index.find(h.Foe.creatureID())
	if prey != nil && !prey.Alive() {
		h.goToKill(prey)
		return
	}
	isTired := h.env.now.Ticks > h.intentEndTick
	if prey == nil || h.trip.lost || isTired || !h.mayHunt(prey) {
		h.calmDown()
		return
	}
	h.lookAt(prey.Centre())
	preyHasBolted := prey.Foe != playerFoe
	if h.Intent == stalking && (h.distanceTo(prey.Feet) < chaseMetres || preyHasBolted) {
		h.setIntent(chasing, chaseSeconds)
		h.env.agent(prey).rouseHerd(h.asFoe(), h.Feet, false)
	}
	if h.Intent == stalking {
		h.stalk(prey)
	} else {
		h.chase(prey)
	}
}

func (h hunter) goToKill(kill *Creature) {
	h.calmDown()
	h.fedAt = h.env.now.Hours
	h.goTo(kill.Feet, 1.1, trotFactor*h.walkSpeed())
	h.setIntent(goingToFeed, reachKillSeconds)
}

func (h hunter) stalk(prey *Creature) {
	if h.distanceTo(prey.Feet) > creepMetres {
		h.setAction(Stand)
		h.goTo(prey.Feet, 2, trotFactor*h.walkSpeed())
		return
	}
	h.setAction(Stalk)
	h.goTo(prey.Feet, 2, h.walkSpeed())
}

func (h hunter) chase(prey *Creature) {
	// It makes for where its prey will be after leadSeconds.
	const leadSeconds = 0.2
	if h.gapTo(prey.Box()) < h.Species.Attacks[0].Reach {
		h.bite(prey)
		return
	}
	h.setAction(Stand)
	h.goTo(prey.Feet.Add(prey.Velocity.Mul(leadSeconds)), 0.4, chaseSpeedFactor*h.runSpeed())
}

// bite lands its first attack at once, since on the run there is no winding up.
func (h hunter) bite(prey *Creature) {
	biter := attacker(h)
	h.Attack = 0
	h.attackHasHit = true
	biter.startStrike()
	h.announce(Struck)
	blow := biter.blowOn(prey.Feet)
	blow.Damage *= killingBiteFactor
	h.env.agent(prey).takeBlow(blow, h.asFoe())
}
