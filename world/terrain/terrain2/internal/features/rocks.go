package features

import (
	"slices"

	"voxelcade/world"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/geometry"
	"voxelcade/world/terrain/terrain2/internal/continent"
	"voxelcade/world/terrain/terrain2/internal/relief"
	"voxelcade/world/terrain/terrain2/internal/sculpt"
)

// Each grid has a width of cell, a size that no row may pass, a reach that no form passes, and a last level that draws it.
const (
	boulderCell      = 13
	largestBoulder   = 6
	boulderReach     = 14
	lastBoulderLevel = 2

	formationCell      = 72
	largestFormation   = 64
	formationReach     = 150
	lastFormationLevel = 4
)

// chooseRock returns the kind that a roll chooses for a point, or nil.
func (m *Map) chooseRock(kinds []rock, roll float32, at world.Pos, land *relief.Point) *rock {
	for i := range kinds {
		roll -= exact.Mul(kinds[i].Chance, kinds[i].setting(m, at, land))
		if roll < 0 {
			return &kinds[i]
		}
	}
	return nil
}

// Rock is one boulder or formation.
type Rock struct {
	*sculpt.Model
	// Name is that of its kind.
	Name string
	// glade is the radius around its origin in which no tree stands.
	glade int64
}

// RocksIn returns the rocks that a level draws in an area, in the order of drawing.
func (m *Map) RocksIn(area geometry.Area, level int) []*Rock {
	var rocks []*Rock
	if level <= lastBoulderLevel {
		rocks = m.bouldersNear(area, level)
	}
	if level <= lastFormationLevel {
		for cell := range area.Grown(formationReach).Cells(formationCell) {
			rocks = append(rocks, m.formations.Get(keyOf(cell)))
		}
	}
	return slices.DeleteFunc(rocks, func(r *Rock) bool { return r == nil || !r.Area.Overlaps(area) })
}

// bouldersNear makes those that may reach into an area, some of which may be nil. They are too many to cache.
func (m *Map) bouldersNear(covered geometry.Area, level int) (boulders []*Rock) {
	type candidate struct {
		dice      chance.Dice
		sizeShare float32
	}
	var candidates []candidate
	var points []world.Pos
	for cell := range covered.Grown(boulderReach).Cells(boulderCell) {
		d := m.seed.CellDice(saltBoulder, cell)
		at := d.PointInCell(cell, boulderCell, 0)
		// The product of rolls makes small ones the commonest.
		sizeShare := exact.Mul(d.Roll(), d.Roll())
		largest := exact.Lerp(1.5, m.tables.largestBoulder, sizeShare)
		isNear := covered.Grown(int64(largest*boulderReach/largestBoulder) + 2).Contains(at)
		if isNear && largest >= exact.Mul(0.6, float32(int(1)<<level)) {
			candidates = append(candidates, candidate{dice: d, sizeShare: sizeShare})
			points = append(points, at)
		}
	}
	for i, land := range m.relief.Roughly(points) {
		d := &candidates[i].dice
		kind := m.chooseRock(m.tables.Boulders, d.Roll(), points[i], &land)
		if kind == nil {
			continue
		}
		size := exact.Min(kind.Size.At(candidates[i].sizeShare), roomBesideWater(&land))
		if size >= 1 {
			boulders = append(boulders, m.buildRock(kind, points[i], &land, size, d))
		}
	}
	return boulders
}

// roomBesideWater returns the radius of the largest boulder that leaves a way past it for any river.
func roomBesideWater(land *relief.Point) float32 {
	if land.Waterway == relief.Sea {
		return largestBoulder
	}
	if land.IsWet() {
		return exact.Mul(-land.FromWater, 0.7)
	}
	return exact.Mul(land.FromWater, 0.5) + 0.8
}

