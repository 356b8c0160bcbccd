package mesh

import "voxelcade/world"

// Group is a run of a mesh's quads that are drawn, or skipped, together.
type Group uint8

// Each of the first four is six groups: add a world.Face to pick one.
const (
	Opaque Group = 0
	// Skirt holds the opaque faces on the chunk's border that the neighbouring chunk hides.
	Skirt       Group = 6
	Cutout      Group = 12
	Translucent Group = 18
	// Shaped holds the blocks that are less than a cube, but for plants.
	Shaped Group = 24
	// Plants holds the crosses, which may be left out from afar.
	Plants Group = 25

	groupCount = 26
)

func (g Group) isSkirt() bool { return g >= Skirt && g < Cutout }

// face returns the direction of a group that comes before Shaped.
func (g Group) face() world.Face { return world.Face(g) % world.Faces }

// Mesh is the quads of one chunk, sorted by Group. Within a group, opaque and
// cut-out quads run from front to back and translucent ones from back to front.
type Mesh struct {
	// Words holds one word for each quad, or two if the mesh is Shaded, and then any high bytes.
	Words  []uint64
	Shaded bool
	// HighBytes is 0, or the index in Words of a byte for each quad, eight to a word from the lowest up. A Shaded
	// quad has room only for the low byte of its material, so a mesh that needs the high bytes ends with them.
	HighBytes int

	groupStarts [groupCount + 1]int32
}

// Len returns the number of quads.
func (m *Mesh) Len() int { return int(m.groupStarts[groupCount]) }

// Range returns the first quad of a group and how many it has.
func (m *Mesh) Range(g Group) (first, count int) {
	return int(m.groupStarts[g]), int(m.groupStarts[g+1] - m.groupStarts[g])
}

// Quad returns the i-th quad, with its whole material and without its corners.
func (m *Mesh) Quad(i int) Quad {
	if !m.Shaded {
		return Quad(m.Words[i])
	}
	quad := m.Words[2*i] &^ cornerBits
	if m.HighBytes != 0 {
		eight := m.Words[m.HighBytes+i/8]
		quad |= uint64(byte(eight>>(i%8*8))) << cornerShift
	}
	return Quad(quad)
}

// Corners returns the shading of the i-th quad of a Shaded mesh, with u running fastest.
func (m *Mesh) Corners(i int) (corners [4]Corner) {
	highParts := m.Words[2*i] >> cornerShift
	lowParts := m.Words[2*i+1]
	for k := range corners {
		high := Corner(highParts>>(cornerHighBits*k)) & (1<<cornerHighBits - 1)
		low := Corner(uint16(lowParts >> (cornerLowBits * k)))
		corners[k] = high<<cornerLowBits | low
	}
	return corners
}

// skyLightBits is the bits of a shaded quad that hold sky light.
var skyLightBits = packEqualCorners(skyLevelBits)

// Unlit reports whether no corner of the i-th quad of a Shaded mesh has sky light.
func (m *Mesh) Unlit(i int) bool {
	return m.Words[2*i]&skyLightBits[0]|m.Words[2*i+1]&skyLightBits[1] == 0
}
