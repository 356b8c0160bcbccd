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

// isHeldBack reports whether the liquid at one place keeps out of the next, as it has since it was generated.
// A river shows its side to the air at each step and fall. If an edit set that running, it would wake the next step, and so on.
func (w *World) isHeldBack(from, to world.Pos) bool {
	generated := w.generatedAt(to)
	wasAlwaysOpen := generated == world.Air || generated == w.At(to) && w.flows.rules.isSweptAway(generated)
	return wasAlwaysOpen && w.liquidAt(from) == w.flows.rules.Water && !w.Edited(from)
}
