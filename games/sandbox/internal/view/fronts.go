package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
	"voxelcade/world/weather"
)

const (
	frontTileMetres = draw.TileCells * draw.WeatherCellMetres
	// frontRefreshSeconds is how often one tile is sounded again. The map moves with the fronts, so only the climate under it changes.
	frontRefreshSeconds = 0.2
	// faintWeather is the level under which weather is not worth drawing.
	faintWeather = 0.01
)

// frontMap is the natural weather for some 20 km round the eye. It lies in the moving air, so fronts cross the land smoothly.
type frontMap struct {
	window squareWindow
	tiles  *draw.TileMap
	// extents says what each slot of the window holds.
	extents map[*windowSlot]draw.WeatherExtent
	// turn counts the tiles that have been sounded again.
	turn int64
}

func newFrontMap() frontMap {
	return frontMap{
		window:  newSquareWindow(draw.WeatherMapCells/draw.TileCells, frontTileMetres),
		tiles:   draw.NewTileMap(draw.WeatherMapCells),
		extents: map[*windowSlot]draw.WeatherExtent{},
	}
}

// update keeps the map round the eye at a time of the weather. It is all sounded at once if most of it is new, as after a night's sleep.
func (m *frontMap) update(sky *weather.Sky, eye mgl64.Vec3, seconds float64, budget int) {
	drift := sky.Drift().Mul(seconds)
	m.window.moveTo(levelOf(eye).Sub(drift), func(square) {})
	if turn := int64(seconds / frontRefreshSeconds); turn != m.turn {
		m.turn = turn
		m.window.outdate(m.window.slots[uint64(turn)%uint64(len(m.window.slots))].holds)
	}
	if m.window.waiting > 3*int(m.window.across) {
		budget = everything
	}
	m.window.refresh(budget, func(s square) {
		m.sound(sky, s, seconds)
	})
}

func (m *frontMap) sound(sky *weather.Sky, s square, seconds float64) {
	var air, ground tileCells
	corner := mgl64.Vec2{float64(s.x), float64(s.z)}.Mul(frontTileMetres).Add(sky.Drift().Mul(seconds))
	extent := draw.NoWeather
	for i := range air {
		inTile := mgl64.Vec2{float64(i%draw.TileCells) + 0.5, float64(i/draw.TileCells) + 0.5}
		column := soundColumn(sky, corner.Add(inTile.Mul(draw.WeatherCellMetres)), seconds)
		air[i], ground[i] = column.Texels()
		extent = max(extent, extentOf(column))
	}
	m.tiles.Set(0, s.x, s.z, &air)
	m.tiles.Set(1, s.x, s.z, &ground)
	m.extents[m.window.slot(s)] = extent
}

// extent returns how much of the picture the map changes, given the middle of the view in it and how far off land is drawn.
func (m *frontMap) extent(middle mgl64.Vec2, landMetres float64) (extent draw.WeatherExtent) {
	for slot, own := range m.extents {
		tileMiddle := mgl64.Vec2{float64(slot.holds.x) + 0.5, float64(slot.holds.z) + 0.5}.Mul(frontTileMetres)
		apart := tileMiddle.Sub(middle)
		if max(math.Abs(apart[0]), math.Abs(apart[1])) > landMetres+frontTileMetres/2 {
			own = min(own, draw.WeatherInSky)
		}
		extent = max(extent, min(own, draw.WeatherOnFarLand))
	}
	return extent
}

// extentOf returns what a column changes for an eye that is in it.
func extentOf(c draw.WeatherColumn) draw.WeatherExtent {
	// Less cloud than this takes none of the sun.
	const dimmingCloud = 0.3
	switch {
	case c.Cloud > dimmingCloud || max(c.Falling, c.Sand, c.Fog, c.Wetness, c.SnowCover) > faintWeather:
		return draw.WeatherHere
	case c.Cloud > faintWeather:
		return draw.WeatherInSky
	}
	return draw.NoWeather
}

// soundColumn asks for the weather at the level of the sea and high above any peak, and finds the snow line between them.
func soundColumn(sky *weather.Sky, place mgl64.Vec2, seconds float64) draw.WeatherColumn {
	const highest, belowTheSea, halvings = 2560, -400, 5
	at := func(y float64) weather.Conditions { return sky.At(mgl64.Vec3{place[0], y, place[1]}, seconds) }
	low := at(0)
	column := draw.WeatherColumn{
		Cloud:   float32(low.Cloud),
		Falling: float32(min(low.Rain+low.Snow, 1)),
		Sand:    float32(low.Sand),
		Fog:     float32(low.Fog),
		Wetness: float32(low.Wetness),
	}
	if low.Wetness == 0 && low.SnowCover == 0 {
		return column
	}
	cover := at(highest).SnowCover
	column.SnowCover = float32(cover)
	if low.SnowCover >= cover/2 {
		column.SnowLine = belowTheSea
		return column
	}
	bare, white := 0.0, float64(highest)
	for range halvings {
		if middle := (bare + white) / 2; at(middle).SnowCover >= cover/2 {
			white = middle
		} else {
			bare = middle
		}
	}
	column.SnowLine = float32(bare+white) / 2
	return column
}
