package live

import (
	"maps"
	"slices"
	"sync"

	"voxelcade/world"
	"voxelcade/world/internal/cache"
	"voxelcade/world/terrain"
)

const (
	// cachedChunks holds the neighbours of what is being meshed, at up to 48 kB each.
	cachedChunks = 3072
	// cachedEdits is how many chunks are kept with their edits applied.
	cachedEdits = 1024
	// cachedMarks is how many answers are kept to whether the store has a chunk.
	cachedMarks = 16384
)

// Land is generated terrain with the player's edits on top, at every level of
// detail. Any goroutine may read it; only its World changes it. It is a stream.Source.
//
// It holds in memory only the edits that the store lacks, and caches of a fixed size.
type Land struct {
	terrain.Generator
	store     Store // or nil
	generated *cache.Cache[*world.Chunk]
	edited    *cache.Cache[edit]
	stored    *cache.Cache[bool]

	mu sync.RWMutex
	// unsaved holds the patches that the store lacks, under their own chunk and each coarse one in which they show.
	unsaved map[world.Key]map[world.Key]*patch
	// reached counts those that reach each chunk.
	reached map[world.Key]int
}

func newLand(g terrain.Generator, s Store) *Land {
	l := &Land{Generator: g, store: s, unsaved: map[world.Key]map[world.Key]*patch{}, reached: map[world.Key]int{}}
	l.generated, l.edited, l.stored = cache.New(cachedChunks, g.Chunk), cache.New(cachedEdits, l.compose), cache.New(cachedMarks, l.lookUp)
	return l
}

// Extent returns the corners of the world and how many levels it has.
func (l *Land) Extent() (lo, hi world.Pos, levels int) {
	const edge = world.Limit + 1<<17 // the horizon goes on past where a player can
	return world.Pos{X: -edge, Y: -edge, Z: -edge}, world.Pos{X: edge, Y: edge, Z: edge}, terrain.Levels
}

// Survey says what k and the finer chunks inside it may hold.
func (l *Land) Survey(k world.Key) world.Content {
	if l.disturbed(k) {
		return world.Edited
	}
	return l.Generator.Survey(k)
}

// Chunk returns the voxels at k as they are now.
func (l *Land) Chunk(k world.Key) *world.Chunk { return l.edit(k).chunk }

func (l *Land) edit(k world.Key) edit {
	if k.Level <= lastEditedLevel && l.disturbed(k) {
		return l.edited.Get(k)
	}
	c := l.generated.Get(k)
	return edit{chunk: c, generated: c}
}

// disturbed reports whether an edit may have changed the look of k.
func (l *Land) disturbed(k world.Key) bool {
	l.mu.RLock()
	reached := l.reached[k] > 0
	l.mu.RUnlock()
	return reached || l.store != nil && l.stored.Get(k)
}

// lookUp asks the store for k only if it has the chunk that holds k, so untouched land costs no reading.
func (l *Land) lookUp(k world.Key) bool {
	if k.Level+1 < terrain.Levels && !l.stored.Get(k.Origin().Key(k.Level+1)) {
		return false
	}
	return l.store.Has(k)
}

// compose puts the edits on a generated chunk. It reads the unsaved ones before the
// store's, so a save that ends in between makes it apply some twice and miss none.
func (l *Land) compose(k world.Key) edit {
	l.mu.RLock()
	unsaved := maps.Clone(l.unsaved[k])
	l.mu.RUnlock()
	e := edit{generated: l.generated.Get(k), patch: unsaved[k]}
	var voxels []world.Voxel
	switch {
	case k.Level > 0:
		voxels = coarsen(l.Palette(0), k, l.savedVoxels(k), unsaved)
	case e.patch != nil:
		voxels = e.patch.voxels
	default:
		voxels = l.savedVoxels(k)
		e.patch = newPatch(voxels)
	}
	e.chunk = e.generated
	if len(voxels) > 0 {
		e.chunk = e.generated.Edit(l.Palette(k.Level), voxels...)
	}
	return e
}

func (l *Land) savedVoxels(k world.Key) []world.Voxel {
	if l.store == nil || !l.stored.Get(k) {
		return nil
	}
	return l.store.Voxels(k)
}

// publish makes an edit of a level-0 chunk the one that every reader finds.
func (l *Land) publish(k world.Key, e edit) {
	l.mu.Lock()
	if old := l.unsaved[k][k]; old == nil || old.faces != e.patch.faces {
		l.count(k, e.patch, 1)
		l.count(k, old, -1)
	}
	for level := range lastEditedLevel + 1 {
		coarse := holder(k, level)
		if l.unsaved[coarse] == nil {
			l.unsaved[coarse] = map[world.Key]*patch{}
		}
		l.unsaved[coarse][k] = e.patch
	}
	l.mu.Unlock()
	l.edited.Put(k, e)
	for level := 1; level <= lastEditedLevel; level++ {
		l.edited.Forget(holder(k, level))
	}
}

func (l *Land) count(k world.Key, p *patch, by int) {
	if p == nil {
		return
	}
	for reached := range p.reach(k) {
		l.reached[reached] += by
		if l.reached[reached] == 0 {
			delete(l.reached, reached)
		}
	}
}

// rows returns what the store must be given, at every level, to hold some patches.
func (l *Land) rows(patches map[world.Key]*patch) map[world.Key][]world.Voxel {
	rows := map[world.Key][]world.Voxel{}
	for k, p := range patches {
		for reached := range p.reach(k) {
			if _, listed := rows[reached]; !listed && !l.stored.Get(reached) {
				rows[reached] = nil
			}
		}
		rows[k] = p.voxels
	}
	for k, fine := range groupByHolder(patches) {
		old := l.savedVoxels(k)
		if voxels := coarsen(l.Palette(0), k, old, fine); !slices.Equal(voxels, old) {
			rows[k] = voxels
		}
	}
	return rows
}

// release lets go of patches once the store has their rows, unless they have been replaced since.
func (l *Land) release(patches map[world.Key]*patch, rows map[world.Key][]world.Voxel) {
	for k := range rows {
		l.stored.Put(k, true)
	}
	for k, p := range patches {
		l.mu.Lock() // for one at a time, so that no frame waits long
		if l.unsaved[k][k] == p {
			l.count(k, p, -1)
			for level := range lastEditedLevel + 1 {
				coarse := holder(k, level)
				delete(l.unsaved[coarse], k)
				if len(l.unsaved[coarse]) == 0 {
					delete(l.unsaved, coarse)
				}
			}
		}
		l.mu.Unlock()
	}
}
