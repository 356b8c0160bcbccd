package creatureview

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/physics"
)

// Among blocks, the rules give a creature a narrow, upright box, so that it fits a doorway.
// Its model is wider and longer than that, so the picture fits it to the ground, the walls and the water.
const (
	steepest  = 0.5  // radians that one tilts at most
	mostAside = 0.5  // metres that one is drawn from where it is
	ledge     = 1.05 // metres, past which a step is a wall or a drop
	waterline = 0.64 // the share of a swimmer's height that is under
	slim      = 0.1  // half the width of the box that feels for them
)

// fit eases it towards how it would stand among some blocks. The first time, it goes straight there.
func (a *actor) fit(blocks physics.Blocks) {
	var tilt, rise float64
	if half := float64(a.rig.stance*a.rig.voxel) * a.Scale(); a.Grounded && !a.Swimming && half > 0 {
		fore := a.groundAt(blocks, half)
		hind := a.groundAt(blocks, -half)
		tilt = min(max(math.Atan2(fore-hind, 2*half), -steepest), steepest)
		rise = half * math.Abs(math.Sin(tilt)) * min(max(fore+hind, -1), 1) // the pair that is on its own level stays there
	}
	if deeper := waterline*a.height() - a.Draught(); a.Swimming && deeper > 0 { // as far as the bed lets it
		rise = a.feeler(0, slim).Sweep(blocks, 1, -deeper)
	}
	for i, target := range [...]float64{tilt, rise, a.roomOn(blocks, 0), a.roomOn(blocks, 2)} {
		if q := slope + quantity(i); a.fitted {
			a.approach(q, target, 10)
		} else {
			a.before.of[q], a.now.of[q] = target, target
		}
	}
	a.fitted = true
}

// feeler returns a slim box between two heights above its feet.
func (a *actor) feeler(low, high float64) physics.Box {
	return physics.Box{Min: mgl64.Vec3{-slim, low, -slim}, Max: mgl64.Vec3{slim, high, slim}}.Moved(a.Feet)
}

// groundAt returns the height of the ground some metres ahead, from its feet. At a wall or a drop, it is 0.
func (a *actor) groundAt(blocks physics.Blocks, ahead float64) float64 {
	foot := a.feeler(ledge, ledge+slim).Moved(a.Facing().Mul(ahead))
	if fall := foot.Sweep(blocks, 1, -2*ledge); fall > -2*ledge && !foot.Blocked(blocks) {
		return ledge + fall
	}
	return 0
}

// roomOn returns the shift along a level axis that takes its model out of walls. Between two, it keeps to the middle.
func (a *actor) roomOn(blocks physics.Blocks, axis int) (shift float64) {
	scale := float64(a.rig.voxel) * a.Scale()
	along := a.Facing()[axis]
	flank := float64(a.rig.breadth) * math.Sqrt(max(1-along*along, 0))
	trunk := a.feeler(ledge, max(a.height(), ledge+slim)) // what is lower, it steps on to
	for _, way := range [2]float64{-1, 1} {
		end := max(way*along*float64(a.rig.nose), way*along*float64(a.rig.tail))
		reach := max(math.Hypot(flank, end)*scale-slim, 0)
		shift += trunk.Sweep(blocks, axis, way*reach) - way*reach
	}
	return min(max(shift, -mostAside), mostAside)
}

// measure finds how far a rig reaches as it was modelled, and how far apart its feet are.
func (r *rig) measure() {
	fore, hind := float32(math.Inf(-1)), float32(math.Inf(1))
	for _, b := range r.bones[body:] {
		lo, hi := b.figure.Bounds()
		r.breadth = max(r.breadth, float32(max(hi[0], -lo[0])))
		r.nose = max(r.nose, float32(hi[2]))
		r.tail = min(r.tail, float32(lo[2]))
		if b.leg != nil {
			fore = max(fore, b.leg.sole[2])
			hind = min(hind, b.leg.sole[2])
		}
	}
	r.stance = max(fore-hind, 0) / 2
}
