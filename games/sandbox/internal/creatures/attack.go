package creatures

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
)

const (
	commitTicks = 16   // before a strike, in which its aim no longer follows
	stageHaste  = 0.12 // the share of a wind-up that each stage takes off
	volleyFan   = 0.17 // radians between missiles that are thrown together
	lift        = 0.35 // the share of a knock that is upwards
	// Seconds for which it is stunned, after a crash and after a parry.
	crashSeconds, bossCrashSeconds, parrySeconds = 1.6, 4, 1.2
	crashShare                                   = 0.11 // of a boss's health
)

func (c *Creature) attack() *content.Attack { return &c.Species.Attacks[c.Attack] }

// gap returns the metres between its hide and a box.
func (c *Creature) gap(b physics.Box) float64 {
	var off mgl64.Vec3
	off[0], off[2] = max(b.Min[0]-c.Feet[0], c.Feet[0]-b.Max[0], 0), max(b.Min[2]-c.Feet[2], c.Feet[2]-b.Max[2], 0)
	off[1] = max(b.Min[1]-c.Feet[1]-c.height(), c.Feet[1]-b.Max[1], 0)
	return math.Hypot(max(across(off)-c.radius(), 0), off[1])
}

// press attacks a foe if it can, and otherwise closes on where it last sensed it.
func (l *Population) press(c *Creature, foe physics.Box) {
	c.Gaze = above(c.lastSeen, 1.4)
	c.Gazing = true
	c.show(Stand)
	if l.now.Ticks-c.sensed <= thinkTicks && l.strike(c, foe) {
		return
	}
	if !c.lost || l.due(c, 6*thinkTicks) { // one that has found no way waits before it looks again
		c.goTo(c.lastSeen, c.radius()+0.85, c.Species.Speed[1]*(1+0.15*float64(c.Stage)))
	}
}

// strike begins one of the attacks that would reach a foe, if there is any.
func (l *Population) strike(c *Creature, foe physics.Box) bool {
	attacks, gap, d := c.Species.Attacks, c.gap(foe), l.dice()
	chosen, choices := 0, 0
	for i := range attacks {
		a := &attacks[i]
		onLevel := a.Form != content.Rush || math.Abs(foe.Min[1]-c.Feet[1]) < 2 && c.Grounded
		if c.Stage >= a.Stage && l.now.Ticks >= c.ready[i] && gap >= a.Range[0] && gap <= a.Range[1] && onLevel {
			choices++
			if d.Pick(choices) == 0 {
				chosen = i
			}
		}
	}
	if choices == 0 || !l.exposed(c, foe) {
		return false
	}
	l.windUp(c, chosen, middleOf(foe), false)
	return true
}

// exposed reports whether no wall lies between it and a body.
func (l *Population) exposed(c *Creature, foe physics.Box) bool {
	return l.clear(c.eye(), middleOf(foe)) || l.clear(c.eye(), above(feetOf(foe), 0.9*(foe.Max[1]-foe.Min[1])))
}

func (l *Population) windUp(c *Creature, attack int, at mgl64.Vec3, battering bool) {
	c.Attack = attack
	c.target = at
	c.connected = false
	c.battering = battering
	c.begin(WindUp, ticks(c.attack().Seconds[0]*(1-stageHaste*float64(c.Stage))))
	l.emit(c.event(WoundUp))
}

// carryOn is one tick of an act that cannot be left.
func (l *Population) carryOn(c *Creature) {
	foe, lives := l.foeOf(c)
	if c.Action == WindUp && c.ActionTicks < c.ActionLength-commitTicks {
		if lives && !c.battering {
			c.target = middleOf(foe)
		}
		c.Gaze, c.Gazing = c.target, true
		c.face(c.target.Sub(c.Feet))
	}
	if c.Action == Roar {
		c.face(c.lastSeen.Sub(c.Feet))
	}
	if c.Action == Strike && c.attack().Form == content.Rush && !c.connected {
		l.hitAll(c, func(body physics.Box) bool { return c.gap(body) < 0.25 })
		if c.connected {
			c.ActionTicks = max(c.ActionTicks, c.ActionLength-6)
		}
	}
	if c.ActionTicks < c.ActionLength {
		return
	}
	switch c.Action {
	case WindUp:
		c.begin(Strike, ticks(c.attack().Seconds[1]))
		l.release(c)
	case Strike:
		a := c.attack()
		c.begin(Recover, ticks(a.Seconds[2]))
		c.ready[c.Attack] = l.now.Ticks + int64(ticks(a.Seconds[2]+a.Rest))
	case Dying:
	default:
		c.begin(Stand, 0)
		c.sensed = max(c.sensed, min(c.sensed+int64(forgetTicks/2), l.now.Ticks-thinkTicks-1)) // it has not had time to forget
	}
}

