package planet

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/planet/internal/sim"
	"voxelcade/render/draw"
)

const (
	halfHeight = 0.36 // of the picture, at a distance of 1
	steepest   = 1.5  // radians of pitch
	// The camera's distances, in radii of the usual planet.
	nearest, usualZoom, furthestZoom = 1.0, 4.35, 13
)

// pose is where the camera is.
type pose struct {
	focus                mgl64.Vec3
	yaw, pitch, distance float64
	aside                float64 // the share of the picture's width that the focus lies right of its middle
}

func (p *pose) blend(q *pose, t float64) *pose {
	return &pose{p.focus.Add(q.focus.Sub(p.focus).Mul(t)), ease.Mix(p.yaw, q.yaw, t), ease.Mix(p.pitch, q.pitch, t), ease.Mix(p.distance, q.distance, t), ease.Mix(p.aside, q.aside, t)}
}

// camera keeps the planet in view in a picture of any shape.
func (p *pose) camera(aspect float64) draw.Camera {
	half := halfHeight / min(max(aspect*(1-2*p.aside), 0.25), 1)
	c := draw.Camera{Yaw: p.yaw, Pitch: p.pitch, FOV: 2 * math.Atan(half), Near: 8, Far: 12000}
	c.Face(p.focus, p.distance)
	c.Yaw -= math.Atan(2 * p.aside * half * aspect * max(math.Cos(p.pitch), 0))
	right, _, _ := c.Basis()
	c.Eye = c.Eye.Sub(right.Mul(2 * p.aside * half * aspect * p.distance * (1 - math.Cos(p.pitch))))
	return c
}

// aim returns the line of sight through a point of a window.
func (p *pose) aim(point, size [2]float64) sim.Aim {
	w, h := max(size[0], 1), max(size[1], 1)
	c := p.camera(w / h)
	right, up, forward := c.Basis()
	perPixel := 2 * math.Tan(c.FOV/2) / h
	return sim.Aim{Eye: c.Eye, Right: right, Up: up, Direction: forward.Add(right.Mul((point[0] - w/2) * perPixel)).Add(up.Mul((h/2 - point[1]) * perPixel)).Normalize()}
}

// orbit is a camera that circles the planet, and coasts when it is let go.
type orbit struct {
	pose
	before     pose
	want, flow mgl64.Vec2 // yaw and pitch, and their speed for each tick
	zoom       float64
}

func newOrbit() orbit {
	p := pose{pitch: -0.2, distance: usualZoom * sim.UsualRadius}
	return orbit{pose: p, before: p, want: mgl64.Vec2{p.yaw, p.pitch}, zoom: usualZoom}
}

func (o *orbit) degrees() [2]float64 {
	return [2]float64{mgl64.RadToDeg(math.Remainder(o.yaw, 2*math.Pi)), mgl64.RadToDeg(o.pitch)}
}

// tick turns the camera by some radians while it is gripped, and zooms it by some steps of a wheel.
func (o *orbit) tick(s *sim.Space, turn mgl64.Vec2, gripped bool, steps, aside float64) {
	const memory, coasting, stepRatio, clearance = 0.22, 2.6, 0.88, 70
	o.before = o.pose
	if gripped {
		o.flow = o.flow.Add(turn.Sub(o.flow).Mul(memory))
	} else {
		o.flow = o.flow.Mul(math.Exp(-coasting * games.Tick))
		turn = o.flow
	}
	o.want = mgl64.Vec2{o.want[0] + turn[0], min(max(o.want[1]+turn[1], -steepest), steepest)}
	o.yaw = ease.Toward(o.yaw, o.want[0], 24, games.Tick)
	o.pitch = ease.Toward(o.pitch, o.want[1], 24, games.Tick)
	o.focus = o.focus.Add(s.Heart.Sub(o.focus).Mul(2.5 * games.Tick))
	o.aside = ease.Toward(o.aside, aside, 12, games.Tick)

	// A larger planet is seen from further off, but not so far that it looks the same.
	unit, least := sim.UsualRadius*math.Sqrt(s.Shape.Size), 0.0
	for _, p := range s.Pieces {
		if off := p.Position.Sub(o.focus).Len(); p.Mass*10 > s.Pieces[0].Mass && off < 4*s.Radius() {
			least = max(least, off+min(p.Bound(), 1.5*p.Girth(), 1.08*s.Radius()+p.World(s.Globe.Centre).Sub(p.Position).Len())+clearance)
		}
	}
	if steps != 0 {
		o.zoom = min(max(max(o.zoom, least/unit)*math.Pow(stepRatio, min(max(steps, -20), 20)), nearest), furthestZoom)
	}
	o.distance = max(ease.Toward(o.distance, max(o.zoom*unit, least), 9, games.Tick), least-clearance/2)
}
