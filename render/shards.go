package render

import (
	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/render/draw"
	"voxelcade/shaders"
)

// shardRenderer draws specks of rubble. They are sent anew in each frame, and a vertex shader makes their quads.
type shardRenderer struct {
	device          *device
	buffer, texture uint32
}

func (r *shardRenderer) init(d *device) {
	r.device = d
	r.buffer = generate(gl.GenBuffers)
	r.upload(make([]draw.Shard, 1)) // A buffer exists only once it has been bound.
	r.texture = newBufferTexture(gl.RGBA32F, r.buffer)
}

func (r *shardRenderer) free() {
	release(gl.DeleteBuffers, r.buffer)
	release(gl.DeleteTextures, r.texture)
}

func (r *shardRenderer) upload(shards []draw.Shard) {
	if len(shards) > 0 {
		fillBuffer(gl.TEXTURE_BUFFER, r.buffer, shards, gl.STREAM_DRAW)
	}
}

// drawBodies draws one quad for each shard.
func (r *shardRenderer) drawBodies(f *draw.Frame, view *viewpoint) {
	r.drawQuads(f, view, 0, len(f.Shards))
}

// drawTrails draws the streaks of the shards that have one, which come first in the list.
func (r *shardRenderer) drawTrails(f *draw.Frame, view *viewpoint) {
	quads := len(f.Shards)
	for quads > 0 && f.Shards[quads-1].Streak == 0 {
		quads--
	}
	r.drawQuads(f, view, shaders.Trails, quads)
}

func (r *shardRenderer) drawQuads(f *draw.Frame, view *viewpoint, flags shaders.Flags, quads int) {
	if quads == 0 {
		return
	}
	r.device.textures.provide("uShards", texture{id: r.texture})
	if p := r.device.use(shaders.Shard, view.flags|flags, view); p != nil {
		p.setVec3("uWorldEye", draw.Vec32(f.Camera.Eye))
		r.device.drawQuads(0, min(quads, maxQuads))
		r.device.stats.Quads += quads
	}
}
