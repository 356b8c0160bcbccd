package packs

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"voxelcade/shaders"
)

const (
	// settleTime is the quiet that ends a save. An editor may empty a file, or move it away, before it writes the new one.
	settleTime = 30 * time.Millisecond
	// pollInterval is how often the files are read anyway: a shared or replaced folder sends no events.
	pollInterval = 400 * time.Millisecond
)

// Change is a pack that differs from the one before.
type Change struct {
	*shaders.Pack
	Noticed time.Time
}

// Watch sends each later state of a pack until ctx ends. If the receiver is slow, it gets only the latest.
func (s Source) Watch(ctx context.Context, last *shaders.Pack) <-chan Change {
	w := &watcher{source: s, last: last, lastRead: last, changes: make(chan Change, 1)}
	go w.run(ctx)
	return w.changes
}

// watcher is the state of Watch. It belongs to the goroutine of run.
type watcher struct {
	source  Source
	last    *shaders.Pack
	changes chan Change
	// lastRead may be newer than last and Equal to it. lastZip is the zip that it came from, if it did.
	lastRead *shaders.Pack
	lastZip  fs.FileInfo

	// notifier is nil if the system has none to give, and polling then does all the work.
	notifier *fsnotify.Watcher
	nextRead *time.Timer
	// noticed is when the save that is under way began, or zero.
	noticed time.Time
}

func (w *watcher) run(ctx context.Context) {
	var events <-chan fsnotify.Event
	var failures <-chan error
	if notifier, err := fsnotify.NewWatcher(); err == nil {
		defer notifier.Close()
		w.notifier = notifier
		events = notifier.Events
		failures = notifier.Errors
	}
	w.nextRead = time.NewTimer(0)
	for {
		select {
		case <-ctx.Done():
			return
		case <-failures: //nolint:errcheck // Polling makes up for lost events.
		case event := <-events:
			if event.Op != fsnotify.Chmod {
				w.waitForQuiet()
			}
		case <-w.nextRead.C:
			w.read()
		}
	}
}

// waitForQuiet puts the next read off until a save has ended. A folder that is never quiet is still read.
func (w *watcher) waitForQuiet() {
	if w.noticed.IsZero() {
		w.noticed = time.Now()
	}
	if time.Since(w.noticed) < pollInterval {
		w.nextRead.Reset(settleTime)
	}
}

func (w *watcher) read() {
	pack := w.load()
	w.watchFoldersOf(pack)
	if !pack.Equal(w.last) {
		// A poll may have come in the middle of a save.
		if w.noticed.IsZero() {
			w.waitForQuiet()
			return
		}
		w.send(Change{Pack: pack, Noticed: w.noticed})
		w.last = pack
	}
	w.noticed = time.Time{}
	w.nextRead.Reset(pollInterval)
}

// load unpacks a zip only if it has changed, and decodes only the textures of a folder that have.
func (w *watcher) load() *shaders.Pack {
	info, err := os.Stat(w.source.Dir)
	if err != nil || info.IsDir() {
		w.lastZip = nil
		w.lastRead = w.source.reload(w.lastRead)
	} else if w.lastZip == nil || info.Size() != w.lastZip.Size() || !info.ModTime().Equal(w.lastZip.ModTime()) {
		w.lastZip = info
		w.lastRead = w.source.Load()
	}
	return w.lastRead
}

// send takes the place of a change that has not been received, so it never waits.
func (w *watcher) send(change Change) {
	select {
	case <-w.changes:
	default:
	}
	w.changes <- change
}

// watchFoldersOf watches folders rather than files, which editors replace.
func (w *watcher) watchFoldersOf(pack *shaders.Pack) {
	if w.notifier == nil {
		return
	}
	top := filepath.Clean(w.source.Dir)
	dirs := map[string]bool{top: true}
	for _, path := range pack.Paths() {
		if top == "." || strings.HasPrefix(path, top) {
			dirs[filepath.Dir(path)] = true
		}
	}
	for dir := range dirs {
		_ = w.notifier.Add(dir) // It may not exist yet.
	}
}
