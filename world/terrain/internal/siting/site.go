package siting

import (
	"slices"

	"voxelcade/world"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/forest"
	"voxelcade/world/terrain/internal/geometry"
	"voxelcade/world/terrain/internal/masonry"
)

const (
	// lowestSite is the least height of a site. Lower ground is raised to it.
	lowestSite = 3
	// A site's skirt is the ring over which its level ground meets the land. Rougher land needs a wider one.
	narrowestSkirt = 10
	widestSkirt    = 56
)

// Site is a patch of level ground with something on it.
type Site struct {
	// Centre is the first block above the middle of the level ground.
	Centre world.Pos
	// clearing is the radius that is level, and the skirt lies outside it.
	clearing, skirt int64
	// bounds holds all that the site changes.
	bounds geometry.Area

	pieces    []*masonry.Piece
	GiantTree *forest.Tree
	// Only a lair has this. It returns all the pieces, including those underground, which only level 0 needs.
	piecesInFull func() []*masonry.Piece
}

// NewClearing returns a site with nothing on it.
func NewClearing(centre world.Pos, clearing, skirt int64) *Site {
	return &Site{Centre: centre, clearing: clearing, skirt: skirt}
}

// Radius returns that of the clearing and its skirt.
func (s *Site) Radius() int64 { return s.clearing + s.skirt }

// PiecesAt returns the pieces that a level draws, in the order of drawing.
func (s *Site) PiecesAt(level int) []*masonry.Piece {
	if s.piecesInFull != nil && level == 0 {
		return s.piecesInFull()
	}
	return s.pieces
}

// entranceOf returns where a visitor to one of the site's pieces stands. All of a lair is entered at the head of its stair.
func (s *Site) entranceOf(p *masonry.Piece) world.Pos {
	if s.piecesInFull == nil {
		return p.Doorstep
	}
	monument := s.pieces[0]
	for mark := range monument.Placed(monument.Plan.Marks) {
		return monument.Origin.Add(mark.Lo.Pos())
	}
	return monument.Doorstep
}

// Levelling returns how much of the way to the site's height the land at a point is brought, from 0 to 1.
// The point is measured from the site's centre.
func (s *Site) Levelling(dx, dz float32) float32 {
	return exact.Smoothstep(float32(s.Radius()), float32(s.clearing), exact.Sqrt(exact.SumOfSquares(dx, dz)))
}

func (s *Site) findBounds() geometry.Area {
	reach := s.Radius()
	if s.GiantTree != nil {
		crown, _ := s.GiantTree.Reach()
		reach = max(reach, crown)
	}
	if s.piecesInFull != nil {
		reach = lairReach
	}
	bounds := geometry.AreaAround(s.Centre, reach)
	for _, p := range s.pieces {
		bounds = bounds.Union(geometry.AreaBetween(p.Extent()))
	}
	return bounds
}

// IsInClearing reports whether any of some sites keeps trees from a point.
func IsInClearing(at world.Pos, sites []*Site) bool {
	return slices.ContainsFunc(sites, func(s *Site) bool { return geometry.Within(s.Centre, at, s.Radius()) })
}

// PiecesIn returns the pieces of some sites that reach into a column, and the top of the highest that is not on an island.
func PiecesIn(k world.Key, sites []*Site) (pieces []*masonry.Piece, highest int64) {
	highest = -world.Limit
	covered := geometry.AreaOfColumn(k)
	for _, s := range sites {
		for _, p := range s.PiecesAt(k.Level) {
			lo, hi := p.Extent()
			if !geometry.AreaBetween(lo, hi).Overlaps(covered) {
				continue
			}
			pieces = append(pieces, p)
			if !p.OnIsland {
				highest = max(highest, hi.Y)
			}
		}
	}
	return pieces, highest
}