// release lets an attack go.
func (l *Population) release(c *Creature) {
	a, e := c.attack(), c.event(Struck)
	switch {
	case c.battering:
		l.damageBlock(c)
	case a.Form == content.Swipe:
		l.hitAll(c, func(body physics.Box) bool {
			inArc := level(middleOf(body).Sub(c.Feet)).Dot(c.Facing()) >= math.Cos(a.Arc*math.Pi/360)
			return c.gap(body) <= a.Reach && inArc && l.exposed(c, body)
		})
	case a.Form == content.Burst:
		e.At = c.BurstCentre(a)
		l.hitAll(c, func(body physics.Box) bool {
			off := feetOf(body).Sub(e.At)
			return across(off) <= a.Radius && off[1] > -2 && off[1] < c.height() && l.exposed(c, body)
		})
	case a.Form == content.Rush:
		c.Velocity[1] = a.Leap
	case a.Form == content.Throw:
		from := above(c.Feet, 0.7*c.height())
		for i := range a.Count {
			velocity := mgl64.Rotate3DY(volleyFan * (float64(i) - float64(a.Count-1)/2)).Mul3x1(LaunchVelocity(a.Missile, from, c.target, a.Speed))
			l.Launch(Missile{Kind: a.Missile, At: from, Velocity: velocity, Damage: a.Damage, DamageKind: a.DamageKind, Knockback: a.Knockback, Thrower: c.Species.ID})
		}
	}
	l.emit(e)
}

// blowAt returns what its attack does to one who stands somewhere.
func (c *Creature) blowAt(feet mgl64.Vec3) Blow {
	a := c.attack()
	return Blow{Damage: a.Damage * c.Scale(), DamageKind: a.DamageKind, Push: above(level(feet.Sub(c.Feet)), lift).Mul(a.Knockback), From: c.Feet}
}

// hitAll lands its attack on the bodies that it reaches. An attack on a player can hit every player, and one on a creature only that.
func (l *Population) hitAll(c *Creature, reaches func(body physics.Box) bool) {
	if c.Foe != player {
		if foe, lives := l.foeOf(c); lives && reaches(foe) {
			c.connected = true
			l.hurt(l.Crowd.Find(c.Foe), c.blowAt(feetOf(foe)), c.ID)
		}
		return
	}
	for i := range l.now.Players {
		p := &l.now.Players[i]
		if p.Absent || !reaches(p.Box) {
			continue
		}
		c.connected = true
		e := c.event(PlayerHit)
		e.Player = p.ID
		e.At = middleOf(p.Box)
		e.Blow = c.blowAt(feetOf(p.Box))
		l.emit(e)
	}
}

// crash ends a rush at a wall. A boss is so heavy that it does itself harm.
func (l *Population) crash(c *Creature) {
	a := c.attack()
	if a.Leap > 0 {
		return
	}
	l.emit(c.event(Crashed))
	c.ready[c.Attack], c.Velocity = l.now.Ticks+int64(ticks(a.Rest+crashSeconds)), c.Facing().Mul(-3)
	if c.Species.Role != content.Boss {
		c.begin(Stunned, ticks(crashSeconds))
		return
	}
	c.begin(Stunned, ticks(bossCrashSeconds))
	l.lose(c, Blow{Damage: crashShare * c.FullHealth(), From: c.Feet}, Weak, nobody)
}

// Parry throws a creature off its attack. Nothing throws a boss.
func (l *Population) Parry(id uint64) {
	if c := l.Crowd.Find(id); c != nil && c.Alive() && c.Species.Role != content.Boss {
		c.begin(Stunned, ticks(parrySeconds))
		c.Velocity = c.Facing().Mul(-4)
	}
}
