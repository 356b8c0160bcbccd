package render

import (
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
	"voxelcade/shaders"
	"voxelcade/world"
	"voxelcade/world/mesh"
)

// haloSegments is the quads of shaders/halo.vert.
const haloSegments = 160

// globeMap is a draw.Map on the GPU.
type globeMap struct {
	colors, normals uint32
	seen            uint64
}

// field is a draw.Field on the GPU.
type field struct {
	texture uint32
	changes []uint32 // of each brick, as it was last sent
	seen    uint64
}

// globes holds the textures of every draw.Globe.
type globes struct {
	maps   map[*draw.Map]*globeMap
	fields map[*draw.Field]*field
	crisp  uint32 // a sampler
}

func (gs *globes) init() {
	gs.maps, gs.fields = map[*draw.Map]*globeMap{}, map[*draw.Field]*field{}
	gs.crisp = generate(gl.GenSamplers)
	gl.SamplerParameteri(gs.crisp, gl.TEXTURE_MIN_FILTER, gl.NEAREST)
	gl.SamplerParameteri(gs.crisp, gl.TEXTURE_MAG_FILTER, gl.NEAREST)
	gl.Enable(gl.TEXTURE_CUBE_MAP_SEAMLESS)
}

// filter chooses how maps are sampled.
func (gs *globes) filter(smooth bool) {
	for _, unit := range [...]uint32{unitMapColors, unitMapNormals} {
		gl.BindSampler(unit, gs.crisp)
		if smooth {
			gl.BindSampler(unit, 0)
		}
	}
}

func (gs *globes) free() {
	gs.expire(^uint64(0))
	release(gl.DeleteSamplers, gs.crisp)
}

func (gs *globes) expire(frame uint64) {
	for source, m := range gs.maps {
		if m.seen+lingerFrames < frame {
			release(gl.DeleteTextures, m.colors, m.normals)
			delete(gs.maps, source)
		}
	}
	for source, f := range gs.fields {
		if f.seen < frame {
			release(gl.DeleteTextures, f.texture)
			delete(gs.fields, source)
		}
	}
}

func (gs *globes) upload(volumes []*draw.Volume, frame uint64) {
	for _, v := range volumes {
		g := v.Globe
		if g == nil {
			continue
		}
		if gs.maps[g.Map] == nil {
			gs.maps[g.Map] = &globeMap{colors: newCubeMap(g.Map.Size, g.Map.Colors), normals: newCubeMap(g.Map.Size, g.Map.Normals)}
		}
		if gs.fields[g.Field] == nil {
			gs.fields[g.Field] = newField(g.Field)
		}
		gs.maps[g.Map].seen, gs.fields[g.Field].seen = frame, frame
		gs.fields[g.Field].update(g.Field)
	}
	gs.expire(frame)
}

func newCubeMap(size int, texels [][4]uint8) uint32 {
	id := newTexture(gl.TEXTURE_CUBE_MAP, gl.LINEAR, gl.LINEAR, gl.CLAMP_TO_EDGE)
	for side := range 6 {
		gl.TexImage2D(gl.TEXTURE_CUBE_MAP_POSITIVE_X+uint32(side), 0, gl.RGBA8, int32(size), int32(size), 0, gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&texels[side*size*size]))
	}
	return id
}

func newField(source *draw.Field) *field {
	const n = draw.BrickSize
	f := &field{texture: newTexture(gl.TEXTURE_3D, gl.LINEAR, gl.LINEAR, gl.CLAMP_TO_BORDER), changes: make([]uint32, len(source.Bricks))}
	gl.TexImage3D(gl.TEXTURE_3D, 0, gl.RGBA8, int32(n*source.Size[0]), int32(n*source.Size[1]), int32(n*source.Size[2]), 0, gl.RGBA, gl.UNSIGNED_BYTE, nil)
	for i := range f.changes {
		f.changes[i] = source.Bricks[i].Changes - 1
	}
	return f
}

