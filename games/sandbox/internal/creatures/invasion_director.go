package creatures

import (
	"math"
	"slices"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/terrain"
)

const (
	// firstWaveTicks is the time between the start of an invasion and its first wave.
	firstWaveTicks = 20 * games.TickRate
	// Once a wave is dead, the next comes within lullTicks, or the invasion is won within victoryTicks.
	lullTicks    = 8 * games.TickRate
	victoryTicks = games.TickRate

	// waveRadiusMetres is how far from the idol a wave comes.
	waveRadiusMetres = 30
	// witherShare is how much of an idol each invader takes in a second, once time is up.
	witherShare = 0.003
)

// invasionDirector brings the waves of an invasion, and ends it when they are dead.
type invasionDirector struct {
	*Invasion
	env     *environment
	spawner spawner
	region  *region
}

func (dir invasionDirector) tick() {
	if !dir.besiegesAny(dir.env.now.Players) {
		return
	}
	dir.countInvaders()
	dir.Cracks = slices.DeleteFunc(dir.Cracks, func(crack Crack) bool { return !dir.env.walkMap.kindAt(crack.At).isSolid() })

	waves := dir.env.content.Invasion.Waves
	allHaveCome := dir.Wave >= len(waves)
	defeated := dir.isWaveDefeated()
	dir.WaitTicks = max(dir.WaitTicks-1, 0)
	if defeated && allHaveCome {
		dir.WaitTicks = min(dir.WaitTicks, victoryTicks)
	} else if defeated {
		dir.WaitTicks = min(dir.WaitTicks, lullTicks)
	}
	if dir.WaitTicks > 0 {
		return
	}
	switch {
	case !allHaveCome:
		dir.bringWave(&waves[dir.Wave])
	case defeated:
		dir.end(dir.env, InvasionWon)
	default:
		// Walls buy time, and win nothing by themselves.
		dir.damageIdol(dir.env, witherShare*float64(dir.InvadersLeft)*dt)
	}
}

func (dir invasionDirector) countInvaders() {
	dir.InvadersLeft = 0
	crowd := *dir.env.crowd
	for i := range crowd {
		if c := &crowd[i]; c.Species.Role == content.Invader && c.Alive() {
			dir.InvadersLeft++
		}
	}
}

// isWaveDefeated reports whether no invader is left, even in a chunk that is still to be woken.
// Chunks that wake about a player who is far away do not hold the invasion up.
func (dir invasionDirector) isWaveDefeated() bool {
	const nearChunks = 2 * live.Radius
	return dir.Wave > 0 && dir.InvadersLeft == 0 && !dir.region.isWaitingNear(dir.Idol.Key(0), nearChunks)
}

func (dir invasionDirector) bringWave(wave *content.Wave) {
	d := dir.spawner.diceAt(dir.Idol.Raised(int64(dir.Wave)+dir.env.now.Ticks), saltWave)
	sideYaw := d.Between(0, 2*math.Pi)
	lastSpot := dir.Idol
	invaders := dir.env.scaleWave(wave.Invaders)
	for _, species := range invaders {
		lastSpot = dir.findSpot(&d, species, sideYaw)
		dir.env.wakeCreature(dir.spawner.newCreature(&d, species, lastSpot))
	}
	dir.Wave++
	dir.WaitTicks = ticksIn(wave.Seconds)
	dir.InvadersLeft += len(invaders)
	dir.env.emit(Event{Kind: WaveArrived, At: physics.FloorOf(lastSpot)})
}

// findSpot looks for dark, untouched ground on one side of the idol. Each try looks wider and nearer,
// after half of them any ground will do, and the last is taken whatever it is.
func (dir invasionDirector) findSpot(d *dice.Dice, species *content.Species, sideYaw float64) (spot world.Pos) {
	const tries = 120
	for try := range tries {
		laxness := float64(try) / tries
		var found bool
		spot, found = dir.env.walkMap.findStandingSpot(dir.randomSpot(d, sideYaw, laxness), species)
		if !found {
			continue
		}
		if laxness > 0.5 || !dir.env.isLamplit(spot) && !dir.env.blocks.Edited(spot.Raised(-1)) {
			break
		}
	}
	return spot
}

// randomSpot returns a cell on the surface, or on the idol's level if the surface is far above or below that.
func (dir invasionDirector) randomSpot(d *dice.Dice, sideYaw, laxness float64) world.Pos {
	const maxHeightMetres = waveRadiusMetres / 2
	yaw := sideYaw + d.Between(-1, 1)*(0.35+2*math.Pi*laxness)
	metres := waveRadiusMetres * d.Between(0.85-0.7*laxness, 1)
	at := physics.BlockAt(pointAtYaw(physics.FloorOf(dir.Idol), yaw, metres))
	at.Y = terrain.Surface(dir.env.blocks.Terrain(), at.X, at.Z)
	if abs(at.Y-dir.Idol.Y) > maxHeightMetres {
		at.Y = dir.Idol.Y
	}
	return at
}
