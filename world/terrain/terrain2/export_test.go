package terrain2

import (
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/internal/masonry"
	"voxelcade/world/terrain/internal/siting"
	"voxelcade/world/terrain/internal/underground"
	"voxelcade/world/terrain/terrain2/internal/features"
)

// The tests that judge the terrain by the game's own blocks are in another package, since the
// game's blocks import this one. This file shows them what they need of its insides.

// SitesOf returns the sites of a generator of this version.
func SitesOf(g terrain.Generator) *siting.Map { return g.(*Generator).sites }

func Library() *masonry.Library { return &frozenTables().Library }

func Geology() *underground.Geology { return &frozenTables().Geology }

func FeaturesOf(g terrain.Generator) *features.Map { return g.(*Generator).features }

func FeatureTables() *features.Tables { return &frozenTables().Tables }
