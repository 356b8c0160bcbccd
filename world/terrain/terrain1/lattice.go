package terrain1

import (
	"unsafe"

	"voxelcade/world"
	"voxelcade/world/noise"
)

const (
	// margin is how many layers above and below a chunk are worked out with it,
	// so that what grows from a floor or hangs from a roof crosses the borders of chunks.
	margin = 8
	// maskLayers is the height of a chunk with both its margins.
	maskLayers = chunkSize + 2*margin
)

// layerMask is a set of the voxels of one cell, in a chunk and its margins. The chunk's layer y is bit y+margin.
type layerMask uint64

func lowestLayers(count int) layerMask { return 1<<count - 1 }

func (m layerMask) has(bit int) bool { return m>>bit&1 != 0 }

// inChunk returns the layers that are the chunk's own, with layer y as bit y.
func (m layerMask) inChunk() uint32 { return uint32(m >> margin) }

// squashedNoise is three-dimensional noise whose features are squash times as wide as they are tall.
type squashedNoise struct {
	noise      noise.Noise
	wavelength float64
	squash     float64
}

// at returns the noise at the corner of one block. A lattice rounds differently, so it may differ in the last bits.
func (n squashedNoise) at(p world.Pos) float32 {
	x := float64(float64(p.X) / n.wavelength)
	y := float64(float64(p.Y) * n.squash / n.wavelength)
	z := float64(float64(p.Z) / n.wavelength)
	return float32(n.noise.Eval3(x, y, z))
}

// Three-dimensional noise is too costly to sample at every voxel. So a chunk and its margins are divided into
// cubes, and the noise is sampled at their corners and interpolated within them.
const (
	cubeSize      = 4
	cubesAcross   = chunkSize / cubeSize
	cubesHigh     = maskLayers / cubeSize
	cornersAcross = cubesAcross + 1
)

// lattice is the noise at the corners of the cubes, as [y][z][x]. The corners with one y are a sheet.
type lattice [cubesHigh + 1][cornersAcross][cornersAcross]float32

// sample fills the lowest sheets of the lattice of a chunk.
func (l *lattice) sample(field squashedNoise, k world.Key, sheets int) {
	const cornersInSheet = cornersAcross * cornersAcross
	origin := k.Origin()
	var xs, ys, zs [cornersInSheet]float64
	for i := range cornersInSheet {
		xs[i] = float64(origin.X + int64(i%cornersAcross*cubeSize)<<k.Level)
		zs[i] = float64(origin.Z + int64(i/cornersAcross*cubeSize)<<k.Level)
	}
	for sheet := range sheets {
		y := origin.Y + int64(sheet*cubeSize-margin)<<k.Level
		squashedY := float64(float64(y) * field.squash)
		for i := range ys {
			ys[i] = squashedY
		}
		// The rows of a sheet lie end to end in memory, so the noise can fill them in one call.
		corners := unsafe.Slice(&l[sheet][0][0], cornersInSheet)
		field.noise.Points3(corners, xs[:], ys[:], zs[:], 1/field.wavelength)
	}
}

// voxelCentres is how far through a cube the centre of each of its voxels lies, along any axis.
var voxelCentres = [cubeSize]float32{0.125, 0.375, 0.625, 0.875}

// lerpAtVoxelCentres interpolates along one edge of a cube, at each of voxelCentres.
func lerpAtVoxelCentres(from, to float32) (first, second, third, fourth float32) {
	change := to - from
	return from + mul(change, 0.125), from + mul(change, 0.375), from + mul(change, 0.625), from + mul(change, 0.875)
}

// at interpolates the lattice at a voxel, whose y is counted from the bottom of the margin.
func (l *lattice) at(x, y, z int) float32 {
	below := l.onSheet(x, y/cubeSize, z)
	above := l.onSheet(x, y/cubeSize+1, z)
	return lerp(below, above, voxelCentres[y%cubeSize])
}

// onSheet interpolates one sheet at the x and z of a voxel.
func (l *lattice) onSheet(x, sheet, z int) float32 {
	north := &l[sheet][z/cubeSize]
	south := &l[sheet][z/cubeSize+1]
	west := x / cubeSize
	alongX := voxelCentres[x%cubeSize]
	alongZ := voxelCentres[z%cubeSize]
	return lerp(lerp(north[west], north[west+1], alongX), lerp(south[west], south[west+1], alongX), alongZ)
}

// cubeFace is a value for each cell that passes through one cube, as z*cubeSize + x.
type cubeFace [cubeSize * cubeSize]float32

// interpolate does what onSheet does for every cell of one cube, whose x and z are counted in cubes.
func (f *cubeFace) interpolate(l *lattice, cubeX, sheet, cubeZ int) {
	northWest := l[sheet][cubeZ][cubeX]
	northEast := l[sheet][cubeZ][cubeX+1]
	southWest := l[sheet][cubeZ+1][cubeX]
	southEast := l[sheet][cubeZ+1][cubeX+1]
	for x, alongX := range voxelCentres {
		north := lerp(northWest, northEast, alongX)
		south := lerp(southWest, southEast, alongX)
		f[x], f[cubeSize+x], f[2*cubeSize+x], f[3*cubeSize+x] = lerpAtVoxelCentres(north, south)
	}
}

// cubeSet is some of the cubes that lie between two sheets. The cube at (x, z) is bit z*cubesAcross + x.
type cubeSet uint64

// cubesReaching looks at the cubes that stand on a sheet. It returns those that have a corner whose noise is
// under high, and those that have one whose noise is over low. Only a cube in both can hold a value between the two.
func (l *lattice) cubesReaching(sheet int, low, high float32) (under, over cubeSet) {
	for z := range cornersAcross {
		var cornersUnder, cornersOver cubeSet
		for x := range cornersAcross {
			corner := cubeSet(1) << x
			lower := l[sheet][z][x]
			upper := l[sheet+1][z][x]
			if lower < high {
				cornersUnder |= corner
			}
			if upper < high {
				cornersUnder |= corner
			}
			if lower > low {
				cornersOver |= corner
			}
			if upper > low {
				cornersOver |= corner
			}
		}
		under |= cubesTouching(cornersUnder, z)
		over |= cubesTouching(cornersOver, z)
	}
	return under, over
}

// cubesTouching returns the cubes that have any of some corners, which are given as bit x for the row at z.
func cubesTouching(corners cubeSet, z int) cubeSet {
	const wholeRow = 1<<cubesAcross - 1
	row := (corners | corners>>1) & wholeRow
	// For the last row of corners, the shift moves the cubes to the south out of the set.
	cubes := row << (cubesAcross * z)
	if z > 0 {
		cubes |= row << (cubesAcross * (z - 1))
	}
	return cubes
}
