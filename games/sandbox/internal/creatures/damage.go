package creatures

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/sandbox/internal/content"
)

// HitPauseTicks is how long a blow holds both the one who deals it and the one who takes it.
const HitPauseTicks = 4

const (
	flinchTicks    = 14
	dyingTicks     = 80
	bossDyingTicks = 4 * games.TickRate
	// carcassTicks is how long the body lies of what a hunter has killed.
	carcassTicks   = 10 * games.TickRate
	burnTicks      = 3 * games.TickRate
	healDelayTicks = 20 * games.TickRate
)

// These multiply the damage that a creature takes.
const (
	unawareDamageFactor = 2.5
	stunnedDamageFactor = 1.6
	dazzledDamageFactor = 1.4
)

const (
	// staggerShare is how much of its health a blow must take to stop a creature's attack.
	staggerShare = 0.25
	// healShare is how much of its health it regains in one decision.
	healShare = 0.002
	// A creature with more than this health is pushed less far, in proportion.
	fullPushHealth = 40
)

func (a agent) takePlayersBlow(blow Blow) {
	a.attendedPlayer = blow.Player
	canBeSurprised := a.Species.Role == content.Animal || a.Species.Role == content.Monster
	if canBeSurprised && a.Alarm < WaryAlarm && !a.isRoused() {
		blow.Damage *= unawareDamageFactor
	}
	if a.isBoss() && a.Alive() && blow.Player != 0 {
		a.env.state.attendanceOf(a.ID, blow.Player).HitTick = a.env.now.Ticks
	}
	a.PausedTicks = HitPauseTicks
	a.takeBlow(blow, playerFoe)
}

// takeBlow works out what a blow does to the creature, and has it answer.
func (a agent) takeBlow(blow Blow, dealtBy Foe) {
	if !a.Alive() {
		return
	}
	isFlammable := a.Species.DamageFactors[a.Stage][content.Fire] >= 1
	if blow.DamageKind == content.Fire && blow.Damage > burningDamage && isFlammable {
		a.BurningTicks = burnTicks
	}
	factor := a.damageFactor(blow.DamageKind)
	blow.Damage *= factor / a.env.toughness(a.Creature)
	if dealtBy != noFoe && a.isStaggeredBy(blow.Damage) {
		a.stagger(blow.Push)
	}
	a.loseHealth(blow, effectivenessOf(factor), dealtBy)
}

func (c *Creature) damageFactor(kind content.DamageKind) float64 {
	factor := c.Species.DamageFactors[c.Stage][kind]
	if c.Action == Stunned {
		// A stunned boss has its heart bare, and resists only fire.
		if c.isBoss() && kind != content.Fire {
			factor = max(factor, 1)
		}
		factor *= stunnedDamageFactor
	}
	if c.Dazzled {
		factor *= dazzledDamageFactor
	}
	return factor
}

func effectivenessOf(damageFactor float64) Effectiveness {
	switch {
	case damageFactor > 1.25:
		return Weak
	case damageFactor < 0.75:
		return Resisted
	default:
		return Normal
	}
}

func (c *Creature) isStaggeredBy(damage float64) bool {
	if c.isBoss() {
		return false
	}
	attacking := c.Action == WindUp || c.Action == Strike
	return !attacking || damage >= staggerShare*c.FullHealth()
}

func (c *Creature) stagger(push mgl64.Vec3) {
	if c.Action != Stunned {
		c.startAction(Flinch, flinchTicks)
	}
	c.Velocity = push.Mul(min(1, fullPushHealth/c.FullHealth()))
	c.Grounded = false
}

// loseHealth takes the whole damage of a blow.
func (a agent) loseHealth(blow Blow, effectiveness Effectiveness, dealtBy Foe) {
	a.Health = max(a.Health-blow.Damage, 0)
	a.TicksSinceHurt = 0
	wound := a.event(Wounded)
	wound.Blow = blow
	wound.Effectiveness = effectiveness
	a.env.emit(wound)
	if a.Health == 0 {
		a.die(dealtBy)
	}
	if stage := a.stageForHealth(); stage > a.Stage && a.Alive() {
		a.Stage = stage
		a.roar()
	}
	a.reactToWound(dealtBy, blow.From)
}

func (a agent) reactToWound(dealtBy Foe, from mgl64.Vec3) {
	switch {
	case dealtBy != noFoe && a.Species.Role == content.Invader:
		a.Alarm = 1
		a.senseFoeAt(from)
	case dealtBy != noFoe:
		a.rouseHerd(dealtBy, from, true)
	case a.Species.Role == content.Animal && !a.isRoused():
		// With nobody to blame, it runs back the way that it came.
		a.Intent = fleeing
		a.Foe = noFoe
		a.senseFoeAt(a.Feet.Add(a.Facing()))
	}
}

// stageForHealth returns the stage that its health belongs to. Each has an equal share.
func (c *Creature) stageForHealth() int {
	stages := len(c.Species.DamageFactors)
	lostShare := 1 - c.Health/c.FullHealth()
	return min(int(lostShare*float64(stages)), stages-1)
}

func (a agent) roar() {
	const roarTicks = 2 * games.TickRate
	a.halt()
	a.startAction(Roar, roarTicks)
	a.announce(Roared)
}

// die starts its death. What a hunter kills is eaten, and leaves nothing.
func (a agent) die(killedBy Foe) {
	eaten := killedBy != playerFoe && killedBy != noFoe
	length := dyingTicks
	if eaten {
		length = carcassTicks
	} else if a.isBoss() {
		length = bossDyingTicks
	}
	a.halt()
	a.startAction(Dying, length)
	a.Health = 0
	a.Gazing = false
	a.announce(Died)
	d := a.env.newDice()
	if a.isBoss() {
		for _, earner := range a.env.state.takeEarners(a.ID) {
			a.dropLoot(&d, earner)
		}
	} else if !eaten {
		a.dropLoot(&d, 0)
	}
}

func (a agent) dropLoot(d *dice.Dice, earner PlayerID) {
	for i := range a.Species.Gives {
		stack := a.Species.Gives[i].Roll(d)
		if a.Young {
			stack = stack.WithCount(stack.Count / 2)
		}
		if !stack.Empty() {
			dropped := a.event(LootDropped)
			dropped.Stack = stack
			dropped.Player = earner
			a.env.emit(dropped)
		}
	}
}

// heal mends one that has been left alone, but never back into an earlier stage.
func (c *Creature) heal() {
	if c.TicksSinceHurt < healDelayTicks || c.isRoused() || c.Species.Role == content.Invader {
		return
	}
	stages := len(c.Species.DamageFactors)
	topOfStage := c.FullHealth() * (1 - float64(c.Stage)/float64(stages))
	limit := math.Floor(topOfStage - float64(c.Stage))
	c.Health = max(c.Health, min(c.Health+healShare*c.FullHealth(), limit))
}
