package sim

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/physics"
)

const (
	// A player who is in a block is moved by up to nudgeSteps steps of nudgeMetres, before being lifted out.
	nudgeMetres = 0.25
	nudgeSteps  = 6
	// Newcomers stand elbowRoomMetres from each other, on up to spawnRings rings about the world's origin.
	elbowRoomMetres = 1.5
	spawnRings      = 4
)

// blocksBuilding reports whether a creature or a player keeps a block out of a box.
// The dead and visitors do not, since they could stay there for ever. They are moved aside instead.
func (w *World) blocksBuilding(box physics.Box) bool {
	inTheWay := func(p *Player) bool { return !p.Vitals.Dead() && !p.Visitor && box.Overlaps(p.Body.Box()) }
	return slices.ContainsFunc(w.Players, inTheWay) || w.Creatures.Crowd.Occupies(box)
}

// stepOutOfBlocks moves a player whom somebody else's doing has left inside a block, such as a door that was swung at them.
func (p *Player) stepOutOfBlocks() {
	w := p.world
	if len(w.Players) > 1 && !w.terrain.Fits(p.Body.Feet) {
		p.Body.Feet = w.roomNear(p.Body.Feet)
	}
}

// roomNear returns a place where a player fits: the nearest to one side or a little above, or else the lowest above.
func (w *World) roomNear(feet mgl64.Vec3) mgl64.Vec3 {
	ways := [...]mgl64.Vec3{{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}, {0, 1, 0}}
	for step := 1; step <= nudgeSteps; step++ {
		for _, way := range ways {
			place := feet.Add(way.Mul(float64(step) * nudgeMetres))
			if w.terrain.Fits(place) && w.isSafeFooting(place) {
				return place
			}
		}
	}
	return w.roomAbove(feet)
}

// isSafeFooting reports whether there is ground close under some feet, and nothing there that wounds.
func (w *World) isSafeFooting(feet mgl64.Vec3) bool {
	const furthestDrop = 1.1
	box := movement.BoxAt(feet)
	reached := box
	reached.Min[1] -= furthestDrop
	in := w.hazardsIn(reached)
	return w.terrain.HasFloorWithin(box, furthestDrop) && !in.lava && !in.spikes && !in.campfire
}

// freeSpawnPoint returns the spawn point, or a place close by if somebody is standing on it.
func (w *World) freeSpawnPoint() mgl64.Vec3 {
	middle := w.spawnPoint()
	isFree := func(feet mgl64.Vec3) bool {
		return !slices.ContainsFunc(w.Players, func(p *Player) bool {
			return !p.Vitals.Dead() && p.Body.Feet.Sub(feet).Len() < 0.9*elbowRoomMetres
		})
	}
	if isFree(middle) {
		return middle
	}
	for ring := 1; ring <= spawnRings; ring++ {
		places := 6 * ring
		for i := range places {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(places))
			level := middle.Add(mgl64.Vec3{cos, 0, sin}.Mul(float64(ring) * elbowRoomMetres))
			for _, feet := range [...]mgl64.Vec3{level, level.Add(mgl64.Vec3{0, 1, 0})} {
				if w.terrain.Fits(feet) && w.isSafeFooting(feet) && isFree(feet) {
					return feet
				}
			}
		}
	}
	return middle
}
