package live

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"sync"

	"voxelcade/world"
	"voxelcade/world/terrain"
)

// Answer is what the original of a world says of one chunk.
type Answer struct {
	Key world.Key
	// Tick is one whose edits are all in the answer. Later ones may be as well.
	Tick int64
	// Has and Voxels are what the original's Edits gave.
	Has    bool
	Voxels []world.Voxel
}

// AnswerFrom returns what some edits, which hold all up to a tick, say of a chunk.
func AnswerFrom(edits Edits, k world.Key, tick int64) Answer {
	answer := Answer{Key: k, Tick: tick, Has: edits.Has(k)}
	if answer.Has {
		answer.Voxels = edits.Voxels(k)
	}
	return answer
}

const (
	// keptChunks is how many of its own widths a chunk may be from the viewer, and still be remembered.
	// That is further than any is drawn.
	keptChunks = 20
	// maxDownloadedVoxels is the most edits that a download holds, at six bytes each.
	maxDownloadedVoxels = 1 << 26
	// maxRecentChanges is how many changes are kept to be made again on answers that they have overtaken.
	maxRecentChanges = 1 << 15
)

// ErrTooManyEdits says that what is in view of a download is more than it can hold.
var ErrTooManyEdits = errors.New("there are too many edits in view")

// download is the edits of a world on another machine, as far as they have been asked for.
//
// Its readers never wait. They find no edit in a chunk that has not come, and that has the chunk asked for.
// What it holds depends only on what it was told, and not on what was asked.
type download struct {
	// mu guards chunks and wanted, which readers on any goroutine use.
	mu     sync.Mutex
	chunks map[world.Key]*downloadedChunk
	// wanted holds the chunks that were read while they were unknown or out of date.
	wanted map[world.Key]bool

	viewer     world.Pos
	voxelCount int
	// recent holds every change after the tick forgottenUpTo, the oldest first.
	recent        []timedChange
	forgottenUpTo int64
	questions     questions
}

// downloadedChunk is what is known of one chunk. If it has no edits, nor has any finer chunk inside it.
type downloadedChunk struct {
	has    bool
	voxels []world.Voxel
	// outdated says that the original has changed since, at changedTick or before.
	outdated    bool
	changedTick int64
	// read says that a reader has had its voxels, and so wants to hear when they change.
	read bool
}

type timedChange struct {
	Change
	tick int64
}

func newDownload() *download {
	return &download{chunks: map[world.Key]*downloadedChunk{}, wanted: map[world.Key]bool{}, questions: newQuestions()}
}

func (d *download) Has(k world.Key) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	if chunk := d.chunks[k]; chunk != nil {
		return chunk.has
	}
	if _, unknown := d.coarsestUnknown(k); unknown {
		d.wanted[k] = true
	}
	return false
}

func (d *download) Voxels(k world.Key) []world.Voxel {
	d.mu.Lock()
	defer d.mu.Unlock()
	chunk := d.chunks[k]
	if chunk == nil {
		return nil
	}
	chunk.read = true
	if chunk.outdated {
		d.wanted[k] = true
	}
	return chunk.voxels
}

// coarsestUnknown returns the chunk to ask about next on the way down to k, which has no entry of its own.
// There is none if k lies in a chunk that is known to have no edits.
func (d *download) coarsestUnknown(k world.Key) (next world.Key, unknown bool) {
	next = k
	for level := k.Level + 1; level < terrain.Levels; level++ {
		coarse := ancestor(k, level)
		if chunk := d.chunks[coarse]; chunk != nil {
			return next, chunk.has
		}
		next = coarse
	}
	return next, true
}

// isCurrent reports whether the edits of a chunk are known as they are now.
func (d *download) isCurrent(k world.Key) bool {
	if chunk := d.chunks[k]; chunk != nil {
		return !chunk.outdated
	}
	_, unknown := d.coarsestUnknown(k)
	return !unknown
}

// distance returns how many blocks the viewer is from a chunk along the axis on which that is most.
func (d *download) distance(k world.Key) int64 {
	gap := func(start, viewer int64) int64 { return max(start-viewer, viewer-start-k.Span()+1, 0) }
	origin := k.Origin()
	return max(gap(origin.X, d.viewer.X), gap(origin.Y, d.viewer.Y), gap(origin.Z, d.viewer.Z))
}

func (d *download) isKept(k world.Key) bool { return d.distance(k) <= keptChunks*k.Span() }

// mark notes that there are edits in or beside a chunk, and in each coarser one that holds it.
// It appends those for which that is news.
func (d *download) mark(k world.Key, news []world.Key) []world.Key {
	for level := k.Level; level < terrain.Levels; level++ {
		coarse := ancestor(k, level)
		old := d.chunks[coarse]
		if old != nil && old.has {
			break
		}
		wasCurrent := d.isCurrent(coarse)
		delete(d.chunks, coarse)
		if d.isKept(coarse) {
			// What had no edits has only those that it is told of from now on.
			d.chunks[coarse] = &downloadedChunk{has: true, outdated: level <= lastEditedLevel && !wasCurrent}
			news = append(news, coarse)
		}
	}
	return news
}

