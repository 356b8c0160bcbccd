package creatureview

import (
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
)

// teleportMetres is the move in one tick past which a creature has been put somewhere, and is animated afresh.
const teleportMetres = 4

// animatorSet keeps an animator for each creature of some species, in the order of the crowd.
type animatorSet struct {
	assets   *Assets
	includes func(*content.Species) bool

	animators []animator
	// spare is the list of the tick before, whose room is used again.
	spare []animator
}

// tick moves the animators on by one tick, and adds and drops them as creatures come and go.
func (s *animatorSet) tick(crowd creatures.Crowd) { s.match(crowd, (*animator).tick) }

// sync adds and drops animators, and moves none on.
func (s *animatorSet) sync(crowd creatures.Crowd) {
	s.match(crowd, func(*animator, *creatures.Creature) {})
}

// match gives each creature an animator, and calls update for those that had one already.
func (s *animatorSet) match(crowd creatures.Crowd, update func(*animator, *creatures.Creature)) {
	matched := s.spare[:0]
	// The crowd mostly keeps its order, so each search starts after the last find.
	searchFrom := 0
	for i := range crowd {
		c := &crowd[i]
		if !s.includes(c.Species) {
			continue
		}
		found := s.indexOf(c.ID, searchFrom)
		if found < 0 || !s.animators[found].canFollow(c) {
			matched = append(matched, newAnimator(c, s.assets.rigOf(c.Species)))
			continue
		}
		matched = append(matched, s.animators[found])
		update(&matched[len(matched)-1], c)
		searchFrom = found + 1
	}
	s.animators, s.spare = matched, s.animators
}

func (a *animator) canFollow(c *creatures.Creature) bool {
	return a.Species == c.Species && a.Feet.Sub(c.Feet).LenSqr() < teleportMetres*teleportMetres
}

// indexOf returns the index of a creature's animator, or -1. The search starts at an index and wraps round.
func (s *animatorSet) indexOf(id uint64, from int) int {
	for n := range s.animators {
		i := (from + n) % len(s.animators)
		if s.animators[i].ID == id {
			return i
		}
	}
	return -1
}
