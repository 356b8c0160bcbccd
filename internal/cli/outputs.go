package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"voxelcade/internal/files"
	"voxelcade/world/guard"
)

// checkOutputs refuses, before any work is done, an output that would replace a saved world,
// one of the command's inputs or another of its outputs. An empty path is an output that is not wanted.
func checkOutputs(inputs []string, outputs ...string) error {
	for i, path := range outputs {
		if path == "" {
			continue
		}
		same := func(other string) bool { return sameFile(path, other) }
		if slices.ContainsFunc(inputs, same) {
			return usageError{fmt.Errorf("%s is the file that is being read; choose another name", path)}
		}
		if slices.ContainsFunc(outputs[:i], same) {
			return usageError{fmt.Errorf("two flags name the same file, %s; give each its own", path)}
		}
		if err := guard.Replaceable(path); err != nil {
			return files.WriteError(path, err)
		}
	}
	return nil
}

// checkWritable finds out whether a file can be written, and leaves it as it was.
func checkWritable(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrNotExist) {
		file, err = os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if err == nil {
			defer os.Remove(path)
		}
	}
	if err != nil {
		return err
	}
	return file.Close()
}

// valueOrEmpty reads an optional flag.
func valueOrEmpty(flag *string) string {
	if flag == nil {
		return ""
	}
	return *flag
}

// sameFile reports whether two paths lead to one plain file, which need not exist yet.
func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	if firstErr == nil && secondErr == nil {
		return first.Mode().IsRegular() && os.SameFile(first, second)
	}
	return filepath.Clean(guard.Target(a)) == filepath.Clean(guard.Target(b))
}
