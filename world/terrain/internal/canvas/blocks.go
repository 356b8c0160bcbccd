package canvas

import (
	"errors"
	"fmt"

	"voxelcade/world"
)

// Block is a block in this terrain's own numbering, which is the order of blocks.toml.
// A chunk is built of these, and only the finished chunk is translated into the world's materials.
type Block uint8

// Air is the empty block of every terrain.
const Air Block = 0

// Voxels is the blocks of one chunk, in the order of world.Index.
type Voxels = [world.ChunkVolume]Block

// Traits is all that the generator knows about a block. blocks.toml explains each trait.
type Traits struct {
	Solid   bool `toml:"solid"`
	Liquid  bool `toml:"liquid"`
	Massive bool `toml:"massive"`
	Small   bool `toml:"small"`
	Leaves  bool `toml:"leaves"`
	Plant   bool `toml:"plant"`
}

// Group is one entry of blocks.toml.
type Group struct {
	Traits
	Names []string `toml:"names"`
}

// Blocks holds every block that the terrain can place.
type Blocks struct {
	Names  []string
	ByName map[string]Block
	traits [256]Traits
}

// NewBlocks numbers the blocks of some groups in order.
func NewBlocks(groups []Group) (*Blocks, error) {
	own := &Blocks{Names: []string{"air"}, ByName: map[string]Block{"air": Air}}
	for _, group := range groups {
		for _, name := range group.Names {
			if _, taken := own.ByName[name]; taken {
				return nil, fmt.Errorf("two blocks are named %q", name)
			}
			if len(own.Names) == len(own.traits) {
				return nil, fmt.Errorf("there may be %d blocks at most", len(own.traits)-1)
			}
			next := Block(len(own.Names))
			own.Names = append(own.Names, name)
			own.ByName[name] = next
			own.traits[next] = group.Traits
		}
	}
	return own, nil
}

// FindMaterials looks each block up in the game's table by its name.
func (own *Blocks) FindMaterials(version int, gameBlocks *world.BlockTable) (*world.ChunkPalette, error) {
	materials := new(world.ChunkPalette)
	var missing []error
	for i, name := range own.Names {
		material, found := gameBlocks.Find(name)
		if !found {
			missing = append(missing, fmt.Errorf("terrain %d needs a block named %q", version, name))
		}
		materials[i] = material
	}
	return materials, errors.Join(missing...)
}
