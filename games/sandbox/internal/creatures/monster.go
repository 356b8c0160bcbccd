package creatures

import (
	"math"
	"slices"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/physics"
)

const (
	// A monster prowls within prowlMetres of its home, and gives chase within leashMetres.
	prowlMetres = 5
	leashMetres = 40
	prowlChance = 0.6
	// One that is shy of eyes moves, looked at or not, for goadedTicks after a wound.
	goadedTicks = 2 * games.TickRate
)

// monster decides for a creature of the caves.
type monster struct{ agent }

func (m monster) decide() {
	if m.Intent != fighting && m.Alarm >= 1 && m.foeMetresFromHome() < leashMetres {
		m.rouseHerd(playerFoe, m.foeSensedAt, false)
	}
	foe, present := m.foeBox()
	d := m.env.newDice()
	switch {
	case m.isHeldByEyes(foe):
		m.freeze()
	case m.Intent == fighting && (!present || m.hasLostInterest()):
		m.calmDown()
	case m.Intent == fighting:
		attacker(m).pursue(foe)
	case m.Alarm >= WaryAlarm:
		m.stare()
	case !m.isOccupied():
		m.prowl(&d)
	}
}

func (m monster) foeMetresFromHome() float64 { return m.foeSensedAt.Sub(m.home).Len() }

func (m monster) hasLostInterest() bool {
	isOffLeash := m.foeMetresFromHome() > leashMetres && m.TicksSinceHurt > forgetTicks
	return isOffLeash || m.ticksSinceFoeSensed() > forgetTicks
}

func (m monster) prowl(d *dice.Dice) {
	m.Gazing = false
	if m.Intent != wandering && d.Roll() < prowlChance {
		m.wander(prowlMetres)
	} else {
		m.linger(Stand, 2, 7)
	}
}

// isHeldByEyes reports whether it is shy of eyes, is looked at, and is too far from its foe to attack.
func (m monster) isHeldByEyes(foe physics.Box) bool {
	if !m.Species.ShyOfEyes || m.TicksSinceHurt <= goadedTicks {
		return false
	}
	isOutOfRange := m.gapTo(foe) > m.Species.Attacks[0].Range[1]
	return isOutOfRange && slices.ContainsFunc(m.env.now.Players, m.isWatchedBy)
}

func (m monster) isWatchedBy(player Player) bool {
	const halfAngleRadians = 0.6
	line := m.Centre().Sub(player.Eye)
	looksItsWay := !player.Absent && line.Dot(player.Look) > math.Cos(halfAngleRadians)*line.Len()
	return looksItsWay && (m.env.isClear(player.Eye, m.Centre()) || m.env.isClear(player.Eye, m.eye()))
}

// freeze stares back without moving, and keeps its intent for when the player looks away.
func (m monster) freeze() {
	intent := m.Intent
	m.senseFoeAt(m.player().Feet)
	m.stare()
	m.Intent = intent
	m.stopDead()
}
