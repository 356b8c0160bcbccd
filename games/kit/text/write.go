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
	mode := fs.FileMode(0o644)
	if old, err := os.Stat(path); err == nil {
		if !old.Mode().IsRegular() {
			return errors.New("a folder or a device has that name")
		}
		mode = old.Mode().Perm()
	}
	path = guard.Target(path)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	f, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*")
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	err = errors.Join(err, f.Sync(), f.Close(), os.Chmod(f.Name(), mode))
	if err == nil {
		err = robustio.Rename(f.Name(), path)
	}
	if err != nil {
		os.Remove(f.Name())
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
