package terrain

import (
	"math"

	"voxelcade/world"
)

// The sizes that join the plans of a lair, in metres.
const (
	lairFloor      = -6*storey + lakeLevel + 1 // just above the first lakes of lava
	flightRise     = 4
	hallOffset     = 39 // from the stair to the middle of the hall
	hallRadius     = 21 // where its galleries begin
	galleryLength  = 8  // of one piece
	longestGallery = 26 * galleryLength
)

// lairIn digs a cell's lair: a monument on the best ground that it finds, which at sea is an
// islet, a stair down from there, a hall, and galleries from the hall to the nearest caverns.
func (g *Generator) lairIn(cx, cz int64) *site {
	const spots, inset = 12, hallOffset + hallRadius + longestGallery + 2*planLimit
	d := g.dice(saltLair, cx, 0, cz)
	monument, best := g.tables.plan(monumentUse, &d), plot{rough: math.MaxFloat32}
	for range spots {
		p := g.surveyPlot(d.somewhere(lairGrid, cx, cz, inset), monument.Clearing)
		if p.rough += mul(float32(p.at.Y), 0.01); p.rough < best.rough { // low ground keeps the stair short
			best = p
		}
	}
	add := func(u use, at world.Pos, turn int) {
		p := newPiece(g.tables.plan(u, &d), best.style, at, turn, &d)
		p.buried = true
		best.pieces = append(best.pieces, p)
	}
	flights, turn := (best.at.Y-lairFloor+flightRise/2)/flightRise, d.below(4)
	best.at.Y = lairFloor + flights*flightRise
	foot := world.Pos{X: best.at.X, Y: lairFloor, Z: best.at.Z}
	for i := range flights {
		add(flightUse, foot.Add(world.Pos{Y: i * flightRise}), turn+int(i))
	}
	best.pieces = append(best.pieces, newPiece(monument, best.style, best.at, turn+int(flights), &d))
	hall := foot.Add(ahead(turn, hallOffset))
	add(hallUse, hall, turn)
	add(footUse, foot, turn)
	for _, way := range []int{turn, turn + 1, turn + 3} {
		length := galleryLength
		for length <= longestGallery && !g.cavernAt(hall.Add(ahead(way, hallRadius+length+3)).Add(world.Pos{Y: 2})) {
			length += galleryLength
		}
		if length > longestGallery {
			continue
		}
		for along := 0; along < length; along += galleryLength {
			add(galleryUse, hall.Add(ahead(way, hallRadius+along)), way)
		}
		add(porchUse, hall.Add(ahead(way, hallRadius+length)), way)
	}
	return &best.site
}
