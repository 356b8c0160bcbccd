package vox

import (
	"errors"
	"slices"

	"github.com/Tnze/go-mc/nbt"

	"voxelcade/world"
)

// A chunk of Minecraft is a column of sections, each a cube.
const (
	sectionEdge   = 16
	sectionVolume = sectionEdge * sectionEdge * sectionEdge
	// maxSections is those of the tallest world that a data pack can make, with one above and below for light.
	maxSections = 256
)

// chunkTags is what is read of a chunk. The library matches names in any case.
type chunkTags struct {
	// Level holds all the rest until 1.18.
	Level    *chunkTags
	X        int32 `nbt:"xPos"`
	Z        int32 `nbt:"zPos"`
	Sections []sectionTags
	// Blocks is only in the McRegion format, which had no sections.
	Blocks []byte
}

type sectionTags struct {
	Y int32
	// Blocks is there before 1.13, Palette and BlockStates until 1.18, and Modern from then on.
	Blocks      []byte
	Palette     []nbt.RawMessage
	BlockStates []uint64
	Modern      *struct {
		Palette []nbt.RawMessage
		Data    []uint64
	} `nbt:"block_states"`
}

const upgradeWorld = "open the world in Minecraft 1.13 or later, and choose Optimize World"

var (
	errMcRegion = errors.New("is in McRegion, Minecraft's format before 1.2; " + upgradeWorld)
	errOldAnvil = errors.New("is in the Anvil format of Minecraft 1.2 to 1.12, which numbers its blocks; " + upgradeWorld)
	errNoBlocks = errors.New("holds a Minecraft world's entities or points of interest, and no blocks; name its region folder")
)

func decodeChunk(data []byte) (*chunkTags, error) {
	document, err := checkNBT(data)
	if err != nil {
		return nil, err
	}
	if document.has("Position") || document.has("Sections") && !document.has("xPos") {
		return nil, errNoBlocks
	}
	chunk, err := decodeNBT[chunkTags](document)
	if err != nil {
		return nil, err
	}
	if chunk.Level != nil {
		chunk = chunk.Level
	}
	if chunk.Blocks != nil {
		return nil, errMcRegion
	}
	if len(chunk.Sections) > maxSections {
		return nil, damagedf("it has more than %d sections", maxSections)
	}
	return chunk, nil
}

// isOld reports whether the chunk was last saved before 1.13.
func (c *chunkTags) isOld() bool {
	for _, section := range c.Sections {
		if section.Blocks != nil {
			return true
		}
	}
	return false
}

// section is one that lies in the box, and is not all air.
type section struct {
	origin  world.Pos
	palette []world.Material
	words   []uint64
}

// sections returns those of a chunk whose first block is at x and z.
func (c *chunkTags) sections(x, z int64, within box, blocks *blockPalette) ([]section, error) {
	var sections []section
	for _, tags := range c.Sections {
		origin := world.Pos{X: x, Y: int64(tags.Y) * sectionEdge, Z: z}
		if !within.overlaps(boxAt(origin, world.Pos{X: sectionEdge, Y: sectionEdge, Z: sectionEdge})) {
			continue
		}
		entries, words := tags.Palette, tags.BlockStates
		if tags.Modern != nil {
			entries, words = tags.Modern.Palette, tags.Modern.Data
		}
		palette, err := blocks.numberEntries(entries)
		if err != nil {
			return nil, err
		}
		// A section with no palette holds only light.
		if len(palette) > 0 && slices.Max(palette) != world.Air {
			sections = append(sections, section{origin: origin, palette: palette, words: words})
		}
	}
	return sections, nil
}

func (s *section) fill(voxels *builder) error {
	packed, err := sectionBlocks(s.palette, s.words)
	if err != nil {
		return err
	}
	// X runs fastest, then z, then y.
	var row [sectionEdge]world.Material
	for i := range int64(sectionEdge * sectionEdge) {
		if err := packed.unpack(i*sectionEdge, row[:]); err != nil {
			return err
		}
		voxels.setRow(s.origin.Add(world.Pos{Y: i / sectionEdge, Z: i % sectionEdge}), row[:])
	}
	return nil
}

// zeroBits stands in for the indices of a section of one block, which the file leaves out.
var zeroBits = make([]uint64, sectionVolume/64)

// sectionBlocks works out how a section is packed. Indices are padded from 1.16 on, but the number of words tells that
// better than a version does: where the two packings take equally many, they are the same.
func sectionBlocks(palette []world.Material, words []uint64) (*packedBlocks, error) {
	const leastBits, mostBits = 4, 16
	if len(palette) == 1 {
		return &packedBlocks{palette: palette, words: zeroBits, bits: 1}, nil
	}
	// Some servers use more bits than the palette needs.
	for bits := max(bitsToIndex(palette), leastBits); bits <= mostBits; bits++ {
		for _, padded := range []bool{true, false} {
			packed := &packedBlocks{palette: palette, words: words, bits: bits, padded: padded}
			if packed.wordsToHold(sectionVolume) == int64(len(words)) {
				return packed, nil
			}
		}
	}
	return nil, damagedf("a section has %d words for %d kinds of block", len(words), len(palette))
}
