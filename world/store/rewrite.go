package store

import (
	"fmt"
	"os"
	"slices"
)

// These start the names under which a file is set aside, and never written again.
const (
	damagedPrefix  = "damaged-"
	replacedPrefix = "replaced-"
	foundPrefix    = "found-"
)

// isInPlace reports whether the world's path still leads to the file that is open.
func (f *File) isInPlace() bool {
	now, err := os.Stat(f.file)
	return err == nil && os.SameFile(now, f.writer.inode)
}

// isOverwritten reports whether another program has copied something into the open file. It fails if there is no sound header at all.
func (f *File) isOverwritten() (bool, error) {
	if fileSize(f.file+logSuffix) > 0 {
		// The file alone is behind until the log can be emptied, so its header proves nothing.
		return false, nil
	}
	h, err := peekHeader(f.file)
	if err != nil {
		return false, err
	}
	return h.ID != f.ID || !h.Saved.Equal(f.latest.Saved), nil
}

// recoverIfReplaced takes the world into memory if its file has been deleted, replaced or
// written over, as a program that syncs folders does. It reports whether the file has to be written anew.
func (f *File) recoverIfReplaced() bool {
	var s *salvage
	switch {
	case f.writer.rewrite:
		return false
	case f.reader == nil:
		// The world is in memory already, and its file was to have been used as it is.
		f.writer.rewrite = !f.isInPlace()
		return f.writer.rewrite
	case !f.isInPlace():
		// The connections still read the old file, although it has no name any more.
		s = f.salvage(f.reader)
	default:
		overwritten, err := f.isOverwritten()
		if err != nil {
			f.salvageDamaged()
			return true
		}
		if !overwritten {
			return false
		}
		s = f.salvage(nil)
	}
	f.readFrom(nil, s.snapshot)
	f.writer.rewrite = true
	if !s.complete() {
		f.writer.keepAs = foundPrefix
	}
	f.warn("was replaced or deleted by another program", s)
	return true
}

// loadWhole reads the world into memory, unless it is there already.
func (f *File) loadWhole() {
	if f.reader == nil {
		return
	}
	s := f.salvage(f.reader)
	f.readFrom(nil, s.snapshot)
	if s.damaged {
		f.writer.rewriteAndKeep(damagedPrefix)
		f.warn("is damaged", s)
	}
}

// migrate arranges for a file of an older format to be kept, and written anew in the current one.
func (f *File) migrate() {
	f.loadWhole()
	if !f.writer.rewrite {
		f.writer.rewriteAndKeep(fmt.Sprintf("format-%d-", f.latest.Format))
	}
}

// rewrite makes the snapshot the world's file. At every moment, a whole file has the world's name.
func (f *File) rewrite() error {
	w := f.writer
	if w.inode == nil && f.holdsWorld() {
		return f.taken()
	}
	part := f.file + partSuffix
	defer os.Remove(part)
	h, err := f.snapshot.write(part)
	if err != nil {
		return writeError(f.file, err)
	}
	w.disconnect()
	if err := f.copyAsideExisting(); err != nil {
		return err
	}
	os.Remove(f.file + logSuffix)
	os.Remove(f.file + indexSuffix)
	if err := install(part, f.file); err != nil {
		return writeError(f.file, err)
	}
	w.inode, err = os.Stat(f.file)
	if err != nil {
		return writeError(f.file, err)
	}
	f.latest = h
	w.rewrite = false
	w.keepAs = ""
	w.spare.makeDue()
	return nil
}

// copyAsideExisting copies aside the file that a rewrite is about to replace, unless the world has all that it holds.
func (f *File) copyAsideExisting() error {
	if !exists(f.file) {
		return nil
	}
	prefix := f.writer.keepAs
	if !f.isInPlace() {
		// Any log belongs to the file that was there before, and would garble this one.
		os.Remove(f.file + logSuffix)
	}
	if prefix == "" {
		h, err := peekHeader(f.file)
		if err == nil && f.isOwnPast(h) {
			return nil
		}
		prefix = foundPrefix
	}
	aside := datedPath(f.dir, prefix)
	if err := copyFile(f.file, aside); err != nil {
		return writeError(aside, err)
	}
	if fileSize(f.file+logSuffix) > 0 {
		if err := copyFile(f.file+logSuffix, aside+logSuffix); err != nil {
			os.Remove(aside)
			return writeError(aside, err)
		}
	}
	if prefix == foundPrefix && f.folder.Warn != nil {
		f.folder.Warn(fmt.Sprintf("The other file that was in the place of %q is kept as %s.", f.name, aside))
	}
	return nil
}

// isOwnPast reports whether a header is of a state that the world has had in this run.
func (f *File) isOwnPast(h Header) bool {
	_, had := slices.BinarySearch(f.writer.stamps, h.Saved.UnixMilli())
	return had && h.ID == f.ID
}
