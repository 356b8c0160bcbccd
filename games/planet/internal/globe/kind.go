// Package globe makes whole planets: a map of the surface, and the voxels under it.
package globe

import (
	"sync"

	"voxelcade/assets"
	"voxelcade/games/kit/ease"
	"voxelcade/games/planet/internal/matter"
)

// These are the materials of every planet. Land is its surface, which the map colours. Water is spray.
const (
	Land matter.Material = 1 + iota
	Water
	Ice
	Crust
	Mantle
	Core
	// Cinder is mantle that has been thrown out and has cooled, and Slag is core that has.
	Cinder
	Slag
	// Regolith is the surface of a moon, and Stone is the rest of it. Rime is the ice of rings.
	Regolith
	Stone
	Rime
	MaterialCount
)

// MaterialNames is what a shader pack calls them.
var MaterialNames = []string{
	Land: "land", Water: "water", Ice: "ice", Crust: "crust", Mantle: "mantle", Core: "core", Cinder: "cinder", Slag: "slag",
	Regolith: "regolith", Stone: "stone", Rime: "rime",
}

// Settled is what each material becomes once it has fallen back. That is as dense, and holds as much heat.
var Settled = [MaterialCount]matter.Material{
	Land:   Crust,
	Water:  Ice,
	Ice:    Ice,
	Crust:  Crust,
	Mantle: Cinder,
	Core:   Slag,
	Cinder: Cinder,
	Slag:   Slag,

	Regolith: Stone,
	Stone:    Stone,
	Rime:     Rime,
}

// IsMolten reports whether a material glows of itself.
func IsMolten(m matter.Material) bool { return m == Mantle || m == Core }

// Layer is the crust, the mantle or the core. Its first four fields are those of a matter.Substance.
type Layer struct {
	Density, Capacity       int
	Conductivity, Integrity float32
	Colors                  [2]uint32
	Glow                    float32
}

// Kind is one kind of planet. The names of its fields are the keys of the planets table.
// Heights run from about -1 to 1, and colours are 0xRRGGBB.
type Kind struct {
	// Relief is the share of the radius that a height of 1 stands for.
	Relief float64
	// Mountains is the height that ridges add.
	Mountains float64
	// Craters is how many there are.
	Craters int
	// Sea is the height of the water, and Abyss is the share of the radius by which the open sea is deeper than its relief.
	Sea, Abyss float64
	// Ramp is the colours of the land from the lowest up, and Seas those of the water from the shore down.
	Ramp, Seas []uint32
	// Bands gives it belts of cloud, which flow as a sea does, and the ramp runs through those.
	Bands bool
	// Inhabited gives it forests and cities. Icy says that its rock is ice, which melts into water.
	Inhabited, Icy bool
	// Temperature is the degrees Celsius at the edge of its ice caps.
	Temperature float64
	// Patch is a second colour of the ground, or that of the one great storm.
	Patch struct {
		Color uint32
		Cover float64
	}
	// Fissures is the colour of cracks in the ground, or 0 for none.
	Fissures uint32
	// Caps is the sine of the latitude at which ice begins.
	Caps          float64
	Gloss, Clouds float64
	// Air is the colour of the atmosphere, and Haze is how thick that is.
	Air  uint32
	Haze float32

	Crust, Mantle, Core Layer
}

// HasSea reports whether it begins with any liquid.
func (k *Kind) HasSea() bool { return k.Sea > -greatestHeight }

// groundRadius returns the share of the planet's radius at which ground of some height lies. The sea's top is at 1.
func (k *Kind) groundRadius(height float64) float64 {
	const shelfDepth, abyssDepth = 0.03, 0.36
	if !k.HasSea() {
		return 1 + k.Relief*height
	}
	return 1 + k.Relief*(height-k.Sea) - k.Abyss*ease.Smooth(shelfDepth, abyssDepth, k.Sea-height)
}

// Kinds returns every kind by name.
var Kinds = sync.OnceValue(func() map[string]*Kind { return assets.Table[map[string]*Kind]("planets") })

// WaterDensity is the mass of a voxel of water or of ice.
const WaterDensity = 10

// waterLayer is spray and loose ice. Seas and ice caps are not voxels.
var waterLayer = Layer{Density: WaterDensity, Capacity: 16, Conductivity: 0.7, Integrity: 0.4}

func (l *Layer) substance(strength float64) matter.Substance {
	return matter.Substance{
		Density:      l.Density,
		HeatCapacity: l.Capacity,
		Conductivity: l.Conductivity,
		Integrity:    l.Integrity * float32(strength),
	}
}

// Substances returns how the materials behave, with each layer's integrity multiplied by a strength.
func (k *Kind) Substances(crustStrength, mantleStrength, coreStrength float64) matter.Substances {
	const rubbleStrength = 0.6
	return matter.Substances{
		Land:   k.Crust.substance(crustStrength),
		Water:  waterLayer.substance(crustStrength),
		Ice:    waterLayer.substance(crustStrength),
		Crust:  k.Crust.substance(crustStrength),
		Mantle: k.Mantle.substance(mantleStrength),
		Core:   k.Core.substance(coreStrength),
		Cinder: k.Mantle.substance(rubbleStrength * mantleStrength),
		Slag:   k.Core.substance(rubbleStrength * coreStrength),

		Regolith: moonLayer.substance(1),
		Stone:    moonLayer.substance(1),
		Rime:     rimeLayer.substance(1),
	}
}
