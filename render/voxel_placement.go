package render

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
	"voxelcade/world/mesh"
)

// maxSwayMetres is how far a shader may move a vertex.
const maxSwayMetres = 0.25

// sinkingMetres returns how much further down than that shaders/voxel.vert may move the water of a chunk.
func sinkingMetres(voxelWidth float32) float32 {
	if voxelWidth == 2 {
		return 1
	}
	return 0
}

// placedVolume is a draw.Volume, placed relative to the eye for one frame.
//
// The space of its chunks has the eye at its origin, unless the volume is moved. Then it is the volume's own.
type placedVolume struct {
	*draw.Volume
	chunks []placedChunk
	// inSight is the chunks that the eye may see, nearest first.
	inSight []*placedChunk
	// casters is those whose shadows it may see, whether or not they are in sight.
	casters []*placedChunk
	isMoved bool
	// These go between the space of its chunks and that of the eye.
	toEye, fromEye mgl32.Mat4
	// lastToEye is what toEye was in the last frame, if the volume is moved.
	lastToEye mgl32.Mat4
	// eye is the place that it is culled for, in the space of its chunks.
	eye mgl32.Vec3
	// A volume that is not moved is drawn in whole blocks from the eye's, so that shared corners agree to the bit.
	eyeBlock    [3]int32
	eyeFraction mgl32.Vec3
	// floorHeight is that of its flat shadow, from the eye.
	floorHeight float32
}

// placedChunk is the mesh of a chunk that a frame may draw.
type placedChunk struct {
	*mesh.Piece
	// skirts is the sides on which it meets another level of detail.
	skirts faceSet
	// hidesUnlit says that rock hides every quad that has no sky light.
	hidesUnlit bool
	// These repeat what the piece says, which saves fetching it from memory again.
	isSunless  bool
	voxelWidth float32

	bank *meshBank
	// firstQuad is its place in that bank, as the shader counts quads.
	firstQuad int32

	// origin is its first corner.
	origin mgl32.Vec3
	// bounds holds its quads and skirts, however they sway.
	bounds box
	// distance is from the eye to those bounds.
	distance float32
}

// place lays out the volumes of a frame that was uploaded after some others, and culls their chunks.
func (r *voxelRenderer) place(c *currentFrame, earlierFrames []*draw.Frame) {
	f := c.Frame
	view := c.camera.viewOfSlice(0, 0, false)
	listed := r.meshes.listed
	for _, earlier := range earlierFrames {
		for i := range earlier.Volumes {
			listed = listed[len(earlier.Volumes[i].Parts):]
		}
	}
	// Growing the slice keeps the memory of the volumes' chunks from earlier frames.
	r.volumes = slices.Grow(r.volumes[:0], len(f.Volumes))[:len(f.Volumes)]
	for i := range f.Volumes {
		volume := &r.volumes[i]
		volume.reset(&f.Volumes[i], f.Camera.Eye, c.camera.cullingEye())
		for k, part := range volume.Parts {
			if !part.Hidden {
				volume.addChunk(part, listed[k].pages)
			}
		}
		listed = listed[len(volume.Parts):]
		r.sight.find(volume, &view)
		volume.findCasters(c.casterPlanes)
	}
}

func (v *placedVolume) reset(source *draw.Volume, eye, cullingEye mgl64.Vec3) {
	*v = placedVolume{
		Volume:      source,
		chunks:      v.chunks[:0],
		inSight:     v.inSight[:0],
		casters:     v.casters[:0],
		isMoved:     source.Transform != draw.Transform{},
		toEye:       mgl32.Ident4(),
		fromEye:     mgl32.Ident4(),
		floorHeight: float32(source.Floor - eye[1]),
	}
	if v.isMoved {
		v.toEye = source.Transform.From(eye)
		v.fromEye = invertTransform(v.toEye)
	} else {
		for axis, at := range eye {
			v.eyeBlock[axis] = int32(int64(math.Floor(at)))
			v.eyeFraction[axis] = float32(at - math.Floor(at))
		}
	}
	v.eye = v.fromEye.Mul4x1(draw.Vec32(cullingEye.Sub(eye)).Vec4(1)).Vec3()
}

// invertTransform inverts a matrix of rotation, scale and translation, however small the scale.
func invertTransform(m mgl32.Mat4) mgl32.Mat4 {
	inverse := mgl32.Ident4()
	translation := m.Col(3).Vec3()
	for i := range 3 {
		axis := m.Col(i).Vec3()
		axis = axis.Mul(1 / axis.LenSqr())
		inverse.SetRow(i, axis.Vec4(-axis.Dot(translation)))
	}
	return inverse
}

// addChunk runs for thousands of chunks in each frame, so it fills each in its place and copies no vectors.
func (v *placedVolume) addChunk(part mesh.Part, pages allocation) {
	v.chunks = slices.Grow(v.chunks, 1)[:len(v.chunks)+1]
	chunk := &v.chunks[len(v.chunks)-1]
	chunk.Piece = part.Piece
	chunk.skirts = faceSet(part.Skirts)
	chunk.hidesUnlit = part.CullUnlit
	chunk.bank = pages.bank
	chunk.firstQuad = pages.first * pageWords
	if part.Shaded {
		chunk.firstQuad /= shadedQuadWords
	}
	least, most := &part.Min, &part.Max
	if part.Skirts != 0 {
		least = &part.SkirtedMin
		most = &part.SkirtedMax
	}
	voxelWidth := float32(int64(1) << part.Key.Level)
	chunk.voxelWidth = voxelWidth
	chunk.isSunless = part.Sunless
	placeAlong := func(axis int, firstBlock int64) {
		origin := float32(int32(firstBlock)-v.eyeBlock[axis]) - v.eyeFraction[axis]
		chunk.origin[axis] = origin
		chunk.bounds.min[axis] = origin + float32(least[axis])*voxelWidth - maxSwayMetres
		chunk.bounds.max[axis] = origin + float32(most[axis])*voxelWidth + maxSwayMetres
	}
	chunk.bounds.min[1] -= sinkingMetres(voxelWidth)
	firstBlock := part.Key.Origin()
	placeAlong(0, firstBlock.X)
	placeAlong(1, firstBlock.Y)
	placeAlong(2, firstBlock.Z)
	chunk.distance = chunk.bounds.distanceTo(&v.eye)
}
