package terrain1

import (
	"math"
	"sync"

	"voxelcade/world"
)

// lairCell is the width of a cell of the grid that has one lair in each.
const lairCell = 2048

// These sizes join the plans of a lair, and must agree with their drawings.
const (
	// lairFloor is just above the first lakes of lava.
	lairFloor = -6*storeyHeight + lakeHeight + 1
	// flightRise is the height of a quarter turn of the stair.
	flightRise = 4
	// stairToHall is the distance from the stair to the middle of the hall.
	stairToHall = 39
	// hallRadius is where the galleries begin.
	hallRadius = 21
	// A passage to a cavern is made of galleries, end to end.
	galleryLength  = 8
	longestPassage = 26 * galleryLength
	// lairReach is the furthest that any part of a lair lies from its stair.
	lairReach = stairToHall + hallRadius + longestPassage + maxPlanReach
)

// placeLair returns a cell's lair: a monument on the ground, over a stair that leads down to a hall.
func (m *siteMap) placeLair(cell gridCell) *site {
	const spots = 12
	d := m.seed.cellDice(saltLair, cell)
	monumentPlan := m.tables.pickPlan(useMonument, &d)
	candidates := m.rollCandidates(&d, spots, cell, lairCell, lairReach)
	ground := m.findLairPlot(candidates, monumentPlan.Clearing)

	// The ground is moved to the top of a whole number of flights.
	flights := int((ground.centre.Y - lairFloor + flightRise/2) / flightRise)
	ground.centre.Y = lairFloor + int64(flights)*flightRise
	quarterTurns := d.quarterTurns()
	monument := newPiece(monumentPlan, ground.localStyle, ground.centre, quarterTurns+flights, &d)

	ground.pieces = []*piece{monument}
	ground.piecesInFull = sync.OnceValue(func() []*piece {
		digger := lairDigger{tables: m.tables, caves: m.caves, style: ground.localStyle, dice: d}
		digger.dig(world.Pos{X: ground.centre.X, Y: lairFloor, Z: ground.centre.Z}, flights, quarterTurns)
		return append(digger.pieces, monument)
	})
	return &ground.site
}

// findLairPlot returns the first good plot among some candidates, or else the best.
// If all are at sea, it takes the first, which levelling raises into an islet.
func (m *siteMap) findLairPlot(candidates []candidate, clearing int64) plot {
	// Low ground is preferred, since it keeps the stair short.
	const goodRoughness, penaltyPerMetreOfHeight = 5, 0.01
	best := plot{roughness: math.MaxFloat32}
	for i, spot := range candidates {
		if i > 0 && spot.land.belowSea() {
			continue
		}
		ground := m.surveyPlot(spot.at, clearing)
		penalty := mul(float32(ground.centre.Y), penaltyPerMetreOfHeight)
		if spot.land.belowSea() {
			penalty += unfitPenalty
		}
		ground.roughness += penalty
		if ground.roughness < best.roughness {
			best = ground
		}
		if best.roughness < goodRoughness {
			break
		}
	}
	return best
}

// lairDigger lists the pieces that lie under one monument.
type lairDigger struct {
	tables *tables
	caves  *caveNoise
	style  *style
	dice   dice
	pieces []*piece
}

func (l *lairDigger) add(use planUse, origin world.Pos, quarterTurns int) {
	chosen := l.tables.pickPlan(use, &l.dice)
	l.pieces = append(l.pieces, newPiece(chosen, l.style, origin, quarterTurns, &l.dice))
}

// dig adds a stair that rises from a foot, a hall behind it, and passages from the hall's other three sides.
func (l *lairDigger) dig(foot world.Pos, flights, quarterTurns int) {
	for flight := range flights {
		l.add(useFlight, foot.Add(world.Pos{Y: int64(flight) * flightRise}), quarterTurns+flight)
	}
	hall := foot.Add(backwards(quarterTurns, stairToHall).pos())
	l.add(useHall, hall, quarterTurns)
	l.add(useFoot, foot, quarterTurns)
	l.digPassage(hall, quarterTurns)
	l.digPassage(hall, quarterTurns+1)
	l.digPassage(hall, quarterTurns+3)
}

// digPassage adds galleries from the hall to the nearest cavern in one direction, if any is near enough.
func (l *lairDigger) digPassage(hall world.Pos, quarterTurns int) {
	// The cavern must be open this far past the end of the passage, and this far above its floor.
	const pastEnd, aboveFloor = 3, 2
	outFromWall := func(distance int) world.Pos { return hall.Add(backwards(quarterTurns, hallRadius+distance).pos()) }
	for length := galleryLength; length <= longestPassage; length += galleryLength {
		if !l.caves.isWellInsideCavern(outFromWall(length + pastEnd).Add(world.Pos{Y: aboveFloor})) {
			continue
		}
		for distance := 0; distance < length; distance += galleryLength {
			l.add(useGallery, outFromWall(distance), quarterTurns)
		}
		l.add(usePorch, outFromWall(length), quarterTurns)
		return
	}
}
