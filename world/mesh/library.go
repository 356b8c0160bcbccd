package mesh

import (
	"iter"

	"voxelcade/world"
)

// Chunks is a list of chunks with air around them, such as a world.Grid or the grid of a voxel file.
type Chunks interface {
	Len() int
	Key(i int) world.Key
	// Chunk returns nil where there is only air.
	Chunk(k world.Key) *world.Chunk
}

// Meshes meshes the chunks one by one, and yields each that has quads. A mesh is valid until the next; see Mesh.Keep.
func (m *Mesher) Meshes(chunks Chunks, table *world.BlockTable, options Options) iter.Seq2[world.Key, *Mesh] {
	return func(yield func(world.Key, *Mesh) bool) {
		var neighbourhood world.Neighbourhood
		for i := range chunks.Len() {
			key := chunks.Key(i)
			neighbourhood.Gather(key, chunks.Chunk)
			mesh := m.Mesh(&neighbourhood, table, options)
			if mesh.Len() > 0 && !yield(key, mesh) {
				return
			}
		}
	}
}

// Daylight returns a light that is the full sky's everywhere. As Options.Light, it gives ambient occlusion alone.
func Daylight() *world.Lighting {
	return &world.Lighting{Constant: world.Light{world.Sky: world.MaxLight}}
}

// Quads yields each quad with its index.
func (m *Mesh) Quads() iter.Seq2[int, Quad] {
	return func(yield func(int, Quad) bool) {
		for i := range m.Len() {
			if !yield(i, m.Quad(i)) {
				return
			}
		}
	}
}

// Vertex is one corner of a quad, unpacked for a renderer or a file of one's own.
type Vertex struct {
	// Pos is in voxels from the lowest corner of the chunk. Add world.Key.Origin to place it.
	Pos world.Pos
	// Corner is zero in a plain mesh.
	Corner
}

// Vertices returns the corners of the i-th quad, anticlockwise from outside. For a block that is less than a cube
// they are those of its voxel's face, which the caller must fit to Quad.Shape.
func (m *Mesh) Vertices(i int) (vertices [4]Vertex) {
	quad := m.Quad(i)
	face := quad.Face()
	width, height := quad.Size()
	var corners [4]Corner
	if m.Shaded {
		corners = m.Corners(i)
	}
	// Going along u and then along v is anticlockwise as seen from +Z, -X and -Y.
	order := [4]int{0, 1, 3, 2}
	if face.Positive() != (face.Axis() == axisZ) {
		order = [4]int{0, 2, 3, 1}
	}
	for k, corner := range order {
		at := quad.Voxel(corner%2*width, corner/2*height)
		if face.Positive() {
			at[face.Axis()]++
		}
		vertices[k] = Vertex{Pos: world.Pos{X: int64(at[0]), Y: int64(at[1]), Z: int64(at[2])}, Corner: corners[corner]}
	}
	return vertices
}
