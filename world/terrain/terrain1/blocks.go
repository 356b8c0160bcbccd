package terrain1

import (
	"errors"
	"fmt"

	"voxelcade/world"
)

// block is a block in this terrain's own numbering, which is the order of blocks.toml.
// A chunk is built of these, and only the finished chunk is translated into the world's materials.
type block uint8

const air block = 0

// blockVoxels is the blocks of one chunk, in the order of world.Index.
type blockVoxels = [world.ChunkVolume]block

// blockTraits is all that the generator knows about a block. blocks.toml explains each trait.
type blockTraits struct {
	Solid   bool `toml:"solid"`
	Liquid  bool `toml:"liquid"`
	Massive bool `toml:"massive"`
	Small   bool `toml:"small"`
	Leaves  bool `toml:"leaves"`
	Plant   bool `toml:"plant"`
}

// blockGroup is one entry of blocks.toml.
type blockGroup struct {
	blockTraits
	Names []string `toml:"names"`
}

// ownBlocks holds every block that the terrain can place.
type ownBlocks struct {
	names  []string
	byName map[string]block
	traits [256]blockTraits
}

func newOwnBlocks(groups []blockGroup) (*ownBlocks, error) {
	own := &ownBlocks{names: []string{"air"}, byName: map[string]block{"air": air}}
	for _, group := range groups {
		for _, name := range group.Names {
			if _, taken := own.byName[name]; taken {
				return nil, fmt.Errorf("two blocks are named %q", name)
			}
			if len(own.names) == len(own.traits) {
				return nil, fmt.Errorf("there may be %d blocks at most", len(own.traits)-1)
			}
			next := block(len(own.names))
			own.names = append(own.names, name)
			own.byName[name] = next
			own.traits[next] = group.blockTraits
		}
	}
	return own, nil
}

// findMaterials looks each block up in the game's table by its name.
func (own *ownBlocks) findMaterials(gameBlocks *world.BlockTable) (*world.ChunkPalette, error) {
	materials := new(world.ChunkPalette)
	var missing []error
	for i, name := range own.names {
		material, found := gameBlocks.Find(name)
		if !found {
			missing = append(missing, fmt.Errorf("terrain 1 needs a block named %q", name))
		}
		materials[i] = material
	}
	return materials, errors.Join(missing...)
}
