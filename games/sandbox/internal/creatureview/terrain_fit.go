package creatureview

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/physics"
)

// Among blocks, the rules give a creature a narrow, upright box, so that it fits a doorway.
// Its model is wider and longer than that, so the picture fits it to the ground, the walls and the water.
const (
	maxSlopeRadians    = 0.5
	maxWallShiftMetres = 0.5
	// A step that is higher or deeper than this is a wall or a drop.
	maxStepMetres = 1.05
	// submergedShare is how much of a swimmer's height is under water.
	submergedShare = 0.64
	// probeRadiusMetres is half the width of the box that feels for blocks.
	probeRadiusMetres = 0.1
)

// fitToTerrain eases the model towards how it would stand among some blocks. The first time, it goes straight there.
func (a *animator) fitToTerrain(blocks physics.Blocks) {
	slope, rise := a.groundFit(blocks)
	if deeper := submergedShare*a.height() - a.Draught(); a.Swimming && deeper > 0 {
		// It sinks only as far as the bed lets it.
		rise = a.probe(0, probeRadiusMetres).Sweep(blocks, 1, -deeper)
	}
	shift := mgl64.Vec3{a.wallShift(blocks, 0), rise, a.wallShift(blocks, 2)}

	if !a.fittedToTerrain {
		a.fittedToTerrain = true
		for _, state := range [...]*animationState{&a.previous, &a.current} {
			state.slope = slope
			state.shift = shift
		}
		return
	}
	approach(&a.current.slope, slope, terrainFitRate)
	for axis := range shift {
		approach(&a.current.shift[axis], shift[axis], terrainFitRate)
	}
}

// groundFit returns the slope between its forefeet and its hind feet,
// and the metres by which its middle must rise so that the pair which is on its own level stays there.
func (a *animator) groundFit(blocks physics.Blocks) (slope, rise float64) {
	halfStance := float64(a.rig.halfStance*a.rig.voxelMetres) * a.Scale()
	if !a.Grounded || a.Swimming || halfStance <= 0 {
		return 0, 0
	}
	fore := a.groundHeight(blocks, halfStance)
	hind := a.groundHeight(blocks, -halfStance)
	slope = within(math.Atan2(fore-hind, 2*halfStance), maxSlopeRadians)
	rise = halfStance * math.Abs(math.Sin(slope)) * within(fore+hind, 1)
	return slope, rise
}

// probe returns a slim box between two heights above its feet.
func (a *animator) probe(low, high float64) physics.Box {
	const radius = probeRadiusMetres
	return physics.Box{Min: mgl64.Vec3{-radius, low, -radius}, Max: mgl64.Vec3{radius, high, radius}}.Moved(a.Feet)
}

// groundHeight returns the height above its feet of the ground some metres ahead. At a wall or a drop, it is 0.
func (a *animator) groundHeight(blocks physics.Blocks, ahead float64) float64 {
	const furthestFall = -2 * maxStepMetres
	foot := a.probe(maxStepMetres, maxStepMetres+probeRadiusMetres).Moved(a.Facing().Mul(ahead))
	fall := foot.Sweep(blocks, 1, furthestFall)
	if fall <= furthestFall || foot.Blocked(blocks) {
		return 0
	}
	return maxStepMetres + fall
}

// wallShift returns the metres along a level axis that take its model out of walls. Between two, it keeps to the middle.
func (a *animator) wallShift(blocks physics.Blocks, axis int) (shift float64) {
	voxelMetres := a.fullVoxelMetres()
	facing := a.Facing()[axis]
	flank := float64(a.rig.halfWidth) * math.Sqrt(max(1-facing*facing, 0))
	// It steps on to whatever is lower than its trunk.
	trunk := a.probe(maxStepMetres, max(a.height(), maxStepMetres+probeRadiusMetres))
	for _, sign := range [2]float64{-1, 1} {
		end := max(sign*facing*float64(a.rig.front), sign*facing*float64(a.rig.back))
		reach := sign * max(math.Hypot(flank, end)*voxelMetres-probeRadiusMetres, 0)
		shift += trunk.Sweep(blocks, axis, reach) - reach
	}
	return within(shift, maxWallShiftMetres)
}
