package render

import (
	"slices"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
	"voxelcade/shaders"
	"voxelcade/world"
	"voxelcade/world/mesh"
)

const allFaces = 1<<world.Faces - 1

// bare is the variants that show a face's shape, and not its look.
const bare = shaders.Blank | shaders.Inspect

// textureDistance is the metres beyond which the quick pipeline draws solid faces in their mean colours.
const textureDistance = 48

// flushQuads is the size of a batch that is worth handing over at once to a software
// driver, whose other threads then fill its pixels while this one transforms the next.
const flushQuads = 300

// batch is the ranges of one multi-draw call.
type batch struct {
	counts, bases []int32  // indices, and the first vertex
	indices       []uint32 // or, if it has been sifted, every index
	quads         int
}

// batches is the scratch memory of a pass over one grid.
type batches struct {
	visible []*shown
	// The voxel program reads quads of one size and faces of one kind at a time.
	plain, shaded, coarse batch
	faint                 batch     // shaded, and too far for the quick pipeline to texture
	offsets               []uintptr // all zero: every range starts at the first index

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
	var v sieve
	if bs.sifting && mask != 0 {
		v.fit(s, bs)
	}
	for ; mask != 0; g, mask = g+1, mask>>1 {
		first, count := s.Range(g)
		if mask&1 == 0 {
			continue
		}
		if bs.sifting {
			b.indices = v.sift(b.indices, s, g, bs.plants)
			b.quads = len(b.indices) / 6
			continue
		}
		b.quads += count
		for quad, left := s.first+int32(first), int32(count); left > 0; quad, left = quad+maxDrawQuads, left-maxDrawQuads {
			n, last := min(left, maxDrawQuads), len(b.counts)-1
			if last >= 0 && b.bases[last]/4+b.counts[last]/6 == quad && b.counts[last]/6+n <= maxDrawQuads {
				b.counts[last] += 6 * n
			} else {
				b.counts, b.bases = append(b.counts, 6*n), append(b.bases, 4*quad)
			}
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
	counts, bases, indices, quads := b.counts, b.bases, b.indices, b.quads
	*b = batch{counts: counts[:0], bases: bases[:0], indices: indices[:0]}
	if quads == 0 {
		return
	}
	source := shaders.Voxel
	if g.Globe != nil && flags&bare == 0 {
		source = shaders.Globe
	}
	program := r.use(source, flags, p.viewProjection)
	if program == nil {
		return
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

	bs := &r.voxels.batches
	if bs.sifting {
		gl.BindVertexArray(bs.array)
		fillBuffer(gl.ELEMENT_ARRAY_BUFFER, bs.buffer, indices, gl.STREAM_DRAW)
		gl.DrawElements(gl.TRIANGLES, int32(len(indices)), gl.UNSIGNED_INT, nil)
		if r.software && quads > flushQuads {
			gl.Flush()
		}
	} else {
		gl.BindVertexArray(r.quads.array)
		bs.offsets = slices.Grow(bs.offsets[:0], len(counts))[:len(counts)]
		gl.MultiDrawElementsBaseVertex(gl.TRIANGLES, &counts[0], gl.UNSIGNED_SHORT, (*unsafe.Pointer)(unsafe.Pointer(&bs.offsets[0])), int32(len(counts)), &bases[0])
	}
	r.stats.Quads, r.stats.Draws = r.stats.Quads+quads, r.stats.Draws+1
}

// begin readies a grid for a pass, and returns its visible parts.
func (r *Renderer) begin(g *grid, p *pass) []*shown {
	if p.shadow && g.NoShadow {
		return nil
	}
	bs := &r.voxels.batches
	bs.matrix, bs.eye = p.culling.Mul4(g.model), g.eye
	bs.bounds, bs.plants = newFrustum(bs.matrix, p.shadow), r.Quality.plantDistance()
	bs.sifting = p.flags&shaders.Fast != 0 && (!g.moved || g.Globe != nil) && p.parallel == (mgl32.Vec3{})
	bs.visible = g.cull(p, &bs.bounds, bs.visible[:0])
	if p.culling != p.viewProjection { // nor is there any need to draw what the other camera cannot see
		seen := newFrustum(p.viewProjection.Mul4(g.model), p.shadow)
		bs.visible = slices.DeleteFunc(bs.visible, func(s *shown) bool { return !seen.touches(&s.lo, &s.hi) })
	}
	r.textures.bind(g.Materials)
	return bs.visible
}

// drawSolidVoxels draws everything that writes depth.
func (r *Renderer) drawSolidVoxels(f *draw.Frame, p *pass) {
	bs := &r.voxels.batches
	// Holes in leaves cost too much for the quick pipeline, and would count as holes in the holes view.
	lacy := p.flags&shaders.Fast == 0
	for i := range f.Volumes {
		g := &r.voxels.grids[i]
		visible, toward := r.begin(g, p), g.inverse.Mat3().Mul3x1(p.parallel.Mul(-1))
		gl.Enable(gl.CULL_FACE)
		for _, s := range visible {
			if c := &bs.curtain; bs.sifting && !g.moved && c.allowed && !c.drawn && s.distance > curtainDistance && p.near < curtainDistance {
				r.flush(g, p, 0)
				c.read(p)
			}
			facing := g.facing(s, toward)
			if g.Globe != nil && bs.sifting {
				r.addGlobe(g, s, p, facing)
				continue
			}
			bs.add(s, mesh.Opaque, facing)
			bs.add(s, mesh.Skirt, facing&s.skirts)
			if !lacy {
				bs.add(s, mesh.Cutout, facing)
			}
		}
		r.flush(g, p, 0)

		gl.Disable(gl.CULL_FACE)
		for _, s := range visible {
			if lacy && p.shadow {
				bs.add(s, mesh.Cutout, g.facing(s, toward))
			} else if lacy {
				bs.add(s, mesh.Cutout, allFaces)
			}
		}
		r.flush(g, p, shaders.Cutout)
		for _, s := range visible {
			bs.add(s, mesh.Shaped, 1)
			if p.detail && (g.moved || s.distance < bs.plants) {
				bs.add(s, mesh.Plants, 1)
			}
		}
		r.flush(g, p, shaders.Cutout|shaders.Shapes)
	}
}

// drawTranslucentVoxels blends water and glass, furthest first. None of it
// writes depth, so nothing behind it is ever lost.
func (r *Renderer) drawTranslucentVoxels(f *draw.Frame, p *pass) {
	gl.BlendFunc(gl.ONE, gl.SRC1_COLOR)
	if p.flags&shaders.Fast != 0 {
		gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
	}
	if gl.Enable(gl.CULL_FACE); f.Fog.Underwater { // the surface is seen from behind
		gl.Disable(gl.CULL_FACE)
	}
	for i := range f.Volumes {
		g := &r.voxels.grids[i]
		toward := g.inverse.Mat3().Mul3x1(p.parallel.Mul(-1))
		for _, s := range slices.Backward(r.begin(g, p)) {
			facing := g.facing(s, toward)
			if f.Fog.Underwater {
				facing = allFaces
			}
			r.voxels.batches.add(s, mesh.Translucent, facing)
		}
		r.flush(g, p, shaders.Translucent)
	}
	gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
}
