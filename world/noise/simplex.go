package noise

import "math"

// A corner of the lattice is hashed from the sum of its coordinates, each times its stride.
const strideX, strideY, strideZ uint32 = 0x8da6b343, 0xd8163841, 0xcb1ab31f

// These multipliers scramble that sum.
const mix1, mix2 = 0x2c1b3c6d, 0x297a2d39

// Skewing turns the grid of simplices into one of squares or cubes, and unskewing turns it back.
// The scale brings the sum of the corners into the range from -1 to 1.
const (
	skew2   = 0.36602540378443865
	unskew2 = 0.21132486540518713
	scale2  = 99.2

	skew3   = 1.0 / 3
	unskew3 = 1.0 / 6
	scale3  = 76.8
)

// gradients2 is sixteen directions in the plane, none of them along an axis.
var gradients2 = [16][2]float32{
	{.98079, .19509}, {.83147, .55557}, {.55557, .83147}, {.19509, .98079},
	{-.19509, .98079}, {-.55557, .83147}, {-.83147, .55557}, {-.98079, .19509},
	{-.98079, -.19509}, {-.83147, -.55557}, {-.55557, -.83147}, {-.19509, -.98079},
	{.19509, -.98079}, {.55557, -.83147}, {.83147, -.55557}, {.98079, -.19509},
}

// gradients3 is the directions of the twelve edges of a cube, and a tetrahedron of them again.
// Each is padded to four numbers, which makes indexing quicker.
var gradients3 = [16][4]float32{
	{1, 1, 0}, {-1, 1, 0}, {1, -1, 0}, {-1, -1, 0}, {1, 0, 1}, {-1, 0, 1}, {1, 0, -1}, {-1, 0, -1},
	{0, 1, 1}, {0, -1, 1}, {0, 1, -1}, {0, -1, -1}, {1, 1, 0}, {-1, 1, 0}, {0, -1, 1}, {0, -1, -1},
}

func (n Noise) simplex2(x, y float64) float32 {
	skew := float64((x + y) * skew2)
	cellX, fractionX := splitCell(x+skew, strideX)
	cellY, fractionY := splitCell(y+skew, strideY)
	cell := cellX + cellY

	// The point lies at this offset from the cell's first corner.
	unskew := float32((fractionX + fractionY) * unskew2)
	x0 := fractionX - unskew
	y0 := fractionY - unskew

	// The middle corner is one step along the axis with the larger fraction.
	stepY := isLess(fractionX, fractionY)
	stepX := 1 - stepY

	contribution := func(corner uint32, dx, dy float32) float32 {
		gradient := &gradients2[n.gradientIndex(corner)]
		weight := falloff(0.5 - float32(dx*dx) - float32(dy*dy))
		slope := float32(gradient[0]*dx) + float32(gradient[1]*dy)
		return float32(weight * slope)
	}
	first := contribution(cell, x0, y0)
	middle := contribution(cell+stepX*strideX+stepY*strideY, x0-float32(int32(stepX))+unskew2, y0-float32(int32(stepY))+unskew2)
	last := contribution(cell+strideX+strideY, x0+(2*unskew2-1), y0+(2*unskew2-1))
	return float32((first + middle + last) * scale2)
}

func (n Noise) simplex3(x, y, z float64) float32 {
	skew := float64((x + y + z) * skew3)
	cellX, fractionX := splitCell(x+skew, strideX)
	cellY, fractionY := splitCell(y+skew, strideY)
	cellZ, fractionZ := splitCell(z+skew, strideZ)
	cell := cellX + cellY + cellZ

	// The point lies at this offset from the cell's first corner.
	unskew := float32((fractionX + fractionY + fractionZ) * unskew3)
	x0 := fractionX - unskew
	y0 := fractionY - unskew
	z0 := fractionZ - unskew

	// Each step is 0 or 1, and leads from the first corner to another.
	contribution := func(stepX, stepY, stepZ uint32, unskewOfSteps float32) float32 {
		dx := x0 - float32(int32(stepX)) + unskewOfSteps
		dy := y0 - float32(int32(stepY)) + unskewOfSteps
		dz := z0 - float32(int32(stepZ)) + unskewOfSteps
		gradient := &gradients3[n.gradientIndex(cell+stepX*strideX+stepY*strideY+stepZ*strideZ)]
		weight := falloff(0.5 - float32(dx*dx) - float32(dy*dy) - float32(dz*dz))
		slope := float32(gradient[0]*dx) + float32(gradient[1]*dy) + float32(gradient[2]*dz)
		return float32(weight * slope)
	}

	// The simplex steps along the axes in the order of their fractions, largest first.
	// Here xy is 1 if the fraction of x is less than that of y, and so on.
	xy := isLess(fractionX, fractionY)
	xz := isLess(fractionX, fractionZ)
	yz := isLess(fractionY, fractionZ)
	first := contribution(0, 0, 0, 0)
	second := contribution((xy|xz)^1, xy&^yz, xz&yz, unskew3)
	third := contribution((xy&xz)^1, xy|(yz^1), xz|yz, 2*unskew3)
	last := contribution(1, 1, 1, 3*unskew3)
	return float32((first + second + third + last) * scale3)
}

// splitCell returns the lattice cell of a coordinate, times a stride, and the fraction within that cell.
func splitCell(coordinate float64, stride uint32) (cell uint32, fraction float32) {
	whole := math.Floor(coordinate)
	return uint32(int64(whole)) * stride, float32(coordinate - whole)
}

// gradientIndex picks one of sixteen gradients for a corner of the lattice.
func (n Noise) gradientIndex(corner uint32) uint32 {
	hash := (corner ^ n.seed) * mix1
	hash = (hash ^ hash>>15) * mix2
	return hash >> 28
}

// falloff returns max(v, 0) to the fourth power, without a branch.
func falloff(v float32) float32 {
	bits := math.Float32bits(v)
	allOnesIfNegative := uint32(int32(bits) >> 31)
	clamped := math.Float32frombits(bits &^ allOnesIfNegative)
	squared := clamped * clamped
	return squared * squared
}

// isLess returns the sign bit of a-b, which is 1 if a < b. A branch on noise would be mispredicted half the time.
func isLess(a, b float32) uint32 { return math.Float32bits(a-b) >> 31 }
