package vox

import (
	"bufio"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/rogpeppe/go-internal/robustio"

	"voxelcade/world/guard"
)

const writeBufferBytes = 1 << 18

// outputFile is a file to write. A bufio.Writer keeps its first error, so writeContent need not look for any.
type outputFile struct {
	path         string
	writeContent func(*bufio.Writer)
}

// write writes bytes, and reports whether it is worth going on.
func write(w *bufio.Writer, data []byte) (ok bool) {
	_, err := w.Write(data)
	return err == nil
}

// replaceFiles writes all of the files or none of them: after a failure, whatever had their names is as it was.
func replaceFiles(ctx context.Context, files ...outputFile) error {
	staged := make([]stagedFile, len(files))
	defer func() {
		for _, file := range staged {
			os.Remove(file.temporaryPath)
		}
	}()
	for i, file := range files {
		if err := staged[i].stage(ctx, file); err != nil {
			return writeError(file.path, err)
		}
	}

	for i, file := range files {
		// Nothing can fail after the last file has its name, so that one is never rolled back.
		mayRollBack := i < len(files)-1
		if err := staged[i].commit(mayRollBack); err != nil {
			for _, committed := range slices.Backward(staged[:i]) {
				err = errors.Join(err, committed.rollBack())
			}
			return writeError(file.path, err)
		}
	}
	for _, file := range staged {
		os.Remove(file.backupPath)
	}
	return nil
}

// stagedFile is a finished file beside the one that it is to become.
type stagedFile struct {
	targetPath    string
	temporaryPath string
	// backupPath is where the file that had the target's name has been moved, or is empty.
	backupPath string
}

func temporaryPathBeside(path string) string {
	return filepath.Join(filepath.Dir(path), ".voxelcade-"+rand.Text())
}

// stage writes a file under a temporary name, with the mode of the one that it is to replace.
func (s *stagedFile) stage(ctx context.Context, output outputFile) error {
	if err := guard.Replaceable(output.path); err != nil {
		return err
	}
	s.targetPath = output.path
	if linked, err := filepath.EvalSymlinks(output.path); err == nil {
		s.targetPath = linked
	}
	mode, exists, err := writableMode(s.targetPath)
	if err != nil {
		return err
	}

	s.temporaryPath = temporaryPathBeside(s.targetPath)
	file, err := os.OpenFile(s.temporaryPath, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if exists {
		// Some file systems have no modes, so a failure does not matter.
		_ = file.Chmod(mode)
	}
	w := bufio.NewWriterSize(cancellableFile{ctx, file}, writeBufferBytes)
	output.writeContent(w)
	err = w.Flush()
	if err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

// writableMode returns the permissions of the file at a path, or an error if what is there is not to be written over.
func writableMode(path string) (mode fs.FileMode, exists bool, err error) {
	const writeBits = 0o222
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return 0, false, nil
	case err != nil:
		return 0, false, err
	case !info.Mode().IsRegular():
		return 0, true, errors.New("a folder or a device has that name")
	case info.Mode().Perm()&writeBits == 0:
		return 0, true, fs.ErrPermission
	}
	return info.Mode().Perm(), true, nil
}

// commit gives the file its name. One that may be rolled back moves the old file aside first.
func (s *stagedFile) commit(mayRollBack bool) error {
	if mayRollBack {
		if err := s.backUp(); err != nil {
			return err
		}
	}
	err := robustio.Rename(s.temporaryPath, s.targetPath)
	if err != nil && s.backupPath != "" {
		return errors.Join(err, s.rollBack())
	}
	return err
}

func (s *stagedFile) backUp() error {
	// On Windows and macOS robustio would wait two seconds for a missing file to appear.
	_, statErr := os.Lstat(s.targetPath)
	exists := statErr == nil
	if !exists {
		return nil
	}
	backupPath := temporaryPathBeside(s.targetPath)
	if err := robustio.Rename(s.targetPath, backupPath); err != nil {
		return err
	}
	s.backupPath = backupPath
	return nil
}

func (s *stagedFile) rollBack() error {
	if s.backupPath == "" {
		return os.Remove(s.targetPath)
	}
	return robustio.Rename(s.backupPath, s.targetPath)
}

// cancellableFile is a file that takes no more once a context has ended.
type cancellableFile struct {
	ctx  context.Context
	file *os.File
}

func (c cancellableFile) Write(data []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.file.Write(data)
}

// writeError words a failure for the user.
func writeError(path string, err error) error {
	if errors.Is(err, context.Canceled) {
		return fmt.Errorf("stopped before %s was whole, so nothing was changed", path)
	}
	if _, refused := errors.AsType[guard.Refusal](err); refused {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	const cure = "choose another name, in a folder that exists, is yours and has room"
	return fmt.Errorf("cannot write %s: %w; %s", path, withoutPaths(err), cure)
}

// withoutPaths returns the cause of an error of the file system, without the names of temporary files.
func withoutPaths(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	if failure, ok := errors.AsType[*os.LinkError](err); ok {
		return failure.Err
	}
	return err
}
