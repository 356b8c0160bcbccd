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

// recordData is what a record holds, or a promise of that. Nil holds nothing.
type recordData struct {
	// load is nil if data is there from the start. Any goroutine may call it, and it does its work only once.
	load func() []byte
	data []byte
	// size is the length of the data, or a guess at it.
	size int
}

func (d *recordData) bytes() []byte {
	switch {
	case d == nil:
		return nil
	case d.load != nil:
		return d.load()
	}
	return d.data
}

func (d *recordData) cacheBytes() int {
	if d == nil {
		return cacheEntryBytes
	}
	return cacheEntryBytes + d.size
}

// recordWrites holds the data that records have been given. Each write has a pointer of its own,
// which tells it from a later one of the same bytes.
type recordWrites map[RecordKey]*recordData

// records holds the records that the store lacks, and a cache of the rest.
type records struct {
	store     Store // It is nil for a world that is kept nowhere.
	cache     recordCache
	sinceSave recordWrites

	// mu guards unsaved, which the goroutine that commits also changes.
	mu      *sync.Mutex
	unsaved recordWrites
}

func newRecords(store Store) records {
	return records{
		store:     store,
		cache:     newRecordCache(),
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

// SetRecordLater is SetRecord for data that takes long to encode. The function is called at most once, by the goroutine
// that commits unless the record is read first, so it must use only what never changes. Size is a guess at its length.
func (w *World) SetRecordLater(name string, at world.Pos, size int, encode func() []byte) {
	w.records.write(RecordKey{Name: name, At: at}, &recordData{load: sync.OnceValue(encode), size: size})
}

func (r *records) get(key RecordKey) []byte {
	if held, found := r.inMemory(key); found {
		data := held.bytes()
		if held != nil && held.load != nil && r.store != nil {
			r.remember(key, data)
		}
		return data
	}
	data := r.store.Record(key)
	r.remember(key, data)
	return data
}

// inMemory returns a record, unless the store would have to be asked for it.
func (r *records) inMemory(key RecordKey) (data *recordData, found bool) {
	data, found = r.cache.get(key)
	if found {
		return data, true
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	data, found = r.unsaved[key]
	return data, found || r.store == nil
}

func (r *records) remember(key RecordKey, data []byte) {
	if data == nil {
		r.cache.put(key, nil)
	} else {
		r.cache.put(key, &recordData{data: data, size: len(data)})
	}
}

// expect returns a function that reads a record from the store into the cache, or nil if there is no need.
// A write takes the place of that entry, so a late reading cannot bring back what was there before.
func (r *records) expect(key RecordKey) (read func() []byte) {
	if _, found := r.inMemory(key); found {
		return nil
	}
	read = sync.OnceValue(func() []byte { return r.store.Record(key) })
	r.cache.put(key, &recordData{load: read})
	return read
}

func (r *records) set(key RecordKey, data []byte) {
	old, cached := r.cache.get(key)
	isKnown := cached && (old == nil || old.load == nil)
	if isKnown && bytes.Equal(old.bytes(), data) {
		return
	}
	if len(data) == 0 {
		data = nil
	}
	r.write(key, &recordData{data: data, size: len(data)})
}

func (r *records) write(key RecordKey, data *recordData) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.unsaved[key] = data
	if r.store != nil {
		r.sinceSave[key] = data
		r.cache.put(key, data)
	} else if data.load == nil && data.data == nil {
		delete(r.unsaved, key)
	}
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
