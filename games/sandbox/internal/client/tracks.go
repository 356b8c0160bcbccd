package client

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/protocol"
)

const (
	// maxSamples is how many sightings of one body may wait to be shown.
	maxSamples = 32
	// maxTracks bounds the bodies of one kind, those that have gone but still show included.
	maxTracks = 2048
	// A body that was at rest is taken to have set off at most settingOffTicks before it was next seen.
	settingOffTicks = 2 * protocol.UpdateTicks
	// A body that is further than leapMetres from where it was going has not moved there, but jumped.
	leapMetres = 6
	// In each tick, what is left of a mistake about a place or a direction shrinks to these shares.
	offsetKept, turnKept = 0.85, 0.5
)

// bodyTraits says how to smooth one kind of body.
type bodyTraits[T any] struct {
	id func(*T) uint64
	// motion returns its feet and velocity, and whether it is on the ground.
	motion func(*T) (feet, velocity *mgl64.Vec3, grounded bool)
	// view, if set, returns the angles that it faces in. The second may be nil.
	view func(*T) [2]*float64
	// age, if set, makes it as it will be some ticks after it was seen. It is told of the next sighting, if there is one.
	age func(body *T, ticks int, next *T, ticksToNext int)
}

// tracks turns the sightings of one kind of body into a steady picture.
type tracks[T any] struct {
	all  []*track[T]
	byID map[uint64]*track[T]
}

// track is the last sightings of one body.
type track[T any] struct {
	id uint64
	// samples is in the order of their ticks.
	samples []sample[T]
	// goneAt is the tick from which it is no longer there, or 0.
	goneAt int64
	// hasStopped says that it was at the same place in its last two sightings, whatever its velocity says.
	hasStopped bool

	// The rest is as of when it was last shown, at the moment shownAt.
	shown   bool
	shownAt float64
	target  mgl64.Vec3
	offset  mgl64.Vec3
	angles  [2]float64
}

type sample[T any] struct {
	tick int64
	body T
}

func (ts *tracks[T]) add(traits *bodyTraits[T], tick int64, sighted *protocol.Sighted[T]) {
	if ts.byID == nil {
		ts.byID = map[uint64]*track[T]{}
	}
	for _, id := range sighted.Gone {
		if t := ts.byID[id]; t != nil {
			t.goneAt = max(tick, 1)
		}
	}
	for i := range sighted.Bodies {
		body := &sighted.Bodies[i]
		id := traits.id(body)
		if ts.byID[id] == nil && len(ts.all) < maxTracks {
			ts.byID[id] = &track[T]{id: id}
			ts.all = append(ts.all, ts.byID[id])
		}
		if t := ts.byID[id]; t != nil {
			t.add(traits, sample[T]{tick: tick, body: *body})
		}
	}
}

func (t *track[T]) add(traits *bodyTraits[T], s sample[T]) {
	if s.tick >= t.goneAt {
		t.goneAt = 0
	}
	place := len(t.samples)
	for place > 0 && t.samples[place-1].tick > s.tick {
		place--
	}
	if place > 0 && t.samples[place-1].tick == s.tick {
		t.samples[place-1] = s
		return
	}
	if place > 0 && place == len(t.samples) {
		before, _, _ := traits.motion(&t.samples[place-1].body)
		now, _, _ := traits.motion(&s.body)
		t.hasStopped = *before == *now
	}
	t.samples = slices.Insert(t.samples, place, s)
	t.samples = slices.Delete(t.samples, 0, max(len(t.samples)-maxSamples, 0))
}

// show appends each body as it is at a moment.
func (ts *tracks[T]) show(traits *bodyTraits[T], now float64, bodies []T) []T {
	ts.all = slices.DeleteFunc(ts.all, func(t *track[T]) bool {
		isGone := t.goneAt > 0 && now >= float64(t.goneAt)
		if isGone {
			delete(ts.byID, t.id)
		}
		return isGone
	})
	for _, t := range ts.all {
		if t.shown || now >= float64(t.samples[0].tick) {
			bodies = append(bodies, *new(T))
			t.show(traits, now, &bodies[len(bodies)-1])
		}
	}
	return bodies
}

func (t *track[T]) show(traits *bodyTraits[T], now float64, body *T) {
	// What has come since may say that it was not where it was shown. The difference is eased out.
	if t.shown {
		t.offset = t.offset.Add(t.target.Sub(t.placeAt(traits, t.shownAt))).Mul(offsetKept)
	}
	if t.offset.Len() > leapMetres {
		t.offset = mgl64.Vec3{}
	}
	t.samples = slices.Delete(t.samples, 0, t.lastAt(now))
	t.target = t.placeAt(traits, now)

	last := &t.samples[0]
	*body = last.body
	var next *T
	ticksToNext := 0
	if len(t.samples) > 1 {
		next = &t.samples[1].body
		ticksToNext = int(t.samples[1].tick - int64(now))
	}
	if traits.age != nil {
		traits.age(body, int(max(int64(now)-last.tick, 0)), next, ticksToNext)
	}
	feet, _, _ := traits.motion(body)
	*feet = t.target.Add(t.offset)
	if traits.view != nil {
		t.turn(traits, now, body)
	}
	t.shown = true
	t.shownAt = now
}

// lastAt returns the index of the last sample at or before a moment, or else of the first.
func (t *track[T]) lastAt(moment float64) int {
	i := 0
	for i+1 < len(t.samples) && float64(t.samples[i+1].tick) <= moment {
		i++
	}
	return i
}

// placeAt returns where the body is at a moment: between two sightings, or else on its way from the last.
func (t *track[T]) placeAt(traits *bodyTraits[T], moment float64) mgl64.Vec3 {
	i := t.lastAt(moment)
	last := &t.samples[i]
	feet, velocity, grounded := traits.motion(&last.body)
	if i+1 < len(t.samples) {
		next, _, _ := traits.motion(&t.samples[i+1].body)
		seconds := float64(t.samples[i+1].tick-last.tick) * games.TickSeconds
		if next.Sub(*feet).Len() > leapMetres+velocity.Len()*seconds {
			return *feet
		}
		return feet.Add(next.Sub(*feet).Mul(t.progress(traits, i, moment)))
	}
	if t.hasStopped {
		return *feet
	}
	seconds := min(max(moment-float64(last.tick), 0), furthestAhead) * games.TickSeconds
	way := velocity.Mul(seconds)
	if grounded {
		way[1] = 0
	}
	return feet.Add(way)
}

// progress returns how far a moment is from one sample to the next, from 0 to 1.
func (t *track[T]) progress(traits *bodyTraits[T], i int, moment float64) float64 {
	from, to := t.samples[i].tick, t.samples[i+1].tick
	if _, velocity, _ := traits.motion(&t.samples[i].body); velocity[0] == 0 && velocity[2] == 0 {
		from = max(from, to-settingOffTicks)
	}
	return min(max((moment-float64(from))/float64(to-from), 0), 1)
}

// turn eases the angles that a body faces in.
func (t *track[T]) turn(traits *bodyTraits[T], now float64, body *T) {
	shortestWay := func(from, to float64) float64 { return math.Remainder(to-from, 2*math.Pi) }
	for i, angle := range traits.view(body) {
		if angle == nil {
			continue
		}
		wanted := *angle
		if len(t.samples) > 1 {
			wanted += shortestWay(wanted, *traits.view(&t.samples[1].body)[i]) * t.progress(traits, 0, now)
		}
		if t.shown {
			wanted += shortestWay(wanted, t.angles[i]) * turnKept
		}
		t.angles[i] = math.Remainder(wanted, 2*math.Pi)
		*angle = t.angles[i]
	}
}
