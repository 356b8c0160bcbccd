package field

import (
	"unsafe"

	"voxelcade/world"
	"voxelcade/world/noise"
	"voxelcade/world/terrain/internal/exact"
)

const (
	// Margin is how many layers above and below a chunk are worked out with it,
	// so that what grows from a floor or hangs from a roof crosses the borders of chunks.
	Margin = 8
	// MaskLayers is the height of a chunk with both its margins.
	MaskLayers = world.ChunkSize + 2*Margin
)

// LayerMask is a set of the voxels of one cell, in a chunk and its margins. The chunk's layer y is bit y+margin.
type LayerMask uint64

// LowestLayers returns the first layers, from the bottom of the margin.
func LowestLayers(count int) LayerMask { return 1<<count - 1 }

// Has reports whether a bit is set.
func (m LayerMask) Has(bit int) bool { return m>>bit&1 != 0 }

// InChunk returns the layers that are the chunk's own, with layer y as bit y.
func (m LayerMask) InChunk() uint32 { return uint32(m >> Margin) }

// Squashed is three-dimensional noise whose features are squash times as wide as they are tall.
type Squashed struct {
	Noise      noise.Noise
	Wavelength float64
	Squash     float64
}

// At returns the noise at the corner of one block. A lattice rounds differently, so it may differ in the last bits.
func (n Squashed) At(p world.Pos) float32 {
	x := float64(float64(p.X) / n.Wavelength)
	y := float64(float64(p.Y) * n.Squash / n.Wavelength)
	z := float64(float64(p.Z) / n.Wavelength)
	return float32(n.Noise.Eval3(x, y, z))
}

// Three-dimensional noise is too costly to sample at every voxel. So a chunk and its margins are divided into
// cubes, and the noise is sampled at their corners and interpolated within them.
const (
	CubeSize      = 4
	CubesAcross   = world.ChunkSize / CubeSize
	CubesHigh     = MaskLayers / CubeSize
	CornersAcross = CubesAcross + 1
)

// Lattice is the noise at the corners of the cubes, as [y][z][x]. The corners with one y are a sheet.
type Lattice [CubesHigh + 1][CornersAcross][CornersAcross]float32

// Sample fills the lowest sheets of the lattice of a chunk.
func (l *Lattice) Sample(field Squashed, k world.Key, sheets int) {
	const cornersInSheet = CornersAcross * CornersAcross
	origin := k.Origin()
	var xs, ys, zs [cornersInSheet]float64
	for i := range cornersInSheet {
		xs[i] = float64(origin.X + int64(i%CornersAcross*CubeSize)<<k.Level)
		zs[i] = float64(origin.Z + int64(i/CornersAcross*CubeSize)<<k.Level)
	}
	for sheet := range sheets {
		y := origin.Y + int64(sheet*CubeSize-Margin)<<k.Level
		squashedY := float64(float64(y) * field.Squash)
		for i := range ys {
			ys[i] = squashedY
		}
		// The rows of a sheet lie end to end in memory, so the noise can fill them in one call.
		corners := unsafe.Slice(&l[sheet][0][0], cornersInSheet)
		field.Noise.Points3(corners, xs[:], ys[:], zs[:], 1/field.Wavelength)
	}
}

// voxelCentres is how far through a cube the centre of each of its voxels lies, along any axis.
var voxelCentres = [CubeSize]float32{0.125, 0.375, 0.625, 0.875}

// LerpAtVoxelCentres interpolates along one edge of a cube, at each of voxelCentres.
func LerpAtVoxelCentres(from, to float32) (first, second, third, fourth float32) {
	change := to - from
	return from + exact.Mul(change, 0.125), from + exact.Mul(change, 0.375),
		from + exact.Mul(change, 0.625), from + exact.Mul(change, 0.875)
}

// At interpolates the lattice at a voxel, whose y is counted from the bottom of the margin.
func (l *Lattice) At(x, y, z int) float32 {
	below := l.onSheet(x, y/CubeSize, z)
	above := l.onSheet(x, y/CubeSize+1, z)
	return exact.Lerp(below, above, voxelCentres[y%CubeSize])
}

// onSheet interpolates one sheet at the x and z of a voxel.
func (l *Lattice) onSheet(x, sheet, z int) float32 {
	north := &l[sheet][z/CubeSize]
	south := &l[sheet][z/CubeSize+1]
	west := x / CubeSize
	alongX := voxelCentres[x%CubeSize]
	alongZ := voxelCentres[z%CubeSize]
	onNorthEdge := exact.Lerp(north[west], north[west+1], alongX)
	onSouthEdge := exact.Lerp(south[west], south[west+1], alongX)
	return exact.Lerp(onNorthEdge, onSouthEdge, alongZ)
}

// CubeFace is a value for each cell that passes through one cube, as z*CubeSize + x.
type CubeFace [CubeSize * CubeSize]float32

// Interpolate does what onSheet does for every cell of one cube, whose x and z are counted in cubes.
func (f *CubeFace) Interpolate(l *Lattice, cubeX, sheet, cubeZ int) {
	northWest := l[sheet][cubeZ][cubeX]
	northEast := l[sheet][cubeZ][cubeX+1]
	southWest := l[sheet][cubeZ+1][cubeX]
	southEast := l[sheet][cubeZ+1][cubeX+1]
	for x, alongX := range voxelCentres {
		north := exact.Lerp(northWest, northEast, alongX)
		south := exact.Lerp(southWest, southEast, alongX)
		f[x], f[CubeSize+x], f[2*CubeSize+x], f[3*CubeSize+x] = LerpAtVoxelCentres(north, south)
	}
}

// CubeSet is some of the cubes that lie between two sheets. The cube at (x, z) is bit z*CubesAcross + x.
type CubeSet uint64

// CubesReaching looks at the cubes that stand on a sheet. It returns those that have a corner whose noise is
// under high, and those that have one whose noise is over low. Only a cube in both can hold a value between the two.
func (l *Lattice) CubesReaching(sheet int, low, high float32) (under, over CubeSet) {
	for z := range CornersAcross {
		var cornersUnder, cornersOver CubeSet
		for x := range CornersAcross {
			corner := CubeSet(1) << x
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
func cubesTouching(corners CubeSet, z int) CubeSet {
	const wholeRow = 1<<CubesAcross - 1
	row := (corners | corners>>1) & wholeRow
	// For the last row of corners, the shift moves the cubes to the south out of the set.
	cubes := row << (CubesAcross * z)
	if z > 0 {
		cubes |= row << (CubesAcross * (z - 1))
	}
	return cubes
}

// Ground returns which voxels of the cell at (x, z) are ground, in a chunk whose lowest layer is firstLayer. The surface
// lies at a height, from which the lattice moves it by up to the overhang. All are in voxels. A nil lattice moves nothing.
func (l *Lattice) Ground(x, z int, firstLayer int64, height, overhang float32) LayerMask {
	marginBottom := firstLayer - Margin
	layersUnder := func(height float32) int { return int(exact.Clamp(exact.Round(height)-marginBottom, 0, MaskLayers)) }
	if overhang == 0 || l == nil {
		return LowestLayers(layersUnder(height))
	}
	surelyGround := layersUnder(height - overhang)
	possiblyGround := layersUnder(height + overhang)
	ground := LowestLayers(surelyGround)
	for layer := surelyGround; layer < possiblyGround; layer++ {
		voxelCentre := float32(marginBottom+int64(layer)) + 0.5
		surface := height + exact.Mul(overhang, l.At(x, layer, z))
		if voxelCentre < surface {
			ground |= 1 << layer
		}
	}
	return ground
}
