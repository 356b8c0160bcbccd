package creatureview

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/physics"
	"voxelcade/render/draw"
)

// The ground is made of steps, which are higher than most legs are long. A creature crosses one by pitching its body and
// folding the legs that are on top. Where that is not enough to stand so, its model edges on to one level.
const (
	maxSlopeRadians = 0.55
	// maxFoldShare is how far a leg draws its foot up, in hip heights.
	maxFoldShare = 0.36
	// A step that is higher or deeper than this is a wall or a drop.
	maxStepMetres = 1.05
	// The model edges in steps of edgingMetres, up to maxEdgingSteps of them.
	edgingMetres   = 0.12
	maxEdgingSteps = 8
	// footRadiusMetres is half the width of the box that feels for the ground.
	footRadiusMetres = 0.02
)

// footing is how a creature stands on the ground.
type footing struct {
	// slope is in radians, and rises towards its head.
	slope float64
	// shift is the metres from where the rules have its feet to where its model has them.
	shift mgl64.Vec3
	// fault is the metres by which its feet miss the ground, with more for whatever else is amiss.
	fault float64
}

// hipMetres returns the height of its hips.
func (a *animator) hipMetres() float64 { return float64(a.rig.hipHeight) * a.fullVoxelMetres() }

// findFooting returns how it would stand, with its model moved by some metres to keep off walls.
func (a *animator) findFooting(blocks physics.Blocks, shift mgl64.Vec3) footing {
	if !a.Grounded || a.Swimming {
		return footing{shift: shift}
	}
	best := a.footingAt(blocks, shift)
	// One that is on the move is over the step in a moment, and would seem to slide if it edged.
	if a.current.moving > 0.5 {
		return best
	}
	// It edges a metre only to mend a fault of faultPerMetre.
	const faultPerMetre = 0.1
	for step := 1; step <= maxEdgingSteps; step++ {
		metres := edgingMetres * float64(step)
		if best.fault <= faultPerMetre*metres {
			break
		}
		for _, way := range [...]mgl64.Vec3{{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}, {1, 0, 1}, {-1, 0, -1}, {1, 0, -1}, {-1, 0, 1}} {
			edged := a.footingAt(blocks, shift.Add(way.Mul(metres)))
			edged.fault += faultPerMetre * metres * way.Len()
			if edged.fault < best.fault {
				best = edged
			}
		}
	}
	return best
}

// footingAt pitches the body to the ground under its feet, and lowers it until the foot that has furthest to reach is down.
func (a *animator) footingAt(blocks physics.Blocks, shift mgl64.Vec3) footing {
	voxelMetres := a.fullVoxelMetres()
	var heights [maxBones]float64
	// These sums give the slope of the line that best fits the ground.
	var rising, spread float64
	fit := footing{shift: shift}
	for i, l := range a.rig.legs {
		if l == nil {
			continue
		}
		height, found := a.groundUnder(blocks, shift, draw.Vec64(l.sole))
		heights[i] = height
		if !found {
			fit.fault += maxStepMetres
		}
		ahead := float64(l.sole[2]-a.rig.midStance) * voxelMetres
		rising += ahead * height
		spread += ahead * ahead
	}
	isLying := a.Action == creatures.Sleep || !a.Alive()
	if a.rig.halfStance > 0 && !isLying {
		fit.slope = within(math.Asin(within(rising/spread, 1)), maxSlopeRadians)
	}

	lowest, highest := math.Inf(1), math.Inf(-1)
	for i, l := range a.rig.legs {
		if l != nil {
			rise := heights[i] - float64(l.sole[2])*voxelMetres*math.Sin(fit.slope)
			lowest = min(lowest, rise)
			highest = max(highest, rise)
		}
	}
	if lowest > highest {
		return fit
	}
	fold := maxFoldShare * a.hipMetres()
	if isLying {
		fold = 0
	}
	// Where not all can reach, the lower feet hang, as in a leap.
	fit.shift[1] = max(lowest, highest-fold)
	fit.fault += fit.shift[1] - lowest + a.trunkFault(blocks, &fit)
	// On another level altogether, its model would be away from where it can be hit.
	const otherLevelMetres = 0.9
	if math.Abs(fit.shift[1]) > otherLevelMetres {
		fit.fault += maxStepMetres
	}
	return fit
}

// trunkFault returns a share of the metres by which its chest and its rump would be in the ground.
func (a *animator) trunkFault(blocks physics.Blocks, fit *footing) (fault float64) {
	const share = 0.3
	voxelMetres := a.fullVoxelMetres()
	for _, end := range [...]float32{a.rig.bodyLo[2], a.rig.bodyHi[2]} {
		belly := fit.shift[1] + (float64(a.rig.bodyLo[1])+float64(end)*math.Sin(fit.slope))*voxelMetres
		if ground, found := a.groundUnder(blocks, fit.shift, mgl64.Vec3{0, 0, float64(end)}); found {
			fault += share * max(ground-belly, 0)
		}
	}
	return fault
}

// groundUnder returns how far above the creature's feet the ground is under a point of its model, in voxels.
// At a wall or a drop, that is 0 and not found.
func (a *animator) groundUnder(blocks physics.Blocks, shift, point mgl64.Vec3) (height float64, found bool) {
	const furthestFall, radius = -2 * maxStepMetres, footRadiusMetres
	facing := a.Facing()
	left := mgl64.Vec3{facing[2], 0, -facing[0]}
	offset := left.Mul(point[0]).Add(facing.Mul(point[2])).Mul(a.fullVoxelMetres())
	foot := physics.Box{Min: mgl64.Vec3{-radius, maxStepMetres, -radius}, Max: mgl64.Vec3{radius, maxStepMetres + radius, radius}}
	foot = foot.Moved(a.Feet.Add(offset).Add(mgl64.Vec3{shift[0], 0, shift[2]}))
	fall := foot.Sweep(blocks, 1, furthestFall)
	if fall <= furthestFall || foot.Blocked(blocks) {
		return 0, false
	}
	return maxStepMetres + fall, true
}

// footHeights returns the voxels above the model's feet at which each foot meets the ground, as far as its leg allows.
func (a *animator) footHeights(blocks physics.Blocks) (heights [maxBones]float32) {
	state := &a.current
	voxelMetres := a.fullVoxelMetres()
	for i, l := range a.rig.legs {
		if l == nil {
			continue
		}
		stretched := float64(l.sole[2]) * voxelMetres * math.Sin(state.slope)
		height := stretched
		step := stepOf(l, state, state.travelAngle).Mul(state.moving * float64(a.rig.hipHeight))
		if ground, found := a.groundUnder(blocks, state.shift, draw.Vec64(l.sole).Add(step)); found && a.Grounded && !a.Swimming {
			aboveModel := ground + a.Feet[1] - state.feet[1] - state.shift[1]
			height = min(max(aboveModel, stretched), stretched+maxFoldShare*a.hipMetres())
		}
		heights[i] = float32(height / voxelMetres)
	}
	return heights
}
