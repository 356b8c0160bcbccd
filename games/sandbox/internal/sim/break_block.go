package sim

import (
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
)

// breakBlock removes a block and drops what it gives, along with its other half and whatever it held up.
// Nothing breaks a sealed hoard.
func (w *World) breakBlock(at world.Pos, tool content.Tool, by PlayerID) {
	if w.sealed(at) {
		return
	}
	material := w.Blocks.At(at)
	role := w.Content.Rules(material).Role
	// A block whose mod is missing may have been a chest.
	wasChest := w.Content.Blocks.Table.IsPlaceholder(material) && w.Blocks.Record(chestRecord, at) != nil
	var held content.Slots
	if role == content.Chest || role == content.Hoard || wasChest {
		held = w.spillChest(at)
	}
	w.emit(Event{Kind: BlockBroken, Player: by, At: physics.CentreOf(at), Material: material})
	gave := w.dropYield(material, at, tool)
	w.noteBroken(by, w.placementAt(at), gave, held)

	if role == content.Door || role == content.Bed {
		if other, whole := w.otherHalf(at); whole {
			w.noteBroken(by, w.placementAt(other), nil, nil)
			// This half goes first, so that losing the other does not break it a second time.
			w.Blocks.Set(at, world.Air, 0)
			w.clearBlock(other, by)
		}
	}
	w.clearBlock(at, by)
}

// clearBlock empties a place, and breaks what can no longer stand beside it. A water plant leaves its water.
func (w *World) clearBlock(at world.Pos, by PlayerID) {
	left := w.terrain.LiquidIn(at)
	if left == w.Blocks.At(at) {
		left = world.Air
	}
	w.Blocks.Set(at, left, 0)
	for _, p := range w.Players {
		p.forgetBed(at)
	}
	w.breakUnsupportedAround(at, by)
}

func (w *World) breakUnsupportedAround(at world.Pos, by PlayerID) {
	for face := range world.Faces {
		next := at.Add(face.Normal())
		if !w.supported(w.placementAt(next)) {
			w.breakBlock(next, content.BareHand(), by)
		}
	}
}

// dropYield drops what a block gives to a tool, and returns that. In creative it is nothing.
func (w *World) dropYield(material world.Material, at world.Pos, tool content.Tool) (gave content.Slots) {
	d := w.dice()
	if w.Creative || w.isBarren(at) {
		return nil
	}
	for _, amount := range w.Content.Rules(material).Yield(tool) {
		stack := amount.Roll(&d)
		w.Drops.scatter(stack, physics.CentreOf(at), 0)
		gave = append(gave, stack)
	}
	return gave
}

// supported reports whether a block has what it needs to stay in its place.
func (w *World) supported(b placement) bool {
	rules := w.Content.Rules(b.material)
	shape := w.Content.Block(b.material).Shape
	above := b.at.Raised(1)
	below := b.at.Raised(-1)
	wall := b.at.Add(b.state.Wall().Normal())
	isFirstHalf := b.material != world.Air && b.material == rules.Halves[0]
	switch {
	case rules.Role == content.Ladder:
		joinsLadder := w.Blocks.At(below) == b.material || w.Blocks.At(above) == b.material
		return joinsLadder || w.terrain.IsSolid(wall) || w.terrain.IsSolid(below)
	case rules.Role == content.Vine:
		return w.terrain.IsSolid(above) || w.Blocks.At(above) == b.material
	case shape == world.Post && b.state&world.Hung != 0:
		return w.terrain.IsSolid(wall)
	case shape == world.Pad:
		return w.terrain.IsSolid(below) || w.terrain.IsLiquid(below)
	case shape == world.Cross && w.Content.Block(b.material).Liquid:
		return w.terrain.IsSolid(below) || w.Blocks.At(below) == b.material
	case shape == world.Cross, shape == world.Post, isFirstHalf:
		return w.terrain.IsSolid(below)
	}
	return true
}
