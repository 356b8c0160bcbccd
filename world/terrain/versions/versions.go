// Package versions opens any released version of the terrain by its number, which a world's header holds.
//
// To add a version, give it a package beside terrain1, add it to the list in this file and raise Latest.
package versions

import (
	"fmt"
	"slices"

	"voxelcade/world"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/terrain1"
	"voxelcade/world/terrain/terrain2"
)

// Latest is the version that new worlds get.
const Latest = 2

// version is what the package of each version provides.
type version struct {
	open         func(seed int64, blocks *world.BlockTable) (terrain.Generator, error)
	biomeNames   func() []string
	stratumNames func() []string
}

// released holds version n at index n-1. No version ever leaves it.
var released = [Latest]version{
	{open: terrain1.New, biomeNames: terrain1.BiomeNames, stratumNames: terrain1.StratumNames},
	{open: terrain2.New, biomeNames: terrain2.BiomeNames, stratumNames: terrain2.StratumNames},
}

// Open returns the generator of a version for a seed. The generator finds its blocks in the table by name,
// and it is an error if one is missing. Nothing else about the table changes what is generated.
func Open(number int, seed int64, blocks *world.BlockTable) (terrain.Generator, error) {
	if number < 1 || number > Latest {
		return nil, fmt.Errorf("its terrain is version %d, which this release does not make", number)
	}
	return released[number-1].open(seed, blocks)
}

// CheckBlocks returns an error if the table lacks a block that any version needs.
func CheckBlocks(blocks *world.BlockTable) error {
	for _, v := range released {
		if _, err := v.open(0, blocks); err != nil {
			return err
		}
	}
	return nil
}

// BiomeNames returns the name of every biome that any version has, sorted.
func BiomeNames() []string {
	var names []string
	for _, v := range released {
		names = append(names, v.biomeNames()...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// StratumNames returns the name of every stratum that any version has, sorted.
func StratumNames() []string {
	var names []string
	for _, v := range released {
		names = append(names, v.stratumNames()...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}
