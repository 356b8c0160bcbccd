package sim

import (
	"math"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/physics"
	"voxelcade/world"
)

// These are the game's own bits of a block's state. They are saved, so they must stay.
const (
	doorOpen       world.State = 1 << 3
	doorHingedLeft world.State = 1 << 4
	// logPlaced marks a log that a player has built with, which is then part of no tree.
	logPlaced world.State = 1 << 5
	// The two bits from bedDirectionShift say which way the other half of a bed lies.
	bedDirectionShift = 6
)

// direction is one of the four level directions, counted clockwise from north.
type direction uint8

var directionFaces = [4]world.Face{world.NegZ, world.PosX, world.PosZ, world.NegX}

// facingOf returns the direction that is nearest to where a body looks.
func facingOf(body *movement.Body) direction {
	return direction(int(math.Round(body.Yaw/(math.Pi/2))) & 3)
}

// turned returns the direction some quarter turns clockwise.
func (d direction) turned(quarters direction) direction { return (d + quarters) & 3 }

func (d direction) face() world.Face { return directionFaces[d] }

func (d direction) step() world.Pos { return d.face().Normal() }

// placement is one block in its place.
type placement struct {
	at       world.Pos
	material world.Material
	state    world.State
	// doubles says that it takes the place of a slab, as the block that two of them make.
	doubles bool
}

func (w *World) placementAt(at world.Pos) placement {
	return placement{at: at, material: w.Blocks.At(at), state: w.Blocks.State(at)}
}

// placeBlock builds with a material against the aimed block, and reports whether it could.
func (p *Player) placeBlock(hit physics.Hit, material world.Material) bool {
	w := p.world
	placements := w.planPlacement(hit, material, &p.Body)
	for _, b := range placements {
		if !w.hasRoomFor(b) || p.wouldHurtFriend(b) {
			return false
		}
	}
	// A second half is held up by the first.
	if !w.supported(placements[0]) {
		return false
	}
	inventoryBefore := p.Inventory
	p.useUpHeld()
	p.build(placements, &inventoryBefore)
	p.startSwing(content.BareHand())
	p.emit(Event{Kind: BlockPlaced, At: physics.CentreOf(placements[0].at), Material: material})
	return true
}

// hasRoomFor reports whether a block may take the place of what is there.
func (w *World) hasRoomFor(b placement) bool {
	if max(b.at.X, -b.at.X, b.at.Y, -b.at.Y, b.at.Z, -b.at.Z) > world.Limit {
		return false
	}
	there := w.Blocks.At(b.at)
	wet := w.terrain.IsLiquid(b.at)
	isOpenLiquid := wet && w.terrain.LiquidIn(b.at) == there
	replaceable := b.doubles || there == world.Air || isOpenLiquid || w.terrain.RoleAt(b.at) == content.Weed
	if !replaceable || there == b.material {
		return false
	}
	block := w.Content.Block(b.material)
	if block.Solid {
		return !w.blocksBuilding(physics.BoxOf(b.at, block.ShapeIn(b.state)))
	}
	if block.Within != "" {
		// It will leave a source when it is dug, so it must take the place of one.
		return w.terrain.LiquidIn(b.at) == w.Content.Blocks.Table.LiquidIn(b.material) && w.Blocks.State(b.at) == 0
	}
	// Other plants, and torches, do not stand in a liquid.
	return block.Class != world.Shaped || !wet
}

// planPlacement returns the one or two blocks that building with a material comes to.
func (w *World) planPlacement(hit physics.Hit, material world.Material, builder *movement.Body) []placement {
	rules := w.Content.Rules(material)
	if rules.Doubled != world.Air && w.Blocks.At(hit.Block) == material && w.aimsAtOpenHalf(hit) {
		return []placement{{at: hit.Block, material: rules.Doubled, doubles: true}}
	}

	// A weed is built over, as if the ground under it had been aimed at.
	b := placement{at: hit.Block, material: material}
	face := world.PosY
	if w.terrain.RoleAt(hit.Block) != content.Weed {
		face = hit.Face
		b.at = hit.Block.Add(face.Normal())
	}

	switch rules.Role {
	case content.Door:
		return w.planDoor(b.at, rules.Halves, facingOf(builder))
	case content.Bed:
		return planBed(b.at, rules.Halves, facingOf(builder))
	case content.Ladder:
		return []placement{w.planLadder(b, hit.Block, face, builder)}
	case content.Log:
		b.state = logPlaced
		return []placement{b}
	}
	return []placement{w.planShape(b, hit, face)}
}

// aimsAtOpenHalf reports whether the aimed block is a slab, and the aimed face is the one in the middle of its voxel.
func (w *World) aimsAtOpenHalf(hit physics.Hit) bool {
	_, shape := w.Blocks.Block(hit.Block)
	return shape == world.Slab && hit.Face == world.PosY || shape == world.UpperSlab && hit.Face == world.NegY
}

// planLadder stands a ladder against the aimed wall. A ladder that is aimed at grows from the end that is looked towards.
func (w *World) planLadder(b placement, aimed world.Pos, face world.Face, builder *movement.Body) placement {
	if w.terrain.RoleAt(aimed) != content.Ladder {
		wall := face.Opposite()
		if face.Axis() == 1 {
			wall = facingOf(builder).face()
		}
		b.state = world.Against(wall)
		return b
	}
	growth := int64(1)
	if builder.Pitch < 0 {
		growth = -1
	}
	b.at = aimed
	for w.terrain.RoleAt(b.at) == content.Ladder {
		b.state = w.Blocks.State(b.at)
		b.at = b.at.Raised(growth)
	}
	return b
}

// planShape hangs a torch on a wall, chooses the half of a slab, and floats a pad.
func (w *World) planShape(b placement, hit physics.Hit, face world.Face) placement {
	onWall := face.Axis() != 1
	switch w.Content.Block(b.material).Shape {
	case world.Post:
		if onWall && w.terrain.IsSolid(hit.Block) {
			b.state = world.Against(face.Opposite()) | world.Hung
		}
	case world.Slab:
		doubled := w.Content.Rules(b.material).Doubled
		if doubled != world.Air && w.Blocks.At(b.at) == b.material {
			return placement{at: b.at, material: doubled, doubles: true}
		}
		aimedHigh := hit.Point[1]-float64(b.at.Y) > 0.5
		if face == world.NegY || onWall && aimedHigh {
			b.state = world.Upper
		}
	case world.Pad:
		for w.terrain.IsLiquid(b.at) {
			b.at = b.at.Raised(1)
		}
	}
	return b
}
