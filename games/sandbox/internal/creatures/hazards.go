package creatures

import (
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
)

// hazardTicks is the time between one creature's turns at what it is in or on.
const hazardTicks = 20

// These are the damage of one turn. Only fire that does more than burningDamage sets a creature alight.
const (
	burningDamage  = 1
	campfireDamage = 2
	lavaDamage     = 12
	spikeDamage    = 7
)

const (
	// Spikes spare a creature that is slower than minSpikeSpeed, in metres a second.
	minSpikeSpeed = 0.3
	// spikeBreakChance is that of spikes breaking as they wound.
	spikeBreakChance = 0.06
)

// sufferHazards deals with what the creature is in or on.
func (a agent) sufferHazards() {
	const ankleMetres = 0.1
	walkMap := a.env.walkMap
	at := physics.BlockAt(raised(a.Feet, ankleMetres))
	kind := walkMap.kindAt(at)
	switch {
	case kind == cellWater:
		a.BurningTicks = 0
	case kind == cellLava:
		a.takeFireDamage(lavaDamage)
	case kind == cellHazard && walkMap.rulesAt(at).Role == content.Campfire:
		a.takeFireDamage(campfireDamage)
	case kind == cellHazard && horizontalLength(a.Velocity) > minSpikeSpeed:
		a.stepOnSpikes(at)
	case a.BurningTicks > 0:
		a.takeFireDamage(burningDamage)
	}
	a.BurningTicks = max(a.BurningTicks-hazardTicks, 0)

	floor := at.Raised(-1)
	if a.Grounded && walkMap.rulesAt(floor).Role == content.FireTrap {
		a.announceBlock(TrapTriggered, floor)
	}
}

func (a agent) takeFireDamage(damage float64) {
	a.takeBlow(Blow{Damage: damage, DamageKind: content.Fire, From: a.Feet}, noFoe)
}

func (a agent) stepOnSpikes(at world.Pos) {
	a.takeBlow(Blow{Damage: spikeDamage, DamageKind: content.Sharp, From: a.Feet}, noFoe)
	d := a.env.newDice()
	if d.Roll() < spikeBreakChance {
		a.announceBlock(BlockBroken, at)
	}
}

func (a agent) announceBlock(kind EventKind, block world.Pos) {
	e := a.event(kind)
	e.Block = block
	a.env.emit(e)
}
