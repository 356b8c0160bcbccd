package live

import (
	"slices"

	"voxelcade/world"
)

// lastEditedLevel is the coarsest level at which edits show: one voxel for each edited chunk.
const lastEditedLevel = world.ChunkShift

// DerivedRows returns what a Store holds beside some level-0 chunks, if those are
// all that it has: their edits at the coarser levels, and the chunks that only mark them.
func DerivedRows(table *world.BlockTable, blocks map[world.Key][]world.Voxel) map[world.Key][]world.Voxel {
	rows := map[world.Key][]world.Voxel{}
	patches := make(map[world.Key]*patch, len(blocks))
	for k, voxels := range blocks {
		patches[k] = newPatch(voxels)
		for affected := range patches[k].affectedChunks(k) {
			if _, given := blocks[affected]; !given {
				rows[affected] = nil
			}
		}
	}
	for coarse, patchesInside := range groupByAncestor(patches) {
		rows[coarse] = downsample(table, coarse, nil, patchesInside)
	}
	return rows
}

// groupByAncestor lists patches under each coarse chunk in which they show.
func groupByAncestor(patches map[world.Key]*patch) map[world.Key]map[world.Key]*patch {
	groups := map[world.Key]map[world.Key]*patch{}
	for k, p := range patches {
		for level := 1; level <= lastEditedLevel; level++ {
			coarse := ancestor(k, level)
			if groups[coarse] == nil {
				groups[coarse] = map[world.Key]*patch{}
			}
			groups[coarse][k] = p
		}
	}
	return groups
}

// downsample returns the edits of a coarse chunk once the patches of some level-0 chunks inside it have been replaced.
func downsample(table *world.BlockTable, coarse world.Key, old []world.Voxel, patches map[world.Key]*patch) []world.Voxel {
	first := coarse.Origin().Key(0)
	// A level-0 chunk becomes a cube of this many coarse voxels a side.
	side := world.ChunkSize >> coarse.Level

	var voxels []world.Voxel
	for _, voxel := range old {
		x, y, z := world.Coordinates(int(voxel.Index))
		fine := first.Offset(int64(x/side), int64(y/side), int64(z/side))
		if patches[fine] == nil {
			voxels = append(voxels, voxel)
		}
	}
	tallies := make([]tally, side*side*side)
	for fine, p := range patches {
		tallyPatch(tallies, table, p, coarse.Level)
		corner := world.Index(int(fine.X-first.X)*side, int(fine.Y-first.Y)*side, int(fine.Z-first.Z)*side)
		for i := range tallies {
			if material, shows := tallies[i].result(coarse.Level); shows {
				index := corner + world.Index(i%side, i/(side*side), i/side%side)
				voxels = append(voxels, world.Voxel{Index: uint16(index), Material: material})
			}
		}
	}
	slices.SortFunc(voxels, byIndex)
	return voxels
}

// tallyPatch fills one tally for each voxel of a level that a patch's chunk covers. X runs fastest, then z, then y.
func tallyPatch(tallies []tally, table *world.BlockTable, p *patch, level int) {
	clear(tallies)
	side := world.ChunkSize >> level
	for _, voxel := range p.voxels {
		x, y, z := world.Coordinates(int(voxel.Index))
		row := (y>>level)*side + z>>level
		tallies[row*side+x>>level].add(table, voxel.Material)
	}
}

// tally counts the edits within one coarse voxel.
type tally struct {
	built, poured, dug    int32
	lastSolid, lastLiquid world.Material
}

func (t *tally) add(table *world.BlockTable, material world.Material) {
	block := table.Block(material)
	switch {
	case material == world.Air:
		t.dug++
	case block.Liquid:
		t.poured++
		t.lastLiquid = table.LiquidIn(material)
	case block.Class != world.Shaped:
		t.built++
		t.lastSolid = material
	}
}

// result makes a voxel solid when a line of built blocks could cross it, so that
// towers and bridges show from afar, and liquid or air when half of it is.
func (t *tally) result(level int) (material world.Material, shows bool) {
	width := int32(1) << level
	half := width * width * width / 2
	if t.built >= width {
		return t.lastSolid, true
	}
	if t.poured >= half {
		return t.lastLiquid, true
	}
	return world.Air, t.dug >= half
}
