package creatures

import "github.com/go-gl/mathgl/mgl64"

// TrailTicks is how far back it is known where a creature was.
const TrailTicks = 36

// Trail is where a body has lately been, so that a player who sees it late can still hit it.
type Trail struct {
	// feet is indexed by tick, modulo its length.
	feet [TrailTicks + 1]mgl64.Vec3
	// length counts the ticks that it holds, up to and including lastTick.
	length, lastTick int64
}

// Add notes where the feet are in a tick.
func (t *Trail) Add(tick int64, feet mgl64.Vec3) {
	if tick != t.lastTick+1 {
		t.length = 0
	}
	t.feet[tick%int64(len(t.feet))] = feet
	t.length = min(t.length+1, int64(len(t.feet)))
	t.lastTick = tick
}

// At returns the place at the tick nearest to one that is asked for, if the trail has any.
func (t *Trail) At(tick int64) (feet mgl64.Vec3, known bool) {
	if t.length == 0 {
		return feet, false
	}
	tick = min(max(tick, t.lastTick-t.length+1), t.lastTick)
	return t.feet[tick%int64(len(t.feet))], true
}

// AsOf appends copies of the creatures that were within some metres of a point at a recent tick, each where it was then.
func (p *Population) AsOf(tick int64, point mgl64.Vec3, metres float64, to Crowd) Crowd {
	// No creature gets further than this in the length of its trail.
	const furthestMetres = 16
	for c := range p.env.index.near(point, metres+furthestMetres) {
		then := *c
		if feet, known := c.trail.At(tick); known {
			then.Feet = feet
		}
		if then.distanceTo(point) <= metres {
			to = append(to, then)
		}
	}
	return to
}
