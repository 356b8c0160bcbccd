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

	"github.com/google/uuid"

	"voxelcade/world"
	"voxelcade/world/terrain/versions"
)

// Folder is a player's data folder, with its worlds and their backups.
type Folder struct {
	Dir string
	// Blocks is the table in which the names of blocks are looked up. Each name that it lacks gets a placeholder.
	Blocks *world.BlockTable
	// Terrain is the version that the worlds which it creates get, or 0 for the latest.
	Terrain int
	// Warn, if set, is told in whole sentences when a world has been recovered. Any goroutine may call it.
	Warn func(message string)
}

// Info is one entry of a list of worlds.
type Info struct {
	Name string
	Header
	Path  string
	Bytes int64
	// Thumbnail is a JPEG, or nil.
	Thumbnail []byte
	InUse     bool
	// Err says why the world cannot be opened, or is nil.
	Err error
}

func (d Folder) worlds() string { return filepath.Join(d.Dir, "worlds") }

func (d Folder) worldDirs() (worldDirs []worldDir, err error) {
	entries, err := os.ReadDir(d.worlds())
	if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR) {
		return nil, fmt.Errorf("cannot read %s: %s; check the folder", d.worlds(), cause(err))
	}
	for _, e := range entries {
		s := worldDir{nameOf(e.Name()), filepath.Join(d.worlds(), e.Name())}
		if !strings.HasPrefix(e.Name(), ".") && s.holdsWorld() {
			worldDirs = append(worldDirs, s)
		}
	}
	return worldDirs, nil
}

func (d Folder) find(name string) (worldDir, error) {
	worldDirs, err := d.worldDirs()
	if err != nil {
		return worldDir{}, err
	}
	i := slices.IndexFunc(worldDirs, func(s worldDir) bool { return s.name == name })
	if i < 0 {
		i = slices.IndexFunc(worldDirs, func(s worldDir) bool { return SameName(s.name, name) })
	}
	if i < 0 {
		return worldDir{}, fmt.Errorf("%w called %.60q in %s; `voxelcade world list` shows those that there are",
			ErrNoWorld, name, d.worlds())
	}
	return worldDirs[i], nil
}

// vacantDir returns the folder for a name that no world has, unless that world is the one at own.
func (d Folder) vacantDir(name string, own worldDir) (worldDir, error) {
	name, err := CleanName(name)
	if err != nil {
		return worldDir{}, err
	}
	other, err := d.find(name)
	switch {
	case err == nil && other != own:
		return worldDir{}, other.taken()
	case err != nil && !errors.Is(err, ErrNoWorld):
		return worldDir{}, err
	}
	return worldDir{name, filepath.Join(d.worlds(), FileName(name))}, nil
}

// List returns every world, the last played first. It changes nothing.
func (d Folder) List() ([]Info, error) {
	worldDirs, err := d.worldDirs()
	list := make([]Info, len(worldDirs))
	for i, s := range worldDirs {
		list[i] = d.describe(s)
	}
	slices.SortFunc(list, func(a, b Info) int { return cmp.Or(b.Saved.Compare(a.Saved), cmp.Compare(a.Name, b.Name)) })
	return list, err
}

func (d Folder) describe(s worldDir) Info {
	info := Info{Name: s.name, Path: s.path(mainFile), Bytes: fileSize(s.path(mainFile))}
	var f *File
	f, info.InUse, info.Err = d.read(s, 1)
	if info.Err != nil {
		if stat, err := os.Stat(info.Path); err == nil {
			info.Saved = stat.ModTime()
		}
		return info
	}
	defer f.Close()
	info.Header = f.Header
	// A garbled thumbnail is not worth a repair.
	if blob, found, _ := f.reader.lookUp(recordKey(Thumbnail)); found {
		info.Thumbnail, _ = expand(blob)
	}
	return info
}

func (d Folder) read(s worldDir, connections int) (f *File, inUse bool, err error) {
	lock, otherWriter := s.share()
	f, err = d.open(s, s.path(mainFile), lock, otherWriter, connections)
	return f, otherWriter == anotherProgram, err
}

// Read opens a world as it is now, even while it is being played, and changes nothing.
func (d Folder) Read(name string) (*File, error) {
	s, err := d.find(name)
	if err != nil {
		return nil, err
	}
	f, _, err := d.read(s, manyConnections)
	return f, err
}

// Open opens a world to be played. It changes no file of it before the first commit.
// A disk that cannot be written is no reason to refuse: each Commit reports it.
func (d Folder) Open(name string) (*File, error) {
	d.emptyOldTrash()
	s, err := d.find(name)
	if err != nil {
		return nil, err
	}
	lock, err := s.lock()
	if errors.Is(err, ErrInUse) {
		return nil, err
	}
	inode, _ := os.Stat(s.path(mainFile)) // If that fails, opening says why.
	f, err := d.open(s, s.path(mainFile), lock, nobody, manyConnections)
	if err != nil {
		return nil, err
	}
	f.writer = newWriter(f.Header)
	f.writer.inode = inode
	if fileSize(f.file+logSuffix) > 0 {
		// A reader of a leftover log takes no locks, so it must be gone before the writer starts.
		f.loadWhole()
	}
	return f, nil
}

// Create opens a new world to be played. As with Open, it is for Commit to report a disk that cannot be written.
func (d Folder) Create(name string, seed int64, creative bool) (*File, error) {
	s, err := d.vacantDir(name, worldDir{})
	if err != nil {
		return nil, err
	}
	now := time.UnixMilli(time.Now().UnixMilli())
	h := Header{ID: uuid.New(), Format: Format, Seed: seed, Creative: creative, Created: now, Saved: now}
	h.Generator = cmp.Or(d.Terrain, versions.Latest)
	f := &File{Header: h, latest: h, worldDir: s, folder: d, file: s.path(mainFile), writer: newWriter(h)}
	f.readFrom(nil, &snapshot{header: h, materials: newMaterialList(d.Blocks), rows: rowSet{}})
	f.writer.rewrite = true
	err = f.prepare()
	if errors.Is(err, ErrInUse) || errors.Is(err, ErrTaken) {
		return nil, errors.Join(err, f.Close())
	}
	d.moveOutOtherBackups(s, h.ID)
	return f, nil
}

// Rename gives a world and its backups another name.
func (d Folder) Rename(name, to string) error {
	s, err := d.find(name)
	if err != nil {
		return err
	}
	next, err := d.vacantDir(to, s)
	if err != nil || next == s {
		return err
	}
	return d.moveWorld(s, next)
}

// moveWorld moves a world's folder to a vacant folder, and brings its backups after it.
func (d Folder) moveWorld(from, to worldDir) error {
	if !to.holdsWorld() {
		// A start that was cut short may have left a folder.
		for _, leftover := range []string{lockFile, mainFile + partSuffix, ""} {
			os.Remove(to.path(leftover))
		}
	}
	if err := from.move(to.dir); err != nil {
		return err
	}
	if id, known := to.identity(); known {
		d.gatherBackups(to, id)
	} else if !exists(d.backups(to)) {
		// Only the name ties the backups to a world that cannot be read. There may be none.
		_ = os.Rename(d.backups(from), d.backups(to))
	}
	return nil
}
