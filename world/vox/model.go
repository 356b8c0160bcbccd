package vox

import (
	"bytes"
	"cmp"
	"iter"
	"maps"
	"slices"

	"voxelcade/world"
	"voxelcade/world/mesh"
)

// colorIndices is how many values a file's voxel can have. The first is air.
const colorIndices = 256

// Model is all that a file shows, with Y up. Only the chunks that hold voxels
// take memory, so its parts may lie far apart. Any goroutine may read it.
type Model struct {
	// Name is the file's name without its folder or extension.
	Name string
	// Format says in words what kind of file it was, such as "MagicaVoxel 200".
	Format string
	// Size is that of the box around the voxels, whose lowest corner is the first voxel of chunk (0, 0, 0).
	// A .vol file keeps the box that it states. Origin is where the file puts that corner.
	Size, Origin world.Pos
	// Stored counts the voxels in the file, before any are placed, hidden or covered.
	// Stray counts those of them that lie outside their own model, and are left out.
	Stored, Stray int64
	// Materials is indexed by a voxel's world.Material.
	Materials [colorIndices]Material

	chunks map[world.Key]*world.ByteVoxels
}

// Voxels counts the voxels that are not air.
func (m *Model) Voxels() int64 {
	var total int64
	for _, voxels := range m.chunks {
		air := bytes.Count(voxels[:], []byte{byte(world.Air)})
		total += int64(len(voxels) - air)
	}
	return total
}

// Grid is the chunks of a Model. It is read like a world.Grid, and lists none that is all air.
type Grid struct {
	palette *world.BlockTable
	keys    []world.Key
	chunks  map[world.Key]*world.Chunk
}

// Grid returns the model's chunks under a palette. They share its voxels.
func (m *Model) Grid(palette *world.BlockTable) *Grid {
	chunks := make(map[world.Key]*world.Chunk, len(m.chunks))
	for key, voxels := range m.chunks {
		chunks[key] = world.NewChunk(palette, voxels)
	}
	keys := slices.SortedFunc(maps.Keys(chunks), compareYZX)
	return &Grid{palette: palette, keys: keys, chunks: chunks}
}

func compareYZX(a, b world.Key) int {
	return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.Z, b.Z), cmp.Compare(a.X, b.X))
}

// Len returns how many chunks the grid has.
func (g *Grid) Len() int { return len(g.keys) }

// Key returns the position of the i-th chunk.
func (g *Grid) Key(i int) world.Key { return g.keys[i] }

// Chunk returns the chunk at k, or nil where there is only air.
func (g *Grid) Chunk(k world.Key) *world.Chunk { return g.chunks[k] }

// meshes yields the number and the unlit mesh of each chunk. A mesh is valid until the next.
func (g *Grid) meshes() iter.Seq2[int, *mesh.Mesh] {
	return func(yield func(int, *mesh.Mesh) bool) {
		mesher := mesh.New()
		neighbourhood := new(world.Neighbourhood)
		for i, key := range g.keys {
			neighbourhood.GatherSides(key, g.Chunk)
			if !yield(i, mesher.Mesh(neighbourhood, g.palette, mesh.Options{})) {
				return
			}
		}
	}
}

// Counts is what meshing finds when every voxel is taken as opaque.
type Counts struct {
	Voxels int64 `json:"voxels"`
	// Faces counts the faces between a voxel and air, and Quads the rectangles into which they merge.
	Faces int64 `json:"faces"`
	Quads int64 `json:"quads"`
}

// Count meshes the model, and keeps only the figures.
func (m *Model) Count() Counts {
	counts := Counts{Voxels: m.Voxels()}
	for _, quads := range m.Grid(world.OpaquePalette()).meshes() {
		counts.Quads += int64(quads.Len())
		for i := range quads.Len() {
			width, height := quads.Quad(i).Size()
			counts.Faces += int64(width * height)
		}
	}
	return counts
}
