// Package globe makes whole planets: a map of the surface, and the voxels under it.
package globe

import (
	"sync"

	"voxelcade/assets"
	"voxelcade/games/planet/internal/matter"
	"voxelcade/world"
)

// The materials of every planet. The first three are its face, which the map colours.
const (
	Land world.Material = 1 + iota
	Water
	Ice
	Crust
	Mantle
	Core
	Cinder // mantle that has been thrown out, and has cooled
	Slag   // core, likewise
	Materials
)

// Fallen is what each material is once it has settled again. That is as dense, and holds as much heat.
var Fallen = [Materials]world.Material{Land: Crust, Water: Ice, Ice: Ice, Crust: Crust, Mantle: Cinder, Core: Slag, Cinder: Cinder, Slag: Slag}

// Molten reports whether a material glows of itself.
func Molten(m world.Material) bool { return m == Mantle || m == Core }

// Layer is the crust, the mantle or the core.
type Layer struct {
	Density, Capacity       int
	Conductivity, Integrity float32
	Colors                  [2]uint32
	Glow                    float32
}

// Kind is one kind of planet. Heights run from about -1 to 1.
type Kind struct {
	Relief     float64 // the share of the radius that a height of 1 stands for
	Mountains  float64 // their height
	Craters    int
	Sea        float64  // its level
	Ramp, Seas []uint32 // colours from the lowest land up, and from the shore down
	Bands      bool     // it has weather in place of ground, and the ramp runs through that
	// Patch is a second colour of the ground, or that of the one great storm.
	Patch struct {
		Color uint32
		Cover float64
	}
	Fissures      uint32  // their colour, if it has any
	Caps          float64 // the sine of the latitude at which ice begins
	Gloss, Clouds float64
	Air           uint32
	Haze          float32 // how thick that is

	Crust, Mantle, Core Layer
}

// Kinds is every kind by name.
var Kinds = sync.OnceValue(func() map[string]*Kind { return assets.Table[map[string]*Kind]("planets") })

var water = Layer{Density: 10, Capacity: 16, Conductivity: 0.7, Integrity: 0.4}

// Substances returns how the materials behave, with each layer's integrity multiplied.
func (k *Kind) Substances(crust, mantle, core float64) matter.Substances {
	of := func(l *Layer, strength float64) matter.Substance {
		return matter.Substance{Density: l.Density, Capacity: l.Capacity, Conductivity: l.Conductivity, Integrity: l.Integrity * float32(strength)}
	}
	const loose = 0.6
	return matter.Substances{
		Land: of(&k.Crust, crust), Crust: of(&k.Crust, crust), Water: of(&water, crust), Ice: of(&water, crust),
		Mantle: of(&k.Mantle, mantle), Cinder: of(&k.Mantle, loose*mantle), Core: of(&k.Core, core), Slag: of(&k.Core, loose*core),
	}
}
