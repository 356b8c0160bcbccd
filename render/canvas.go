package render

import (
	"image"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
	"voxelcade/render/internal/font"
	"voxelcade/shaders"
)

// imageLingerFrames is short, because a scene may make a new image often.
const imageLingerFrames = 4

var canvasFlags = [...]shaders.Flags{
	draw.KindGlyph:   shaders.Letters,
	draw.KindTile:    shaders.Textured,
	draw.KindPicture: shaders.Picture,
	draw.KindImage:   shaders.Picture,
}

// canvasRenderer draws the flat layer over a picture, whose shapes are sent anew in each frame.
type canvasRenderer struct {
	device              *device
	materials           *materialTables
	vertexArray, buffer uint32
	images              gpuCache[*image.RGBA, imageTexture]
	glyphAtlas          uint32
	// glyphCount is how many glyphs the atlas had when it was last sent.
	glyphCount int
}

func (r *canvasRenderer) init(d *device, materials *materialTables) {
	r.device = d
	r.materials = materials
	r.images = newGPUCache(imageLingerFrames, newImageTexture)
	r.vertexArray = generate(gl.GenVertexArrays)
	r.buffer = generate(gl.GenBuffers)
	gl.BindVertexArray(r.vertexArray)
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, d.quads.shortBuffer)
	gl.BindBuffer(gl.ARRAY_BUFFER, r.buffer)
	enableCanvasAttributes()

	r.glyphAtlas = newTexture(gl.TEXTURE_2D, gl.LINEAR, gl.LINEAR, gl.CLAMP_TO_EDGE)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.R8, font.AtlasSize, font.AtlasSize, 0, gl.RED, gl.UNSIGNED_BYTE, nil)
}

// enableCanvasAttributes lays a draw.CanvasVertex out as shaders/canvas.vert takes it.
func enableCanvasAttributes() {
	var vertex draw.CanvasVertex
	const stride = unsafe.Sizeof(vertex)
	const colorLocation = 1
	positionAndUV := floatAttributes{sizes: []int32{4}, strideBytes: stride}
	positionAndUV.enable(0)
	gl.EnableVertexAttribArray(colorLocation)
	gl.VertexAttribPointerWithOffset(colorLocation, 4, gl.UNSIGNED_BYTE, true, int32(stride), unsafe.Offsetof(vertex.Color))
	params := floatAttributes{firstLocation: colorLocation + 1, sizes: []int32{4, 1}, strideBytes: stride}
	params.enable(unsafe.Offsetof(vertex.Params))
}

func (r *canvasRenderer) free() {
	r.images.free()
	release(gl.DeleteVertexArrays, r.vertexArray)
	release(gl.DeleteBuffers, r.buffer)
	release(gl.DeleteTextures, r.glyphAtlas)
}

func (r *canvasRenderer) uploadImages(images []*image.RGBA) {
	for _, source := range images {
		r.images.require(source, r.device.frameNumber)
	}
	r.images.expire(r.device.frameNumber)
}

func (r *canvasRenderer) uploadGlyphs() {
	r.glyphCount = font.Sync(r.glyphCount, func(texels []byte, rows int) {
		bindTexture(scratchUnit, gl.TEXTURE_2D, r.glyphAtlas)
		gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, font.AtlasSize, int32(rows), gl.RED, gl.UNSIGNED_BYTE, unsafe.Pointer(&texels[0]))
	})
}

// draw draws a canvas whose pictures are in some insets, apart from a span that has been drawn already.
func (r *canvasRenderer) draw(c *draw.Canvas, insets []inset, drawn draw.Span) {
	r.drawSpan(c, insets, draw.Span{End: drawn.First})
	r.drawSpan(c, insets, draw.Span{First: drawn.End, End: len(c.Vertices)})
}

// drawSpan makes one call for each run of shapes of one kind: a single program for them
// all would make a software driver pay for every kind at every pixel.
func (r *canvasRenderer) drawSpan(c *draw.Canvas, insets []inset, span draw.Span) {
	if span.First == span.End {
		return
	}
	units := &r.device.textures
	r.uploadGlyphs()
	units.provide("uGlyphs", texture{id: r.glyphAtlas})
	if c.Materials != nil {
		r.materials.provide(c.Materials, units)
	}
	gl.BindVertexArray(r.vertexArray)
	fillBuffer(gl.ARRAY_BUFFER, r.buffer, c.Vertices, gl.STREAM_DRAW)

	view := viewpoint{viewProjection: mgl32.Ortho2D(0, c.Width, c.Height, 0)}
	insets = insets[min(shapesOfKind(c.Vertices[:span.First], draw.KindPicture), len(insets)):]
	images := c.Images[shapesOfKind(c.Vertices[:span.First], draw.KindImage):]
	for first := span.First; first < span.End; {
		kind := c.Vertices[first].Kind
		quads := 1
		switch kind {
		case draw.KindPicture:
			units.provide("uSource", texture{id: insets[0].output.color.texture})
			insets = insets[1:]
		case draw.KindImage:
			units.provide("uSource", texture{id: uint32(r.images.get(images[0]))})
			images = images[1:]
		default:
			quads = quadsOfOneKind(c.Vertices[first:span.End])
		}
		if r.device.use(shaders.Canvas, canvasFlags[kind], &view) != nil {
			gl.DrawElementsBaseVertex(gl.TRIANGLES, int32(quads*indicesPerQuad), gl.UNSIGNED_SHORT, nil, int32(first))
			r.device.stats.Draws++
		}
		first += quads * verticesPerQuad
	}
}

func shapesOfKind(vertices []draw.CanvasVertex, kind draw.Kind) (count int) {
	for first := 0; first < len(vertices); first += verticesPerQuad {
		if vertices[first].Kind == kind {
			count++
		}
	}
	return count
}

// quadsOfOneKind returns how many of the first shapes one call can draw.
func quadsOfOneKind(vertices []draw.CanvasVertex) int {
	most := min(len(vertices)/verticesPerQuad, maxDrawQuads)
	quads := 1
	for quads < most && vertices[quads*verticesPerQuad].Kind == vertices[0].Kind {
		quads++
	}
	return quads
}

// imageTexture is one of a canvas's images on the GPU.
type imageTexture uint32

func newImageTexture(source *image.RGBA) imageTexture {
	const bytesPerPixel = 4
	id := newTexture(gl.TEXTURE_2D, gl.LINEAR, gl.LINEAR, gl.CLAMP_TO_EDGE)
	width := int32(source.Rect.Dx())
	height := int32(source.Rect.Dy())
	gl.PixelStorei(gl.UNPACK_ROW_LENGTH, int32(source.Stride/bytesPerPixel))
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&source.Pix[0]))
	gl.PixelStorei(gl.UNPACK_ROW_LENGTH, 0)
	return imageTexture(id)
}

func (t imageTexture) free() { release(gl.DeleteTextures, uint32(t)) }
