package live

import (
	"bytes"
	"sync"

	"voxelcade/world"
)

// RecordKey names a record. One that belongs to no place has the zero Pos.
type RecordKey struct {
	Name string
	At   world.Pos
}

const (
	cachedRecordBytes = 4 << 20
	recordOverhead    = 128 // bytes, roughly, of an entry in the cache
)

// records holds those that the store lacks, and a cache of the rest.
type records struct {
	store  Store // or nil
	cached map[RecordKey][]byte
	bytes  int                   // of those
	fresh  map[RecordKey]*[]byte // set since the last Save

	mu      *sync.Mutex
	unsaved map[RecordKey]*[]byte // the pointer tells one setting from the next
}

func newRecords(s Store) records {
	return records{store: s, cached: map[RecordKey][]byte{}, fresh: map[RecordKey]*[]byte{}, mu: new(sync.Mutex), unsaved: map[RecordKey]*[]byte{}}
}

// Record returns what SetRecord was last given for a name and a place, or nil. The caller must not change it.
func (w *World) Record(name string, at world.Pos) []byte {
	r, key := &w.records, RecordKey{name, at}
	if data, ok := r.cached[key]; ok {
		return data
	}
	r.mu.Lock()
	unsaved := r.unsaved[key]
	r.mu.Unlock()
	switch {
	case unsaved != nil:
		return *unsaved
	case r.store == nil:
		return nil
	}
	data := r.store.Record(key)
	r.remember(key, data)
	return data
}

// SetRecord keeps a game's data under a name and a place, to be saved in the same transaction as
// the blocks. Empty data deletes the record. The caller must not change the data afterwards.
// Names that start with "live." are this package's own.
func (w *World) SetRecord(name string, at world.Pos, data []byte) {
	r, key := &w.records, RecordKey{name, at}
	if old, ok := r.cached[key]; ok && bytes.Equal(old, data) {
		return
	}
	if len(data) == 0 {
		data = nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.unsaved[key] = &data
	if r.store != nil {
		r.fresh[key] = &data
		r.remember(key, data)
	} else if data == nil {
		delete(r.unsaved, key)
	}
}

func (r *records) remember(key RecordKey, data []byte) {
	r.bytes += len(data) + recordOverhead
	if r.bytes > cachedRecordBytes {
		clear(r.cached)
		r.bytes = len(data)
	}
	r.cached[key] = data
}

// release lets go of records once the store has them, unless they have been set since.
func (r *records) release(saved map[RecordKey]*[]byte) {
	for key, data := range saved {
		r.mu.Lock()
		if r.unsaved[key] == data {
			delete(r.unsaved, key)
		}
		r.mu.Unlock()
	}
}
