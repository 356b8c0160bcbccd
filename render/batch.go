package render

import (
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/shaders"
	"voxelcade/world/mesh"
)

// textureDistance is the metres beyond which the quick pipeline draws solid faces in their mean colours.
const textureDistance = 48

// flushQuads is the size of a batch that is worth handing over at once to a software
// driver, whose other threads then fill its pixels while this one transforms the next.
const flushQuads = 300

// drawCall is quads of one bank.
type drawCall struct {
	bank    *bank
	ranges  []quadRange
	indices []uint32 // in place of the ranges, if the quads have been sifted
}

func (c *drawCall) add(r quadRange) {
	if last := len(c.ranges) - 1; last >= 0 && c.ranges[last].end() == r.first {
		c.ranges[last].count += r.count
		return
	}
	c.ranges = append(c.ranges, r)
}

func (c *drawCall) quads() int {
	count := len(c.indices) / 6
	for _, r := range c.ranges {
		count += int(r.count)
	}
	return count
}

// batch is quads that one program draws.
type batch struct{ calls []drawCall }

// callFor returns the call to which a bank's quads are to be added. Blended quads
// must be drawn in the order in which they come, and the others take one call for each bank.
func (b *batch) callFor(source *bank, blended bool) *drawCall {
	n := len(b.calls)
	first := 0
	if blended {
		first = max(n-1, 0)
	}
	for i := first; i < n; i++ {
		if b.calls[i].bank == source {
			return &b.calls[i]
		}
	}
	b.calls = slices.Grow(b.calls, 1)[:n+1]
	c := &b.calls[n] // Its memory is left from an earlier batch.
	*c = drawCall{bank: source, ranges: c.ranges[:0], indices: c.indices[:0]}
	return c
}

func (b *batch) quads() (count int) {
	for i := range b.calls {
		count += b.calls[i].quads()
	}
	return count
}

// batches is the scratch memory of a pass over one grid.
type batches struct {
	visible []*shown
	// The voxel program reads quads of one size and faces of one kind at a time.
	plain, shaded, coarse batch
	faint                 batch // shaded, and too far for the quick pipeline to texture

	matrix        mgl32.Mat4
	eye           mgl32.Vec3
	bounds        frustum
	curtain       curtain
	sifting       bool
	plants        float32 // metres to which they are drawn
	array, buffer uint32  // for sifted indices
}

// add appends the groups of a part that a mask picks, counting from g.
func (bs *batches) add(s *shown, g mesh.Group, mask uint8) {
	b := &bs.plain
	switch {
	case s.Shaded && bs.sifting && g < mesh.Translucent && s.distance > textureDistance:
		b = &bs.faint
	case s.Shaded:
		b = &bs.shaded
	case s.Key.Level > 0:
		b = &bs.coarse
	}
	blended := g == mesh.Translucent
	var v sieve
	if bs.sifting && mask != 0 {
		v.fit(s, bs)
	}
	for ; mask != 0; g, mask = g+1, mask>>1 {
		first, count := s.Range(g)
		if mask&1 == 0 || count == 0 {
			continue
		}
		call := b.callFor(s.bank, blended)
		if bs.sifting {
			call.indices = v.sift(call.indices, s, g, bs.plants)
		} else {
			call.add(quadRange{s.first + int32(first), int32(count)})
		}
	}
}

// flush draws and empties the batches: the near ones first, unless they are blended.
func (r *Renderer) flush(g *grid, p *pass, flags shaders.Flags) {
	flags |= p.flags
	if g.moved {
		flags |= shaders.Moved
	}
	near := flags
	if len(g.Materials.Textures) > 0 && (flags&bare == 0 || flags&shaders.Cutout != 0) {
		near |= shaders.Textured
	}
	bs := &r.voxels.batches
	if flags&shaders.Translucent != 0 {
		r.drawBatch(&bs.coarse, g, p, flags&^shaders.Lamp)
	}
	r.drawBatch(&bs.shaded, g, p, near|shaders.Shaded)
	r.drawBatch(&bs.faint, g, p, flags&^shaders.Lamp|shaders.Shaded)
	r.drawBatch(&bs.plain, g, p, near)
	r.drawBatch(&bs.coarse, g, p, flags&^shaders.Lamp)
}

func (r *Renderer) drawBatch(b *batch, g *grid, p *pass, flags shaders.Flags) {
	if b.quads() > 0 && r.useForGrid(g, p, flags) {
		for i := range b.calls {
			r.issue(&b.calls[i])
		}
	}
	b.calls = b.calls[:0]
}

// useForGrid makes the program for a grid current, and reports whether there is one.
func (r *Renderer) useForGrid(g *grid, p *pass, flags shaders.Flags) bool {
	source := shaders.Voxel
	if g.Globe != nil && flags&bare == 0 {
		source = shaders.Globe
	}
	program := r.use(source, flags, p.viewProjection)
	if program == nil {
		return false
	}
	if source == shaders.Globe {
		r.globes.bind(program, g.Globe)
	}
	r.programs.setMatrix(program.model, g.model)
	gl.Uniform3i(program.anchor, g.anchor[0], g.anchor[1], g.anchor[2])
	gl.Uniform3f(program.fraction, g.fraction[0], g.fraction[1], g.fraction[2])
	gl.Uniform1f(program.floor, g.floor)
	lamps := g.Exposure.Lamps
	gl.Uniform4f(program.exposed, lamps[0], lamps[1], lamps[2], 1-g.Exposure.Shade)
	return true
}

func (r *Renderer) issue(c *drawCall) {
	quads := c.quads()
	if quads == 0 {
		return
	}
	r.stats.Quads += quads
	r.stats.Draws++
	r.voxels.arena.bind(c.bank)
	bs := &r.voxels.batches
	if !bs.sifting {
		r.quads.draw(c.ranges...)
		return
	}
	gl.BindVertexArray(bs.array)
	fillBuffer(gl.ELEMENT_ARRAY_BUFFER, bs.buffer, c.indices, gl.STREAM_DRAW)
	gl.DrawElements(gl.TRIANGLES, int32(len(c.indices)), gl.UNSIGNED_INT, nil)
	if r.software && quads > flushQuads {
		gl.Flush()
	}
}
