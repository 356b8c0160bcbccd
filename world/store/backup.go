package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// The starts of the names under which a file is set aside, and never written again.
const damagedPrefix, replacedPrefix = "damaged-", "replaced-"

// Backup copies a world, even while it is being played, and returns the path of the copy. That is
// to if given, and otherwise a dated one among the world's backups. It never replaces a file.
func (d Folder) Backup(name, to string) (string, error) {
	s, err := d.find(name)
	if err != nil {
		return "", err
	}
	f, inUse, err := d.read(s)
	if err != nil {
		return "", err
	}
	defer f.Close()
	if to == "" {
		if err := os.MkdirAll(d.backups(s), 0o755); err != nil {
			return "", writeError(d.backups(s), err)
		}
		to = dated(d.backups(s), "")
	} else if exists(to) {
		return "", fmt.Errorf("%s is there already; choose another name for the backup", to)
	}
	return to, f.duplicate(context.Background(), to, inUse, true)
}

// Copy writes the world, as it was last committed, to one file.
func (f *File) Copy(to string) error {
	return f.duplicate(context.Background(), to, f.writer != nil && f.writer.db != nil, false)
}

// Size returns about how many bytes that would take.
func (f *File) Size() int64 { return size(f.file) + size(f.file+logSuffix) }

// duplicate makes a compact copy. If asked, it checks that before it takes the place of anything.
func (f *File) duplicate(ctx context.Context, to string, changing, checked bool) error {
	db, err := readOnly(f.file, changing)
	if err != nil {
		return f.readError(f.file, err)
	}
	defer db.Close()
	part, err := filepath.Abs(to + partSuffix)
	if err == nil {
		err = os.WriteFile(part, nil, 0o644) // which says better than SQLite what is wrong with a path
	}
	if err != nil {
		return writeError(to, err)
	}
	defer os.Remove(part)
	defer os.Remove(part + "-journal")
	if _, err := db.ExecContext(ctx, "VACUUM INTO ?", part); corrupt(err) {
		return f.readError(f.file, err)
	} else if err != nil {
		return writeError(to, err)
	}
	if checked {
		made, err := open(f.site, part, f.materials.Load().palette, nil, nobody)
		if err != nil {
			return err
		}
		made.file = f.file // where any flaw came from
		if err := errors.Join(made.check(ctx), made.Close()); err != nil {
			return err
		}
	}
	return writeError(to, install(part, to))
}

const (
	// The spare is made again after spareEvery, and a second more for each spareBytes of the world.
	spareEvery, spareBytes = 5 * time.Minute, 100 << 10
	// quickSpare is the largest world whose spare is also made on closing.
	quickSpare = 2 << 20
)

// spare is the backup that a world keeps by itself.
type spare struct {
	tried  time.Time
	behind bool // there have been commits since
	cancel context.CancelFunc
	done   chan struct{}
}

// tendSpare follows each commit, and starts a new spare when one is due.
func (f *File) tendSpare() {
	s, path := &f.writer.spare, f.path(spareFile)
	if info, err := os.Stat(path); s.tried.IsZero() && err == nil {
		s.tried = info.ModTime()
	}
	s.behind = true
	if f.Trouble() != nil || time.Since(s.tried).Abs() < spareEvery+time.Duration(size(f.file)/spareBytes)*time.Second {
		return
	}
	s.stop()
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan struct{})
	s.tried, s.cancel, s.done = time.Now(), cancel, done
	go func() {
		defer close(done)
		f.makeSpare(ctx)
	}()
}

// makeSpare keeps the old one unless the new one is sound. Of its failures, only damage is worth telling.
func (f *File) makeSpare(ctx context.Context) {
	if err := f.duplicate(ctx, f.path(spareFile), true, true); errors.Is(err, ErrDamaged) {
		f.trouble.CompareAndSwap(nil, &err)
	}
}

func (s *spare) stop() {
	if s.cancel != nil {
		s.cancel()
		<-s.done
	}
}

func (f *File) finishSpare() {
	s := &f.writer.spare
	if s.stop(); s.behind && f.Trouble() == nil && size(f.file) <= quickSpare {
		f.makeSpare(context.Background())
	}
	s.behind = false
}

// Restored says what Restore has done.
type Restored struct {
	From  string    // the backup
	Saved time.Time // the moment that it holds
	Aside string    // where the file that it replaced is now, if there was one
}

// Restore puts a backup in the place of a world, whose own file it keeps under another
// name. If from is empty, it takes the latest that is sound. The world need not exist.
func (d Folder) Restore(name, from string) (r Restored, err error) {
	s, err := d.find(name)
	if errors.Is(err, ErrNoWorld) {
		s, err = d.vacant(name, site{})
	}
	if err != nil {
		return r, err
	}
	if r.From = from; from == "" {
		r.From, r.Saved, err = d.latestBackup(s)
	} else {
		r.Saved, err = d.soundBackup(from, time.Time{})
	}
	if err != nil {
		return r, err
	}
	if err := os.MkdirAll(s.dir, 0o755); err != nil {
		return r, writeError(s.dir, err)
	}
	lock, err := s.lock()
	if err != nil {
		return r, err
	}
	defer lock.Close()

	main := s.path(mainFile)
	incoming := main + ".restored"
	defer os.Remove(incoming)
	if err := copyFile(r.From, incoming); err != nil {
		return r, writeError(main, err)
	}
	if exists(main) {
		r.Aside = dated(s.dir, replacedPrefix)
		if err := os.Rename(main, r.Aside); err != nil {
			return r, writeError(r.Aside, err)
		}
		_ = os.Rename(main+logSuffix, r.Aside+logSuffix) // there is seldom one
	}
	os.Remove(main + logSuffix)
	os.Remove(main + indexSuffix)
	return r, writeError(main, install(incoming, main))
}

// soundBackup returns the moment that a backup holds. It checks the backup only if that is after some time.
func (d Folder) soundBackup(path string, after time.Time) (time.Time, error) {
	f, err := ReadCopy(path, d.Palette)
	if err != nil {
		return time.Time{}, err
	}
	defer f.Close()
	if f.Saved.After(after) {
		err = f.check(context.Background())
	}
	return f.Saved, err
}

func (d Folder) latestBackup(s site) (path string, saved time.Time, err error) {
	paths := []string{s.path(spareFile)}
	entries, _ := os.ReadDir(d.backups(s)) // there may be none
	for i := range entries {
		if name := entries[len(entries)-1-i].Name(); strings.HasSuffix(name, ".db") {
			paths = append(paths, filepath.Join(d.backups(s), name))
		}
	}
	for _, candidate := range paths {
		if at, err := d.soundBackup(candidate, saved); err == nil && at.After(saved) {
			path, saved = candidate, at
		}
	}
	if path == "" {
		err = fmt.Errorf("the world %q has no sound backup in %s; name a file to restore it from", s.name, d.backups(s))
	}
	return path, saved, err
}
