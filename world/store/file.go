package store

import (
	"errors"
	"path/filepath"
	"sync"
	"sync/atomic"

	"github.com/gofrs/flock"

	"voxelcade/world"
	"voxelcade/world/live"
)

// File is an open world. It is a live.Store.
type File struct {
	Header // as it was when opened
	site
	file      string
	lock      *flock.Flock
	materials atomic.Pointer[materials]
	trouble   atomic.Pointer[error]

	mu     sync.RWMutex // guards the choice of reader
	reader *reader      // nil until a new world is on the disk

	writer *writer // nil for a world that is only read
}

// open reads a world's header. It holds the lock from then on, if there is one, and lets go if it fails.
func open(s site, file string, palette *world.Palette, lock *flock.Flock, writer access) (*File, error) {
	f := &File{site: s, file: file, lock: lock}
	var m *materials
	var err error
	if f.reader, f.Header, err = openReader(file, writer); err == nil {
		m, err = readMaterials(f.reader.querier(), palette)
	}
	if err != nil {
		return nil, errors.Join(s.readError(file, err), f.Close())
	}
	f.materials.Store(m)
	return f, nil
}

// ReadCopy opens a copy of a world, as Backup or File.Copy made it, and changes nothing.
func ReadCopy(path string, palette *world.Palette) (*File, error) {
	return open(site{name: filepath.Base(path)}, path, palette, nil, nobody)
}

// Name returns the name of the world.
func (f *File) Name() string { return f.name }

// read notes the first failure of any reading.
func (f *File) read(with func(*reader) error) {
	f.mu.RLock()
	defer f.mu.RUnlock()
	if f.reader == nil {
		return
	}
	if err := f.readError(f.file, with(f.reader)); err != nil {
		f.trouble.CompareAndSwap(nil, &err)
	}
}

// Has reports whether a chunk has been committed.
func (f *File) Has(k world.Key) (found bool) {
	f.read(func(r *reader) (err error) {
		_, found, err = r.chunk(r.has, k)
		return err
	})
	return found
}

// Voxels returns the edits of a chunk.
func (f *File) Voxels(k world.Key) (voxels []world.Voxel) {
	f.read(func(r *reader) error {
		blob, _, err := r.chunk(r.voxels, k)
		if err == nil {
			voxels, err = f.materials.Load().decode(blob)
		}
		return err
	})
	return voxels
}

// Record returns a record, or nil.
func (f *File) Record(key live.RecordKey) (data []byte) {
	f.read(func(r *reader) (err error) {
		data, err = r.data(key)
		return err
	})
	return data
}

// Trouble returns the first thing that could not be read, if any. Before the
// next commit, the file is copied as it is to a name that starts with "damaged".
func (f *File) Trouble() error {
	if err := f.trouble.Load(); err != nil {
		return *err
	}
	return nil
}

// Close lets other programs have the world. Whatever has been committed is safe without it.
func (f *File) Close() error {
	if f.writer != nil {
		f.finishSpare()
	}
	f.useReader(nil)
	if f.writer != nil && f.writer.db != nil {
		f.writer.db.Close() // last, so that it removes the log; one that stays is read next time
	}
	if f.lock != nil {
		return f.lock.Close()
	}
	return nil
}

func (f *File) useReader(r *reader) {
	f.mu.Lock()
	old := f.reader
	f.reader = r
	f.mu.Unlock()
	if old != nil {
		old.close()
	}
}
