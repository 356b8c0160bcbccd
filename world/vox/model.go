package vox

import (
	"cmp"
	"iter"
	"maps"
	"math/bits"
	"slices"

	"voxelcade/world"
	"voxelcade/world/mesh"
)

// colorIndices is how many values a byte gives a voxel. The first is air.
const colorIndices = 256

// Model is all that a file shows, with Y up. Only the chunks that hold voxels
// take memory, so its parts may lie far apart. Any goroutine may read it.
type Model struct {
	// Name is the file's name without its folder or extension.
	Name string
	// Format says in words what kind of file it was, such as "MagicaVoxel 200".
	Format string
	// Size is that of the box around the voxels, whose lowest corner is the first voxel of chunk (0, 0, 0).
	// A .vol file and a copied box keep the box that they state. Origin is where the file puts that corner.
	Size, Origin world.Pos
	// Stored counts the voxels in the file, before any are placed, hidden or covered.
	Stored int64
	// Materials is indexed by a voxel's world.Material.
	Materials []Material
	// Notes says what the file holds that the model does not show.
	Notes []Note

	chunks map[world.Key]voxelChunk
	// parts is empty unless the file is a scene.
	parts []part
}

// Note tells the user of something in a file that was left out or changed, and how much of it.
type Note struct {
	Kind  NoteKind
	Count int64
}

// NoteKind is the key of a Note's wording.
type NoteKind string

// The kinds of note.
const (
	// AirVoxels counts the listed voxels whose colour index is that of air.
	AirVoxels NoteKind = "vox.air-voxels"
	// LaterFrames counts the models after the first in a MagicaVoxel file that has no scene.
	LaterFrames NoteKind = "vox.later-frames"
	// OldChunks counts the chunks of a Minecraft world that are from before 1.13.
	OldChunks NoteKind = "vox.old-chunks"
	// RoundedColors counts the colours that were kept exactly before the rest had to be rounded.
	RoundedColors NoteKind = "vox.rounded-colours"
)

func (m *Model) note(kind NoteKind, count int64) {
	if count > 0 {
		m.Notes = append(m.Notes, Note{kind, count})
	}
}

// Voxels counts the voxels that are not air.
func (m *Model) Voxels() int64 {
	var total int64
	for _, chunk := range m.chunks {
		total += int64(chunk.count())
	}
	return total
}

// sortedKeys returns those of the model's chunks from the bottom up.
func (m *Model) sortedKeys() []world.Key { return slices.SortedFunc(maps.Keys(m.chunks), compareYZX) }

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
		chunks[key] = voxels.build(palette)
	}
	return &Grid{palette: palette, keys: m.sortedKeys(), chunks: chunks}
}

// ShapedGrid returns the model as it is best drawn: each Minecraft block has its shape, and is turned as the file has it.
func (m *Model) ShapedGrid() *Grid {
	grid := m.Grid(m.table(func(material *Material) world.Block { return material.shapedBlock() }))
	for key, chunk := range grid.chunks {
		if turned := m.voxelsWithState(chunk); len(turned) > 0 {
			grid.chunks[key] = chunk.Edit(grid.palette, turned...)
		}
	}
	return grid
}

func (m *Model) voxelsWithState(chunk *world.Chunk) []world.Voxel {
	var voxels []world.Voxel
	for y, plane := range chunk.Mask(world.IsShaped) {
		for z, row := range plane {
			for ; row != 0; row &= row - 1 {
				index := world.Index(bits.TrailingZeros32(row), y, z)
				material := chunk.At(index)
				if state := m.Materials[material].Block.State; state != 0 {
					voxels = append(voxels, world.Voxel{Index: uint16(index), Material: material, State: state})
				}
			}
		}
	}
	return voxels
}

func compareYZX(a, b world.Key) int {
	return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.Z, b.Z), cmp.Compare(a.X, b.X))
}

// Palette returns the blocks that the grid's materials stand for.
func (g *Grid) Palette() *world.BlockTable { return g.palette }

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
