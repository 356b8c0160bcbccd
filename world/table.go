package world

import (
	"bytes"
	"fmt"
	"slices"
	"sync"
)

// MaterialCount is how many materials there can be, air and placeholders included.
const MaterialCount = 1 << 16

// BlockTable says which block each Material is, throughout a world or a model. It never changes.
//
// Every material from Len upwards is a placeholder, which stands for a block that a saved world
// names and the table lacks. All placeholders share one Block, which is opaque and solid.
type BlockTable struct {
	blocks []Block // The last is the placeholder.
	traits *[MaterialCount]traitSet
	byName map[string]Material
	// liquids holds what LiquidIn returns for each block. It is nil if none is a water plant.
	liquids []Material
	// bytesArePlain means that every material that fits a byte, but air, is opaque and has no other trait.
	bytesArePlain bool
}

var (
	airBlock         = Block{Name: "air"}
	placeholderBlock = Block{Name: "unknown block", Class: Opaque, Solid: true}
)

// NewBlockTable returns a table in which blocks[i] is material i+1, after Air.
func NewBlockTable(blocks []Block) (*BlockTable, error) {
	if len(blocks) >= MaterialCount {
		return nil, fmt.Errorf("there are %d blocks, and at most %d can be numbered", len(blocks), MaterialCount-1)
	}
	byName := map[string]Material{airBlock.Name: Air}
	for i, block := range blocks {
		if _, taken := byName[block.Name]; taken {
			return nil, fmt.Errorf("two blocks are named %q", block.Name)
		}
		if err := block.validate(); err != nil {
			return nil, fmt.Errorf("block %q: %w", block.Name, err)
		}
		byName[block.Name] = Material(i + 1)
	}
	t := newBlockTable(blocks, byName)
	for _, block := range blocks {
		if liquid := t.Block(byName[block.Within]); block.Within != "" && (!liquid.Liquid || liquid.Class != Translucent) {
			return nil, fmt.Errorf("block %q: it stands within %q, which is no translucent liquid", block.Name, block.Within)
		}
	}
	return t, nil
}

func newBlockTable(blocks []Block, byName map[string]Material) *BlockTable {
	t := &BlockTable{
		blocks: slices.Concat([]Block{airBlock}, blocks, []Block{placeholderBlock}),
		traits: new([MaterialCount]traitSet),
		byName: byName,
	}
	for m := 1; m < t.Len(); m++ {
		t.traits[m] = t.blocks[m].traits()
	}
	placeholderTraits := placeholderBlock.traits()
	for m := t.Len(); m < MaterialCount; m++ {
		t.traits[m] = placeholderTraits
	}
	t.bytesArePlain = bytes.Count(t.traits[:PaletteSize], []traitSet{1 << IsOpaque}) == PaletteSize-1
	t.findLiquids()
	return t
}

func (t *BlockTable) findLiquids() {
	if !slices.ContainsFunc(t.blocks, func(b Block) bool { return b.Within != "" }) {
		return
	}
	t.liquids = make([]Material, t.Len())
	for m := range t.liquids {
		t.liquids[m] = Material(m)
		if within := t.blocks[m].Within; within != "" {
			t.liquids[m] = t.byName[within]
		}
	}
}

// OpaquePalette returns the table for a palette of colours, as a voxel file has: its 255 blocks are all plain solid cubes.
func OpaquePalette() *BlockTable { return opaqueTable() }

var opaqueTable = sync.OnceValue(func() *BlockTable {
	return newBlockTable(slices.Repeat([]Block{{Solid: true}}, PaletteSize-1), nil)
})

// Distant returns the table for chunks seen from afar, where cut-out blocks are opaque.
func (t *BlockTable) Distant() *BlockTable {
	blocks := slices.Clone(t.blocks[1:t.Len()])
	for i := range blocks {
		if blocks[i].Class == Cutout {
			blocks[i].Class = Opaque
		}
	}
	return newBlockTable(blocks, t.byName)
}

// Len returns how many materials the table lists, air included.
func (t *BlockTable) Len() int { return len(t.blocks) - 1 }

// IsPlaceholder reports whether m lies past the end of the table.
func (t *BlockTable) IsPlaceholder(m Material) bool { return int(m) >= t.Len() }

// Block returns the description of m, which the caller must not change.
func (t *BlockTable) Block(m Material) *Block { return &t.blocks[min(int(m), t.Len())] }

// Has reports whether m has a trait.
func (t *BlockTable) Has(m Material, trait Trait) bool { return t.traits[m]>>trait&1 != 0 }

// LiquidIn returns the liquid that a water plant stands within, and any other material as it is.
func (t *BlockTable) LiquidIn(m Material) Material {
	if int(m) >= len(t.liquids) {
		return m
	}
	return t.liquids[m]
}

// HasWaterPlants reports whether any block stands within a liquid.
func (t *BlockTable) HasWaterPlants() bool { return t.liquids != nil }

// Find returns the material with the given name. It finds no placeholder.
func (t *BlockTable) Find(name string) (Material, bool) {
	m, ok := t.byName[name]
	return m, ok
}
