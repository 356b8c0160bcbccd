// Package live is the world that rules see and change.
//
// One goroutine owns a World. A chunk that it needs and lacks is generated on
// the spot, so rules never meet ground that has not loaded and never depend on
// what the streaming workers have finished.
package live

import (
	"math/bits"

	"voxelcade/world"
	"voxelcade/world/noise"
	"voxelcade/world/terrain"
)

// windowChunks is the edge of the cube of chunks that a World finds without taking a lock. It is a power of two.
const windowChunks = 8

// World is the blocks of an endless world, and the records that a game keeps with them.
type World struct {
	terrain *EditedTerrain
	blocks  *world.BlockTable
	// near holds recently used chunks by their position modulo windowChunks.
	// Two that share a slot take turns in it, which costs only a look-up in the EditedTerrain's caches.
	near [windowChunks * windowChunks * windowChunks]slot

	drafts      map[world.Key]draft
	openBatches int
	changes     []world.Pos
	// history is a hash of every edit so far.
	history uint64

	records records
	flows   flows
	saver   saver

	prefetcher prefetcher
	// preparedAnchors is how many anchors the caches are sized for.
	preparedAnchors int
}

// slot is one level-0 chunk as the rules see it.
type slot struct {
	key world.Key
	editedChunk
	draft draft
	valid bool
}

// draft is the voxels of a chunk that have been set in this batch, by their Index.
type draft map[uint16]world.Voxel

// New returns an unedited world, which is kept nowhere.
func New(generator terrain.Generator) *World { return Open(generator, nil) }

// Open returns the world whose edits and records a store holds. It reads them as they are needed.
func Open(generator terrain.Generator, store Store) *World {
	w := &World{
		terrain: newEditedTerrain(generator, store),
		blocks:  generator.Blocks(0),
		drafts:  map[world.Key]draft{},
		records: newRecords(store),
	}
	w.saver.chunks = map[world.Key]*patch{}
	w.loadFlows()
	return w
}

// Terrain returns the view of the world that other goroutines may read.
func (w *World) Terrain() *EditedTerrain { return w.terrain }

// slotFor returns the slot that a chunk takes, whichever is in it now.
func (w *World) slotFor(k world.Key) *slot {
	const wrap = windowChunks - 1
	row := k.Y&wrap*windowChunks + k.Z&wrap
	return &w.near[row*windowChunks+k.X&wrap]
}

// slot returns a chunk's slot, which is valid until the next call.
func (w *World) slot(k world.Key) *slot {
	s := w.slotFor(k)
	if !s.valid || s.key != k {
		*s = slot{key: k, editedChunk: w.terrain.editedChunk(k), draft: w.drafts[k], valid: true}
	}
	return s
}

// forgetSlot has a chunk read anew when it is next needed.
func (w *World) forgetSlot(k world.Key) {
	if s := w.slotFor(k); s.key == k {
		s.valid = false
	}
}

func (s *slot) voxel(index int) world.Voxel {
	if voxel, drafted := s.draft[uint16(index)]; drafted {
		return voxel
	}
	return voxelOf(s.chunk, index)
}

func voxelOf(chunk *world.Chunk, index int) world.Voxel {
	return world.Voxel{Index: uint16(index), Material: chunk.At(index), State: chunk.State(index)}
}

func (w *World) voxel(p world.Pos) world.Voxel { return w.slot(p.Key(0)).voxel(p.Index()) }

// At returns the material at p.
func (w *World) At(p world.Pos) world.Material {
	s := w.slot(p.Key(0))
	if s.draft != nil {
		return s.voxel(p.Index()).Material
	}
	return s.chunk.At(p.Index())
}

// State returns the state at p.
func (w *World) State(p world.Pos) world.State { return w.voxel(p).State }

// Block returns the block at p and the shape that it has there.
func (w *World) Block(p world.Pos) (*world.Block, world.Shape) {
	block := w.blocks.Block(w.At(p))
	if block.Class == world.Shaped {
		return block, block.ShapeIn(w.State(p))
	}
	return block, block.Shape
}

// Edited reports whether the block at p differs from the one that was generated there.
func (w *World) Edited(p world.Pos) bool {
	s := w.slot(p.Key(0))
	return s.voxel(p.Index()) != voxelOf(s.generated, p.Index())
}

// Set changes the block at p, and wakes any liquid or loose ground that touches it.
func (w *World) Set(p world.Pos, material world.Material, state world.State) {
	w.Batch(func() { w.set(p, material, state) })
	w.changes = append(w.changes, p)
}

// set changes a block within a batch, and does not list it among the Changes.
func (w *World) set(p world.Pos, material world.Material, state world.State) {
	w.write(p, material, state)
	w.disturb(p)
}

// write changes a block within a batch, and wakes nothing.
func (w *World) write(p world.Pos, material world.Material, state world.State) {
	if material == world.Air {
		state = 0
	}
	s := w.slot(p.Key(0))
	if s.draft == nil {
		s.draft = draft{}
		w.drafts[s.key] = s.draft
	}
	index := uint16(p.Index())
	s.draft[index] = world.Voxel{Index: index, Material: material, State: state}

	mixed := bits.RotateLeft64(w.history, 16) ^ uint64(material)<<8 ^ uint64(state)
	w.history = noise.Hash(mixed, p.X, p.Y, p.Z)
}

// Batch calls a function that sets many blocks, and then rebuilds each of their
// chunks once. The World reads them back at once, and its EditedTerrain when the batch ends.
func (w *World) Batch(setBlocks func()) {
	w.openBatches++
	setBlocks()
	w.openBatches--
	if w.openBatches == 0 {
		w.applyDrafts()
	}
}

func (w *World) applyDrafts() {
	for key, draft := range w.drafts {
		s := w.slot(key)
		s.editedChunk = s.with(w.blocks, draft)
		s.draft = nil
		w.terrain.publish(key, s.editedChunk)
		if w.terrain.store != nil {
			w.saver.chunks[key] = s.patch
		}
	}
	clear(w.drafts)
}

// Changes returns the blocks that Set has changed since the last call. The slice is valid until the next Set.
func (w *World) Changes() []world.Pos {
	changes := w.changes
	w.changes = w.changes[:0]
	return changes
}

// Hash returns a digest of every edit so far.
func (w *World) Hash() uint64 { return w.history }
