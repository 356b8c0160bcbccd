package creatureview

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/physics"
)

// Among blocks, the rules give a creature a narrow, upright box, so that it fits a doorway.
// Its model is wider and longer than that, so the picture fits it to the ground, the walls and the water.
const (
	maxWallShiftMetres = 0.5
	// footFitShare is how much of the way to the ground a foot goes in a tick.
	footFitShare = 0.5
	// submergedShare is how much of a swimmer's height is under water.
	submergedShare = 0.64
	// probeRadiusMetres is half the width of the box that feels for blocks.
	probeRadiusMetres = 0.1
)

// fitToTerrain eases the model towards how it would stand among some blocks. The first time, it goes straight there.
func (a *animator) fitToTerrain(blocks physics.Blocks) {
	// One that stands still looks at the ground again only once in this many ticks.
	const restingTicks = 30
	state := &a.current
	isStill := a.fittedToTerrain && state.feet == a.previous.feet && math.Abs(state.yaw-a.previous.yaw) < 1e-4 && state.moving < 1e-3
	if !isStill || a.ActionTicks%restingTicks == 0 {
		a.footing = a.findFooting(blocks, mgl64.Vec3{a.wallShift(blocks, 0), 0, a.wallShift(blocks, 2)})
		if deeper := submergedShare*a.height() - a.Draught(); a.Swimming && deeper > 0 {
			// It sinks only as far as the bed lets it.
			a.footing.shift[1] = a.probe(0, probeRadiusMetres).Sweep(blocks, 1, -deeper)
		}
	} else if state.shift.Sub(a.footing.shift).Len() < 1e-3 && math.Abs(state.slope-a.footing.slope) < 1e-3 {
		return
	}

	if !a.fittedToTerrain {
		a.fittedToTerrain = true
		state.slope = a.footing.slope
		state.shift = a.footing.shift
		state.footHeights = a.footHeights(blocks)
		a.previous.slope = state.slope
		a.previous.shift = state.shift
		a.previous.footHeights = state.footHeights
		return
	}
	approach(&state.slope, a.footing.slope, terrainFitRate)
	for axis, metres := range a.footing.shift {
		approach(&state.shift[axis], metres, terrainFitRate)
	}
	for i, height := range a.footHeights(blocks) {
		state.footHeights[i] = ease.Mix(state.footHeights[i], height, footFitShare)
	}
}

// probe returns a slim box between two heights above its feet.
func (a *animator) probe(low, high float64) physics.Box {
	const radius = probeRadiusMetres
	return physics.Box{Min: mgl64.Vec3{-radius, low, -radius}, Max: mgl64.Vec3{radius, high, radius}}.Moved(a.Feet)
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
