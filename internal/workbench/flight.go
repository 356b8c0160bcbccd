package workbench

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/render/draw"
)

const (
	radiansAPixel = 0.0025
	grip          = 6 // how quickly the velocity follows the keys, for each second
)

// flyKeys is the keys that go each way: right, up and forward, and then their opposites.
var flyKeys = [3][2]input.Binding{
	{input.Bind("d"), input.Bind("a")}, {input.Bind("e", "space"), input.Bind("q", "c")}, {input.Bind("w"), input.Bind("s")},
}

// flight is a free camera, and the one that it left, which still does the culling.
type flight struct {
	from, camera draw.Camera
	velocity     mgl64.Vec3
	speed        float64 // metres a second
	reach        float64 // metres to which the frozen view is outlined
}

// takeOff starts by drifting back and up, so that the frozen view comes into sight.
func takeOff(from draw.Camera) *flight {
	f := &flight{from: from, camera: from, speed: min(max(16, 40*from.Near), from.Far/6)}
	f.camera.Near = min(from.Near, from.Far/200)
	if from.Near >= 1 {
		f.camera.Far *= 4
	}
	f.reach = min(from.Far, 4*f.speed)
	if from.OrthoHeight > 0 || from.Far < 5*from.Near {
		f.reach = from.Far
	}
	_, up, forward := from.Basis()
	if from.OrthoHeight > 0 { // what it looks at is taken to lie half way to its far plane
		f.camera.OrthoHeight, f.camera.FOV, f.speed = 0, 1, from.OrthoHeight*0.7
		f.camera.Face(from.Eye.Add(forward.Mul(from.Far/2)), from.OrthoHeight)
	}
	f.velocity = up.Mul(0.3).Sub(forward).Mul(f.speed * grip)
	return f
}

func (f *flight) hasten(steps float64) {
	f.speed = min(max(f.speed*math.Pow(1.25, steps), f.from.Far/1e5), f.from.Far)
}

func (f *flight) move(in *input.State, look [2]float64, controls *settings.Controls, seconds float64) draw.Camera {
	c, turn := &f.camera, radiansAPixel*controls.Sensitivity
	c.Yaw += look[0] * turn
	c.Pitch = min(max(c.Pitch-look[1]*turn*(1-2*ease.If[float64](controls.InvertY)), -1.57), 1.57)
	right, _, forward := c.Basis()
	var want mgl64.Vec3
	for i, way := range [3]mgl64.Vec3{right, {0, 1, 0}, forward} {
		want = want.Add(way.Mul(ease.If[float64](in.Held(flyKeys[i][0])) - ease.If[float64](in.Held(flyKeys[i][1]))))
	}
	want = want.Mul(f.speed * (1 + 4*ease.If[float64](in.Held(shift))))
	// The closed form, so that it goes as far at any frame rate.
	left := math.Exp(-grip * seconds)
	excess := f.velocity.Sub(want)
	c.Eye, f.velocity = c.Eye.Add(want.Mul(seconds)).Add(excess.Mul((1-left)/grip)), want.Add(excess.Mul(left))
	return *c
}

// outline draws the edges of the frozen view on the canvas.
func (f *flight) outline(frame *draw.Frame) {
	c, from := &frame.Canvas, &f.from
	aspect := float64(c.Width / c.Height)
	var corners [2][4]mgl64.Vec3 // near and far
	right, up, forward := from.Basis()
	for end, distance := range [2]float64{from.Near, f.reach} {
		half := from.OrthoHeight / 2
		if half == 0 {
			half = distance * math.Tan(from.FOV/2)
		}
		for i, at := range [4][2]float64{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
			corners[end][i] = from.Eye.Sub(f.camera.Eye).Add(forward.Mul(distance)).Add(right.Mul(at[0] * half * aspect)).Add(up.Mul(at[1] * half))
		}
	}
	for i := range 4 {
		f.line(c, corners[0][i], corners[1][i])
		f.line(c, corners[0][i], corners[0][(i+1)%4])
		f.line(c, corners[1][i], corners[1][(i+1)%4])
	}
}

// line draws what the flying camera sees of a line between two places from its eye.
func (f *flight) line(c *draw.Canvas, from, to mgl64.Vec3) {
	right, up, forward := f.camera.Basis()
	half := math.Tan(f.camera.FOV / 2)
	project := func(p mgl64.Vec3) mgl64.Vec3 {
		return mgl64.Vec3{p.Dot(right) / half * float64(c.Height/c.Width), p.Dot(up) / half, p.Dot(forward)}
	}
	a, b := project(from), project(to)
	for _, plane := range [...]mgl64.Vec4{{1, 0, 1, 0}, {-1, 0, 1, 0}, {0, 1, 1, 0}, {0, -1, 1, 0}, {0, 0, 1, -f.camera.Near}} {
		switch da, db := plane.Dot(a.Vec4(1)), plane.Dot(b.Vec4(1)); {
		case da < 0 && db < 0:
			return
		case da < 0:
			a = a.Add(b.Sub(a).Mul(da / (da - db)))
		case db < 0:
			b = b.Add(a.Sub(b).Mul(db / (db - da)))
		}
	}
	place := func(p mgl64.Vec3) mgl32.Vec2 {
		return mgl32.Vec2{float32(1+p[0]/p[2]) * c.Width / 2, float32(1-p[1]/p[2]) * c.Height / 2}
	}
	c.Line(place(a), place(b), 4, draw.Hex(0).Fade(0.45))
	c.Line(place(a), place(b), 2, accent)
}
