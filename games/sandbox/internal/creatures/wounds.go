package creatures

import (
	"math"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
)

// In ticks.
const (
	// HitPause is how long a blow holds both the one who deals it and the one who takes it.
	HitPauseTicks          = 4
	flinchTicks            = 14
	dyingTicks, eatenTicks = 80, 10 * games.TickRate
	bossDyingTicks         = 4 * games.TickRate
	hazardTicks, burnTicks = 20, 3 * games.TickRate
	mendAfter              = 20 * games.TickRate
)

// Factors on damage.
const unaware, stunned, dazzled = 2.5, 1.6, 1.4

const (
	staggerShare = 0.25  // of its health, that a blow must take to stop an attack
	mendShare    = 0.002 // that it regains in one decision
	spikeWear    = 0.06  // the chance that spikes break as they wound
)

// Hit deals a creature the blow of a player, who becomes its foe.
func (l *Population) Hit(c *Creature, b Blow) {
	c.attending = b.Player
	if c.Alarm < WaryAlarm && c.Intent < fleeing && c.Species.Role < content.Invader {
		b.Damage *= unaware
	}
	c.PausedTicks = HitPauseTicks
	l.hurt(c, b, player)
}

// Scorch burns every creature in a box.
func (l *Population) Scorch(b physics.Box, points float64) {
	for i := range l.Crowd {
		if c := &l.Crowd[i]; l.due(c, hazardTicks) && c.Box().Overlaps(b) {
			l.hurt(c, Blow{Damage: points, DamageKind: content.Fire, From: middleOf(b)}, nobody)
		}
	}
}

// hurt works out what a blow does to a creature, and has it answer.
func (l *Population) hurt(c *Creature, b Blow, by uint64) {
	s := c.Species
	if !c.Alive() {
		return
	}
	factor, effect := s.DamageFactors[c.Stage][b.DamageKind], Normal
	if b.DamageKind == content.Fire && factor >= 1 && b.Damage > burnPoints {
		c.BurningTicks = burnTicks
	}
	if c.Action == Stunned {
		if s.Role == content.Boss && b.DamageKind != content.Fire { // its heart is bare
			factor = max(factor, 1)
		}
		factor *= stunned
	}
	if c.Dazzled {
		factor *= dazzled
	}
	if factor > 1.25 {
		effect = Weak
	} else if factor < 0.75 {
		effect = Resisted
	}
	b.Damage *= factor
	if attacking := c.Action == WindUp || c.Action == Strike; s.Role != content.Boss && by != nobody && (!attacking || b.Damage >= staggerShare*c.FullHealth()) {
		if c.Action != Stunned {
			c.begin(Flinch, flinchTicks)
		}
		c.Velocity = b.Push.Mul(min(1, 40/c.FullHealth()))
		c.Grounded = false
	}
	l.lose(c, b, effect, by)
}

// lose takes health from it.
func (l *Population) lose(c *Creature, b Blow, effect Effectiveness, by uint64) {
	c.Health = max(c.Health-b.Damage, 0)
	c.TicksSinceHurt = 0
	e := c.event(Wounded)
	e.Blow, e.Effectiveness = b, effect
	l.emit(e)
	if c.Health == 0 {
		l.kill(c, by)
	}
	if stage := c.stageOf(c.Health); stage > c.Stage && c.Alive() {
		c.Stage = stage
		l.roar(c)
	}
	switch role := c.Species.Role; {
	case by != nobody && role == content.Invader:
		c.Alarm = 1
		c.lastSeen = b.From
		c.sensed = l.now.Ticks
	case by != nobody:
		l.rouse(c, by, b.From, true)
	case role == content.Animal && c.Intent < fleeing:
		c.Intent, c.Foe, c.lastSeen, c.sensed = fleeing, nobody, c.Feet.Add(c.Facing()), l.now.Ticks
	}
}

// stageOf returns the stage that it is in with some health. Each has an equal share.
func (c *Creature) stageOf(health float64) int {
	stages := len(c.Species.DamageFactors)
	return min(int((1-health/c.FullHealth())*float64(stages)), stages-1)
}

// kill ends it. What a hunter kills is eaten, and leaves nothing.
func (l *Population) kill(c *Creature, by uint64) {
	s, length := c.Species, dyingTicks
	eaten := by != player && by != nobody
	if eaten {
		length = eatenTicks
	} else if s.Role == content.Boss {
		length = bossDyingTicks
	}
	c.halt()
	c.begin(Dying, length)
	c.Health, c.Gazing = 0, false
	l.emit(c.event(Died))
	d := l.dice()
	for i := 0; i < len(s.Gives) && !eaten; i++ {
		e := c.event(LootDropped)
		e.Stack = s.Gives[i].Roll(&d)
		if c.Young {
			e.Stack = e.Stack.WithCount(e.Stack.Count / 2)
		}
		if !e.Stack.Empty() {
			l.emit(e)
		}
	}
}

// mend heals one that has been left alone, up to the top of its stage.
func (l *Population) mend(c *Creature) {
	if s := c.Species; c.TicksSinceHurt >= mendAfter && c.Intent < fleeing && s.Role != content.Invader {
		top := c.FullHealth() * (1 - float64(c.Stage)/float64(len(s.DamageFactors)))
		c.Health = max(c.Health, min(c.Health+mendShare*c.FullHealth(), math.Floor(top-float64(c.Stage))))
	}
}

// Points of one turn in each hazard.
const burnPoints, lavaPoints, spikePoints = 1, 12, 7

// meetHazards deals with what it is in or on.
func (l *Population) meetHazards(c *Creature) {
	at := physics.BlockAt(above(c.Feet, 0.1))
	in, e := l.terrainAt(at), c.event(TrapTriggered)
	switch fire := (Blow{DamageKind: content.Fire, From: c.Feet}); {
	case in == water:
		c.BurningTicks = 0
	case in == lava:
		fire.Damage = lavaPoints
		l.hurt(c, fire, nobody)
	case in == spiked && l.content.Rules(l.world.At(at)).Role == content.Campfire:
		fire.Damage = 2 * burnPoints
		l.hurt(c, fire, nobody)
	case in == spiked && across(c.Velocity) > 0.3:
		l.hurt(c, Blow{Damage: spikePoints, DamageKind: content.Sharp, From: c.Feet}, nobody)
		if d := l.dice(); d.Roll() < spikeWear {
			e.Kind, e.Block = BlockBroken, at
			l.emit(e)
		}
	case c.BurningTicks > 0:
		fire.Damage = burnPoints
		l.hurt(c, fire, nobody)
	}
	c.BurningTicks = max(c.BurningTicks-hazardTicks, 0)
	e.Kind, e.Block = TrapTriggered, at.Raised(-1)
	if c.Grounded && l.content.Rules(l.world.At(e.Block)).Role == content.FireTrap {
		l.emit(e)
	}
}
