package vox

import (
	"cmp"
	"hash/fnv"
	"math/bits"
	"strings"

	"github.com/Tnze/go-mc/nbt"
	"github.com/lucasb-eyer/go-colorful"

	"voxelcade/world"
)

const (
	// maxBlockStates and maxBlockStateBytes are far past those of any real world, with any mods.
	maxBlockStates     = 1 << 17
	maxBlockStateBytes = 2048
)

// BlockState is a block of Minecraft.
type BlockState struct {
	// Name is bare for the game's own blocks, such as "oak_slab", and has a namespace for a mod's, such as "create:shaft".
	Name string
	// Properties holds those that the file gives, such as "type": "top".
	Properties map[string]string
}

// parseBlockState reads one in the form "minecraft:oak_slab[type=top,waterlogged=false]".
func parseBlockState(text string) BlockState {
	name, properties, _ := strings.Cut(strings.TrimSuffix(text, "]"), "[")
	state := BlockState{Name: strings.TrimPrefix(name, "minecraft:"), Properties: map[string]string{}}
	for property := range strings.SplitSeq(properties, ",") {
		if key, value, found := strings.Cut(property, "="); found {
			state.Properties[key] = value
		}
	}
	return state
}

// decodeBlockState reads an entry of a palette. It is a compound with a name and properties, or from 26.3 on may be only a name.
func decodeBlockState(entry nbt.RawMessage) (BlockState, error) {
	var tags struct {
		Name       string
		ID         string `nbt:"id"`
		Properties map[string]string
	}
	var err error
	if entry.Type == nbt.TagString {
		err = entry.Unmarshal(&tags.Name)
	} else {
		err = entry.Unmarshal(&tags)
	}
	name := cmp.Or(tags.Name, tags.ID)
	if err == nil && name == "" {
		// A name that shares its list with compounds is wrapped in one, under an empty key.
		var wrapper map[string]string
		err = entry.Unmarshal(&wrapper)
		name = wrapper[""]
	}
	if err != nil || name == "" {
		return BlockState{}, damagedf("a palette lists something that is not a block")
	}
	return BlockState{Name: strings.TrimPrefix(name, "minecraft:"), Properties: tags.Properties}, nil
}

func (s BlockState) isInvisible() bool {
	switch s.Name {
	case "air", "cave_air", "void_air", "structure_void", "barrier", "light":
		return true
	}
	return false
}

// unknownBlock returns a material whose colour depends on nothing but the block's name.
func unknownBlock(name string) Material {
	hash := fnv.New32a()
	hash.Write([]byte(name))
	sum := hash.Sum32()
	hue := float64(sum % 360)
	saturation := 0.3 + 0.1*float64(sum>>16%4)
	value := 0.55 + 0.1*float64(sum>>24%4)
	material := Matte(opaque(colorful.Hsv(hue, saturation, value).RGB255()))
	material.Block.Name = name
	return material
}

// blockPalette gives the blocks of a Minecraft file their materials.
type blockPalette struct {
	options   *Options
	materials *materialList
	// byEncoding spares decoding the same entry in every section of a world.
	byEncoding map[string]world.Material
}

func newBlockPalette(options *Options) *blockPalette {
	return &blockPalette{options: options, materials: newMaterialList(options.Bare), byEncoding: map[string]world.Material{}}
}

// numberEntries returns the material of each entry of a palette.
func (p *blockPalette) numberEntries(entries []nbt.RawMessage) ([]world.Material, error) {
	numbers := make([]world.Material, len(entries))
	for i, entry := range entries {
		number, known := p.byEncoding[string(entry.Data)]
		if !known {
			var err error
			number, err = p.add(string(entry.Data), func() (BlockState, error) { return decodeBlockState(entry) })
			if err != nil {
				return nil, err
			}
		}
		numbers[i] = number
	}
	return numbers, nil
}

var errTooManyBlocks = tooLargef("it has more than %d kinds of block, or %d states of them", world.MaterialCount-1, maxBlockStates)

func (p *blockPalette) add(encoding string, decode func() (BlockState, error)) (world.Material, error) {
	if len(encoding) > maxBlockStateBytes {
		return world.Air, damagedf("a block's name and properties take more than %d bytes", maxBlockStateBytes)
	}
	state, err := decode()
	if err != nil {
		return world.Air, err
	}
	number, fits := p.numberOf(state)
	if !fits || len(p.byEncoding) >= maxBlockStates {
		return world.Air, errTooManyBlocks
	}
	p.byEncoding[encoding] = number
	return number, nil
}

func (p *blockPalette) numberOf(state BlockState) (number world.Material, fits bool) {
	if state.isInvisible() {
		return world.Air, true
	}
	if p.options.Blocks != nil {
		if material, known := p.options.Blocks(state); known {
			return p.materials.add(material)
		}
	}
	return p.materials.add(unknownBlock(state.Name))
}

var errNotInPalette = damagedf("a block is not in its palette")

// packedBlocks is indices into a palette, each of a few bits, from the low end of each word up.
type packedBlocks struct {
	palette []world.Material
	words   []uint64
	bits    int
	// padded means that no index runs from one word into the next.
	padded bool
}

// bitsToIndex returns how many bits an index into a palette needs.
func bitsToIndex(palette []world.Material) int { return bits.Len(uint(len(palette) - 1)) }

// wordsToHold returns how many words some indices take.
func (p *packedBlocks) wordsToHold(indices int64) int64 {
	if p.padded {
		perWord := int64(64 / p.bits)
		return (indices + perWord - 1) / perWord
	}
	return (indices*int64(p.bits) + 63) / 64
}

// unpack fills a row with the materials of the indices from the first on.
func (p *packedBlocks) unpack(first int64, row []world.Material) error {
	// The last bit at which an index may start in a word is lastStart.
	lastStart := 63
	word, bit := first*int64(p.bits)/64, int(first*int64(p.bits)%64)
	if p.padded {
		perWord := int64(64 / p.bits)
		lastStart = 64 - p.bits
		word, bit = first/perWord, int(first%perWord)*p.bits
	}
	for x := range row {
		index := p.words[word] >> bit
		if bit+p.bits > 64 {
			index |= p.words[word+1] << (64 - bit)
		}
		index &= 1<<p.bits - 1
		if index >= uint64(len(p.palette)) {
			return errNotInPalette
		}
		row[x] = p.palette[index]
		bit += p.bits
		if bit > lastStart {
			word++
			bit = max(bit-64, 0)
		}
	}
	return nil
}
