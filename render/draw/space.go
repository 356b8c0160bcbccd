package draw

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/world"
)

// Globe makes a Volume a planet, or a piece of one. It is lit as the round thing that its voxels stand for.
type Globe struct {
	// Centre and Radius are those of the whole planet, in the grid's voxels.
	Centre mgl32.Vec3
	Radius float32
	Map    *Map
	Field  *Field
	// Cover is nil for bare rock.
	Cover *Cover
	// Air is the colour of its atmosphere, which is as thick as the alpha.
	Air Color
}

// Map is the surface of a planet on the sides of a cube, in the order of world.Face. It never changes.
type Map struct {
	// Size is the texels along an edge.
	Size int
	// Colors holds sRGB, and then cloud.
	Colors [][4]uint8
	// Normals holds a direction in the grid, with 128 for 0, and then gloss.
	Normals [][4]uint8
	// Land holds the sRGB of the ground without its seas and ice, and then its height, as EncodeHeight gives it.
	Land [][4]uint8
}

// EncodeHeight packs a height in radii of the planet into a byte, most finely near 0, where the coasts are.
func EncodeHeight(height float64) uint8 {
	// shaders/cover.glsl has this too.
	const greatestHeight = 0.09
	root := math.Sqrt(min(math.Abs(height)/greatestHeight, 1))
	return uint8(128 + 127.4*math.Copysign(root, height))
}

// Direction returns where a texel lies, seen from the centre. It may be past the edge of its side.
func (m *Map) Direction(side, x, y int) mgl64.Vec3 {
	s := float64(2*x+1)/float64(m.Size) - 1
	t := float64(2*y+1)/float64(m.Size) - 1
	// This is how OpenGL lays s and t over each side of a cube map.
	onSides := [...]mgl64.Vec3{{1, -t, -s}, {-1, -t, s}, {s, 1, t}, {s, -1, -t}, {s, -t, 1}, {-s, -t, -1}}
	return onSides[side].Normalize()
}

// Texel returns the index of the texel in a direction, which may have any length.
func (m *Map) Texel(d mgl64.Vec3) int {
	x := math.Abs(d[0])
	y := math.Abs(d[1])
	z := math.Abs(d[2])
	var axis int
	var s, t float64
	switch {
	case x >= y && x >= z:
		axis = 0
		s = -d[2] / d[0]
		t = -d[1] / x
	case y >= z:
		axis = 1
		s = d[0] / y
		t = d[2] / d[1]
	default:
		axis = 2
		s = d[0] / d[2]
		t = -d[1] / z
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
	// First and Size are in chunks.
	First, Size [3]int
	// Among Bricks x runs fastest, then y, then z, as it does within one.
	Bricks []Brick
}

// Brick is the cells of one chunk.
type Brick struct {
	// Cells holds how full each is, and that times half its heat, and times its wear.
	Cells [BrickSize * BrickSize * BrickSize][4]uint8
	// Changes must go up whenever the cells change.
	Changes uint32
}

// Shard is a speck of rubble, of which there may be tens of thousands. It lies within a few kilometres of the origin.
type Shard struct {
	Position mgl32.Vec3
	Size     float32
	// Trail goes from it to the end of its streak, and Streak is how bright that is.
	Trail  mgl32.Vec3
	Streak float32
	Color  mgl32.Vec3
	// Heat makes it glow, from 0.2 up.
	Heat float32
	// Turn is in radians, about an axis that follows from Luck, a random number from 0 up to 1 that ShardKind.With may add to.
	Turn float32
	Luck float32
	// Stretch is how many times longer it is along its trail, less 1.
	Stretch float32
	// Sunlit is the share of the sun that reaches it.
	Sunlit float32
}

// MaxFlashes is how many of a frame's flashes are drawn.
const MaxFlashes = 6

// Flash is a passing light on globes and shards.
type Flash struct {
	Position mgl64.Vec3
	Color    Color
	// Reach is the distance at which it has faded to half.
	Reach float32
	// With a Radius, the ground glows where a sphere of that size cuts it, and Reach is the width of that band.
	Radius float32
}

// Hole is a black hole. It bends the picture of what lies behind it.
type Hole struct {
	Position mgl64.Vec3
	// Axis is that of its disc.
	Axis mgl32.Vec3
	// Radius is that of its horizon. With 0 there is no hole.
	Radius float32
	// Disc is how brightly that shines.
	Disc float32
}
