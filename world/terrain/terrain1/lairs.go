package terrain1

import (
	"math"
	"sync"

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
	lairReach      = hallOffset + hallRadius + longestGallery + planLimit // from the stair
)

// lairIn finds a cell's lair: a monument on the first good ground of a few spots, or else on the best, which at sea is an islet.
func (g *Generator) lairIn(cx, cz int64) *site {
	const spots, good, wet = 12, 5, 1000 // and two roughnesses
	d := g.dice(saltLair, cx, 0, cz)
	monument := g.tables.plan(monumentUse, &d)
	points := make([]world.Pos, spots)
	for i := range points {
		points[i] = d.somewhere(lairGrid, cx, cz, lairReach)
	}
	best := plot{rough: math.MaxFloat32}
	for i, place := range g.fields.atEach(points) {
		if best.rough < good || place.height < 0 && i > 0 {
			continue
		}
		p := g.surveyPlot(points[i], monument.Clearing)
		p.rough += mul(float32(p.at.Y), 0.01) + float32(wet*bit(place.height < 0)) // low ground keeps the stair short
		if p.rough < best.rough {
			best = p
		}
	}
	flights := (best.at.Y - lairFloor + flightRise/2) / flightRise
	turn := d.below(4)
	best.at.Y = lairFloor + flights*flightRise
	best.pieces = []piece{newPiece(monument, best.style, best.at, turn+int(flights), &d)}
	best.buried = sync.OnceValue(func() []piece { return g.digLair(&best, turn, d) })
	return &best.site
}

// digLair returns a stair down from a monument, a hall, and galleries from the hall to the nearest caverns.
func (g *Generator) digLair(p *plot, turn int, d dice) (pieces []piece) {
	add := func(u use, at world.Pos, turn int) {
		pieces = append(pieces, newPiece(g.tables.plan(u, &d), p.style, at, turn, &d))
	}
	foot := world.Pos{X: p.at.X, Y: lairFloor, Z: p.at.Z}
	for i := range (p.at.Y - lairFloor) / flightRise {
		add(flightUse, foot.Add(world.Pos{Y: i * flightRise}), turn+int(i))
	}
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
	return pieces
}
