package render

import (
	"math"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
	"voxelcade/render/pipeline"
	"voxelcade/shaders"
)

const (
	// firstCascadeMetres is how far the sharpest cascade reaches. The rest grow by equal ratios.
	firstCascadeMetres = 22
	// A cascade covers a sphere. Its centre lies ahead of the eye by one share of its reach, and its radius is another.
	cascadeCentreShare, cascadeRadiusShare = 0.4, 0.7
	// shadowGridMetres is the spacing of the points from which texels are laid out.
	// The sun turns the texels about the nearest, so they crawl little while it moves.
	shadowGridMetres = 256
)

// shadowCascades is where the layers of the sun's shadow map lie.
type shadowCascades struct {
	// matrices go from the eye's space to that of each cascade.
	matrices [pipeline.ShadowCascades]mgl32.Mat4
	// texelMetres is 0 for a cascade that is not in use.
	texelMetres [pipeline.ShadowCascades]float32
}

// shadowedRegion is what one cascade covers: a sphere, or a box given by half its size.
type shadowedRegion struct {
	// centre is measured from the eye.
	centre  mgl64.Vec3
	radius  float64
	halfBox mgl64.Vec3
}

func (s *shadowCascades) turnOff() { clear(s.texelMetres[:]) }

// fit lays each cascade over a sphere around its part of the view, so that its size does not change
// as the camera turns. A shadow box or an orthographic camera needs only one.
func (s *shadowCascades) fit(light *draw.Light, camera *fittedCamera, q Quality) {
	sun := newSunSpace(light.Direction, camera.Eye, q.ShadowSize)
	if box := &light.ShadowBox; box.Half != (mgl64.Vec3{}) {
		s.matrices[0], s.texelMetres[0] = sun.cover(shadowedRegion{centre: box.Middle.Sub(camera.Eye), halfBox: box.Half})
		return
	}
	_, _, forward := camera.Basis()
	if camera.isOrthographic() {
		halfDepth := (camera.Far - camera.Near) / 2
		halfDiagonal := camera.OrthoHeight / 2 * math.Hypot(1, float64(camera.aspect))
		region := shadowedRegion{centre: forward.Mul(camera.Near + halfDepth), radius: math.Hypot(halfDepth, halfDiagonal)}
		s.matrices[0], s.texelMetres[0] = sun.cover(region)
		return
	}
	lastReach := max(min(q.ShadowDistance, camera.Far), firstCascadeMetres)
	for i := range pipeline.ShadowCascades {
		reach := firstCascadeMetres * math.Pow(lastReach/firstCascadeMetres, float64(i)/(pipeline.ShadowCascades-1))
		region := shadowedRegion{centre: forward.Mul(cascadeCentreShare * reach), radius: cascadeRadiusShare * reach}
		s.matrices[i], s.texelMetres[i] = sun.cover(region)
	}
}

// sunSpace is the directions of the sun's view, and the grid of its texels.
type sunSpace struct {
	// axes are right, up, and the way that the light goes.
	axes [3]mgl64.Vec3
	// eye is measured from the nearest point of the shadow grid.
	eye        mgl64.Vec3
	edgeTexels float64
}

func newSunSpace(towardsSun mgl32.Vec3, eye mgl64.Vec3, edgeTexels int) sunSpace {
	back := draw.Vec64(towardsSun)
	notParallel := mgl64.Vec3{0, 0, 1}
	if math.Abs(back[2]) > 0.95 {
		notParallel = mgl64.Vec3{1, 0, 0}
	}
	right := notParallel.Cross(back).Normalize()
	s := sunSpace{axes: [3]mgl64.Vec3{right, back.Cross(right), back.Mul(-1)}, edgeTexels: float64(edgeTexels)}
	for axis, at := range eye {
		s.eye[axis] = at - shadowGridMetres*math.Round(at/shadowGridMetres)
	}
	return s
}

// cover returns the matrix of a cascade over a region, snapped to whole texels, and the size of its texels.
func (s *sunSpace) cover(region shadowedRegion) (matrix mgl32.Mat4, texelMetres float32) {
	const depthRow = 2
	half := region.halfBox
	for row, axis := range s.axes {
		radius := region.radius + math.Abs(axis[0]*half[0]) + math.Abs(axis[1]*half[1]) + math.Abs(axis[2]*half[2])
		texel := 2 * radius / s.edgeTexels
		if row != depthRow {
			texelMetres = max(texelMetres, float32(texel))
		}
		middle := texel*math.Round(axis.Dot(s.eye.Add(region.centre))/texel) - axis.Dot(s.eye)
		matrix.SetRow(row, draw.Vec32(axis.Mul(1/radius)).Vec4(float32(-middle/radius)))
	}
	matrix.Set(3, 3, 1)
	return matrix, texelMetres
}

// drawShadowMap fills the layers of a shadow map for the cascades that are in use. Its framebuffer is bound.
func (r *Renderer) drawShadowMap(shadowMap uint32) {
	if r.keepsShadowMap {
		return
	}
	cascades := &r.current.cascades
	// What lies nearer the sun than a cascade still casts shadows into it.
	gl.Enable(gl.DEPTH_CLAMP)
	for i := 0; i < pipeline.ShadowCascades && cascades.texelMetres[i] > 0; i++ {
		gl.FramebufferTextureLayer(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, shadowMap, 0, int32(i))
		gl.Clear(gl.DEPTH_BUFFER_BIT)
		r.drawSolids(&viewpoint{
			flags:             shaders.Blank,
			viewProjection:    cascades.matrices[i],
			cullingMatrix:     cascades.matrices[i],
			parallelDirection: r.current.Light.Direction.Mul(-1),
			forShadows:        true,
			showsPlants:       i == 0,
		})
	}
	gl.Disable(gl.DEPTH_CLAMP)
}

// drawFlatShadows darkens the ground under the sides of things that are turned from the sun.
// On a software driver that costs a quarter of what a shadow map does.
func (r *Renderer) drawFlatShadows(view viewpoint) {
	view.flags = shaders.Blank | shaders.Flattened
	view.parallelDirection = r.current.Light.Direction
	view.forShadows = true
	if r.device.software {
		gl.Flush() // Its other threads fill the ground while this one flattens.
	}
	gl.CullFace(gl.FRONT)
	r.drawSolids(&view)
	gl.CullFace(gl.BACK)
}
