package hopper

import (
	"math"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
)

const hopHeight = 0.5 // cells

// pose is the moving parts of the view at one tick. A frame blends the last two.
type pose struct {
	seconds, traffic float64 // of the view, and of the lanes' clock
	x, y, z          float64 // the player, in columns, cells and rows
	heading, lean    float64 // radians to the left, and about its own length
	squash           float64 // above 0 it is flatter and wider, below it taller
	thin             float64 // 1 is a pancake on the side of a car
	size, flap       float64
	eagle            float64 // rows that the eagle is ahead of the player
	camera           float64 // the row that it follows
	zoom, shake      float64
	flash            float64

	// These are not blended.
	floor     float64 // the height in the world that its shadow falls on
	springing float64 // the speed of the squash
	slip      float64 // columns from where the rules have it
	landing   float64 // seconds since it last landed
	bump      float64 // or was refused
}

func (a *pose) blend(b *pose, t float64) pose {
	p := *b
	to := p.blended()
	for i, from := range a.blended() {
		*to[i] = ease.Mix(*from, *to[i], t)
	}
	return p
}

func (a *pose) blended() [16]*float64 {
	return [...]*float64{
		&a.seconds, &a.traffic, &a.x, &a.y, &a.z, &a.heading, &a.lean, &a.squash,
		&a.thin, &a.size, &a.flap, &a.eagle, &a.camera, &a.zoom, &a.shake, &a.flash,
	}
}

var headings = [...]float64{forward: 0, left: math.Pi / 2, right: -math.Pi / 2, back: math.Pi}

// The eagle comes from this many rows ahead, in this many seconds.
const eagleRange, swoopSeconds = 16, 0.6

func (v *view) restingPose() pose {
	return pose{
		traffic: v.clock.seconds(), x: v.x, y: heights[v.at(v.hopper.row).ground], z: v.along(), heading: headings[v.facing],
		floor: grassLayers, size: 1, eagle: eagleRange, camera: v.along(), landing: 1, bump: 1,
	}
}

// animate moves the pose on by a tick.
func (v *view) animate() {
	const dt = games.Tick
	p := &v.now
	p.seconds, p.traffic, p.landing, p.bump = p.seconds+dt, v.clock.seconds(), p.landing+dt, p.bump+dt
	p.shake = ease.Toward(p.shake, 0, 9, dt)
	p.flash = max(p.flash-4*dt, 0)
	if v.events&landed != 0 {
		p.landing = 0
		p.springing = 9
		p.slip = v.toX - v.x
	}
	p.floor = floors[v.at(v.over(v.track)).ground]
	if v.air == 0 && !v.ended() {
		p.floor = place(0, heights[v.at(v.hopper.row).ground], 0)[1]
	}
	if v.events&refused != 0 {
		p.bump = 0
	}
	p.eagle = eagleRange
	if v.limit > 0 {
		p.eagle = min((v.limit-v.idle).seconds()/swoopSeconds, 1) * eagleRange
	}
	if v.ended() {
		v.perish(p, float64(v.dead)*dt)
	} else {
		v.frolic(p)
	}
	if v.fate != snatched {
		p.camera += (p.z - p.camera) * smoothing
	}
}

func (v *view) frolic(p *pose) {
	const dt, stiffness, damping = games.Tick, 900, 22
	t, step := v.progress(v.track), steps[v.facing]
	nudge := 0.16 * ease.Arc(p.bump/0.14)
	p.slip = ease.Toward(p.slip, 0, 25, dt)
	p.x, p.z = v.x+p.slip+nudge*float64(step.across), v.along()+nudge*float64(step.along)
	p.y = ease.Mix(heights[v.at(v.hopper.row).ground], heights[v.at(v.target()).ground], t) + hopHeight*ease.Arc(t)
	if r := v.at(v.hopper.row); v.air == 0 && r.ground == river {
		log, _ := r.lane.touching(v.clock, v.x, logGrace)
		p.y += bob(p, log.look, true)
	}
	p.heading += math.Remainder(headings[v.facing]-p.heading, 2*math.Pi) * 0.4
	p.flap = ease.Toward(p.flap, ease.Arc(t), 40, dt)

	shape := 0.025 * math.Sin(4*p.seconds) // it breathes
	if v.air > 0 {
		shape = -0.22 * math.Abs(1-2*t)
	} else if v.gesture.down {
		shape = 0.25
	}
	p.springing += ((shape-p.squash)*stiffness - p.springing*damping) * dt
	p.squash += p.springing * dt
}

// bob returns how high a log floats, in cells. One that has just been landed on dips.
func bob(p *pose, look uint8, ridden bool) float64 {
	return 0.022*math.Sin(2.6*p.seconds+float64(look)) - 0.13*ease.Wobble(p.landing/0.7, 1.5)*ease.If[float64](ridden)
}

// perish plays out a death, some seconds after it.
func (v *view) perish(p *pose, t float64) {
	const dt = games.Tick
	row := float64(v.over(v.track))
	p.zoom = ease.Toward(p.zoom, 1, 3, dt)
	switch v.fate {
	case flattened:
		p.y = ease.Toward(p.y, heights[road]+0.005, 60, dt)
		p.z = ease.Toward(p.z, row, 30, dt)
		p.squash = ease.Toward(p.squash, 0.93, 60, dt)
		p.flap = 1
	case plastered:
		p.x = v.x
		p.y = ease.Toward(p.y, 0.16, 8, dt)
		p.z = row - 0.5*float64(steps[v.facing].along)
		p.heading = headings[v.facing]
		p.thin = ease.Toward(p.thin, 0.88, 60, dt)
		p.squash = 0
		p.flap = 1
	case railroaded:
		way := math.Copysign(1, v.at(int64(row)).lane.speed)
		p.x = p.x + 9*way*dt
		p.y = p.y + (11-14*t)*dt
		p.lean = p.lean + 17*dt
		p.heading = p.heading + 9*dt
		p.flap = 1
		p.size = ease.Smooth(1.5, 1.1, t)
	case drowned:
		p.x = v.x
		p.z = row
		p.y = -0.95 * ease.Out(t/0.35)
		p.squash = 0
		p.flap = 0.5 + 0.5*math.Sin(30*t)
		p.size = ease.If[float64](t < 0.35)
	case swept:
		p.x = v.x
		p.flap = 0.5 + 0.5*math.Sin(34*t)
		p.y = heights[river] + 0.7*ease.Arc((t-0.1)/0.5) - 1.3*ease.Smooth(0.45, 0.9, t)
		p.heading = p.heading + 14*dt
		p.lean = 0.5 * math.Sin(9*t)
		p.size = ease.If[float64](t < 0.9)
	case snatched:
		p.eagle = 0
		p.flap = 0.5 + 0.5*math.Sin(34*t)
		p.z = p.z - min(3+20*t, 14)*dt
		p.y = p.y + 2.2*dt
		p.size = ease.If[float64](t < 2.5)
	}
}
