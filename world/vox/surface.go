package vox

import (
	"fmt"
	"iter"

	"voxelcade/world"
)

// surface is a model's quads, sorted by material for an export. What lies behind glass is part of it.
type surface struct {
	model           *Model
	grid            *Grid
	quadsByMaterial [colorIndices][]quad
}

// quad is one face of the box from lo to hi, in the chunk that has that number in the grid.
type quad struct {
	chunk  uint16
	lo, hi [3]uint8
	face   world.Face
}

const quadCorners = 4

// vertex is a corner of a voxel, in the file's coordinates.
type vertex [3]int32

func newSurface(model *Model, maxQuads int) (s *surface, fits bool) {
	s = &surface{model: model, grid: model.Grid(model.Palette())}
	// Counting first refuses a model before its quads take any memory, and then each list is made at its size.
	counts, fits := countQuadsByMaterial(s.grid, maxQuads)
	if !fits {
		return nil, false
	}
	for material, count := range counts {
		s.quadsByMaterial[material] = make([]quad, 0, count)
	}
	for chunk, chunkMesh := range s.grid.meshes() {
		for i := range chunkMesh.Len() {
			meshed := chunkMesh.Quad(i)
			lo, hi := meshed.Box()
			quads := &s.quadsByMaterial[meshed.Material()]
			*quads = append(*quads, quad{chunk: uint16(chunk), lo: lo, hi: hi, face: meshed.Face()})
		}
	}
	return s, true
}

func countQuadsByMaterial(grid *Grid, maxQuads int) (counts [colorIndices]int, fits bool) {
	total := 0
	for _, chunkMesh := range grid.meshes() {
		total += chunkMesh.Len()
		if total > maxQuads {
			return counts, false
		}
		for i := range chunkMesh.Len() {
			counts[chunkMesh.Quad(i).Material()]++
		}
	}
	return counts, true
}

// usedMaterials yields each colour index that has quads, and those quads.
func (s *surface) usedMaterials() iter.Seq2[int, []quad] {
	return func(yield func(int, []quad) bool) {
		for index, quads := range &s.quadsByMaterial {
			if len(quads) > 0 && !yield(index, quads) {
				return
			}
		}
	}
}

// corners returns a quad's corners, anticlockwise from outside. The first is the lowest and the third the highest.
func (s *surface) corners(q quad) [quadCorners]vertex {
	origin := s.grid.Key(int(q.chunk)).Origin().Add(s.model.Origin)
	lowest := vertex{int32(origin.X), int32(origin.Y), int32(origin.Z)}
	highest := lowest
	for axis := range 3 {
		lowest[axis] += int32(q.lo[axis])
		highest[axis] += int32(q.hi[axis])
	}

	// The box is flattened onto the face, and the winding starts along whichever edge makes it anticlockwise.
	normalAxis := q.face.Axis()
	firstEdge := (normalAxis + 1) % 3
	lastEdge := (normalAxis + 2) % 3
	if q.face.Positive() {
		lowest[normalAxis] = highest[normalAxis]
	} else {
		highest[normalAxis] = lowest[normalAxis]
		firstEdge, lastEdge = lastEdge, firstEdge
	}
	corners := [quadCorners]vertex{lowest, lowest, highest, lowest}
	corners[1][firstEdge] = highest[firstEdge]
	corners[3][lastEdge] = highest[lastEdge]
	return corners
}

// bounds returns the corners of the box around some quads, of which there is at least one.
func (s *surface) bounds(quads []quad) (lo, hi vertex) {
	lo = s.corners(quads[0])[0]
	hi = lo
	for _, q := range quads {
		corners := s.corners(q)
		for axis := range 3 {
			lo[axis] = min(lo[axis], corners[0][axis])
			hi[axis] = max(hi[axis], corners[2][axis])
		}
	}
	return lo, hi
}

func materialName(index int) string { return fmt.Sprint("color_", index) }
