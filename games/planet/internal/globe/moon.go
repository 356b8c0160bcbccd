package globe

import (
	"sync"

	"voxelcade/assets"
	"voxelcade/render/draw"
)

// MoonFaces is how many looks a moon can have.
const MoonFaces = 3

// moonLayer is the rock of every moon, and rimeLayer is the ice of rings.
var (
	moonLayer = Layer{Density: 42, Capacity: 10, Conductivity: 0.4, Integrity: 0.9}
	rimeLayer = Layer{Density: 10, Capacity: 16, Conductivity: 0.7, Integrity: 0.4}
)

var moonMaps = func() (maps [MoonFaces]func() *draw.Map) {
	const texelsAcross = 112
	for face := range maps {
		maps[face] = sync.OnceValue(func() *draw.Map {
			kind := assets.Table[struct{ Face []*Kind }]("moons").Face[face]
			return NewSurface(kind, int64(face), texelsAcross).Map
		})
	}
	return maps
}()

// MoonMap returns the surface of the moons that have one of the faces. The first call for each takes a while.
func MoonMap(face int) *draw.Map { return moonMaps[face]() }
