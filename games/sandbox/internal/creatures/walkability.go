package creatures

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
)

// cellKind is what a block is to one who walks.
type cellKind uint8

// The order of the kinds matters to the methods below.
const (
	cellOpen cellKind = iota
	// cellHazard can be walked into, and hurts. It is spikes or a campfire.
	cellHazard
	cellWater
	cellLava
	cellSolid
	// cellHot is solid, and burns what stands on it.
	cellHot
	// cellPanel is a door or the like, which is solid only across its face.
	cellPanel
)

func (k cellKind) isSolid() bool { return k >= cellSolid }

// isObstacle reports whether no walker goes through it.
func (k cellKind) isObstacle() bool { return k >= cellLava }

// endsFall reports whether what falls comes to rest in it or on it.
func (k cellKind) endsFall() bool { return k >= cellWater }

// walkMap says where creatures can stand and step.
type walkMap struct {
	content *content.Content
	blocks  *live.World
	// invasion has the idol, which nothing breaks through, and the cracks, which make a block quicker to break.
	invasion *Invasion
	// kinds is indexed by material.
	kinds []cellKind
}

func newWalkMap(c *content.Content, blocks *live.World, invasion *Invasion) *walkMap {
	kinds := make([]cellKind, c.Blocks.Table.Len())
	for _, material := range c.Blocks.Placeable {
		kinds[material] = cellKindOf(c.Block(material), c.Rules(material))
	}
	return &walkMap{content: c, blocks: blocks, invasion: invasion, kinds: kinds}
}

func cellKindOf(block *world.Block, rules *content.BlockRules) cellKind {
	switch {
	case block.Liquid && block.Within == "" && block.Glow != [3]uint8{}:
		return cellLava
	case block.Liquid:
		return cellWater
	case rules.Role == content.Spikes || rules.Role == content.Campfire:
		return cellHazard
	case rules.Role == content.Hot || rules.Role == content.FireTrap:
		return cellHot
	case block.Solid && block.Shape == world.Panel:
		return cellPanel
	case block.Solid:
		return cellSolid
	default:
		return cellOpen
	}
}

func (m *walkMap) kindAt(p world.Pos) cellKind {
	material := m.blocks.At(p)
	if int(material) >= len(m.kinds) {
		// It is the placeholder of a block that the content lacks.
		return cellSolid
	}
	return m.kinds[material]
}

func (m *walkMap) isWater(p mgl64.Vec3) bool { return m.kindAt(physics.BlockAt(p)) == cellWater }

func (m *walkMap) rulesAt(p world.Pos) *content.BlockRules { return m.content.Rules(m.blocks.At(p)) }

func (m *walkMap) hasHeadroom(at world.Pos, heightBlocks int64) bool {
	for up := range heightBlocks {
		if m.kindAt(at.Raised(up)).isObstacle() {
			return false
		}
	}
	return true
}

// canStandAt reports whether a body of some height can stand in a cell, dry and unharmed.
func (m *walkMap) canStandAt(at world.Pos, heightBlocks int64) bool {
	return m.kindAt(at) == cellOpen && m.kindAt(at.Raised(-1)) == cellSolid && m.hasHeadroom(at, heightBlocks)
}

// findStandingSpot returns the cell nearest in height to one where a species can stand, or else that one.
func (m *walkMap) findStandingSpot(near world.Pos, species *content.Species) (spot world.Pos, found bool) {
	heightBlocks := int64(math.Ceil(species.Size[1]))
	for _, up := range [...]int64{0, 1, -1, 2, -2, 3, -3} {
		if m.canStandAt(near.Raised(up), heightBlocks) {
			return near.Raised(up), true
		}
	}
	return near, false
}

// landSurface returns the cell on the ground of a column as it was generated, and whether that is above the water.
func (m *walkMap) landSurface(column world.Pos) (at world.Pos, dry bool) {
	land := m.blocks.Terrain()
	at = world.Pos{X: column.X, Y: land.Ground(column.X, column.Z), Z: column.Z}
	return at, at.Y >= land.WaterLevel(at.X, at.Z)
}

// canFallFrom reports whether what falls from a cell soon comes to rest, and not in lava.
func (m *walkMap) canFallFrom(at world.Pos) bool {
	// A jump adds to a drop.
	const deepestFallBlocks = maxDropBlocks + 2
	for down := range int64(deepestFallBlocks) {
		if kind := m.kindAt(at.Raised(-down)); kind.endsFall() {
			return kind != cellLava
		}
	}
	return false
}

// canBreak reports whether a block gives way to one who breaks what a hand digs in some seconds.
func (m *walkMap) canBreak(p world.Pos, hardestSeconds float64) bool {
	rules := m.rulesAt(p)
	isIdol := m.invasion.Active() && p == m.invasion.Idol
	return m.kindAt(p).isSolid() && rules.Power == 0 && rules.Seconds <= hardestSeconds && !isIdol
}
