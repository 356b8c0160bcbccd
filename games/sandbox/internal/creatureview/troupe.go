package creatureview

import (
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
)

// troupe is the actors of some of a land's creatures, in their order.
type troupe struct{ actors, spare []actor }

func everyone(*content.Species) bool { return true }

// cast gives an actor to each creature of the chosen kinds, and hands those that had one already to a function.
func (t *troupe) cast(land *creatures.Snapshot, chosen func(*content.Species) bool, known func(*actor, *creatures.Creature)) {
	const leap = 4 // metres in a tick, past which it has been put somewhere and has not gone there
	next, from := t.spare[:0], 0
	for i := range land.Crowd {
		c := &land.Crowd[i]
		if !chosen(c.Species) {
			continue
		}
		if at := t.find(c.ID, from); at >= 0 && t.actors[at].Species == c.Species && t.actors[at].Feet.Sub(c.Feet).LenSqr() < leap*leap {
			next = append(next, t.actors[at])
			from = at + 1
			known(&next[len(next)-1], c)
		} else {
			next = append(next, newActor(c))
		}
	}
	t.actors, t.spare = next, t.actors
}

// find returns the index of a creature's actor, or -1. It looks first at a likely one.
func (t *troupe) find(id uint64, likely int) int {
	for i := range t.actors {
		if at := (likely + i) % len(t.actors); t.actors[at].ID == id {
			return at
		}
	}
	return -1
}
