package relief

import (
	"image"
	"iter"
	"sync"

	"voxelcade/world"
	"voxelcade/world/terrain/internal/field"
)

const (
	// GridSize is the width of a Grid: a column of chunks, and a ring of cells around it.
	GridSize = world.ChunkSize + 2

	// The lattice of outlines has a node in every fourth voxel at level 0, and in every second one at the other levels.
	finestLatticeShift = 2
	coarseLatticeShift = 1
	widestLattice      = world.ChunkSize>>coarseLatticeShift + 2
)

// Grid is the land at the centre of each cell of a column and of its ring, as z*GridSize + x.
type Grid [GridSize * GridSize]Point

// At returns the land at the centre of one column of blocks, exactly as level 0 has it.
func (r *Relief) At(x, z int64) Point {
	var land [1]Point
	r.sampleColumns([]world.Pos{{X: x, Z: z}}, land[:])
	return land[0]
}

// AtEach is like At for many columns, and quicker where they lie close together.
func (r *Relief) AtEach(columns []world.Pos) []Point {
	land := make([]Point, len(columns))
	for first := 0; first < len(columns); first += maxColumns {
		r.sampleColumns(columns[first:min(first+maxColumns, len(columns))], land[first:])
	}
	return land
}

// Roughly is like AtEach, at half the cost. It uses no lattice, so on a crease or a cliff the height may differ a little.
func (r *Relief) Roughly(columns []world.Pos) []Point {
	land := make([]Point, len(columns))
	points := field.Batch{VoxelSize: 1}
	for first := 0; first < len(columns); first += field.MaxBatch {
		points.Count = 0
		for _, p := range columns[first:min(first+field.MaxBatch, len(columns))] {
			points.AddBlock(p.X, p.Z)
		}
		r.Evaluate(&points, land[first:])
	}
	return land
}

// Evaluate writes the land at each point of a batch, with no lattice. No point's result depends on the others.
func (r *Relief) Evaluate(points *field.Batch, land []Point) {
	var outlines [field.MaxBatch]outline
	r.outline(points, outlines[:])
	r.shape(points, outlines[:], land)
}

// maxColumns is how many columns have room in a batch for the four nodes around each.
const maxColumns = field.MaxBatch / 4

func (r *Relief) sampleColumns(columns []world.Pos, land []Point) {
	const step = 1 << finestLatticeShift
	points := field.Batch{VoxelSize: 1}
	for _, p := range columns {
		west, north := p.X&^(step-1), p.Z&^(step-1)
		points.AddBlock(west, north)
		points.AddBlock(west+step, north)
		points.AddBlock(west, north+step)
		points.AddBlock(west+step, north+step)
	}
	var nodes [field.MaxBatch]outline
	r.outline(&points, nodes[:])

	var outlines [maxColumns]outline
	points.Count = 0
	for i, p := range columns {
		points.AddBlock(p.X, p.Z)
		var north, south outline
		north.blend(&nodes[4*i], &nodes[4*i+1], shareOfStep(int(p.X&(step-1)), finestLatticeShift))
		south.blend(&nodes[4*i+2], &nodes[4*i+3], shareOfStep(int(p.X&(step-1)), finestLatticeShift))
		outlines[i].blend(&north, &south, shareOfStep(int(p.Z&(step-1)), finestLatticeShift))
	}
	r.shape(&points, outlines[:], land)
}

// shareOfStep returns how far a voxel lies from one node of a lattice to the next.
func shareOfStep(voxel, shift int) float32 {
	return float32(voxel&(1<<shift-1)) / float32(int(1)<<shift)
}

// gridSampler fills one Grid.
type gridSampler struct {
	level  int
	origin world.Pos
	// shift is that of the lattice. Its first node lies one step outside the column, and it is some nodes across.
	shift, across int
	points        field.Batch
	// These hold the nodes, and each row of them interpolated at every cell of a row of the grid.
	nodes [widestLattice][widestLattice]outline
	rows  [widestLattice][GridSize]outline
}

// spareSamplers saves clearing and collecting one for each column.
var spareSamplers = sync.Pool{New: func() any { return new(gridSampler) }}

// SampleGrid writes the land of the column of chunks that k lies in.
func (r *Relief) SampleGrid(k world.Key, land *Grid) {
	s := spareSamplers.Get().(*gridSampler)
	defer spareSamplers.Put(s)
	s.level = k.Level
	s.origin = k.Origin()
	s.points.VoxelSize = float64(int64(1) << k.Level)
	s.shift = coarseLatticeShift
	if k.Level == 0 {
		s.shift = finestLatticeShift
	}
	s.across = world.ChunkSize>>s.shift + 2
	s.outlineNodes(r)
	s.shapeCells(r, land)
}

// add adds the centre of a voxel, which is counted from the column's origin.
func (s *gridSampler) add(x, z int) {
	half := float64(s.points.VoxelSize * 0.5)
	s.points.Add(float64(s.origin.X+int64(x)<<s.level)+half, float64(s.origin.Z+int64(z)<<s.level)+half)
}

// patches yields the parts of a square that each fit a batch. They are compact, since few rivers come near a small patch.
func patches(across, width, depth int) iter.Seq[image.Rectangle] {
	return func(yield func(image.Rectangle) bool) {
		for north := 0; north < across; north += depth {
			for west := 0; west < across; west += width {
				if !yield(image.Rect(west, north, min(west+width, across), min(north+depth, across))) {
					return
				}
			}
		}
	}
}

// between returns the nodes before and after a row or a column of the grid, and how far it lies from the first to the second.
func (s *gridSampler) between(index int) (before, after int, share float32) {
	voxel := index - 1
	before = voxel>>s.shift + 1
	return before, min(before+1, s.across-1), shareOfStep(voxel, s.shift)
}

func (s *gridSampler) outlineNodes(r *Relief) {
	const patchWidth, patchDepth = 10, 6
	var outlines [field.MaxBatch]outline
	for patch := range patches(s.across, patchWidth, patchDepth) {
		s.points.Count = 0
		for row := patch.Min.Y; row < patch.Max.Y; row++ {
			for column := patch.Min.X; column < patch.Max.X; column++ {
				s.add((column-1)<<s.shift, (row-1)<<s.shift)
			}
		}
		r.outline(&s.points, outlines[:])
		for row := range patch.Dy() {
			copy(s.nodes[patch.Min.Y+row][patch.Min.X:patch.Max.X], outlines[row*patch.Dx():])
		}
	}
	for row := range s.across {
		for column := range GridSize {
			before, after, share := s.between(column)
			s.rows[row][column].blend(&s.nodes[row][before], &s.nodes[row][after], share)
		}
	}
}

func (s *gridSampler) shapeCells(r *Relief, land *Grid) {
	const patchWidth, patchDepth = 7, 9
	var outlines [field.MaxBatch]outline
	var shaped [field.MaxBatch]Point
	for patch := range patches(GridSize, patchWidth, patchDepth) {
		s.points.Count = 0
		for row := patch.Min.Y; row < patch.Max.Y; row++ {
			before, after, share := s.between(row)
			for column := patch.Min.X; column < patch.Max.X; column++ {
				outlines[s.points.Count].blend(&s.rows[before][column], &s.rows[after][column], share)
				s.add(column-1, row-1)
			}
		}
		r.shape(&s.points, outlines[:], shaped[:])
		for row := range patch.Dy() {
			copy(land[(patch.Min.Y+row)*GridSize+patch.Min.X:][:patch.Dx()], shaped[row*patch.Dx():])
		}
	}
}
