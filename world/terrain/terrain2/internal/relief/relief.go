// Package relief gives the land of terrain 2 at any point: a continent's smooth surface, with all that is finer.
//
// What changes over tens of metres is the outline (outline.go). It is worked out on a lattice and interpolated (sample.go),
// and then each point gets its sharp edges and its water (shape.go).
//
// Every step is a pure function of the point and of the size of the voxels that it is for.
// A coarse level leaves out only what is too small to show in it, so nothing jumps as the levels change.
package relief

import (
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/field"
	"voxelcade/world/terrain/terrain2/internal/continent"
)

const (
	// MaxOverhang is the furthest that three-dimensional noise moves the surface.
	MaxOverhang = 9
	// coarsestErodedVoxel is the largest voxel that shows a valley. Coarser levels erode no continent.
	coarsestErodedVoxel = 128
)

// Relief is the land of one world.
type Relief struct {
	Continents *continent.Map
	// Mottle and IslandCoast also shape the sky islands.
	Mottle, IslandCoast field.Fractal

	grove, knolls, crags, knobs, shores, trenches, cracks field.Fractal
	gullies                                               gullyNoise
}

// New returns the relief of a seed.
func New(seed chance.Seed) *Relief {
	// The order of these decides the seed of each.
	maker := &field.Maker{Seed: ^seed}
	return &Relief{
		Continents:  continent.NewMap(seed, maker),
		Mottle:      maker.Make(64, 3, 0.6),
		IslandCoast: maker.Make(90, 3, 0.5),
		grove:       maker.Make(330, 2, 0.55),
		knolls:      maker.Make(370, 3, 0.46),
		crags:       maker.Make(420, 1, 0),
		knobs:       maker.Make(58, 1, 0),
		shores:      maker.Make(210, 2, 0.35),
		trenches:    maker.Make(7000, 3, 0.3),
		cracks:      maker.Make(19, 2, 0.5),
		gullies:     newGullyNoise(seed),
	}
}

// Climate returns the warmth at the level of the sea, and the moisture, at (x, z). It erodes no continent.
func (r *Relief) Climate(x, z int64) (warmth, moisture float32) {
	layout := r.Continents.Layout(continent.CellAt(x, z))
	points := field.Batch{VoxelSize: 1}
	points.AddBlock(x, z)
	var sketch [1]continent.Sketch
	r.Continents.Sketch(&layout, &points, sketch[:])
	return sketch[0].Warmth, sketch[0].Moisture
}
