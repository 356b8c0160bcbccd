package live

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"voxelcade/world"
	"voxelcade/world/terrain"
)

// patch is the voxels in which a level-0 chunk differs from the generated one. It never changes.
type patch struct {
	// voxels is in the order of their Index.
	voxels []world.Voxel
	// touchedFaces has a bit for each face of the chunk that one of the voxels lies on.
	touchedFaces uint8
}

func newPatch(voxels []world.Voxel) *patch {
	p := &patch{voxels: voxels}
	for _, voxel := range voxels {
		for axis, coordinate := range coordinates(voxel.Index) {
			positive := world.Face(2 * axis)
			switch coordinate {
			case world.ChunkSize - 1:
				p.touchedFaces |= 1 << positive
			case 0:
				p.touchedFaces |= 1 << positive.Opposite()
			}
		}
	}
	return p
}

// coordinates returns the x, y and z of a world.Index.
func coordinates(index uint16) [3]int {
	x, y, z := world.Coordinates(int(index))
	return [3]int{x, y, z}
}

func byIndex(a, b world.Voxel) int { return cmp.Compare(a.Index, b.Index) }

// ancestor returns the chunk of a level that holds k, which is k itself at its own level.
func ancestor(k world.Key, level int) world.Key { return k.Origin().Key(level) }

// affectedChunks yields every chunk, of any level, whose look the patch of k may have changed.
func (p *patch) affectedChunks(k world.Key) iter.Seq[world.Key] {
	return func(yield func(world.Key) bool) {
		for level := range terrain.Levels {
			own := ancestor(k, level)
			if !yield(own) {
				return
			}
			for face := range world.Faces {
				beside := ancestor(k.Beside(face), level)
				if p.touchedFaces>>face&1 == 0 || beside == own {
					continue
				}
				if !yield(beside) {
					return
				}
			}
		}
	}
}

// editedChunk is a chunk as it is now, and at level 0 what it is made from.
type editedChunk struct {
	chunk, generated *world.Chunk
	patch            *patch // It is nil if the chunk has never been edited.
}

// with returns the chunk after some more voxels have been set. One that is put back as it was generated leaves the patch.
func (e *editedChunk) with(table *world.BlockTable, d draft) editedChunk {
	var old []world.Voxel
	if e.patch != nil {
		old = e.patch.voxels
	}
	changes := slices.SortedFunc(maps.Values(d), byIndex)
	merged := make([]world.Voxel, 0, len(old)+len(changes))
	for _, change := range changes {
		before, replaces := slices.BinarySearchFunc(old, change, byIndex)
		merged = append(merged, old[:before]...)
		old = old[before:]
		if replaces {
			old = old[1:]
		}
		if change != voxelOf(e.generated, int(change.Index)) {
			merged = append(merged, change)
		}
	}
	merged = append(merged, old...)

	// A replica that has only just asked for a chunk's edits has these in it already.
	chunk := e.chunk
	isNews := func(change world.Voxel) bool { return change != voxelOf(e.chunk, int(change.Index)) }
	if slices.ContainsFunc(changes, isNews) {
		chunk = chunk.Edit(table, changes...)
	}
	return editedChunk{chunk: chunk, generated: e.generated, patch: newPatch(merged)}
}
