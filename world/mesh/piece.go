package mesh

import (
	"math/bits"
	"slices"

	"voxelcade/world"
)

// Piece is a mesh that never changes, with its place in a grid. The renderer
// knows a piece by its address.
type Piece struct {
	Mesh
	Key world.Key
	// Min and Max bound every quad but the skirts, in voxels from the chunk's first.
	Min, Max [3]uint8
	// SkirtedMin and SkirtedMax bound the skirts as well.
	SkirtedMin, SkirtedMax [3]uint8
	// The rest is for occlusion culling, and Keep leaves it zero. Sunless means that it is underground and no daylight touches it.
	Sunless bool
	Solid   Solid
}

// Part is a piece as it is drawn now.
type Part struct {
	*Piece
	// Skirts has bit f set where the chunk beside face f is not drawn at the
	// same level, so that the piece must close itself on that side.
	Skirts uint8
	// Hidden parts are kept ready on the GPU, and not drawn.
	Hidden bool
	// CullUnlit says that rock hides every quad of a Shaded piece that has no sky light.
	CullUnlit bool
}

// Pieces meshes a whole grid, such as a model.
func (m *Mesher) Pieces(grid *world.Grid, table *world.BlockTable, options Options) []Part {
	var parts []Part
	var chunks world.Neighbourhood
	for i := range grid.Len() {
		key := grid.Key(i)
		chunks.Gather(key, grid.Chunk)
		if piece := m.Mesh(&chunks, table, options).Keep(key); piece != nil {
			parts = append(parts, Part{Piece: piece})
		}
	}
	return parts
}

// Keep copies the mesh out of its Mesher as the piece at k. It returns nil for an empty mesh.
func (m *Mesh) Keep(k world.Key) *Piece {
	if m.Len() == 0 {
		return nil
	}
	piece := &Piece{Mesh: *m, Key: k}
	piece.Words = slices.Clone(m.Words)

	box := bounds{lo: [3]uint8{size, size, size}}
	for group := range Group(groupCount) {
		if !group.isSkirt() {
			box.addGroup(m, group)
		}
	}
	piece.Min = box.lo
	piece.Max = box.hi
	for group := Skirt; group.isSkirt(); group++ {
		box.addGroup(m, group)
	}
	piece.SkirtedMin = box.lo
	piece.SkirtedMax = box.hi
	return piece
}

// bounds is a box of voxels that grows to hold quads.
type bounds struct{ lo, hi [3]uint8 }

func (b *bounds) widen(axis int, lo, hi uint8) {
	b.lo[axis] = min(b.lo[axis], lo)
	b.hi[axis] = max(b.hi[axis], hi)
}

func (b *bounds) addGroup(m *Mesh, group Group) {
	if group < Translucent {
		b.addCubeFaces(m, group)
		return
	}
	first, count := m.Range(group)
	for i := range count {
		lo, hi := m.Quad(first + i).Box()
		for axis := range 3 {
			b.widen(axis, lo[axis], hi[axis])
		}
	}
}

// addCubeFaces is the quick way for a group whose quads all look the same way and hold their size.
func (b *bounds) addCubeFaces(m *Mesh, group Group) {
	wordsPerQuad := 1
	if m.Shaded {
		wordsPerQuad = 2
	}
	// Each of these gets a bit for the first and the last voxel of each quad along its axis.
	var alongU, alongV, alongNormal uint64
	first, count := m.Range(group)
	for i := range count {
		quad := m.Words[(first+i)*wordsPerQuad]
		// One addition puts the width on u and the height on v.
		last := quad + quad>>widthShift
		alongU |= 1<<(quad&fieldMask) | 1<<(last&fieldMask)
		alongV |= 1<<(quad>>vShift&fieldMask) | 1<<(last>>vShift&fieldMask)
		alongNormal |= 1 << (quad >> sliceShift & fieldMask)
	}
	for i, seen := range [3]uint64{alongU, alongV, alongNormal} {
		axis := quadAxes[group.face().Axis()][i]
		b.widen(axis, uint8(bits.TrailingZeros64(seen)), uint8(bits.Len64(seen)))
	}
}
