package viewer

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
	"voxelcade/world"
)

const (
	// shadingCells is how many cells lie across the table.
	shadingCells = 72

	// A voxel's shade and its glow on the table fall off by 1/e when it is this much higher.
	shadeFalloffMetres = 3
	glowFalloffMetres  = 2.5

	maxGlowOnTable = 3
	// maxDarkening is the share of its colour that the table loses in full shade.
	maxDarkening = 0.85

	// The cells are blurred by a Gaussian, which is cut off at a radius.
	blurRadiusCells = 6
	blurSigmaCells  = 2.4
)

// tableShading is what a model does to the table under it. The first three
// numbers of each cell are the light that it sheds there, and the last is how much sky it hides.
type tableShading struct {
	radius float64
	cells  [shadingCells][shadingCells]mgl32.Vec4
}

func newTableShading(model *meshedModel) *tableShading {
	shading := &tableShading{radius: model.tableRadius()}
	// A part that is far smaller than a cell must not darken all of it.
	cellMetres := 2 * shading.radius / shadingCells
	coverage := float32(min(world.ChunkSize*model.metresPerVoxel/cellMetres, 1))

	for _, part := range model.parts {
		for quad, bounds := range model.quads(part) {
			look := &model.materials.Looks[quad.Material()]
			height := bounds.lo[1]
			switch {
			case look.Glow != 0:
				glow := min(look.Glow, maxGlowOnTable) * float32(math.Exp(-height/glowFalloffMetres))
				light := look.Colors[draw.Top].RGB().Mul(glow)
				shading.raiseUnder(bounds, light.Mul(coverage).Vec4(0))
			case quad.Face() == world.NegY:
				shade := float32(math.Exp(-height / shadeFalloffMetres))
				shading.raiseUnder(bounds, mgl32.Vec4{3: shade * coverage})
			}
		}
	}
	return shading
}

// raiseUnder raises each number of the cells under a box to at least the one given.
func (s *tableShading) raiseUnder(bounds box, least mgl32.Vec4) {
	for z := s.cellAt(bounds.lo[2]); z <= s.cellAt(bounds.hi[2]); z++ {
		for x := s.cellAt(bounds.lo[0]); x <= s.cellAt(bounds.hi[0]); x++ {
			cell := &s.cells[z][x]
			for i := range cell {
				cell[i] = max(cell[i], least[i])
			}
		}
	}
}

// toCells turns metres from the table's middle into cells from its edge.
func (s *tableShading) toCells(metres float64) float64 {
	return (metres/s.radius + 1) / 2 * shadingCells
}

func (s *tableShading) cellAt(metres float64) int {
	return min(max(int(s.toCells(metres)), 0), shadingCells-1)
}

// blurredAt returns the weighted sum of the cells around a point of the table.
func (s *tableShading) blurredAt(point mgl64.Vec3) mgl32.Vec4 {
	const gaussianVolume = 2 * math.Pi * blurSigmaCells * blurSigmaCells
	// A cell's value belongs to its middle.
	x := s.toCells(point[0]) - 0.5
	z := s.toCells(point[2]) - 0.5
	firstColumn, lastColumn := cellsInBlur(x)
	firstRow, lastRow := cellsInBlur(z)

	var sum mgl32.Vec4
	for row := firstRow; row <= lastRow; row++ {
		for column := firstColumn; column <= lastColumn; column++ {
			dx := (float64(column) - x) / blurSigmaCells
			dz := (float64(row) - z) / blurSigmaCells
			weight := math.Exp(-(dx*dx+dz*dz)/2) / gaussianVolume
			sum = sum.Add(s.cells[row][column].Mul(float32(weight)))
		}
	}
	return sum
}

func cellsInBlur(middle float64) (first, last int) {
	return max(int(middle)-blurRadiusCells, 0), min(int(middle)+blurRadiusCells, shadingCells-1)
}

// apply returns the table's paint at a point, darkened and lit by the model.
func (s *tableShading) apply(point mgl64.Vec3, paint draw.Color) draw.Color {
	blurred := s.blurredAt(point)
	light := blurred.Vec3()
	brightness := 1 - maxDarkening*min(blurred[3], 1)
	return rgb(paint.R*brightness+light[0], paint.G*brightness+light[1], paint.B*brightness+light[2])
}
