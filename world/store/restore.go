package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/rogpeppe/go-internal/robustio"
)

// Restored says what Restore has done.
type Restored struct {
	// From is the backup, or the file of a deleted world, and Saved is the moment that it holds.
	From  string
	Saved time.Time
	// Aside is where the file that was replaced is now, if there was one.
	Aside string
}

// Restore puts a backup in the place of a world, whose own file it keeps under another name. If from is empty, it takes
// the latest that is sound. The world need not exist, and one that was deleted lately comes back as it was then.
func (d Folder) Restore(name, from string) (Restored, error) {
	s, err := d.find(name)
	if errors.Is(err, ErrNoWorld) {
		if deleted, found := d.findDeleted(name); found && from == "" && deleted.Err == nil {
			_, err := d.undelete(deleted, name)
			return Restored{From: deleted.Path, Saved: deleted.Saved}, err
		}
		s, err = d.vacantDir(name, worldDir{})
	}
	if err != nil {
		return Restored{}, err
	}
	var backup *File
	if from == "" {
		backup, err = d.latestBackup(s)
	} else {
		backup, err = d.soundBackup(from)
	}
	if err != nil {
		return Restored{}, err
	}
	return d.restoreFrom(s, backup)
}

// restoreFrom closes the backup before it renames anything, since that may be one of the world's own files.
func (d Folder) restoreFrom(s worldDir, backup *File) (r Restored, err error) {
	defer backup.Close()
	r = Restored{From: backup.file, Saved: backup.Saved}
	isCopy := d.anotherWorldIs(backup.ID, s)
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
	id := backup.ID
	if isCopy {
		// The two worlds will go their own ways, so neither may be given the other's backups.
		id = uuid.New()
	}
	if err := backup.writeAs(incoming, id); err != nil {
		return r, writeError(main, err)
	}
	backup.Close()
	if exists(main) {
		r.Aside = datedPath(s.dir, replacedPrefix)
		if err := robustio.Rename(main, r.Aside); err != nil {
			return r, writeError(r.Aside, err)
		}
		_ = os.Rename(main+logSuffix, r.Aside+logSuffix) // There is seldom one.
	}
	os.Remove(main + logSuffix)
	os.Remove(main + indexSuffix)
	return r, writeError(main, install(incoming, main))
}

// writeAs copies a sound file byte for byte where that is enough, and otherwise row by row.
func (f *File) writeAs(path string, id ID) error {
	if id == f.ID && fileSize(f.file+logSuffix) == 0 {
		return copyFile(f.file, path)
	}
	s := f.salvage(f.reader).snapshot
	s.header.ID = id
	_, err := s.write(path)
	return err
}

// anotherWorldIs reports whether a world at some other folder has an identity.
func (d Folder) anotherWorldIs(id ID, s worldDir) bool {
	if own, known := s.identity(); known && own == id {
		return false
	}
	worldDirs, _ := d.worldDirs() // Finding the folder has read the same folder.
	return slices.ContainsFunc(worldDirs, func(other worldDir) bool {
		otherID, known := other.identity()
		return other != s && known && otherID == id
	})
}

// soundBackup opens a copy of a world, once it has checked the whole of it.
func (d Folder) soundBackup(path string) (*File, error) {
	f, err := d.ReadCopy(path)
	if err != nil {
		return nil, err
	}
	if err := f.reader.check(context.Background(), f.materials.Load()); err != nil {
		return nil, errors.Join(f.readError(path, err), f.Close())
	}
	return f, nil
}

func (d Folder) latestBackup(s worldDir) (*File, error) {
	var copies []worldCopy
	if id, known := s.identity(); known {
		copies = d.copiesOf(s, id, s.path(spareFile))
	} else {
		// Nothing is left of the world but its name.
		copies = readCopies(databasesIn(d.backups(s)))
	}
	for _, c := range copies {
		if f, err := d.soundBackup(c.path); err == nil {
			return f, nil
		}
	}
	return nil, fmt.Errorf("the world %q has no sound backup in %s; name a file to restore it from", s.name, d.backups(s))
}
