package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// Export writes the world to a file of its name in some other folder, with all
// the play that its own disk has refused. It returns the path, and never replaces a file.
func (f *File) Export(folder string) (string, error) {
	path := filepath.Join(folder, FileName(f.name)+".db")
	if err := requireVacant(path); err != nil {
		return "", err
	}
	f.writing.Lock()
	defer f.writing.Unlock()
	if f.writer != nil {
		f.recoverIfReplaced()
	}
	var s *snapshot
	if f.snapshot != nil {
		s = f.snapshot.clone()
	} else {
		s = f.salvage(f.reader).snapshot
	}
	if f.writer != nil && f.writer.refused != nil {
		rows, err := encodeChanges(f.writer.refused, s.materials)
		if err != nil {
			return "", writeError(path, err)
		}
		s.apply(rows)
		s.header = s.header.advanced(f.writer.refused)
	}
	return path, s.saveAs(path)
}

// Import takes back the worlds that Export wrote in a folder, and returns their names. Each takes the place of its own
// earlier state, and its export is then removed. One that has been played on, renamed or deleted since is left where it is.
func (d Folder) Import(folder string) (names []string, err error) {
	for _, export := range readCopies(databasesIn(folder)) {
		name := nameOf(strings.TrimSuffix(filepath.Base(export.path), ".db"))
		if !d.isBehind(name, export) {
			continue
		}
		if _, failure := d.Restore(name, export.path); failure != nil {
			err = errors.Join(err, failure)
			continue
		}
		names = append(names, name)
		os.Remove(export.path)
	}
	return names, err
}

// isBehind reports whether the world of some name is an earlier state of a copy, or never got on to the disk at all.
func (d Folder) isBehind(name string, c worldCopy) bool {
	s, err := d.find(name)
	if err == nil {
		info := d.describe(s)
		return info.Err == nil && info.ID == c.id && info.Saved.Before(c.saved)
	}
	for _, deleted := range d.Deleted() {
		if deleted.ID == c.id {
			return false
		}
	}
	return !d.anotherWorldIs(c.id, worldDir{dir: filepath.Join(d.worlds(), FileName(name))})
}
