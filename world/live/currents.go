package live

import (
	"voxelcade/world"
	"voxelcade/world/terrain"
)

// CurrentAt returns how the water at p moves, if there is any. Only generated rivers run:
// not water that has been let into a ditch, nor that of a cave under the river's bed.
func (w *World) CurrentAt(p world.Pos) terrain.Current {
	if !w.blocks.Block(w.generatedAt(p)).Liquid || !w.blocks.Block(w.At(p)).Liquid {
		return terrain.Current{}
	}
	current := w.terrain.Current(p.X, p.Z)
	if current == (terrain.Current{}) || p.Y < w.terrain.Ground(p.X, p.Z) {
		return terrain.Current{}
	}
	return current
}

// CurrentAt is that of a World.
func (r *Replica) CurrentAt(p world.Pos) terrain.Current { return r.world.CurrentAt(p) }

// generatedAt returns the material that was generated at p.
func (w *World) generatedAt(p world.Pos) world.Material {
	return w.slot(p.Key(0)).generated.At(p.Index())
}

// wasGeneratedOpen reports whether p was air, or a plant that water sweeps away.
func (w *World) wasGeneratedOpen(p world.Pos) bool {
	return w.flows.rules.letsLiquidIn(w.generatedAt(p))
}

// isGeneratedWater reports whether p holds the source that it was made with, whatever has been cut or planted in it since.
func (w *World) isGeneratedWater(p world.Pos) bool {
	water := w.flows.rules.Water
	voxel := w.liquidVoxel(p)
	return voxel.Material == water && voxel.State == source && w.blocks.LiquidIn(w.generatedAt(p)) == water
}

// isHeldBack reports whether the liquid at one place keeps out of the next, as it has since it was generated.
// A river shows its side to the air at each step and fall. If an edit set that running, it would wake the next step, and so on.
func (w *World) isHeldBack(from, to world.Pos) bool {
	generated := w.generatedAt(to)
	wasAlwaysOpen := generated == world.Air || generated == w.At(to) && w.flows.rules.isSweptAway(generated)
	return wasAlwaysOpen && w.isGeneratedWater(from)
}

// Water that is let out of a river or a lake would fan out over a whole mountainside. So it soaks away:
// its thinning is the least Drop that it has, and grows at each ledge of the generated land. At mostThinning it spreads
// no more, which is within 7+6+...+1 blocks. A channel that was dug does not thin it. Every other flow has a thinning of 0.
const (
	thinningShift = 4
	mostThinning  = world.MaxDrop + 1
)

// thinningOf returns that of the liquid at p, which has some state.
func (w *World) thinningOf(p world.Pos, state world.State) int {
	// Terrain 1 has no water above the sea, and its flows stay as they were released.
	if state == source && w.terrain.Version() > 1 && w.isGeneratedWater(p) {
		return 1
	}
	return int(state >> thinningShift)
}
