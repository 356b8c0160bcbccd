package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/shaders"
	"voxelcade/world"
)

// Voxels are culled in steps. Once a frame, whole chunks go if they are beside the view or behind the land (cull_sight.go),
// and for the sun if their shadows cannot be seen (cull_casters.go). Here, each pass keeps those of its own slice or cascade,
// and a chunk's faces go if they are all turned away. The quick pipeline then tests each quad that is left (cull_quads.go),
// and on a software driver also drops those behind the nearest chunks (cull_occluded.go).

// volumeView is one volume as a viewpoint sees it. Its vectors and planes are in the space of the volume's chunks.
type volumeView struct {
	*placedVolume
	view    *viewpoint
	toClip  mgl32.Mat4
	frustum frustum
	// towardsViewer is the same everywhere in a parallel view. In perspective it is zero.
	towardsViewer mgl32.Vec3
	// cullsQuads says that each quad is tested before it is drawn.
	cullsQuads bool
}

func newVolumeView(volume *placedVolume, view *viewpoint) volumeView {
	v := volumeView{placedVolume: volume, view: view}
	v.toClip = view.cullingMatrix.Mul4(volume.toEye)
	v.frustum = newFrustum(v.toClip, view.forShadows)
	v.towardsViewer = volume.fromEye.Mat3().Mul3x1(view.parallelDirection.Mul(-1))
	inPerspective := view.parallelDirection == mgl32.Vec3{}
	isLarge := !volume.isMoved || volume.Globe != nil
	v.cullsQuads = view.flags.HasAny(shaders.Quick) && inPerspective && isLarge
	return v
}

// cullChunks appends the chunks that may be seen. For the eye, they come nearest first.
func (v *volumeView) cullChunks(visible []*placedChunk) []*placedChunk {
	if v.view.forShadows && (v.NoShadow || v.isTooSmallForShadow()) {
		return visible
	}
	// The workbench can freeze culling, to look at it from elsewhere. A chunk is then drawn only if both cameras can see it.
	isFrozen := v.view.cullingMatrix != v.view.viewProjection
	var drawnFrustum frustum
	if isFrozen {
		drawnFrustum = newFrustum(v.view.viewProjection.Mul4(v.toEye), v.view.forShadows)
	}
	candidates := v.inSight
	if v.view.forShadows {
		candidates = v.casters
	}
	for _, chunk := range candidates {
		if v.frustum.touches(&chunk.bounds) && (!isFrozen || drawnFrustum.touches(&chunk.bounds)) {
			visible = append(visible, chunk)
		}
	}
	return visible
}

// isTooSmallForShadow is for a thing of one chunk, such as a dropped block.
func (v *volumeView) isTooSmallForShadow() bool {
	if !v.isMoved || len(v.chunks) != 1 {
		return false
	}
	bounds := v.chunks[0].bounds
	bounds.grow(-maxSwayMetres)
	return bounds.sphere().movedBy(&v.toEye).radius < v.view.leastCasterRadius()
}

// faceSet has a bit for each world.Face.
type faceSet uint8

const allFaces faceSet = 1<<world.Faces - 1

func (s faceSet) has(face world.Face) bool { return s>>face&1 != 0 }

// frontFaces returns the directions in which a chunk may have faces that are turned to the viewer.
func (v *volumeView) frontFaces(chunk *placedChunk) (faces faceSet) {
	inPerspective := v.towardsViewer == mgl32.Vec3{}
	for axis := range 3 {
		seesPositive := v.towardsViewer[axis] > 0
		seesNegative := v.towardsViewer[axis] < 0
		if inPerspective {
			seesPositive = v.eye[axis] > chunk.bounds.min[axis]
			seesNegative = v.eye[axis] < chunk.bounds.max[axis]
		}
		if seesPositive {
			faces |= 1 << (2 * axis)
		}
		if seesNegative {
			faces |= 1 << (2*axis + 1)
		}
	}
	return faces
}
