package vox

import (
	"context"
	"fmt"
	"iter"
	"path/filepath"
	"strings"

	"voxelcade/world"
)

// CheckExport returns an error unless a path ends in an extension that Export writes.
func CheckExport(path string) error {
	switch strings.ToLower(filepath.Ext(path)) {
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
	outputs, err := m.outputs(path)
	if err != nil {
		return nil, err
	}
	if err := replace(ctx, outputs...); err != nil {
		return nil, err
	}
	for _, o := range outputs {
		written = append(written, o.path)
	}
	return written, nil
}

func (m *Model) outputs(path string) ([]output, error) {
	if err := CheckExport(path); err != nil {
		return nil, err
	}
	ext := strings.ToLower(filepath.Ext(path))
	switch size := m.Size; {
	case ext == ".vol" && fitsVol(size):
		return []output{{path, m.writeVol}}, nil
	case len(m.voxels) == 0:
		return nil, fmt.Errorf("cannot write %s: the model shows no voxels; add some, or unhide its layers", path)
	case ext == ".vol":
		return nil, fmt.Errorf("cannot write %s: the model is %dx%dx%d, and %s; export it as .glb or .obj", path, size.X, size.Y, size.Z, volRule)
	}
	s, fits := m.surface(MaxQuads)
	if !fits {
		return nil, fmt.Errorf("cannot write %s: the model has more than the limit of %d quads; split it into smaller files", path, MaxQuads)
	}
	if ext == ".glb" {
		return []output{{path, s.writeGLB}}, nil
	}
	library := s.library(path)
	return []output{{path, s.objWriter(filepath.Base(library.path))}, library}, nil
}

// surface is a model's quads, by material. What lies behind glass is part of it.
type surface struct {
	*Model
	grid    *Grid
	patches [256][]patch
}

// patch is a quad, packed: a face of the box from lo to hi in one of the grid's chunks.
type patch struct {
	chunk  uint16
	lo, hi [3]uint8
	face   world.Face
}

func (m *Model) surface(mostQuads int) (s *surface, fits bool) {
	s = &surface{Model: m, grid: m.Grid(m.Palette())}
	// Counting first refuses a model before its quads take any memory, and then each list is made at its size.
	var counts [256]int
	total := 0
	for _, quads := range s.grid.meshes() {
		total += quads.Len()
		if total > mostQuads {
			return nil, false
		}
		for i := range quads.Len() {
			counts[quads.Quad(i).Material()]++
		}
	}
	for material, n := range counts {
		s.patches[material] = make([]patch, 0, n)
	}
	for chunk, quads := range s.grid.meshes() {
		for i := range quads.Len() {
			q := quads.Quad(i)
			lo, hi := q.Box()
			s.patches[q.Material()] = append(s.patches[q.Material()], patch{uint16(chunk), lo, hi, q.Face()})
		}
	}
	return s, true
}

// used yields each material that has quads, and those.
func (s *surface) used() iter.Seq2[int, []patch] {
	return func(yield func(int, []patch) bool) {
		for material, patches := range &s.patches {
			if len(patches) > 0 && !yield(material, patches) {
				return
			}
		}
	}
}

// corners returns a patch's corners in the file's coordinates, anticlockwise from outside.
func (s *surface) corners(p patch) (corners [4][3]int32) {
	o := s.grid.Key(int(p.chunk)).Origin().Add(s.Origin)
	axis, ends := p.face.Axis(), [2][3]uint8{p.lo, p.hi}
	u, v, side := (axis+1)%3, (axis+2)%3, 1
	if !p.face.Positive() {
		u, v, side = v, u, 0
	}
	for i, along := range [4][2]int{{0, 0}, {1, 0}, {1, 1}, {0, 1}} {
		c := [3]int32{int32(o.X), int32(o.Y), int32(o.Z)}
		c[axis] += int32(ends[side][axis])
		c[u] += int32(ends[along[0]][u])
		c[v] += int32(ends[along[1]][v])
		corners[i] = c
	}
	return corners
}

func materialName(index int) string { return fmt.Sprint("color_", index) }
