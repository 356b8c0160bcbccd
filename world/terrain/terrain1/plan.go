package terrain1

import "voxelcade/world/terrain"

// plan is how one structure is built. places.toml explains its drawing.
type plan struct {
	Name string `toml:"name"`
	// A plan with no Use is only a part of others.
	Use planUse `toml:"use"`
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

	style   *style
	strokes []stroke
	// The strokes that lay no blocks are listed here as well, where they are quick to find.
	needs, marks []stroke
	// bounds holds the origin and every stroke, at the plan's full stretch.
	bounds box
}

func (p *plan) setStrokes(strokes []stroke) {
	p.strokes = strokes
	for _, s := range strokes {
		switch s.action {
		case needOpen, needSolid:
			p.needs = append(p.needs, s)
		case markPlace:
			p.marks = append(p.marks, s)
		}
		if s.topRises {
			s.hi[axisY] += p.Stretch
		}
		p.bounds = p.bounds.union(s.box)
	}
}

// planUse is what the generator takes a plan for.
type planUse string

const (
	useRuin planUse = "ruin"
	// This is drawn over the trunk of a giant tree.
	useGiantTree planUse = "giant tree"
	// A shrine stands in the middle of a sky island, and a wind stone on the ground off its coast.
	useShrine    planUse = "shrine"
	useWindStone planUse = "wind stone"
	// In a cave, a vault holds a hoard and a peril holds a trap.
	useVault planUse = "vault"
	usePeril planUse = "peril"

	// A monument stands over a lair's stair, turned as the next flight would be.
	useMonument planUse = "monument"
	// A flight is a quarter turn of that stair, and the foot lies under the lowest.
	useFlight planUse = "flight"
	useFoot   planUse = "foot"
	useHall   planUse = "hall"
	// A gallery is one length of a passage from the hall to a cavern, and a porch is where that comes out.
	useGallery planUse = "gallery"
	usePorch   planUse = "porch"
)

var planUses = []planUse{
	useRuin, useGiantTree, useShrine, useWindStone, useVault, usePeril,
	useMonument, useFlight, useFoot, useHall, useGallery, usePorch,
}

const (
	// widestClearing keeps a site within what its grid allows.
	widestClearing = 22
	// maxPlanReach is the furthest that any plan may draw from its origin.
	maxPlanReach = 64
)

// reachLimits returns how far a plan for the use may reach sideways and upwards. Survey and the grids rely on them.
func (u planUse) reachLimits() (sideways, up int) {
	switch u {
	case useRuin, useWindStone, useGiantTree:
		return widestClearing, 32
	case useShrine:
		return shrineGlade, tallestSmallTree
	case useVault, usePeril:
		return chunkSize / 2, chunkSize / 4
	default:
		return maxPlanReach, maxPlanReach
	}
}

// style is what the structures of one kind of land are built of. Each list is a mix, which runs
// from the block that is commonest near the ground to the one that is commonest high up.
type style struct {
	Name  string        `toml:"name"`
	Wall  []blockChance `toml:"wall"`
	Trim  []blockChance `toml:"trim"`
	Floor []blockChance `toml:"floor"`
	// Crest is what may lie on the top of a worn wall.
	Crest []blockChance `toml:"crest"`

	// ruins lists the plans that suit the style.
	ruins []*plan
}

// action is what a stroke does with its box.
type action uint8

const (
	// These lay one block, one of the style's three mixes, or the rock of the stratum.
	layBlock action = iota
	layWall
	layTrim
	layFloor
	layRock
	// These say what a cave must have for the plan to fit.
	needOpen
	needSolid
	// This lists a place for Generator.Places.
	markPlace
)

func (a action) laysBlocks() bool { return a <= layRock }

// stroke is one box of a plan's drawing.
type stroke struct {
	box
	action action
	// Only layBlock has a block, and only markPlace has a kind of place.
	block     block
	placeKind terrain.PlaceKind

	// These say whether a piece's stretch lifts the bottom of the box, and its top.
	bottomRises, topRises bool
	// round says along which axes the box is rounded into a cylinder, a dome or an arch.
	round [3]bool
	// toWall is one step towards the wall that a panel stands against, or zero.
	toWall offset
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

func (s *stroke) carves() bool { return s.action == layBlock && s.block == air }

func (s stroke) turned(quarterTurns int) stroke {
	s.box = s.box.turned(quarterTurns)
	s.toWall = s.toWall.turned(quarterTurns)
	if quarterTurns%2 != 0 {
		s.round = [3]bool{s.round[axisZ], s.round[axisY], s.round[axisX]}
	}
	return s
}

func (s stroke) mirrored(axis int) stroke {
	low := -s.hi[axis]
	high := -s.lo[axis]
	s.lo[axis], s.hi[axis] = low, high
	s.toWall[axis] = -s.toWall[axis]
	return s
}

func (s stroke) moved(by offset) stroke {
	s.lo = s.lo.add(by)
	s.hi = s.hi.add(by)
	return s
}
