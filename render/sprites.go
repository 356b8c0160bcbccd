package render

import (
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
	"voxelcade/render/internal/font"
	"voxelcade/shaders"
)

// particle is what the particle shader receives.
type particle struct {
	place       mgl32.Vec4
	color       draw.Color
	style, more mgl32.Vec4
}

// sprites is the flat things that are sent anew in every frame: particles and the canvas.
type sprites struct {
	particleArray, particleBuffer uint32
	canvasArray, canvasBuffer     uint32
	particles                     []particle
	glyphs                        uint32
	glyphCount                    int
}

func (s *sprites) init(quadIndices uint32) {
	s.particleArray, s.particleBuffer = generate(gl.GenVertexArrays), generate(gl.GenBuffers)

	var v draw.CanvasVertex
	s.canvasArray, s.canvasBuffer = generate(gl.GenVertexArrays), generate(gl.GenBuffers)
	gl.BindVertexArray(s.canvasArray)
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, quadIndices)
	gl.BindBuffer(gl.ARRAY_BUFFER, s.canvasBuffer)
	attributes(0, unsafe.Sizeof(v), 0, 0, 4)
	gl.EnableVertexAttribArray(1)
	gl.VertexAttribPointerWithOffset(1, 4, gl.UNSIGNED_BYTE, true, int32(unsafe.Sizeof(v)), unsafe.Offsetof(v.Color))
	attributes(2, unsafe.Sizeof(v), unsafe.Offsetof(v.Params), 0, 4, 1)

	s.glyphs = newTexture(gl.TEXTURE_2D, gl.LINEAR, gl.LINEAR, gl.CLAMP_TO_EDGE)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.R8, font.AtlasSize, font.AtlasSize, 0, gl.RED, gl.UNSIGNED_BYTE, nil)
}

func (s *sprites) free() {
	release(gl.DeleteVertexArrays, s.particleArray, s.canvasArray)
	release(gl.DeleteBuffers, s.particleBuffer, s.canvasBuffer)
	release(gl.DeleteTextures, s.glyphs)
}

var formVariants = [...]shaders.Flags{draw.Puff: shaders.Puff, draw.Bubble: shaders.Bubble, draw.Glare: shaders.Glare, draw.Streak: shaders.Streak}

func (r *Renderer) drawParticles(f *draw.Frame, p *pass) {
	if len(f.Particles) == 0 {
		return
	}
	s := &r.sprites
	s.particles = s.particles[:0]
	for i := range f.Particles {
		in := &f.Particles[i]
		s.particles = append(s.particles, particle{
			draw.Vec32(in.Position.Sub(f.Camera.Eye)).Vec4(in.Radius), in.Color, mgl32.Vec4{in.Soft, boolean(!in.Additive), in.Turn, in.Forward}, in.Tail.Vec4(in.Luck),
		})
	}
	gl.BindVertexArray(s.particleArray)
	fillBuffer(gl.ARRAY_BUFFER, s.particleBuffer, s.particles, gl.STREAM_DRAW)
	for first, end := 0, 0; first < len(f.Particles); first = end {
		for end < len(f.Particles) && f.Particles[end].Form == f.Particles[first].Form {
			end++
		}
		if r.use(shaders.Particle, p.flags|formVariants[f.Particles[first].Form], p.viewProjection) != nil {
			const stride = unsafe.Sizeof(particle{})
			attributes(0, stride, uintptr(first)*stride, 1, 4, 4, 4, 4)
			gl.DrawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, int32(end-first))
			r.stats.Draws++
		}
	}
}

var canvasVariants = [...]shaders.Flags{draw.KindGlyph: shaders.Letters, draw.KindTile: shaders.Textured, draw.KindPicture: shaders.Picture, draw.KindImage: shaders.Picture}

// drawCanvas draws each run of shapes of one kind with one call. A single
// program for them all would make a software driver pay for every kind at every pixel.
func (r *Renderer) drawCanvas(c *draw.Canvas) {
	if len(c.Vertices) == 0 {
		return
	}
	s := &r.sprites
	bindTexture(unitGlyphs, gl.TEXTURE_2D, s.glyphs)
	s.glyphCount = font.Sync(s.glyphCount, func(texels []byte, rows int) {
		gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, font.AtlasSize, int32(rows), gl.RED, gl.UNSIGNED_BYTE, unsafe.Pointer(&texels[0]))
	})
	if c.Materials != nil {
		r.textures.bind(c.Materials)
	}
	gl.Enable(gl.BLEND)
	gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
	gl.BindVertexArray(s.canvasArray)
	fillBuffer(gl.ARRAY_BUFFER, s.canvasBuffer, c.Vertices, gl.STREAM_DRAW)
	pictures, images := r.pictures, c.Images
	for first, end := 0, 0; first < len(c.Vertices); first = end {
		kind, most := c.Vertices[first].Kind, maxDrawQuads
		switch kind {
		case draw.KindPicture:
			bindTexture(unitSource, gl.TEXTURE_2D, pictures[0].result.colorTexture)
			pictures = pictures[1:]
			most = 1
		case draw.KindImage:
			bindTexture(unitSource, gl.TEXTURE_2D, r.images[images[0]].texture)
			images, most = images[1:], 1
		}
		for end < min(len(c.Vertices), first+4*most) && c.Vertices[end].Kind == kind {
			end += 4
		}
		if r.use(shaders.Canvas, canvasVariants[kind], mgl32.Ortho2D(0, c.Width, c.Height, 0)) != nil {
			gl.DrawElementsBaseVertex(gl.TRIANGLES, int32((end-first)/4*6), gl.UNSIGNED_SHORT, nil, int32(first))
			r.stats.Draws++
		}
	}
}
