package store

import (
	"errors"
	"fmt"
	"path/filepath"
	"sync"
	"sync/atomic"

	"github.com/gofrs/flock"

	"voxelcade/world"
	"voxelcade/world/live"
)

// File is an open world. It is a live.Store. When it meets damage, it reads
// on from what it can salvage, and its next commit writes a sound file.
type File struct {
	// Header is as it was when the file was opened.
	Header
	worldDir
	folder Folder
	file   string
	// otherWriter is who else could write the file when it was opened.
	otherWriter access
	materials   atomic.Pointer[materialList]

	// mu guards where rows are read from. To change these fields, hold writing too.
	mu sync.RWMutex
	// recent holds the rows that were committed since the spare was made.
	recent rowSet
	// snapshot is set for as long as there is no reader.
	snapshot *snapshot
	reader   *reader

	// writing is held through each commit and each repair, and guards the rest.
	writing sync.Mutex
	// latest is the header as of the last commit.
	latest Header
	loss   error
	lock   *flock.Flock
	writer *writer // It is nil for a world that is only read.
}

// open reads a world's header. It holds the lock from then on, if there is one, and lets go if it fails.
func (d Folder) open(s worldDir, file string, lock *flock.Flock, writer access, connections int) (*File, error) {
	f := &File{worldDir: s, folder: d, file: file, otherWriter: writer, lock: lock}
	r, err := openReader(file, writer, connections)
	if err != nil {
		return nil, errors.Join(s.readError(file, err), f.Close())
	}
	f.reader = r
	f.Header = r.Header
	f.latest = r.Header
	m, err := findMaterials(r.materials, d.Blocks)
	if err != nil {
		return nil, errors.Join(s.readError(file, err), f.Close())
	}
	f.materials.Store(m)
	return f, nil
}

// ReadCopy opens a copy of a world, as Backup or File.Copy made it, and changes nothing.
func (d Folder) ReadCopy(path string) (*File, error) {
	return d.open(worldDir{name: filepath.Base(path)}, path, nil, nobody, manyConnections)
}

// Name returns the name of the world.
func (f *File) Name() string { return f.name }

// Has reports whether a chunk has been committed.
func (f *File) Has(k world.Key) (has bool) {
	f.read(chunkKey(k), func([]byte) error {
		has = true
		return nil
	})
	return has
}

// Voxels returns the edits of a chunk.
func (f *File) Voxels(k world.Key) (voxels []world.Voxel) {
	f.read(chunkKey(k), func(blob []byte) (err error) {
		voxels, err = f.materials.Load().decode(blob)
		return err
	})
	return voxels
}

// Record returns a record, or nil.
func (f *File) Record(key live.RecordKey) (data []byte) {
	f.read(recordKey(key), func(blob []byte) (err error) {
		data, err = expand(blob)
		return err
	})
	return data
}

// read gives a row to decode, if there is one. After any failure it salvages the world and reads from that.
func (f *File) read(key rowKey, decode func(blob []byte) error) {
	failed, err := f.tryRead(key, decode)
	if err == nil {
		return
	}
	f.writing.Lock()
	defer f.writing.Unlock()
	if f.reader == failed {
		f.repair()
	}
	_, _ = f.tryRead(key, decode) // Salvaged rows have all been checked.
}

// tryRead also returns the reader that it used, which another goroutine may since have replaced.
func (f *File) tryRead(key rowKey, decode func(blob []byte) error) (used *reader, err error) {
	f.mu.RLock()
	defer f.mu.RUnlock()
	blob, found := f.recent[key]
	switch {
	case found:
		found = key.exists(blob)
	case f.snapshot != nil:
		blob, found = f.snapshot.rows[key]
	case f.reader != nil:
		blob, found, err = f.reader.lookUp(key)
	}
	if found {
		err = decode(blob)
	}
	return f.reader, err
}

// readFrom changes where rows come from. One of the two is nil.
func (f *File) readFrom(r *reader, s *snapshot) {
	f.mu.Lock()
	old := f.reader
	f.reader = r
	f.snapshot = s
	if s != nil {
		f.materials.Store(s.materials)
	}
	f.mu.Unlock()
	if old != nil {
		old.close()
	}
}

// salvage gathers the world as it was last committed. The source is its own file, or nil if that cannot be trusted.
func (f *File) salvage(source *reader) *salvage {
	s := newSalvage(f.latest, f.materials.Load(), source)
	s.useCommitted(f.recent)
	if s.wantsMore() {
		f.useCopies(s)
	}
	s.finish()
	return s
}

// useCopies goes through the world's other copies, the latest first, for as long as they are needed.
func (f *File) useCopies(s *salvage) {
	if f.dir == "" {
		return
	}
	recentSince := f.latest.Saved
	if f.writer != nil {
		recentSince = f.writer.recentSince
	}
	if s.source == nil && recentSince.Equal(f.Created) {
		// Everything since the world was made is among the recent rows.
		clear(s.unlisted[:])
		return
	}
	candidates := []string{f.path(spareFile)}
	if s.source == nil {
		candidates = append(candidates, f.file)
	}
	for _, c := range f.folder.copiesOf(f.worldDir, f.ID, candidates...) {
		isLater := c.saved.After(f.latest.Saved)
		if !s.wantsMore() || isLater && s.source == nil {
			continue
		}
		other, err := f.folder.ReadCopy(c.path)
		if err != nil {
			continue
		}
		s.useCopy(other, !isLater && !c.saved.Before(recentSince))
		other.Close()
	}
}

// repair stops reading a file that has shown damage. The caller holds writing.
func (f *File) repair() {
	if f.reader == nil || f.writer != nil && f.recoverIfReplaced() {
		return
	}
	f.salvageDamaged()
}

func (f *File) salvageDamaged() {
	s := f.salvage(f.reader)
	f.readFrom(nil, s.snapshot)
	if f.writer != nil {
		f.writer.rewriteAndKeep(damagedPrefix)
	}
	if !s.complete() {
		f.loss = f.repairableError(flaw(s.outcome()))
	}
	f.warn("is damaged", s)
}

// Loss returns an error if damage has been met, and the world could not be recovered exactly.
func (f *File) Loss() error {
	f.writing.Lock()
	defer f.writing.Unlock()
	return f.loss
}

// warn tells the player what happened to the file, and what came of it.
func (f *File) warn(what string, s *salvage) {
	if f.folder.Warn != nil {
		f.folder.Warn(fmt.Sprintf("The file of %q %s. The world is recovered: %s.", f.name, what, s.outcome()))
	}
}

// Close lets other programs have the world. Whatever has been committed is safe without it.
func (f *File) Close() error {
	f.writing.Lock()
	defer f.writing.Unlock()
	if f.writer != nil {
		f.finishSpare()
	}
	f.readFrom(nil, nil)
	if f.writer != nil {
		f.writer.disconnect() // The last connection removes the log. One that stays is read next time.
	}
	if f.lock != nil {
		return f.lock.Close()
	}
	return nil
}
