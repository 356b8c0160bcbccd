package creatures

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
)

const (
	// An invasion goes on while a player is within siegeMetres of the idol, since all who come are then awake.
	siegeMetres = 56
	maxCracks   = 32
)

// Invasion is the waves of invaders that make for an idol.
type Invasion struct {
	Idol world.Pos `json:"idol"`
	// IdolHealth falls from 1, and is 0 while there is no invasion.
	IdolHealth float64 `json:"whole"`
	// Wave is how many have come.
	Wave int `json:"wave"`
	// WaitTicks counts down to the next wave, or after the last to when the idol starts to wither.
	WaitTicks    int `json:"wait"`
	InvadersLeft int `json:"left"`
	// Cracks has the one that was last hit at its end.
	Cracks []Crack `json:"cracks"`
}

// Crack is a block that invaders have hit. It breaks at a Progress of 1.
type Crack struct {
	At       world.Pos `json:"at"`
	Progress float64   `json:"progress"`
}

// Active reports whether there is an invasion.
func (inv *Invasion) Active() bool { return inv.IdolHealth > 0 }

// Besieges reports whether there is an invasion, and a player who stands somewhere is near enough to be in it.
func (inv *Invasion) Besieges(feet mgl64.Vec3) bool {
	return inv.Active() && physics.FloorOf(inv.Idol).Sub(feet).Len() < siegeMetres
}

func (inv *Invasion) besiegesAny(players []Player) bool {
	return slices.ContainsFunc(players, func(p Player) bool { return !p.Bystander && inv.Besieges(p.Feet) })
}

// Withering reports whether the invaders have outlasted the last wave's time, and so wear the idol away from wherever they are.
func (inv *Invasion) Withering(plan *content.Invasion) bool {
	return inv.Wave >= len(plan.Waves) && inv.WaitTicks == 0 && inv.InvadersLeft > 0
}

// CrackProgress returns how near a block is to breaking, from 0 to 1.
func (inv *Invasion) CrackProgress(at world.Pos) float64 {
	for _, crack := range inv.Cracks {
		if crack.At == at {
			return crack.Progress
		}
	}
	return 0
}

// deepenCrack adds to the progress of a block. When there are too many cracks, the oldest mends.
func (inv *Invasion) deepenCrack(at world.Pos, share float64) (broken bool) {
	progress := inv.CrackProgress(at) + share
	inv.Cracks = slices.DeleteFunc(inv.Cracks, func(crack Crack) bool { return crack.At == at })
	if progress >= 1 {
		return true
	}
	inv.Cracks = append(inv.Cracks, Crack{At: at, Progress: progress})
	inv.Cracks = inv.Cracks[max(len(inv.Cracks)-maxCracks, 0):]
	return false
}

// damageIdol takes less from the idol the larger the waves are, so that it lasts as long against a whole wave of any size.
func (inv *Invasion) damageIdol(env *environment, share float64) {
	inv.IdolHealth -= share / env.state.waveScale()
	if inv.IdolHealth <= 0 {
		inv.end(env, InvasionLost)
	}
}

func (inv *Invasion) end(env *environment, outcome EventKind) {
	env.emit(Event{Kind: outcome, At: blockCentre(inv.Idol), Block: inv.Idol})
	*inv = Invasion{}
}
