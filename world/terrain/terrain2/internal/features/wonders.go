package features

import (
	"slices"
	"sync"

	"voxelcade/world"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/geometry"
	"voxelcade/world/terrain/internal/siting"
	"voxelcade/world/terrain/terrain2/internal/continent"
	"voxelcade/world/terrain/terrain2/internal/relief"
	"voxelcade/world/terrain/terrain2/internal/sculpt"
)

const (
	// A wonder stands in one quarter of a continent.
	wonderCell = continent.Width / 2
	// wonderReach is the furthest that any part of one lies from its origin.
	wonderReach = 1100
	// The land is level for wonderClearing around that, and meets the land beyond over wonderSkirt.
	wonderClearing, wonderSkirt = 110, 70
	// lastWonderLevel is the coarsest level at which a wonder is a few voxels high.
	lastWonderLevel = 7
	// WonderHeight is about that of every wonder.
	WonderHeight = 550
)

// Wonder is one of the wonders of the world.
type Wonder struct {
	// Origin is the first block above the middle of its clearing.
	Origin world.Pos
	// built makes its shapes when they are first needed.
	built func() *builtWonder
}

type builtWonder struct {
	*sculpt.Model
	place terrain.Place
}

// WondersNear returns the wonders that may reach into an area.
func (m *Map) WondersNear(area geometry.Area) []*Wonder {
	var near []*Wonder
	// No wonder reaches out of its continent.
	for _, cell := range continent.CellsIn(area) {
		for _, w := range m.wonders.Get(keyOf(cell)) {
			if area.Grown(wonderReach).Contains(w.Origin) {
				near = append(near, w)
			}
		}
	}
	return near
}

// HasWonderOver reports whether any part of a wonder stands in or over an area.
func (m *Map) HasWonderOver(area geometry.Area) bool {
	overlaps := func(part *sculpt.Part) bool { return geometry.AreaBetween(part.Lo, part.Hi).Overlaps(area) }
	for _, w := range m.WondersNear(area) {
		if model := w.built(); model.Area.Overlaps(area) && slices.ContainsFunc(model.Parts, overlaps) {
			return true
		}
	}
	return false
}

// Clearings returns the grid of the level ground that wonders stand on.
func (m *Map) Clearings() siting.Grid {
	return siting.Clearings(wonderCell, lastWonderLevel, func(cell geometry.Cell) *siting.Site {
		quarter := cell.Area(wonderCell)
		for _, w := range m.WondersNear(quarter) {
			if quarter.Contains(w.Origin) {
				return siting.NewClearing(w.Origin, wonderClearing, wonderSkirt)
			}
		}
		return nil
	})
}

func (m *Map) addWonders(c *Column, covered geometry.Area) {
	if c.level > lastWonderLevel {
		return
	}
	for _, w := range m.WondersNear(covered) {
		for _, part := range w.built().Parts {
			if c.isReachedBy(part, covered) {
				c.wonders = append(c.wonders, part)
			}
		}
	}
}

// placeWonders returns the one or two wonders of a continent, which are of different kinds.
func (m *Map) placeWonders(cell geometry.Cell) []*Wonder {
	const chanceOfTwo = 0.65
	d := m.seed.CellDice(saltWonder, cell)
	wanted := 1
	if d.Roll() < chanceOfTwo {
		wanted = 2
	}
	quarters := slices.Collect(continent.AreaOf(cell).Cells(wonderCell))
	first := d.Below(len(quarters))
	var wonders []*Wonder
	var lastKind *wonder
	// The second quarter to be tried is the opposite one.
	for _, flip := range []int{0b00, 0b11, 0b01, 0b10} {
		origin, land, found := m.findWonderGround(quarters[first^flip], continent.AreaOf(cell), &d)
		if !found {
			continue
		}
		kind := m.chooseWonder(&land, lastKind, &d)
		if kind == nil {
			continue
		}
		lastKind = kind
		formDice := m.seed.Dice(saltWonder, origin.X, origin.Y, origin.Z)
		build := func() *builtWonder { return m.buildWonder(kind, origin, formDice) }
		wonders = append(wonders, &Wonder{Origin: origin, built: sync.OnceValue(build)})
		if len(wonders) == wanted {
			break
		}
	}
	return wonders
}

func (m *Map) chooseWonder(land *relief.Point, taken *wonder, d *chance.Dice) *wonder {
	var suitable []*wonder
	for i := range m.tables.Wonders {
		kind := &m.tables.Wonders[i]
		if kind != taken && kind.Warmth.Holds(land.Warmth) && kind.Moisture.Holds(land.Moisture) {
			suitable = append(suitable, kind)
		}
	}
	if len(suitable) == 0 {
		return nil
	}
	return suitable[d.Below(len(suitable))]
}

// findWonderGround returns the first of some points of a quarter of a continent that lies in wide, open country.
// It looks near the middle of the continent first, from where a wonder is seen by the most land.
func (m *Map) findWonderGround(quarter geometry.Cell, whole geometry.Area, d *chance.Dice) (world.Pos, relief.Point, bool) {
	const tries, lowest, highest = 320, 6, 280
	const firstRadius, widening = 4500, 45
	middle := world.Pos{X: whole.West + wonderCell, Z: whole.North + wonderCell}
	for try := range int64(tries) {
		at := d.PointInCell(quarter, wonderCell, wonderReach+1<<lastWonderLevel)
		if !geometry.Within(at, middle, firstRadius+try*widening) {
			continue
		}
		land := m.relief.Roughly([]world.Pos{at})[0]
		isLowland := land.Height > lowest && land.Height < highest && land.Rugged < 0.35 && isClearOfRivers(&land) && land.Volcanic < 0.1
		if isLowland && m.hasRoomForWonder(at, land.Height) {
			return standingOn(at, &land), land, true
		}
	}
	return world.Pos{}, relief.Point{}, false
}

func (m *Map) hasRoomForWonder(at world.Pos, height float32) bool {
	const mostMoved, ringApart, pointsApart = 30, 48, 50
	for radius := ringApart; radius <= wonderClearing+wonderSkirt/2; radius += ringApart {
		for _, land := range m.ringAround(at, float32(radius), radius*6/pointsApart+1) {
			if land.IsWet() || !isClearOfRivers(&land) || exact.Abs(land.Height-height) > mostMoved {
				return false
			}
		}
	}
	// Further out, no hill may bury a path or hide the wonder.
	const steepestRise = 0.2
	for _, radius := range []float32{300, 500, 800} {
		for _, land := range m.ringAround(at, radius, 12) {
			if land.Height-height > steepestRise*radius || radius == 300 && land.Waterway == relief.Sea {
				return false
			}
		}
	}
	return true
}

func (m *Map) buildWonder(kind *wonder, origin world.Pos, d chance.Dice) *builtWonder {
	b := &wonderBuilder{
		Model:    sculpt.NewModel(origin),
		Dice:     &d,
		features: m,
		kind:     kind,
		frame:    sculpt.Upright.Turned(share(d.QuarterTurns(), 4)),
		body:     sculpt.Style{Material: &kind.Body, Bold: true},
		trim:     sculpt.Style{Material: &kind.Trim, Bold: true},
		glow:     sculpt.Style{Material: &kind.Glow},
	}
	kind.form(b)
	return &builtWonder{Model: b.Model, place: b.finishPath()}
}
