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
	maxCachedRecordBytes = 4 << 20
	// cacheEntryBytes is roughly what an entry in the cache takes besides its data.
	cacheEntryBytes = 128
)

// recordWrites holds the data that records have been given. Each write has a pointer of its own,
// which tells it from a later one of the same bytes.
type recordWrites map[RecordKey]*[]byte

// records holds the records that the store lacks, and a cache of the rest.
type records struct {
	store       Store // It is nil for a world that is kept nowhere.
	cached      map[RecordKey][]byte
	cachedBytes int
	sinceSave   recordWrites

	// mu guards unsaved, which the goroutine that commits also changes.
	mu      *sync.Mutex
	unsaved recordWrites
}

func newRecords(store Store) records {
	return records{
		store:     store,
		cached:    map[RecordKey][]byte{},
		sinceSave: recordWrites{},
		mu:        new(sync.Mutex),
		unsaved:   recordWrites{},
	}
}

// Record returns what SetRecord was last given for a name and a place, or nil. The caller must not change it.
func (w *World) Record(name string, at world.Pos) []byte {
	return w.records.get(RecordKey{Name: name, At: at})
}

// SetRecord keeps a game's data under a name and a place, to be saved in the same transaction as
// the blocks. Empty data deletes the record. The caller must not change the data afterwards.
// Names that start with "live." are this package's own.
func (w *World) SetRecord(name string, at world.Pos, data []byte) {
	w.records.set(RecordKey{Name: name, At: at}, data)
}

func (r *records) get(key RecordKey) []byte {
	if data, ok := r.cached[key]; ok {
		return data
	}
	r.mu.Lock()
	unsaved := r.unsaved[key]
	r.mu.Unlock()
	if unsaved != nil {
		return *unsaved
	}
	if r.store == nil {
		return nil
	}
	data := r.store.Record(key)
	r.cache(key, data)
	return data
}

func (r *records) set(key RecordKey, data []byte) {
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
		r.sinceSave[key] = &data
		r.cache(key, data)
	} else if data == nil {
		delete(r.unsaved, key)
	}
}

// cache empties the whole cache when it is full.
func (r *records) cache(key RecordKey, data []byte) {
	r.cachedBytes += len(data) + cacheEntryBytes
	if r.cachedBytes > maxCachedRecordBytes {
		clear(r.cached)
		r.cachedBytes = len(data)
	}
	r.cached[key] = data
}

// release lets go of records once the store has them, unless they have been set since.
func (r *records) release(saved recordWrites) {
	for key, data := range saved {
		r.mu.Lock()
		if r.unsaved[key] == data {
			delete(r.unsaved, key)
		}
		r.mu.Unlock()
	}
}
