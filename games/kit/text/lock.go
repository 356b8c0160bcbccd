package text

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

const (
	lockTimeout      = 2 * time.Second
	lockPollInterval = 5 * time.Millisecond
)

// ErrBusy says that another copy of the program has held a file's lock for longer than any save takes.
var ErrBusy = errors.New("another window of the game has not finished saving it")

// Lock makes other copies of the program wait until unlock is called, so that reading a file, changing it
// and replacing it is one step. The system lets go when the program ends in any way.
func Lock(path string) (unlock func(), err error) { return lock(path, lockTimeout) }

func lock(path string, timeout time.Duration) (unlock func(), err error) {
	folder := filepath.Dir(path)
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return nil, err
	}
	// A lock on the file itself would be left behind when that is replaced.
	lockPath := filepath.Join(folder, "."+filepath.Base(path)+".lock")
	fileLock := flock.New(lockPath, flock.SetPermissions(0o644))
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	_, err = fileLock.TryLockContext(ctx, lockPollInterval)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, ErrBusy
	}
	// Some network disks have no locks, and saving without one is better than never saving.
	// A disk that takes nothing at all says so when the file is written.
	return func() { _ = fileLock.Unlock() }, nil
}
