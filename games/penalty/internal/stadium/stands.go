package stadium

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/mesh"
)

// The stands are one bowl of half-metre voxels. These are in voxels, outwards from its foot and upwards.
const (
	standVoxel       = 0.5
	tierRows, tread  = 7, 2
	frontWall, riser = 3, 3 // the heights of the first row, and of the wall between the tiers
	upperTier        = 1 + tierRows*tread + 2
	backWall         = upperTier + tierRows*tread
	roofHeight       = frontWall + 2*tierRows + riser + 5
	roofEdge         = upperTier + 8
	standDepth       = backWall + 2
	// An aisle runs up it this often.
	aisleEvery = 24

	bowlWidth, bowlLength = (pitchWidth + 2*sideMargin) / standVoxel, (pitchLength + 2*endMargin) / standVoxel
)

// The materials.
const (
	concrete world.Material = 1 + iota
	step
	seat
	otherSeat
	wall
	ribbon
	steel
	canopy
)

func standMaterials(t *theme) *draw.Materials {
	m := draw.FlatMaterials(draw.Hex(0x7d828c), draw.Hex(0xc9c4b0), draw.Hex(t.seats[0]).Scale(0.5), draw.Hex(t.seats[1]).Scale(0.3), draw.Hex(0x1a2036), draw.Hex(0xffc840), draw.Hex(0xe8ecf2), draw.Hex(0xaab4c4))
	m.Looks[ribbon].Glow = 0.35 + 0.9*t.lamps
	return m
}

var standPlace = draw.Transform{
	Position: mgl64.Vec3{-pitchWidth/2 - sideMargin - standDepth*standVoxel, 0, -endMargin - standDepth*standVoxel}, Scale: mgl32.Vec3{standVoxel, standVoxel, standVoxel},
}

// floorAt returns the height of the terrace some way out.
func floorAt(out int) int {
	if out < upperTier {
		return frontWall + min(max(out-1, 0)/tread, tierRows-1)
	}
	return frontWall + tierRows + riser + (out-upperTier)/tread
}

func isAisle(along int) bool { return max(along, -1-along)%aisleEvery/2 == aisleEvery/4 }

// section returns the stand at a place out from its foot, along from its middle, and up.
func section(out, along, y int) world.Material {
	rib := max(along, -1-along)%aisleEvery == aisleEvery/2
	switch floor := floorAt(out); {
	case y == roofHeight && out >= roofEdge:
		if out == roofEdge {
			return steel
		}
		return canopy
	case rib && out >= roofEdge && (y == roofHeight-1 || y > roofHeight && y <= roofHeight+(out-roofEdge)/6):
		return steel
	case y > roofHeight:
	case out >= backWall:
		if rib {
			return steel
		} else if y < floorAt(backWall)+3 {
			return wall
		}
	case out == 0 && y <= floor:
		return wall
	case out == upperTier-1 && y < floorAt(upperTier)+1:
		if y == floorAt(upperTier)-1 {
			return ribbon
		}
		return wall
	case y < floor-1:
		return concrete
	case y < floor && isAisle(along):
		return step
	case y < floor && out >= upperTier:
		return otherSeat
	case y < floor:
		return seat
	}
	return world.Air
}

var stands = sync.OnceValue(func() []mesh.Part {
	const nx, nz = int(bowlWidth) + 2*standDepth, int(bowlLength) + 2*standDepth
	return mesh.New().Pieces(world.NewGrid(solids, nx, roofHeight+4, nz, func(x, y, z int) world.Material {
		outX := max(standDepth-1-x, x-nx+standDepth)
		outZ := max(standDepth-1-z, z-nz+standDepth)
		switch {
		case max(outX, outZ) < 0:
			return world.Air
		case outX > outZ:
			return section(outX, z-nz/2, y)
		}
		return section(outZ, x-nx/2, y)
	}), solids, mesh.Options{})
})

// side is one of the four stands. It faces the way that +z does when turned by its yaw.
type side struct {
	yaw    float64
	middle mgl64.Vec3 // of its foot
	half   float64    // its length there
}

var sidesOfTheBowl = [4]side{
	{0, mgl64.Vec3{0, 0, -endMargin}, bowlWidth * standVoxel / 2}, {math.Pi, mgl64.Vec3{0, 0, pitchLength + endMargin}, bowlWidth * standVoxel / 2},
	{math.Pi / 2, mgl64.Vec3{-pitchWidth/2 - sideMargin, 0, pitchLength / 2.0}, bowlLength * standVoxel / 2},
	{-math.Pi / 2, mgl64.Vec3{pitchWidth/2 + sideMargin, 0, pitchLength / 2.0}, bowlLength * standVoxel / 2},
}

// place returns a point in metres along the stand, up, and out from its foot.
func (s *side) place(along, up, out float64) mgl64.Vec3 {
	sin, cos := math.Sincos(s.yaw)
	return s.middle.Add(mgl64.Vec3{along*cos - out*sin, up, -along*sin - out*cos})
}
