package store

import (
	"context"
	"errors"
	"maps"
	"time"

	"github.com/rogpeppe/go-internal/robustio"
)

const (
	// The spare is made again after spareEvery, and a second more for each spareBytes of the world.
	spareEvery, spareBytes = 5 * time.Minute, 100 << 10
	// It is made sooner, but not within spareRetry of a failure, once the recent rows take up recentBytes of memory.
	recentBytes = 2 << 20
	spareRetry  = 30 * time.Second
	// rowOverheadBytes is roughly the bytes that a row takes in a map, beyond its blob.
	rowOverheadBytes = 128
	// maxBytesForSpareOnClose is the largest world whose spare is also made on closing.
	maxBytesForSpareOnClose = 2 << 20
)

// spare is the backup that a world keeps by itself. With the File's recent rows, it makes up the whole world.
type spare struct {
	tried  time.Time
	failed bool
	// current says that the spare has every commit.
	current bool
	// since holds the rows that were committed after the last try began. They are all that stay recent if it succeeds.
	since      rowSet
	sinceBytes int

	// These are set while one is being made, which will have at least the Saved in holds.
	holds  time.Time
	cancel context.CancelFunc
	done   chan error
}

func (s *spare) makeDue() {
	s.tried = time.Time{}
	s.current = false
}

// stop abandons a spare that is being made.
func (s *spare) stop() {
	if s.done == nil {
		return
	}
	s.cancel()
	s.failed = <-s.done != nil
	s.done = nil
	s.makeDue()
}

// remember keeps committed rows in memory until a spare has them.
func (f *File) remember(rows rowSet) {
	s := &f.writer.spare
	s.current = false
	if s.since == nil {
		s.since = rowSet{}
	}
	for key, blob := range rows {
		if old, had := s.since[key]; had {
			s.sinceBytes -= len(old) + rowOverheadBytes
		}
		s.since[key] = blob
		s.sinceBytes += len(blob) + rowOverheadBytes
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.recent == nil {
		f.recent = rowSet{}
	}
	maps.Copy(f.recent, rows)
}

// startSpareIfDue follows each commit, and starts a new spare when one is due. The first is due at once,
// so that every run checks the whole world once, also where the player does not go.
func (f *File) startSpareIfDue() {
	s := &f.writer.spare
	if s.done != nil || s.current {
		return
	}
	wait := spareEvery + time.Duration(fileSize(f.file)/spareBytes)*time.Second
	if s.failed {
		wait = min(wait, spareRetry)
	} else if s.sinceBytes > recentBytes {
		wait = 0
	}
	if s.tried.IsZero() || time.Since(s.tried) >= wait {
		f.startSpare()
	}
}

func (f *File) startSpare() {
	s := &f.writer.spare
	s.tried = time.Now()
	if err := f.setAsideForeignSpare(); err != nil {
		s.failed = true
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan error, 1)
	s.holds = f.latest.Saved
	s.cancel = cancel
	s.done = done
	s.since = nil
	s.sinceBytes = 0
	path := f.path(spareFile)
	job := copyJob{to: path, part: path + partSuffix, writer: thisProgram, checked: true, notBefore: s.holds}
	go func() { done <- f.duplicate(ctx, job) }()
}

// setAsideForeignSpare sets aside a spare that is of another world, or holds later play than the file that was opened.
func (f *File) setAsideForeignSpare() error {
	path := f.path(spareFile)
	h, err := peekHeader(path)
	readable := err == nil
	if !readable || f.isOwnPast(h) || h.ID == f.ID && h.Saved.Before(f.Saved) {
		return nil
	}
	return robustio.Rename(path, datedPath(f.dir, foundPrefix))
}

// collectSpare takes the result of a spare that has been finished, and reports whether its check found the world damaged.
func (f *File) collectSpare() (damaged bool) {
	select {
	case err := <-f.writer.spare.done:
		return f.endSpare(err)
	default:
		return false
	}
}

func (f *File) endSpare(err error) (damaged bool) {
	s := &f.writer.spare
	s.cancel()
	s.done = nil
	s.failed = err != nil
	if s.failed {
		return errors.Is(err, ErrDamaged)
	}
	s.current = s.holds.Equal(f.latest.Saved)
	f.writer.recentSince = s.holds
	recent := maps.Clone(s.since)
	f.mu.Lock()
	f.recent = recent
	f.mu.Unlock()
	return false
}

// finishSpare brings the spare of a small world up to date as it closes, and repairs any damage that this finds.
func (f *File) finishSpare() {
	w := f.writer
	if w.db == nil || w.refused != nil {
		return
	}
	if fileSize(f.file) > maxBytesForSpareOnClose {
		// Damage that has been found already is still worth repairing.
		_ = f.prepare()
		return
	}
	// One try may be under way and behind, and one more may end in a repair.
	for range 3 {
		if w.spare.done != nil {
			err := <-w.spare.done
			if f.endSpare(err) {
				f.repair()
			}
		}
		if f.prepare() != nil || w.spare.current && exists(f.path(spareFile)) {
			return
		}
		f.startSpare()
	}
	if w.spare.done != nil {
		f.endSpare(<-w.spare.done)
	}
}
