package live

import (
	"runtime"
	"sync"

	"voxelcade/world"
)

// maxPrefetches is how many may wait. Any more are dropped, and their work is done when it is needed.
const maxPrefetches = 16384

// Many anchors far apart need larger caches than one does: for the chunks about each, and those that its creatures are in.
const (
	cachedChunksPerAnchor  = 80
	cachedAnswersPerAnchor = 512
)

// prefetchMargin is how many blocks about each anchor are generated ahead of need.
var prefetchMargin = world.Pos{X: 18, Y: 12, Z: 18}

// prefetcher does work that fills caches, on a goroutine that runs only while there is some.
// The rules find the same whether or not it has got there first.
type prefetcher struct {
	mu      sync.Mutex
	waiting []func()
	busy    bool
}

func (p *prefetcher) add(task func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.waiting) >= maxPrefetches {
		return
	}
	p.waiting = append(p.waiting, task)
	if !p.busy {
		p.busy = true
		go p.work()
	}
}

func (p *prefetcher) work() {
	for {
		p.mu.Lock()
		tasks := p.waiting
		p.waiting = nil
		p.busy = len(tasks) > 0
		p.mu.Unlock()
		if len(tasks) == 0 {
			return
		}
		for _, task := range tasks {
			task()
			// A tick that is due should not have to wait for a processor.
			runtime.Gosched()
		}
	}
}

// Prefetch has another goroutine read the terrain, so that the rules find in the caches what they will soon ask for.
// The function may run late or never, and must touch nothing but the terrain.
func (w *World) Prefetch(read func(*EditedTerrain)) {
	w.prefetcher.add(func() { read(w.terrain) })
}

// PrefetchRecord has another goroutine read a record from the store, ahead of a call of Record.
func (w *World) PrefetchRecord(name string, at world.Pos) {
	if read := w.records.expect(RecordKey{Name: name, At: at}); read != nil {
		w.prefetcher.add(func() { read() })
	}
}

// prepareFor sizes the caches for some anchors. If there are several, it prefetches the chunks that each is coming to.
func (w *World) prepareFor(anchors []*Anchor) {
	if len(anchors) != w.preparedAnchors {
		w.preparedAnchors = len(anchors)
		w.terrain.generated.Resize(max(cachedGeneratedChunks, len(anchors)*cachedChunksPerAnchor))
		w.terrain.inStore.Resize(max(cachedStoreAnswers, len(anchors)*cachedAnswersPerAnchor))
		w.records.cache.generationBytes = max(cachedRecordBytes, len(anchors)*cachedRecordBytesPerAnchor) / 2
	}
	if len(anchors) < 2 {
		return
	}
	for _, anchor := range anchors {
		at := anchor.at
		corners := [2]world.Key{at.Sub(prefetchMargin).Key(0), at.Add(prefetchMargin).Key(0)}
		if corners != anchor.prefetched {
			anchor.prefetched = corners
			w.Prefetch(func(land *EditedTerrain) { land.Touch(at, prefetchMargin) })
		}
	}
}

// Touch brings into the caches the chunks that hold the blocks within a margin of one.
func (l *EditedTerrain) Touch(at, margin world.Pos) {
	lo := at.Sub(margin).Key(0)
	hi := at.Add(margin).Key(0)
	for offset := range world.Between(world.Pos{}, world.Pos{X: hi.X - lo.X, Y: hi.Y - lo.Y, Z: hi.Z - lo.Z}) {
		l.Chunk(lo.Offset(offset.X, offset.Y, offset.Z))
	}
}
