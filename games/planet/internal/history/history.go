// Package history keeps the last half minute of a planet, so that it can be rewound.
//
// It saves a keyframe twice a second, and what the player did in every tick. The rules are deterministic, so any moment
// is reached by restoring the keyframe before it and playing on. When memory is short the keyframes are thinned out,
// which makes seeking slower and changes nothing else.
package history

import (
	"math"
	"slices"
	"unsafe"

	"voxelcade/games"
	"voxelcade/games/planet/internal/sim"
	"voxelcade/games/planet/internal/snapshot"
)

const (
	// SpanTicks is how far back a history reaches.
	SpanTicks = 30 * games.TickRate
	// KeyframeTicks is the time between keyframes.
	KeyframeTicks = sim.LightTickPeriod
	// One keyframe in every anchorTicks is an anchor, which thinning leaves alone.
	anchorTicks = 10 * KeyframeTicks
	// mostSteps is the most ticks from the oldest keyframe to the present.
	mostSteps = SpanTicks + anchorTicks + KeyframeTicks
)

// LimitFor returns the bytes that the history of a planet may take. Above the default detail, that grows with the voxels.
func LimitFor(shape sim.Shape) int {
	const usualLimit = 232 << 20
	scale := max(float64(shape.Detail)/float64(sim.Default.Shape.Detail), 1)
	return int(usualLimit * scale * scale * scale)
}

// step is all that reaches the rules from outside in one tick.
type step struct {
	trigger sim.Trigger
	physics sim.Physics
	arsenal sim.Arsenal
}

type keyframe struct {
	tick  int
	saved *snapshot.Snapshot[sim.Space]
}

// Shot is a use of a weapon, for a timeline to mark.
type Shot struct {
	Tick   int
	Weapon sim.Weapon
}

// History is the past of one space. Its times are values of Space.Ticks.
type History struct {
	limitBytes int
	store      snapshot.Store[sim.Space]
	keyframes  []keyframe
	// steps is a ring. The step that leads on from a tick is at that tick's remainder.
	steps []step
	shots []Shot
	// start never goes back, even when the end does.
	start, end int
}

// New starts the history of a space that has had no tick yet.
func New(space *sim.Space, limitBytes int) *History {
	h := &History{limitBytes: limitBytes, steps: make([]step, mostSteps)}
	h.keyframes = []keyframe{{saved: h.store.Take(space)}}
	return h
}

// Start returns the earliest tick that can be reached, which is a multiple of KeyframeTicks.
func (h *History) Start() int { return h.start }

// End returns the latest.
func (h *History) End() int { return h.end }

// Shots lists, in order, those since about the start.
func (h *History) Shots() []Shot { return h.shots }

// Bytes returns the memory that the history holds.
func (h *History) Bytes() int {
	// This is ample for the shots, and for the tables that the store works with.
	const bookkeepingBytes = 2 << 20
	return h.store.Bytes() + len(h.steps)*int(unsafe.Sizeof(step{})) + bookkeepingBytes
}

// Advance ticks a space, and records that. If the space is in the past, what had followed it is forgotten.
func (h *History) Advance(space *sim.Space, trigger *sim.Trigger) {
	h.ForgetAfter(space.Ticks)
	h.steps[space.Ticks%mostSteps] = step{trigger: *trigger, physics: space.Physics, arsenal: space.Arsenal}
	space.Tick(trigger)
	h.end = space.Ticks
	for i := range space.Events {
		if e := &space.Events[i]; e.Kind == sim.WeaponFired {
			h.shots = append(h.shots, Shot{Tick: h.end, Weapon: e.Weapon})
		}
	}
	if h.end%KeyframeTicks == 0 {
		h.addKeyframe(space)
	} else {
		h.store.Prepare()
	}
}

func (h *History) addKeyframe(space *sim.Space) {
	h.start = max(h.start, space.Ticks-SpanTicks)
	h.forgetOld()
	h.keyframes = append(h.keyframes, keyframe{tick: space.Ticks, saved: h.store.Take(space)})
	h.keepToLimit()
}

// ForgetAfter makes a tick the end.
func (h *History) ForgetAfter(tick int) {
	if tick == h.end {
		return
	}
	h.end = tick
	for h.keyframes[len(h.keyframes)-1].tick > tick {
		h.drop(len(h.keyframes) - 1)
	}
	h.shots = slices.DeleteFunc(h.shots, func(s Shot) bool { return s.Tick > tick })
}

func (h *History) drop(index int) {
	h.store.Release(h.keyframes[index].saved)
	h.keyframes = slices.Delete(h.keyframes, index, index+1)
}

func (h *History) forgetOld() {
	for len(h.keyframes) > 1 && h.keyframes[1].tick <= h.start {
		h.drop(0)
	}
	h.shots = slices.DeleteFunc(h.shots, func(s Shot) bool { return s.Tick < h.start })
}

// keepToLimit drops the keyframes that leave the smallest gaps, the oldest first. Only if the anchors alone
// are too much does the history get shorter.
func (h *History) keepToLimit() {
	for h.Bytes() > h.limitBytes && len(h.keyframes) > 1 {
		spare, smallestGap := 0, math.MaxInt
		for i := 1; i < len(h.keyframes); i++ {
			gap := h.keyframes[min(i+1, len(h.keyframes)-1)].tick - h.keyframes[i-1].tick
			if i == len(h.keyframes)-1 {
				// The newest goes last, as the store would keep its pages anyway to compare the next with.
				gap = math.MaxInt - 1
			}
			if h.keyframes[i].tick%anchorTicks != 0 && gap < smallestGap {
				spare, smallestGap = i, gap
			}
		}
		h.drop(spare)
		h.start = max(h.start, h.keyframes[0].tick)
	}
}

// Replay ticks a space that is before the end just as it was ticked then.
func (h *History) Replay(space *sim.Space) {
	recorded := h.steps[space.Ticks%mostSteps]
	design := space.Design
	design.Physics = recorded.physics
	design.Arsenal = recorded.arsenal
	space.ApplyDesign(design)
	space.Tick(&recorded.trigger)
}

// Seek returns the space as it was at a tick from the start to the end.
func (h *History) Seek(tick int) *sim.Space {
	before := h.keyframes[0]
	for _, k := range h.keyframes {
		if k.tick <= tick {
			before = k
		}
	}
	space := before.saved.Restore()
	for space.Ticks < tick {
		h.Replay(space)
	}
	return space
}

// NearestKeyframe returns the tick, near another, that Seek reaches at once. It depends on the memory
// that was to be had, so it is for showing, and never for the rules.
func (h *History) NearestKeyframe(tick float64) int {
	nearest := h.keyframes[0].tick
	for _, k := range h.keyframes {
		if math.Abs(float64(k.tick)-tick) <= math.Abs(float64(nearest)-tick) {
			nearest = k.tick
		}
	}
	return nearest
}
