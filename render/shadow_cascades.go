package render

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
	"voxelcade/render/pipeline"
)

const (
	// firstCascadeMetres is how far the sharpest cascade reaches. The rest grow by equal ratios.
	firstCascadeMetres = 22
	// A cascade covers a sphere. Its centre lies ahead of the eye by one share of its reach, and its radius is another.
	cascadeCentreShare, cascadeRadiusShare = 0.4, 0.7
	// sunwardMetres is how much further its depths reach towards the sun, so that soft shadows know how far off a blocker is.
	sunwardMetres = 24
	// shadowGridMetres is the spacing of the points from which texels are first laid out.
	shadowGridMetres = 256

	// A cascade that takes over beyond keptBeyondMetres is drawn in every other frame, since a frame's lag does not show there.
	keptBeyondMetres = 64
	// It is drawn anyway if its sphere has moved by this share of its radius, or the sun by this many radians.
	keptDriftShare, keptSunRadians = 0.1, 0.002
)

// shadowCascades is where the layers of the sun's shadow map lie.
type shadowCascades struct {
	// matrices go from the eye's space to that of each cascade.
	matrices [pipeline.ShadowCascades]mgl32.Mat4
	// texelMetres is 0 for a cascade that is not in use.
	texelMetres [pipeline.ShadowCascades]float32
	// isKept marks the layers that stay as the last frame drew them.
	isKept [pipeline.ShadowCascades]bool

	// drawn says what each layer holds. All viewports share the map, so the other two say whose frame last used it.
	drawn     [pipeline.ShadowCascades]drawnCascade
	lastOwner *history
	lastFrame int
}

// drawnCascade is a cascade as it was when its layer was drawn.
type drawnCascade struct {
	region      shadowedRegion
	eye, sun    mgl64.Vec3
	matrix      mgl32.Mat4
	texelMetres float32
	// pivot is a corner of a texel near the eye, in the world.
	pivot mgl64.Vec3
}

// shadowedRegion is what one cascade covers: a sphere, or a box given by half its size.
type shadowedRegion struct {
	// centre is measured from the eye.
	centre  mgl64.Vec3
	radius  float64
	halfBox mgl64.Vec3
	// nearestMetres is where it takes over from the cascade before.
	nearestMetres float64
}

func (s *shadowCascades) turnOff() { clear(s.texelMetres[:]) }

// fit places the cascades for a frame, and chooses those that need not be drawn again.
func (s *shadowCascades) fit(c *currentFrame) {
	h := c.history
	follows := s.lastOwner == h && s.lastFrame+1 == h.frames && !h.isCut && !h.isStill
	s.lastOwner = h
	s.lastFrame = h.frames

	eye := c.camera.Eye
	sun := newSunSpace(c.Light.Direction, eye, c.quality.ShadowSize)
	regions, count := shadowedRegions(&c.Light, &c.camera, c.quality.ShadowDistance)
	clear(s.drawn[count:])
	for i, region := range regions[:count] {
		drawn := &s.drawn[i]
		restsNow := (h.frames+i)%2 == 0
		s.isKept[i] = follows && restsNow && drawn.standsFor(region, &sun)
		if !s.isKept[i] {
			// A moving sun turns the texels about the pivot. Keeping that near the eye keeps them from crawling.
			pivot := drawn.pivot
			if !follows || drawn.texelMetres == 0 || region.radius == 0 {
				pivot = nearestGridPoint(eye)
			}
			*drawn = sun.cover(region, pivot)
		}
		moved := draw.Vec32(eye.Sub(drawn.eye))
		s.matrices[i] = drawn.matrix.Mul4(mgl32.Translate3D(moved[0], moved[1], moved[2]))
		s.texelMetres[i] = drawn.texelMetres
	}
}

// standsFor reports whether the layer will do for a region for one more frame.
func (d *drawnCascade) standsFor(region shadowedRegion, sun *sunSpace) bool {
	if region.nearestMetres < keptBeyondMetres || region.radius != d.region.radius {
		return false
	}
	drift := sun.eye.Add(region.centre).Sub(d.eye.Add(d.region.centre))
	return drift.Len() < keptDriftShare*region.radius && sun.towardsSun.Sub(d.sun).Len() < keptSunRadians
}

