package live

import (
	"errors"

	"voxelcade/world"
	"voxelcade/world/internal/cache"
	"voxelcade/world/terrain"
)

// Edits is all that players have done to a world's terrain, by chunk and at every level of detail.
// Any number of goroutines may read it.
type Edits interface {
	// Has reports whether an edit lies in or beside a chunk.
	Has(k world.Key) bool
	// Voxels returns those of a chunk that differ from the generated ones, in the order of their Index.
	Voxels(k world.Key) []world.Voxel
}

// Edits returns the land's edits as they are at each moment of asking, saved or not.
func (l *EditedTerrain) Edits() Edits { return terrainEdits{l} }

type terrainEdits struct{ terrain *EditedTerrain }

func (e terrainEdits) Has(k world.Key) bool { return e.terrain.isAffected(k) }

func (e terrainEdits) Voxels(k world.Key) []world.Voxel {
	if k.Level > lastEditedLevel {
		return nil
	}
	return e.terrain.editsIn(k)
}

// Unedited returns the land's generator together with its cache of chunks.
// Another EditedTerrain that is opened on it shares that cache, so no chunk is generated twice.
func (l *EditedTerrain) Unedited() terrain.Generator {
	return cachedGenerator{l.Generator, l.generated}
}

type cachedGenerator struct {
	terrain.Generator
	chunks *cache.Cache[*world.Chunk]
}

func (g cachedGenerator) Chunk(k world.Key) *world.Chunk { return g.chunks.Get(k) }

// withCache gives a generator a cache of chunks, unless it has one.
func withCache(generator terrain.Generator) cachedGenerator {
	if cached, has := generator.(cachedGenerator); has {
		return cached
	}
	return cachedGenerator{generator, cache.New(cachedGeneratedChunks, generator.Chunk)}
}

// Change is what one block has become.
type Change struct {
	At       world.Pos
	Material world.Material
	State    world.State
}

// ChangeAt returns the block at p as it is now, to be passed on to a Replica.
func (w *World) ChangeAt(p world.Pos) Change {
	voxel := w.voxel(p)
	return Change{At: p, Material: voxel.Material, State: voxel.State}
}

// Replica is a copy of the blocks of a World that is kept elsewhere. It generates the terrain itself, asks
// for a chunk's edits when it first needs them, and is told of each change after that. Nothing flows in it.
//
// One goroutine owns it, and any may read its EditedTerrain.
type Replica struct {
	world   *World
	guesses Guesses
	// changedUnderGuesses says that the chunks in which they were made may be out of date.
	changedUnderGuesses bool
}

// NewReplica returns a copy of the world that has some edits.
func NewReplica(generator terrain.Generator, edits Edits) *Replica {
	return &Replica{world: Open(generator, remoteStore{edits})}
}

// Terrain returns the view of the replica that other goroutines may read.
func (r *Replica) Terrain() *EditedTerrain { return r.world.terrain }

// At returns the material at p.
func (r *Replica) At(p world.Pos) world.Material {
	if len(r.guesses) > 0 {
		return r.changeAt(p).Material
	}
	return r.world.At(p)
}

// State returns the state at p.
func (r *Replica) State(p world.Pos) world.State { return r.changeAt(p).State }

// Block returns the block at p and the shape that it has there.
func (r *Replica) Block(p world.Pos) (*world.Block, world.Shape) {
	if guess, guessed := r.guesses[p]; guessed {
		block := r.world.blocks.Block(guess.Material)
		return block, block.ShapeIn(guess.State)
	}
	return r.world.Block(p)
}

// Apply makes changes that the original has made already.
func (r *Replica) Apply(lists ...[]Change) {
	// The original has these edits, so the replica need hold them no longer than its caches do.
	r.apply(lists, func(k world.Key, p *patch) {
		for affected := range p.affectedChunks(k) {
			r.world.terrain.inStore.Put(affected, true)
		}
	})
}

// apply makes changes, and lets go of each chunk's new patch once the store has been told of it.
func (r *Replica) apply(lists [][]Change, tellStore func(world.Key, *patch)) {
	w := r.world
	w.Batch(func() {
		for _, changes := range lists {
			for _, change := range changes {
				w.write(change.At, change.Material, change.State)
			}
		}
	})
	for k, p := range w.saver.chunks {
		tellStore(k, p)
		w.terrain.removeUnsaved(k, p)
		r.changedUnderGuesses = true
	}
	clear(w.saver.chunks)
}

// remoteStore is the store of a Replica. It has no records, and nothing is ever committed to it.
type remoteStore struct{ Edits }

func (remoteStore) Record(RecordKey) []byte { return nil }

func (remoteStore) Commit(*Changes) error { return errors.New("a replica cannot be saved") }
