package creatures

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/physics"
)

// PlayerID tells one player from another. No player has the ID 0.
type PlayerID uint64

// Player is a player as creatures sense them.
type Player struct {
	ID        PlayerID
	Feet      mgl64.Vec3
	Box       physics.Box
	Eye, Look mgl64.Vec3
	// Noise and Show multiply the distances at which they are heard and seen. Both are 1 at a walk.
	Noise, Visibility float64
	// Lit says that they carry a light.
	CarriesLight bool
	// Absent says that creatures take no notice of them, as when they are dead.
	Absent bool
}

// nearestPlayer returns the nearest one who is not absent, or else the nearest of all.
// While any creature is awake, there is one.
func (l *Population) nearestPlayer(to mgl64.Vec3) *Player {
	nearest := &l.now.Players[0]
	for i := range l.now.Players {
		p := &l.now.Players[i]
		if p.Absent != nearest.Absent {
			if nearest.Absent {
				nearest = p
			}
		} else if p.Feet.Sub(to).LenSqr() < nearest.Feet.Sub(to).LenSqr() {
			nearest = p
		}
	}
	return nearest
}

// attendedPlayer returns the player whom a creature has in mind, or the nearest if that one has left.
func (l *Population) attendedPlayer(c *Creature) *Player {
	for i := range l.now.Players {
		if p := &l.now.Players[i]; p.ID == c.attending {
			return p
		}
	}
	return l.nearestPlayer(c.Feet)
}

// choosePlayer decides which player a creature has in mind, and returns how plainly it senses them.
// One that is fighting or fleeing keeps to its player for as long as it senses them at all.
func (l *Population) choosePlayer(c *Creature) (chosen *Player, plainly float64) {
	chosen = l.attendedPlayer(c)
	plainly = l.notices(c, chosen)
	roused := c.Intent >= fleeing
	if !roused || plainly == 0 {
		for i := range l.now.Players {
			other := &l.now.Players[i]
			if other == chosen {
				continue
			}
			if otherPlainly := l.notices(c, other); otherPlainly > plainly {
				chosen = other
				plainly = otherPlainly
			}
		}
	}
	if plainly == 0 && !roused {
		chosen = l.nearestPlayer(c.Feet)
	}
	c.attending = chosen.ID
	return chosen, plainly
}