// outdate notes that a level-0 chunk has changed, so that it and the coarser ones from some level up must be asked for again.
func (d *download) outdate(k world.Key, firstLevel int, tick int64) {
	for level := firstLevel; level <= lastEditedLevel; level++ {
		coarse := ancestor(k, level)
		if chunk := d.chunks[coarse]; chunk != nil {
			chunk.outdated = true
			chunk.changedTick = tick
			if chunk.read {
				d.wanted[coarse] = true
			}
		}
	}
}

// keepPatch takes what a level-0 chunk has become by changes that the replica was told of.
func (d *download) keepPatch(k world.Key, p *patch, tick int64) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.mark(k, nil)
	for face := range world.Faces {
		if p.touchedFaces>>face&1 != 0 {
			d.mark(k.Beside(face), nil)
		}
	}
	d.outdate(k, 1, tick)
	if chunk := d.chunks[k]; chunk != nil {
		d.setVoxels(chunk, p.voxels)
		chunk.read = true
		if chunk.outdated {
			d.wanted[k] = true
		}
	}
}

func (d *download) setVoxels(chunk *downloadedChunk, voxels []world.Voxel) {
	d.voxelCount += len(voxels) - len(chunk.voxels)
	chunk.voxels = voxels
}

// remember keeps changes for answers that were sent before them and arrive after.
func (d *download) remember(changes []Change, tick int64) {
	for _, change := range changes {
		d.recent = append(d.recent, timedChange{Change: change, tick: tick})
	}
	if len(d.recent) > maxRecentChanges {
		kept := len(d.recent) - maxRecentChanges/2
		d.forgottenUpTo = d.recent[kept-1].tick
		d.recent = slices.Clone(d.recent[kept:])
	}
}

// takeNotice notes that a level-0 chunk has changed in a way that the replica is not told of.
// It appends the chunks whose look may differ already.
func (d *download) takeNotice(k world.Key, tick int64, news []world.Key) []world.Key {
	d.mu.Lock()
	defer d.mu.Unlock()
	news = d.mark(k, news)
	for face := range world.Faces {
		if beside := k.Beside(face); d.isKept(beside) {
			news = d.mark(beside, news)
		}
	}
	d.outdate(k, 0, tick)
	return news
}

// takeAnswer keeps an answer, and appends the chunks whose look it changes.
func (d *download) takeAnswer(answer Answer, news []world.Key) ([]world.Key, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	k := answer.Key
	d.questions.answered(k, len(answer.Voxels))
	if !d.isKept(k) {
		return news, nil
	}
	if answer.Has {
		news = d.mark(k, news)
	} else if d.chunks[k] == nil {
		d.chunks[k] = new(downloadedChunk)
	}

	chunk := d.chunks[k]
	chunk.outdated = answer.Tick < chunk.changedTick
	voxels := answer.Voxels
	if k.Level == 0 && chunk.has {
		voxels = d.withRecentChanges(answer)
		chunk.outdated = chunk.outdated || answer.Tick < d.forgottenUpTo
	}
	if !slices.Equal(voxels, chunk.voxels) {
		d.setVoxels(chunk, voxels)
		news = append(news, k)
	}
	if d.voxelCount > maxDownloadedVoxels {
		return news, ErrTooManyEdits
	}
	return news, nil
}

// withRecentChanges returns the voxels of an answer about a level-0 chunk, with the changes that have overtaken it.
func (d *download) withRecentChanges(answer Answer) []world.Voxel {
	first, _ := slices.BinarySearchFunc(d.recent, answer.Tick+1, func(c timedChange, tick int64) int { return cmp.Compare(c.tick, tick) })
	later := draft{}
	for _, change := range d.recent[first:] {
		if change.At.Key(0) == answer.Key {
			index := uint16(change.At.Index())
			later[index] = world.Voxel{Index: index, Material: change.Material, State: change.State}
		}
	}
	if len(later) == 0 {
		return answer.Voxels
	}
	for _, voxel := range answer.Voxels {
		if _, overtaken := later[voxel.Index]; !overtaken {
			later[voxel.Index] = voxel
		}
	}
	return slices.SortedFunc(maps.Values(later), byIndex)
}

// moveViewer forgets what is now too far away to be drawn, and returns the chunks that that was.
func (d *download) moveViewer(to world.Pos) (forgotten []world.Key) {
	d.mu.Lock()
	defer d.mu.Unlock()
	movedOn := to.Key(1) != d.viewer.Key(1)
	d.viewer = to
	if !movedOn {
		return nil
	}
	for k, chunk := range d.chunks {
		if !d.isKept(k) {
			d.setVoxels(chunk, nil)
			delete(d.chunks, k)
			forgotten = append(forgotten, k)
		}
	}
	return forgotten
}

// doubtAll is for when changes may have been missed. What was known still shows until it has come again.
func (d *download) doubtAll() {
	d.mu.Lock()
	defer d.mu.Unlock()
	for k, chunk := range d.chunks {
		if !chunk.has {
			delete(d.chunks, k)
		} else if k.Level <= lastEditedLevel {
			chunk.outdated = true
			chunk.changedTick = 0
			d.wanted[k] = true
		}
	}
	d.recent = nil
	d.forgottenUpTo = 0
	d.questions = newQuestions()
}
