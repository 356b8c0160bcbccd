package ui

import "voxelcade/games/kit/ease"

// springTuning is how a number follows its target. Stiffness is in radians a second, and a damping of 1 never overshoots.
type springTuning struct{ stiffness, damping float32 }

var (
	quickSpring  = springTuning{stiffness: 34, damping: 1}
	bouncySpring = springTuning{stiffness: 24, damping: 0.55}
	// calmSpring takes the place of bouncySpring for a player who has asked for less motion.
	calmSpring  = springTuning{stiffness: 24, damping: 1}
	layerSpring = springTuning{stiffness: 26, damping: 1}
	knobSpring  = springTuning{stiffness: 68, damping: 1}
	tabSpring   = springTuning{stiffness: 34, damping: 0.8}
)

// spring is a number on its way to a target.
type spring struct {
	previous, value, speed float32
	// lastTick is when it was last stepped. One that misses a tick is dropped.
	lastTick int
}

// step moves the spring on by one tick, and stops it once it is all but at rest.
func (s *spring) step(target float32, tuning springTuning) {
	const substeps = 4
	const restDistance = 0.004

	s.previous = s.value
	for range substeps {
		pull := (target-s.value)*tuning.stiffness - 2*tuning.damping*s.speed
		s.speed += pull * tuning.stiffness * tickSeconds / substeps
		s.value += s.speed * tickSeconds / substeps
	}
	gap := target - s.value
	coast := s.speed / tuning.stiffness
	if max(gap, -gap, coast, -coast) < restDistance {
		s.value = target
		s.speed = 0
	}
}

// animate returns a number that follows a target. It starts at the target, and moves only in the input pass.
func (u *Context) animate(key widgetKey, target float32, tuning springTuning) float32 {
	s := u.springs[key]
	if s == nil && u.pass == inputPass {
		s = &spring{value: target}
		u.springs[key] = s
	}
	if s == nil || u.still {
		return target
	}
	if u.pass == inputPass && s.lastTick != u.ticks {
		s.lastTick = u.ticks
		s.step(target, tuning)
	}
	return ease.Mix(s.previous, s.value, u.blend)
}

// animateOn returns a level that goes to 1 while on is true, and to 0 otherwise.
func (u *Context) animateOn(key widgetKey, on bool, tuning springTuning) float32 {
	if on {
		return u.animate(key, 1, tuning)
	}
	return u.animate(key, 0, tuning)
}

// bounceOn is animateOn with a bounce, unless the player has asked for less motion.
func (u *Context) bounceOn(key widgetKey, on bool) float32 {
	if u.ReducedMotion() {
		return u.animateOn(key, on, calmSpring)
	}
	return u.animateOn(key, on, bouncySpring)
}

// Ease returns a number that follows a target closely.
func (u *Context) Ease(id ID, target float32) float32 {
	return u.animate(u.keyOf(id).withPart("eased"), target, quickSpring)
}

// EaseOn returns a level that eases to 1 while on is true, and to 0 otherwise.
func (u *Context) EaseOn(id ID, on bool) float32 {
	return u.animateOn(u.keyOf(id).withPart("eased"), on, quickSpring)
}
