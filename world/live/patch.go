package live

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"voxelcade/world"
	"voxelcade/world/terrain"
)

// lastEditedLevel is the coarsest level at which edits show: one voxel for each edited chunk.
const lastEditedLevel = world.ChunkShift

// patch is the voxels in which a level-0 chunk differs from the generated one. It never changes.
type patch struct {
	voxels []world.Voxel // in the order of their Index
	faces  uint8         // one bit for each face of the chunk that one of them touches
}

func newPatch(voxels []world.Voxel) *patch {
	p := &patch{voxels: voxels}
	for _, v := range voxels {
		for axis, at := range coordinates(v.Index) {
			switch at {
			case world.ChunkSize - 1:
				p.faces |= 1 << (2 * axis)
			case 0:
				p.faces |= 2 << (2 * axis)
			}
		}
	}
	return p
}

// coordinates is the reverse of world.Index.
func coordinates(index uint16) [3]int {
	const mask = world.ChunkSize - 1
	i := int(index)
	return [3]int{i & mask, i >> (2 * world.ChunkShift), i >> world.ChunkShift & mask}
}

func byIndex(a, b world.Voxel) int { return cmp.Compare(a.Index, b.Index) }

// holder returns the chunk of some level that holds a level-0 chunk.
func holder(k world.Key, level int) world.Key { return k.Origin().Key(level) }

// reach yields every chunk, of any level, whose look the patch of k may have changed.
func (p *patch) reach(k world.Key) iter.Seq[world.Key] {
	return func(yield func(world.Key) bool) {
		for level := range terrain.Levels {
			own := holder(k, level)
			if !yield(own) {
				return
			}
			for f := range world.Faces {
				if beside := holder(k.Beside(f), level); p.faces>>f&1 != 0 && beside != own && !yield(beside) {
					return
				}
			}
		}
	}
}

// edit is a chunk as it is now, and at level 0 what it is made from.
type edit struct {
	chunk, generated *world.Chunk
	patch            *patch // nil if it has never been edited
}

// with returns the edit after some more voxels have been set. One that is put back as it was generated leaves the patch.
func (e *edit) with(palette *world.BlockTable, d draft) edit {
	var old []world.Voxel
	if e.patch != nil {
		old = e.patch.voxels
	}
	news := slices.SortedFunc(maps.Values(d), byIndex)
	merged := make([]world.Voxel, 0, len(old)+len(d))
	for _, v := range news {
		at, had := slices.BinarySearchFunc(old, v, byIndex)
		merged = append(merged, old[:at]...)
		old = old[at:]
		if had {
			old = old[1:]
		}
		if v != voxelOf(e.generated, int(v.Index)) {
			merged = append(merged, v)
		}
	}
	return edit{e.chunk.Edit(palette, news...), e.generated, newPatch(append(merged, old...))}
}

// coarsen returns the edits of the coarse chunk k once those of some level-0 chunks inside it have been replaced.
func coarsen(palette *world.BlockTable, k world.Key, old []world.Voxel, fine map[world.Key]*patch) (voxels []world.Voxel) {
	first, shift := k.Origin().Key(0), world.ChunkShift-k.Level
	for _, v := range old {
		at := coordinates(v.Index)
		if fine[first.Offset(int64(at[0]>>shift), int64(at[1]>>shift), int64(at[2]>>shift))] == nil {
			voxels = append(voxels, v)
		}
	}
	tallies := make([]tally, 1<<(3*shift))
	for key, p := range fine {
		clear(tallies)
		for _, v := range p.voxels {
			at := coordinates(v.Index)
			tallies[(at[1]>>k.Level<<shift|at[2]>>k.Level)<<shift|at[0]>>k.Level].add(palette, v.Material)
		}
		corner := world.Index(int(key.X-first.X)<<shift, int(key.Y-first.Y)<<shift, int(key.Z-first.Z)<<shift)
		mask := 1<<shift - 1
		for i := range tallies {
			if m, shows := tallies[i].result(k.Level); shows {
				voxels = append(voxels, world.Voxel{Index: uint16(corner + world.Index(i&mask, i>>(2*shift), i>>shift&mask)), Material: m})
			}
		}
	}
	slices.SortFunc(voxels, byIndex)
	return voxels
}

// DerivedRows returns what a Store holds beside some level-0 chunks, if those are
// all that it has: their edits at the coarser levels, and the chunks that only mark them.
func DerivedRows(palette *world.BlockTable, blocks map[world.Key][]world.Voxel) map[world.Key][]world.Voxel {
	rows := map[world.Key][]world.Voxel{}
	patches := make(map[world.Key]*patch, len(blocks))
	for k, voxels := range blocks {
		patches[k] = newPatch(voxels)
		for reached := range patches[k].reach(k) {
			if _, given := blocks[reached]; !given {
				rows[reached] = nil
			}
		}
	}
	for coarse, fine := range groupByHolder(patches) {
		rows[coarse] = coarsen(palette, coarse, nil, fine)
	}
	return rows
}

// groupByHolder lists patches under each coarse chunk in which they show.
func groupByHolder(patches map[world.Key]*patch) map[world.Key]map[world.Key]*patch {
	groups := map[world.Key]map[world.Key]*patch{}
	for k, p := range patches {
		for level := 1; level <= lastEditedLevel; level++ {
			coarse := holder(k, level)
			if groups[coarse] == nil {
				groups[coarse] = map[world.Key]*patch{}
			}
			groups[coarse][k] = p
		}
	}
	return groups
}

// tally counts the edits within one coarse voxel.
type tally struct {
	built, poured, dug int32
	solid, liquid      world.Material
}

func (t *tally) add(palette *world.BlockTable, m world.Material) {
	switch b := palette.Block(m); {
	case m == world.Air:
		t.dug++
	case b.Liquid:
		t.poured = t.poured + 1
		t.liquid = m
	case b.Class != world.Shaped:
		t.built = t.built + 1
		t.solid = m
	}
}

// result makes a voxel solid when a line of built blocks could cross it, so that
// towers and bridges show from afar, and liquid or air when half of it is.
func (t *tally) result(level int) (m world.Material, shows bool) {
	half := int32(1) << (3*level - 1)
	switch {
	case t.built >= 1<<level:
		return t.solid, true
	case t.poured >= half:
		return t.liquid, true
	}
	return world.Air, t.dug >= half
}
