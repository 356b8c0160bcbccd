package features

import (
	"voxelcade/world"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/geometry"
	"voxelcade/world/terrain/terrain2/internal/relief"
	"voxelcade/world/terrain/terrain2/internal/sculpt"
)

const (
	// wreckCell is the width of a cell of the grid that has room for one wreck in each. No wreck leaves its cell.
	wreckCell                   = 384
	shortestWreck, longestWreck = 20, 80
	// Beyond lastWreckLevel, the sea is opaque.
	lastWreckLevel = 1
)

// wreckForm says how a kind of wreck is built, and what kind of place it makes.
type wreckForm struct {
	// build returns the point where the chest goes.
	build func(*wreckBuilder) vec
	place terrain.PlaceKind
}

var wreckForms = map[string]wreckForm{
	"ship":  {build: (*wreckBuilder).ship, place: terrain.Wreck},
	"head":  {build: (*wreckBuilder).head, place: terrain.SunkenShrine},
	"shell": {build: (*wreckBuilder).shell, place: terrain.SunkenShrine},
}

// sunken is one wreck, as it lies on the floor of the sea.
type sunken struct {
	*sculpt.Model
	place terrain.Place
}

func (m *Map) addWrecks(c *Column, covered geometry.Area) {
	if c.level > lastWreckLevel {
		return
	}
	for cell := range covered.Cells(wreckCell) {
		if s := m.wrecks.Get(keyOf(cell)); s != nil {
			c.addGrounded(s.Model, covered)
		}
	}
}

// placeWreck tries the deepest of a few points of a cell, so that it finds the bottom of any trench.
func (m *Map) placeWreck(cell geometry.Cell) *sunken {
	const tries = 4
	d := m.seed.CellDice(saltWreck, cell)
	var at world.Pos
	land := relief.Point{Height: 1}
	for range tries {
		tried := d.PointInCell(cell, wreckCell, longestWreck+lastWreckLevel)
		if there := m.relief.At(tried.X, tried.Z); there.Waterway == relief.Sea && there.Height < land.Height {
			at, land = tried, there
		}
	}
	roll := d.Roll()
	for i := range m.tables.Wrecks {
		kind := &m.tables.Wrecks[i]
		if land.Waterway != relief.Sea || !kind.Depth.Holds(-land.Height) {
			continue
		}
		roll -= kind.Chance
		if roll < 0 {
			return m.buildWreck(kind, standingOn(at, &land), &d)
		}
	}
	return nil
}

// wreckBuilder is one wreck in the making. The origin of its model is on the floor of the sea.
type wreckBuilder struct {
	*sculpt.Model
	*chance.Dice
	kind   *wreck
	length float32
	// frame faces any way.
	frame            sculpt.Frame
	body, trim, glow sculpt.Style
	// water floods what it is drawn over.
	water sculpt.Style
}

func (m *Map) buildWreck(kind *wreck, origin world.Pos, d *chance.Dice) *sunken {
	const mostUneven, shallowest = 5, 5
	length := kind.Length.At(d.Roll())
	for _, land := range m.ringAround(origin, exact.Mul(length, 0.4), 8) {
		if land.Height > -shallowest || exact.Abs(land.Height-float32(origin.Y)) > mostUneven {
			return nil
		}
	}
	if m.land.IsCrowded(origin, longestWreck) {
		return nil
	}
	b := &wreckBuilder{
		Model:  sculpt.NewModel(origin),
		Dice:   d,
		kind:   kind,
		length: length,
		frame:  sculpt.Upright.Turned(d.Roll()),
		body:   sculpt.Style{Material: &kind.Body},
		trim:   sculpt.Style{Material: &kind.Trim},
		glow:   sculpt.Style{Material: &kind.Glow},
		water:  sculpt.Style{Material: &m.tables.water, Mode: sculpt.Hollow},
	}
	// Kelp would hide it. No stalk is as tall as this, so none is left hanging.
	const tallestStalk = 48
	glade := sculpt.Prism{Sides: 9, Bottom: 1, Top: tallestStalk, BottomRadius: exact.Mul(length, 0.62), TopRadius: exact.Mul(length, 0.62)}
	glade.Top = exact.Min(glade.Top, float32(-origin.Y-1))
	b.Add(b.frame, glade.Shape(d), b.water.In(sculpt.Rinse))
	spot := kind.form.build(b)

	// The chest may not be buried, and it stands on a light that shows a diver the way.
	at := b.Block(spot)
	spot[sculpt.Y] = exact.Max(spot[sculpt.Y], m.relief.At(at.X, at.Z).Height-float32(origin.Y)+1)
	b.Add(sculpt.Upright, sculpt.Ball(spot.Add(sculpt.Up(1)), 2), b.water)
	chest := b.Stack(spot.Add(sculpt.Up(-1)), kind.Glow.Blocks[0].Block, m.tables.Common.SunkenChest.Block)
	chest.Y++
	place := terrain.Place{Kind: kind.form.place, Name: kind.Name, At: chest, Entrance: world.Pos{X: chest.X, Z: chest.Z}}
	return &sunken{Model: b.Model, place: place}
}
