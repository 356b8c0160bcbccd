package siting

import (
	"math"
	"sync"

	"voxelcade/world"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/geometry"
	"voxelcade/world/terrain/internal/masonry"
	"voxelcade/world/terrain/internal/underground"
)

// lairCell is the width of a cell of the grid that has one lair in each.
const lairCell = 2048

// These sizes join the plans of a lair, and must agree with their drawings.
const (
	// lairFloor is just above the first lakes of lava.
	lairFloor = -6*underground.StoreyHeight + underground.LakeHeight + 1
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
	lairReach = stairToHall + hallRadius + longestPassage + masonry.MaxPlanReach
)

// Lairs has a lair in every cell, with passages to some caves.
func Lairs(caves *underground.Caves) Grid {
	place := func(m *Map, cell geometry.Cell) *Site { return m.placeLair(caves, cell) }
	return Grid{cellSize: lairCell, lastLevel: 4, place: place}
}

// placeLair returns a cell's lair: a monument on the ground, over a stair that leads down to a hall.
func (m *Map) placeLair(caves *underground.Caves, cell geometry.Cell) *Site {
	const spots = 12
	d := m.seed.CellDice(chance.SaltLair, cell)
	monumentPlan := m.plans.PickPlan(masonry.UseMonument, &d)
	candidates := m.rollCandidates(&d, spots, cell, lairCell, lairReach)
	ground := m.findLairPlot(candidates, monumentPlan.Clearing)

	// The ground is moved to the top of a whole number of flights.
	flights := int((ground.Centre.Y - lairFloor + flightRise/2) / flightRise)
	ground.Centre.Y = lairFloor + int64(flights)*flightRise
	quarterTurns := d.QuarterTurns()
	monument := masonry.NewPiece(monumentPlan, ground.localStyle, ground.Centre, quarterTurns+flights, &d)

	ground.pieces = []*masonry.Piece{monument}
	ground.piecesInFull = sync.OnceValue(func() []*masonry.Piece {
		digger := lairDigger{plans: m.plans, caves: caves, style: ground.localStyle, dice: d}
		digger.dig(world.Pos{X: ground.Centre.X, Y: lairFloor, Z: ground.Centre.Z}, flights, quarterTurns)
		return append(digger.pieces, monument)
	})
	return &ground.Site
}

// findLairPlot returns the first good plot among some candidates, or else the best.
// If all are at sea, it takes the first, which levelling raises into an islet.
func (m *Map) findLairPlot(candidates []candidate, clearing int64) Plot {
	// Low ground is preferred, since it keeps the stair short.
	const goodRoughness, penaltyPerMetreOfHeight = 5, 0.01
	best := Plot{roughness: math.MaxFloat32}
	for i, spot := range candidates {
		if i > 0 && spot.land.Wet {
			continue
		}
		ground := m.surveyPlot(spot.at, clearing)
		penalty := exact.Mul(float32(ground.Centre.Y), penaltyPerMetreOfHeight)
		if spot.land.Wet {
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
	plans  *masonry.Library
	caves  *underground.Caves
	style  *masonry.Style
	dice   chance.Dice
	pieces []*masonry.Piece
}

func (l *lairDigger) add(use masonry.Use, origin world.Pos, quarterTurns int) {
	chosen := l.plans.PickPlan(use, &l.dice)
	l.pieces = append(l.pieces, masonry.NewPiece(chosen, l.style, origin, quarterTurns, &l.dice))
}

// dig adds a stair that rises from a foot, a hall behind it, and passages from the hall's other three sides.
func (l *lairDigger) dig(foot world.Pos, flights, quarterTurns int) {
	for flight := range flights {
		l.add(masonry.UseFlight, foot.Add(world.Pos{Y: int64(flight) * flightRise}), quarterTurns+flight)
	}
	hall := foot.Add(masonry.Backwards(quarterTurns, stairToHall).Pos())
	l.add(masonry.UseHall, hall, quarterTurns)
	l.add(masonry.UseFoot, foot, quarterTurns)
	l.digPassage(hall, quarterTurns)
	l.digPassage(hall, quarterTurns+1)
	l.digPassage(hall, quarterTurns+3)
}

// digPassage adds galleries from the hall to the nearest cavern in one direction, if any is near enough.
func (l *lairDigger) digPassage(hall world.Pos, quarterTurns int) {
	// The cavern must be open this far past the end of the passage, and this far above its floor.
	const pastEnd, aboveFloor = 3, 2
	outFromWall := func(distance int) world.Pos {
		return hall.Add(masonry.Backwards(quarterTurns, hallRadius+distance).Pos())
	}
	for length := galleryLength; length <= longestPassage; length += galleryLength {
		if !l.caves.IsWellInsideCavern(outFromWall(length + pastEnd).Add(world.Pos{Y: aboveFloor})) {
			continue
		}
		for distance := 0; distance < length; distance += galleryLength {
			l.add(masonry.UseGallery, outFromWall(distance), quarterTurns)
		}
		l.add(masonry.UsePorch, outFromWall(length), quarterTurns)
		return
	}
}
