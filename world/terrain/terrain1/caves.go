package terrain1

import (
	"math"
	"math/bits"

	"voxelcade/world"
	"voxelcade/world/noise"
)

const (
	// These are the least rock that is left above a tunnel, away from a cave's mouth, and above a cavern.
	tunnelRoof = 9
	cavernRoof = 26
	// stratumBlend is the depth over which one stratum's caves turn into the next one's.
	stratumBlend = 24
	// A flooded stratum is cut into storeys. Each has a closed floor, and lakes that fill it to lakeHeight.
	storeyHeight = 96
	lakeHeight   = 20
	// storeyRoof is the height over which the caverns close at the top of a storey.
	storeyRoof = 24
)

// caveNoise is every three-dimensional noise, and the shapes that the strata make of them.
type caveNoise struct {
	tables    *tables
	overhangs squashedNoise
	// A tunnel runs where both of these are near zero.
	tunnelA, tunnelB squashedNoise
	// A cavern opens where a blend of these two is high.
	chambers, halls squashedNoise
	// This one is two-dimensional, and says where a cave's floor is covered.
	floorCover noise.Noise
}

func newCaveNoise(seed worldSeed, t *tables) *caveNoise {
	field := func(number int64) noise.Noise { return noise.New(int64(noise.Hash(uint64(seed), 0, number, 1))) }
	return &caveNoise{
		tables:     t,
		overhangs:  squashedNoise{noise: field(0), wavelength: 34, squash: 1.5},
		tunnelA:    squashedNoise{noise: field(1), wavelength: 84, squash: 1.4},
		tunnelB:    squashedNoise{noise: field(2), wavelength: 84, squash: 1.4},
		chambers:   squashedNoise{noise: field(3), wavelength: 46, squash: 1.6},
		halls:      squashedNoise{noise: field(4), wavelength: 170, squash: 1.7},
		floorCover: field(5),
	}
}

// storeyFloor returns the y of the floor of the storey that a height lies in.
func storeyFloor(y int64) int64 { return floorDiv(y, storeyHeight) * storeyHeight }

// shapeAt returns the size of the caves at a height.
func (n *caveNoise) shapeAt(y int64) caveShape {
	index := n.tables.stratumIndexAt(y)
	own := &n.tables.Strata[index]
	upper := &n.tables.Strata[max(index-1, 0)]
	blend := smoothstep(0, stratumBlend, float32(own.Below-y))
	shape := caveShape{
		TunnelWidth:  lerp(upper.TunnelWidth, own.TunnelWidth, blend),
		CavernAmount: lerp(upper.CavernAmount, own.CavernAmount, blend),
		CavernScale:  lerp(upper.CavernScale, own.CavernScale, blend),
	}
	if own.Flood.block != air {
		const enoughToClose = 2.5
		aboveFloor := float32(y - storeyFloor(y))
		nearFloor := smoothstep(lakeHeight, 0, aboveFloor)
		nearRoof := smoothstep(storeyHeight-storeyRoof, storeyHeight, aboveFloor)
		shape.CavernAmount -= mul(enoughToClose, nearFloor+nearRoof)
	}
	return shape
}

// floodAt returns what fills a cave at a height, which is usually air.
// A storey has a lake only if the whole of it lies within the stratum.
func (n *caveNoise) floodAt(y int64) block {
	own := n.tables.stratumAt(y)
	lakeSurface := storeyFloor(y) + lakeHeight
	if y < lakeSurface && lakeSurface <= own.Below {
		return own.Flood.block
	}
	return air
}

// openness blends the two noises of caverns into a number that is above 0 in a cavern.
func (s caveShape) openness(chamber, hall float32) float32 {
	return lerp(chamber, hall, s.CavernScale) + mul(s.CavernAmount-1, 0.75)
}

// isWellInsideCavern reports whether a deep block lies in a cavern, by more than a lattice could be wrong.
func (n *caveNoise) isWellInsideCavern(p world.Pos) bool {
	const safeOpenness = 0.08
	return n.shapeAt(p.Y).openness(n.chambers.at(p), n.halls.at(p)) > safeOpenness
}

// caveCarver hollows out one chunk of level 0.
type caveCarver struct {
	*chunkBuilder
	noise *caveNoise
}

