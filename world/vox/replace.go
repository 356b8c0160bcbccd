package vox

import (
	"bufio"
	"context"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/rogpeppe/go-internal/robustio"

	"voxelcade/world/guard"
)

// output is a file to write. A bufio.Writer keeps its first error, so fill need not look for any.
type output struct {
	path string
	fill func(*bufio.Writer)
}

// put writes bytes, and reports whether it is worth going on.
func put(w *bufio.Writer, b []byte) bool {
	_, err := w.Write(b)
	return err == nil
}

func appendWords(b []byte, words ...uint32) []byte {
	for _, word := range words {
		b = binary.LittleEndian.AppendUint32(b, word)
	}
	return b
}

// draft is a finished file beside the one that it is to become.
type draft struct {
	target, temporary string
	old               string // where what was there has been moved, if anywhere
}

// replace writes all of the files or none of them: after a failure, whatever had their names is as it was.
func replace(ctx context.Context, outputs ...output) error {
	drafts := make([]draft, len(outputs))
	defer func() {
		for _, d := range drafts {
			os.Remove(d.temporary)
		}
	}()
	for i, o := range outputs {
		if err := drafts[i].write(ctx, o); err != nil {
			return writeError(o.path, err)
		}
	}
	for i := range drafts {
		if err := drafts[i].commit(i < len(drafts)-1); err != nil {
			for _, d := range slices.Backward(drafts[:i]) {
				err = errors.Join(err, d.undo())
			}
			return writeError(outputs[i].path, err)
		}
	}
	for _, d := range drafts {
		os.Remove(d.old)
	}
	return nil
}

func beside(path string) string { return filepath.Join(filepath.Dir(path), ".voxelcade-"+rand.Text()) }

var errNotAFile = errors.New("a folder or a device has that name")

func (d *draft) write(ctx context.Context, o output) error {
	if err := guard.Replaceable(o.path); err != nil {
		return err
	}
	d.target = o.path
	if linked, err := filepath.EvalSymlinks(o.path); err == nil {
		d.target = linked
	}
	old, err := os.Stat(d.target)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case !old.Mode().IsRegular():
		return errNotAFile
	case old.Mode().Perm()&0o222 == 0:
		return fs.ErrPermission
	}
	d.temporary = beside(d.target)
	f, err := os.OpenFile(d.temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if old != nil {
		_ = f.Chmod(old.Mode().Perm()) // some file systems have no modes
	}
	w := bufio.NewWriterSize(stoppable{ctx, f}, 1<<18)
	o.fill(w)
	err = w.Flush()
	if err == nil {
		err = f.Sync()
	}
	return errors.Join(err, f.Close())
}

// commit gives the draft its name. One that may have to be undone moves the old file aside first.
func (d *draft) commit(undoable bool) error {
	// On Windows and macOS robustio would wait two seconds for a missing file to appear.
	if _, err := os.Lstat(d.target); undoable && err == nil {
		aside := beside(d.target)
		if err := robustio.Rename(d.target, aside); err != nil {
			return err
		}
		d.old = aside
	}
	err := robustio.Rename(d.temporary, d.target)
	if err != nil && d.old != "" {
		return errors.Join(err, d.undo())
	}
	return err
}

func (d *draft) undo() error {
	if d.old == "" {
		return os.Remove(d.target)
	}
	return robustio.Rename(d.old, d.target)
}

// stoppable is a file that takes no more once a context has ended.
type stoppable struct {
	ctx  context.Context
	file *os.File
}

func (s stoppable) Write(b []byte) (int, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	return s.file.Write(b)
}

// writeError words a failure, and leaves out the names of temporary files.
func writeError(path string, err error) error {
	if errors.Is(err, context.Canceled) {
		return fmt.Errorf("stopped before %s was whole, so nothing was changed", path)
	}
	if _, refused := errors.AsType[guard.Refusal](err); refused {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	} else if failure, ok := errors.AsType[*os.LinkError](err); ok {
		err = failure.Err
	}
	return fmt.Errorf("cannot write %s: %w; choose another name, in a folder that exists, is yours and has room", path, err)
}
