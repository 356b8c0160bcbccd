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

// Each of these limits is checked before the memory that it guards is taken.
const (
	// maxEdge is the most voxels along a .vol file, or along one model of a MagicaVoxel file.
	maxEdge        = 1024
	maxMagicaBytes = 256 << 20
	// maxNodes counts a node of the scene graph as often as it is reached.
	maxNodes     = 1 << 20
	maxNodeDepth = 1024
	// maxPlacedVoxels counts a voxel as often as its model is placed.
	maxPlacedVoxels = 1 << 28
	// maxCoordinate keeps voxels so near to the origin that a float32 holds every corner exactly.
	maxCoordinate = 1 << 23
	// maxChunks is as many chunks of voxels as take 1 GiB.
	maxChunks = 1 << 15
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
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()

	model, err := read(file, info.Size(), lowerExtension(path))
	if _, namesFile := errors.AsType[*fs.PathError](err); namesFile {
		return nil, err
	}
	if err != nil {
		return nil, fmt.Errorf("%s %w", path, err)
	}
	model.Name = withoutExtension(filepath.Base(path))
	return model, nil
}

func lowerExtension(path string) string { return strings.ToLower(filepath.Ext(path)) }

func withoutExtension(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }

// read decodes a file of a known length. Each of its errors is the rest of a sentence that starts with the file's name.
func read(r io.Reader, fileBytes int64, extension string) (*Model, error) {
	if fileBytes == 0 {
		return nil, errors.New("is empty; save or copy it again")
	}
	header := make([]byte, min(fileBytes, VolHeaderBytes))
	if err := readFull(r, header); err != nil {
		return nil, err
	}
	if bytes.HasPrefix(header, []byte(magicaSignature)) {
		return readMagica(io.MultiReader(bytes.NewReader(header), r), fileBytes)
	}
	size, err := parseVolHeader(header, fileBytes)
	if err == nil {
		return readVolVoxels(r, size)
	}
	switch extension {
	case ".vol":
		return nil, err
	case ".vox":
		return nil, fmt.Errorf("is not a MagicaVoxel file, which starts with %q; export it in MagicaVoxel's format", magicaSignature)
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

func damagedf(format string, args ...any) error {
	return fmt.Errorf("is damaged: %s; save it again from the program that made it", fmt.Sprintf(format, args...))
}

func tooLargef(format string, args ...any) error {
	return fmt.Errorf("is past a limit: %s; split it into smaller files", fmt.Sprintf(format, args...))
}
