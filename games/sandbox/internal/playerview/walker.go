package playerview

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/movement"
)

const dt = games.TickSeconds

// These are in metres.
const (
	// halfStance is how far each foot stands from the middle.
	halfStance = 3.8 * voxelMetres
	// footTravel is the most that the body moves over a foot while it is down.
	footTravel = 0.62
	// A foot that is footReach from its place under the body is lifted, whatever the stride says.
	footReach = 0.36
	// A foot that is within settledMetres of its place may stay there.
	settledMetres = 0.06
	// A body that moves further than teleportMetres in a tick has been put somewhere else.
	teleportMetres = 4
)

const (
	// restingSpeed is in metres a second.
	restingSpeed = 0.15
	// maxDownShare is the most of a stride that a foot spends on the ground.
	maxDownShare = 0.5
)

// Walker steps a player's feet. One that is down stays at its point in the world, so none ever skates.
type Walker struct {
	at       mgl64.Vec3
	velocity mgl64.Vec3
	// strides counts them. The left foot lands at each whole one, and the right foot half way between.
	strides float64
	feet    [sides]foot
}

type foot struct {
	// offset is from the body's place, along the world's axes. Its y is how high the foot is lifted.
	offset mgl64.Vec3
	yaw    float64

	swinging bool
	// A swing goes from an offset, between two counts of strides.
	from             mgl64.Vec3
	liftsAt, landsAt float64
}

// NewWalker returns one that stands where a body is.
func NewWalker(body *movement.Body) Walker {
	w := Walker{at: body.Feet, velocity: level(body.Velocity)}
	w.standSquare(body.Yaw)
	return w
}

func level(v mgl64.Vec3) mgl64.Vec3 { return mgl64.Vec3{v[0], 0, v[2]} }

// placeOf returns where a foot stands under a body that faces some way.
func placeOf(side int, yaw float64) mgl64.Vec3 {
	sin, cos := math.Sincos(yaw)
	toTheRight := mgl64.Vec3{cos, 0, sin}
	if side == left {
		return toTheRight.Mul(-halfStance)
	}
	return toTheRight.Mul(halfStance)
}

func (w *Walker) standSquare(yaw float64) {
	for side := range w.feet {
		w.feet[side] = foot{offset: placeOf(side, yaw), yaw: yaw}
	}
}

func (w *Walker) speed() float64 { return w.velocity.Len() }

// stridesPerSecond rises with speed more slowly than the length of a stride does.
func stridesPerSecond(speed float64) float64 { return 1.5 + 0.1*min(speed, movement.SprintSpeed) }

// Tick follows a body by one tick, with its hips at some yaw. It reports whether a foot has come down in a stride.
func (w *Walker) Tick(body *movement.Body, yaw float64) (stepped bool) {
	const velocityRate, tuckRate = 40, 12
	moved := level(body.Feet.Sub(w.at))
	w.at = body.Feet
	if moved.Len() > teleportMetres {
		w.standSquare(yaw)
		return false
	}
	w.velocity = toward(w.velocity, moved.Mul(1/dt), velocityRate)
	if !body.Grounded || body.Gait != movement.OnFoot || body.Dodging() {
		for side := range w.feet {
			w.feet[side] = foot{offset: toward(w.feet[side].offset, placeOf(side, yaw), tuckRate), yaw: yaw}
		}
		return false
	}

	for side := range w.feet {
		if f := &w.feet[side]; !f.swinging {
			f.offset = level(f.offset).Sub(moved)
		}
	}
	if w.settled(yaw) {
		return false
	}
	w.strides += stridesPerSecond(w.speed()) * dt
	for side := range w.feet {
		landed := w.stepFoot(side, yaw)
		stepped = stepped || landed && w.speed() > restingSpeed
	}
	return stepped
}

// settled reports whether there is no cause to take a step.
func (w *Walker) settled(yaw float64) bool {
	for side, f := range w.feet {
		if f.swinging || f.offset.Sub(placeOf(side, yaw)).Len() > settledMetres {
			return false
		}
	}
	return w.speed() < restingSpeed
}

// stepFoot lifts a foot when its time has come, and swings it to where the body will be. It reports whether it has landed.
func (w *Walker) stepFoot(side int, yaw float64) (landed bool) {
	const (
		// A swing that would take less than this share of a stride lasts until the landing after.
		shortestSwing = 0.25
		turnRate      = 22
	)
	f := &w.feet[side]
	place := placeOf(side, yaw)
	strideMetres := max(w.speed(), restingSpeed) / stridesPerSecond(w.speed())
	downShare := min(footTravel/strideMetres, maxDownShare)
	if !f.swinging {
		_, phase := math.Modf(w.strides + float64(side)/2)
		astray := f.offset.Sub(place).Len()
		mustStep := w.speed() >= restingSpeed || astray > settledMetres
		isDue := mustStep && phase >= downShare && phase < 1-shortestSwing
		if !isDue && astray < footReach {
			return false
		}
		*f = foot{offset: f.offset, yaw: f.yaw, swinging: true, from: f.offset, liftsAt: w.strides, landsAt: w.strides + 1 - phase}
		if phase >= 1-shortestSwing {
			f.landsAt++
		}
	}

	landing := place.Add(w.velocity.Mul(downShare / stridesPerSecond(w.speed()) / 2))
	swung := ease.Clamp((w.strides - f.liftsAt) / (f.landsAt - f.liftsAt))
	running := ease.Smooth(2, movement.SprintSpeed, w.speed())
	// A runner's foot kicks up behind, and reaches past where it lands.
	ahead := ease.Smooth(0, 1, swung) - 0.3*math.Sqrt(running)*math.Sin(2*math.Pi*swung)
	f.offset = f.from.Add(landing.Sub(f.from).Mul(ahead))
	height := ease.Mix(0.05, 0.11, ease.Smooth(0, 2, w.speed())) + 0.24*running
	f.offset[1] = height * math.Sin(math.Pi*swung) * (1.15 - 0.5*swung)
	f.yaw = ease.Toward(f.yaw, yaw, turnRate, dt)
	f.swinging = swung < 1
	return !f.swinging
}

// toward moves a vector one tick towards a target. The gap shrinks exponentially, at a rate per second.
func toward(v, target mgl64.Vec3, rate float64) mgl64.Vec3 {
	return v.Add(target.Sub(v).Mul(ease.Toward(0, 1, rate, dt)))
}
