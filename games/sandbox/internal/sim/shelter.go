package sim

import (
	"voxelcade/games"
	"voxelcade/games/sandbox/internal/movement"
)

// maxShelterTicks is enough for a slow machine to draw the land.
const maxShelterTicks = 10 * games.TickRate

// Shelter keeps creatures off a guest who is in the world before their screen shows it.
// It ends as soon as they do more than look round, so it is of no use in a fight.
func (p *Player) Shelter() { p.shelterTicks = maxShelterTicks }

func (p *Player) wearOffShelter() {
	onlyLooking := Controls{Turn: p.controls.Turn, Move: movement.Input{AutoStep: p.controls.Move.AutoStep}}
	if p.controls == onlyLooking {
		p.shelterTicks = max(p.shelterTicks-1, 0)
	} else {
		p.shelterTicks = 0
	}
}
