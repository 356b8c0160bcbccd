package render

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Shadows are looked up only in the view, on surfaces and in the air. So a thing casts none unless it lies in the view or
// between the view and the sun. The view is taken to be larger than it is, because shadows blur and cascades outlast a frame.
const (
	// casterMarginRadians is more than the view turns before a kept cascade is drawn again.
	casterMarginRadians = 12 * math.Pi / 180
	// shaders/slopes.glsl counts on both margins.
	casterMarginMetres = 16
)

// A cave that no daylight reaches lies in the shadow of the land above it, and adds nothing to that. It is still drawn
// for the sun within sunlessCasterMetres, where a beam that slants in further than the daylight spreads must be seen to end.
const sunlessCasterMetres = 96

// findCasters fills the volume's casters.
func (v *placedVolume) findCasters(enclosing planes) {
	skipsHidden := v.Occludes && !v.isMoved
	for i := range v.chunks {
		chunk := &v.chunks[i]
		if chunk.isEmpty() {
			continue
		}
		isOutOfTheSun := chunk.isSunless && chunk.distance > sunlessCasterMetres
		if skipsHidden && (isOutOfTheSun || !enclosing.touches(&chunk.bounds)) {
			continue
		}
		v.casters = append(v.casters, chunk)
	}
}

// appendCasterPlanes appends planes that enclose all that can shade a view in perspective. For a very wide view there are none.
func appendCasterPlanes(found planes, camera *fittedCamera, towardsSun mgl32.Vec3) planes {
	const widestRadians = 85 * math.Pi / 180
	across := math.Atan(float64(camera.halfHeight*camera.aspect)) + casterMarginRadians
	upwards := math.Atan(float64(camera.halfHeight)) + casterMarginRadians
	if camera.isOrthographic() || camera.cullFrom != nil || max(across, upwards) > widestRadians {
		return found
	}
	right := camera.right.Mul(float32(math.Tan(across)))
	up := camera.up.Mul(float32(math.Tan(upwards)))
	// The casters fill the cone that these directions span: the view's four edges in turn, and the way to the sun.
	edges := [5]mgl32.Vec3{
		camera.forward.Sub(right).Sub(up).Normalize(),
		camera.forward.Add(right).Sub(up).Normalize(),
		camera.forward.Add(right).Add(up).Normalize(),
		camera.forward.Sub(right).Add(up).Normalize(),
		towardsSun,
	}
	for i := range 4 {
		found = appendIfSide(found, edges[i].Cross(edges[(i+1)%4]), &edges)
		found = appendIfSide(found, edges[i].Cross(towardsSun), &edges)
	}
	return found
}

// appendIfSide appends the plane that has some normal, facing inwards, if all the edges of a cone lie on one side of it.
func appendIfSide(found planes, normal mgl32.Vec3, edges *[5]mgl32.Vec3) planes {
	const rounding, leastLength = 1e-4, 0.01
	if normal.Len() < leastLength {
		return found
	}
	normal = normal.Normalize()
	var least, most float32
	for _, edge := range edges {
		least = min(least, normal.Dot(edge))
		most = max(most, normal.Dot(edge))
	}
	switch {
	case least > -rounding:
		return append(found, normal.Vec4(casterMarginMetres))
	case most < rounding:
		return append(found, normal.Mul(-1).Vec4(casterMarginMetres))
	}
	return found
}
