package planet

import (
	"voxelcade/games/planet/internal/globe"
	"voxelcade/games/planet/internal/sim"
)

// shapeDebounceTicks is how long a shape must stay as it is before it is built, so that a key can step through several values.
const shapeDebounceTicks = 12

// blueprint is all that a new planet is made from.
type blueprint struct {
	shape      sim.Shape
	satellites sim.Satellites
	seed       int64
}

// globeBuilder builds a new planet on another goroutine, while the old one plays on. It hands it over after
// a number of ticks that depends on the shape alone, so a journal replays the same on any machine.
type globeBuilder struct {
	wanted         blueprint
	ticksUnchanged int

	building blueprint
	// result is nil while nothing is being built.
	result    chan *globe.Globe
	ticksLeft int
}

func (b *globeBuilder) busy() bool { return b.result != nil }

// skipDebounce lets a blueprint be built at once.
func (b *globeBuilder) skipDebounce(wanted blueprint) {
	b.wanted = wanted
	b.ticksUnchanged = shapeDebounceTicks
}

// tick returns the globe of the wanted blueprint in the tick that it is to replace the present one, and otherwise nil.
func (b *globeBuilder) tick(presentGlobe *globe.Globe, present, wanted blueprint, sliderHeld bool) *globe.Globe {
	b.ticksUnchanged++
	if wanted != b.wanted {
		b.wanted = wanted
		b.ticksUnchanged = 0
	}
	if b.busy() {
		return b.collect()
	}
	if wanted == present || sliderHeld || b.ticksUnchanged < shapeDebounceTicks {
		return nil
	}
	if sameVoxels(wanted, present) {
		return presentGlobe
	}
	b.start(presentGlobe, present)
	return nil
}

// sameVoxels reports whether two blueprints differ at most in satellites and size, which only scales the voxels.
func sameVoxels(a, b blueprint) bool {
	a.shape.Size = b.shape.Size
	return a.shape == b.shape && a.seed == b.seed
}

func (b *globeBuilder) start(presentGlobe *globe.Globe, present blueprint) {
	// At the default detail, one 2.6 GHz core needs about 50 ticks for the voxels and the surface together.
	const leastTicks, voxelTicks, surfaceTicks = 6, 16, 54
	shape, seed := b.wanted.shape, b.wanted.seed
	scale := float64(shape.Detail) / float64(sim.Default.Shape.Detail)
	b.ticksLeft = leastTicks + int(voxelTicks*scale*scale*scale)

	var reusedSurface *globe.Surface
	if shape.Type == present.shape.Type && shape.Detail == present.shape.Detail && seed == present.seed {
		reusedSurface = presentGlobe.Surface
	} else {
		b.ticksLeft += int(surfaceTicks * scale * scale)
	}

	result := make(chan *globe.Globe, 1)
	b.building = b.wanted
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
