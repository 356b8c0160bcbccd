package store

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"voxelcade/world/live"
)

// commitTries bounds how often one commit starts again because the file was damaged or replaced under it.
const commitTries = 3

// writer is the part of a File that commits.
type writer struct {
	db *sql.DB // It is nil for as long as the disk refuses.
	// inode is the file that is being read and written. It is nil until a new world is on the disk.
	inode fs.FileInfo
	// stamps holds the Saved of every state that the world has had in this run, in Unix milliseconds, rising.
	stamps []int64
	// refused is the last commit, if it failed. It includes all those that failed before it.
	refused *live.Changes

	// rewrite is set when the File's snapshot has to become a new file.
	rewrite bool
	// keepAs starts the name under which the file in the way is kept. If it is empty, a past state of this run is not kept.
	keepAs string

	// The File's recent rows are all that were committed after recentSince.
	recentSince time.Time
	spare       spare
}

func newWriter(h Header) *writer {
	return &writer{stamps: []int64{h.Saved.UnixMilli()}, recentSince: h.Saved}
}

func (w *writer) rewriteAndKeep(prefix string) {
	w.rewrite = true
	w.keepAs = prefix
}

func (w *writer) disconnect() {
	w.spare.stop()
	if w.db != nil {
		w.db.Close()
		w.db = nil
	}
}

// Commit keeps all of the changes or none. It succeeds only once they are on the disk, in the file that the next
// start will open. With no changes it still makes sure of that file, so it is worth calling while the game is paused.
func (f *File) Commit(c *live.Changes) error {
	f.writing.Lock()
	defer f.writing.Unlock()
	if f.writer == nil {
		return fmt.Errorf("the world %q was opened only to be read", f.name)
	}
	if err := f.commit(c); err != nil {
		f.writer.refused = c
		return err
	}
	f.writer.refused = nil
	f.startSpareIfDue()
	return nil
}

func (f *File) commit(c *live.Changes) error {
	for range commitTries {
		if err := f.prepare(); err != nil {
			return err
		}
		err := f.write(c)
		switch {
		case corrupt(err):
			f.repair()
		case err != nil:
			return writeError(f.file, err)
		case f.isInPlace():
			return nil
		}
	}
	const cure = "stop any program that syncs the folder, and check the disk"
	return fmt.Errorf("cannot write %s: it keeps being damaged or replaced; %s", f.file, cure)
}

// prepare makes sure that a sound file of the current format is in place and open for writing. Every commit
// tries again until that works, so a world can be played on a full disk, and is saved as soon as there is room.
func (f *File) prepare() error {
	w := f.writer
	if err := f.holdLock(); err != nil {
		return err
	}
	f.recoverIfReplaced()
	spareFoundDamage := f.collectSpare()
	if f.reader != nil && (spareFoundDamage || f.reader.damage != nil || w.db == nil && forbidsWriting(f.file)) {
		f.repair()
	}
	if f.latest.Format < Format {
		f.migrate()
	}
	if w.rewrite {
		if err := f.rewrite(); err != nil {
			return err
		}
	}
	if w.db == nil {
		return writeError(f.file, f.connectWriter())
	}
	return nil
}

// holdLock takes the lock if it could not be had before, or has been deleted with the world's folder.
func (f *File) holdLock() error {
	if f.lock != nil && f.holds(f.lock) {
		return nil
	}
	if err := os.MkdirAll(f.dir, 0o755); err != nil {
		return writeError(f.dir, err)
	}
	lock, err := f.worldDir.lock()
	if err != nil {
		return err
	}
	if f.lock != nil {
		f.lock.Close()
	}
	f.lock = lock
	return nil
}

func (f *File) connectWriter() error {
	const options = "mode=rw&_txlock=immediate&_pragma=busy_timeout(200)" +
		"&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=checkpoint_fullfsync(1)"
	db, err := connect(f.file, options)
	if err != nil {
		return err
	}
	db.SetMaxOpenConns(1)
	if _, err := db.Exec("PRAGMA user_version"); err != nil {
		return errors.Join(err, db.Close())
	}
	r, err := openReader(f.file, thisProgram, manyConnections)
	if err != nil {
		return errors.Join(err, db.Close())
	}
	f.readFrom(r, nil)
	f.writer.db = db
	return nil
}

// advanced returns the header as it will be after a commit.
func (h Header) advanced(c *live.Changes) Header {
	h.Saved = time.UnixMilli(max(time.Now().UnixMilli(), h.Saved.UnixMilli()+1))
	h.Ticks = c.Ticks
	h.Centre = c.Centre
	return h
}

// write makes one transaction of the changes, unless they change nothing.
func (f *File) write(c *live.Changes) error {
	w := f.writer
	if len(c.Chunks) == 0 && len(c.Records) == 0 && c.Ticks == f.latest.Ticks {
		return nil
	}
	m := f.materials.Load().clone()
	rows, err := encodeChanges(c, m)
	if err != nil {
		return err
	}
	// Readers must know the new materials before they can meet a chunk that has them.
	f.materials.Store(m)
	next := f.latest.advanced(c)
	err = transact(w.db, func(tx *sql.Tx) error {
		added, err := countNewlyEdited(tx, rows)
		if err != nil {
			return err
		}
		next.Chunks += added
		if err := writeRows(tx, next.ID, rows); err != nil {
			return err
		}
		return writeHeader(tx, next, m.names)
	})
	if err != nil {
		return err
	}
	f.latest = next
	w.stamps = append(w.stamps, next.Saved.UnixMilli())
	f.remember(rows)
	// Emptying the log leaves the whole world in one file. If that fails, the log still has the commit.
	_, _ = w.db.Exec("PRAGMA wal_checkpoint(TRUNCATE)")
	return nil
}

// countNewlyEdited returns how many more level-0 chunks will have edits once the rows are written.
func countNewlyEdited(tx *sql.Tx, rows rowSet) (added int64, err error) {
	count, err := tx.Prepare("SELECT count(voxels) FROM chunks WHERE level = ? AND x = ? AND z = ? AND y = ?")
	if err != nil {
		return 0, err
	}
	for key, blob := range rows {
		if !key.isBlocks() {
			continue
		}
		var before int64
		if err := count.QueryRow(key.columns()...).Scan(&before); err != nil {
			return 0, err
		}
		added -= before
		if len(blob) > 0 {
			added++
		}
	}
	return added, nil
}
