package draw

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// EvenCube is a cube map whose texels cover a sphere about evenly. Its value is the texels along an edge.
// shaders/cover.glsl warps directions in the same way.
type EvenCube int

// cubeWarp is how much more finely than a plain cube map it divides the middle of a side.
const cubeWarp = 0.34

// Texels returns how many there are.
func (c EvenCube) Texels() int { return 6 * int(c) * int(c) }

// Direction returns where a texel lies, seen from the centre.
func (c EvenCube) Direction(texel int) mgl64.Vec3 {
	size := int(c)
	plain := Map{Size: size}
	d := ontoCube(plain.Direction(texel/size/size, texel%size, texel/size%size))
	for axis, warped := range d {
		root := math.Sqrt((1+cubeWarp)*(1+cubeWarp) - 4*cubeWarp*math.Abs(warped))
		d[axis] = math.Copysign((1+cubeWarp-root)/(2*cubeWarp), warped)
	}
	return d.Normalize()
}

// Texel returns the index of the texel in a direction, which may have any length. It is called for every quad of a frame,
// so it takes no vector, which Go would not keep in registers.
func (c EvenCube) Texel(x, y, z float32) int {
	sizeX, sizeY, sizeZ := absolute(x), absolute(y), absolute(z)
	// The sides and their axes are those of a Map.
	switch {
	case sizeX >= sizeY && sizeX >= sizeZ && sizeX > 0:
		return c.texelOnSide(0, x, -z/x, -y/sizeX)
	case sizeY >= sizeZ && sizeY > 0:
		return c.texelOnSide(1, y, x/sizeY, z/y)
	case sizeZ > 0:
		return c.texelOnSide(2, z, x/z, -y/sizeZ)
	}
	return 0
}

func (c EvenCube) texelOnSide(axis int, alongAxis, s, t float32) int {
	side := 2*axis + int(math.Float32bits(alongAxis)>>31)
	return (side*int(c)+c.step(t))*int(c) + c.step(s)
}

// step returns the row or the column of a coordinate of a plain cube, from -1 to 1.
func (c EvenCube) step(plain float32) int {
	warped := plain * (1 + cubeWarp - cubeWarp*absolute(plain))
	return min(max(int((warped+1)*0.5*float32(c)), 0), int(c)-1)
}

func absolute(v float32) float32 { return math.Float32frombits(math.Float32bits(v) &^ (1 << 31)) }

// Beside returns the texel that is one step along a row or a column from another. It may be on the next side.
func (c EvenCube) Beside(texel, stepX, stepY int) int {
	const justPastHalf = 0.51
	size := int(c)
	side, x, y := texel/size/size, texel%size, texel/size%size
	if min(x+stepX, y+stepY) >= 0 && max(x+stepX, y+stepY) < size {
		return texel + stepY*size + stepX
	}
	plain := Map{Size: size}
	here := ontoCube(plain.Direction(side, x, y))
	beyond := plain.Direction(side, x+stepX, y+stepY)
	beyond = beyond.Mul(1 / math.Abs(beyond[side/2]))
	return plain.Texel(here.Add(beyond.Sub(here).Mul(justPastHalf)))
}

// ontoCube scales a direction to end on the cube.
func ontoCube(d mgl64.Vec3) mgl64.Vec3 {
	longest := max(math.Abs(d[0]), math.Abs(d[1]), math.Abs(d[2]))
	return d.Mul(1 / longest)
}

// MaxCircles is how many rings, and how many storms, a cover shows.
const MaxCircles = 4

// Cover is what lies on a planet's rock, with a texel for each column of it. It may be changed between frames.
// Heights are in radii of the planet, and start from its radius.
type Cover struct {
	Cube EvenCube
	// Seas holds the height of the liquid's top, its depth, how far the ground has risen, and foam.
	// Liquid is water, ice or lava. Where there is none, its top is below the ground.
	Seas [][4]float32
	// Drawn marks the texels over which the liquid's own surface is drawn, and Sunken those whose ground that wholly hides.
	Drawn, Sunken []bool

	// The full pipeline reads these three.
	// Soils holds ice, dead plants, soot, and how far bare melt has crusted over.
	// Fires holds lava, half its heat, flames and city lights.
	// Skies holds steam, ash, how far the clouds have been cleared, and new plants.
	Soils, Fires, Skies [][4]uint8
	// The quick pipeline reads these two in their place.
	// Paint holds sRGB, and how far that hides the map. Glows holds half the heat, city lights, the crust on melt, and new plants.
	Paint, Glows [][4]uint8
	// Changes must go up whenever any of the above does.
	Changes uint32

	// Pieces is how many globes share it. Each shows the part that lies on its own ground.
	Pieces int
	// Ash and Steam are what has spread through all the air, from 0 to 1.
	Ash, Steam float32
	// Bands says that it is a gas giant, whose liquid is its belts of cloud.
	Bands bool
	// A ring is a shock wave in the air, and a storm twists the belts.
	Rings, Storms [MaxCircles]Circle
}

// Circle lies on a globe.
type Circle struct {
	// Centre is a direction in the grid, and Angle is the radius in radians.
	Centre mgl32.Vec3
	Angle  float32
	// Strength is 0 if there is none.
	Strength float32
}
