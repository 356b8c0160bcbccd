// Package masonry reads the plans of buildings, and lays their blocks at any level of detail.
package masonry

import (
	"voxelcade/world"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/internal/canvas"
	"voxelcade/world/terrain/internal/forest"
	"voxelcade/world/terrain/internal/geometry"
)

// plan is how one structure is built. places.toml explains its drawing.
type plan struct {
	Name string `toml:"name"`
	// A plan with no Use is only a part of others.
	Use Use `toml:"use"`
	// A plan with no StyleName takes the style of its biome.
	StyleName string `toml:"style"`
	// Suits lists the styles of the biomes that have this ruin. Without it, all have.
	Suits []string `toml:"suits"`
	// Clearing is the radius of the level ground around it.
	Clearing int64 `toml:"clearing"`
	// Stretch is the most that dice add to the heights that are marked with ^.
	Stretch int `toml:"stretch"`
	// Below, if it is not 0, is the y under which the plan is found in caves.
	Below   int64  `toml:"below"`
	Drawing string `toml:"draw"`

	style   *Style
	strokes []Stroke
	// The strokes that lay no blocks are listed here as well, where they are quick to find.
	Needs, Marks []Stroke
	// bounds holds the origin and every stroke, at the plan's full stretch.
	bounds geometry.Box
}

func (p *plan) setStrokes(strokes []Stroke) {
	p.strokes = strokes
	for _, s := range strokes {
		switch s.Action {
		case NeedOpen, needSolid:
			p.Needs = append(p.Needs, s)
		case markPlace:
			p.Marks = append(p.Marks, s)
		}
		if s.topRises {
			s.Hi[geometry.AxisY] += p.Stretch
		}
		p.bounds = p.bounds.Union(s.Box)
	}
}

// frontage returns how far in front of its origin the plan leaves the ground clear.
func (p *plan) frontage() int {
	if p.Clearing > 0 {
		return int(p.Clearing)
	}
	return p.bounds.Hi[geometry.AxisZ] + 1
}

// Use is what the generator takes a plan for.
type Use string

// These are the uses that a plan may have.
const (
	UseRuin Use = "ruin"
	// UseGiantTree is drawn over the trunk of a giant tree.
	UseGiantTree Use = "giant tree"
	// UseShrine stands in the middle of a sky island, and UseWindStone on the ground off its coast.
	UseShrine    Use = "shrine"
	UseWindStone Use = "wind stone"
	// UseVault holds a hoard in a cave, and UsePeril a trap.
	UseVault Use = "vault"
	UsePeril Use = "peril"

	// UseMonument stands over a lair's stair, turned as the next flight would be.
	UseMonument Use = "monument"
	// UseFlight is a quarter turn of that stair, and UseFoot lies under the lowest.
	UseFlight Use = "flight"
	UseFoot   Use = "foot"
	UseHall   Use = "hall"
	// UseGallery is one length of a passage from the hall to a cavern, and UsePorch is where that comes out.
	UseGallery Use = "gallery"
	UsePorch   Use = "porch"
)

var planUses = []Use{
	UseRuin, UseGiantTree, UseShrine, UseWindStone, UseVault, UsePeril,
	UseMonument, UseFlight, UseFoot, UseHall, UseGallery, UsePorch,
}

const (
	// WidestClearing keeps a site within what its grid allows.
	WidestClearing = 22
	// ShrineGlade is the radius round the middle of an island in which no tree stands.
	ShrineGlade = 14
	// MaxPlanReach is the furthest that any plan may draw from its origin.
	MaxPlanReach = 64
)

// reachLimits returns how far a plan for the use may reach sideways and upwards. Survey and the grids rely on them.
func (u Use) reachLimits() (sideways, up int) {
	switch u {
	case UseRuin, UseWindStone, UseGiantTree:
		return WidestClearing, 32
	case UseShrine:
		return ShrineGlade, forest.TallestSmallTree
	case UseVault, UsePeril:
		return world.ChunkSize / 2, world.ChunkSize / 4
	default:
		return MaxPlanReach, MaxPlanReach
	}
}

// Style is what the structures of one kind of land are built of. Each list is a mix, which runs
// from the block that is commonest near the ground to the one that is commonest high up.
type Style struct {
	Name  string          `toml:"name"`
	Wall  []canvas.Choice `toml:"wall"`
	Trim  []canvas.Choice `toml:"trim"`
	Floor []canvas.Choice `toml:"floor"`
	// Crest is what may lie on the top of a worn wall.
	Crest []canvas.Choice `toml:"crest"`

	// Ruins lists the plans that suit the style.
	Ruins []*plan
}

// action is what a stroke does with its box.
type action uint8

// These are the actions.
const (
	// These lay one block, one of the style's three mixes, or the rock of the stratum.
	layBlock action = iota
	layWall
	layTrim
	layFloor
	layRock
	// NeedOpen and NeedSolid say what a cave must have for the plan to fit.
	NeedOpen
	needSolid
	// This lists a place for Generator.Places.
	markPlace
)

func (a action) laysBlocks() bool { return a <= layRock }

// Stroke is one box of a plan's drawing.
type Stroke struct {
	geometry.Box
	Action action
	// Only layBlock has a block, and only markPlace has a kind of place.
	block     canvas.Block
	PlaceKind terrain.PlaceKind

	// These say whether a piece's stretch lifts the bottom of the box, and its top.
	bottomRises, topRises bool
	// round says along which axes the box is rounded into a cylinder, a dome or an arch.
	round [3]bool
	// toWall is one step towards the wall that a panel stands against, or zero.
	toWall geometry.Offset
	// maxWear is the most blocks that may have fallen from its top.
	maxWear int
	// gapChance is the share of its blocks that is left out.
	gapChance float32
	// The stroke is drawn only if these of the piece's coins came up heads, and these tails.
	ifHeads, ifTails coinSet
	// alwaysShows has the stroke drawn from afar, however small it is.
	alwaysShows bool
}

// coinSet has a bit for each of some coins, which a drawing names by the letters from a to x.
type coinSet uint32

const coinCount = 24

func (s *Stroke) carves() bool { return s.Action == layBlock && s.block == canvas.Air }

func (s Stroke) turned(quarterTurns int) Stroke {
	s.Box = s.Turned(quarterTurns)
	s.toWall = s.toWall.Turned(quarterTurns)
	if quarterTurns%2 != 0 {
		s.round = [3]bool{s.round[geometry.AxisZ], s.round[geometry.AxisY], s.round[geometry.AxisX]}
	}
	return s
}

func (s Stroke) mirrored(axis int) Stroke {
	low := -s.Hi[axis]
	high := -s.Lo[axis]
	s.Lo[axis], s.Hi[axis] = low, high
	s.toWall[axis] = -s.toWall[axis]
	return s
}

func (s Stroke) moved(by geometry.Offset) Stroke {
	s.Lo = s.Lo.Add(by)
	s.Hi = s.Hi.Add(by)
	return s
}
