package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/robustio"

	"voxelcade/world/guard"
)

// A world's backups are in a folder of its name, so that a person can find them. The
// program goes by the identity in each file, since a name can pass from one world to another.

func (d Folder) allBackups() string { return filepath.Join(d.Dir, "backups") }

func (d Folder) backups(s worldDir) string {
	return filepath.Join(d.allBackups(), filepath.Base(s.dir))
}

// Backup copies a world, even while it is being played, and returns the path of the copy. That is to if
// given, and otherwise a dated one among the world's backups. The copy is sound, and never replaces a file.
func (d Folder) Backup(name, to string) (string, error) {
	s, f, err := d.openToCopy(name)
	if err != nil {
		return "", err
	}
	defer f.Close()
	if to == "" {
		d.gatherBackups(s, f.ID)
		if err := os.MkdirAll(d.backups(s), 0o755); err != nil {
			return "", writeError(d.backups(s), err)
		}
		to = datedPath(d.backups(s), "")
	}
	if err := requireVacant(to); err != nil {
		return "", err
	}
	return to, f.copyOrSalvage(copyJob{to: to, writer: f.otherWriter, checked: true, notBefore: f.Saved})
}

// openToCopy finds a world by its name, and opens it for one reader.
func (d Folder) openToCopy(name string) (worldDir, *File, error) {
	s, err := d.find(name)
	if err != nil {
		return s, nil, err
	}
	f, _, err := d.read(s, 1)
	return s, f, err
}

// worldCopy is a file whose header could be read.
type worldCopy struct {
	path  string
	id    ID
	saved time.Time
	ticks int64
}

// readCopies returns those of some files that are worlds, the latest first.
func readCopies(paths []string) (copies []worldCopy) {
	for _, path := range paths {
		if h, err := peekHeader(path); err == nil {
			copies = append(copies, worldCopy{path, h.ID, h.Saved, h.Ticks})
		}
	}
	slices.SortStableFunc(copies, func(a, b worldCopy) int { return b.saved.Compare(a.saved) })
	return copies
}

// databasesIn returns the paths of the .db files in a folder, which need not exist.
func databasesIn(dir string) (paths []string) {
	entries, _ := os.ReadDir(dir)
	for _, e := range entries {
		if strings.HasSuffix(e.Name(), ".db") {
			paths = append(paths, filepath.Join(dir, e.Name()))
		}
	}
	return paths
}

// copiesOf returns the backups of a world, and those of some other files that are copies of it, the latest first.
func (d Folder) copiesOf(s worldDir, id ID, others ...string) []worldCopy {
	paths := others
	folders, _ := os.ReadDir(d.allBackups()) // There may be none.
	for _, folder := range folders {
		if !d.belongsToCopiedWorld(folder.Name(), s, id) {
			paths = append(paths, databasesIn(filepath.Join(d.allBackups(), folder.Name()))...)
		}
	}
	return slices.DeleteFunc(readCopies(paths), func(c worldCopy) bool { return c.id != id })
}

// belongsToCopiedWorld reports whether a folder of backups is that of another world with
// the same identity, which is what a player gets by copying a world's folder.
func (d Folder) belongsToCopiedWorld(folder string, s worldDir, id ID) bool {
	other := worldDir{dir: filepath.Join(d.worlds(), folder)}
	if SameName(folder, filepath.Base(s.dir)) || !other.holdsWorld() {
		return false
	}
	otherID, known := other.identity()
	return known && otherID == id
}

// gatherBackups makes the folder of a world's name hold its backups and no others.
// A file that cannot be moved stays where it is, and is still found by its identity.
func (d Folder) gatherBackups(s worldDir, id ID) {
	d.moveOutOtherBackups(s, id)
	for _, c := range d.copiesOf(s, id) {
		moveBackup(c.path, d.backups(s))
	}
}

// moveOutOtherBackups gives the backups of a world that once had this name a folder of their own.
func (d Folder) moveOutOtherBackups(s worldDir, id ID) {
	const digits = 8
	for _, c := range readCopies(databasesIn(d.backups(s))) {
		if c.id != id {
			moveBackup(c.path, fmt.Sprintf("%s (%s)", d.backups(s), c.id.String()[:digits]))
		}
	}
}

func moveBackup(path, dir string) {
	old := filepath.Dir(path)
	if os.MkdirAll(dir, 0o755) != nil || isSameFolder(old, dir) {
		return
	}
	if robustio.Rename(path, guard.FreeName(filepath.Join(dir, filepath.Base(path)), nil)) == nil {
		os.Remove(old) // That works only once it is empty.
	}
}

// isSameFolder is true also of two names that differ in case, where the file system ignores that.
func isSameFolder(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}
