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

// World is the blocks of an endless world.
type World struct {
	land    *Land
	palette *world.Palette
	near    [window * window * window]slot
	changes []world.Pos
	history uint64
}

type slot struct {
	key   world.Key
	chunk *world.Chunk
	valid bool
}

// New returns an unedited world.
func New(g *terrain.Generator) *World { return &World{land: newLand(g), palette: g.Palette(0)} }

// Land returns the view of the world that other goroutines may read.
func (w *World) Land() *Land { return w.land }

func (w *World) slot(p world.Pos) *slot {
	k := p.Key(0)
	s := &w.near[(k.Y&(window-1)*window+k.Z&(window-1))*window+k.X&(window-1)]
	if !s.valid || s.key != k {
		*s = slot{k, w.land.Chunk(k), true}
	}
	return s
}

// At returns the material at p.
func (w *World) At(p world.Pos) world.Material { return w.slot(p).chunk.At(p.Index()) }

// Block returns the block at p and the shape that it has there.
func (w *World) Block(p world.Pos) (*world.Block, world.Shape) {
	c := w.slot(p).chunk
	b := w.palette.Block(c.At(p.Index()))
	if b.Class == world.Shaped {
		return b, b.ShapeIn(c.State(p.Index()))
	}
	return b, b.Shape
}

// Set changes the block at p.
func (w *World) Set(p world.Pos, m world.Material, state world.State) {
	s := w.slot(p)
	s.chunk = s.chunk.With(w.palette, p.Index(), m, state)
	w.land.store(p, s.chunk)
	w.changes = append(w.changes, p)
	w.history = noise.Hash(w.history<<16^w.history>>48^uint64(m)<<8^uint64(state), p.X, p.Y, p.Z)
}

// Changes returns the blocks set since the last call. The slice is valid until the next Set.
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
