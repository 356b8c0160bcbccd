package mesh

import "voxelcade/world"

// Quad is one rectangle of faces, packed for the vertex shader.
//
//	bits  0-4   u        first voxel along the width
//	      5-9   v        first voxel along the height
//	     10-14  slice    voxel along the normal
//	     15-19  width-1
//	     20-24  height-1
//	     25-27  face
//	     28-31  shape
//	     32-47  material
//
// Across X, u is z and v is y; across Y, u is x and v is z; across Z, u is x and v is y.
// A world.Tilted quad covers one voxel, and bits 15-22 say how many quarters each upper
// corner of that voxel sinks: two bits a corner, with x running fastest.
//
// In the Words of a shaded mesh, bits 40-63 hold the top six bits of each Corner, a second word
// holds the other sixteen, and the high byte of the material moves to the end of the mesh.
type Quad uint64

// These say where each field of a Quad starts. The assembly and shaders/quad.glsl rely on them.
const (
	vShift        = 5
	sliceShift    = 10
	widthShift    = 15
	heightShift   = 20
	faceShift     = 25
	shapeShift    = 28
	materialShift = 32
	cornerShift   = 40
)

const (
	fieldMask    = size - 1
	materialBits = (world.MaterialCount - 1) << materialShift
	cornerBits   = 1<<64 - 1<<cornerShift

	tiltBits = 2
	maxTilt  = 1<<tiltBits - 1
)

const (
	axisX = iota
	axisY
	axisZ
)

// quadAxes lists, for the faces across each axis, the axes of u, v and slice.
var quadAxes = [3][3]int{
	axisX: {axisZ, axisY, axisX},
	axisY: {axisX, axisZ, axisY},
	axisZ: {axisX, axisY, axisZ},
}

// Face returns the direction in which the quad looks. For a Cross it picks one of the two diagonals.
func (q Quad) Face() world.Face { return world.Face(q >> faceShift & 7) }

// Shape returns the shape of the block that the quad belongs to.
func (q Quad) Shape() world.Shape { return world.Shape(q >> shapeShift & 15) }

// Material returns what the quad is made of.
func (q Quad) Material() world.Material { return world.Material(q >> materialShift) }

// Size returns how many voxels the quad covers along u and along v.
func (q Quad) Size() (width, height int) {
	if q.Shape() == world.Tilted {
		return 1, 1
	}
	return int(q>>widthShift&fieldMask) + 1, int(q>>heightShift&fieldMask) + 1
}

// First returns the quad's first voxel along its width, its height and its normal.
func (q Quad) First() (u, v, slice uint) {
	return uint(q & fieldMask), uint(q >> vShift & fieldMask), uint(q >> sliceShift & fieldMask)
}

// Voxel returns the position in the chunk of the voxel du and dv from the quad's first.
func (q Quad) Voxel(du, dv int) (position [3]int) {
	axes := &quadAxes[q.Face().Axis()]
	position[axes[0]] = int(q&fieldMask) + du
	position[axes[1]] = int(q>>vShift&fieldMask) + dv
	position[axes[2]] = int(q >> sliceShift & fieldMask)
	return position
}

// Box returns the corners of the voxels that the quad lies on.
func (q Quad) Box() (lo, hi [3]uint8) {
	u := uint8(q & fieldMask)
	v := uint8(q >> vShift & fieldMask)
	slice := uint8(q >> sliceShift & fieldMask)
	width, height := q.Size()
	endU, endV := u+uint8(width), v+uint8(height)
	switch q.Face().Axis() {
	case axisX:
		return [3]uint8{slice, v, u}, [3]uint8{slice + 1, endV, endU}
	case axisY:
		return [3]uint8{u, slice, v}, [3]uint8{endU, slice + 1, endV}
	default:
		return [3]uint8{u, v, slice}, [3]uint8{endU, endV, slice + 1}
	}
}

// unitQuad returns the quad for one face of one voxel, with the voxel's byte for its material.
func unitQuad(position [3]int, face world.Face, shape world.Shape, voxelByte byte) uint64 {
	axes := &quadAxes[face.Axis()]
	return uint64(position[axes[0]]|position[axes[1]]<<vShift|position[axes[2]]<<sliceShift) |
		uint64(face)<<faceShift | uint64(shape)<<shapeShift | uint64(voxelByte)<<materialShift
}

// shadedQuad is the two words of a quad with its corners.
type shadedQuad = [2]uint64

// Corner is the shading at one corner of a quad: five bits for each channel of
// light, then two for occlusion.
type Corner uint32

const (
	levelBits      = 5
	levelMask      = 1<<levelBits - 1
	occlusionShift = levelBits * world.Channels
	maxOcclusion   = 3
	skyLevelBits   = levelMask << (levelBits * world.Sky)

	// A corner's low bits are in the second word of its quad, and its high bits in the first.
	cornerLowBits  = 16
	cornerHighBits = 6
)

// Light returns one channel in half levels, from 0 to twice world.MaxLight.
func (c Corner) Light(channel int) int { return int(c >> (levelBits * channel) & levelMask) }

// Occlusion returns how far the corner is tucked in, from 0 in the open to 3.
func (c Corner) Occlusion() int { return int(c >> occlusionShift & maxOcclusion) }

// litCorner returns a corner with one channel of light at a whole level.
func litCorner(channel int, level uint8) Corner { return Corner(2*level) << (levelBits * channel) }

// packCorners returns what the corners add to the two words of a shaded quad.
func packCorners(corners *[4]Corner) (words shadedQuad) {
	for i, corner := range corners {
		words[0] |= uint64(corner>>cornerLowBits) << (cornerShift + cornerHighBits*i)
		words[1] |= uint64(uint16(corner)) << (cornerLowBits * i)
	}
	return words
}

// packEqualCorners is a quicker packCorners for four corners that are the same.
func packEqualCorners(corner Corner) shadedQuad {
	const everyHighPart = (1 | 1<<cornerHighBits | 1<<(2*cornerHighBits) | 1<<(3*cornerHighBits)) << cornerShift
	return shadedQuad{uint64(corner>>cornerLowBits) * everyHighPart, uint64(uint16(corner)) * everyLane}
}
