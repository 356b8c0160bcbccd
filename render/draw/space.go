package draw

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/world"
)

// Globe makes a Volume a planet, or a piece of one. It is lit as the round thing that its voxels stand for.
type Globe struct {
	Centre mgl32.Vec3 // of the whole planet, in the grid
	Radius float32    // in voxels
	Map    *Map
	Field  *Field
	Air    Color // of its atmosphere, which is as thick as the alpha
}

// Map is the surface of a planet on the sides of a cube, in the order of world.Face. It never changes.
type Map struct {
	Size    int        // texels along an edge
	Colors  [][4]uint8 // sRGB, and cloud
	Normals [][4]uint8 // in the grid, with 128 for 0; and gloss
}

// Direction returns where a texel lies, seen from the centre. It may be past the edge of its side.
func (m *Map) Direction(side, x, y int) mgl64.Vec3 {
	s := float64(2*x+1)/float64(m.Size) - 1
	t := float64(2*y+1)/float64(m.Size) - 1
	return [...]mgl64.Vec3{{1, -t, -s}, {-1, -t, s}, {s, 1, t}, {s, -1, -t}, {s, -t, 1}, {-s, -t, -1}}[side].Normalize()
}

// Texel returns the index of the texel in a direction, which may have any length.
func (m *Map) Texel(d mgl64.Vec3) int {
	x, y, z := math.Abs(d[0]), math.Abs(d[1]), math.Abs(d[2])
	axis, s, t := 2, d[0]/d[2], -d[1]/z
	if x >= y && x >= z {
		axis = 0
		s = -d[2] / d[0]
		t = -d[1] / x
	} else if y >= z {
		axis = 1
		s = d[0] / y
		t = d[2] / d[1]
	}
	side := 2 * axis
	if d[axis] < 0 {
		side++
	}
	texel := func(v float64) int { return min(int((v+1)/2*float64(m.Size)), m.Size-1) }
	return (side*m.Size+texel(t))*m.Size + texel(s)
}

// BrickSize is the cells of a Field along the edge of one chunk.
const BrickSize = world.ChunkSize / 4

// Field is what a shader knows of a box of chunks, more coarsely than voxel by voxel.
// Unlike a mesh it may be changed between frames, and only the bricks that have are sent again.
type Field struct {
	First, Size [3]int  // in chunks
	Bricks      []Brick // x runs fastest, then y, then z, as it does within one
}

// Brick is the cells of one chunk.
type Brick struct {
	// Cells holds how full each is, and that times half its heat, and times its wear.
	Cells   [BrickSize * BrickSize * BrickSize][4]uint8
	Changes uint32 // add to it after changing them
}

// Shard is a speck of rubble, of which there may be tens of thousands. It lies within a few kilometres of the origin.
type Shard struct {
	Position mgl32.Vec3
	Size     float32
	Trail    mgl32.Vec3 // from it to the end of its streak
	Streak   float32    // how bright that is
	Color    mgl32.Vec3
	Heat     float32 // makes it glow, from 0.2 up
	Turn     float32 // radians, about an axis that follows from Luck
	Luck     float32 // from 0 to 1
	Stretch  float32 // how many times longer it is along its trail, less 1
	Sunlit   float32 // from 0 to 1
}

// MaxFlashes is how many of a frame's flashes are drawn.
const MaxFlashes = 6

// Flash is a passing light on globes and shards.
type Flash struct {
	Position mgl64.Vec3
	Color    Color
	Reach    float32 // the distance at which it has faded to half
	// With a Radius, the ground glows where a sphere of that size cuts it, and Reach is the width of that band.
	Radius float32
}

// Hole is a black hole. It bends the picture of what lies behind it.
type Hole struct {
	Position mgl64.Vec3
	Axis     mgl32.Vec3 // of its disc
	Radius   float32    // of its horizon; 0 for no hole
	Disc     float32    // how brightly that shines
}
