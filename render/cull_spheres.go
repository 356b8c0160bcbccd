package render

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
	"voxelcade/shaders"
)

// leastCasterShare is the least share of a cascade's width that a thing must have to be drawn in it, which is a texel or three.
// Where the shadow of a smaller one can be made out, a finer cascade has it.
const leastCasterShare = 1.0 / 1400

type sphere struct {
	centre mgl32.Vec3
	radius float32
}

// sphere returns the least one that holds the box.
func (b *box) sphere() sphere {
	return sphere{centre: b.min.Add(b.max).Mul(0.5), radius: b.max.Sub(b.min).Len() / 2}
}

func boundsOf(model *draw.Model) sphere {
	var bounds box
	for i, vertex := range model.Vertices {
		if i == 0 {
			bounds = box{min: vertex.Position, max: vertex.Position}
		}
		for axis, at := range vertex.Position {
			bounds.min[axis] = min(bounds.min[axis], at)
			bounds.max[axis] = max(bounds.max[axis], at)
		}
	}
	return bounds.sphere()
}

// movedBy returns a sphere that holds this one under a matrix of rotation, scale and translation.
func (s sphere) movedBy(toEye *mgl32.Mat4) sphere {
	var greatestScaleSquared float32
	for axis := range 3 {
		x, y, z := toEye[4*axis], toEye[4*axis+1], toEye[4*axis+2]
		greatestScaleSquared = max(greatestScaleSquared, x*x+y*y+z*z)
	}
	return sphere{centre: toEye.Mul4x1(s.centre.Vec4(1)).Vec3(), radius: s.radius * float32(math.Sqrt(float64(greatestScaleSquared)))}
}

// leastCasterRadius returns the metres below which a thing is left out of a cascade. It is 0 for any other viewpoint.
func (v *viewpoint) leastCasterRadius() float32 {
	if !v.forShadows || v.flags.HasAny(shaders.Flattened) {
		return 0
	}
	return leastCasterShare / v.viewProjection.Row(0).Vec3().Len()
}

// sphereCuller tests models against a slice or a cascade.
type sphereCuller struct {
	// The planes give metres. They are all zero, and keep everything, where a shader moves what it draws.
	frustum      frustum
	casterPlanes planes
	leastRadius  float32
}

func newSphereCuller(view *viewpoint) (c sphereCuller) {
	if view.flags.HasAny(shaders.Flattened) {
		return c
	}
	c.casterPlanes = view.casterPlanes
	c.leastRadius = view.leastCasterRadius()
	for i, plane := range newFrustum(view.viewProjection, view.forShadows) {
		if length := plane.Vec3().Len(); length > 0 {
			c.frustum[i] = plane.Mul(1 / length)
		}
	}
	return c
}

func (c *sphereCuller) keepsAny(spheres []sphere) bool {
	for i := range spheres {
		if c.keeps(&spheres[i]) {
			return true
		}
	}
	return false
}

func (c *sphereCuller) keeps(s *sphere) bool {
	return s.radius >= c.leastRadius && s.touches(c.frustum[:]) && s.touches(c.casterPlanes)
}

// touches reports whether any of the sphere may be inside some planes that give metres.
func (s sphere) touches(enclosing planes) bool {
	// The far plane of a deep view comes from numbers that are nearly equal, so it is known only to within this share.
	const roundingShare = 0.01
	for i := range enclosing {
		plane := &enclosing[i]
		inside := plane[0]*s.centre[0] + plane[1]*s.centre[1] + plane[2]*s.centre[2] + plane[3]
		if inside < -s.radius-roundingShare*mgl32.Abs(plane[3]) {
			return false
		}
	}
	return true
}
