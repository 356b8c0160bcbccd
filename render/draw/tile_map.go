package draw

import "github.com/go-gl/mathgl/mgl32"

// TileCells is how many cells a tile of a TileMap has each way.
const TileCells = 16

// TileMapLayers is how many layers every TileMap has.
const TileMapLayers = 2

// TileMap is a window on an endless grid of cells, each of four numbers. It wraps round, so that moving the window
// replaces only the tiles at its edge. Unlike a model it may change between frames, and only the tiles that did are uploaded.
type TileMap struct {
	// TilesAcross is a power of two.
	TilesAcross int
	// Tiles is in order of layer, row and column.
	Tiles []Tile
	// Version rises whenever that of a tile does.
	Version uint64
}

// Tile is a square of cells, in rows along X.
type Tile struct {
	Cells   [TileCells * TileCells]mgl32.Vec4
	Version uint64
}

// NewTileMap returns a map of zeros with some cells each way.
func NewTileMap(cells int) *TileMap {
	across := cells / TileCells
	return &TileMap{TilesAcross: across, Tiles: make([]Tile, TileMapLayers*across*across)}
}

// Tile returns the one in which a tile of the endless grid lies.
func (m *TileMap) Tile(layer int, x, z int64) *Tile {
	last := int64(m.TilesAcross - 1)
	return &m.Tiles[(layer*m.TilesAcross+int(z&last))*m.TilesAcross+int(x&last)]
}

// Set replaces the cells of a tile of the endless grid.
func (m *TileMap) Set(layer int, x, z int64, cells *[TileCells * TileCells]mgl32.Vec4) {
	tile := m.Tile(layer, x, z)
	if tile.Cells != *cells {
		m.Version++
		*tile = Tile{Cells: *cells, Version: m.Version}
	}
}
