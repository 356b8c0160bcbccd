// Package underground has the strata, and their caves, ores and vaults.
package underground

import (
	"math"
	"math/bits"

	"voxelcade/world"
	"voxelcade/world/noise"
	"voxelcade/world/terrain/internal/canvas"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/field"
)

const (
	// These are the least rock that is left above a tunnel, away from a cave's mouth, and above a cavern.
	tunnelRoof = 9
	cavernRoof = 26
	// stratumBlend is the depth over which one stratum's caves turn into the next one's.
	stratumBlend = 24
	// StoreyHeight is that of the storeys that a flooded stratum is cut into. Each has a closed floor.
	StoreyHeight = 96
	// LakeHeight is how far lakes fill a storey.
	LakeHeight = 20
	// storeyRoof is the height over which the caverns close at the top of a storey.
	storeyRoof = 24
)

// Caves is the caves of one world: the noises, and the shapes that the strata make of them.
type Caves struct {
	tables *Geology
	// A tunnel runs where both of these are near zero.
	tunnelA, tunnelB field.Squashed
	// A cavern opens where a blend of these two is high.
	chambers, halls field.Squashed
	// This one is two-dimensional, and says where a cave's floor is covered.
	floorCover noise.Noise
}

// NewCaves returns the caves of a seed.
func NewCaves(seed chance.Seed, t *Geology) *Caves {
	return &Caves{
		tables:     t,
		tunnelA:    field.Squashed{Noise: seed.NumberedNoise(1), Wavelength: 84, Squash: 1.4},
		tunnelB:    field.Squashed{Noise: seed.NumberedNoise(2), Wavelength: 84, Squash: 1.4},
		chambers:   field.Squashed{Noise: seed.NumberedNoise(3), Wavelength: 46, Squash: 1.6},
		halls:      field.Squashed{Noise: seed.NumberedNoise(4), Wavelength: 170, Squash: 1.7},
		floorCover: seed.NumberedNoise(5),
	}
}

// storeyFloor returns the y of the floor of the storey that a height lies in.
func storeyFloor(y int64) int64 { return exact.FloorDiv(y, StoreyHeight) * StoreyHeight }

// shapeAt returns the size of the caves at a height.
func (n *Caves) shapeAt(y int64) CaveShape {
	index := n.tables.stratumIndexAt(y)
	own := &n.tables.Strata[index]
	upper := &n.tables.Strata[max(index-1, 0)]
	blend := exact.Smoothstep(0, stratumBlend, float32(own.Below-y))
	shape := CaveShape{
		TunnelWidth:  exact.Lerp(upper.TunnelWidth, own.TunnelWidth, blend),
		CavernAmount: exact.Lerp(upper.CavernAmount, own.CavernAmount, blend),
		CavernScale:  exact.Lerp(upper.CavernScale, own.CavernScale, blend),
	}
	if own.Flood.Block != canvas.Air {
		const enoughToClose = 2.5
		aboveFloor := float32(y - storeyFloor(y))
		nearFloor := exact.Smoothstep(LakeHeight, 0, aboveFloor)
		nearRoof := exact.Smoothstep(StoreyHeight-storeyRoof, StoreyHeight, aboveFloor)
		shape.CavernAmount -= exact.Mul(enoughToClose, nearFloor+nearRoof)
	}
	return shape
}

// floodAt returns what fills a cave at a height, which is usually air.
// A storey has a lake only if the whole of it lies within the stratum.
func (n *Caves) floodAt(y int64) canvas.Block {
	own := n.tables.StratumAt(y)
	lakeSurface := storeyFloor(y) + LakeHeight
	if y < lakeSurface && lakeSurface <= own.Below {
		return own.Flood.Block
	}
	return canvas.Air
}

// openness blends the two noises of caverns into a number that is above 0 in a cavern.
func (s CaveShape) openness(chamber, hall float32) float32 {
	return exact.Lerp(chamber, hall, s.CavernScale) + exact.Mul(s.CavernAmount-1, 0.75)
}

// IsWellInsideCavern reports whether a deep block lies in a cavern, by more than a lattice could be wrong.
func (n *Caves) IsWellInsideCavern(p world.Pos) bool {
	const safeOpenness = 0.08
	return n.shapeAt(p.Y).openness(n.chambers.At(p), n.halls.At(p)) > safeOpenness
}

// IsNearTunnel reports whether a block may lie in a tunnel or beside one, if nothing keeps tunnels away from it.
func (n *Caves) IsNearTunnel(p world.Pos) bool {
	// The noises change by less than this from a block to the next, even allowing for the lattice.
	const margin = 0.11
	width := n.shapeAt(p.Y).TunnelWidth + margin
	a := n.tunnelA.At(p)
	return exact.Abs(a) < width && exact.SumOfSquares(a, n.tunnelB.At(p)) < width*width
}

// caveCarver hollows out one chunk of level 0.
type caveCarver struct {
	*canvas.Canvas
	tables *Geology
	noise  *Caves
	ground *Overburden
}

