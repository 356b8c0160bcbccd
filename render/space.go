package render

import (
	"image"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
	"voxelcade/shaders"
)

// flashBlock is the Flashes block of shaders/flashes.glsl.
type flashBlock struct {
	rows  [draw.MaxFlashes][2]row
	count [4]int32
}

// space is what frames that are set in space send anew each time: shards and flashes.
type space struct {
	shards, shardTexture, flashes uint32
	block                         *flashBlock
}

func (s *space) init() {
	*s = space{generate(gl.GenBuffers), generate(gl.GenTextures), generate(gl.GenBuffers), new(flashBlock)}
	fillBuffer(gl.TEXTURE_BUFFER, s.shards, make([]draw.Shard, 1), gl.STREAM_DRAW)
	bindTexture(unitShards, gl.TEXTURE_BUFFER, s.shardTexture)
	gl.TexBuffer(gl.TEXTURE_BUFFER, gl.RGBA32F, s.shards)
}

func (s *space) free() {
	release(gl.DeleteBuffers, s.shards, s.flashes)
	release(gl.DeleteTextures, s.shardTexture)
}

func (s *space) fill(f *draw.Frame) {
	if len(f.Shards) > 0 {
		fillBuffer(gl.TEXTURE_BUFFER, s.shards, f.Shards, gl.STREAM_DRAW)
	}
	s.block.count[0] = int32(min(len(f.Flashes), draw.MaxFlashes))
	for i, flash := range f.Flashes[:s.block.count[0]] {
		s.block.rows[i] = [2]row{{draw.Vec32(flash.Position.Sub(f.Camera.Eye)), flash.Reach}, {flash.Color.RGB(), flash.Radius}}
	}
	gl.BindBufferBase(gl.UNIFORM_BUFFER, blockFlashes, s.flashes)
	gl.BufferData(gl.UNIFORM_BUFFER, int(unsafe.Sizeof(*s.block)), unsafe.Pointer(s.block), gl.STREAM_DRAW)
}

// drawShards draws them all, or the trails of those at the start of the list that have one.
func (r *Renderer) drawShards(f *draw.Frame, p *pass, flags shaders.Flags) {
	quads := len(f.Shards)
	flags |= p.flags
	if flags&shaders.Trails != 0 {
		for quads > 0 && f.Shards[quads-1].Streak == 0 {
			quads--
		}
	} else if flags&shaders.Quick == 0 {
		quads *= 3
	}
	if quads == 0 || r.View.bare() {
		return
	}
	if program := r.use(shaders.Shard, flags, p.viewProjection); program != nil {
		eye := draw.Vec32(f.Camera.Eye)
		gl.Uniform3f(program.at("uWorldEye"), eye[0], eye[1], eye[2])
		gl.Disable(gl.CULL_FACE)
		r.drawQuads(0, min(quads, maxQuads))
		r.stats.Quads += quads
	}
}

// drawHole draws a black hole over a copy of the picture behind it.
func (r *Renderer) drawHole(f *draw.Frame, ts *targets, p *pass) {
	const quickReach = 5 // horizons; shaders/hole.glsl has it too
	h := &f.Hole
	at := draw.Vec32(f.Hole.Position.Sub(f.Camera.Eye))
	seen := p.viewProjection.Mul4x1(at.Vec4(1))
	if h.Radius <= 0 || seen[3] <= 0 {
		return
	}
	area := image.Rectangle{Max: ts.size}
	if p.flags&shaders.Quick != 0 { // a software driver pays for each pixel that it copies
		reach := int(1.5 * quickReach * h.Radius / seen[3] / p.pixel)
		middle := image.Pt(int((seen[0]/seen[3]+1)/2*float32(ts.size.X)), int((seen[1]/seen[3]+1)/2*float32(ts.size.Y)))
		area = area.Intersect(image.Rectangle{middle, middle}.Inset(-reach))
	}
	ts.keepColor(area)
	if program := r.use(shaders.Hole, p.flags, p.viewProjection); program != nil {
		vector := func(name string, v mgl32.Vec3, w float32) { gl.Uniform4f(program.at(name), v[0], v[1], v[2], w) }
		vector("uHole", at, h.Radius)
		vector("uDisc", h.Axis, h.Disc)
		gl.BindVertexArray(r.quads.array)
		gl.DrawArrays(gl.TRIANGLE_STRIP, 0, 4)
		r.stats.Draws++
	}
}
