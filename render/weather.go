package render

import (
	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/render/draw"
	"voxelcade/shaders"
)

// tileTexture is the GPU's copy of whichever draw.TileMap frames have last listed in one role.
type tileTexture struct {
	id      uint32
	source  *draw.TileMap
	version uint64
}

func (t *tileTexture) init(cells int32) {
	const bytesPerCell = 4
	t.id = newTexture(gl.TEXTURE_2D_ARRAY, gl.LINEAR, gl.LINEAR, gl.REPEAT)
	blank := make([]byte, bytesPerCell*cells*cells*draw.TileMapLayers)
	gl.TexImage3D(gl.TEXTURE_2D_ARRAY, 0, gl.RGBA16F, cells, cells, draw.TileMapLayers, 0, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(blank))
}

// update uploads the tiles that have changed.
func (t *tileTexture) update(m *draw.TileMap) {
	if m == nil || m == t.source && m.Version == t.version {
		return
	}
	bindTexture(scratchUnit, gl.TEXTURE_2D_ARRAY, t.id)
	for i := range m.Tiles {
		tile := &m.Tiles[i]
		if m == t.source && tile.Version <= t.version {
			continue
		}
		x := int32(i % m.TilesAcross * draw.TileCells)
		z := int32(i / m.TilesAcross % m.TilesAcross * draw.TileCells)
		layer := int32(i / (m.TilesAcross * m.TilesAcross))
		cells := gl.Ptr(&tile.Cells[0][0])
		gl.TexSubImage3D(gl.TEXTURE_2D_ARRAY, 0, x, z, layer, draw.TileCells, draw.TileCells, 1, gl.RGBA, gl.FLOAT, cells)
	}
	t.source = m
	t.version = m.Version
}

// weatherTextures is the maps of draw.Weather, which every program may read. The pictures in a canvas have none of their own.
type weatherTextures struct{ weather, near tileTexture }

func (w *weatherTextures) init() {
	w.weather.init(draw.WeatherMapCells)
	w.near.init(draw.NearMapCells)
}

func (w *weatherTextures) free() { release(gl.DeleteTextures, w.weather.id, w.near.id) }

func (w *weatherTextures) upload(weather *draw.Weather) {
	w.weather.update(weather.Map)
	w.near.update(weather.Ground)
}

func (w *weatherTextures) provide(units *textureUnits) {
	units.provide("uWeatherMap", texture{id: w.weather.id})
	units.provide("uNearMap", texture{id: w.near.id})
}

// weatherFlag returns the flag that the quick pipeline's programs need, if the weather reaches what they draw.
func weatherFlag(reaches bool) shaders.Flags {
	if reaches {
		return shaders.Weather
	}
	return 0
}

// skyFlags returns those that the quick pipeline's sky needs.
func skyFlags(weather *draw.Weather) shaders.Flags {
	flags := weatherFlag(weather.Extent != draw.NoWeather)
	if weather.Aurora > 0 || weather.Rainbow > 0 {
		flags |= shaders.SkyGlow
	}
	return flags
}

// quadsPerKind is how many quads shaders/precipitation.vert sets aside for each kind of thing that it draws.
const quadsPerKind = 16384

// drawPrecipitation draws drops, flakes, grains and splashes. They are made from gl_VertexID, so only their numbers are sent.
func drawPrecipitation(d *device, weather *draw.Weather, flags shaders.Flags, view *viewpoint) {
	// A software driver pays for each pixel, so the quick pipeline draws fewer and bolder ones.
	const quickShare, splashesPerDrop = 0.3, 0.25
	if d.use(shaders.Precipitation, flags, view) == nil {
		return
	}
	most := float32(quadsPerKind)
	if flags.HasAny(shaders.Quick) {
		most *= quickShare
	}
	for kind, amount := range [...]float32{weather.Rain * splashesPerDrop, weather.Rain, weather.Snow, weather.Sand} {
		first := kind * quadsPerKind
		d.drawQuads(first, first+int(min(amount, 1)*most))
	}
}
