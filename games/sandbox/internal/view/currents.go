package view

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
	"voxelcade/world/terrain"
)

// currentMap is how the rivers round the eye flow. Each square of its window is one tile.
type currentMap struct {
	window squareWindow
	// flowing has the squares in which some water moves.
	flowing map[square]bool
}

func newCurrentMap() currentMap {
	return currentMap{
		window:  newSquareWindow(draw.NearMapCells/draw.TileCells, draw.TileCells*draw.CurrentCellMetres),
		flowing: map[square]bool{},
	}
}

// update sounds up to some number of tiles, and writes them into a map. It reports whether any water in that moves.
func (m *currentMap) update(into *draw.TileMap, land terrain.Generator, eye mgl64.Vec3, budget int) bool {
	var cells tileCells
	m.window.moveTo(levelOf(eye), func(s square) { into.Set(draw.CurrentLayer, s.x, s.z, &cells) })
	for s := range m.flowing {
		if m.window.slot(s).holds != s {
			delete(m.flowing, s)
		}
	}
	m.window.refresh(budget, func(s square) {
		for i := range int64(len(cells)) {
			x := (s.x*draw.TileCells + i%draw.TileCells) * draw.CurrentCellMetres
			z := (s.z*draw.TileCells + i/draw.TileCells) * draw.CurrentCellMetres
			current := land.Current(x+draw.CurrentCellMetres/2, z+draw.CurrentCellMetres/2)
			cells[i] = mgl32.Vec4{current.X, current.Z, current.Turbulence}
		}
		into.Set(draw.CurrentLayer, s.x, s.z, &cells)
		if cells != (tileCells{}) {
			m.flowing[s] = true
		}
	})
	return len(m.flowing) > 0
}
