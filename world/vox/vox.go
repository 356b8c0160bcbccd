// Package vox reads MagicaVoxel and .vol files, and writes OBJ, binary glTF and .vol files. It needs no cgo.
package vox

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// The limits. Each is checked before the memory that it guards is taken.
const (
	maxEdge     = 1024      // voxels along a .vol file, or along one model of a MagicaVoxel file
	maxVoxBytes = 256 << 20 // of a MagicaVoxel file
	maxNodes    = 1 << 20   // of a scene graph, each counted as often as it is reached
	maxDepth    = 1024      // of nodes inside nodes
	maxPlaced   = 1 << 28   // voxels in a scene, each counted as often as it is placed
	maxReach    = 1 << 23   // voxels from the origin, so that a float32 holds every corner exactly
	maxChunks   = 1 << 15   // that hold voxels: 1 GiB
)

// MaxQuads is the most quads that are exported or kept for drawing. As binary glTF they just fit its 4 GiB.
const MaxQuads = 1 << 25

// Load reads a MagicaVoxel or a .vol file. The content says which it is. The
// extension only decides in what terms a file that is neither is refused.
//
// An error is an *fs.PathError, or one sentence that names the file, the cause and the cure.
func Load(path string) (*Model, error) {
	// Opening a pipe waits for a writer, so the kind of file is asked first.
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, fmt.Errorf("%s is a folder; name a .vox or .vol file", path)
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is a pipe or a device; save the model as a file, and name that", path)
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	m, err := read(f, info.Size(), strings.ToLower(filepath.Ext(path)))
	if _, unread := errors.AsType[*fs.PathError](err); unread {
		return nil, err
	}
	if err != nil {
		return nil, fmt.Errorf("%s %w", path, err)
	}
	m.Name = strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	return m, nil
}

// read decodes a file of a known size. Its errors read on from the file's name.
func read(r io.Reader, size int64, ext string) (*Model, error) {
	head := make([]byte, min(size, VolHeaderBytes))
	if err := readFull(r, head); err != nil {
		return nil, err
	}
	switch {
	case size == 0:
		return nil, errors.New("is empty; save or copy it again")
	case bytes.HasPrefix(head, []byte(voxMagic)):
		if size > maxVoxBytes {
			return nil, oversized("it is larger than %d MiB", maxVoxBytes>>20)
		}
		data := make([]byte, size)
		if err := readFull(r, data[copy(data, head):]); err != nil {
			return nil, err
		}
		return readVox(data)
	case ext == ".vol":
		return readVol(head, r, size)
	}
	if _, err := volSize(head, size); err == nil {
		return readVol(head, r, size)
	}
	if ext == ".vox" {
		return nil, fmt.Errorf("is not a MagicaVoxel file, which starts with %q; export it in MagicaVoxel's format", voxMagic)
	}
	return nil, errors.New("is neither a MagicaVoxel file nor a .vol file; name one of those")
}

var errCutOff = errors.New("is cut off; save or copy it again")

func readFull(r io.Reader, into []byte) error {
	_, err := io.ReadFull(r, into)
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errCutOff
	}
	return err
}

func damaged(format string, args ...any) error {
	return fmt.Errorf("is damaged: %s; save it again from the program that made it", fmt.Sprintf(format, args...))
}

func oversized(format string, args ...any) error {
	return fmt.Errorf("is past a limit: %s; split it into smaller files", fmt.Sprintf(format, args...))
}
