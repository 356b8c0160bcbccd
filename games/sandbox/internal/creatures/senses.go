package creatures

import (
	"math"
	"slices"

	"voxelcade/games/sandbox/internal/content"

	"github.com/go-gl/mathgl/mgl64"
)

// What multiplies the distance at which the player is noticed.
const (
	fromBehind, headDown, inTheDark, carryingLight = 0.25, 0.7, 0.55, 1.3
	throughWalls, inSleep                          = 0.5, 0.5
)

// Alarm that is gained or lost in one decision.
const animalAlarm, monsterAlarm, easing = 0.2, 0.45, 0.025

// notices returns how plainly it senses a player: 0 for not at all, and 1.25 at the most.
func (l *Population) notices(c *Creature, p *Player) float64 {
	s := c.Species
	way := p.Eye.Sub(c.eye())
	sight := s.Sight * p.Visibility
	hearing := s.Hearing * p.Noise
	distance := p.Feet.Sub(c.Feet).Len()
	switch {
	case c.Intent >= fleeing: // it knows what to look for
		sight = 1.7 * s.Sight
		hearing = max(1.5*hearing, 3)
	case c.Action == Sleep && s.Role != content.Boss:
		sight = 0
		hearing = hearing * inSleep
	case level(way).Dot(c.Facing()) < -0.35 && s.Role != content.Boss:
		sight *= fromBehind
	case c.Action == Graze || c.Action == Drink:
		sight *= headDown
	}
	if dark := l.hour() > 19.5 || l.hour() < 5; p.CarriesLight && (dark || s.Role != content.Animal) {
		sight *= carryingLight
	} else if dark && s.Role == content.Animal {
		sight *= inTheDark
	}
	if p.Absent || distance >= max(sight, hearing) {
		return 0
	}
	reach := max(sight, hearing)
	if !l.clear(c.eye(), p.Eye) {
		reach = hearing * throughWalls
	}
	if distance >= reach {
		return 0
	}
	return 1.25 - distance/reach
}

// sense raises or lowers its alarm.
func (l *Population) sense(c *Creature) {
	if c.Foe != player {
		if foe, lives := l.foeOf(c); lives && middleOf(foe).Sub(c.Feet).Len() < 22 {
			c.lastSeen = feetOf(foe)
			c.sensed = l.now.Ticks
		}
		return
	}
	p, plainly := l.choosePlayer(c)
	rate := animalAlarm
	if c.Species.Role != content.Animal {
		rate = monsterAlarm
	}
	if plainly == 0 {
		c.Alarm = max(c.Alarm-easing, 0)
		return
	}
	c.Alarm = min(c.Alarm+rate*plainly, 1)
	c.lastSeen = p.Feet
	c.sensed = l.now.Ticks
}

// rouse sets a creature, and those of its herd that are near, fleeing from a foe or fighting it.
func (l *Population) rouse(c *Creature, foe uint64, at mgl64.Vec3, provoked bool) {
	const earshot = 20
	if c.Intent < fleeing && c.Alive() {
		l.emit(c.event(Alarmed))
	}
	for o := range l.herd(c) {
		if o.Feet.Sub(c.Feet).Len() > earshot {
			continue
		}
		o.Foe = foe
		o.lastSeen = at
		o.sensed = l.now.Ticks
		o.Alarm = 1
		o.provoked = o.provoked || provoked
		o.attending = c.attending
		o.Intent = fighting
		if o.timid() {
			o.Intent = fleeing
		}
	}
}

// timid reports whether it would rather run than fight.
func (c *Creature) timid() bool {
	s := c.Species
	return s.Role == content.Animal && (s.Temper == content.Shy || c.Young || c.Health < c.FullHealth()/4)
}

// watched reports whether any player is looking its way, and can see it.
func (l *Population) watched(c *Creature) bool {
	const halfAngleRadians = 0.6
	return slices.ContainsFunc(l.now.Players, func(p Player) bool {
		way := c.Centre().Sub(p.Eye)
		looks := !p.Absent && way.Dot(p.Look) > math.Cos(halfAngleRadians)*way.Len()
		return looks && (l.clear(p.Eye, c.Centre()) || l.clear(p.Eye, c.eye()))
	})
}

// stare stops to look at where it sensed something.
func (l *Population) stare(c *Creature) {
	c.halt()
	c.show(Alert)
	c.Gaze = above(c.lastSeen, 1.5)
	c.Gazing = true
	if way := c.lastSeen.Sub(c.Feet); level(way).Dot(c.Facing()) < 0.3 && !c.Species.ShyOfEyes {
		c.goTo(c.Feet.Add(level(way).Mul(0.7)), 0.3, 0.5) // a step round
	}
	l.adopt(c, idling, 0)
}
