package vox

import (
	"fmt"
	"slices"

	"voxelcade/world"
)

// shape is one of a file's models with only the voxels that count, and the box around them.
type shape struct {
	voxelList []byte
	bounds    box
}

// newShape drops air from a list of voxels, and the strays that lie outside the model's size. It reuses the list's memory.
func newShape(voxelList []byte, size [3]int) (s shape, strays int64) {
	s = shape{voxelList: voxelList[:0], bounds: emptyBox}
	for voxel := range slices.Chunk(voxelList, listedVoxelBytes) {
		x, y, z := voxel[0], voxel[1], voxel[2]
		colorIndex := voxel[3]
		if colorIndex == byte(world.Air) {
			continue
		}
		if int(x) >= size[0] || int(y) >= size[1] || int(z) >= size[2] {
			strays++
			continue
		}
		for axis := range 3 {
			s.bounds.include(axis, int64(voxel[axis]))
		}
		s.voxelList = append(s.voxelList, x, y, z, colorIndex)
	}
	return s, strays
}

func (s *shape) voxelCount() int64 { return int64(len(s.voxelList) / listedVoxelBytes) }

// assemble puts the placed models into chunks.
func (f *magicaFile) assemble(placements []placement) (*Model, error) {
	model := &Model{Format: fmt.Sprint("MagicaVoxel ", f.version), Materials: f.materials}
	for index, color := range f.colors {
		model.Materials[index].Color = color
	}
	shapes := make([]shape, len(f.voxelLists))
	for i, voxelList := range f.voxelLists {
		var strays int64
		shapes[i], strays = newShape(voxelList, f.modelSizes[i])
		model.Stored += int64(len(voxelList) / listedVoxelBytes)
		model.Stray += strays
	}
	placements = slices.DeleteFunc(placements, func(p placement) bool { return shapes[p.model].voxelCount() == 0 })
	if len(placements) == 0 {
		return model, nil
	}

	bounds, err := sceneBounds(placements, shapes)
	if err != nil {
		return nil, err
	}
	model.Origin = bounds.origin()
	model.Size = bounds.size()
	// The lowest corner of the scene becomes the first voxel of chunk (0, 0, 0).
	for i := range placements {
		for axis, lowest := range bounds.lo {
			placements[i].transform.translation[axis] -= lowest
		}
	}
	model.chunks, err = fillChunks(placements, shapes)
	if err != nil {
		return nil, err
	}
	return model, nil
}

// sceneBounds returns the box around a scene, or the limit that it is past.
func sceneBounds(placements []placement, shapes []shape) (box, error) {
	bounds := emptyBox
	var voxels int64
	for _, p := range placements {
		placed := shapes[p.model].bounds.transformed(&p.transform)
		for axis := range 3 {
			bounds.include(axis, placed.lo[axis])
			bounds.include(axis, placed.hi[axis])
		}
		voxels += shapes[p.model].voxelCount()
	}
	if voxels > maxPlacedVoxels {
		return box{}, tooLargef("its scene places %d voxels, more than %d", voxels, maxPlacedVoxels)
	}
	if slices.Min(bounds.lo[:]) < -maxCoordinate || slices.Max(bounds.hi[:]) >= maxCoordinate {
		return box{}, fmt.Errorf("is past a limit: a model lies more than %d voxels from the origin; move it nearer", maxCoordinate)
	}
	return bounds, nil
}

// fillChunks returns the chunks that the placed shapes make.
func fillChunks(placements []placement, shapes []shape) (map[world.Key]*world.ByteVoxels, error) {
	chunks := map[world.Key]*world.ByteVoxels{}
	var writer shapeWriter

	// A dry run finds the chunks, so that too many are refused before any is made.
	scratch := new(world.ByteVoxels)
	noteChunk := func(key world.Key) *world.ByteVoxels {
		chunks[key] = nil
		return scratch
	}
	for _, p := range placements {
		writer.write(&shapes[p.model], &p.transform, noteChunk)
		if len(chunks) > maxChunks {
			return nil, tooLargef("its voxels are spread over more than %d chunks of %d a side", maxChunks, world.ChunkSize)
		}
	}

	for key := range chunks {
		chunks[key] = new(world.ByteVoxels)
	}
	findChunk := func(key world.Key) *world.ByteVoxels { return chunks[key] }
	for _, p := range placements {
		writer.write(&shapes[p.model], &p.transform, findChunk)
	}
	return chunks, nil
}

// shapeWriter writes shapes into chunks.
type shapeWriter struct {
	// cache has a slot for each chunk that one shape's box touches, which spares a map look-up for each voxel.
	cache []*world.ByteVoxels
}

func (w *shapeWriter) write(s *shape, t *transform, chunkAt func(world.Key) *world.ByteVoxels) {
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
