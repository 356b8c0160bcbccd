package mesh

import (
	"math/bits"
	"slices"

	"voxelcade/world"
)

// Group is a run of a mesh's quads that are drawn, or skipped, together.
type Group uint8

// Each of the first four is six groups: add a world.Face to pick one.
const (
	Opaque      Group = 0
	Skirt       Group = 6 // opaque border faces that the neighbouring chunk hides
	Cutout      Group = 12
	Translucent Group = 18
	Shaped      Group = 24 // blocks that are less than a cube, but for plants
	Plants      Group = 25 // crosses, which may be left out from afar
	groupCount        = 26
)

// Mesh is the quads of one chunk, sorted by Group. Within a group, opaque and
// cut-out quads run from front to back and translucent ones from back to front.
type Mesh struct {
	// Words holds one word for each quad, or two if the mesh is Shaded.
	Words  []uint64
	Shaded bool
	// HighBytes is 0, or the index in Words of a byte for each quad, eight to a word from the lowest up. A Shaded
	// quad has room only for the low byte of its material, so a mesh that needs the high bytes ends with them.
	HighBytes int
	starts    [groupCount + 1]int32
}

// Len returns the number of quads.
func (m *Mesh) Len() int { return int(m.starts[groupCount]) }

// Range returns the first quad of g and how many it has.
func (m *Mesh) Range(g Group) (first, count int) {
	return int(m.starts[g]), int(m.starts[g+1] - m.starts[g])
}

// Quad returns the i-th quad.
func (m *Mesh) Quad(i int) Quad {
	if !m.Shaded {
		return Quad(m.Words[i])
	}
	quad := m.Words[2*i] &^ cornerBits
	if m.HighBytes != 0 {
		quad |= uint64(byte(m.Words[m.HighBytes+i>>3]>>(i&7*8))) << cornerShift
	}
	return Quad(quad)
}

// Corners returns the shading of the i-th quad of a Shaded mesh, with u running fastest.
func (m *Mesh) Corners(i int) (c [4]Corner) {
	high, low := m.Words[2*i]>>cornerShift, m.Words[2*i+1]
	for k := range c {
		c[k] = Corner(uint16(low>>(cornerLowBits*k))) |
			Corner(high>>(cornerHighBits*k)&(1<<cornerHighBits-1))<<cornerLowBits
	}
	return c
}

// Unlit reports whether no corner of the i-th quad of a Shaded mesh has sky light.
func (m *Mesh) Unlit(i int) bool {
	return m.Words[2*i]&skyInFirst|m.Words[2*i+1]&skyInSecond == 0
}

const skyBits = (1<<levelBits - 1) << (levelBits * world.Sky)

var skyInFirst, skyInSecond = packCorners(&[4]Corner{skyBits, skyBits, skyBits, skyBits})

// Piece is a mesh that never changes, with its place in a grid. The renderer
// knows a piece by its address.
type Piece struct {
	Mesh
	Key world.Key
	// Min and Max bound every quad but the skirts, in voxels from the chunk's first.
	Min, Max [3]uint8
	// SkirtedMin and SkirtedMax bound the skirts as well.
	SkirtedMin, SkirtedMax [3]uint8
}

// Keep copies the mesh out of its Mesher as the piece at k. It returns nil for an empty mesh.
func (m *Mesh) Keep(k world.Key) *Piece {
	if m.Len() == 0 {
		return nil
	}
	p := &Piece{Mesh: *m, Key: k, Min: [3]uint8{world.ChunkSize, world.ChunkSize, world.ChunkSize}}
	p.Words = slices.Clone(m.Words)
	for g := range Group(groupCount) {
		if g < Skirt || g >= Cutout {
			p.bound(g, &p.Min, &p.Max)
		}
	}
	p.SkirtedMin = p.Min
	p.SkirtedMax = p.Max
	for g := Skirt; g < Cutout; g++ {
		p.bound(g, &p.SkirtedMin, &p.SkirtedMax)
	}
	return p
}

// bound widens a box to hold the quads of a group.
func (p *Piece) bound(g Group, least, most *[3]uint8) {
	first, count := p.Range(g)
	if g >= Translucent { // these quads differ in shape
		for i := range count {
			lo, hi := p.Quad(first + i).Box()
			for a := range 3 {
				least[a] = min(least[a], lo[a])
				most[a] = max(most[a], hi[a])
			}
		}
		return
	}
	var us, vs, ws uint64 // a bit for the first and last voxel of each quad
	for i := range count {
		q := uint64(p.Quad(first + i))
		last := q + q>>widthShift
		us |= 1<<(q&fieldMask) | 1<<(last&fieldMask)
		vs |= 1<<(q>>vShift&fieldMask) | 1<<(last>>vShift&fieldMask)
		ws |= 1 << (q >> sliceShift & fieldMask)
	}
	for i, seen := range [3]uint64{us, vs, ws} {
		a := axes[world.Face(g%6).Axis()][i]
		least[a], most[a] = min(least[a], uint8(bits.TrailingZeros64(seen))), max(most[a], uint8(bits.Len64(seen)))
	}
}

// Part is a piece as it is drawn now.
type Part struct {
	*Piece
	// Skirts has bit f set where the chunk beside face f is not drawn at the
	// same level, so that the piece must close itself on that side.
	Skirts uint8
	// Hidden parts are kept ready on the GPU, and not drawn.
	Hidden bool
	// Blind says that rock hides every quad of a Shaded piece that has no sky light.
	Blind bool
}

// Pieces meshes a whole grid, such as a model.
func (m *Mesher) Pieces(g *world.Grid, p *world.BlockTable, o Options) []Part {
	var parts []Part
	var hood world.Hood
	for i := range g.Len() {
		hood.Gather(g.Key(i), g.Chunk)
		if piece := m.Mesh(&hood, p, o).Keep(g.Key(i)); piece != nil {
			parts = append(parts, Part{Piece: piece})
		}
	}
	return parts
}