// carveCaves hollows a chunk out, floods its lakes and decorates the rest.
func carveCaves(b *chunkBuilder, n *caveNoise) {
	c := caveCarver{chunkBuilder: b, noise: n}
	var tunnels, caverns hollows
	for i := range c.column.cells {
		cell := &c.column.cells[i]
		caverns.ceilings[i] = c.ceilingUnder(cell, cavernRoof)
		if cell.caveMouth {
			tunnels.ceilings[i] = c.ceilingUnder(cell, -1)
		} else {
			tunnels.ceilings[i] = c.ceilingUnder(cell, tunnelRoof)
		}
	}
	c.findTunnels(&tunnels)
	c.findCaverns(&caverns)
	fillings, flooded := c.findLakes()

	for i := range c.column.cells {
		// No tunnel passes through the layers of a lake, or the lake would hang in the air above it.
		hollow := tunnels.inCell(i)&^flooded | caverns.inCell(i)
		if hollow == 0 {
			continue
		}
		for remaining := hollow.inChunk(); remaining != 0; remaining &= remaining - 1 {
			y := bits.TrailingZeros32(remaining)
			c.set(i, y, fillings[y+margin])
		}
		cell := &c.column.cells[i]
		if cell.caveMouth {
			c.addCoalOutcrop(i, hollow)
		}
		wellUnderground := lowestLayers(int(c.ceilingUnder(cell, tunnelRoof+1)))
		c.decorate(i, hollow, hollow&^flooded&wellUnderground)
	}
}

// heightOf returns the y of a layer that is counted from the bottom of the margin.
func (c *caveCarver) heightOf(layer int) int64 { return c.origin.Y - margin + int64(layer) }

// ceilingUnder returns how many layers of a cell, from the bottom of the margin, lie under a roof of some thickness.
func (c *caveCarver) ceilingUnder(cell *cell, roof int64) uint8 {
	return uint8(clamp(cell.solidBelow()-roof-c.heightOf(0), 0, maskLayers))
}

// findLakes returns what fills a cave in each layer of the chunk and its margins, and the layers where that is not air.
func (c *caveCarver) findLakes() (fillings [maskLayers]block, flooded layerMask) {
	for layer := range fillings {
		fillings[layer] = c.noise.floodAt(c.heightOf(layer))
		if fillings[layer] != air {
			flooded |= 1 << layer
		}
	}
	return fillings, flooded
}

// hollows is where one kind of cave lies, in a chunk and its margins.
type hollows struct {
	// The noise would hollow these voxels of each cell.
	voxels [layerSize]layerMask
	// Only this many layers of each cell may be hollow, counting from the bottom of the margin.
	ceilings [layerSize]uint8
}

func (h *hollows) inCell(cellIndex int) layerMask {
	return h.voxels[cellIndex] & lowestLayers(int(h.ceilings[cellIndex]))
}

// cubesUnderCeilings returns the cubes on each sheet that lie partly under a ceiling, and how many sheets have any.
func (h *hollows) cubesUnderCeilings() (cubes [cubesHigh]cubeSet, sheets int) {
	var highestCeilings [cubesAcross * cubesAcross]uint8
	for i, ceiling := range h.ceilings[:] {
		cube := i/chunkSize/cubeSize*cubesAcross + i%chunkSize/cubeSize
		highestCeilings[cube] = max(highestCeilings[cube], ceiling)
	}
	for cube, ceiling := range highestCeilings {
		for sheet := 0; sheet*cubeSize < int(ceiling); sheet++ {
			cubes[sheet] |= 1 << cube
			sheets = max(sheets, sheet+1)
		}
	}
	return cubes, sheets
}

// cube is one cube of a lattice, and its coordinates are counted in cubes.
type cube struct{ x, sheet, z int }

// firstCube returns the first of a set of cubes that stand on a sheet.
func firstCube(set cubeSet, sheet int) cube {
	index := bits.TrailingZeros64(uint64(set))
	return cube{x: index % cubesAcross, sheet: sheet, z: index / cubesAcross}
}

// add hollows some voxels of one cell of a cube. The cell is an index of a cubeFace, and the cube's lowest voxel is bit 0.
func (h *hollows) add(in cube, cellInCube int, voxels layerMask) {
	x := uint(in.x*cubeSize) + uint(cellInCube)%cubeSize
	z := uint(in.z*cubeSize) + uint(cellInCube)/cubeSize
	// Neither remainder changes its number. They spare the compiler's checks in this very hot function.
	h.voxels[(z*chunkSize+x)%layerSize] |= voxels << (uint(in.sheet*cubeSize) % 64)
}

