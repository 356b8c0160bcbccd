package terrain1

import (
	"slices"

	"voxelcade/world/terrain"
	"voxelcade/world/terrain/internal/masonry"
	"voxelcade/world/terrain/internal/siting"
	"voxelcade/world/terrain/internal/underground"
)

// The tests that judge the terrain by the game's own blocks are in another package, since the
// game's blocks import this one. This file shows them what they need of its insides.

// SitesOf returns the sites of a generator of this version.
func SitesOf(g terrain.Generator) *siting.Map { return g.(*Generator).sites }

func Library() *masonry.Library { return &frozenTables().Library }

func Geology() *underground.Geology { return &frozenTables().Geology }

// BlockNames lists the blocks that the terrain places, but for air.
func BlockNames() []string { return slices.Clone(frozenTables().blocks.Names[1:]) }
