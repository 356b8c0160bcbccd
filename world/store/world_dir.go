package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/rogpeppe/go-internal/robustio"

	"voxelcade/world/guard"
)

// These are the files of a world's folder.
const (
	mainFile  = "world.db"
	spareFile = "spare.db"
	lockFile  = "lock"
	// logSuffix and indexSuffix make the names of SQLite's write-ahead log and its index.
	logSuffix, indexSuffix = "-wal", "-shm"
	// partSuffix marks a file that is still being made.
	partSuffix = ".part"
)

// lockTimeout is long enough for another copy to finish listing the worlds.
const lockTimeout = 400 * time.Millisecond

// worldDir is the folder of one world.
type worldDir struct{ name, dir string }

func (s worldDir) path(file string) string { return filepath.Join(s.dir, file) }

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// fileSize returns 0 for a file that is not there.
func fileSize(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}

// holdsWorld reports whether there is a world, or what is left of one.
func (s worldDir) holdsWorld() bool { return exists(s.path(mainFile)) || exists(s.path(spareFile)) }

// lock keeps every other program out of the world. The system holds it, and so lets go when the program ends in any way.
func (s worldDir) lock() (*flock.Flock, error) {
	ctx, cancel := context.WithTimeout(context.Background(), lockTimeout)
	defer cancel()
	lock := flock.New(s.path(lockFile), flock.SetPermissions(0o644))
	got, err := lock.TryLockContext(ctx, lockTimeout/20)
	switch {
	case got:
		return lock, nil
	case errors.Is(err, context.DeadlineExceeded):
		return nil, s.inUse()
	}
	return nil, writeError(s.path(lockFile), err)
}

// holds reports whether a lock is still that of the file which other programs would try.
func (s worldDir) holds(lock *flock.Flock) bool {
	held, err := lock.Stat()
	if err != nil {
		return false
	}
	there, err := os.Stat(s.path(lockFile))
	return err == nil && os.SameFile(held, there)
}

// move renames the folder of a world that is not in use.
func (s worldDir) move(to string) error {
	lock, err := s.lock()
	if err != nil {
		return err
	}
	err = os.Rename(s.dir, to)
	lock.Close()
	if err != nil {
		// Windows moves no folder with a file open in it, not even the lock.
		err = robustio.Rename(s.dir, to)
	}
	return writeError(to, err)
}

// identity returns the ID of the world, from its spare if its own file cannot say.
func (s worldDir) identity() (id ID, known bool) {
	lock, otherWriter := s.share()
	defer lock.Close()
	r, err := openReader(s.path(mainFile), otherWriter, 1)
	if err == nil {
		defer r.close()
		return r.ID, true
	}
	h, err := peekHeader(s.path(spareFile))
	return h.ID, err == nil
}

// share keeps writers out of the world unless one is there already, and creates no file.
func (s worldDir) share() (lock *flock.Flock, otherWriter access) {
	lock = flock.New(s.path(lockFile), flock.SetFlag(os.O_RDONLY))
	got, err := lock.TryRLock()
	if !got && err == nil {
		return lock, anotherProgram
	}
	return lock, nobody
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

// requireVacant refuses a path at which a new database would harm anything.
func requireVacant(path string) error {
	if err := guard.Vacant(path); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

// freePart returns a name under which a file can be made, in a folder that may hold the player's own files.
func freePart(path string) string { return guard.FreeName(path+partSuffix, nil) }

// install gives a finished file its name, so that even a power cut leaves all of it or none.
func install(part, path string) error {
	file, err := os.OpenFile(part, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	if err := errors.Join(file.Sync(), file.Close()); err != nil {
		return err
	}
	if err := robustio.Rename(part, path); err != nil {
		return err
	}
	for _, dir := range []string{filepath.Dir(path), filepath.Dir(filepath.Dir(path))} {
		if folder, err := os.Open(dir); err == nil {
			_ = folder.Sync() // Not every system can sync a folder.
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

// dateLayout writes a time as a name that every file system takes, and that sorts.
const dateLayout = "2006-01-02_15-04-05"

// datedPath returns a path in dir that no file has, made of a prefix and the time.
func datedPath(dir, prefix string) string {
	for at := time.Now(); ; at = at.Add(time.Second) {
		if path := filepath.Join(dir, prefix+at.Format(dateLayout)+".db"); !exists(path) {
			return path
		}
	}
}
