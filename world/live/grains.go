package live

import "voxelcade/world"

// A falling block is in the grid at every moment, so no save can lose or double it.
// Its State holds how far it has fallen, and the source of liquid whose place it has borrowed.
const (
	inWater world.State = 8 << iota
	inLava
	fallenShift = 5
)

// stepTicks is how long each block of a fall takes, up to its full speed.
var stepTicks = [8]int64{10, 7, 5, 4, 4, 3, 3, 3}

const sinkTicks = 12

func fallTicks(state world.State) int64 {
	if state&(inWater|inLava) != 0 {
		return sinkTicks
	}
	return stepTicks[state>>fallenShift]
}

// fall gives the loose block at p its turn.
func (w *World) fall(p world.Pos, m world.Material, state world.State) {
	n, to := w.flows.nature, p.Add(down)
	below := w.voxel(to)
	free := n.open(below.Material) || n.liquid(below.Material)
	switch {
	case free && n.Occupied != nil && n.Occupied(to), state != 0 && n.falls(below.Material) && below.State != 0:
		w.wake(p)
		return
	case !free && state != 0:
		w.change(Landed, p, m, 0, m)
		return
	case !free:
		return
	}

	behind := world.Air
	next := min(state>>fallenShift+1, world.State(len(stepTicks)-1)) << fallenShift
	if state&inWater != 0 {
		behind = n.Water
	} else if state&inLava != 0 {
		behind = n.Lava
	}
	if n.liquid(below.Material) && below.State == source {
		if below.Material == n.Water {
			next |= inWater
		} else {
			next |= inLava
		}
	}
	w.change(Fell, to, m, next, m)
	w.change(Fell, p, behind, source, m)
	if plant := w.At(p.Add(up)); state == 0 && n.frail(plant) && w.palette.Block(plant).Shape == world.Cross {
		w.change(Swept, p.Add(up), world.Air, 0, plant)
	}
}
