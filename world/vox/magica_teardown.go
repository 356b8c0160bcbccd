package vox

import (
	"bytes"
	"compress/zlib"
	"io"

	"voxelcade/world"
)

// maxListedVoxels is as many as the largest file could list.
const maxListedVoxels = maxFileBytes / listedVoxelBytes

// readCompressedModel reads a TDCZ chunk, which Teardown writes in place of XYZI: a size, and then
// a colour index for each cell in zlib's format, with x running fastest and then y.
func (f *magicaFile) readCompressedModel(r *fieldReader) error {
	size, err := r.modelSize()
	if err != nil {
		return err
	}
	f.expandedCells += int64(size[0]) * int64(size[1]) * int64(size[2])
	if f.expandedCells > maxPlacedVoxels {
		return tooLargef("its compressed models have more than %d cells", maxPlacedVoxels)
	}
	// The voxels are counted first, so that too many are refused before any is listed.
	err = expandRows(r.rest, size, func(_, _ int, row []byte) {
		f.expandedVoxels += int64(len(row) - bytes.Count(row, []byte{byte(world.Air)}))
	})
	if err != nil {
		return err
	}
	if f.expandedVoxels > maxListedVoxels {
		return tooLargef("its compressed models have more than %d voxels", maxListedVoxels)
	}

	const tilesAlong = maxEdge / tileEdge
	var lists [tilesAlong][tilesAlong][tilesAlong][]byte
	err = expandRows(r.rest, size, func(y, z int, row []byte) {
		for x, colorIndex := range row {
			if colorIndex != byte(world.Air) {
				list := &lists[x/tileEdge][y/tileEdge][z/tileEdge]
				*list = append(*list, byte(x), byte(y), byte(z), colorIndex)
			}
		}
	})
	var tiles []tile
	for i := range int64(tilesAlong * tilesAlong * tilesAlong) {
		x, y, z := i%tilesAlong, i/tilesAlong%tilesAlong, i/(tilesAlong*tilesAlong)
		if list := lists[x][y][z]; list != nil {
			tiles = append(tiles, tile{offset: [3]int64{x * tileEdge, y * tileEdge, z * tileEdge}, voxelList: list})
		}
	}
	f.modelTiles = append(f.modelTiles, tiles)
	return err
}

// expandRows decompresses a model a row at a time. Teardown never finishes its stream, so nothing past the last row is read.
func expandRows(compressed []byte, size [3]int, take func(y, z int, row []byte)) error {
	if size[0] == 0 {
		return nil
	}
	errShort := damagedf("a compressed model has fewer voxels than its size")
	stream, err := zlib.NewReader(bytes.NewReader(compressed))
	if err != nil {
		return errShort
	}
	row := make([]byte, size[0])
	for z := range size[2] {
		for y := range size[1] {
			if _, err := io.ReadFull(stream, row); err != nil {
				return errShort
			}
			take(y, z, row)
		}
	}
	return nil
}
