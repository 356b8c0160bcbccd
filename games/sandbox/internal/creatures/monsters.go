package creatures

import "voxelcade/games"

const (
	denRadius = 5  // metres within which a monster prowls
	leash     = 40 // and within which it gives chase
	hallLeash = 19 // the same for a boss
	roarTicks = 2 * games.TickRate
	// A watcher moves, looked at or not, for this long after a wound.
	goadedTicks = 2 * games.TickRate
)

func (l *Population) thinkAsMonster(c *Creature) {
	if c.Intent != fighting && c.Alarm >= 1 && c.lastSeen.Sub(c.home).Len() < leash {
		l.rouse(c, player, c.lastSeen, false)
	}
	foe, lives := l.foeOf(c)
	switch d := l.dice(); {
	case c.Species.ShyOfEyes && c.TicksSinceHurt > goadedTicks && c.gap(foe) > c.Species.Attacks[0].Range[1] && l.watched(c):
		was := c.Intent
		c.lastSeen = l.attendedPlayer(c).Feet
		c.sensed = l.now.Ticks
		l.stare(c)
		c.Intent, c.Velocity[0], c.Velocity[2] = was, 0, 0
	case c.Intent == fighting && (!lives || l.now.Ticks-c.sensed > forgetTicks || c.lastSeen.Sub(c.home).Len() > leash && c.TicksSinceHurt > forgetTicks):
		l.calm(c)
	case c.Intent == fighting:
		l.press(c, foe)
	case c.Alarm >= WaryAlarm:
		l.stare(c)
	case l.occupied(c):
	case c.Intent != roaming && d.Roll() < 0.6:
		c.Gazing = false
		l.roam(c, denRadius)
	default:
		c.Gazing = false
		l.pause(c, Stand, 2, 7)
	}
}

// thinkAsBoss keeps it to its hall. Left alone, it goes back to its place and sleeps.
func (l *Population) thinkAsBoss(c *Creature) {
	foe, lives := l.foeOf(c)
	switch {
	case c.Action == Sleep && c.Alarm < 1:
	case c.Action == Sleep:
		c.Intent = fighting
		l.roar(c)
	case c.Intent != fighting && c.Alarm >= 1:
		c.Intent = fighting
	case c.Intent == fighting && lives && l.now.Ticks-c.sensed <= forgetTicks:
		l.press(c, foe)
		if c.going && across(c.goal.Sub(c.home)) > hallLeash {
			c.goal = c.home.Add(level(c.goal.Sub(c.home)).Mul(hallLeash))
		}
	case c.Intent == fighting:
		l.calm(c)
		l.adopt(c, roaming, 30)
		c.goTo(c.home, 1, c.Species.Speed[0])
	case !l.occupied(c):
		c.halt()
		c.show(Sleep)
	}
}

func (l *Population) roar(c *Creature) {
	c.halt()
	c.begin(Roar, roarTicks)
	l.emit(c.event(Roared))
}

// Hostile reports whether a creature is after a player.
func (c *Creature) Hostile() bool { return c.Intent == fighting && c.Foe == player && c.Alive() }