// Carve adds the ores to a chunk of level 0, hollows it out, floods its lakes and decorates the rest.
func (n *Caves) Carve(chunk *canvas.Canvas, ground *Overburden) {
	c := caveCarver{Canvas: chunk, tables: n.tables, noise: n, ground: ground}
	c.addOreVeins()
	c.addCoalSeam()

	var tunnels, caverns hollows
	for i := range c.ground.Cells {
		cell := &c.ground.Cells[i]
		caverns.ceilings[i] = c.ceilingUnder(cell, cavernRoof)
		if cell.CaveMouth {
			tunnels.ceilings[i] = c.ceilingUnder(cell, -1)
		} else {
			tunnels.ceilings[i] = c.ceilingUnder(cell, tunnelRoof)
		}
	}
	c.findTunnels(&tunnels)
	c.findCaverns(&caverns)
	fillings, flooded := c.findLakes()

	for i := range c.ground.Cells {
		// No tunnel passes through the layers of a lake, or the lake would hang in the air above it.
		hollow := tunnels.inCell(i)&^flooded | caverns.inCell(i)
		if hollow == 0 {
			continue
		}
		for remaining := hollow.InChunk(); remaining != 0; remaining &= remaining - 1 {
			y := bits.TrailingZeros32(remaining)
			c.Set(i, y, fillings[y+field.Margin])
		}
		cell := &c.ground.Cells[i]
		if cell.CaveMouth {
			c.addCoalOutcrop(i, hollow)
		}
		wellUnderground := field.LowestLayers(int(c.ceilingUnder(cell, tunnelRoof+1)))
		c.decorate(i, hollow, hollow&^flooded&wellUnderground)
	}
}

// heightOf returns the y of a layer that is counted from the bottom of the margin.
func (c *caveCarver) heightOf(layer int) int64 { return c.Origin.Y - field.Margin + int64(layer) }

// ceilingUnder returns how many layers of a cell, from the bottom of the margin, lie under a roof of some thickness.
func (c *caveCarver) ceilingUnder(cell *OverburdenCell, roof int64) uint8 {
	return uint8(exact.Clamp(cell.SolidBelow-roof-c.heightOf(0), 0, field.MaskLayers))
}

// findLakes returns what fills a cave in each layer of the chunk and its margins, and the layers where that is not air.
func (c *caveCarver) findLakes() (fillings [field.MaskLayers]canvas.Block, flooded field.LayerMask) {
	for layer := range fillings {
		fillings[layer] = c.noise.floodAt(c.heightOf(layer))
		if fillings[layer] != canvas.Air {
			flooded |= 1 << layer
		}
	}
	return fillings, flooded
}

// hollows is where one kind of cave lies, in a chunk and its margins.
type hollows struct {
	// The noise would hollow these voxels of each cell.
	voxels [canvas.LayerSize]field.LayerMask
	// Only this many layers of each cell may be hollow, counting from the bottom of the margin.
	ceilings [canvas.LayerSize]uint8
}

func (h *hollows) inCell(cellIndex int) field.LayerMask {
	return h.voxels[cellIndex] & field.LowestLayers(int(h.ceilings[cellIndex]))
}

// cubesUnderCeilings returns the cubes on each sheet that lie partly under a ceiling, and how many sheets have any.
func (h *hollows) cubesUnderCeilings() (cubes [field.CubesHigh]field.CubeSet, sheets int) {
	var highestCeilings [field.CubesAcross * field.CubesAcross]uint8
	for i, ceiling := range h.ceilings[:] {
		cube := i/world.ChunkSize/field.CubeSize*field.CubesAcross + i%world.ChunkSize/field.CubeSize
		highestCeilings[cube] = max(highestCeilings[cube], ceiling)
	}
	for cube, ceiling := range highestCeilings {
		for sheet := 0; sheet*field.CubeSize < int(ceiling); sheet++ {
			cubes[sheet] |= 1 << cube
			sheets = max(sheets, sheet+1)
		}
	}
	return cubes, sheets
}

// cube is one cube of a lattice, and its coordinates are counted in cubes.
type cube struct{ x, sheet, z int }

// firstCube returns the first of a set of cubes that stand on a sheet.
func firstCube(set field.CubeSet, sheet int) cube {
	index := bits.TrailingZeros64(uint64(set))
	return cube{x: index % field.CubesAcross, sheet: sheet, z: index / field.CubesAcross}
}

// add hollows some voxels of one cell of a cube. The cell is an index of a CubeFace, and the cube's lowest voxel is bit 0.
func (h *hollows) add(in cube, cellInCube int, voxels field.LayerMask) {
	x := uint(in.x*field.CubeSize) + uint(cellInCube)%field.CubeSize
	z := uint(in.z*field.CubeSize) + uint(cellInCube)/field.CubeSize
	// Neither remainder changes its number. They spare the compiler's checks in this very hot function.
	h.voxels[(z*world.ChunkSize+x)%canvas.LayerSize] |= voxels << (uint(in.sheet*field.CubeSize) % 64)
}

