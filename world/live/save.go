package live

import (
	"maps"
	"sync"

	"voxelcade/world"
)

// Store is where a world is kept. Any number of goroutines read it, while one commits.
// What it cannot read it recovers as best it can, and reports in a way of its own.
type Store interface {
	// Has reports whether a chunk has been committed, even with no voxels.
	Has(k world.Key) bool
	// Voxels returns those of a chunk, in the order of their Index.
	Voxels(k world.Key) []world.Voxel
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
	// Centre is what Tick was last given, and Ticks how often it has been called in all.
	Centre world.Pos
	Ticks  int64
}

// moment is a world as a call of Save found it, less what the store has.
type moment struct {
	chunks  map[world.Key]*patch
	records map[RecordKey]*[]byte
	centre  world.Pos
	ticks   int64
}

// then returns the two as one.
func (m *moment) then(later *moment) *moment {
	switch {
	case m == nil:
		return later
	case later != nil:
		maps.Copy(m.chunks, later.chunks)
		maps.Copy(m.records, later.records)
		m.centre = later.centre
		m.ticks = later.ticks
	}
	return m
}

// saver passes moments to a goroutine that commits them.
type saver struct {
	chunks  map[world.Key]*patch // edited since the last Save
	running sync.WaitGroup

	mu      sync.Mutex
	waiting *moment
	busy    bool
	err     error // of the last commit
}

// Save takes the world as it is now, and commits it on another goroutine. It never waits for the store.
// What a commit fails to keep goes with the next. Nothing that rules can read depends on when it is called.
func (w *World) Save() {
	if w.land.store == nil {
		return
	}
	w.saveFlows()
	s := &w.saver
	now := &moment{s.chunks, w.records.fresh, w.flows.centre, w.flows.now}
	s.chunks, w.records.fresh = map[world.Key]*patch{}, map[RecordKey]*[]byte{}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.waiting = s.waiting.then(now)
	if !s.busy {
		s.busy = true
		s.running.Go(w.commitAll)
	}
}

// Saving reports whether a commit is under way, and why the last one failed, if it did.
func (w *World) Saving() (busy bool, err error) {
	w.saver.mu.Lock()
	defer w.saver.mu.Unlock()
	return w.saver.busy, w.saver.err
}

// Wait returns once every Save so far has been committed or has failed.
func (w *World) Wait() error {
	w.saver.running.Wait()
	_, err := w.Saving()
	return err
}

func (w *World) commitAll() {
	s := &w.saver
	s.mu.Lock()
	defer s.mu.Unlock()
	var failed *moment
	for s.waiting != nil {
		later := s.waiting
		s.waiting = nil
		s.mu.Unlock()
		m := failed.then(later)
		err := w.commit(m)
		s.mu.Lock()
		s.err, failed = err, nil
		if err != nil {
			failed = m
		}
	}
	s.waiting, s.busy = failed, false
}

func (w *World) commit(m *moment) error {
	c := &Changes{Chunks: w.land.rows(m.chunks), Records: make(map[RecordKey][]byte, len(m.records)), Centre: m.centre, Ticks: m.ticks}
	for key, data := range m.records {
		c.Records[key] = *data
	}
	if err := w.land.store.Commit(c); err != nil {
		return err
	}
	w.land.release(m.chunks, c.Chunks)
	w.records.release(m.records)
	return nil
}
