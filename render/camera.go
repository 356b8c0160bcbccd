package render

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
	"voxelcade/shaders"
)

// One 24-bit projection resolves only tens of metres at 8 km. So a camera that sees from under a metre to
// further than splitBeyondMetres has its view cut into two slices, which share the depth buffer.
const (
	splitBeyondMetres  = 4096
	splitAtMetres      = 256
	sliceOverlapMetres = 0.25
)

// orthographicSkyRadians is the field of view of the sky behind an orthographic camera.
const orthographicSkyRadians = math.Pi / 4

// fittedCamera is a camera fitted to a picture. Its space is the world's, with the eye at the origin.
type fittedCamera struct {
	*draw.Camera
	// cullFrom, if set, is the camera for which voxels are culled.
	cullFrom *draw.Camera

	pixels             image.Point
	right, up, forward mgl32.Vec3
	aspect             float32
	// halfHeight is that of the picture at a distance of 1.
	halfHeight float32
	// pixelSize is in radians, or in metres if the camera is orthographic.
	pixelSize float32
	// splitMetres is where the far slice takes over, or 0 if there is only one.
	splitMetres float32
	// jitter is how far the picture is shifted for temporal anti-aliasing, as a share of its width and height.
	jitter mgl32.Vec2
}

func fitCamera(camera *draw.Camera, pixels image.Point) fittedCamera {
	right, up, forward := camera.Basis()
	c := fittedCamera{
		Camera:  camera,
		pixels:  pixels,
		right:   draw.Vec32(right),
		up:      draw.Vec32(up),
		forward: draw.Vec32(forward),
		aspect:  float32(pixels.X) / float32(pixels.Y),
	}
	if c.isOrthographic() {
		c.halfHeight = float32(math.Tan(orthographicSkyRadians / 2))
		c.pixelSize = float32(c.OrthoHeight) / float32(pixels.Y)
		return c
	}
	c.halfHeight = float32(math.Tan(c.FOV / 2))
	c.pixelSize = 2 * c.halfHeight / float32(pixels.Y)
	if c.Far > splitBeyondMetres && c.Near < 1 {
		c.splitMetres = splitAtMetres
	}
	return c
}

func (c *fittedCamera) isOrthographic() bool { return c.OrthoHeight > 0 }

// cullingEye returns the place in the world for which voxels are culled.
func (c *fittedCamera) cullingEye() mgl64.Vec3 {
	if c.cullFrom != nil {
		return c.cullFrom.Eye
	}
	return c.Eye
}

func (c *fittedCamera) sliceCount() int {
	if c.splitMetres > 0 {
		return 2
	}
	return 1
}

// viewProjection returns the matrix of the part of the view between two distances.
func (c *fittedCamera) viewProjection(near, far float32) mgl32.Mat4 {
	view := mgl32.LookAtV(mgl32.Vec3{}, c.forward, c.up)
	if c.isOrthographic() {
		half := float32(c.OrthoHeight / 2)
		return mgl32.Ortho(-half*c.aspect, half*c.aspect, -half, half, near, far).Mul4(view)
	}
	return mgl32.Perspective(float32(c.FOV), c.aspect, near, far).Mul4(view)
}

func (c *fittedCamera) wholeViewProjection() mgl32.Mat4 {
	return c.viewProjection(float32(c.Near), float32(c.Far))
}

// parallelDirection returns the direction of the view if that is the same everywhere, and zero in perspective.
func (c *fittedCamera) parallelDirection() mgl32.Vec3 {
	if c.isOrthographic() {
		return c.forward
	}
	return mgl32.Vec3{}
}

// viewOfSlice returns the viewpoint of one slice. The nearest is 0.
func (c *fittedCamera) viewOfSlice(slice int, flags shaders.Flags, overlap bool) viewpoint {
	near, far := float32(c.Near), float32(c.Far)
	if c.splitMetres > 0 && slice == 0 {
		far = c.splitMetres
	}
	if slice > 0 {
		near = c.splitMetres
		if overlap {
			near -= sliceOverlapMetres
		}
	}
	view := viewpoint{
		flags:             flags,
		unjittered:        c.viewProjection(near, far),
		parallelDirection: c.parallelDirection(),
		showsPlants:       true,
		nearMetres:        float64(near),
		farMetres:         float64(far),
		depthShare:        1 / float64(c.sliceCount()),
	}
	view.viewProjection = mgl32.Translate3D(2*c.jitter[0], 2*c.jitter[1], 0).Mul4(view.unjittered)
	view.cullingMatrix = view.viewProjection
	if c.cullFrom != nil {
		frozen := fitCamera(c.cullFrom, c.pixels)
		fromFrozenEye := draw.Vec32(c.Eye.Sub(frozen.Eye))
		view.cullingMatrix = frozen.wholeViewProjection().Mul4(mgl32.Translate3D(fromFrozenEye.Elem()))
		view.parallelDirection = frozen.parallelDirection()
	}
	return view
}

// viewpoint is one drawing of the scene: a slice of what the eye sees, or a cascade of what the sun does.
type viewpoint struct {
	flags          shaders.Flags
	viewProjection mgl32.Mat4
	// unjittered is viewProjection without the shift of temporal anti-aliasing.
	unjittered mgl32.Mat4
	// cullingMatrix is the same as viewProjection, unless culling is frozen.
	cullingMatrix mgl32.Mat4
	// parallelDirection is that of the view that is culled for, or zero in perspective.
	parallelDirection mgl32.Vec3
	forShadows        bool
	showsPlants       bool
	// casterPlanes, in a cascade, enclose all that can shade what the eye sees.
	casterPlanes planes

	nearMetres, farMetres float64
	// depthShare is how much of the depth buffer's range lies between those.
	depthShare float64
}

// metresAt returns how far along the view a value of the depth buffer is, in the nearest slice.
// Anything past that slice is at math.MaxFloat32.
func (v *viewpoint) metresAt(depth float64) float32 {
	const rounding = 1.0 / (1 << 22)
	depth = (depth + rounding) / v.depthShare
	if depth >= 1 {
		return math.MaxFloat32
	}
	return float32(v.nearMetres * v.farMetres / (v.farMetres - depth*(v.farMetres-v.nearMetres)))
}
