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

func (p pose) blend(to pose, share float64) pose {
	return pose{
		focus: p.focus.Add(to.focus.Sub(p.focus).Mul(share)),
		yaw:   ease.Mix(p.yaw, to.yaw, share),
		pitch: ease.Mix(p.pitch, to.pitch, share),
		zoom:  ease.Mix(p.zoom, to.zoom, share),
	}
}

// withOpeningSwoop returns the pose as it is seen some seconds after the scene opened, while the camera swings in.
func (p pose) withOpeningSwoop(seconds float64) pose {
	const swoopSeconds, swoopRadians, extraDistance = 1.3, 0.9, 0.45
	remaining := 1 - ease.Out(seconds/swoopSeconds)
	p.yaw -= swoopRadians * remaining
	p.zoom *= 1 + extraDistance*remaining
	return p
}

// turn adds some radians of yaw and pitch.
func (p *pose) turn(by mgl64.Vec2) {
	p.yaw += by[0]
	p.pitch = clampPitch(p.pitch + by[1])
}

// maxPitch keeps the view short of straight up or down.
const maxPitch = 1.55

func clampPitch(pitch float64) float64 { return min(max(pitch, -maxPitch), maxPitch) }

const (
	furthestZoom = 2.5
	// The table stands still while the zoom is less than closeUpZoom.
	closeUpZoom = 0.6

	// The table waits this long after the view was last moved, or was reset.
	pauseAfterMoveTicks  = 3 * games.TickRate
	pauseAfterResetTicks = games.TickRate

	// velocitySmoothing is the weight that the latest tick of a turn has in the velocity that it leaves.
	velocitySmoothing = 0.25
)

// These are the rates of exponential easing, per second.
const (
	coastingDecayRate = 3.2
	followRate        = 13
	tableSpeedUpRate  = 1.5
	tableSlowDownRate = 9
)

// orbit is a camera that circles the model. The light goes round with it, so it is the table that seems to turn.
type orbit struct {
	// Input moves the target, and the current pose eases after it.
	current, target, home pose
	// velocity is the radians of yaw and pitch in each tick with which the view coasts.
	velocity       mgl64.Vec2
	turnedThisTick bool

	tableStopped    bool
	tablePauseTicks int
	// tableSpeedShare eases between 0 and 1 as the table stops and starts.
	tableSpeedShare float64
}

func newOrbit(home pose) orbit {
	return orbit{current: home, target: home, home: home, tableSpeedShare: 1}
}

// turn moves the view by some radians of yaw and pitch. It coasts on once this is no longer called.
func (o *orbit) turn(by mgl64.Vec2) {
	o.target.turn(by)
	o.velocity = o.velocity.Add(by.Sub(o.velocity).Mul(velocitySmoothing))
	o.turnedThisTick = true
	o.tablePauseTicks = pauseAfterMoveTicks
}

// pan moves the focus, but no further from home than the model is large.
func (o *orbit) pan(metres mgl64.Vec3) {
	fromHome := o.target.focus.Add(metres).Sub(o.home.focus)
	shortening := modelMetres / max(fromHome.Len(), modelMetres)
	o.target.focus = o.home.focus.Add(fromHome.Mul(shortening))
	o.tablePauseTicks = pauseAfterMoveTicks
}

// zoomBy scales the distance. Going in keeps the anchor where it is in the picture, and going
// out brings the model back to the middle. From beyond a zoom of 1, neither moves the focus.
func (o *orbit) zoomBy(ratio, nearestZoom float64, anchor mgl64.Vec3) {
	before := o.target.zoom
	after := min(max(before*ratio, nearestZoom), furthestZoom)
	o.target.zoom = after
	o.tablePauseTicks = pauseAfterMoveTicks

	ratio = after / before
	zoomsOut := ratio > 1
	switch {
	case zoomsOut && before < 1:
		o.moveFocusTowards(o.home.focus, max(1-after, 0)/(1-before))
	case !zoomsOut && before <= 1:
		o.moveFocusTowards(anchor, ratio)
	}
}

// moveFocusTowards leaves the focus a share of its distance from a point.
func (o *orbit) moveFocusTowards(point mgl64.Vec3, shareLeft float64) {
	o.target.focus = point.Add(o.target.focus.Sub(point).Mul(shareLeft))
}

// reset goes home by the shorter way round.
func (o *orbit) reset() {
	o.target = o.home
	o.target.yaw = o.current.yaw + math.Remainder(o.home.yaw-o.current.yaw, 2*math.Pi)
	o.velocity = mgl64.Vec2{}
	o.tablePauseTicks = pauseAfterResetTicks
}

func (o *orbit) toggleTable() {
	o.tableStopped = !o.tableStopped
	o.tablePauseTicks = 0
}

func (o *orbit) tick(tableRadiansPerSecond float64, reduceMotion bool) {
	if !o.turnedThisTick {
		o.coast(reduceMotion)
	}
	o.turnedThisTick = false
	o.turnTable(tableRadiansPerSecond)
	o.current = o.current.blend(o.target, ease.Toward(0, 1, followRate, games.TickSeconds))
}

func (o *orbit) coast(reduceMotion bool) {
	if reduceMotion {
		o.velocity = mgl64.Vec2{}
		return
	}
	o.velocity = o.velocity.Mul(math.Exp(-coastingDecayRate * games.TickSeconds))
	o.target.turn(o.velocity)
}

func (o *orbit) turnTable(radiansPerSecond float64) {
	o.tablePauseTicks = max(o.tablePauseTicks-1, 0)
	if o.tableStopped || o.tablePauseTicks > 0 || o.target.zoom < closeUpZoom {
		o.tableSpeedShare = ease.Toward(o.tableSpeedShare, 0, tableSlowDownRate, games.TickSeconds)
	} else {
		o.tableSpeedShare = ease.Toward(o.tableSpeedShare, 1, tableSpeedUpRate, games.TickSeconds)
	}
	o.target.yaw += radiansPerSecond * o.tableSpeedShare * games.TickSeconds
}
