package sim

import "github.com/go-gl/mathgl/mgl64"

const sectorsAcross = 32

// pieceSet has a bit for each index into Space.Pieces.
type pieceSet uint64

// sectorGrid is the broad phase of debris against pieces. It cuts the space around the planet into cubes,
// and notes which pieces may reach into each. Debris beyond it meets nothing.
type sectorGrid struct {
	corner         mgl64.Vec3
	sectorsPerUnit float64
	sectors        [sectorsAcross * sectorsAcross * sectorsAcross]pieceSet
}

func sectorIndex(x, y, z int) int { return (z*sectorsAcross+y)*sectorsAcross + x }

// reset empties the grid, and makes it a cube about a centre.
func (g *sectorGrid) reset(centre mgl64.Vec3, halfWidth float64) {
	g.corner = centre.Sub(mgl64.Vec3{halfWidth, halfWidth, halfWidth})
	g.sectorsPerUnit = sectorsAcross / (2 * halfWidth)
	clear(g.sectors[:])
}

// add marks the sectors that the box round a piece touches.
func (g *sectorGrid) add(index int, p *Piece) {
	var lo, hi [3]int
	for axis, offset := range p.Position.Sub(g.corner) {
		lo[axis] = max(int((offset-p.BoundingRadius())*g.sectorsPerUnit), 0)
		hi[axis] = min(int((offset+p.BoundingRadius())*g.sectorsPerUnit), sectorsAcross-1)
	}
	for z := lo[2]; z <= hi[2]; z++ {
		for y := lo[1]; y <= hi[1]; y++ {
			for x := lo[0]; x <= hi[0]; x++ {
				g.sectors[sectorIndex(x, y, z)] |= 1 << index
			}
		}
	}
}

func (g *sectorGrid) piecesNear(point *mgl64.Vec3) pieceSet {
	x := (point[0] - g.corner[0]) * g.sectorsPerUnit
	y := (point[1] - g.corner[1]) * g.sectorsPerUnit
	z := (point[2] - g.corner[2]) * g.sectorsPerUnit
	if x < 0 || y < 0 || z < 0 || x >= sectorsAcross || y >= sectorsAcross || z >= sectorsAcross {
		return 0
	}
	return g.sectors[sectorIndex(int(x), int(y), int(z))]
}

// indexPieces notes for the debris which pieces pull it, and which it may strike.
func (s *Space) indexPieces() {
	const gridRadii = 7
	s.sectors.reset(s.Barycentre, gridRadii*s.Radius())
	s.wells = s.wells[:0]
	for rank, p := range s.Pieces {
		if !p.isTorn {
			s.sectors.add(rank, p)
		}
		if s.isWell(rank) {
			s.wells = append(s.wells, s.wellOf(p))
		}
	}
}

// mostWells is the most pieces that pull debris.
const mostWells = 3

// isWell reports whether a piece pulls debris: it is among the heaviest few, and not far lighter than the planet.
// So the wells are the first of the pieces, in their order.
func (s *Space) isWell(rank int) bool {
	const massRatio = 8
	mass := s.Pieces[rank].Mass
	return rank < mostWells && mass > 0 && mass*massRatio >= s.Pieces[0].Mass
}
