package stadium

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/penalty/internal/kick"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/mesh"
)

// stand is one of the four sides of the bowl. It faces the way that +z does when turned by its yaw.
type stand struct {
	yaw float64
	// middle and halfLength are measured along its foot.
	middle     mgl64.Vec3
	halfLength float64
	// boardsDistance is how far in front of it the advertising boards are.
	boardsDistance float64
}

// These index the stands. The near end is behind the goal that is shot at, and left and right are the striker's.
const (
	nearEnd = iota
	farEnd
	leftSide
	rightSide
)

const endBoardsDistance, sideBoardsDistance = endMargin + kick.BoardsZ, sideMargin - 3.5

var stands = [...]stand{
	nearEnd: {
		yaw: 0, middle: mgl64.Vec3{0, 0, -endMargin},
		halfLength: grassWidth / 2, boardsDistance: endBoardsDistance,
	},
	farEnd: {
		yaw: math.Pi, middle: mgl64.Vec3{0, 0, pitchLength + endMargin},
		halfLength: grassWidth / 2, boardsDistance: endBoardsDistance,
	},
	leftSide: {
		yaw: math.Pi / 2, middle: mgl64.Vec3{-grassWidth / 2, 0, pitchLength / 2.0},
		halfLength: grassLength / 2, boardsDistance: sideBoardsDistance,
	},
	rightSide: {
		yaw: -math.Pi / 2, middle: mgl64.Vec3{grassWidth / 2, 0, pitchLength / 2.0},
		halfLength: grassLength / 2, boardsDistance: sideBoardsDistance,
	},
}

// point returns the place that is some metres along the stand from its middle, up, and out from its foot.
func (s *stand) point(along, up, out float64) mgl64.Vec3 {
	sin, cos := math.Sincos(s.yaw)
	return s.middle.Add(mgl64.Vec3{along*cos - out*sin, up, -along*sin - out*cos})
}

// roofFittingSpacing is the distance between the flags on the roof, and between its floodlights.
const roofFittingSpacing = 24

// roofPoint returns a place on or above the front edge of the roof.
func (s *stand) roofPoint(along, up float64) mgl64.Vec3 {
	return s.point(along, roofY*standVoxelSize+up, roofEdgeOut*standVoxelSize+0.3)
}

const standVoxelSize = 0.5

// The stands are one bowl of voxels, with two tiers. From here on lengths are in voxels, and "out" is away from the pitch.
const (
	rowsPerTier, rowDepth         = 7, 2
	firstRowHeight, tierGapHeight = 3, 3
	aisleSpacing                  = 24

	upperTierOut = 1 + rowsPerTier*rowDepth + 2
	roofEdgeOut  = upperTierOut + 8
	backWallOut  = upperTierOut + rowsPerTier*rowDepth
	standDepth   = backWallOut + 2
	roofY        = firstRowHeight + 2*rowsPerTier + tierGapHeight + 5
)

// These are the materials of the stands, in the order that newStandMaterials colours them.
const (
	concrete world.Material = 1 + iota
	aisleStep
	lowerSeat
	upperSeat
	wall
	lightStrip
	steel
	canopy
)

func newStandMaterials(t *theme) *draw.Materials {
	colors := [...]draw.Color{
		concrete:   draw.Hex(0x7d828c),
		aisleStep:  draw.Hex(0xc9c4b0),
		lowerSeat:  scaledHex(t.lowerSeats, 0.5),
		upperSeat:  scaledHex(t.upperSeats, 0.3),
		wall:       draw.Hex(0x1a2036),
		lightStrip: draw.Hex(0xffc840),
		steel:      draw.Hex(0xe8ecf2),
		canopy:     draw.Hex(0xaab4c4),
	}
	materials := draw.FlatMaterials(colors[concrete:]...)
	materials.Looks[lightStrip].Glow = 0.35 + 0.9*t.floodlights
	return materials
}

