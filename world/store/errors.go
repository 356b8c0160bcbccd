package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// The kinds of refusal. Each error that is one of them names the world, the cause and the cure.
var (
	ErrNoWorld = errors.New("there is no world")
	ErrTaken   = errors.New("there is already a world")
	ErrInUse   = errors.New("is open in another copy of Voxelcade")
	ErrNewer   = errors.New("was saved by a newer release")
	ErrDamaged = errors.New("is damaged")
)

func (s site) inUse() error {
	return fmt.Errorf("the world %q %w; close that one first", s.name, ErrInUse)
}

// flaw is something that a sound file never holds.
type flaw string

func (f flaw) Error() string { return string(f) }

// novelty is something that only a newer release writes.
type novelty string

func (n novelty) Error() string { return string(n) }

// code returns SQLite's primary result code, or 0 for an error that is not SQLite's.
func code(err error) int {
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
	switch code(err) {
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
func (s site) readError(path string, err error) error {
	_, newer := errors.AsType[novelty](err)
	_, unreached := errors.AsType[*fs.PathError](err)
	switch c := code(err); {
	case err == nil:
		return nil
	case newer:
		return fmt.Errorf("%s %w (%s); update Voxelcade to open it", path, ErrNewer, cause(err))
	case unreached || c == sqlite3.SQLITE_CANTOPEN || c == sqlite3.SQLITE_PERM || c == sqlite3.SQLITE_READONLY || c == sqlite3.SQLITE_BUSY || c == sqlite3.SQLITE_IOERR || c == sqlite3.SQLITE_FULL:
		return fmt.Errorf("cannot read %s: %s; check the file and its disk", path, cause(err))
	case s.dir == "":
		return fmt.Errorf("%s %w (%s); find another copy", path, ErrDamaged, cause(err))
	}
	return fmt.Errorf("%s %w (%s); `voxelcade world restore %q` goes back to the latest backup", path, ErrDamaged, cause(err), s.name)
}

// writeError words a failure to write. It returns nil for nil.
func writeError(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %s; make room, or check that the folder is yours", path, cause(err))
}

func corrupt(err error) bool {
	return code(err) == sqlite3.SQLITE_CORRUPT || code(err) == sqlite3.SQLITE_NOTADB
}

func (s site) taken() error {
	return fmt.Errorf("%w called %q; choose another name", ErrTaken, s.name)
}
