package store

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"time"

	"voxelcade/world"
	"voxelcade/world/live"
)

// writer is the part of a File that commits. One goroutine uses it at a time.
type writer struct {
	db        *sql.DB // nil for as long as the disk refuses
	unborn    bool    // the world has no file yet
	named     int     // how many materials the file lists
	preserved bool    // the damaged file has been copied
	spare
}

// start opens the file for writing, and first makes it if it is new. Every commit tries again until
// that works, so a world can be played on a full disk, and is saved as soon as there is room.
func (f *File) start() error {
	w := f.writer
	if w.db != nil {
		return nil
	}
	if err := os.MkdirAll(f.dir, 0o755); err != nil {
		return writeError(f.dir, err)
	}
	if f.lock == nil {
		var err error
		if f.lock, err = f.site.lock(); err != nil {
			return err
		}
	}
	if w.unborn {
		if f.holdsWorld() {
			return f.taken()
		}
		if err := f.create(); err != nil {
			return writeError(f.file, err)
		}
		w.unborn = false
	}

	db, err := connect(f.file, "mode=rw&_txlock=immediate&_pragma=busy_timeout(200)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=checkpoint_fullfsync(1)")
	if err != nil {
		return writeError(f.file, err)
	}
	db.SetMaxOpenConns(1)
	h, err := readHeader(db)
	if err == nil && !h.Saved.Equal(f.Saved) { // while there was no lock
		db.Close()
		return f.inUse()
	}
	var r *reader
	if err == nil {
		r, _, err = openReader(f.file, thisProgram)
	}
	if err != nil {
		db.Close()
		return writeError(f.file, err)
	}
	f.useReader(r)
	w.db, w.named = db, len(f.materials.Load().byID)
	return nil
}

// create makes an empty world under another name, so that no half-made one is ever found.
func (f *File) create() error {
	part := f.file + partSuffix
	for _, stale := range []string{part, f.file + logSuffix, f.file + indexSuffix} {
		os.Remove(stale)
	}
	defer os.Remove(part)
	db, err := connect(part, "_pragma=journal_mode(OFF)&_pragma=synchronous(OFF)")
	if err != nil {
		return err
	}
	if _, err = db.Exec(schema); err == nil {
		_, err = db.Exec("INSERT INTO world VALUES (?, ?, ?, ?, ?, 0, 0, 0, 0, 0)", f.Seed, f.Creative, f.Generator, f.Created.UnixMilli(), f.Saved.UnixMilli())
	}
	if err := cmp.Or(err, db.Close()); err != nil {
		return err
	}
	return install(part, f.file)
}

// Commit keeps all of the changes or none, and returns once they are on the disk.
func (f *File) Commit(c *live.Changes) error {
	w := f.writer
	if w == nil {
		return fmt.Errorf("the world %q was opened only to be read", f.name)
	}
	if err := f.start(); err != nil {
		return err
	}
	if f.Trouble() != nil && !w.preserved {
		aside := dated(f.dir, damagedPrefix)
		if err := copyFile(f.file, aside); err != nil {
			return writeError(aside, err)
		}
		w.preserved = true
	}
	tx, err := w.db.Begin()
	if err != nil {
		return writeError(f.file, err)
	}
	if err = f.write(tx, c); err != nil {
		_ = tx.Rollback() // SQLite has often done so already
	} else {
		err = tx.Commit()
	}
	if garbled := f.readError(f.file, err); corrupt(err) {
		f.trouble.CompareAndSwap(nil, &garbled)
		return garbled
	} else if err != nil {
		return writeError(f.file, err)
	}
	w.named = len(f.materials.Load().byID)
	// Emptying the log leaves the whole world in one file. If that fails, the log still has the commit.
	_, _ = w.db.Exec("PRAGMA wal_checkpoint(TRUNCATE)")
	f.tendSpare()
	return nil
}

func (f *File) write(tx *sql.Tx, c *live.Changes) error {
	added, err := f.writeChunks(tx, c.Chunks)
	if err != nil {
		return err
	}
	if err := writeRecords(tx, c.Records); err != nil {
		return err
	}
	_, err = tx.Exec("UPDATE world SET saved = max(?, saved + 1), ticks = ?, chunks = chunks + ?, x = ?, y = ?, z = ?",
		time.Now().UnixMilli(), c.Ticks, added, c.Centre.X, c.Centre.Y, c.Centre.Z)
	return err
}

// writeChunks returns how many more level-0 chunks have edits.
func (f *File) writeChunks(tx *sql.Tx, chunks map[world.Key][]world.Voxel) (added int, err error) {
	had, err := tx.Prepare("SELECT count(voxels) FROM chunks WHERE level = 0 AND x = ? AND z = ? AND y = ?")
	if err != nil {
		return 0, err
	}
	put, err := tx.Prepare("REPLACE INTO chunks VALUES (?, ?, ?, ?, ?)")
	if err != nil {
		return 0, err
	}
	m := *f.materials.Load() // readers keep the old one
	m.byID = slices.Clone(m.byID)
	for _, k := range slices.SortedFunc(maps.Keys(chunks), func(a, b world.Key) int {
		return cmp.Or(cmp.Compare(a.Level, b.Level), cmp.Compare(a.X, b.X), cmp.Compare(a.Z, b.Z), cmp.Compare(a.Y, b.Y))
	}) {
		blob := sql.Null[[]byte]{V: m.encode(chunks[k]), Valid: len(chunks[k]) > 0}
		if k.Level == 0 {
			var before int
			if err := had.QueryRow(k.X, k.Z, k.Y).Scan(&before); err != nil {
				return 0, err
			}
			added += min(len(chunks[k]), 1) - before
		}
		if _, err := put.Exec(k.Level, k.X, k.Z, k.Y, blob); err != nil {
			return 0, err
		}
	}
	f.materials.Store(&m)
	for id := f.writer.named; id < len(m.byID); id++ {
		if _, err := tx.Exec("REPLACE INTO materials VALUES (?, ?)", id, m.palette.Block(m.byID[id]).Name); err != nil {
			return 0, err
		}
	}
	return added, nil
}

func writeRecords(tx *sql.Tx, records map[live.RecordKey][]byte) error {
	put, err := tx.Prepare("REPLACE INTO records VALUES (?, ?, ?, ?, ?)")
	if err != nil {
		return err
	}
	for key, data := range records {
		switch {
		case len(data) > maxBlob:
			err = errors.New("the record " + key.Name + " is too large")
		case len(data) == 0:
			_, err = tx.Exec("DELETE FROM records WHERE name = ? AND x = ? AND z = ? AND y = ?", key.Name, key.At.X, key.At.Z, key.At.Y)
		default:
			_, err = put.Exec(key.Name, key.At.X, key.At.Z, key.At.Y, compress(data))
		}
		if err != nil {
			return err
		}
	}
	return nil
}
