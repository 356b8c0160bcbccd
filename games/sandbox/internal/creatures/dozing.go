package creatures

import (
	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
)

// Each player who is alone keeps some sixty creatures awake. In a party of more than
// fullAttentionPlayers, those that are calm, at rest and far from everybody doze: they stay as they are, and cost nothing.
const fullAttentionPlayers = 4

// These are how many metres from every player a creature must be to doze. Both are beyond its senses.
// A monster lives in a cave, where it is not seen from afar.
const (
	monsterDozeMetres = 42
	animalDozeMetres  = 64
)

// stirTicks is how often a dozing animal decides something all the same, so that a distant herd is seen to live.
const stirTicks = 6 * games.TickRate

// dozes reports whether the creature sits out its turn to think. Between turns, one that is at rest does nothing anyway.
func (a agent) dozes() bool {
	if len(a.env.now.Players) <= fullAttentionPlayers {
		return false
	}
	isIdle := a.Intent <= wandering || a.Intent == sheltering
	isCalm := a.Alarm == 0 && isIdle && a.BurningTicks == 0 && a.TicksSinceHurt >= healDelayTicks
	if !isCalm || a.isCommitted() || !a.isAtRest() {
		return false
	}
	stirs := a.Species.Role == content.Animal && (a.env.now.Ticks+int64(a.Herd%stirTicks))%stirTicks < thinkTicks
	return !stirs && a.isFarFromPlayers()
}

func (a agent) isFarFromPlayers() bool {
	var metres float64
	switch a.Species.Role {
	case content.Animal:
		metres = animalDozeMetres
	case content.Monster:
		metres = monsterDozeMetres
	default:
		return false
	}
	players := a.env.now.Players
	for i := range players {
		if squaredDistance(&players[i].Feet, &a.Feet) < metres*metres {
			return false
		}
	}
	return true
}