// shadowedRegions lays each cascade over a sphere around its part of the view, so that its size does not change
// as the camera turns. A shadow box or an orthographic camera needs only one.
func shadowedRegions(light *draw.Light, camera *fittedCamera, metres float64) (regions [pipeline.ShadowCascades]shadowedRegion, count int) {
	if box := &light.ShadowBox; box.Half != (mgl64.Vec3{}) {
		regions[0] = shadowedRegion{centre: box.Middle.Sub(camera.Eye), halfBox: box.Half}
		return regions, 1
	}
	_, _, forward := camera.Basis()
	if camera.isOrthographic() {
		halfDepth := (camera.Far - camera.Near) / 2
		halfDiagonal := camera.OrthoHeight / 2 * math.Hypot(1, float64(camera.aspect))
		regions[0] = shadowedRegion{centre: forward.Mul(camera.Near + halfDepth), radius: math.Hypot(halfDepth, halfDiagonal)}
		return regions, 1
	}
	lastReach := max(min(metres, camera.Far), firstCascadeMetres)
	nearest := 0.0
	for i := range regions {
		reach := firstCascadeMetres * math.Pow(lastReach/firstCascadeMetres, float64(i)/(pipeline.ShadowCascades-1))
		centre := forward.Mul(cascadeCentreShare * reach)
		regions[i] = shadowedRegion{centre: centre, radius: cascadeRadiusShare * reach, nearestMetres: nearest}
		nearest = reach
	}
	return regions, len(regions)
}

func nearestGridPoint(to mgl64.Vec3) (point mgl64.Vec3) {
	for axis, at := range to {
		point[axis] = shadowGridMetres * math.Round(at/shadowGridMetres)
	}
	return point
}

// sunSpace is the directions of the sun's view.
type sunSpace struct {
	// axes are right, up, and the way that the light goes.
	axes            [3]mgl64.Vec3
	towardsSun, eye mgl64.Vec3
	edgeTexels      float64
}

func newSunSpace(towardsSun mgl32.Vec3, eye mgl64.Vec3, edgeTexels int) sunSpace {
	back := draw.Vec64(towardsSun).Normalize()
	notParallel := mgl64.Vec3{0, 0, 1}
	if math.Abs(back[2]) > 0.95 {
		notParallel = mgl64.Vec3{1, 0, 0}
	}
	right := notParallel.Cross(back).Normalize()
	axes := [3]mgl64.Vec3{right, back.Cross(right), back.Mul(-1)}
	return sunSpace{axes: axes, towardsSun: back, eye: eye, edgeTexels: float64(edgeTexels)}
}

// cover returns a cascade over a region, with a corner of a texel at a pivot.
func (s *sunSpace) cover(region shadowedRegion, pivot mgl64.Vec3) drawnCascade {
	const depthRow = 2
	cascade := drawnCascade{region: region, eye: s.eye, sun: s.towardsSun, pivot: pivot}
	half := region.halfBox
	toEye := s.eye.Sub(pivot)
	for row, axis := range s.axes {
		radius := region.radius + math.Abs(axis[0]*half[0]) + math.Abs(axis[1]*half[1]) + math.Abs(axis[2]*half[2])
		centre := axis.Dot(toEye.Add(region.centre))
		if row == depthRow && region.radius > 0 {
			radius += sunwardMetres / 2
			centre -= sunwardMetres / 2
		}
		texel := 2 * radius / s.edgeTexels
		if row != depthRow {
			cascade.texelMetres = max(cascade.texelMetres, float32(texel))
		}
		middle := texel*math.Round(centre/texel) - axis.Dot(toEye)
		cascade.matrix.SetRow(row, draw.Vec32(axis.Mul(1/radius)).Vec4(float32(-middle/radius)))
		cascade.pivot = cascade.pivot.Add(axis.Mul(texel * math.Round(axis.Dot(toEye)/texel)))
	}
	cascade.matrix.Set(3, 3, 1)
	return cascade
}
