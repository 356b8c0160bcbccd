package creatures

import (
	"fmt"
	"io"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/physics"
)

// No creature's box reaches further than widestMetres from its feet, horizontally.
const widestMetres = 3

// Crowd is some creatures. Its methods only read, so they serve the rules and a client's replica alike.
type Crowd []Creature

// Find returns the creature with an ID, or nil. The pointer is good until the next tick.
func (crowd Crowd) Find(id uint64) *Creature {
	for i := range crowd {
		if crowd[i].ID == id {
			return &crowd[i]
		}
	}
	return nil
}

func (c *Creature) occupies(box physics.Box) bool { return c.Alive() && c.collisionBox().Overlaps(box) }

// Occupies reports whether a living creature is in a box.
func (crowd Crowd) Occupies(box physics.Box) bool {
	for i := range crowd {
		if crowd[i].occupies(box) {
			return true
		}
	}
	return false
}

// FightingBoss returns the boss that is in a fight, or nil.
func (crowd Crowd) FightingBoss() *Creature {
	for i := range crowd {
		if c := &crowd[i]; c.Intent == fighting && c.isBoss() {
			return c
		}
	}
	return nil
}

// Pick returns the first living creature that a ray meets within reach, with its body grown by some metres, or nil.
func (crowd Crowd) Pick(blocks physics.Blocks, from, direction mgl64.Vec3, reach, grow float64) (found *Creature) {
	margin := mgl64.Vec3{grow, grow, grow}
	for i := range crowd {
		c := &crowd[i]
		if !c.Alive() || horizontalLength(c.Feet.Sub(from)) > reach+widestMetres {
			continue
		}
		box := c.Box()
		grown := physics.Box{Min: box.Min.Sub(margin), Max: box.Max.Add(margin)}
		distance, meets := grown.Meets(from, direction)
		if !meets || distance > reach {
			continue
		}
		if _, blocked := firstBlock(solidsOnly{blocks}, from, from.Add(direction.Mul(distance))); !blocked {
			found = c
			reach = distance
		}
	}
	return found
}

// Deflect bends a player's step round the creatures that are too tall to step over, and out of any that they are in.
func (crowd Crowd) Deflect(player physics.Box, step mgl64.Vec3) mgl64.Vec3 {
	const (
		leastHeightMetres    = 1.2
		elbowRoomMetres      = 0.35
		oustingMetresPerTick = 6 * dt
	)
	feet := boxFeet(player)
	for i := range crowd {
		c := &crowd[i]
		away := feet.Sub(c.Feet)
		depth := c.radius() + elbowRoomMetres - horizontalLength(away.Add(step))
		sharesHeight := away[1] < c.height() && player.Max[1] > c.Feet[1]
		if depth <= 0 || !c.Alive() || c.height() < leastHeightMetres || !sharesHeight {
			continue
		}
		// The nudge decides the way out for a player who is at its very middle.
		out := horizontalDirection(away.Add(c.Facing().Mul(0.01)))
		inward := max(-step.Dot(out), 0)
		step = step.Add(out.Mul(min(depth, inward+oustingMetresPerTick)))
	}
	return step
}

// Dump writes all that the rules know of each creature, for a digest. The crowd must not be a Snapshot's.
func (crowd Crowd) Dump(to io.Writer) {
	for _, c := range crowd {
		species, mind := c.Species, c.mind
		c.Species = nil
		c.mind = nil
		fmt.Fprintln(to, species.ID, c, *mind)
	}
}
