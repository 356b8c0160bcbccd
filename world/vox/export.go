package vox

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"voxelcade/world"
)

// ExportOptions says how a model is written. The zero value gives a watertight mesh in the model's own place.
type ExportOptions struct {
	// FewestQuads writes the greedy mesher's quads as they are. Corners then lie on the edges of other quads, and glass has no backs.
	FewestQuads bool
	// Merge writes a scene to glTF as one mesh, without its parts.
	Merge bool
	// Centre stands the model on the origin.
	Centre bool
}

// CheckExport returns an error unless a path ends in an extension that Export writes.
func CheckExport(path string) error {
	switch lowerExtension(path) {
	case ".obj", ".glb", ".vox", ".vol":
		return nil
	}
	return fmt.Errorf("cannot tell a format from the name %q; end it in .obj, .glb, .vox or .vol", path)
}

// Export is ExportWith and no options.
func (m *Model) Export(ctx context.Context, path string) (written []string, err error) {
	return m.ExportWith(ctx, path, ExportOptions{})
}

// ExportWith writes the model in the format that the path's extension names, and returns the files that
// it wrote: .obj with a .mtl beside it, .glb, .vox or .vol. A unit is a voxel and Y is up.
// It never replaces a saved world, or a .mtl file other than the one that it last wrote for this path.
// If it fails, or the context ends, it leaves no new file and changes no old one.
func (m *Model) ExportWith(ctx context.Context, path string, options ExportOptions) (written []string, err error) {
	if err := CheckExport(path); err != nil {
		return nil, err
	}
	files, err := m.outputFiles(path, options)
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
func (m *Model) outputFiles(path string, options ExportOptions) ([]outputFile, error) {
	extension := lowerExtension(path)
	switch {
	case extension == ".vol" && fitsVol(m.Size):
		return []outputFile{{path, m.writeVol}}, nil
	case len(m.chunks) == 0:
		return nil, errors.New("the model shows no voxels; choose another box, or unhide its layers")
	case extension == ".vol":
		return nil, fmt.Errorf("the model is %dx%dx%d, and %s; export it as .glb or .obj", m.Size.X, m.Size.Y, m.Size.Z, volSizeRule)
	case extension == ".vox":
		export, err := newMagicaExport(m, options)
		return []outputFile{{path, export.write}}, err
	case extension == ".glb":
		export, err := newGLBExport(m, options)
		return []outputFile{{path, export.write}}, err
	}

	byMaterial := func(material world.Material) int { return int(material) }
	surface, err := newSurfaceMaker(m, options, byMaterial).surfaceOf(m, m.exportShift(options))
	if err != nil {
		return nil, err
	}
	mtl := m.mtlFile(surface, path)
	writeOBJ := func(w *bufio.Writer) { m.writeOBJ(w, surface, filepath.Base(mtl.path)) }
	return []outputFile{{path, writeOBJ}, mtl}, nil
}

// exportShift returns how far an export moves the model. One that is too far out for a float32 is always centred.
func (m *Model) exportShift(options ExportOptions) world.Pos {
	exact := boxAround(maxCoordinate)
	if options.Centre || !exact.contains(boxAt(m.Origin, m.Size)) {
		return m.centringShift()
	}
	return world.Pos{}
}

func (m *Model) centringShift() world.Pos {
	return world.Pos{X: -m.Size.X / 2, Z: -m.Size.Z / 2}.Sub(m.Origin)
}
