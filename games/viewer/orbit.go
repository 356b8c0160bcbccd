package viewer

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
)

// pose is a view of the model. A zoom of 1 fits all of it in the picture, and less is nearer.
type pose struct {
	focus            mgl64.Vec3
	yaw, pitch, zoom float64
}

func (p *pose) blend(q *pose, t float64) pose {
	return pose{p.focus.Add(q.focus.Sub(p.focus).Mul(t)), ease.Mix(p.yaw, q.yaw, t), ease.Mix(p.pitch, q.pitch, t), ease.Mix(p.zoom, q.zoom, t)}
}

// arriving returns the pose some seconds into the swoop with which the scene opens.
func (p pose) arriving(seconds float64) pose {
	const length, swing, further = 1.3, 0.9, 0.45
	left := 1 - ease.Out(seconds/length)
	p.yaw = p.yaw - swing*left
	p.zoom = p.zoom * (1 + further*left)
	return p
}

// level keeps a pitch short of straight up or down.
func level(pitch float64) float64 {
	const steepest = 1.55
	return min(max(pitch, -steepest), steepest)
}

const (
	furthestZoom = 2.5
	// patience is the ticks that the table waits after the view was last moved.
	patience = 3 * games.TickRate
)

// orbit is a camera that circles the model. The light goes round with it, so it is the table that seems to turn.
type orbit struct {
	pose
	want, home pose
	flow       mgl64.Vec2 // yaw and pitch for each tick, with which it coasts
	gripped    bool       // in this tick
	wait       int        // ticks until the table may turn
	pace       float64    // the share of its speed that the table has
	stopped    bool
}

func newOrbit(home pose) orbit { return orbit{pose: home, want: home, home: home, pace: 1} }

// turn moves the view by some radians of yaw and pitch. It coasts on once this is no longer called.
func (o *orbit) turn(by mgl64.Vec2) {
	const memory = 0.25
	o.flow = o.flow.Add(by.Sub(o.flow).Mul(memory))
	o.gripped = true
	o.wait = patience
	o.want.yaw, o.want.pitch = o.want.yaw+by[0], level(o.want.pitch+by[1])
}

// pan moves the focus, which stays near the model.
func (o *orbit) pan(by mgl64.Vec3) {
	off := o.want.focus.Add(by).Sub(o.home.focus)
	o.want.focus = o.home.focus.Add(off.Mul(breadth / max(off.Len(), breadth)))
	o.wait = patience
}

// zoomBy scales the distance. Going in keeps a point where it is in the picture, and going out brings the model back to the middle.
func (o *orbit) zoomBy(ratio, nearest float64, about mgl64.Vec3) {
	was := o.want.zoom
	o.want.zoom = min(max(was*ratio, nearest), furthestZoom)
	o.wait = patience
	ratio = o.want.zoom / was
	if ratio > 1 && was < 1 {
		about = o.home.focus
		ratio = max(1-o.want.zoom, 0) / (1 - was)
	} else if was > 1 || ratio > 1 {
		return
	}
	o.want.focus = about.Add(o.want.focus.Sub(about).Mul(ratio))
}

// reset goes home by the shorter way round.
func (o *orbit) reset() {
	o.want = o.home
	o.flow = mgl64.Vec2{}
	o.wait = patience / 3
	o.want.yaw = o.yaw + math.Remainder(o.home.yaw-o.yaw, 2*math.Pi)
}

func (o *orbit) toggle() { o.stopped, o.wait = !o.stopped, 0 }

// tick moves on, with the table at some radians a second. It stands still under a close look.
func (o *orbit) tick(spin float64, calm bool) {
	const coasting, closeLook, following, windUp, windDown = 3.2, 0.6, 13, 1.5, 9
	if !o.gripped {
		o.flow = o.flow.Mul(math.Exp(-coasting*games.Tick) * ease.If[float64](!calm))
		o.want.yaw, o.want.pitch = o.want.yaw+o.flow[0], level(o.want.pitch+o.flow[1])
	}
	o.gripped = false
	o.wait = max(o.wait-1, 0)
	if o.stopped || o.wait > 0 || o.want.zoom < closeLook {
		o.pace = ease.Toward(o.pace, 0, windDown, games.Tick)
	} else {
		o.pace = ease.Toward(o.pace, 1, windUp, games.Tick)
	}
	o.want.yaw += spin * o.pace * games.Tick
	o.pose = o.blend(&o.want, ease.Toward(0, 1, following, games.Tick))
}
