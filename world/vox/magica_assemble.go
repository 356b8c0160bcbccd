package vox

import (
	"fmt"
	"slices"

	"voxelcade/world"
)

// tileEdge is how many voxels along each axis a list can name, with its byte for a coordinate.
const tileEdge = 256

// tile is the voxels of a model that lie in one cube of tileEdge a side. Only a compressed model has more than one.
type tile struct {
	// offset is where the cube starts in the model. The list and its bounds are measured from there.
	offset    [3]int64
	voxelList []byte
	bounds    box
}

// dropAir removes air from the tile's list, and finds its bounds. It keeps
// the voxels that lie outside the size of their model, which some writers get wrong.
func (t *tile) dropAir() {
	kept := t.voxelList[:0]
	t.bounds = emptyBox
	for voxel := range slices.Chunk(t.voxelList, listedVoxelBytes) {
		if colorIndex := voxel[3]; colorIndex == byte(world.Air) {
			continue
		}
		for axis := range 3 {
			t.bounds.include(axis, int64(voxel[axis]))
		}
		kept = append(kept, voxel...)
	}
	t.voxelList = kept
}

func (t *tile) voxelCount() int64 { return int64(len(t.voxelList) / listedVoxelBytes) }

// placedTile is one copy of a tile. Its transform takes the tile's voxels to the scene.
type placedTile struct {
	*tile
	transform transform
}

// assemble puts the placed models into chunks.
func (f *magicaFile) assemble(placements []placement) (*Model, error) {
	var stored, kept int64
	for i, tiles := range f.modelTiles {
		for j := range tiles {
			stored += tiles[j].voxelCount()
			tiles[j].dropAir()
			kept += tiles[j].voxelCount()
		}
		f.modelTiles[i] = slices.DeleteFunc(tiles, func(t tile) bool { return t.voxelCount() == 0 })
	}
	placements = slices.DeleteFunc(placements, func(p placement) bool { return len(f.modelTiles[p.model]) == 0 })

	model, err := f.place(placements)
	if err != nil {
		return nil, err
	}
	model.Format = fmt.Sprint("MagicaVoxel ", f.version)
	model.Materials = f.joinMaterials()
	model.Stored = stored
	model.note(AirVoxels, stored-kept)
	if len(f.nodes) == 0 {
		model.note(LaterFrames, int64(len(f.modelSizes)-1))
	} else {
		model.parts = f.parts(placements)
	}
	return model, nil
}

// parts returns one for each placement. Copies of a model that are turned alike share a shape.
func (f *magicaFile) parts(placements []placement) []part {
	if len(placements) > maxParts {
		return nil
	}
	var parts []part
	shapes := map[placement]*partShape{}
	for _, p := range placements {
		unmoved := placement{model: p.model, transform: p.transform}
		unmoved.transform.translation = [3]int64{}
		if shapes[unmoved] == nil {
			shapes[unmoved] = &partShape{build: func() (*Model, error) { return f.place([]placement{unmoved}) }}
		}
		parts = append(parts, part{name: p.name, group: p.group, shape: shapes[unmoved], offset: posOf(p.transform.translation)})
	}
	return parts
}

// place returns a model that has only the voxels of some placements, and their box.
func (f *magicaFile) place(placements []placement) (*Model, error) {
	var tiles []placedTile
	for _, p := range placements {
		for i := range f.modelTiles[p.model] {
			tile := &f.modelTiles[p.model][i]
			toModel := identity
			toModel.translation = tile.offset
			tiles = append(tiles, placedTile{tile, p.transform.after(toModel)})
		}
		if len(tiles) > maxNodes {
			return nil, errTooManyNodes
		}
	}
	if len(tiles) == 0 {
		return new(Model), nil
	}
	bounds, err := sceneBounds(tiles)
	if err != nil {
		return nil, err
	}
	// The lowest corner of the scene becomes the first voxel of chunk (0, 0, 0).
	for i := range tiles {
		for axis, lowest := range bounds.lo {
			tiles[i].transform.translation[axis] -= lowest
		}
	}
	chunks, err := fillChunks(tiles)
	if err != nil {
		return nil, err
	}
	return &Model{Origin: bounds.origin(), Size: bounds.size(), chunks: chunks}, nil
}

// sceneBounds returns the box around a scene, or the limit that it is past.
func sceneBounds(tiles []placedTile) (box, error) {
	bounds := emptyBox
	var voxels int64
	for _, p := range tiles {
		placed := p.bounds.transformed(&p.transform)
		for axis := range 3 {
			bounds.include(axis, placed.lo[axis])
			bounds.include(axis, placed.hi[axis])
		}
		voxels += p.voxelCount()
	}
	if voxels > maxPlacedVoxels {
		return box{}, tooLargef("its scene places %d voxels, more than %d", voxels, maxPlacedVoxels)
	}
	if slices.Min(bounds.lo[:]) < -maxCoordinate || slices.Max(bounds.hi[:]) >= maxCoordinate {
		return box{}, fmt.Errorf("is past a limit: a model lies more than %d voxels from the origin; move it nearer", maxCoordinate)
	}
	return bounds, nil
}

// fillChunks returns the chunks that the placed tiles make.
func fillChunks(tiles []placedTile) (map[world.Key]voxelChunk, error) {
	chunks := map[world.Key]voxelChunk{}
	var writer tileWriter

	// A dry run finds the chunks, so that too many are refused before any is made.
	scratch := new(world.ByteVoxels)
	noteChunk := func(key world.Key) *world.ByteVoxels {
		chunks[key] = voxelChunk{}
		return scratch
	}
	for _, p := range tiles {
		writer.write(p.tile, &p.transform, noteChunk)
		if len(chunks) > maxChunks {
			return nil, tooLargef("its voxels are spread over more than %d chunks of %d a side", maxChunks, world.ChunkSize)
		}
	}

	for key := range chunks {
		chunks[key] = newVoxelChunk()
	}
	findChunk := func(key world.Key) *world.ByteVoxels { return chunks[key].low }
	for _, p := range tiles {
		writer.write(p.tile, &p.transform, findChunk)
	}
	return chunks, nil
}

// tileWriter writes tiles into chunks.
type tileWriter struct {
	// cache has a slot for each chunk that one tile's box touches, which spares a map look-up for each voxel.
	cache []*world.ByteVoxels
}

func (w *tileWriter) write(s *tile, t *transform, chunkAt func(world.Key) *world.ByteVoxels) {
	inChunks := s.bounds.transformed(t)
	for axis := range 3 {
		inChunks.lo[axis] >>= world.ChunkShift
		inChunks.hi[axis] >>= world.ChunkShift
	}
	first := inChunks.origin()
	span := inChunks.size()
	w.cache = append(w.cache[:0], make([]*world.ByteVoxels, span.X*span.Y*span.Z)...)

	for voxel := range slices.Chunk(s.voxelList, listedVoxelBytes) {
		at := world.Pos{
			X: t.coordinate(0, int64(voxel[t.sourceAxis[0]])),
			Y: t.coordinate(1, int64(voxel[t.sourceAxis[1]])),
			Z: t.coordinate(2, int64(voxel[t.sourceAxis[2]])),
		}
		key := at.Key(0)
		row := (key.Y-first.Y)*span.Z + key.Z - first.Z
		slot := row*span.X + key.X - first.X
		if w.cache[slot] == nil {
			w.cache[slot] = chunkAt(key)
		}
		w.cache[slot][at.Index()] = voxel[3]
	}
}
