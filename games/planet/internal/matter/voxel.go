// Package matter is solid bodies of voxels that can be carved, heated and split.
// It knows nothing of where a body is: every length is in voxels of one shared grid.
package matter

import "github.com/go-gl/mathgl/mgl64"

// Material is an index into Substances. A body has few, so it keeps them as single bytes, without palettes.
type Material uint8

// Air is the material where a body has no voxel.
const Air Material = 0

// Substance is how one material behaves.
type Substance struct {
	// Density is the mass of one voxel.
	Density int
	// HeatCapacity is the energy that raises one voxel's heat by 1.
	HeatCapacity int
	// Conductivity runs from 0 to 1.
	Conductivity float32
	// Integrity is how strongly a cold, unworn voxel resists being taken.
	Integrity float32
}

// Substances holds the behaviour of each material.
type Substances [16]Substance

// Voxel is one voxel on its way out of a body, or into one.
type Voxel struct {
	X, Y, Z  int
	Material Material
	// Heat is 0 at the body's own temperature, and 1 where rock melts.
	Heat float32
	// Wear runs from 0 to 1.
	Wear float32
}

// Centre returns the middle of the voxel.
func (v *Voxel) Centre() mgl64.Vec3 {
	return mgl64.Vec3{float64(v.X) + 0.5, float64(v.Y) + 0.5, float64(v.Z) + 0.5}
}

// IntegrityShare returns the share of its substance's integrity that heat and wear have left.
func (v *Voxel) IntegrityShare() float32 {
	const lostWhenWorn, lostWhenMolten = 0.7, 0.5
	return (1 - lostWhenWorn*v.Wear) * (1 - lostWhenMolten*min(v.Heat, 1))
}
