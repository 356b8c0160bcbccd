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
	// Noise and Visibility multiply the distances at which they are heard and seen. Both are 1 at a walk.
	Noise, Visibility float64
	CarriesLight      bool
	// Absent says that creatures take no notice of them, as when they are dead.
	Absent bool
	// Bystander says that not even an invasion goes on for their sake, and that arrows pass them.
	Bystander bool
}

// nearestPlayer returns the nearest one who is not absent, or else the nearest of all.
// While any creature is awake, there is one.
func (in *TickInput) nearestPlayer(to mgl64.Vec3) *Player {
	nearest := &in.Players[0]
	least := squaredDistance(&nearest.Feet, &to)
	for i := range in.Players {
		p := &in.Players[i]
		squared := squaredDistance(&p.Feet, &to)
		better := squared < least
		if p.Absent != nearest.Absent {
			better = nearest.Absent
		}
		if better {
			nearest = p
			least = squared
		}
	}
	return nearest
}

// squaredDistance takes pointers, since it is called for every pair of a creature and a player, and vectors are slow to copy.
func squaredDistance(a, b *mgl64.Vec3) float64 {
	x, y, z := a[0]-b[0], a[1]-b[1], a[2]-b[2]
	return x*x + y*y + z*z
}

// findPlayer returns the one with an ID, or nil.
func (in *TickInput) findPlayer(id PlayerID) *Player {
	for i := range in.Players {
		if in.Players[i].ID == id {
			return &in.Players[i]
		}
	}
	return nil
}

// playerOnRay returns the first player whom a ray meets within reach, or nil, and how far off they or the end of its reach is.
// The ray of an archer's arrow passes the archer and bystanders.
func (in *TickInput) playerOnRay(from, direction mgl64.Vec3, reach float64, archer PlayerID) (first *Player, metres float64) {
	for i := range in.Players {
		p := &in.Players[i]
		if archer != 0 && (p.ID == archer || p.Bystander) {
			continue
		}
		if distance, meets := p.Box.Meets(from, direction); meets && distance <= reach && !p.Absent {
			first = p
			reach = distance
		}
	}
	return first, reach
}
