package creatures

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/physics"
	"voxelcade/world"
)

const (
	// fleeTicks is how long an animal runs after it last sensed its foe.
	fleeTicks = 3 * games.TickRate
	// A way of escape must be open for escapeSteps.
	escapeSteps = 4
)

// escapeTurns holds the radians from straight away of the ways that an animal tries, in order.
var escapeTurns = [...]float64{0, 0.7, -0.7, 1.4, -1.4, 2, -2}

// flee runs the way that is most nearly away and looks open. With none, or once provoked, it lashes out at what is close.
func (a animal) flee() {
	foe, present := a.foeBox()
	if a.ticksSinceFoeSensed() > fleeTicks || !present && a.Foe == playerFoe {
		a.stopFleeing()
		return
	}
	a.Gazing = false
	a.setAction(Stand)
	away := yawOf(a.Feet.Sub(a.foeSensedAt))
	fightsBack := a.provoked && present && !a.Young
	for _, turn := range escapeTurns {
		direction := directionOf(away + turn*a.handedness())
		// It takes to the water only when the straightest ways on land are shut.
		avoidsWater := !a.Swimming && math.Abs(turn) < 1
		end, isOpen := a.scoutEscape(direction, avoidsWater)
		if !isOpen {
			continue
		}
		a.goTo(physics.FloorOf(end).Add(direction.Mul(2)), 1, a.runSpeed())
		lashedOut := fightsBack && attacker(a).tryAttack(foe)
		if !lashedOut {
			return
		}
	}
	if a.isCommitted() {
		return
	}
	lashedOut := present && attacker(a).tryAttack(foe)
	if !lashedOut {
		a.goTo(pointAtYaw(a.Feet, away, 10), 4, a.runSpeed())
	}
}

// stopFleeing makes its home where it has come to, if it can live there.
func (a animal) stopFleeing() {
	a.calmDown()
	if !a.Swimming && a.env.allows(a.Species, a.Feet) {
		a.home = a.Feet
	}
}

// scoutEscape returns the cell that some steps in a direction lead to, if it can take them all.
func (a animal) scoutEscape(direction mgl64.Vec3, avoidsWater bool) (end world.Pos, isOpen bool) {
	walkMap := a.env.walkMap
	walker := a.walker()
	end = a.cell()
	for metres := 1.0; metres <= escapeSteps; metres++ {
		way := offsetBetween(end, physics.BlockAt(a.Feet.Add(direction.Mul(metres))))
		way.x = min(max(way.x, -1), 1)
		way.z = min(max(way.z, -1), 1)
		next, ok := walkMap.step(walker, end, way)
		if !ok || avoidsWater && walkMap.kindAt(next.to) == cellWater {
			return end, false
		}
		end = next.to
	}
	return end, true
}
