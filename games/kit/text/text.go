// Package text reads files as people really save them, and writes files whole or not at all.
package text

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"voxelcade/world/guard"
)

// ReadFile returns a file of at most limit bytes as UTF-8, whichever byte-order mark it has.
func ReadFile(path string, limit int64) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, limit+1))
	if err != nil {
		return "", err
	}
	if int64(len(data)) > limit {
		return "", fmt.Errorf("%s is larger than the limit of %d MiB", path, limit>>20)
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return string(data), err
}

// Lines yields each line with its number, from 1. Any of LF, CRLF and CR ends one.
func Lines(s string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.SplitSeq(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ").Replace(s), "\n") {
			if number++; !yield(number, line) {
				return
			}
		}
	}
}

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
	if err = errors.Join(err, f.Sync(), f.Close(), os.Chmod(f.Name(), mode)); err == nil {
		err = robustio.Rename(f.Name(), path)
	}
	if err != nil {
		os.Remove(f.Name())
	}
	return err
}

// SetAside copies a damaged file to a name beside it that nothing has yet, and returns that.
func SetAside(path string) (string, error) {
	data, err := os.ReadFile(path)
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
