package planet

import (
	"voxelcade/games/planet/internal/globe"
	"voxelcade/games/planet/internal/sim"
)

// shapeDebounceTicks is how long a shape must stay as it is before it is built, so that a key can step through several values.
const shapeDebounceTicks = 12

// globeBuilder builds a new planet on another goroutine, while the old one plays on. It hands it over after
// a number of ticks that depends on the shape alone, so a journal replays the same on any machine.
type globeBuilder struct {
	wanted         sim.Shape
	ticksUnchanged int

	building sim.Shape
	// result is nil while nothing is being built.
	result    chan *globe.Globe
	ticksLeft int
}

func (b *globeBuilder) busy() bool { return b.result != nil }

// tick returns the globe of the wanted shape in the tick that it is to replace the present one, and otherwise nil.
func (b *globeBuilder) tick(present *sim.Space, wanted sim.Shape, seed int64, sliderHeld bool) *globe.Globe {
	b.ticksUnchanged++
	if wanted != b.wanted {
		b.wanted = wanted
		b.ticksUnchanged = 0
	}
	if b.busy() {
		return b.collect()
	}
	if wanted == present.Shape || sliderHeld || b.ticksUnchanged < shapeDebounceTicks {
		return nil
	}
	if sameVoxels(wanted, present.Shape) {
		return present.Globe
	}
	b.start(present, seed)
	return nil
}

// sameVoxels reports whether two shapes differ at most in size, which only scales the voxels.
func sameVoxels(a, b sim.Shape) bool {
	a.Size = b.Size
	return a == b
}

func (b *globeBuilder) start(present *sim.Space, seed int64) {
	// At the default detail, one 2.6 GHz core needs about 50 ticks for the voxels and the surface together.
	const leastTicks, voxelTicks, surfaceTicks = 6, 16, 54
	shape := b.wanted
	scale := float64(shape.Detail) / float64(sim.Default.Shape.Detail)
	b.ticksLeft = leastTicks + int(voxelTicks*scale*scale*scale)

	var reusedSurface *globe.Surface
	if shape.Type == present.Shape.Type && shape.Detail == present.Shape.Detail {
		reusedSurface = present.Globe.Surface
	} else {
		b.ticksLeft += int(surfaceTicks * scale * scale)
	}

	result := make(chan *globe.Globe, 1)
	b.building = shape
	b.result = result
	go func() { result <- sim.BuildGlobe(shape, seed, reusedSurface) }()
}

// collect counts down, and then waits for the globe, unless it is no longer wanted.
func (b *globeBuilder) collect() *globe.Globe {
	b.ticksLeft--
	if b.ticksLeft > 0 {
		return nil
	}
	result := b.result
	b.result = nil
	if !sameVoxels(b.building, b.wanted) {
		return nil
	}
	return <-result
}
