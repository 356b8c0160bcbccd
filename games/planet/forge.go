package planet

import (
	"voxelcade/games/planet/internal/globe"
	"voxelcade/games/planet/internal/sim"
)

// patience is the ticks for which a shape must stay as it is, so that a key can step through several values.
const patience = 12

// forge builds a new planet on another goroutine, while the old one plays on. It hands it over after
// a number of ticks that depends on the shape alone, so a journal replays the same on any machine.
type forge struct {
	wanted  sim.Shape
	settled int // ticks for which that has not changed

	building sim.Shape
	built    chan *globe.Globe // nil while it is idle
	due      int               // ticks
}

func (f *forge) busy() bool { return f.built != nil }

// tick returns the planet of the wanted shape in the tick that it is to replace the present one, and otherwise nil.
func (f *forge) tick(present *sim.Space, wanted sim.Shape, seed int64, dragging bool) *globe.Globe {
	f.settled++
	if wanted != f.wanted {
		f.wanted, f.settled = wanted, 0
	}
	switch {
	case f.busy():
		return f.collect()
	case wanted == present.Shape || dragging || f.settled < patience:
	case sameVoxels(wanted, present.Shape):
		return present.Globe
	default:
		f.start(present, seed)
	}
	return nil
}

// sameVoxels reports whether two shapes differ at most in size, which only scales the voxels.
func sameVoxels(a, b sim.Shape) bool {
	a.Size = b.Size
	return a == b
}

func (f *forge) start(present *sim.Space, seed int64) {
	// At the default detail, one 2.6 GHz core needs about 50 ticks for both.
	const leastTicks, voxelTicks, faceTicks = 6, 16, 54
	shape := f.wanted
	built := make(chan *globe.Globe, 1)
	face := present.Globe.Face
	scale := float64(shape.Detail) / float64(sim.Default.Shape.Detail)
	f.building = shape
	f.built = built
	f.due = leastTicks + int(voxelTicks*scale*scale*scale)
	if shape.Type != present.Shape.Type || shape.Detail != present.Shape.Detail {
		face = nil
		f.due = f.due + int(faceTicks*scale*scale)
	}
	go func() { built <- sim.Build(shape, seed, face) }()
}

// collect waits for a planet that is due, and drops one that is no longer wanted.
func (f *forge) collect() (g *globe.Globe) {
	f.due--
	if f.due > 0 {
		return nil
	}
	if sameVoxels(f.building, f.wanted) {
		g = <-f.built
	}
	f.built = nil
	return g
}
