// Package text reads files as people really save them, and writes files whole or not at all.
package text

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"

	"voxelcade/world/guard"
)

// WriteFile replaces a file so that a crash leaves either the old one or the new. It makes the folder,
// writes through a link and keeps the file's permissions. It refuses to replace a saved world.
func WriteFile(path string, data []byte) error {
	if err := guard.Replaceable(path); err != nil {
		return err
	}
	mode, err := modeToKeep(path)
	if err != nil {
		return err
	}
	path = guard.Target(path)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return replaceAtomically(path, data, mode)
}

// modeToKeep returns the permissions of the file at a path, or those of a new one if there is none.
func modeToKeep(path string) (fs.FileMode, error) {
	mode := fs.FileMode(0o644)
	if old, err := os.Stat(path); err == nil {
		if !old.Mode().IsRegular() {
			return 0, errors.New("a folder or a device has that name")
		}
		mode = old.Mode().Perm()
	}
	return mode, nil
}

// replaceAtomically writes a temporary file beside the path, and renames it once it is on the disk.
func replaceAtomically(path string, data []byte, mode fs.FileMode) error {
	temporary, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*")
	if err != nil {
		return err
	}
	_, err = temporary.Write(data)
	err = errors.Join(err, temporary.Sync(), temporary.Close(), os.Chmod(temporary.Name(), mode))
	if err == nil {
		err = robustio.Rename(temporary.Name(), path)
	}
	if err != nil {
		os.Remove(temporary.Name())
	}
	return err
}

// SetAside copies a damaged file of at most limit bytes to a name beside it that nothing has yet, and returns that.
func SetAside(path string, limit int64) (string, error) {
	data, err := ReadBytes(path, limit)
	if err != nil {
		return "", err
	}
	aside := path + ".damaged"
	for n := 2; ; n++ {
		if _, err := os.Lstat(aside); err != nil {
			return aside, WriteFile(aside, data)
		}
		aside = fmt.Sprint(path, ".damaged-", n)
	}
}