// findTunnels hollows the voxels where two noises are both near zero.
func (c *caveCarver) findTunnels(tunnels *hollows) {
	wanted, sheets := tunnels.cubesUnderCeilings()
	if sheets == 0 {
		return
	}
	var noiseA, noiseB lattice
	noiseA.sample(c.noise.tunnelA, c.key, sheets+1)
	noiseB.sample(c.noise.tunnelB, c.key, sheets+1)
	for sheet := range sheets {
		width := c.noise.shapeAt(c.heightOf(sheet * cubeSize)).TunnelWidth
		under, over := noiseA.cubesReaching(sheet, -width, width)
		cubes := wanted[sheet] & under & over
		if cubes == 0 {
			continue
		}
		under, over = noiseB.cubesReaching(sheet, -width, width)
		for remaining := cubes & under & over; remaining != 0; remaining &= remaining - 1 {
			tunnels.addTunnelIn(firstCube(remaining, sheet), &noiseA, &noiseB, width)
		}
	}
}

// addTunnelIn hollows the voxels of a cube at which the two noises, taken as a point, lie within width of (0, 0).
func (h *hollows) addTunnelIn(in cube, noiseA, noiseB *lattice, width float32) {
	var bottomA, topA, bottomB, topB cubeFace
	bottomA.interpolate(noiseA, in.x, in.sheet, in.z)
	topA.interpolate(noiseA, in.x, in.sheet+1, in.z)
	bottomB.interpolate(noiseB, in.x, in.sheet, in.z)
	topB.interpolate(noiseB, in.x, in.sheet+1, in.z)
	limit := width * width
	for i := range bottomA {
		a0, a1, a2, a3 := lerpAtVoxelCentres(bottomA[i], topA[i])
		b0, b1, b2, b3 := lerpAtVoxelCentres(bottomB[i], topB[i])
		h.add(in, i, voxelsBelow(limit, sumOfSquares(a0, b0), sumOfSquares(a1, b1), sumOfSquares(a2, b2), sumOfSquares(a3, b3)))
	}
}

// voxelsBelow returns which of the four voxels of one cell of a cube have a value below a limit.
func voxelsBelow(limit, first, second, third, fourth float32) layerMask {
	var voxels layerMask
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
	var openness lattice
	c.sampleOpenness(&openness, sheets+1)
	for sheet := range sheets {
		partlyRock, partlyOpen := openness.cubesReaching(sheet, 0, aboveZero)
		cubes := wanted[sheet] & partlyOpen
		for remaining := cubes &^ partlyRock; remaining != 0; remaining &= remaining - 1 {
			caverns.addWholeCube(firstCube(remaining, sheet))
		}
		for remaining := cubes & partlyRock; remaining != 0; remaining &= remaining - 1 {
			caverns.addCavernIn(firstCube(remaining, sheet), &openness)
		}
	}
}

func (c *caveCarver) sampleOpenness(openness *lattice, sheets int) {
	var chambers, halls lattice
	chambers.sample(c.noise.chambers, c.key, sheets)
	halls.sample(c.noise.halls, c.key, sheets)
	for sheet := range sheets {
		shape := c.noise.shapeAt(c.heightOf(sheet * cubeSize))
		for z := range cornersAcross {
			for x := range cornersAcross {
				openness[sheet][z][x] = shape.openness(chambers[sheet][z][x], halls[sheet][z][x])
			}
		}
	}
}

func (h *hollows) addWholeCube(in cube) {
	for i := range len(cubeFace{}) {
		h.add(in, i, lowestLayers(cubeSize))
	}
}

func (h *hollows) addCavernIn(in cube, openness *lattice) {
	var bottom, top cubeFace
	bottom.interpolate(openness, in.x, in.sheet, in.z)
	top.interpolate(openness, in.x, in.sheet+1, in.z)
	for i := range bottom {
		first, second, third, fourth := lerpAtVoxelCentres(bottom[i], top[i])
		rock := voxelsBelow(aboveZero, first, second, third, fourth)
		h.add(in, i, lowestLayers(cubeSize)&^rock)
	}
}
