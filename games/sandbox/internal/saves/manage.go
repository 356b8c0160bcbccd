package saves

import (
	"errors"
	"slices"
	"time"

	"voxelcade/world/store"
)

// Rename gives a world that is not open another name.
func (l *Library) Rename(name, newName string) error {
	return l.journal.do("rename", func() error {
		l.backups.Wait()
		if l.config.Writable {
			return l.folder.Rename(name, newName)
		}
		if w := l.findInMemory(name); w != nil {
			w.entry.Name = newName
		}
		return nil
	})
}

// Delete moves a world that is not open to the trash. One that never reached the disk simply goes.
func (l *Library) Delete(name string) error {
	return l.journal.do("delete", func() error {
		l.backups.Wait()
		if !l.config.Writable {
			l.inMemory = slices.DeleteFunc(l.inMemory, func(w *World) bool { return w.Name() == name })
			return nil
		}
		err := l.folder.Delete(name)
		if errors.Is(err, store.ErrNoWorld) {
			return nil
		}
		return err
	})
}

// Undelete brings a world back from the trash, and returns the name that it then has.
func (l *Library) Undelete(deleted Entry) (string, error) {
	back, err := l.journal.ask("undelete", func() (answer, error) {
		name, err := l.folder.UndeleteWorld(deleted.Trash)
		return answer{Name: name}, err
	})
	return back.Name, err
}

// Purge removes a world from the trash for good.
func (l *Library) Purge(deleted Entry) error {
	return l.journal.do("purge", func() error { return l.folder.Purge(deleted.Trash) })
}

// Restore puts the latest sound backup in the place of a world that is not open.
// It returns the moment to which the world has gone back, or zero in a replay.
func (l *Library) Restore(name string) (savedAt time.Time, err error) {
	err = l.journal.do("restore", func() error {
		l.backups.Wait()
		if !l.config.Writable {
			return nil
		}
		restored, err := l.folder.Restore(name, "")
		savedAt = restored.Saved
		return err
	})
	return savedAt, err
}

// BackupResult is how a backup ended. In a run that may not write, both fields are empty.
type BackupResult struct {
	Path string
	Err  error
}

// BackUp copies a world on another goroutine. Nothing but a message depends on how that ends, so a journal leaves it out.
func (l *Library) BackUp(name string) <-chan BackupResult {
	done := make(chan BackupResult, 1)
	l.backups.Go(func() {
		var result BackupResult
		if l.config.Writable {
			result.Path, result.Err = l.folder.Backup(name, "")
		}
		done <- result
	})
	return done
}