func (f *field) update(source *draw.Field) {
	const n = draw.BrickSize
	bindTexture(unitScratch, gl.TEXTURE_3D, f.texture)
	for i, nx, ny := 0, source.Size[0], source.Size[1]; i < len(f.changes); i++ {
		if b := &source.Bricks[i]; b.Changes != f.changes[i] {
			f.changes[i] = b.Changes
			gl.TexSubImage3D(gl.TEXTURE_3D, 0, int32(i%nx*n), int32(i/nx%ny*n), int32(i/nx/ny*n), n, n, n, gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&b.Cells))
		}
	}
}

// bind gives a program that is in use all that shaders/field.glsl knows of a globe, but its matrix.
func (gs *globes) bind(p *program, g *draw.Globe) {
	bindTexture(unitMapColors, gl.TEXTURE_CUBE_MAP, gs.maps[g.Map].colors)
	bindTexture(unitMapNormals, gl.TEXTURE_CUBE_MAP, gs.maps[g.Map].normals)
	bindTexture(unitField, gl.TEXTURE_3D, gs.fields[g.Field].texture)
	const n = world.ChunkSize
	first, size := &g.Field.First, &g.Field.Size
	gl.Uniform3f(p.at("uFieldFirst"), float32(n*first[0]), float32(n*first[1]), float32(n*first[2]))
	gl.Uniform3f(p.at("uFieldScale"), 1/float32(n*size[0]), 1/float32(n*size[1]), 1/float32(n*size[2]))
	gl.Uniform4f(p.at("uGlobe"), g.Centre[0], g.Centre[1], g.Centre[2], g.Radius)
	gl.Uniform4f(p.at("uAir"), g.Air.R, g.Air.G, g.Air.B, g.Air.A)
}

// addGlobe adds the faces of a part that a mask picks to a quick pass, and draws them once they are many.
func (r *Renderer) addGlobe(g *grid, s *shown, p *pass, facing uint8) {
	const many = 2500
	call := r.voxels.batches.plain.callFor(s.bank, false)
	for f := range world.Faces {
		if facing>>f&1 != 0 {
			call.indices = g.siftGlobe(call.indices, s, mesh.Opaque+mesh.Group(f))
		}
	}
	if call.quads() > many {
		r.flush(g, p, 0)
	}
}

// siftGlobe is sieve.sift for a globe. It also drops the quads of the planet's face that lie beyond its horizon.
func (g *grid) siftGlobe(indices []uint32, s *shown, group mesh.Group) []uint32 {
	const beyond = 0.17 // the sine of an angle past which no hill shows
	first, count := s.Range(group)
	eye := g.eye.Sub(s.start)
	face := world.Face(group - mesh.Opaque)
	centre, a := g.Globe.Centre.Sub(s.start), face.Axis()
	toEye := eye.Sub(centre)
	horizon := g.Globe.Radius * (g.Globe.Radius - beyond*toEye.Len())
	for i := first; i < first+count; i++ {
		q := s.Quad(i)
		least, most := q.Box()
		lo := mgl32.Vec3{float32(least[0]), float32(least[1]), float32(least[2])}
		hi := mgl32.Vec3{float32(most[0]), float32(most[1]), float32(most[2])}
		if face.Positive() && eye[a] <= hi[a] || !face.Positive() && eye[a] >= lo[a] {
			continue
		}
		if g.Globe.Air.A > 0 && g.Materials.Looks[q.Material()].Surface == draw.Mapped && reach(new(toEye.Vec4(-toEye.Dot(centre))), &lo, &hi) < horizon {
			continue
		}
		indices = appendQuad(indices, uint32(s.first)+uint32(i))
	}
	return indices
}

// drawHalos adds the atmosphere of each globe that has one.
func (r *Renderer) drawHalos(p *pass) {
	gl.Disable(gl.CULL_FACE)
	for i := range r.voxels.grids {
		g := &r.voxels.grids[i]
		if g.Globe == nil || g.Globe.Air.A <= 0 {
			continue
		}
		if program := r.use(shaders.Halo, p.flags, p.viewProjection); program != nil {
			r.globes.bind(program, g.Globe)
			r.programs.setMatrix(program.model, g.model)
			r.drawQuads(0, haloSegments)
		}
	}
}