// rowFront returns how far out a row of seats begins. Rows count on from the lower tier through the upper.
func rowFront(row int) int {
	if row < rowsPerTier {
		return 1 + row*rowDepth
	}
	return upperTierOut + (row-rowsPerTier)*rowDepth
}

// floorHeight returns the height of the terrace some way out.
func floorHeight(out int) int {
	if out < upperTierOut {
		return firstRowHeight + min(max(out-1, 0)/rowDepth, rowsPerTier-1)
	}
	return firstRowHeight + rowsPerTier + tierGapHeight + (out-upperTierOut)/rowDepth
}

// placeInBay returns how far a voxel is into the pattern of aisles and ribs, which is mirrored about the middle of a stand.
func placeInBay(along int) int { return max(along, -1-along) % aisleSpacing }

// isAisle is true for two voxels in each bay.
func isAisle(along int) bool { return placeInBay(along)/2 == aisleSpacing/4 }

// isRib reports whether a steel rib runs up the back wall and over the roof here.
func isRib(along int) bool { return placeInBay(along) == aisleSpacing/2 }

// standMaterial returns the voxel at a place out from the foot of a stand, along from its middle, and up.
func standMaterial(out, along, y int) world.Material {
	if material := roofMaterial(out, along, y); material != world.Air {
		return material
	}
	switch {
	case y > roofY:
		return world.Air
	case out >= backWallOut:
		return backWallMaterial(along, y)
	}
	return terraceMaterial(out, along, y)
}

func roofMaterial(out, along, y int) world.Material {
	// A rib lies under the canopy, and above it grows taller towards the back.
	ribTop := roofY + (out-roofEdgeOut)/6
	switch {
	case out < roofEdgeOut:
		return world.Air
	case y == roofY && out == roofEdgeOut:
		return steel
	case y == roofY:
		return canopy
	case isRib(along) && y >= roofY-1 && y <= ribTop:
		return steel
	}
	return world.Air
}

func backWallMaterial(along, y int) world.Material {
	const parapetHeight = 3
	switch {
	case isRib(along):
		return steel
	case y < floorHeight(backWallOut)+parapetHeight:
		return wall
	}
	return world.Air
}

func terraceMaterial(out, along, y int) world.Material {
	floor := floorHeight(out)
	upperFloor := floorHeight(upperTierOut)
	betweenTiers := out == upperTierOut-1
	switch {
	case out == 0 && y <= floor:
		return wall
	case betweenTiers && y == upperFloor-1:
		return lightStrip
	case betweenTiers && y <= upperFloor:
		return wall
	case y >= floor:
		return world.Air
	case y < floor-1:
		return concrete
	case isAisle(along):
		return aisleStep
	case out >= upperTierOut:
		return upperSeat
	}
	return lowerSeat
}

var standMeshes = sync.OnceValue(func() []mesh.Part {
	const (
		sizeX = int(grassWidth/standVoxelSize) + 2*standDepth
		sizeY = roofY + 4
		sizeZ = int(grassLength/standVoxelSize) + 2*standDepth
	)
	grid := world.NewGrid(opaquePalette, sizeX, sizeY, sizeZ, func(x, y, z int) world.Material {
		// In a corner, a voxel belongs to the stand that it is further out in.
		outX := max(standDepth-1-x, x-sizeX+standDepth)
		outZ := max(standDepth-1-z, z-sizeZ+standDepth)
		switch {
		case max(outX, outZ) < 0:
			return world.Air
		case outX > outZ:
			return standMaterial(outX, z-sizeZ/2, y)
		}
		return standMaterial(outZ, x-sizeX/2, y)
	})
	return mesh.New().Pieces(grid, opaquePalette, mesh.Options{})
})

var standsTransform = draw.Transform{
	Position: mgl64.Vec3{-grassWidth/2 - standDepth*standVoxelSize, 0, -endMargin - standDepth*standVoxelSize},
	Scale:    mgl32.Vec3{standVoxelSize, standVoxelSize, standVoxelSize},
}
