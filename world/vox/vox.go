// Package vox reads MagicaVoxel, Minecraft, Qubicle, binvox and .vol files, and writes
// OBJ, binary glTF, MagicaVoxel and .vol files. It needs no cgo.
package vox

import (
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
	// maxEdge is the most voxels along a .vol or a binvox file, or along one model of a MagicaVoxel file.
	maxEdge = 1024
	// maxFileBytes is the limit of a file that is read whole, before and after it is decompressed.
	maxFileBytes = 256 << 20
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

// MaxQuads is the most quads that are exported or kept for drawing.
const MaxQuads = 1 << 25

// Options says how a file is read. The zero value reads all of it.
type Options struct {
	// Box leaves out all that lies outside it, in the file's own coordinates with Y up.
	Box *Box
	// Blocks gives the material of a Minecraft block. One that it does not know gets a hue from its name.
	Blocks func(BlockState) (material Material, known bool)
	// Bare leaves out plants, torches and the other blocks that fill little of their voxel.
	Bare bool
	// Progress is told from time to time what share of the work is done, from 0 to 1.
	Progress func(share float64)
}

func (o *Options) report(done, total int64) {
	if o.Progress != nil {
		o.Progress(float64(done) / float64(total))
	}
}

// Load is Open with no options.
func Load(path string) (*Model, error) { return Open(path, Options{}) }

// Open reads a voxel file, or the folder of a Minecraft world. The content says what kind of
// file it is. The extension only decides in what terms a file of no known kind is refused.
//
// An error is an *fs.PathError, or one sentence that names the file, the cause and the cure.
func Open(path string, options Options) (*Model, error) {
	// Opening a pipe waits for a writer, so the kind of file is asked first.
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	var model *Model
	switch {
	case info.IsDir():
		model, err = readWorldFolder(path, &options)
	case info.Mode().IsRegular():
		model, err = readFile(path, info.Size(), &options)
	default:
		err = errors.New("is a pipe or a device; save the model as a file, and name that")
	}
	if _, namesFile := errors.AsType[*fs.PathError](err); namesFile {
		return nil, err
	}
	if err != nil {
		return nil, fmt.Errorf("%s %w", path, err)
	}
	model.Name = modelName(path, info)
	return model, nil
}

func readFile(path string, fileBytes int64, options *Options) (*Model, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return read(source{io.NewSectionReader(file, 0, fileBytes), path}, options)
}

func modelName(path string, info fs.FileInfo) string {
	if !info.IsDir() {
		return withoutExtension(filepath.Base(path))
	}
	// A folder may be given as "." or "..".
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return filepath.Base(path)
}

func lowerExtension(path string) string { return strings.ToLower(filepath.Ext(path)) }

func withoutExtension(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }

// source is an open file. Each error of a function that reads one is the rest of a sentence that starts with the file's name.
type source struct {
	*io.SectionReader
	path string
}

var errFileTooLarge = tooLargef("it is larger than %d MiB", maxFileBytes>>20)

// readAll returns the whole of the file.
func (s source) readAll() ([]byte, error) {
	if s.Size() > maxFileBytes {
		return nil, errFileTooLarge
	}
	return s.readAt(0, s.Size())
}

func (s source) readAt(offset, length int64) ([]byte, error) {
	if offset+length > s.Size() {
		return nil, errCutOff
	}
	data := make([]byte, length)
	return data, readFull(io.NewSectionReader(s, offset, length), data)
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

// needsBoxf is tooLargef for a limit that a part of the same file could keep to.
func needsBoxf(format string, args ...any) error {
	return fmt.Errorf("is past a limit: %s; cut a smaller box with --from and --to", fmt.Sprintf(format, args...))
}