// mostChanceAt adds up the chances of the formations whose country a point lies in. It costs far less than the point's land.
func (m *Map) mostChanceAt(at world.Pos) (total float32) {
	c := m.relief.Continents.Continent(continent.CellAt(at.X, at.Z))
	local := c.Local(float64(at.X), float64(at.Z))
	here := country{fromVolcano: c.FromVolcano(local)}
	c.RegionAt(local.X, local.Z, &here.Region)
	for i := range m.tables.Formations {
		if kind := &m.tables.Formations[i]; kind.country == nil || kind.country(here) {
			total += kind.Chance
		}
	}
	return total
}

func (m *Map) placeFormation(cell geometry.Cell) *Rock {
	const inset = 10
	d := m.seed.CellDice(saltFormation, cell)
	at := d.PointInCell(cell, formationCell, inset)
	roll := d.Roll()
	if roll >= m.mostChanceAt(at) {
		return nil
	}
	land := m.relief.Roughly([]world.Pos{at})[0]
	kind := m.chooseRock(m.tables.Formations, roll, at, &land)
	if kind == nil || !isClearOfRivers(&land) {
		return nil
	}
	return m.buildRock(kind, at, &land, kind.Size.At(d.Roll()), &d)
}

// rockForm adds the shapes of a rock to its model. It adds none if the land turns out not to suit it.
type rockForm func(*rockBuilder)

// rockBuilder is one rock in the making. The origin of its model is on the ground.
type rockBuilder struct {
	*sculpt.Model
	*chance.Dice
	features *Map
	kind     *rock
	land     *relief.Point
	size     float32
	// body is made of the kind's material, and never replaces the ground.
	body sculpt.Style
}

func (m *Map) buildRock(kind *rock, at world.Pos, land *relief.Point, size float32, d *chance.Dice) *Rock {
	b := rockBuilder{Model: sculpt.NewModel(standingOn(at, land)), Dice: d, features: m, kind: kind, land: land, size: size}
	b.takeRockOf(land)
	kind.form(&b)
	if len(b.Parts) == 0 {
		return nil
	}
	glade := int64(exact.Mul(size, kind.Glade))
	b.Area = b.Area.Union(geometry.AreaAround(b.Origin, glade))
	middle := world.Pos{X: (b.Area.West + b.Area.East) / 2, Z: (b.Area.North + b.Area.South) / 2}
	if m.land.IsCrowded(middle, max(b.Area.East-b.Area.West, b.Area.South-b.Area.North)/2) {
		return nil
	}
	return &Rock{Model: b.Model, Name: kind.Name, glade: glade}
}

// takeRockOf fills in what the kind's body leaves to the biome, from that of a point.
func (b *rockBuilder) takeRockOf(land *relief.Point) {
	material := b.kind.Body
	beds, top := b.features.land.CoverAt(land)
	if len(material.Blocks) == 0 {
		material.Beds = beds
	}
	if b.kind.Turf {
		material.Top = top
	}
	b.body = sculpt.Style{Material: &material, Mode: sculpt.Behind}
}

// trim returns the style of the kind's second material, or else of its body.
func (b *rockBuilder) trim() sculpt.Style {
	style := b.body
	if len(b.kind.Trim.Blocks) > 0 {
		style.Material = &b.kind.Trim
	}
	return style
}

// onGround returns the point of the ground that lies under or over a point of the model, and the land there.
func (b *rockBuilder) onGround(p vec) (vec, relief.Point) {
	at := b.Block(p)
	land := b.features.relief.At(at.X, at.Z)
	p[sculpt.Y] = land.Height - float32(b.Origin.Y)
	return p, land
}

// isLevel reports whether the ground at a radius lies within some metres of the origin's height, and is firm.
func (b *rockBuilder) isLevel(radius, tolerance float32) bool {
	for _, land := range b.features.ringAround(b.Origin, radius, 5) {
		if exact.Abs(land.Height-b.land.Height) > tolerance || !isDryAndFirm(&land) {
			return false
		}
	}
	return true
}

// frameAt returns a frame at a point that faces any way, and has some length as its unit.
func (b *rockBuilder) frameAt(p vec, unit float32) sculpt.Frame {
	return sculpt.Upright.At(p).Turned(b.Roll()).Scaled(unit)
}
