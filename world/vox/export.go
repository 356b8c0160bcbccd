package vox

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"path/filepath"
)

// CheckExport returns an error unless a path ends in an extension that Export writes.
func CheckExport(path string) error {
	switch lowerExtension(path) {
	case ".obj", ".glb", ".vol":
		return nil
	}
	return fmt.Errorf("cannot tell a format from the name %q; end it in .obj, .glb or .vol", path)
}

// Export writes the model in the format that the path's extension names, and returns the files that
// it wrote: .obj with a .mtl beside it, .glb, or .vol. A unit is a voxel and Y is up.
// It never replaces a saved world, or a .mtl file other than the one that it last wrote for this path.
// If it fails, or the context ends, it leaves no new file and changes no old one.
func (m *Model) Export(ctx context.Context, path string) (written []string, err error) {
	if err := CheckExport(path); err != nil {
		return nil, err
	}
	files, err := m.outputFiles(path)
	if err != nil {
		return nil, fmt.Errorf("cannot write %s: %w", path, err)
	}
	if err := replaceFiles(ctx, files...); err != nil {
		return nil, err
	}
	for _, file := range files {
		written = append(written, file.path)
	}
	return written, nil
}

// outputFiles returns what an export to a path is to write, or why the model does not suit that format.
func (m *Model) outputFiles(path string) ([]outputFile, error) {
	extension := lowerExtension(path)
	switch {
	case extension == ".vol" && fitsVol(m.Size):
		return []outputFile{{path, m.writeVol}}, nil
	case len(m.chunks) == 0:
		return nil, errors.New("the model shows no voxels; add some, or unhide its layers")
	case extension == ".vol":
		return nil, fmt.Errorf("the model is %dx%dx%d, and %s; export it as .glb or .obj", m.Size.X, m.Size.Y, m.Size.Z, volSizeRule)
	}

	surface, fits := newSurface(m, MaxQuads)
	if !fits {
		return nil, fmt.Errorf("the model has more than the limit of %d quads; split it into smaller files", MaxQuads)
	}
	if extension == ".glb" {
		return []outputFile{{path, surface.writeGLB}}, nil
	}
	mtl := surface.mtlFile(path)
	writeOBJ := func(w *bufio.Writer) { surface.writeOBJ(w, filepath.Base(mtl.path)) }
	return []outputFile{{path, writeOBJ}, mtl}, nil
}
