package sim

import (
	"slices"

	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/terrain"
)

// The map knows the land in cells of 2^MapCellShift metres, and keeps them in sheets of 2^MapSheetShift metres.
const (
	MapCellShift  = 4
	MapSheetShift = MapCellShift + 6
	sheetCells    = 1 << (MapSheetShift - MapCellShift)
)

// These distances are in metres.
const (
	// A player maps groundSight about them, and sightPerHeight more for each metre above the land, up to furthestSight.
	groundSight    = 160
	sightPerHeight = 3
	furthestSight  = 480
	// The sight grows in steps, so that a small climb does not redraw the map.
	sightStep = 32
	// A player who is caveDepth or more under the ground maps nothing.
	caveDepth = 8
)

// cachedSheets is how many a player's map keeps decoded.
const cachedSheets = 512

// MapSheet is what a player has seen of one square of land.
type MapSheet struct {
	// Seen has bit x of row z set for each cell that has been seen.
	Seen      [sheetCells]uint64 `json:"seen"`
	Landmarks []Landmark         `json:"marks,omitempty"`
}

// SheetCorner returns the corner of the sheet that holds a place, by which the sheet is known.
func SheetCorner(x, z int64) world.Pos {
	return world.Pos{X: x >> MapSheetShift << MapSheetShift, Z: z >> MapSheetShift << MapSheetShift}
}

// Shows reports whether a place on the sheet has been seen.
func (s *MapSheet) Shows(x, z int64) bool {
	row := s.Seen[z>>MapCellShift&(sheetCells-1)]
	column := x >> MapCellShift & (sheetCells - 1)
	return row>>column&1 != 0
}

// ExploredMap is what one player has seen of the land.
type ExploredMap struct {
	player *Player
	sheets map[world.Pos]*MapSheet
	// changed is the corners of the sheets that have changed since TakeChanged was last called.
	changed []world.Pos
	// lastView is where the land was last mapped from.
	lastView mapView
}

type mapView struct{ cellX, cellZ, sight int64 }

// Sheet returns the one that holds a place. The caller must not change it.
func (m *ExploredMap) Sheet(x, z int64) *MapSheet {
	corner := SheetCorner(x, z)
	if sheet, cached := m.sheets[corner]; cached {
		return sheet
	}
	if m.sheets == nil || len(m.sheets) > cachedSheets {
		m.sheets = map[world.Pos]*MapSheet{}
	}
	sheet := readRecord[MapSheet](m.player.world, m.player.recordName(mapRecord), corner)
	m.sheets[corner] = &sheet
	return &sheet
}

// CopyOfSheet returns the sheet with some corner as it is recorded.
// Unlike Sheet it changes nothing, so one that cannot be read is blank.
func (m *ExploredMap) CopyOfSheet(corner world.Pos) MapSheet {
	sheet, err := decodeRecord[MapSheet](m.player.world.Blocks.Record(m.player.recordName(mapRecord), corner))
	if err != nil {
		return MapSheet{}
	}
	return sheet
}

// TakeChanged returns the corners of the sheets that have changed since the last call.
func (m *ExploredMap) TakeChanged() []world.Pos {
	changed := m.changed
	m.changed = nil
	return changed
}

// explore adds what the player can see to their map. Height sees further, and a cave sees nothing.
func (p *Player) explore() {
	if p.Depth() >= caveDepth {
		return
	}
	at := physics.BlockAt(p.Body.Feet)
	surface := max(p.Near.GroundHeight, float64(p.world.Blocks.Terrain().WaterLevel(at.X, at.Z)))
	height := max(p.Body.Feet[1]-surface, 0)
	extraSight := int64(height*sightPerHeight) / sightStep * sightStep
	view := mapView{cellX: at.X >> MapCellShift, cellZ: at.Z >> MapCellShift, sight: min(groundSight+extraSight, furthestSight)}
	if view != p.Map.lastView {
		p.Map.lastView = view
		p.Map.reveal(at, view.sight)
	}
}

// reveal puts all within some metres of a place on the map, but for lairs, which lie hidden.
func (m *ExploredMap) reveal(at world.Pos, sight int64) {
	const sheetMetres = 1 << MapSheetShift
	first := SheetCorner(at.X-sight, at.Z-sight)
	for z := first.Z; z <= at.Z+sight; z += sheetMetres {
		for x := first.X; x <= at.X+sight; x += sheetMetres {
			m.revealCircle(world.Pos{X: x, Z: z}, at, sight>>MapCellShift)
		}
	}
	for _, place := range m.player.world.Blocks.Terrain().Places(at.X, at.Z, sight) {
		if place.Kind != terrain.Lair {
			m.addLandmark(landmarkOf(place))
		}
	}
}

// revealCircle marks the cells of one sheet that are within some cells of a place.
func (m *ExploredMap) revealCircle(corner, middle world.Pos, radius int64) {
	sheet := m.Sheet(corner.X, corner.Z)
	before := sheet.Seen
	left := corner.X>>MapCellShift - middle.X>>MapCellShift
	top := corner.Z>>MapCellShift - middle.Z>>MapCellShift
	for row := range int64(sheetCells) {
		for column := range int64(sheetCells) {
			dx := left + column
			dz := top + row
			if dx*dx+dz*dz <= radius*radius+radius {
				sheet.Seen[row] |= 1 << column
			}
		}
	}
	if sheet.Seen != before {
		m.save(corner, sheet)
	}
}

func (m *ExploredMap) addLandmark(landmark Landmark) {
	sheet := m.Sheet(landmark.At.X, landmark.At.Z)
	if slices.Contains(sheet.Landmarks, landmark) {
		return
	}
	sheet.Landmarks = append(sheet.Landmarks, landmark)
	m.save(SheetCorner(landmark.At.X, landmark.At.Z), sheet)
}

func (m *ExploredMap) save(corner world.Pos, sheet *MapSheet) {
	writeRecord(m.player.world, m.player.recordName(mapRecord), corner, sheet)
	if !slices.Contains(m.changed, corner) {
		m.changed = append(m.changed, corner)
	}
}
