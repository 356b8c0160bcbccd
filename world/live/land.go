package live

import (
	"math/bits"
	"sync"

	"voxelcade/world"
	"voxelcade/world/internal/cache"
	"voxelcade/world/terrain"
)

// cachedChunks holds the neighbours of what is being meshed, at up to 48 kB each.
const cachedChunks = 3072

// lastEditedLevel is the coarsest level at which edits show: one voxel for each edited chunk.
const lastEditedLevel = world.ChunkShift

// Land is generated terrain with the player's edits on top, at every level of
// detail. Any goroutine may read it; only its World changes it. It is a stream.Source.
type Land struct {
	*terrain.Generator
	generated *cache.Cache[*world.Chunk]

	mu     sync.RWMutex
	edited map[world.Key]edit
	// inside lists the edited chunks within each coarse chunk, oldest first.
	inside map[world.Key][]world.Key
	// disturbed holds every chunk, of any level, whose look an edit may have changed.
	disturbed map[world.Key]bool
}

// edit is a level-0 chunk that has been changed. Neither part changes again.
type edit struct {
	chunk   *world.Chunk
	changed *world.Mask
}

func newLand(g *terrain.Generator) *Land {
	return &Land{
		Generator: g, generated: cache.New(cachedChunks, g.Chunk),
		edited: map[world.Key]edit{}, inside: map[world.Key][]world.Key{}, disturbed: map[world.Key]bool{},
	}
}

// Extent returns the corners of the world and how many levels it has.
func (l *Land) Extent() (lo, hi world.Pos, levels int) {
	const edge = world.Limit + 1<<17 // the horizon goes on past where a player can
	return world.Pos{X: -edge, Y: -edge, Z: -edge}, world.Pos{X: edge, Y: edge, Z: edge}, terrain.Levels
}

// Survey says what k and the finer chunks inside it may hold.
func (l *Land) Survey(k world.Key) world.Content {
	l.mu.RLock()
	disturbed := l.disturbed[k]
	l.mu.RUnlock()
	if disturbed {
		return world.Edited
	}
	return l.Generator.Survey(k)
}

// Chunk returns the voxels at k as they are now.
func (l *Land) Chunk(k world.Key) *world.Chunk {
	l.mu.RLock()
	e, edited := l.edited[k]
	inside := l.inside[k]
	l.mu.RUnlock()
	if edited {
		return e.chunk
	}
	c := l.generated.Get(k)
	if len(inside) == 0 {
		return c
	}
	v := new(world.Voxels)
	*v = *c.Voxels(v)
	for _, fine := range inside {
		l.mu.RLock()
		e := l.edited[fine]
		l.mu.RUnlock()
		l.shrink(v, k, fine, e)
	}
	return world.NewChunk(l.Palette(k.Level), v)
}

// shrink draws the edits of one chunk into the coarse voxels of k. A voxel
// becomes solid when a line of built blocks could cross it, so towers and
// bridges show from afar, and becomes air when half of it is dug out.
func (l *Land) shrink(v *world.Voxels, k, fine world.Key, e edit) {
	type tally struct {
		built, dug int
		material   world.Material
	}
	tallies := map[int]tally{}
	from, to := fine.Origin(), k.Origin()
	ox, oy, oz := int(from.X-to.X), int(from.Y-to.Y), int(from.Z-to.Z)
	for y := range e.changed {
		for z, rest := range e.changed[y] {
			for ; rest != 0; rest &= rest - 1 {
				x := bits.TrailingZeros32(rest)
				i := world.Index((ox+x)>>k.Level, (oy+y)>>k.Level, (oz+z)>>k.Level)
				t := tallies[i]
				if m := e.chunk.At(world.Index(x, y, z)); m == world.Air {
					t.dug++
				} else if l.Palette(0).Block(m).Class != world.Shaped {
					t.built, t.material = t.built+1, m
				}
				tallies[i] = t
			}
		}
	}
	for i, t := range tallies {
		if t.built >= 1<<k.Level {
			v[i] = t.material
		} else if 2*t.dug >= 1<<(3*k.Level) {
			v[i] = world.Air
		}
	}
}

// store publishes the chunk that results from changing the block at p.
func (l *Land) store(p world.Pos, c *world.Chunk) {
	l.mu.Lock()
	defer l.mu.Unlock()
	k := p.Key(0)
	changed := new(world.Mask)
	if old, ok := l.edited[k]; ok {
		*changed = *old.changed
	} else {
		for level := 1; level <= lastEditedLevel; level++ {
			l.inside[p.Key(level)] = append(l.inside[p.Key(level)], k)
		}
	}
	const mask = world.ChunkSize - 1
	changed[p.Y&mask][p.Z&mask] |= 1 << (p.X & mask)
	l.edited[k] = edit{c, changed}
	for level := range terrain.Levels {
		l.disturbed[p.Key(level)] = true
		for f := range world.Faces {
			l.disturbed[p.Add(f.Normal()).Key(level)] = true
		}
	}
}
