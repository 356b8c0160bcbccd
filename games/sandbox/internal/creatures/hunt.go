package creatures

import "slices"

const (
	huntReach   = 70 // metres
	springReach = 7  // at which a stalk becomes a chase
	chaseSpurt  = 1.3
	killingBite = 3 // times the damage of its attack
	// lastPair is how many of a herd hunters leave alive, as nothing takes the place of what they kill.
	lastPair = 2
	// A pack that has failed tries again after this many hours.
	retryHours = 3
)

// beginHunt sets a pack stalking the nearest prey. The young seem nearer.
func (l *Population) beginHunt(lead *Creature) bool {
	var prey *Creature
	nearest := float64(huntReach)
	for i := range l.Crowd {
		o := &l.Crowd[i]
		if far := o.Feet.Sub(lead.Feet).Len() * o.Scale(); far < nearest && slices.Contains(lead.Species.Prey, o.Species) && l.fairGame(lead, o) {
			prey, nearest = o, far
		}
	}
	for o := range l.herd(lead) {
		o.fed = l.now.Hours - hungryHours + retryHours
		if prey != nil && !o.Young {
			o.Foe = prey.ID
			l.adopt(o, stalking, 50)
		}
	}
	return prey != nil && !lead.Young
}

func (l *Population) fairGame(hunter, prey *Creature) bool {
	count := 0
	for range l.herd(prey) {
		count++
	}
	return prey.Alive() && count > lastPair && (!hunter.Species.Deadly() || !l.inHaven(prey.Feet))
}

// hunt creeps up on its prey, and then runs it down or tires.
func (l *Population) hunt(c *Creature) {
	s, prey := c.Species, l.Crowd.Find(c.Foe)
	switch {
	case prey != nil && !prey.Alive():
		l.calm(c)
		c.fed = l.now.Hours
		c.goTo(prey.Feet, 1.1, 2*s.Speed[0])
		l.adopt(c, feeding, 12)
		return
	case prey == nil || c.lost || l.now.Ticks > c.until || !l.fairGame(c, prey):
		l.calm(c)
		return
	}
	far := prey.Feet.Sub(c.Feet).Len()
	c.Gaze = prey.Centre()
	c.Gazing = true
	if c.Intent == stalking && (far < springReach || prey.Foe != player) {
		l.adopt(c, chasing, 7)
		l.rouse(prey, c.ID, c.Feet, false)
	}
	switch {
	case c.Intent == stalking && far > 3*springReach:
		c.show(Stand)
		c.goTo(prey.Feet, 2, 2*s.Speed[0])
	case c.Intent == stalking:
		c.show(Stalk)
		c.goTo(prey.Feet, 2, s.Speed[0])
	case c.gap(prey.Box()) < s.Attacks[0].Reach: // on the run there is no winding up
		c.Attack, c.connected = 0, true
		c.begin(Strike, ticks(c.attack().Seconds[1]))
		l.emit(c.event(Struck))
		blow := c.blowAt(prey.Feet)
		blow.Damage *= killingBite
		l.hurt(prey, blow, c.ID)
	default:
		c.show(Stand)
		c.goTo(prey.Feet.Add(prey.Velocity.Mul(0.2)), 0.4, chaseSpurt*s.Speed[1])
	}
}
