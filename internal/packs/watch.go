package packs

import (
	"context"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"

	"voxelcade/shaders"
)

const (
	// settle is the quiet that ends a save. An editor may empty a file, or move it away, before it writes the new one.
	settle = 30 * time.Millisecond
	// patrol is how often the files are read anyway: a shared or replaced folder sends no events.
	patrol = 400 * time.Millisecond
)

// Change is a pack that differs from the one before.
type Change struct {
	*shaders.Pack
	Noticed time.Time
}

// Watch sends each later state of a pack until ctx ends. If the receiver is slow, it gets only the latest.
func (s Source) Watch(ctx context.Context, last *shaders.Pack) <-chan Change {
	changes := make(chan Change, 1)
	go func() {
		notices, err := fsnotify.NewWatcher()
		if err == nil {
			defer notices.Close()
		} else {
			notices = new(fsnotify.Watcher) // its channels never deliver, which leaves the patrol
		}
		var noticed time.Time
		for due := time.NewTimer(0); ; {
			select {
			case <-ctx.Done():
				return
			case <-notices.Errors: //nolint:errcheck // the patrol makes up for lost events
			case e := <-notices.Events:
				if e.Op == fsnotify.Chmod {
					continue
				}
				if noticed.IsZero() {
					noticed = time.Now()
				}
				if time.Since(noticed) < patrol { // a folder that is never quiet is still read
					due.Reset(settle)
				}
			case <-due.C:
				pack := s.Load()
				if err == nil {
					s.follow(notices, pack)
				}
				switch {
				case pack.Equal(last):
				case noticed.IsZero(): // the patrol may have come in the middle of a save
					noticed = time.Now()
					due.Reset(settle)
					continue
				default:
					select {
					case <-changes:
					default:
					}
					changes <- Change{pack, noticed}
					last = pack
				}
				noticed = time.Time{}
				due.Reset(patrol)
			}
		}
	}()
	return changes
}

// follow watches folders rather than files, which editors replace.
func (s Source) follow(notices *fsnotify.Watcher, pack *shaders.Pack) {
	dirs := map[string]bool{}
	for _, name := range pack.Names() {
		dirs[filepath.Join(s.Dir, filepath.Dir(filepath.FromSlash(name)))] = true
	}
	for dir := range dirs {
		_ = notices.Add(dir) // it may not exist yet
	}
}
