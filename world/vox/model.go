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

// Model is all that a file shows, with Y up. Only the chunks that hold voxels
// take memory, so its parts may lie far apart. Any goroutine may read it.
type Model struct {
	Name   string // of the file, without its folder or extension
	Format string // in words, such as "MagicaVoxel 200"
	// Size is that of the box around the voxels, whose lowest corner is the first voxel of chunk (0, 0, 0).
	// A .vol file keeps the box that it states. Origin is where the file puts that corner.
	Size, Origin world.Pos
	// Stored counts the voxels in the file, before any are placed, hidden or covered.
	// Stray counts those of them that lie outside their own model, and are left out.
	Stored, Stray int64
	Materials     [256]Material // by world.Material

	voxels map[world.Key]*world.ByteVoxels
}

// Voxels counts the voxels that are not air.
func (m *Model) Voxels() (n int64) {
	for _, v := range m.voxels {
		n += int64(len(v) - bytes.Count(v[:], []byte{byte(world.Air)}))
	}
	return n
}

// Grid is the chunks of a Model. It is read like a world.Grid, and lists none that is all air.
type Grid struct {
	palette *world.BlockTable
	keys    []world.Key
	chunks  map[world.Key]*world.Chunk
}

// Grid returns the model's chunks under a palette. They share its voxels.
func (m *Model) Grid(p *world.BlockTable) *Grid {
	g := &Grid{palette: p, chunks: make(map[world.Key]*world.Chunk, len(m.voxels))}
	g.keys = slices.SortedFunc(maps.Keys(m.voxels), func(a, b world.Key) int {
		return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.Z, b.Z), cmp.Compare(a.X, b.X))
	})
	for k, v := range m.voxels {
		g.chunks[k] = world.NewChunk(p, v)
	}
	return g
}

// Len returns how many chunks the grid has.
func (g *Grid) Len() int { return len(g.keys) }

// Key returns the position of the i-th chunk.
func (g *Grid) Key(i int) world.Key { return g.keys[i] }

// Chunk returns the chunk at k, or nil where there is only air.
func (g *Grid) Chunk(k world.Key) *world.Chunk { return g.chunks[k] }

// meshes yields the number and the plain mesh of each chunk. A mesh is valid until the next.
func (g *Grid) meshes() iter.Seq2[int, *mesh.Mesh] {
	return func(yield func(int, *mesh.Mesh) bool) {
		mesher, hood := mesh.New(), new(world.Hood)
		for i, k := range g.keys {
			hood.GatherSides(k, g.Chunk)
			if !yield(i, mesher.Mesh(hood, g.palette, mesh.Options{})) {
				return
			}
		}
	}
}

// Counts is what meshing finds when every voxel is taken as opaque.
type Counts struct {
	Voxels int64 `json:"voxels"`
	Faces  int64 `json:"faces"` // between a voxel and air
	Quads  int64 `json:"quads"` // into which those merge
}

// Count meshes the model, and keeps only the figures.
func (m *Model) Count() Counts {
	c := Counts{Voxels: m.Voxels()}
	for _, quads := range m.Grid(world.OpaquePalette()).meshes() {
		c.Quads += int64(quads.Len())
		for i := range quads.Len() {
			width, height := quads.Quad(i).Size()
			c.Faces += int64(width * height)
		}
	}
	return c
}
