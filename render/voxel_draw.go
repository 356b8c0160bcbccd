package render

import (
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/shaders"
	"voxelcade/world"
	"voxelcade/world/mesh"
)

// voxelRenderer draws the volumes of a frame.
type voxelRenderer struct {
	device    *device
	materials *materialTables
	globes    *globeTextures
	meshes    meshStore

	// These are set for each frame.
	volumes       []placedVolume
	sight         sightFinder
	occlusion     occlusionBuffer
	plantDistance float32
	// coarseFlags go to the coarser levels of detail alone.
	coarseFlags shaders.Flags

	// These are the scratch memory of drawing one volume.
	visible    []*placedChunk
	batches    batchSet
	quadCuller quadCuller
	// The indices of quads that have been culled one by one are sent through these.
	indexArray, indexBuffer uint32
}

func (r *voxelRenderer) init(d *device, materials *materialTables, globes *globeTextures, method UploadMethod) {
	r.device = d
	r.materials = materials
	r.globes = globes
	r.meshes.init(method)
	r.indexArray = generate(gl.GenVertexArrays)
	r.indexBuffer = generate(gl.GenBuffers)
}

func (r *voxelRenderer) free() {
	r.meshes.arena.free()
	release(gl.DeleteVertexArrays, r.indexArray)
	release(gl.DeleteBuffers, r.indexBuffer)
}

// begin culls the chunks of a volume into r.visible, and provides its materials.
func (r *voxelRenderer) begin(volume *placedVolume, view *viewpoint) volumeView {
	v := newVolumeView(volume, view)
	r.visible = v.cullChunks(r.visible[:0])
	if len(r.visible) > 0 {
		r.materials.provide(volume.Materials, &r.device.textures)
	}
	return v
}

// drawSolid draws all the voxels that write depth.
func (r *voxelRenderer) drawSolid(view *viewpoint) {
	// Holes in leaves cost too much for the quick pipeline, and would count as holes in the holes view.
	leavesHaveHoles := !view.flags.HasAny(shaders.Quick)
	for i := range r.volumes {
		v := r.begin(&r.volumes[i], view)
		if len(r.visible) == 0 {
			continue
		}
		gl.Enable(gl.CULL_FACE)
		if v.showsSeas() {
			r.drawSeas(&v)
		}
		r.drawOpaqueCubes(&v, leavesHaveHoles)
		gl.Disable(gl.CULL_FACE)
		if leavesHaveHoles {
			r.drawCutoutCubes(&v)
		}
		r.drawShapes(&v)
	}
	gl.Disable(gl.CULL_FACE)
}

func (r *voxelRenderer) drawOpaqueCubes(v *volumeView, leavesHaveHoles bool) {
	for _, chunk := range r.visible {
		if r.occlusion.isDueBefore(chunk, v) {
			r.flush(v, 0)
			r.occlusion.fill(v.view)
		}
		faces := v.frontFaces(chunk)
		if v.Globe != nil && v.cullsQuads {
			r.addGlobeFaces(v, chunk, faces)
			continue
		}
		r.addFaces(v, chunk, mesh.Opaque, faces)
		r.addFaces(v, chunk, mesh.Skirt, faces&chunk.skirts)
		if !leavesHaveHoles {
			r.addFaces(v, chunk, mesh.Cutout, faces)
		}
	}
	r.flush(v, 0)
}

// addGlobeFaces batches the quads of a globe that may be seen, and draws them once they are many.
func (r *voxelRenderer) addGlobeFaces(v *volumeView, chunk *placedChunk, faces faceSet) {
	const manyQuads = 2500
	call := r.batches.plain.callFor(chunk.bank, false)
	for face := range world.Faces {
		if faces.has(face) {
			call.indices = v.cullGlobeQuads(call.indices, chunk, face)
		}
	}
	if call.quadCount() > manyQuads {
		r.flush(v, 0)
	}
}

// drawCutoutCubes draws blocks such as leaves, whose far sides the eye sees through the holes in their near ones.
func (r *voxelRenderer) drawCutoutCubes(v *volumeView) {
	for _, chunk := range r.visible {
		faces := allFaces
		if v.view.forShadows {
			faces = v.frontFaces(chunk)
		}
		r.addFaces(v, chunk, mesh.Cutout, faces)
	}
	r.flush(v, shaders.Cutout)
}

// drawShapes draws the blocks that are less than cubes, and the plants.
func (r *voxelRenderer) drawShapes(v *volumeView) {
	// The quads of these groups are not sorted by direction, so each is like the first face of a group that is.
	const wholeGroup faceSet = 1
	for _, chunk := range r.visible {
		r.addFaces(v, chunk, mesh.Shaped, wholeGroup)
		if v.view.showsPlants && (v.isMoved || chunk.distance < r.plantDistance) {
			r.addFaces(v, chunk, mesh.Plants, wholeGroup)
		}
	}
	r.flush(v, shaders.Cutout|shaders.Shapes)
}

// drawTranslucent draws water and glass, furthest first. From under water, its surface is seen from behind.
func (r *voxelRenderer) drawTranslucent(view *viewpoint, underwater bool) {
	setCapability(gl.CULL_FACE, !underwater)
	for i := range r.volumes {
		v := r.begin(&r.volumes[i], view)
		for _, chunk := range slices.Backward(r.visible) {
			faces := allFaces
			if !underwater {
				faces = v.frontFaces(chunk)
			}
			r.addFaces(&v, chunk, mesh.Translucent, faces)
		}
		r.flush(&v, shaders.Translucent)
	}
}

// drawAtmospheres lays clouds and a halo round each globe that has air.
func (r *voxelRenderer) drawAtmospheres(view *viewpoint) {
	// shaders/halo.vert has this too.
	const haloQuads = 160
	for i := range r.volumes {
		volume := &r.volumes[i]
		if !volume.HasAtmosphere() {
			continue
		}
		r.drawCloudShell(volume, view)
		if r.useOnGlobe(shaders.Halo, volume, view) != nil {
			r.device.drawQuads(0, haloQuads)
		}
	}
}
