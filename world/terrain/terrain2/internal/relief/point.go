package relief

import (
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/terrain2/internal/continent"
)

// Waterway is a kind of open water.
type Waterway uint8

// These are the kinds of open water, after none at all.
const (
	Dry Waterway = iota
	Sea
	River
	Lake
)

// Point is the land at one point of the map.
type Point struct {
	// Height is that of the ground, or of the bed of any water.
	Height float32
	// Water is the y of the first block above the water, which is a whole number. It is 0 on dry land.
	Water    float32
	Waterway Waterway
	// CaveMouth says that tunnels may break through the surface here.
	CaveMouth bool
	// Lava says that the ground is a lake of it, in a crater.
	Lava bool

	// Region says what kind of country this is. Here, its Warmth is that at the point's height.
	continent.Region
	// Shore is the level of the nearest river or lake, and FromWater the distance to its edge, which is negative in it.
	// FromWater is at most continent.BankWidth. Where it is that, or the sea is nearer, Shore is 0.
	Shore, FromWater float32
	// Overhang is how far three-dimensional noise may move the surface here.
	Overhang float32

	// These are shares from 0 to 1: of being in a field of dunes, on a volcano, and on a knob of bare rock.
	Dunes, Volcanic, Outcrop float32
	// Streak is noise from -1 to 1 that changes round a volcano, but hardly down its side. Lava runs where it is 0.
	Streak float32
	// Ice is 1 in the middle of a glacier, and 0.5 at its edge.
	Ice float32
	// Gully runs from 0 on a rib of a hillside to 1 at the bottom of the gully beside it.
	Gully float32
	// Mottle is noise over tens of metres, and Grove over hundreds. Both run from about -1 to 1.
	Mottle, Grove float32

	// bank is the height that dry ground needs here to hold back the water beside it.
	bank float32
}

// IsWet reports whether at least a block of water lies on the ground.
func (p *Point) IsWet() bool { return p.Waterway != Dry }

// Level brings the ground a share of the way to a height. It leaves rivers and lakes alone, and their banks standing.
func (p *Point) Level(height, share float32) {
	if share <= 0 || p.Waterway == River || p.Waterway == Lake {
		return
	}
	p.Height = exact.Max(exact.Lerp(p.Height, height, share), p.bank)
	p.Overhang = exact.Mul(p.Overhang, 1-share)
	p.Outcrop = exact.Mul(p.Outcrop, 1-share)
	p.CaveMouth = false
	p.floodFromSea()
	p.keepOverhangAboveSea()
}

// floodFromSea puts the sea on a point that is no river or lake, if it is low enough for a block of water to lie on it.
func (p *Point) floodFromSea() {
	p.Waterway = Dry
	if p.Height < -0.5 {
		p.Waterway = Sea
	}
}

func (p *Point) keepOverhangAboveSea() {
	p.Overhang = exact.Max(exact.Min(p.Overhang, p.Height-1), 0)
}
