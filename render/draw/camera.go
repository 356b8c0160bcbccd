package draw

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// Camera is a point of view. It is perspective unless OrthoHeight is set.
type Camera struct {
	Eye mgl64.Vec3
	// Yaw and Pitch are in radians. At zero the camera looks along -Z; a
	// positive yaw turns right and a positive pitch looks up.
	Yaw, Pitch float64
	// FOV is the angle from the bottom of the picture to the top, in radians.
	FOV float64
	// OrthoHeight is the same span for an orthographic camera, in metres.
	OrthoHeight float64
	// Near and Far are the distances of the clipping planes, in metres.
	Near, Far float64
}

// Basis returns the camera's directions in the world.
func (c *Camera) Basis() (right, up, forward mgl64.Vec3) {
	sinYaw, cosYaw := math.Sincos(c.Yaw)
	sinPitch, cosPitch := math.Sincos(c.Pitch)
	right = mgl64.Vec3{cosYaw, 0, sinYaw}
	forward = mgl64.Vec3{sinYaw * cosPitch, sinPitch, -cosYaw * cosPitch}
	return right, right.Cross(forward), forward
}

// Face moves the eye, keeping its direction, so that it looks at a point from a distance.
func (c *Camera) Face(point mgl64.Vec3, distance float64) {
	_, _, forward := c.Basis()
	c.Eye = point.Sub(forward.Mul(distance))
}

// FitNear draws the near plane of a perspective camera in, if need be, until its corners are within some metres of the eye.
// Aspect is the picture's width over its height.
func (c *Camera) FitNear(aspect, reach float64) {
	halfDiagonal := math.Tan(c.FOV/2) * math.Hypot(1, aspect)
	c.Near = min(c.Near, reach/math.Hypot(1, halfDiagonal))
}

// Rotation returns the turn from the camera's own space, which looks along -Z, to the world.
func (c *Camera) Rotation() mgl32.Quat {
	yaw := mgl32.QuatRotate(float32(-c.Yaw), mgl32.Vec3{0, 1, 0})
	pitch := mgl32.QuatRotate(float32(c.Pitch), mgl32.Vec3{1, 0, 0})
	return yaw.Mul(pitch)
}

// Transform places a thing in the world. The zero value leaves it where it is.
type Transform struct {
	// Position is where the pivot goes.
	Position mgl64.Vec3
	// Pivot is in the thing's own units.
	Pivot    mgl32.Vec3
	Rotation mgl32.Quat
	Scale    mgl32.Vec3
}

// From returns the transform as a matrix into the space centred on eye. The
// large parts of both positions cancel in float64, before the GPU sees them.
func (t *Transform) From(eye mgl64.Vec3) mgl32.Mat4 {
	m := mgl32.Ident4()
	if t.Rotation != (mgl32.Quat{}) {
		m = t.Rotation.Mat4()
	}
	if t.Scale != (mgl32.Vec3{}) {
		m = m.Mul4(mgl32.Scale3D(t.Scale[0], t.Scale[1], t.Scale[2]))
	}
	pivotFromEye := Vec32(t.Position.Sub(eye))
	pivotFromOrigin := m.Mat3().Mul3x1(t.Pivot)
	m.SetCol(3, pivotFromEye.Sub(pivotFromOrigin).Vec4(1))
	return m
}

// Vec32 narrows a vector that is known to be small.
func Vec32(v mgl64.Vec3) mgl32.Vec3 { return mgl32.Vec3{float32(v[0]), float32(v[1]), float32(v[2])} }

// Vec64 widens a vector.
func Vec64(v mgl32.Vec3) mgl64.Vec3 { return mgl64.Vec3{float64(v[0]), float64(v[1]), float64(v[2])} }

// Lens blurs what lies nearer or further than its focus. The zero value keeps everything sharp.
type Lens struct {
	// Aperture is how much it blurs, from 0 to 1.
	Aperture float32
	// FocusMetres is the distance along the view that is sharp. With 0, that is whatever lies at FocusPlace.
	FocusMetres float32
	// FocusPlace runs from 0 at the bottom left of the picture to 1.
	FocusPlace mgl32.Vec2
}
