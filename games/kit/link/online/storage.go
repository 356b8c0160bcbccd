package online

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"
	"github.com/rogpeppe/go-internal/robustio"
)

const (
	// subfolder is where in the data folder the key, the guest books and the servers are.
	subfolder    = "friends"
	maxFileBytes = 4 << 20
	lockWait     = 10 * time.Second
	lockRetry    = 5 * time.Millisecond
)

// storage keeps small files that only their owner may read.
type storage interface {
	// read returns nil if there is no such file, and never for an empty one.
	read(name string) ([]byte, error)
	// update replaces a file whole, unless change returns nil. No other goroutine or process updates one meanwhile.
	update(name string, change func(old []byte) ([]byte, error)) error
	// path says where a file is, for a message.
	path(name string) string
}

func newStorage(dataFolder string) storage {
	if dataFolder == "" {
		return &memory{files: map[string][]byte{}}
	}
	return &folder{root: filepath.Join(dataFolder, subfolder)}
}

type memory struct {
	mu    sync.Mutex
	files map[string][]byte
}

func (m *memory) path(name string) string { return name }

func (m *memory) read(name string) ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.files[name], nil
}

func (m *memory) update(name string, change func([]byte) ([]byte, error)) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	data, err := change(m.files[name])
	if data != nil {
		m.files[name] = data
	}
	return err
}

type folder struct {
	root string
	// mu spares this process's goroutines from polling for the lock file.
	mu sync.Mutex
}

func (f *folder) path(name string) string { return filepath.Join(f.root, name) }

func (f *folder) read(name string) ([]byte, error) {
	file, err := os.Open(f.path(name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var data []byte
	if err == nil {
		defer file.Close()
		data, err = io.ReadAll(io.LimitReader(file, maxFileBytes))
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w; check that it is yours", f.path(name), withoutPath(err))
	}
	return data, nil
}

func (f *folder) update(name string, change func([]byte) ([]byte, error)) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	lock, err := f.lock()
	if err != nil {
		return f.writeError(name, err)
	}
	defer lock.Close()

	old, err := f.read(name)
	if err != nil {
		return err
	}
	data, err := change(old)
	if err != nil || data == nil {
		return err
	}
	if err := f.replace(name, data); err != nil {
		return f.writeError(name, err)
	}
	return nil
}

func (f *folder) lock() (*flock.Flock, error) {
	if err := os.MkdirAll(filepath.Dir(f.root), 0o755); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(f.root, 0o700); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	lock := flock.New(f.path("lock"))
	_, err := lock.TryLockContext(ctx, lockRetry)
	if errors.Is(err, context.DeadlineExceeded) {
		err = errors.New("another Voxelcade keeps it locked")
	}
	return lock, err
}

// replace renames a temporary file over the old one once it is on the disk. It is its owner's alone from the start.
func (f *folder) replace(name string, data []byte) error {
	temporary, err := os.CreateTemp(f.root, "."+name+".*")
	if err != nil {
		return err
	}
	_, err = temporary.Write(data)
	err = errors.Join(err, temporary.Sync(), temporary.Close())
	if err == nil {
		err = robustio.Rename(temporary.Name(), f.path(name))
	}
	if err != nil {
		os.Remove(temporary.Name())
	}
	return err
}

func (f *folder) writeError(name string, err error) error {
	return fmt.Errorf("cannot write %s: %w; check that the data folder is yours and has room", f.path(name), withoutPath(err))
}

func withoutPath(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	return err
}
