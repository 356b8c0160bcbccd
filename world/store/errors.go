package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// These are the kinds of refusal. Each error that is one of them names the world, the cause and the cure.
var (
	ErrNoWorld = errors.New("there is no world")
	ErrTaken   = errors.New("there is already a world")
	ErrInUse   = errors.New("is open in another copy of Voxelcade")
	ErrNewer   = errors.New("was saved by a newer release")
	ErrDamaged = errors.New("is damaged")
)

func (s worldDir) inUse() error {
	return fmt.Errorf("the world %q %w; close that one first", s.name, ErrInUse)
}

// flaw is something that a sound file never holds.
type flaw string

func (f flaw) Error() string { return string(f) }

const errNoPlayer = flaw("it has been played, and has no player")

func garbledRow(key rowKey) error { return flaw(key.String() + " is garbled") }

// newerFeature is something that only a newer release writes.
type newerFeature string

func (n newerFeature) Error() string { return string(n) }

// sqliteCode returns SQLite's primary result code, or 0 for an error that is not SQLite's.
func sqliteCode(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff
	}
	return 0
}

// cause returns the plain words of an error, without the path or SQLite's number.
func cause(err error) string {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err.Error()
	}
	if failure, ok := errors.AsType[*os.LinkError](err); ok {
		return failure.Err.Error()
	}
	switch sqliteCode(err) {
	case sqlite3.SQLITE_FULL:
		return "the disk is full"
	case sqlite3.SQLITE_IOERR:
		return "the disk is full or failing"
	case sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM, sqlite3.SQLITE_CANTOPEN:
		return "it is out of reach or read-only"
	case sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED:
		return "another program is using it"
	case sqlite3.SQLITE_NOTADB:
		return "it is not a database"
	case sqlite3.SQLITE_CORRUPT:
		return "it is cut short or garbled"
	}
	return err.Error()
}

// readError words a failure to read a file of the world. It returns nil for nil.
func (s worldDir) readError(path string, err error) error {
	_, newer := errors.AsType[newerFeature](err)
	switch {
	case err == nil:
		return nil
	case newer:
		return fmt.Errorf("%s %w (%s); update Voxelcade to open it", path, ErrNewer, cause(err))
	case isOutOfReach(err):
		return fmt.Errorf("cannot read %s: %s; check the file and its disk", path, cause(err))
	case s.dir == "":
		return fmt.Errorf("%s %w (%s); find another copy", path, ErrDamaged, cause(err))
	}
	return fmt.Errorf("%s %w (%s); `voxelcade world restore %q` goes back to the latest backup", path, ErrDamaged, cause(err), s.name)
}

// isOutOfReach reports whether a failure lies with the disk or with another program, and not with what the file holds.
func isOutOfReach(err error) bool {
	if _, ok := errors.AsType[*fs.PathError](err); ok {
		return true
	}
	switch sqliteCode(err) {
	case sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM, sqlite3.SQLITE_READONLY,
		sqlite3.SQLITE_BUSY, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL:
		return true
	}
	return false
}

// repairableError words damage in a world whose header can be read, so that the rest can be salvaged.
func (f *File) repairableError(err error) error {
	if worded := f.readError(f.file, err); f.dir == "" || !errors.Is(worded, ErrDamaged) {
		return worded
	}
	return fmt.Errorf("%s %w (%s); playing it repairs it, or `voxelcade world restore %q` goes back to the latest backup",
		f.file, ErrDamaged, cause(err), f.name)
}

// writeError words a failure to write. It returns nil for nil.
func writeError(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %s; make room, or check that the folder is yours", path, cause(err))
}

// corrupt reports whether SQLite has failed because of what the file holds. Our own
// statements are valid and break no constraint, so either complaint is about the file too.
func corrupt(err error) bool {
	switch sqliteCode(err) {
	case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT:
		return true
	}
	return false
}

func (s worldDir) taken() error {
	return fmt.Errorf("%w called %q; choose another name", ErrTaken, s.name)
}
