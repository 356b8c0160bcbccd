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
type Quad uint64

// Where each field of a Quad starts. The assembly repeats these.
const (
	vShift        = 5
	sliceShift    = 10
	widthShift    = 15
	heightShift   = 20
	faceShift     = 25
	shapeShift    = 28
	materialShift = 32
	cornerShift   = 40
	fieldMask     = world.ChunkSize - 1

	materialBits = (world.MaterialCount - 1) << materialShift
	cornerBits   = 1<<64 - 1<<cornerShift
)

const tiltBits, maxTilt = 2, 3

// axes lists, for the faces across each axis, the axes of u, v and slice.
var axes = [3][3]int{{2, 1, 0}, {0, 2, 1}, {0, 1, 2}}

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

// Voxel returns the position in the chunk of the voxel du and dv from the quad's first.
func (q Quad) Voxel(du, dv int) (p [3]int) {
	a := &axes[q.Face().Axis()]
	p[a[0]] = int(q&fieldMask) + du
	p[a[1]] = int(q>>vShift&fieldMask) + dv
	p[a[2]] = int(q >> sliceShift & fieldMask)
	return p
}

// Box returns the corners of the voxels that the quad lies on.
func (q Quad) Box() (lo, hi [3]uint8) {
	u := uint8(q & fieldMask)
	v := uint8(q >> vShift & fieldMask)
	s := uint8(q >> sliceShift & fieldMask)
	width, height := q.Size()
	endU, endV := u+uint8(width), v+uint8(height)
	switch q.Face().Axis() {
	case 0:
		return [3]uint8{s, v, u}, [3]uint8{s + 1, endV, endU}
	case 1:
		return [3]uint8{u, s, v}, [3]uint8{endU, s + 1, endV}
	}
	return [3]uint8{u, v, s}, [3]uint8{endU, endV, s + 1}
}

// unitQuad returns the quad for one face of the voxel at p.
func unitQuad(p [3]int, f world.Face, s world.Shape, m world.Material) uint64 {
	a := &axes[f.Axis()]
	return uint64(p[a[0]]|p[a[1]]<<vShift|p[a[2]]<<sliceShift) |
		uint64(f)<<faceShift | uint64(s)<<shapeShift | uint64(m)<<materialShift
}

// Corner is the shading at one corner of a quad: five bits for each channel of
// light, then two for occlusion.
type Corner uint32

const (
	levelBits      = 5
	occlusionShift = levelBits * world.Channels
	cornerLowBits  = 16 // kept in the quad's second word
	cornerHighBits = 6  // kept in its first
)

// Light returns one channel in half levels, from 0 to twice world.MaxLight.
func (c Corner) Light(channel int) int { return int(c >> (levelBits * channel) & (1<<levelBits - 1)) }

// Occlusion returns how far the corner is tucked in, from 0 in the open to 3.
func (c Corner) Occlusion() int { return int(c >> occlusionShift & 3) }

// packCorners returns what the corners add to the two words of a shaded quad.
func packCorners(c *[4]Corner) (first, second uint64) {
	for k, corner := range c {
		first |= uint64(corner>>cornerLowBits) << (cornerShift + cornerHighBits*k)
		second |= uint64(uint16(corner)) << (cornerLowBits * k)
	}
	return first, second
}