// findTunnels hollows the voxels where two noises are both near zero.
func (c *caveCarver) findTunnels(tunnels *hollows) {
	wanted, sheets := tunnels.cubesUnderCeilings()
	if sheets == 0 {
		return
	}
	var noiseA, noiseB field.Lattice
	noiseA.Sample(c.noise.tunnelA, c.Key, sheets+1)
	noiseB.Sample(c.noise.tunnelB, c.Key, sheets+1)
	for sheet := range sheets {
		width := c.noise.shapeAt(c.heightOf(sheet * field.CubeSize)).TunnelWidth
		under, over := noiseA.CubesReaching(sheet, -width, width)
		cubes := wanted[sheet] & under & over
		if cubes == 0 {
			continue
		}
		under, over = noiseB.CubesReaching(sheet, -width, width)
		for remaining := cubes & under & over; remaining != 0; remaining &= remaining - 1 {
			tunnels.addTunnelIn(firstCube(remaining, sheet), &noiseA, &noiseB, width)
		}
	}
}

// addTunnelIn hollows the voxels of a cube at which the two noises, taken as a point, lie within width of (0, 0).
func (h *hollows) addTunnelIn(in cube, noiseA, noiseB *field.Lattice, width float32) {
	var bottomA, topA, bottomB, topB field.CubeFace
	bottomA.Interpolate(noiseA, in.x, in.sheet, in.z)
	topA.Interpolate(noiseA, in.x, in.sheet+1, in.z)
	bottomB.Interpolate(noiseB, in.x, in.sheet, in.z)
	topB.Interpolate(noiseB, in.x, in.sheet+1, in.z)
	limit := width * width
	for i := range bottomA {
		a0, a1, a2, a3 := field.LerpAtVoxelCentres(bottomA[i], topA[i])
		b0, b1, b2, b3 := field.LerpAtVoxelCentres(bottomB[i], topB[i])
		first := exact.SumOfSquares(a0, b0)
		second := exact.SumOfSquares(a1, b1)
		third := exact.SumOfSquares(a2, b2)
		fourth := exact.SumOfSquares(a3, b3)
		h.add(in, i, voxelsBelow(limit, first, second, third, fourth))
	}
}

// voxelsBelow returns which of the four voxels of one cell of a cube have a value below a limit.
func voxelsBelow(limit, first, second, third, fourth float32) field.LayerMask {
	var voxels field.LayerMask
	if first < limit {
		voxels |= 0b0001
	}
	if second < limit {
		voxels |= 0b0010
	}
	if third < limit {
		voxels |= 0b0100
	}
	if fourth < limit {
		voxels |= 0b1000
	}
	return voxels
}

// aboveZero is the least number that is above 0, so a value below it is 0 or less.
const aboveZero = math.SmallestNonzeroFloat32

// findCaverns hollows the voxels whose openness is above 0.
func (c *caveCarver) findCaverns(caverns *hollows) {
	wanted, sheets := caverns.cubesUnderCeilings()
	if sheets == 0 {
		return
	}
	var openness field.Lattice
	c.sampleOpenness(&openness, sheets+1)
	for sheet := range sheets {
		partlyRock, partlyOpen := openness.CubesReaching(sheet, 0, aboveZero)
		cubes := wanted[sheet] & partlyOpen
		for remaining := cubes &^ partlyRock; remaining != 0; remaining &= remaining - 1 {
			caverns.addWholeCube(firstCube(remaining, sheet))
		}
		for remaining := cubes & partlyRock; remaining != 0; remaining &= remaining - 1 {
			caverns.addCavernIn(firstCube(remaining, sheet), &openness)
		}
	}
}

func (c *caveCarver) sampleOpenness(openness *field.Lattice, sheets int) {
	var chambers, halls field.Lattice
	chambers.Sample(c.noise.chambers, c.Key, sheets)
	halls.Sample(c.noise.halls, c.Key, sheets)
	for sheet := range sheets {
		shape := c.noise.shapeAt(c.heightOf(sheet * field.CubeSize))
		for z := range field.CornersAcross {
			for x := range field.CornersAcross {
				openness[sheet][z][x] = shape.openness(chambers[sheet][z][x], halls[sheet][z][x])
			}
		}
	}
}

func (h *hollows) addWholeCube(in cube) {
	for i := range len(field.CubeFace{}) {
		h.add(in, i, field.LowestLayers(field.CubeSize))
	}
}

func (h *hollows) addCavernIn(in cube, openness *field.Lattice) {
	var bottom, top field.CubeFace
	bottom.Interpolate(openness, in.x, in.sheet, in.z)
	top.Interpolate(openness, in.x, in.sheet+1, in.z)
	for i := range bottom {
		first, second, third, fourth := field.LerpAtVoxelCentres(bottom[i], top[i])
		rock := voxelsBelow(aboveZero, first, second, third, fourth)
		h.add(in, i, field.LowestLayers(field.CubeSize)&^rock)
	}
}
