package render

import (
	"math"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
	"voxelcade/shaders"
)

const (
	cascades = 4
	// firstCascade is how far the sharpest one reaches, in metres. The rest grow by equal ratios.
	firstCascade = 22
	// shadowGrid is the spacing, in metres, of the points that texels are laid out from.
	// The sun turns the texels about the nearest, so they crawl little while it moves.
	shadowGrid = 256
)

// shadows is the sun's cascaded shadow map.
type shadows struct {
	size                 int
	texture, framebuffer uint32
	matrix               [cascades]mgl32.Mat4
	texel                [cascades]float32 // metres; 0 for a cascade that is not in use
}

// resize makes the map. A size of 0 leaves one texel, for the samplers to be bound to.
func (s *shadows) resize(size int) {
	s.free()
	s.size, s.framebuffer = size, generate(gl.GenFramebuffers)
	s.texture = newTexture(gl.TEXTURE_2D_ARRAY, gl.LINEAR, gl.LINEAR, gl.CLAMP_TO_EDGE)
	gl.TexParameteri(gl.TEXTURE_2D_ARRAY, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE)
	edge := int32(max(size, 1))
	gl.TexImage3D(gl.TEXTURE_2D_ARRAY, 0, gl.DEPTH_COMPONENT16, edge, edge, cascades, 0, gl.DEPTH_COMPONENT, gl.UNSIGNED_SHORT, nil)
	bindTexture(unitShadowMap, gl.TEXTURE_2D_ARRAY, s.texture)
}

func (s *shadows) free() {
	release(gl.DeleteTextures, s.texture)
	release(gl.DeleteFramebuffers, s.framebuffer)
}

// fit lays each cascade over a sphere around its part of the view, so that its
// size does not change as the camera turns.
func (s *shadows) fit(f *draw.Frame, l *lens, q Quality) {
	s.texel = [cascades]float32{}
	if !q.PixelLight || q.ShadowSize == 0 || !f.Light.Shadows {
		return
	}
	if q.ShadowSize != s.size {
		s.resize(q.ShadowSize)
	}
	if stage := &f.Light.Stage; stage.Half != (mgl64.Vec3{}) {
		s.place(0, f, stage.Middle.Sub(l.Eye), 0, stage.Half)
		return
	}
	_, _, forward := l.Basis()
	if l.orthographic() {
		half := (l.Far - l.Near) / 2
		s.place(0, f, forward.Mul(l.Near+half), math.Hypot(half, l.OrthoHeight/2*math.Hypot(1, float64(l.aspect))), mgl64.Vec3{})
		return
	}
	last := max(min(q.ShadowDistance, l.Far), firstCascade)
	for i := range cascades {
		reach := firstCascade * math.Pow(last/firstCascade, float64(i)/(cascades-1))
		s.place(i, f, forward.Mul(0.4*reach), 0.7*reach, mgl64.Vec3{})
	}
}

// place centres a cascade on a point, given from the eye, snapped to whole texels.
// It covers a sphere, or a box given by half its size.
func (s *shadows) place(i int, f *draw.Frame, centre mgl64.Vec3, sphere float64, box mgl64.Vec3) {
	d := f.Light.Direction
	back := mgl64.Vec3{float64(d[0]), float64(d[1]), float64(d[2])}
	hint := mgl64.Vec3{0, 0, 1}
	if math.Abs(back[2]) > 0.95 {
		hint = mgl64.Vec3{1, 0, 0}
	}
	right := hint.Cross(back).Normalize()
	up := back.Cross(right)

	var eye mgl64.Vec3 // from the nearest grid point
	for a, e := range f.Camera.Eye {
		eye[a] = e - shadowGrid*math.Round(e/shadowGrid)
	}
	var m mgl32.Mat4
	for row, axis := range [3]mgl64.Vec3{right, up, back.Mul(-1)} {
		radius := sphere + math.Abs(axis[0]*box[0]) + math.Abs(axis[1]*box[1]) + math.Abs(axis[2]*box[2])
		texel := 2 * radius / float64(s.size)
		if row < 2 {
			s.texel[i] = max(s.texel[i], float32(texel))
		}
		middle := texel*math.Round(axis.Dot(eye.Add(centre))/texel) - axis.Dot(eye)
		m.SetRow(row, draw.Vec32(axis.Mul(1/radius)).Vec4(float32(-middle/radius)))
	}
	m[15] = 1
	s.matrix[i] = m
}

// drawShadows fills the cascades that are in use.
func (r *Renderer) drawShadows(f *draw.Frame) {
	s := &r.shadows
	if s.texel[0] == 0 {
		return
	}
	r.timer.enter(shadowPass)
	gl.BindFramebuffer(gl.FRAMEBUFFER, s.framebuffer)
	gl.DrawBuffer(gl.NONE)
	gl.ReadBuffer(gl.NONE)
	gl.Viewport(0, 0, int32(s.size), int32(s.size))
	gl.Enable(gl.DEPTH_CLAMP) // what lies nearer the sun than the box still casts into it
	for i := 0; i < cascades && s.texel[i] > 0; i++ {
		gl.FramebufferTextureLayer(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, s.texture, 0, int32(i))
		gl.Clear(gl.DEPTH_BUFFER_BIT)
		p := pass{flags: shaders.Blank, viewProjection: s.matrix[i], culling: s.matrix[i], parallel: f.Light.Direction.Mul(-1), shadow: true, detail: i == 0}
		r.drawModels(f, &p)
		r.drawSolidVoxels(f, &p)
	}
	gl.Disable(gl.DEPTH_CLAMP)
}

// flattens reports whether a frame's shadows are drawn by drawFlatShadows.
func flattens(f *draw.Frame, q Quality) bool {
	return !q.PixelLight && q.ShadowSize > 0 && f.Light.Shadows && f.Light.Stage.Level
}

// drawFlatShadows darkens the ground under the sides of things that are turned from the sun. On a
// software driver that costs a quarter of what a shadow map does. The stencil lets a pixel be darkened once.
func (r *Renderer) drawFlatShadows(f *draw.Frame, p pass) {
	p.flags = shaders.Blank | shaders.Flattened
	p.parallel = f.Light.Direction
	p.shadow = true
	if r.software { // its other threads fill the ground while this one flattens
		gl.Flush()
	}
	gl.Enable(gl.STENCIL_TEST)
	gl.StencilFunc(gl.EQUAL, 0, 0xff)
	gl.StencilOp(gl.KEEP, gl.KEEP, gl.INCR)
	gl.Enable(gl.BLEND)
	gl.BlendFunc(gl.ZERO, gl.SRC_COLOR)
	gl.DepthMask(false)
	gl.CullFace(gl.FRONT)
	r.drawModels(f, &p)
	r.drawSolidVoxels(f, &p)
	gl.CullFace(gl.BACK)
	gl.DepthMask(true)
	gl.Disable(gl.BLEND)
	gl.Disable(gl.STENCIL_TEST)
}
