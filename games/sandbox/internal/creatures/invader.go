package creatures

import (
	"voxelcade/physics"
	"voxelcade/world"
)

const (
	// An invader turns on a player who is within distractionMetres.
	distractionMetres = 7
	// One that is further than this from the idol falls apart.
	maxIdolMetres = 4 * waveRadiusMetres

	// idolHitPoints is the damage that an idol takes, and blockHitPoints what a block takes for each second of digging it by hand.
	idolHitPoints  = 450
	blockHitPoints = 45
)

// invader decides for a creature of an invasion.
type invader struct{ agent }

// decide makes for the idol, and turns on a player who is close. With no invasion, it falls apart.
func (in invader) decide() {
	const (
		lampCheckTicks = 3 * thinkTicks
		// One that has found no way waits before it looks again.
		retryTicks = 12 * thinkTicks
	)
	invasion := &in.env.state.Invasion
	idol := physics.FloorOf(invasion.Idol)
	if !invasion.Active() || in.distanceTo(idol) > maxIdolMetres {
		in.die(noFoe)
		return
	}
	if in.isDue(lampCheckTicks) {
		in.Dazzled = in.env.isLamplit(in.cell())
	}
	in.Intent = fighting
	if !invasion.besiegesAny(in.env.now.Players) {
		in.halt()
		return
	}
	if foe, present := in.foeBox(); present && in.isDistractedBy(foe) {
		attacker(in).pursue(foe)
		return
	}
	if block, found := in.blockToBatter(invasion.Idol); found {
		in.halt()
		in.batter(block)
		return
	}
	if !in.trip.lost || in.isDue(retryTicks) {
		in.Gazing = false
		in.goTo(idol, 1.2, in.runSpeed())
	}
}

func (in invader) isDistractedBy(foe physics.Box) bool {
	return in.Alarm >= 1 && in.gapTo(foe) < distractionMetres && !in.trip.lost && attacker(in).hasClearLineTo(foe)
}

// blockToBatter returns an idol that is in range, or the first block on the way to it if that can be broken.
func (in invader) blockToBatter(idol world.Pos) (block world.Pos, found bool) {
	idolBox := physics.BoxOf(idol, world.Cube)
	if in.gapTo(idolBox) > in.Species.Attacks[0].Range[1] {
		return world.Pos{}, false
	}
	wall, blocked := firstBlock(in.env.solids, in.Centre(), boxCentre(idolBox))
	if !blocked || wall.Block == idol {
		return idol, true
	}
	return wall.Block, in.env.walkMap.canBreak(wall.Block, in.Species.Breaks)
}

// batter winds up its first attack on a block, as soon as that is ready.
func (in invader) batter(block world.Pos) {
	// Its route does not go stale while it works at it.
	in.trip.route.foundTick = in.env.now.Ticks
	if in.env.now.Ticks < in.attackReadyTicks[0] {
		return
	}
	attacker(in).windUp(0, blockCentre(block))
	in.battering = true
	in.batteredBlock = block
}

// hitBlock lands its attack on the block that it is battering.
func (in invader) hitBlock() {
	invasion := &in.env.state.Invasion
	if !invasion.Active() {
		return
	}
	damage := in.attack().Damage
	if in.Dazzled {
		damage *= dazzledFactor
	}
	block := in.batteredBlock
	hit := in.event(BlockHit)
	hit.Block = block
	hit.At = in.attackTarget

	if block == invasion.Idol {
		in.env.emit(hit)
		invasion.damageIdol(in.env, damage/idolHitPoints)
		return
	}
	if !in.env.walkMap.canBreak(block, in.Species.Breaks) {
		return
	}
	hitPoints := blockHitPoints * in.env.walkMap.rulesAt(block).Seconds
	if broken := invasion.deepenCrack(block, damage/hitPoints); broken {
		hit.Kind = BlockBroken
	}
	in.env.emit(hit)
}
