package creatures

// bossLeashMetres is how far from its home a boss gives chase.
const bossLeashMetres = 19

// boss decides for the guardian of a lair. It keeps to its hall, and when it is left alone it goes back to its place and sleeps.
type boss struct{ agent }

func (b boss) decide() {
	switch {
	case b.Action == Sleep:
		b.wakeIfAlarmed()
	case b.Intent == fighting:
		b.fight()
	case b.Alarm >= 1:
		b.Intent = fighting
	case !b.isOccupied():
		b.halt()
		b.setAction(Sleep)
	}
}

func (b boss) wakeIfAlarmed() {
	if b.Alarm >= 1 {
		b.Intent = fighting
		b.roar()
	}
}

func (b boss) fight() {
	const walkHomeSeconds = 30
	foe, present := b.foeBox()
	if !present || b.ticksSinceFoeSensed() > forgetTicks {
		b.calmDown()
		b.setIntent(wandering, walkHomeSeconds)
		b.goTo(b.home, 1, b.walkSpeed())
		return
	}
	attacker(b).pursue(foe)
	fromHome := b.trip.goal.Sub(b.home)
	if b.trip.active && horizontalLength(fromHome) > bossLeashMetres {
		b.trip.goal = b.home.Add(horizontalDirection(fromHome).Mul(bossLeashMetres))
	}
}
