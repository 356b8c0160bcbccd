// Package store keeps worlds on the disk, each in one SQLite database. docs/formats.md gives the format.
package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/terrain"
)

// Thumbnail is the record that holds a small JPEG of the player's last view.
var Thumbnail = live.RecordKey{Name: "thumbnail"}

// Folder is a player's data folder, with its worlds and their backups.
type Folder struct {
	Dir     string
	Palette *world.Palette // in which the names of materials are looked up
}

// Info is one entry of a list of worlds.
type Info struct {
	Name string
	Header
	Path      string
	Bytes     int64
	Thumbnail []byte // a JPEG, or nil
	InUse     bool
	Err       error // why it cannot be opened, if so
}

func (d Folder) worlds() string { return filepath.Join(d.Dir, "worlds") }

func (d Folder) backups(s site) string { return filepath.Join(d.Dir, "backups", filepath.Base(s.dir)) }

func (d Folder) sites() (sites []site, err error) {
	entries, err := os.ReadDir(d.worlds())
	if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR) {
		return nil, fmt.Errorf("cannot read %s: %s; check the folder", d.worlds(), cause(err))
	}
	for _, e := range entries {
		if s := (site{nameOf(e.Name()), filepath.Join(d.worlds(), e.Name())}); !strings.HasPrefix(e.Name(), ".") && s.holdsWorld() {
			sites = append(sites, s)
		}
	}
	return sites, nil
}

func (d Folder) find(name string) (site, error) {
	sites, err := d.sites()
	if err != nil {
		return site{}, err
	}
	i := slices.IndexFunc(sites, func(s site) bool { return s.name == name })
	if i < 0 {
		i = slices.IndexFunc(sites, func(s site) bool { return SameName(s.name, name) })
	}
	if i < 0 {
		return site{}, fmt.Errorf("%w called %.60q in %s; `voxelcade world list` shows those that there are", ErrNoWorld, name, d.worlds())
	}
	return sites[i], nil
}

// vacant returns the site for a name that no world has, unless that world is the one at own.
func (d Folder) vacant(name string, own site) (site, error) {
	name, err := CleanName(name)
	if err != nil {
		return site{}, err
	}
	switch other, err := d.find(name); {
	case err == nil && other != own:
		return site{}, other.taken()
	case err != nil && !errors.Is(err, ErrNoWorld):
		return site{}, err
	}
	return site{name, filepath.Join(d.worlds(), FileName(name))}, nil
}

// List returns every world, the last played first. It changes nothing.
func (d Folder) List() ([]Info, error) {
	sites, err := d.sites()
	list := make([]Info, len(sites))
	for i, s := range sites {
		list[i] = d.describe(s)
	}
	slices.SortFunc(list, func(a, b Info) int { return cmp.Or(b.Saved.Compare(a.Saved), cmp.Compare(a.Name, b.Name)) })
	return list, err
}

func (d Folder) describe(s site) Info {
	info := Info{Name: s.name, Path: s.path(mainFile), Bytes: size(s.path(mainFile))}
	var f *File
	if f, info.InUse, info.Err = d.read(s); info.Err != nil {
		if stat, err := os.Stat(info.Path); err == nil {
			info.Saved = stat.ModTime()
		}
		return info
	}
	defer f.Close()
	info.Header, info.Thumbnail = f.Header, f.Record(Thumbnail)
	return info
}

func (d Folder) read(s site) (f *File, inUse bool, err error) {
	lock, inUse := s.share()
	writer := nobody
	if inUse {
		writer = anotherProgram
	}
	f, err = open(s, s.path(mainFile), d.Palette, lock, writer)
	return f, inUse, err
}

// Read opens a world as it is now, even while it is being played, and changes nothing.
func (d Folder) Read(name string) (*File, error) {
	s, err := d.find(name)
	if err != nil {
		return nil, err
	}
	f, _, err := d.read(s)
	return f, err
}

// Open opens a world to be played. It leaves alone one that it refuses.
// A disk that cannot be written is no reason to refuse: each Commit reports it.
func (d Folder) Open(name string) (*File, error) {
	s, err := d.find(name)
	if err != nil {
		return nil, err
	}
	lock, err := s.lock()
	if errors.Is(err, ErrInUse) {
		return nil, err
	}
	f, err := open(s, s.path(mainFile), d.Palette, lock, nobody)
	if err != nil {
		return nil, err
	}
	f.writer = new(writer)
	return f, nil
}

// Create opens a new world to be played. As with Open, it is for Commit to report a disk that cannot be written.
func (d Folder) Create(name string, seed int64, creative bool) (*File, error) {
	s, err := d.vacant(name, site{})
	if err != nil {
		return nil, err
	}
	now := time.UnixMilli(time.Now().UnixMilli())
	f := &File{site: s, file: s.path(mainFile), writer: &writer{unborn: true}}
	f.Header = Header{Seed: seed, Creative: creative, Generator: terrain.Version, Created: now, Saved: now}
	f.materials.Store(&materials{palette: d.Palette})
	if err := f.start(); errors.Is(err, ErrInUse) || errors.Is(err, ErrTaken) {
		return nil, errors.Join(err, f.Close())
	}
	return f, nil
}

// move renames the folder of a world that is not in use.
func (s site) move(to string) error {
	lock, err := s.lock()
	if err != nil {
		return err
	}
	err = os.Rename(s.dir, to)
	if lock.Close(); err != nil { // Windows moves no folder with a file open in it
		err = os.Rename(s.dir, to)
	}
	return writeError(to, err)
}

// Rename gives a world and its backups another name.
func (d Folder) Rename(name, to string) error {
	s, err := d.find(name)
	if err != nil {
		return err
	}
	next, err := d.vacant(to, s)
	if err != nil || next == s {
		return err
	}
	if !next.holdsWorld() { // a start that was cut short may have left a folder
		for _, leftover := range []string{lockFile, mainFile + partSuffix, ""} {
			os.Remove(next.path(leftover))
		}
	}
	if err := s.move(next.dir); err != nil {
		return err
	}
	_ = os.Rename(d.backups(s), d.backups(next)) // there may be none, and otherwise they stay where they are
	return nil
}

// Delete removes a world. The backups that the player asked for stay.
func (d Folder) Delete(name string) error {
	s, err := d.find(name)
	if err != nil {
		return err
	}
	bin := filepath.Join(d.worlds(), ".deleted")
	if err := os.RemoveAll(bin); err != nil {
		return writeError(bin, err)
	}
	if err := s.move(bin); err != nil {
		return err
	}
	return writeError(bin, os.RemoveAll(bin))
}
