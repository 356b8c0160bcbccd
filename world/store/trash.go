package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"
)

// TrashTime is how long a deleted world can be brought back.
const TrashTime = 30 * 24 * time.Hour

// DeletedWorld is a world in the trash.
type DeletedWorld struct {
	Info
	Deleted time.Time
}

// The trash is inside the folder of worlds, so that moving one there never crosses to another disk.
// It has a folder for each deletion, named for its time in UTC, which holds the world's own.
func (d Folder) trash() string { return filepath.Join(d.worlds(), ".trash") }

// Delete moves a world to the trash. The backups that the player asked for stay where they are.
func (d Folder) Delete(name string) error {
	s, err := d.find(name)
	if err != nil {
		return err
	}
	d.emptyOldTrash()
	at := time.Now().UTC()
	for exists(filepath.Join(d.trash(), at.Format(dateLayout))) {
		at = at.Add(time.Second)
	}
	bin := filepath.Join(d.trash(), at.Format(dateLayout))
	if err := os.MkdirAll(bin, 0o755); err != nil {
		return writeError(bin, err)
	}
	if err := s.move(filepath.Join(bin, filepath.Base(s.dir))); err != nil {
		os.Remove(bin)
		return err
	}
	return nil
}

// deletions calls visit with each folder of the trash and its time, the latest first.
func (d Folder) deletions(visit func(bin string, at time.Time)) {
	entries, _ := os.ReadDir(d.trash()) // There may be none.
	for _, e := range slices.Backward(entries) {
		if at, err := time.Parse(dateLayout, e.Name()); err == nil {
			visit(filepath.Join(d.trash(), e.Name()), at)
		}
	}
}

// emptyOldTrash removes the worlds whose time is up. One that cannot be removed is tried again next time.
func (d Folder) emptyOldTrash() {
	d.deletions(func(bin string, at time.Time) {
		if time.Since(at) > TrashTime {
			os.RemoveAll(bin)
		}
	})
}

// Deleted returns the worlds that can be brought back, the last deleted first. It changes nothing.
func (d Folder) Deleted() (worlds []DeletedWorld) {
	d.deletions(func(bin string, at time.Time) {
		entries, _ := os.ReadDir(bin) // One that cannot be read cannot be brought back either.
		for _, e := range entries {
			if s := (worldDir{nameOf(e.Name()), filepath.Join(bin, e.Name())}); s.holdsWorld() {
				worlds = append(worlds, DeletedWorld{Info: d.describe(s), Deleted: at.Local()})
			}
		}
	})
	return worlds
}

func (d Folder) findDeleted(name string) (DeletedWorld, bool) {
	for _, w := range d.Deleted() {
		if SameName(w.Name, name) {
			return w, true
		}
	}
	return DeletedWorld{}, false
}

// Undelete brings back the world of some name that was deleted last. See UndeleteWorld.
func (d Folder) Undelete(name string) (string, error) {
	w, found := d.findDeleted(name)
	if !found {
		return "", fmt.Errorf("there is no deleted world called %.60q; `voxelcade world list --deleted` shows those that there are", name)
	}
	return d.UndeleteWorld(w)
}

// UndeleteWorld brings a world back, and returns its name, which has a number added if another world has taken the old one.
func (d Folder) UndeleteWorld(w DeletedWorld) (string, error) {
	name := w.Name
	for n := 2; ; n++ {
		restored, err := d.undelete(w, name)
		if !errors.Is(err, ErrTaken) {
			return restored, err
		}
		suffix := " " + strconv.Itoa(n)
		letters := []rune(w.Name)
		name = string(letters[:min(len(letters), MaxName-len(suffix))]) + suffix
	}
}

func (d Folder) undelete(w DeletedWorld, name string) (string, error) {
	to, err := d.vacantDir(name, worldDir{})
	if err != nil {
		return "", err
	}
	from := worldDir{w.Name, filepath.Dir(w.Path)}
	if err := d.moveWorld(from, to); err != nil {
		return "", err
	}
	os.Remove(filepath.Dir(from.dir))
	return to.name, nil
}

// Purge removes a deleted world for good, which frees its room. Its backups stay.
func (d Folder) Purge(w DeletedWorld) error {
	bin := filepath.Dir(filepath.Dir(w.Path))
	if filepath.Dir(bin) != d.trash() {
		return fmt.Errorf("%q is not in the trash", w.Name)
	}
	return writeError(bin, os.RemoveAll(bin))
}
