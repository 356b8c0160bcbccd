package vox

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"slices"

	"voxelcade/world"
)

// readSchematic reads a file that is one NBT document, which is usually in gzip's format.
func readSchematic(in source, options *Options) (*Model, error) {
	data, err := in.readAll()
	if err == nil && bytes.HasPrefix(data, []byte(gzipSignature)) {
		data, err = gunzip(data)
	}
	if err != nil {
		return nil, err
	}
	if !startsLikeNBT(data) {
		return nil, errors.New("is compressed, and holds no Minecraft schematic; unpack it, and name what it holds")
	}
	document, err := checkNBT(data)
	if err != nil {
		return nil, err
	}
	switch {
	case document.has("Regions"):
		return readLitematic(document, options)
	case document.has("Schematic") || document.has("BlockData"):
		return readSponge(document, options)
	case document.has("Blocks") && document.has("Width"):
		return nil, errors.New("is an MCEdit schematic, the format of Minecraft 1.12 and older; save it again as a .schem with WorldEdit 7")
	case document.has("blocks") && document.has("size"):
		return nil, errors.New("is the file of a structure block, which is not read; save it as a .schem or a .litematic")
	case document.has("Data"):
		return nil, errors.New("holds a Minecraft world's settings, and no blocks; name the world's folder")
	}
	return nil, errUnknownFormat
}

// spongeTags is a Sponge schematic, .schem, which WorldEdit writes. Its indices are varints, with x running fastest, then z, then y.
type spongeTags struct {
	// Schematic holds all the rest from version 3 on.
	Schematic *spongeTags
	Version   int32
	// The sizes have no sign.
	Width, Height, Length uint16
	// Version 3 moves Palette and BlockData into Blocks, and leaves that out if there are none.
	Palette   map[string]int32
	BlockData []byte
	Blocks    *struct {
		Palette map[string]int32
		Data    []byte
	}
}

func readSponge(document *nbtDocument, options *Options) (*Model, error) {
	const newestVersion = 3
	file, err := decodeNBT[spongeTags](document)
	if err != nil {
		return nil, err
	}
	if file.Schematic != nil {
		file = file.Schematic
	}
	if file.Version > newestVersion {
		return nil, fmt.Errorf("is a Sponge schematic of version %d, and only 1 to %d are read; save it as one of those",
			file.Version, newestVersion)
	}
	if file.Blocks != nil {
		file.Palette = file.Blocks.Palette
		file.BlockData = file.Blocks.Data
	}
	blocks := newBlockPalette(options)
	voxels := newBuilder(options.Box.bounds())
	if file.Palette != nil || file.BlockData != nil {
		if err := file.fill(voxels, blocks, options); err != nil {
			return nil, err
		}
	}
	return voxels.finish(fmt.Sprint("Sponge schematic ", file.Version), blocks.materials.list)
}

// numberPalette returns the material at each index. The indices may have gaps.
func (s *spongeTags) numberPalette(blocks *blockPalette) (map[uint64]world.Material, error) {
	materials := map[uint64]world.Material{}
	for _, text := range slices.Sorted(maps.Keys(s.Palette)) {
		material, err := blocks.add(text, func() (BlockState, error) { return parseBlockState(text), nil })
		if err != nil {
			return nil, err
		}
		materials[uint64(s.Palette[text])] = material
	}
	return materials, nil
}

func (s *spongeTags) fill(voxels *builder, blocks *blockPalette, options *Options) error {
	// Each varint ends in the only one of its bytes that is under 128.
	var indices int64
	for _, b := range s.BlockData {
		if b < 0x80 {
			indices++
		}
	}
	if indices != int64(s.Width)*int64(s.Height)*int64(s.Length) {
		return damagedf("it is %dx%dx%d, and has %d blocks", s.Width, s.Height, s.Length, indices)
	}
	size := world.Pos{X: int64(s.Width), Y: int64(s.Height), Z: int64(s.Length)}
	if options.Box == nil && chunksToCover(size) > maxChunks {
		return errTooManyChunks
	}
	materials, err := s.numberPalette(blocks)
	if err != nil || indices == 0 {
		return err
	}
	stream := varintBlocks{rest: s.BlockData, materials: materials}
	row := make([]world.Material, s.Width)
	for y := range int64(s.Height) {
		for z := range int64(s.Length) {
			if err := stream.readRow(row); err != nil {
				return err
			}
			voxels.setRow(world.Pos{Y: y, Z: z}, row)
		}
		if voxels.err != nil {
			return voxels.err
		}
		options.report(y+1, int64(s.Height))
	}
	return nil
}

// varintBlocks is the blocks of a schematic that are still to be read.
type varintBlocks struct {
	rest      []byte
	materials map[uint64]world.Material
}

func (v *varintBlocks) readRow(row []world.Material) error {
	var previous uint64
	for x := range row {
		index, length := binary.Uvarint(v.rest)
		if length <= 0 {
			return errNotInPalette
		}
		v.rest = v.rest[length:]
		// Most blocks are the same as the last, which spares a look-up.
		if x > 0 && index == previous {
			row[x] = row[x-1]
			continue
		}
		material, listed := v.materials[index]
		if !listed {
			return errNotInPalette
		}
		row[x] = material
		previous = index
	}
	return nil
}
