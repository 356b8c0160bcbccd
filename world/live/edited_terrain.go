package live

import (
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"voxelcade/world"
	"voxelcade/world/internal/cache"
	"voxelcade/world/terrain"
)

const (
	// cachedGeneratedChunks is enough for the neighbours of what is being meshed, at about 48 kB each.
	cachedGeneratedChunks = 3072
	cachedEditedChunks    = 1024
	// cachedStoreAnswers is how many answers are kept to whether the store has a chunk.
	cachedStoreAnswers = 16384
)

// EditedTerrain is generated terrain with the players' edits on top, at every level of
// detail. Any goroutine may read it; only its World changes it. It is a stream.Source.
//
// It holds in memory only the edits that the store lacks, and caches of a fixed size.
type EditedTerrain struct {
	terrain.Generator
	store     Store // It is nil for a world that is kept nowhere.
	generated *cache.Cache[*world.Chunk]
	edited    *cache.Cache[editedChunk]
	inStore   *cache.Cache[bool]

	// isDownloading says that the store's answers change, and are quick, so none is kept.
	isDownloading bool
	// guessed is nil unless a Replica has guesses. Readers see them, and the World does not.
	guessed atomic.Pointer[guessedChunks]

	// mu guards the two maps.
	mu sync.RWMutex
	// unsaved holds the patches that the store lacks, under their own chunk and each coarse one in which they show.
	unsaved map[world.Key]map[world.Key]*patch
	// affected counts, for each chunk, the unsaved patches that may have changed its look.
	affected map[world.Key]int
}

func newEditedTerrain(generator terrain.Generator, store Store) *EditedTerrain {
	cached := withCache(generator)
	l := &EditedTerrain{
		Generator: cached.Generator,
		generated: cached.chunks,
		store:     store,
		unsaved:   map[world.Key]map[world.Key]*patch{},
		affected:  map[world.Key]int{},
	}
	l.edited = cache.New(cachedEditedChunks, l.applyEdits)
	l.inStore = cache.New(cachedStoreAnswers, l.askStore)
	return l
}

// Extent returns the corners of the world and how many levels it has.
func (l *EditedTerrain) Extent() (lo, hi world.Pos, levels int) {
	// The view goes on past where a player can.
	const horizonBlocks = 1 << 17
	const edge = world.Limit + horizonBlocks
	return world.Pos{X: -edge, Y: -edge, Z: -edge}, world.Pos{X: edge, Y: edge, Z: edge}, terrain.Levels
}

// Survey says what k and the finer chunks inside it may hold.
func (l *EditedTerrain) Survey(k world.Key) world.Occupancy {
	guessed := l.guessed.Load()
	if l.isAffected(k) || guessed != nil && guessed.affected[k] {
		return world.Edited
	}
	return l.Generator.Survey(k)
}

// Chunk returns the voxels at k as they are now.
func (l *EditedTerrain) Chunk(k world.Key) *world.Chunk {
	if guessed := l.guessed.Load(); guessed != nil {
		if chunk, has := guessed.chunks[k]; has {
			return chunk
		}
	}
	return l.editedChunk(k).chunk
}

func (l *EditedTerrain) editedChunk(k world.Key) editedChunk {
	if k.Level <= lastEditedLevel && l.isAffected(k) {
		return l.edited.Get(k)
	}
	generated := l.generated.Get(k)
	return editedChunk{chunk: generated, generated: generated}
}

// isAffected reports whether an edit may have changed the look of k.
func (l *EditedTerrain) isAffected(k world.Key) bool {
	l.mu.RLock()
	byUnsaved := l.affected[k] > 0
	l.mu.RUnlock()
	return byUnsaved || l.isStored(k)
}

func (l *EditedTerrain) isStored(k world.Key) bool {
	if l.isDownloading {
		return l.store.Has(k)
	}
	return l.store != nil && l.inStore.Get(k)
}

// askStore asks for k only if the store has the coarser chunk that holds k, so untouched land costs no reading.
func (l *EditedTerrain) askStore(k world.Key) bool {
	parentLevel := k.Level + 1
	if parentLevel < terrain.Levels && !l.inStore.Get(ancestor(k, parentLevel)) {
		return false
	}
	return l.store.Has(k)
}

