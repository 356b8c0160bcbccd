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

// blockTable holds every block that the terrain can place.
type blockTable struct {
	names  []string
	byName map[string]block
	traits [256]blockTraits
}

func newBlockTable(groups []blockGroup) (*blockTable, error) {
	table := &blockTable{names: []string{"air"}, byName: map[string]block{"air": air}}
	for _, group := range groups {
		for _, name := range group.Names {
			if _, taken := table.byName[name]; taken {
				return nil, fmt.Errorf("two blocks are named %q", name)
			}
			if len(table.names) == len(table.traits) {
				return nil, fmt.Errorf("there may be %d blocks at most", len(table.traits)-1)
			}
			next := block(len(table.names))
			table.names = append(table.names, name)
			table.byName[name] = next
			table.traits[next] = group.blockTraits
		}
	}
	return table, nil
}

// findMaterials looks each block up in a palette by its name.
func (t *blockTable) findMaterials(palette *world.BlockTable) (*world.ChunkPalette, error) {
	materials := new(world.ChunkPalette)
	var missing []error
	for i, name := range t.names {
		material, found := palette.Find(name)
		if !found {
			missing = append(missing, fmt.Errorf("terrain 1 needs a block named %q", name))
		}
		materials[i] = material
	}
	return materials, errors.Join(missing...)
}
