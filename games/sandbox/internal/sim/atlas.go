package sim

import (
	"slices"

	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/terrain"
)

// The map knows the land in cells of 2^CellShift metres, and keeps them in sheets of 64 by 64.
const (
	CellShift  = 4
	SheetShift = CellShift + 6
)

// How far the player charts the land, in metres: from the ground, and at most, from high above it.
const (
	leastSight, mostSight = 160, 480
	keptSheets            = 512
)

// Mark is a place that the map shows.
type Mark struct {
	Kind terrain.PlaceKind `json:"kind"`
	At   world.Pos         `json:"at"`
}

// Sheet is what has been seen of one region.
type Sheet struct {
	Seen  [64]uint64 `json:"seen"` // bit x of row z
	Marks []Mark     `json:"marks,omitempty"`
}

// Atlas keeps the sheets that were last used.
type Atlas struct {
	sheets map[world.Pos]*Sheet
	from   world.Pos // the cell that was last charted from, with the sight as its Y
}

func sheetCorner(x, z int64) world.Pos {
	return world.Pos{X: x >> SheetShift << SheetShift, Z: z >> SheetShift << SheetShift}
}

// Sheet returns the one that holds a place, which the caller must not change.
func (g *Game) Sheet(x, z int64) *Sheet {
	a, corner := &g.Atlas, sheetCorner(x, z)
	if a.sheets[corner] == nil {
		if a.sheets == nil || len(a.sheets) > keptSheets {
			a.sheets = map[world.Pos]*Sheet{}
		}
		s := read[Sheet](g, mapRecord, corner)
		a.sheets[corner] = &s
	}
	return a.sheets[corner]
}

// Seen reports whether a place is on the map.
func (g *Game) Seen(x, z int64) bool {
	return g.Sheet(x, z).Seen[z>>CellShift&63]>>(x>>CellShift&63)&1 != 0
}

// chart adds what the player can see to the map. Height sees further, and a cave sees nothing.
func (g *Game) chart() {
	const roof, step = 8, 32 // metres
	at := physics.BlockAt(g.Player.Feet)
	surface := max(g.Near.Ground, float64(g.World.Land().WaterLevel(at.X, at.Z)))
	sight := min(leastSight+int64(max(g.Player.Feet[1]-surface, 0)*3)/step*step, mostSight)
	if from := (world.Pos{X: at.X >> CellShift, Y: sight, Z: at.Z >> CellShift}); from != g.Atlas.from && g.Depth() < roof {
		g.Atlas.from = from
		g.reveal(at, sight)
	}
}

// reveal puts all within some metres of a place on the map, but for lairs, which lie hidden.
func (g *Game) reveal(at world.Pos, sight int64) {
	cx := at.X >> CellShift
	cz := at.Z >> CellShift
	cells := sight >> CellShift
	for sz := (cz - cells) >> 6; sz <= (cz+cells)>>6; sz++ {
		for sx := (cx - cells) >> 6; sx <= (cx+cells)>>6; sx++ {
			g.amend(sx<<SheetShift, sz<<SheetShift, func(s *Sheet) {
				for i := range int64(64 * 64) {
					if dx, dz := sx<<6+i&63-cx, sz<<6+i>>6-cz; dx*dx+dz*dz <= cells*cells+cells {
						s.Seen[i>>6] |= 1 << (i & 63)
					}
				}
			})
		}
	}
	for _, p := range g.World.Land().Places(at.X, at.Z, sight) {
		if mark := Mark(p); p.Kind != terrain.Lair && !slices.Contains(g.Sheet(p.At.X, p.At.Z).Marks, mark) {
			g.amend(p.At.X, p.At.Z, func(s *Sheet) { s.Marks = append(s.Marks, mark) })
		}
	}
}

// amend changes the sheet that holds a place, and records it.
func (g *Game) amend(x, z int64, change func(*Sheet)) {
	s := g.Sheet(x, z)
	seen, marks := s.Seen, len(s.Marks)
	change(s)
	if s.Seen != seen || len(s.Marks) != marks {
		g.write(mapRecord, sheetCorner(x, z), Encode(s))
	}
}
