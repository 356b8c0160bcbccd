package render

import (
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/shaders"
	"voxelcade/world"
	"voxelcade/world/mesh"
)

// textureMetres is the distance beyond which the quick pipeline draws solid faces in their mean colours.
const textureMetres = 48

// flushQuads is the size of a draw call that is worth handing over at once to a software
// driver, whose other threads then fill its pixels while this one transforms the next.
const flushQuads = 300

// shapeOnly is the variants that show a face's shape, and not its look.
const shapeOnly = shaders.Blank | shaders.Inspect

// drawCall is quads of one bank.
type drawCall struct {
	bank   *meshBank
	ranges []quadRange
	// indices takes the place of ranges if the quads have been culled one by one.
	indices []uint32
}

func (c *drawCall) addRange(r quadRange) {
	if last := len(c.ranges) - 1; last >= 0 && c.ranges[last].end() == r.first {
		c.ranges[last].count += r.count
		return
	}
	c.ranges = append(c.ranges, r)
}

func (c *drawCall) quadCount() int {
	count := len(c.indices) / indicesPerQuad
	for _, r := range c.ranges {
		count += int(r.count)
	}
	return count
}

// batch is quads that one program draws.
type batch struct{ calls []drawCall }

// callFor returns the call to which a bank's quads are to be added. Blended quads
// must be drawn in the order in which they come, and the others take one call for each bank.
func (b *batch) callFor(bank *meshBank, blended bool) *drawCall {
	count := len(b.calls)
	firstOpen := 0
	if blended {
		firstOpen = max(count-1, 0)
	}
	for i := firstOpen; i < count; i++ {
		if b.calls[i].bank == bank {
			return &b.calls[i]
		}
	}
	b.calls = slices.Grow(b.calls, 1)[:count+1]
	call := &b.calls[count] // Its memory is left from an earlier batch.
	*call = drawCall{bank: bank, ranges: call.ranges[:0], indices: call.indices[:0]}
	return call
}

func (b *batch) quadCount() (count int) {
	for i := range b.calls {
		count += b.calls[i].quadCount()
	}
	return count
}

// batchSet sorts quads by the variant of the program that draws them.
type batchSet struct {
	// plain quads carry no light, and coarse ones are plain quads of a coarser level of detail.
	plain, coarse batch
	// farShaded quads are too far for the quick pipeline to texture.
	shaded, farShaded batch
}

func (s *batchSet) batchFor(v *volumeView, chunk *placedChunk, group mesh.Group) *batch {
	switch {
	case chunk.Shaded && v.cullsQuads && group < mesh.Translucent && chunk.distance > textureMetres:
		return &s.farShaded
	case chunk.Shaded:
		return &s.shaded
	case chunk.Key.Level > 0:
		return &s.coarse
	}
	return &s.plain
}

// addFaces batches a chunk's quads of one kind that have some directions. Each direction is a group, from firstGroup on.
func (r *voxelRenderer) addFaces(v *volumeView, chunk *placedChunk, firstGroup mesh.Group, faces faceSet) {
	if faces == 0 {
		return
	}
	batch := r.batches.batchFor(v, chunk, firstGroup)
	culler := &r.quadCuller
	if v.cullsQuads {
		culler.fit(chunk, v, &r.occlusion, r.plantDistance)
	}
	for face := range world.Faces {
		if !faces.has(face) {
			continue
		}
		group := firstGroup + mesh.Group(face)
		first, count := chunk.Range(group)
		if count == 0 {
			continue
		}
		call := batch.callFor(chunk.bank, firstGroup == mesh.Translucent)
		if v.cullsQuads {
			call.indices = culler.cullQuads(call.indices, group)
		} else {
			call.addRange(quadRange{first: chunk.firstQuad + int32(first), count: int32(count)})
		}
	}
}

// flush draws and empties the batches: the near ones first, unless they are blended.
func (r *voxelRenderer) flush(v *volumeView, flags shaders.Flags) {
	flags |= v.view.flags
	if v.isMoved {
		flags |= shaders.Moved
	}
	farFlags := flags &^ shaders.Lamp
	nearFlags := flags
	needsTextures := !flags.HasAny(shapeOnly) || flags.HasAny(shaders.Cutout)
	if needsTextures && len(v.Materials.Textures) > 0 {
		nearFlags |= shaders.Textured
	}
	if flags.HasAny(shaders.Translucent) {
		r.drawBatch(v, &r.batches.coarse, farFlags|r.coarseFlags)
	}
	r.drawBatch(v, &r.batches.shaded, nearFlags|shaders.Shaded)
	r.drawBatch(v, &r.batches.farShaded, farFlags|shaders.Shaded)
	r.drawBatch(v, &r.batches.plain, nearFlags)
	r.drawBatch(v, &r.batches.coarse, farFlags|r.coarseFlags)
}

// drawBatch draws and empties a batch.
func (r *voxelRenderer) drawBatch(v *volumeView, b *batch, flags shaders.Flags) {
	var p *program
	if b.quadCount() > 0 {
		b.calls[0].bank.provide(&r.device.textures)
		p = r.useProgram(v, flags)
	}
	if p != nil {
		for i := range b.calls {
			r.submit(&b.calls[i], p)
		}
		if v.view.forShadows {
			r.device.stats.ShadowQuads += b.quadCount()
		}
	}
	b.calls = b.calls[:0]
}

// useProgram makes the program for a volume current. It returns nil if that does not compile.
func (r *voxelRenderer) useProgram(v *volumeView, flags shaders.Flags) *program {
	source := shaders.Voxel
	if v.Globe != nil && !flags.HasAny(shapeOnly) {
		source = shaders.Globe
		flags |= v.globeFlags()
		r.globes.provide(v.Globe, &r.device.textures)
	}
	p := r.device.use(source, flags, v.view)
	if p == nil {
		return nil
	}
	if source == shaders.Globe {
		setGlobeUniforms(p, v.Globe)
	}
	p.setMatrix("uModel", v.toEye)
	if v.isMoved {
		p.setMatrix("uLastModel", v.lastToEye)
	}
	p.setIVec3("uEyeBlock", v.eyeBlock)
	p.setVec3("uEyeFraction", v.eyeFraction)
	p.setFloat("uFloor", v.floorHeight)
	p.setVec4("uGridLight", lightLevels(v.Exposure))
	return p
}

func (r *voxelRenderer) submit(call *drawCall, p *program) {
	d := r.device
	quads := call.quadCount()
	if quads == 0 {
		return
	}
	d.stats.Quads += quads
	d.stats.Draws++
	call.bank.provide(&d.textures)
	d.textures.bindFor(p)
	if len(call.indices) == 0 {
		d.quads.draw(call.ranges...)
		return
	}
	gl.BindVertexArray(r.indexArray)
	fillBuffer(gl.ELEMENT_ARRAY_BUFFER, r.indexBuffer, call.indices, gl.STREAM_DRAW)
	gl.DrawElements(gl.TRIANGLES, int32(len(call.indices)), gl.UNSIGNED_INT, nil)
	if d.software && quads > flushQuads {
		gl.Flush()
	}
}
