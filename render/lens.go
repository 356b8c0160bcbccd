package render

import (
	"image"
	"math"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
	"voxelcade/shaders"
)

// One 24-bit projection resolves only tens of metres at 8 km. So a camera that
// sees from under a metre to further than splitFrom gets two, which share the depth buffer and meet at splitAt.
const splitFrom, splitAt = 3000, 256

// orthoSkyAngle is the field of view of the sky behind an orthographic camera.
const orthoSkyAngle = math.Pi / 4

// lens is a camera fitted to a picture. Its space is the world's, with the eye at the origin.
type lens struct {
	*draw.Camera
	frozen             *draw.Camera // if set, voxels are culled for this one
	size               image.Point
	right, up, forward mgl32.Vec3
	aspect             float32
	halfHeight         float32 // of the picture at a distance of 1
	pixel              float32 // radians, or metres if orthographic
	split              float32 // 0 if there is one projection
}

func newLens(c *draw.Camera, size image.Point) lens {
	right, up, forward := c.Basis()
	l := lens{Camera: c, size: size, right: draw.Vec32(right), up: draw.Vec32(up), forward: draw.Vec32(forward), aspect: float32(size.X) / float32(size.Y)}
	if l.orthographic() {
		l.halfHeight = float32(math.Tan(orthoSkyAngle / 2))
		l.pixel = float32(c.OrthoHeight) / float32(size.Y)
		return l
	}
	l.halfHeight = float32(math.Tan(c.FOV / 2))
	l.pixel = 2 * l.halfHeight / float32(size.Y)
	if c.Far > splitFrom && c.Near < 1 {
		l.split = splitAt
	}
	return l
}

func (l *lens) orthographic() bool { return l.OrthoHeight > 0 }

// slices returns how many projections the view is cut into.
func (l *lens) slices() int {
	if l.split > 0 {
		return 2
	}
	return 1
}

// pass is one drawing of the scene, from the eye or from the sun.
type pass struct {
	flags          shaders.Flags
	viewProjection mgl32.Mat4
	culling        mgl32.Mat4 // the same, unless culling is frozen
	// parallel is the direction of the view that is culled for, if that is the same everywhere, and zero in perspective.
	parallel mgl32.Vec3
	shadow   bool
	detail   bool // it is fine enough to show small plants
	// near and far are in metres, and depths is how much of the depth buffer's range lies between them.
	near, far, depths float64
	pixel             float32 // as the lens has it
}

// distanceAt returns how far along the view a depth of the nearest slice is.
func (p *pass) distanceAt(depth float64) float32 {
	const rounding = 1.0 / (1 << 22)
	depth = (depth + rounding) / p.depths
	if depth >= 1 {
		return math.MaxFloat32
	}
	return float32(p.near * p.far / (p.far - depth*(p.far-p.near)))
}

// pass selects one slice of the depth buffer, nearest first. Opaque slices
// overlap a little so that no crack opens between them.
func (l *lens) pass(slice int, flags shaders.Flags, overlap bool) pass {
	near, far := float32(l.Near), float32(l.Far)
	gl.DepthRange(float64(slice)/float64(l.slices()), float64(slice+1)/float64(l.slices()))
	switch {
	case l.split > 0 && slice == 0:
		far = l.split
	case l.split > 0:
		near = l.split
		if overlap {
			near -= 0.25
		}
	}
	p := pass{flags: flags, detail: true, near: float64(near), far: float64(far), depths: 1 / float64(l.slices()), pixel: l.pixel}
	p.viewProjection, p.parallel = l.project(near, far)
	p.culling = p.viewProjection
	if l.frozen != nil {
		other := newLens(l.frozen, l.size)
		away := draw.Vec32(l.Eye.Sub(l.frozen.Eye))
		p.culling, p.parallel = other.project(float32(other.Near), float32(other.Far))
		p.culling = p.culling.Mul4(mgl32.Translate3D(away.Elem()))
	}
	return p
}

// project returns the matrix of a part of the view, and the direction of that view if it is the same everywhere.
func (l *lens) project(near, far float32) (m mgl32.Mat4, parallel mgl32.Vec3) {
	view := mgl32.LookAtV(mgl32.Vec3{}, l.forward, l.up)
	if l.orthographic() {
		h := float32(l.OrthoHeight / 2)
		return mgl32.Ortho(-h*l.aspect, h*l.aspect, -h, h, near, far).Mul4(view), l.forward
	}
	return mgl32.Perspective(float32(l.FOV), l.aspect, near, far).Mul4(view), parallel
}

// frustum is planes that face inwards.
type frustum [6]mgl32.Vec4

// newFrustum returns what a matrix can show. For a shadow map that includes
// all that lies between it and the sun.
func newFrustum(m mgl32.Mat4, shadow bool) (f frustum) {
	w := m.Row(3)
	for axis := range 3 {
		f[2*axis], f[2*axis+1] = w.Add(m.Row(axis)), w.Sub(m.Row(axis))
	}
	if shadow {
		f[4] = mgl32.Vec4{3: 1}
	}
	return f
}

// touches reports whether any of a box may be inside.
func (f *frustum) touches(lo, hi *mgl32.Vec3) bool {
	for i := range f {
		if reach(&f[i], lo, hi) < 0 {
			return false
		}
	}
	return true
}

// reach returns how far a box gets to the inside of a plane. With lo and hi swapped, that is its least.
func reach(plane *mgl32.Vec4, lo, hi *mgl32.Vec3) float32 {
	d := plane[3]
	for a := range 3 {
		if plane[a] > 0 {
			d += plane[a] * hi[a]
		} else {
			d += plane[a] * lo[a]
		}
	}
	return d
}
