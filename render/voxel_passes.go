package render

import (
	"slices"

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

// begin readies a grid for a pass, and returns its visible parts.
func (r *Renderer) begin(g *grid, p *pass) []*shown {
	if p.shadow && g.NoShadow {
		return nil
	}
	bs := &r.voxels.batches
	bs.matrix = p.culling.Mul4(g.model)
	bs.eye = g.eye
	bs.bounds, bs.plants = newFrustum(bs.matrix, p.shadow), r.Quality.plantDistance()
	bs.sifting = p.flags&shaders.Quick != 0 && (!g.moved || g.Globe != nil) && p.parallel == (mgl32.Vec3{})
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
	lacy := p.flags&shaders.Quick == 0
	for i := range f.Volumes {
		g := &r.voxels.grids[i]
		visible := r.begin(g, p)
		toward := g.inverse.Mat3().Mul3x1(p.parallel.Mul(-1))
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
	if p.flags&shaders.Quick != 0 {
		gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
	}
	gl.Enable(gl.CULL_FACE)
	if f.Fog.Underwater { // the surface is seen from behind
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
