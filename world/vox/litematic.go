package vox

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/Tnze/go-mc/nbt"

	"voxelcade/world"
)

// firstNamedBlocks is the version of Minecraft's data, early in 1.13, from which a block's name says what it is.
const firstNamedBlocks = 1451

// litematicTags is a file of the Litematica mod: named boxes of blocks, which it calls regions.
type litematicTags struct {
	Version              int32
	MinecraftDataVersion int32
	Regions              map[string]litematicRegionTags
}

type litematicRegionTags struct {
	// Position is one corner. Along an axis on which Size is negative, it is the highest block.
	Position, Size    struct{ X, Y, Z int32 }
	BlockStatePalette []nbt.RawMessage
	BlockStates       []uint64
}

// litematicRegion is a region that has been checked. Its blocks start at its lowest corner, with x running fastest, then z, then y.
type litematicRegion struct {
	name         string
	origin, size world.Pos
	blocks       packedBlocks
}

func readLitematic(document *nbtDocument, options *Options) (*Model, error) {
	file, err := decodeNBT[litematicTags](document)
	if err != nil {
		return nil, err
	}
	if file.MinecraftDataVersion > 0 && file.MinecraftDataVersion < firstNamedBlocks {
		return nil, errors.New("is a litematic of Minecraft 1.12 or older; load it and save it again in 1.13 or later")
	}
	blocks := newBlockPalette(options)
	var regions []*litematicRegion
	var layers, layersDone int64
	var chunks float64
	for _, name := range slices.Sorted(maps.Keys(file.Regions)) {
		region, err := checkLitematicRegion(name, file.Regions[name], blocks)
		if err != nil {
			return nil, err
		}
		regions = append(regions, region)
		layers += region.size.Y
		chunks += chunksToCover(region.size)
	}
	if options.Box == nil && chunks > maxChunks {
		return nil, errTooManyChunks
	}

	voxels := newBuilder(options.Box.bounds())
	advance := func() {
		layersDone++
		options.report(layersDone, layers)
	}
	var parts []part
	for _, region := range regions {
		if err := region.fill(voxels, region.origin, advance); err != nil {
			return nil, err
		}
		parts = append(parts, newPart(region.name, region.origin, func(b *builder) error { return region.fill(b, world.Pos{}, func() {}) }))
	}
	model, err := voxels.finish(fmt.Sprint("Litematica ", file.Version), blocks.materials.list)
	if err != nil {
		return nil, err
	}
	model.keepParts(parts, options)
	return model, nil
}

func checkLitematicRegion(name string, tags litematicRegionTags, blocks *blockPalette) (*litematicRegion, error) {
	const leastBits, maxRegionEdge = 2, 1 << 16
	origin := [3]int64{int64(tags.Position.X), int64(tags.Position.Y), int64(tags.Position.Z)}
	size := [3]int64{int64(tags.Size.X), int64(tags.Size.Y), int64(tags.Size.Z)}
	for axis, edge := range size {
		if edge < 0 {
			origin[axis] += edge + 1
			size[axis] = -edge
		}
	}
	if slices.Max(size[:]) > maxRegionEdge {
		return nil, tooLargef("a region is more than %d blocks a side", maxRegionEdge)
	}
	if slices.Min(size[:]) == 0 {
		return &litematicRegion{name: name}, nil
	}
	palette, err := blocks.numberEntries(tags.BlockStatePalette)
	if err != nil {
		return nil, err
	}
	if len(palette) == 0 {
		return nil, errNotInPalette
	}
	packed := packedBlocks{palette: palette, words: tags.BlockStates, bits: max(bitsToIndex(palette), leastBits)}
	if packed.wordsToHold(size[0]*size[1]*size[2]) > int64(len(packed.words)) {
		return nil, damagedf("a region is %dx%dx%d, and has too few blocks", size[0], size[1], size[2])
	}
	return &litematicRegion{name: name, origin: posOf(origin), size: posOf(size), blocks: packed}, nil
}

// fill sets the region's blocks from an origin, and calls advance after each layer.
func (r *litematicRegion) fill(voxels *builder, origin world.Pos, advance func()) error {
	row := make([]world.Material, r.size.X)
	for y := range r.size.Y {
		for z := range r.size.Z {
			if err := r.blocks.unpack((y*r.size.Z+z)*r.size.X, row); err != nil {
				return err
			}
			voxels.setRow(origin.Add(world.Pos{Y: y, Z: z}), row)
		}
		if voxels.err != nil {
			return voxels.err
		}
		advance()
	}
	return nil
}
