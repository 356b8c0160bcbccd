package viewer

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
	"voxelcade/world"
)

// groundCells is how many cells lie across the table.
const groundCells = 72

// ground is what a model does to the table under it: each cell is the light that it sheds there, and then how much sky it hides.
type ground struct {
	radius float64
	cells  [groundCells][groundCells]mgl32.Vec4
}

func newGround(e *exhibit) *ground {
	const shadeHeight, glowHeight = 3, 2.5 // metres in which each falls off by 1/e
	g := &ground{radius: e.tableRadius()}
	cell := 2 * g.radius / groundCells
	for _, p := range e.parts {
		for q, b := range e.quads(p) {
			look := &e.materials.Looks[q.Material()]
			if q.Face() != world.NegY && look.Glow == 0 {
				continue
			}
			effect := look.Colors[draw.Top].RGB().Mul(min(look.Glow, 3) * float32(math.Exp(-b.lo[1]/glowHeight))).Vec4(0)
			if look.Glow == 0 {
				effect[3] = float32(math.Exp(-b.lo[1] / shadeHeight))
			}
			// A voxel far smaller than a cell must not darken all of it.
			effect = effect.Mul(float32(min(world.ChunkSize*e.scale/cell, 1)))
			for z := g.cell(b.lo[2]); z <= g.cell(b.hi[2]); z++ {
				for x := g.cell(b.lo[0]); x <= g.cell(b.hi[0]); x++ {
					for i, v := range effect {
						g.cells[z][x][i] = max(g.cells[z][x][i], v)
					}
				}
			}
		}
	}
	return g
}

func (g *ground) cell(metres float64) int {
	return min(max(int((metres/g.radius+1)/2*groundCells), 0), groundCells-1)
}

// color returns the table's paint at a point, under the cells around it.
func (g *ground) color(p mgl64.Vec3, paint draw.Color) draw.Color {
	const reach, softness, darkest = 6, 2.4, 0.85 // the first two in cells
	x := (p[0]/g.radius+1)/2*groundCells - 0.5
	z := (p[2]/g.radius+1)/2*groundCells - 0.5
	var sum mgl32.Vec4
	for row := max(int(z)-reach, 0); row <= min(int(z)+reach, groundCells-1); row++ {
		for column := max(int(x)-reach, 0); column <= min(int(x)+reach, groundCells-1); column++ {
			dx := (float64(column) - x) / softness
			dz := (float64(row) - z) / softness
			sum = sum.Add(g.cells[row][column].Mul(float32(math.Exp(-(dx*dx+dz*dz)/2) / (2 * math.Pi * softness * softness))))
		}
	}
	shade := 1 - darkest*min(sum[3], 1)
	return rgb(paint.R*shade+sum[0], paint.G*shade+sum[1], paint.B*shade+sum[2])
}