func (l *EditedTerrain) storedVoxels(k world.Key) []world.Voxel {
	if !l.isStored(k) {
		return nil
	}
	return l.store.Voxels(k)
}

// editsIn returns the voxels of a chunk that differ from the generated ones. It reads the unsaved edits
// before the store's, so a save that ends in between makes it find some twice and miss none.
func (l *EditedTerrain) editsIn(k world.Key) []world.Voxel {
	l.mu.RLock()
	unsaved := maps.Clone(l.unsaved[k])
	l.mu.RUnlock()

	if k.Level > 0 {
		return downsample(l.Blocks(0), k, l.storedVoxels(k), unsaved)
	}
	if p := unsaved[k]; p != nil {
		return p.voxels
	}
	return l.storedVoxels(k)
}

// applyEdits puts the edits on a generated chunk.
func (l *EditedTerrain) applyEdits(k world.Key) editedChunk {
	voxels := l.editsIn(k)
	edited := editedChunk{generated: l.generated.Get(k)}
	if k.Level == 0 {
		edited.patch = newPatch(voxels)
	}
	edited.chunk = edited.generated
	if len(voxels) > 0 {
		edited.chunk = edited.generated.Edit(l.Blocks(k.Level), voxels...)
	}
	return edited
}

// publish makes a new version of a level-0 chunk the one that every reader finds.
func (l *EditedTerrain) publish(k world.Key, edited editedChunk) {
	l.addUnsaved(k, edited.patch)
	l.edited.Put(k, edited)
	for level := 1; level <= lastEditedLevel; level++ {
		l.edited.Forget(ancestor(k, level))
	}
}

// addUnsaved takes the place of any patch that the chunk had.
func (l *EditedTerrain) addUnsaved(k world.Key, p *patch) {
	l.mu.Lock()
	defer l.mu.Unlock()
	old := l.unsaved[k][k]
	if old == nil {
		l.countAffected(k, p, 1)
	} else if old.touchedFaces != p.touchedFaces {
		l.countAffected(k, p, 1)
		l.countAffected(k, old, -1)
	}
	for level := range lastEditedLevel + 1 {
		coarse := ancestor(k, level)
		if l.unsaved[coarse] == nil {
			l.unsaved[coarse] = map[world.Key]*patch{}
		}
		l.unsaved[coarse][k] = p
	}
}

// removeUnsaved does nothing if the patch has been replaced.
func (l *EditedTerrain) removeUnsaved(k world.Key, p *patch) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.unsaved[k][k] != p {
		return
	}
	l.countAffected(k, p, -1)
	for level := range lastEditedLevel + 1 {
		coarse := ancestor(k, level)
		delete(l.unsaved[coarse], k)
		if len(l.unsaved[coarse]) == 0 {
			delete(l.unsaved, coarse)
		}
	}
}

// countAffected adds to the count of each chunk that the patch of k affects. The caller holds mu.
func (l *EditedTerrain) countAffected(k world.Key, p *patch, change int) {
	for affected := range p.affectedChunks(k) {
		l.affected[affected] += change
		if l.affected[affected] == 0 {
			delete(l.affected, affected)
		}
	}
}

// rowsToStore returns what the store must be given, at every level, to hold some patches.
func (l *EditedTerrain) rowsToStore(patches map[world.Key]*patch) map[world.Key][]world.Voxel {
	rows := map[world.Key][]world.Voxel{}
	for k, p := range patches {
		for affected := range p.affectedChunks(k) {
			if _, listed := rows[affected]; !listed && !l.isStored(affected) {
				rows[affected] = nil
			}
		}
		rows[k] = p.voxels
	}
	for coarse, patchesInside := range groupByAncestor(patches) {
		old := l.storedVoxels(coarse)
		voxels := downsample(l.Blocks(0), coarse, old, patchesInside)
		if !slices.Equal(voxels, old) {
			rows[coarse] = voxels
		}
	}
	return rows
}

// release lets go of patches once the store has their rows. It takes the lock for
// one patch at a time, so that no frame waits long.
func (l *EditedTerrain) release(patches map[world.Key]*patch, rows map[world.Key][]world.Voxel) {
	for k := range rows {
		l.inStore.Put(k, true)
	}
	for k, p := range patches {
		l.removeUnsaved(k, p)
	}
}
