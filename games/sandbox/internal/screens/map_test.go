package screens

import (
	"math"
	"testing"

	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
	"voxelcade/world"
)

// showsLand reports whether a place is painted on the map, and is not all dark.
func showsLand(m *mapScreen, x, z int64) bool {
	level := m.viewport.level
	shift := level + tileShift
	corner := world.Pos{X: x >> shift << shift, Z: z >> shift << shift}
	picture := m.tiles.byKey[tileKey{corner: corner, level: level}].picture
	if picture == nil {
		return false
	}
	pixel := picture.RGBAAt(int((x-corner.X)>>level), int((z-corner.Z)>>level))
	dark := [3]uint8{draw.SRGB(unseenColor.R), draw.SRGB(unseenColor.G), draw.SRGB(unseenColor.B)}
	return [3]uint8{pixel.R, pixel.G, pixel.B} != dark
}

func TestOneFrameOrdersTheWholeMapAndItsEdgeIsRound(t *testing.T) {
	h := newHarness(t)
	h.tap("m")
	m := h.screens.worldMap
	h.screens.PaintMap(false)
	m.tiles.collect(true)
	if stale := m.tiles.staleIn(&m.viewport); len(m.tiles.byKey) < 4 || len(stale) > 0 {
		t.Fatalf("%d tiles are painted and %d are not", len(m.tiles.byKey), len(stale))
	}

	const cellMetres = 1 << sim.MapCellShift
	origin := h.game.Client.Replica.Origin
	var lastEdge float64
	for degrees := 0; degrees < 360; degrees += 3 {
		sin, cos := math.Sincos(float64(degrees) * math.Pi / 180)
		edge := 0.0
		for showsLand(m, origin.X+int64(edge*cos), origin.Z+int64(edge*sin)) {
			edge++
		}
		hasStep := degrees > 0 && math.Abs(edge-lastEdge) > cellMetres/3
		if edge < 140 || edge > 210 || hasStep {
			t.Errorf("at %d degrees the edge goes from %v m to %v", degrees, lastEdge, edge)
		}
		lastEdge = edge
	}
}
