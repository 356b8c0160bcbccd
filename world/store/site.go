package store

import (
	"context"
	"database/sql"
	"errors"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// The files of a world's folder.
const (
	mainFile  = "world.db"
	spareFile = "spare.db"
	lockFile  = "lock"
	// logSuffix and indexSuffix make the names of SQLite's write-ahead log and its index.
	logSuffix, indexSuffix = "-wal", "-shm"
	// partSuffix marks a file that is still being made.
	partSuffix = ".part"
)

// lockPatience is long enough for another copy to finish listing the worlds.
const lockPatience = 400 * time.Millisecond

// site is the folder of one world.
type site struct{ name, dir string }

func (s site) path(file string) string { return filepath.Join(s.dir, file) }

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// size returns 0 for a file that is not there.
func size(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}

// holdsWorld reports whether there is a world, or what is left of one.
func (s site) holdsWorld() bool { return exists(s.path(mainFile)) || exists(s.path(spareFile)) }

// lock keeps every other program out of the world. The system holds it, and so lets go when the program ends in any way.
func (s site) lock() (*flock.Flock, error) {
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := flock.New(s.path(lockFile), flock.SetPermissions(0o644))
	got, err := lock.TryLockContext(ctx, lockPatience/20)
	switch {
	case got:
		return lock, nil
	case errors.Is(err, context.DeadlineExceeded):
		return nil, s.inUse()
	}
	return nil, writeError(s.path(lockFile), err)
}

// share keeps writers out of the world unless one is there already, and creates no file.
func (s site) share() (lock *flock.Flock, inUse bool) {
	lock = flock.New(s.path(lockFile), flock.SetFlag(os.O_RDONLY))
	got, err := lock.TryRLock()
	return lock, !got && err == nil
}

// connect prepares to open a database with SQLite's own options.
func connect(path, options string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options}
	return sql.Open("sqlite", address.String())
}

// readOnly opens a database that it cannot change. Unless someone may be
// writing it, or has left a log, it does not so much as create a file beside it.
func readOnly(path string, changing bool) (*sql.DB, error) {
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, flaw("it is missing")
	case err != nil:
		return nil, err
	case info.Size() == 0: // which SQLite would take for a new database
		return nil, flaw("it is empty")
	case !info.Mode().IsRegular():
		return nil, flaw("it is not a file")
	case changing || size(path+logSuffix) > 0:
		return connect(path, "mode=ro&_pragma=busy_timeout(5000)")
	}
	return connect(path, "mode=ro&immutable=1")
}

// install gives a finished file its name, so that even a power cut leaves all of it or none.
func install(part, path string) error {
	file, err := os.OpenFile(part, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	if err := errors.Join(file.Sync(), file.Close()); err != nil {
		return err
	}
	if err := os.Rename(part, path); err != nil {
		return err
	}
	for _, dir := range []string{filepath.Dir(path), filepath.Dir(filepath.Dir(path))} {
		if folder, err := os.Open(dir); err == nil {
			_ = folder.Sync() // not every system can
			folder.Close()
		}
	}
	return nil
}

// copyFile copies a file byte for byte.
func copyFile(from, to string) error {
	in, err := os.Open(from)
	if err != nil {
		return err
	}
	defer in.Close()
	out, err := os.Create(to + partSuffix)
	if err != nil {
		return err
	}
	defer os.Remove(to + partSuffix)
	_, err = io.Copy(out, in)
	if err := errors.Join(err, out.Close()); err != nil {
		return err
	}
	return install(to+partSuffix, to)
}

// dated returns a path in dir that no file has, made of a prefix and the time.
func dated(dir, prefix string) string {
	for at := time.Now(); ; at = at.Add(time.Second) {
		if path := filepath.Join(dir, prefix+at.Format("2006-01-02_15-04-05")+".db"); !exists(path) {
			return path
		}
	}
}
