package draw

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// WeatherColumn is the weather over one column of the land, and what it has left on the ground. All but SnowLine run from 0 to 1.
type WeatherColumn struct {
	// Cloud is 0 under the Sky's own clouds, and 1 under a dark, closed deck.
	Cloud float32
	// Falling is how thickly rain or snow fills the air. Sand and Fog are the same for those, at the foot of the column.
	Falling, Sand, Fog float32
	// The ground has SnowCover above the y of SnowLine, and Wetness below.
	Wetness, SnowCover, SnowLine float32
}

// Texels returns the column as the two layers of Weather.Map hold it. The snow line is in kilometres, and is
// multiplied by the cover, so that a column without snow does not move the line of its neighbours.
func (c WeatherColumn) Texels() (air, ground mgl32.Vec4) {
	return mgl32.Vec4{c.Cloud, c.Falling, c.Sand, c.Fog}, mgl32.Vec4{c.Wetness, c.SnowCover, c.SnowLine / 1000 * c.SnowCover}
}

// WeatherExtent says how much of a picture the weather changes. The quick pipeline pays for no more than that.
type WeatherExtent uint8

// Each extent includes those before it.
const (
	NoWeather WeatherExtent = iota
	WeatherInSky
	WeatherOnFarLand
	WeatherHere
)

// Weather is what the air does under an OpenAir sky. The zero value is a fine day with a light breeze.
type Weather struct {
	Extent WeatherExtent
	// Here is the column that the eye is in.
	Here WeatherColumn
	// Map has the columns all round, in WeatherMapCells of WeatherCellMetres each way. It is read at a place less MapDrift.
	// MapShare is how far it is followed. With 0 it may be nil, and Here holds everywhere.
	Map      *TileMap
	MapDrift mgl64.Vec2
	MapShare float32

	// Rain, Snow and Sand are how much of each flies past the eye. They and the next two run from 0 to 1.
	Rain, Snow, Sand float32
	Rainbow, Aurora  float32
	// Murk is the light that a metre of all that, and of fog, takes at the eye. The quick pipeline dims the sky by it.
	Murk float32
	// FogTop is the y at which fog has half of its thickness.
	FogTop float64
	// Overcast is the light of the thinnest deck of cloud, as seen from below.
	Overcast Color
	// SunLost is the share of the sun that the weather has taken from Light.Sun. Land beyond the weather gets it back.
	SunLost float32

	// Wind is along X and Z, in metres a second. Blown is how far it has carried the air, which must never jump.
	Wind  mgl32.Vec2
	Blown mgl64.Vec2

	// Lightning is how brightly the clouds are lit round LightningAt, from 0 to about 1.
	Lightning   float32
	LightningAt mgl64.Vec3

	// Ground has NearMapCells each way in two layers: RoofLayer and CurrentLayer. With none, nothing falls and no river flows.
	Ground *TileMap
	// HasCurrents says that some water in it moves.
	HasCurrents bool
}

// HasPrecipitation reports whether anything flies past the eye.
func (w *Weather) HasPrecipitation() bool { return w.Ground != nil && max(w.Rain, w.Snow, w.Sand) > 0 }

// shaders/weather.glsl and shaders/near_map.glsl have these sizes too.
const (
	WeatherMapCells   = 128
	WeatherCellMetres = 384

	NearMapCells = 256
	// A cell of RoofLayer is one column of blocks, and holds Roof.Texel.
	RoofLayer = 0
	// A cell of CurrentLayer holds the water's velocity along X and Z, and its turbulence from 0 to 1.
	CurrentLayer      = 1
	CurrentCellMetres = 2
)

// Roof is where something that falls down a column of blocks is stopped.
type Roof struct {
	// Top is the y of the highest thing that lets nothing through, and IsWater says that this is a liquid.
	Top     float32
	IsWater bool
	// Canopy is the metres from there up to the top of any leaves.
	Canopy float32
}

// Texel splits the height in two, since a half float could not hold it. A texel of zeros is a column that is not known.
func (r Roof) Texel() mgl32.Vec4 {
	const coarseMetres = 256
	coarse := float32(int(r.Top / coarseMetres))
	kind := float32(1)
	if r.IsWater {
		kind = 2
	}
	return mgl32.Vec4{coarse, r.Top - coarse*coarseMetres, r.Canopy, kind}
}
