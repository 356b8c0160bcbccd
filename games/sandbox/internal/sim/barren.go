package sim

import (
	"slices"

	"voxelcade/world"
)

// A barren block gives nothing when it is broken. An undo makes a block barren when it cannot find what the block
// gave the first time, so that digging and undoing makes no items.

// barrenBlocks is the barren blocks of the chunks that have been asked about lately, each by its Index.
type barrenBlocks struct {
	byChunk map[world.Key][]int
	// unsaved is the chunks whose records are out of date.
	unsaved map[world.Key]bool
}

// barrenIn returns the barren blocks of a chunk, in rising order.
func (w *World) barrenIn(chunk world.Key) []int {
	if w.barren.byChunk == nil {
		w.barren = barrenBlocks{byChunk: map[world.Key][]int{}, unsaved: map[world.Key]bool{}}
	}
	indices, known := w.barren.byChunk[chunk]
	if !known {
		indices = readRecord[[]int](w, barrenRecord, chunk.Origin())
		w.barren.byChunk[chunk] = indices
	}
	return indices
}

func (w *World) isBarren(at world.Pos) bool {
	if !w.undo.HasBarren {
		return false
	}
	_, found := slices.BinarySearch(w.barrenIn(at.Key(0)), at.Index())
	return found
}

func (w *World) setBarren(at world.Pos, barren bool) {
	if w.isBarren(at) == barren {
		return
	}
	chunk := at.Key(0)
	indices := w.barrenIn(chunk)
	place, _ := slices.BinarySearch(indices, at.Index())
	if barren {
		indices = slices.Insert(indices, place, at.Index())
		w.undo.HasBarren = true
		w.undo.unsaved = true
	} else {
		indices = slices.Delete(indices, place, place+1)
	}
	w.barren.byChunk[chunk] = indices
	w.barren.unsaved[chunk] = true
}

// saveBarren writes the records that are out of date, and empties the cache.
func (w *World) saveBarren() {
	for chunk := range w.barren.unsaved {
		if indices := w.barren.byChunk[chunk]; len(indices) > 0 {
			writeRecord(w, barrenRecord, chunk.Origin(), indices)
		} else {
			deleteRecord(w, barrenRecord, chunk.Origin())
		}
	}
	clear(w.barren.byChunk)
	clear(w.barren.unsaved)
}
