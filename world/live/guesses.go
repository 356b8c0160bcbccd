package live

import (
	"maps"
	"slices"

	"voxelcade/world"
)

// Guesses is the blocks that a client expects its own player's last commands to change, by their place.
// A Replica shows them until the original has made those changes or refused them.
type Guesses map[world.Pos]Change

// guessedChunks is the level-0 chunks in which a replica's guesses lie, with those made. It never changes.
type guessedChunks struct {
	chunks   map[world.Key]*world.Chunk
	affected map[world.Key]bool
}

// Try lets rules change the replica's blocks, with some guesses made already, and then takes it all back.
// It returns the guesses that the blocks had come to.
func (r *Replica) Try(made Guesses, rules func(*World)) Guesses {
	w := r.world
	w.openBatches++
	for _, guess := range made {
		w.write(guess.At, guess.Material, guess.State)
	}
	rules(w)
	w.openBatches--

	var guesses Guesses
	if len(w.drafts) > 0 {
		guesses = Guesses{}
	}
	for key, draft := range w.drafts {
		for index, voxel := range draft {
			x, y, z := world.Coordinates(int(index))
			at := key.Origin().Add(world.Pos{X: int64(x), Y: int64(y), Z: int64(z)})
			guesses[at] = Change{At: at, Material: voxel.Material, State: voxel.State}
		}
		w.slot(key).draft = nil
	}
	clear(w.drafts)
	w.changes = w.changes[:0]
	w.flows.earlyEdits = w.flows.earlyEdits[:0]
	if len(w.records.unsaved) > 0 {
		w.records = newRecords(w.terrain.store)
	}
	return guesses
}

// Guess shows some guesses in the place of the last, and returns where that changes a block.
// It is called after each Apply as well, since guesses lie on top of what that has changed.
func (r *Replica) Guess(guesses Guesses) (changed []world.Pos) {
	old := r.guesses
	if len(old)+len(guesses) == 0 || !r.changedUnderGuesses && maps.Equal(old, guesses) {
		return nil
	}
	for at, was := range old {
		if _, kept := guesses[at]; !kept && r.world.ChangeAt(at) != was {
			changed = append(changed, at)
		}
	}
	for at, guess := range guesses {
		if r.changeAt(at) != guess {
			changed = append(changed, at)
		}
	}
	r.guesses = guesses
	r.changedUnderGuesses = false
	r.world.terrain.guessed.Store(r.makeGuesses())
	return changed
}

// changeAt returns a block as it is shown.
func (r *Replica) changeAt(p world.Pos) Change {
	if guess, guessed := r.guesses[p]; guessed {
		return guess
	}
	return r.world.ChangeAt(p)
}

// makeGuesses returns nil if there are none.
func (r *Replica) makeGuesses() *guessedChunks {
	if len(r.guesses) == 0 {
		return nil
	}
	byChunk := map[world.Key][]world.Voxel{}
	for at, guess := range r.guesses {
		voxel := world.Voxel{Index: uint16(at.Index()), Material: guess.Material, State: guess.State}
		byChunk[at.Key(0)] = append(byChunk[at.Key(0)], voxel)
	}
	made := &guessedChunks{chunks: map[world.Key]*world.Chunk{}, affected: map[world.Key]bool{}}
	for key, voxels := range byChunk {
		slices.SortFunc(voxels, byIndex)
		made.chunks[key] = r.world.slot(key).chunk.Edit(r.world.blocks, voxels...)
		for affected := range newPatch(voxels).affectedChunks(key) {
			made.affected[affected] = true
		}
	}
	return made
}
