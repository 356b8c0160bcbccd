package live

import "voxelcade/world"

// A falling block is in the grid at every moment, so no save can lose or double it.
// Its State holds how far it has fallen, and the source of liquid whose place it has borrowed.
const (
	atRest  world.State = 0
	inWater world.State = 1 << 3
	inLava  world.State = 1 << 4

	blocksFallenShift = 5
	// maxBlocksFallen is where the count stops, since the block has reached its full speed.
	maxBlocksFallen = 7
)

// ticksByBlocksFallen is how long each block of a fall through air takes.
var ticksByBlocksFallen = [maxBlocksFallen + 1]int64{10, 7, 5, 4, 4, 3, 3, 3}

// sinkTicks is how long each block of a fall through a source of liquid takes.
const sinkTicks = 12

func fallTicks(state world.State) int64 {
	if state&(inWater|inLava) != 0 {
		return sinkTicks
	}
	return ticksByBlocksFallen[state>>blocksFallenShift]
}

// updateFalling moves the loose block at p down by one, lands it, or has it wait for the way to clear.
func (w *World) updateFalling(p world.Pos, material world.Material, state world.State) {
	rules := w.flows.rules
	below := w.liquidVoxel(p.Add(down))
	hasRoom := rules.letsLiquidIn(below.Material) || rules.isLiquid(below.Material)
	isFalling := state != atRest
	waitsForBody := hasRoom && rules.isOccupied(p.Add(down))
	waitsForBlock := isFalling && rules.falls(below.Material) && below.State != atRest

	switch {
	case waitsForBody || waitsForBlock:
		w.schedule(p)
	case hasRoom:
		fallen := rules.stateAfterFalling(state, below)
		w.setAndReport(Event{Fell, p.Add(down), material}, material, fallen)
		w.setAndReport(Event{Fell, p, material}, rules.displacedBy(state), source)
		if !isFalling {
			w.sweepPlant(p.Add(up))
		}
	case isFalling:
		w.setAndReport(Event{Landed, p, material}, material, atRest)
	}
}

// stateAfterFalling returns the state of a block once it has taken the place of the voxel below it.
func (r *FlowRules) stateAfterFalling(state world.State, below world.Voxel) world.State {
	blocksFallen := min(state>>blocksFallenShift+1, maxBlocksFallen)
	fallen := blocksFallen << blocksFallenShift
	if !r.isLiquid(below.Material) || below.State != source {
		return fallen
	}
	if below.Material == r.Water {
		return fallen | inWater
	}
	return fallen | inLava
}

// displacedBy returns what a falling block in some state leaves behind when it moves on.
func (r *FlowRules) displacedBy(state world.State) world.Material {
	switch {
	case state&inWater != 0:
		return r.Water
	case state&inLava != 0:
		return r.Lava
	}
	return world.Air
}

// sweepPlant removes the plant at p, if there is one, when the ground has fallen from under it.
func (w *World) sweepPlant(p world.Pos) {
	plant := w.At(p)
	if liquid := w.blocks.LiquidIn(plant); liquid != plant {
		for stalk := p; w.At(stalk) == plant; stalk = stalk.Add(up) {
			w.setAndReport(Event{Swept, stalk, plant}, liquid, source)
		}
		return
	}
	if w.flows.rules.isSweptAway(plant) && w.blocks.Block(plant).Shape == world.Cross {
		w.setAndReport(Event{Swept, p, plant}, world.Air, 0)
	}
}
