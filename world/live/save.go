package live

import (
	"maps"
	"sync"

	"voxelcade/world"
)

// Store is where a world is kept. Any number of goroutines read it, while one commits.
// What it cannot read it recovers as best it can, and reports in a way of its own.
type Store interface {
	// Edits answers for what has been committed. It has a chunk that was committed with no voxels, too.
	Edits
	// Record returns a record, or nil.
	Record(key RecordKey) []byte
	// Commit keeps all of the changes or none.
	Commit(c *Changes) error
}

// Changes is what has happened to a world between two moments.
type Changes struct {
	// Chunks holds every voxel that differs from the generated one, for each chunk of any
	// level that has changed. A chunk with none only marks that edits lie in or beside it.
	Chunks map[world.Key][]world.Voxel
	// Records holds nil for each that is to be deleted.
	Records map[RecordKey][]byte
	// Centre is where the first anchor of the last Tick was, and Ticks how often it has been called in all.
	Centre world.Pos
	Ticks  int64
}

// pendingSave is what a call of Save found that the store lacks.
type pendingSave struct {
	chunks  map[world.Key]*patch
	records recordWrites
	centre  world.Pos
	ticks   int64
}

// mergeSaves returns one save that does the work of two, either of which may be nil. It may change the earlier.
func mergeSaves(earlier, later *pendingSave) *pendingSave {
	if earlier == nil {
		return later
	}
	if later != nil {
		maps.Copy(earlier.chunks, later.chunks)
		maps.Copy(earlier.records, later.records)
		earlier.centre = later.centre
		earlier.ticks = later.ticks
	}
	return earlier
}

// saver passes saves to a goroutine that commits them.
type saver struct {
	// chunks holds those that have been edited since the last Save.
	chunks  map[world.Key]*patch
	running sync.WaitGroup

	// mu guards the rest.
	mu      sync.Mutex
	waiting *pendingSave
	busy    bool
	lastErr error
}

// Save takes the world as it is now, and commits it on another goroutine. It never waits for the store.
// What a commit fails to keep goes with the next. Nothing that rules can read depends on when it is called.
func (w *World) Save() {
	if w.terrain.store == nil {
		return
	}
	w.saveFlows()
	s := &w.saver
	save := &pendingSave{chunks: s.chunks, records: w.records.sinceSave, centre: w.flows.centre, ticks: w.flows.now}
	s.chunks = map[world.Key]*patch{}
	w.records.sinceSave = recordWrites{}

	s.mu.Lock()
	defer s.mu.Unlock()
	s.waiting = mergeSaves(s.waiting, save)
	if !s.busy {
		s.busy = true
		s.running.Go(w.commitWaiting)
	}
}

// Saving reports whether a commit is under way, and why the last one failed, if it did.
func (w *World) Saving() (busy bool, err error) {
	w.saver.mu.Lock()
	defer w.saver.mu.Unlock()
	return w.saver.busy, w.saver.lastErr
}

// Wait returns once every Save so far has been committed or has failed.
func (w *World) Wait() error {
	w.saver.running.Wait()
	_, err := w.Saving()
	return err
}

// commitWaiting runs on its own goroutine until no save waits. It leaves a failed one for the next Save to join.
func (w *World) commitWaiting() {
	s := &w.saver
	s.mu.Lock()
	defer s.mu.Unlock()
	var failed *pendingSave
	for s.waiting != nil {
		next := s.waiting
		s.waiting = nil

		s.mu.Unlock()
		save := mergeSaves(failed, next)
		err := w.commit(save)
		s.mu.Lock()

		s.lastErr = err
		failed = nil
		if err != nil {
			failed = save
		}
	}
	s.waiting = failed
	s.busy = false
}

func (w *World) commit(save *pendingSave) error {
	changes := &Changes{
		Chunks:  w.terrain.rowsToStore(save.chunks),
		Records: make(map[RecordKey][]byte, len(save.records)),
		Centre:  save.centre,
		Ticks:   save.ticks,
	}
	for key, data := range save.records {
		changes.Records[key] = data.bytes()
	}
	if err := w.terrain.store.Commit(changes); err != nil {
		return err
	}
	w.terrain.release(save.chunks, changes.Chunks)
	w.records.release(save.records)
	return nil
}
