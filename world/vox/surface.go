package vox

import (
	"fmt"
	"iter"
	"maps"
	"slices"

	"voxelcade/world"
	"voxelcade/world/mesh"
)

// surface is a model's quads, sorted into batches for an export. What lies behind glass is part of it.
type surface struct {
	keys []world.Key
	// origin is where the export puts the first voxel of chunk (0, 0, 0).
	origin  world.Pos
	batches map[int][]quad
	corners cornerSet
	// watertight means that an edge is split wherever a corner of another quad lies on it.
	watertight bool
}

// quad is one face of the box from lo to hi, in the chunk that has that number among the keys.
type quad struct {
	chunk    uint16
	material world.Material
	lo, hi   [3]uint8
	face     world.Face
}

// surfaceMaker meshes the models of one export, which share their materials and their limits.
type surfaceMaker struct {
	batchOf func(world.Material) int
	mesher  *mesh.Mesher
	palette *world.BlockTable
	// allGlass has every material translucent, so it finds the faces between glass and what is opaque. It is nil if those are not wanted.
	allGlass              *world.BlockTable
	quadsLeft, chunksLeft int
}

func newSurfaceMaker(model *Model, options ExportOptions, batchOf func(world.Material) int) *surfaceMaker {
	maker := &surfaceMaker{batchOf: batchOf, mesher: mesh.New(), palette: model.Palette(), quadsLeft: MaxQuads, chunksLeft: maxChunks}
	if !options.FewestQuads {
		maker.allGlass = model.table(func(*Material) world.Block { return world.Block{Class: world.Translucent} })
	}
	return maker
}

var (
	errTooManyQuads      = fmt.Errorf("the model has more than the limit of %d quads; cut a smaller box with --from and --to", MaxQuads)
	errTooManyPartChunks = fmt.Errorf("its parts take more than %d chunks in all; export it with --merge", maxChunks)
)

// surfaceOf meshes a model, which is to be moved by a shift.
func (m *surfaceMaker) surfaceOf(model *Model, shift world.Pos) (*surface, error) {
	m.chunksLeft -= len(model.chunks)
	if m.chunksLeft < 0 {
		return nil, errTooManyPartChunks
	}
	grid := model.Grid(m.palette)
	quads := m.quadsOf(model, grid)

	// Counting first refuses a model before its quads take any memory, and then each list is made at its size.
	counts := map[int]int{}
	for q := range quads {
		m.quadsLeft--
		if m.quadsLeft < 0 {
			return nil, errTooManyQuads
		}
		counts[m.batchOf(q.material)]++
	}
	s := &surface{
		keys:       grid.keys,
		origin:     model.Origin.Add(shift),
		batches:    map[int][]quad{},
		corners:    cornerSet{},
		watertight: m.allGlass != nil,
	}
	for batch, count := range counts {
		s.batches[batch] = make([]quad, 0, count)
	}
	for q := range quads {
		batch := m.batchOf(q.material)
		s.batches[batch] = append(s.batches[batch], q)
		for _, corner := range s.cornersOf(q) {
			s.corners.add(corner)
		}
	}
	return s, nil
}

// quadsOf returns a sequence that meshes the grid each time it is run.
func (m *surfaceMaker) quadsOf(model *Model, grid *Grid) iter.Seq[quad] {
	closesGlass := m.allGlass != nil && slices.ContainsFunc(grid.keys, func(key world.Key) bool { return grid.hasGlass(key) })
	var glassGrid *Grid
	if closesGlass {
		glassGrid = model.Grid(m.allGlass)
	}
	isGlass := func(material world.Material) bool { return m.palette.Has(material, world.IsTranslucent) }
	neighbourhood := new(world.Neighbourhood)

	return func(yield func(quad) bool) {
		yieldChunk := func(from *Grid, chunk int, glass bool) (more bool) {
			neighbourhood.GatherSides(from.Key(chunk), from.Chunk)
			chunkMesh := m.mesher.Mesh(neighbourhood, from.palette, mesh.Options{})
			for i := range chunkMesh.Len() {
				meshed := chunkMesh.Quad(i)
				if closesGlass && isGlass(meshed.Material()) != glass {
					continue
				}
				lo, hi := meshed.Box()
				if !yield(quad{chunk: uint16(chunk), material: meshed.Material(), lo: lo, hi: hi, face: meshed.Face()}) {
					return false
				}
			}
			return true
		}
		for chunk, key := range grid.keys {
			if !yieldChunk(grid, chunk, false) {
				return
			}
			if closesGlass && grid.hasGlass(key) && !yieldChunk(glassGrid, chunk, true) {
				return
			}
		}
	}
}

func (g *Grid) hasGlass(key world.Key) bool { return g.Chunk(key).Any(world.IsTranslucent) }

// sortedBatches yields the number and the quads of each batch, in order.
func (s *surface) sortedBatches() iter.Seq2[int, []quad] {
	return func(yield func(int, []quad) bool) {
		for _, batch := range slices.Sorted(maps.Keys(s.batches)) {
			if !yield(batch, s.batches[batch]) {
				return
			}
		}
	}
}

const quadCorners = 4

// vertex is a corner of a voxel, measured from the first voxel of chunk (0, 0, 0).
type vertex [3]int64

// placed returns where the export puts a vertex.
func (s *surface) placed(v vertex) vertex { return axesOf(s.origin.Add(posOf(v))) }

// cornersOf returns a quad's corners, anticlockwise from outside. The first is the lowest and the third the highest.
func (s *surface) cornersOf(q quad) [quadCorners]vertex {
	lowest := vertex(axesOf(s.keys[q.chunk].Origin()))
	highest := lowest
	for axis := range 3 {
		lowest[axis] += int64(q.lo[axis])
		highest[axis] += int64(q.hi[axis])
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

// materialName is that of a material in an MTL file.
func (m *Model) materialName(number int) string {
	if block := m.Materials[number].Block.Name; block != "" {
		return fmt.Sprint(objectName(block), "_", number)
	}
	return fmt.Sprint("color_", number)
}
