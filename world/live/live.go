// Package live is the world that rules see and change.
//
// One goroutine owns a World. A chunk that it needs and lacks is generated on
// the spot, so rules never meet ground that has not loaded and never depend on
// what the streaming workers have finished.
package live

import (
	"voxelcade/world"
	"voxelcade/world/noise"
	"voxelcade/world/terrain"
)

// window is how many chunks a side the World keeps at hand, by position modulo window.
const window = 8

// World is the blocks of an endless world, and the records that a game keeps with them.
type World struct {
	land    *Land
	palette *world.BlockTable
	near    [window * window * window]slot
	drafts  map[world.Key]draft
	batches int // how many calls of Batch are under way
	changes []world.Pos
	history uint64

	records records
	flows   flows
	saver   saver
}

type slot struct {
	key world.Key
	edit
	draft draft
	valid bool
}

// draft is the voxels of a chunk that have been set in this batch, by their Index.
type draft map[uint16]world.Voxel

// New returns an unedited world, which is kept nowhere.
func New(g terrain.Generator) *World { return Open(g, nil) }

// Open returns the world whose edits and records a store holds. It reads them as they are needed.
func Open(g terrain.Generator, s Store) *World {
	w := &World{land: newLand(g, s), palette: g.Palette(0), drafts: map[world.Key]draft{}, records: newRecords(s)}
	w.saver.chunks = map[world.Key]*patch{}
	w.loadFlows()
	return w
}

// Land returns the view of the world that other goroutines may read.
func (w *World) Land() *Land { return w.land }

func (w *World) slot(k world.Key) *slot {
	s := &w.near[(k.Y&(window-1)*window+k.Z&(window-1))*window+k.X&(window-1)]
	if !s.valid || s.key != k {
		*s = slot{k, w.land.edit(k), w.drafts[k], true}
	}
	return s
}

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

func (w *World) voxel(p world.Pos) world.Voxel { return w.slot(p.Key(0)).voxel(p.Index()) }

func (s *slot) voxel(i int) world.Voxel {
	if v, ok := s.draft[uint16(i)]; ok {
		return v
	}
	return voxelOf(s.chunk, i)
}

func voxelOf(c *world.Chunk, i int) world.Voxel {
	return world.Voxel{Index: uint16(i), Material: c.At(i), State: c.State(i)}
}

// Block returns the block at p and the shape that it has there.
func (w *World) Block(p world.Pos) (*world.Block, world.Shape) {
	b := w.palette.Block(w.At(p))
	if b.Class == world.Shaped {
		return b, b.ShapeIn(w.State(p))
	}
	return b, b.Shape
}

// Edited reports whether the block at p differs from the one that was generated there.
func (w *World) Edited(p world.Pos) bool {
	s := w.slot(p.Key(0))
	return s.voxel(p.Index()) != voxelOf(s.generated, p.Index())
}

// Set changes the block at p, and wakes any liquid or loose ground that touches it.
func (w *World) Set(p world.Pos, m world.Material, state world.State) {
	w.Batch(func() { w.set(p, m, state) })
	w.changes = append(w.changes, p)
}

// set is Set within a batch, and unknown to Changes.
func (w *World) set(p world.Pos, m world.Material, state world.State) {
	if m == world.Air {
		state = 0
	}
	s, i := w.slot(p.Key(0)), uint16(p.Index())
	if s.draft == nil {
		s.draft = draft{}
		w.drafts[s.key] = s.draft
	}
	s.draft[i] = world.Voxel{Index: i, Material: m, State: state}
	w.history = noise.Hash(w.history<<16^w.history>>48^uint64(m)<<8^uint64(state), p.X, p.Y, p.Z)
	w.disturb(p)
}

// Batch calls a function that sets many blocks, and then rebuilds each of their
// chunks once. The World reads them back at once, and its Land when the batch ends.
func (w *World) Batch(sets func()) {
	w.batches++
	sets()
	w.batches--
	if w.batches > 0 {
		return
	}
	for k, d := range w.drafts {
		s := w.slot(k)
		s.edit = s.with(w.palette, d)
		s.draft = nil
		w.land.publish(k, s.edit)
		if w.land.store != nil {
			w.saver.chunks[k] = s.patch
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

// Stand returns the place for a player's feet on the ground at (x, z): the
// lowest one at or above the generated surface with two blocks of room. Over
// water, that is the water's surface.
func (w *World) Stand(x, z int64) world.Pos {
	taken := func(y int64) bool {
		b, _ := w.Block(world.Pos{X: x, Y: y, Z: z})
		return b.Solid || b.Liquid
	}
	y := w.land.Ground(x, z)
	for !taken(y - 1) {
		y--
	}
	for taken(y) || taken(y+1) {
		y++
	}
	return world.Pos{X: x, Y: y, Z: z}
}

// Start returns where a new player begins: on dry ground, clear of any tree.
func (w *World) Start() world.Pos {
	x, z := w.land.Start()
	for {
		p := w.Stand(x, z)
		if under, _ := w.Block(p.Add(world.Pos{Y: -1})); under.Solid && p.Y == w.land.Ground(x, z) {
			return p
		}
		x += 3
	}
}
