package vox

import (
	"maps"
	"slices"

	"voxelcade/world"
)

// builder collects rows of voxels at their places in a file, before the box around them is known.
type builder struct {
	// within is the box outside which voxels are dropped, and bounds the box around those that were kept.
	within, bounds box
	chunks         map[world.Key]voxelChunk
	// arrays counts the chunks' arrays of bytes. Once there would be too many, err is set and voxels are dropped.
	arrays int
	err    error
	// kept counts a voxel as often as it was set.
	kept int64
}

var errTooManyChunks = needsBoxf("its voxels take more than %d chunks of %d a side", maxChunks, world.ChunkSize)

func newBuilder(within box) *builder {
	return &builder{within: within, bounds: emptyBox, chunks: map[world.Key]voxelChunk{}}
}

// setRow sets voxels along X. Air leaves what is there.
func (b *builder) setRow(start world.Pos, row []world.Material) {
	if !b.within.overlaps(boxAt(start, world.Pos{X: int64(len(row)), Y: 1, Z: 1})) {
		return
	}
	x := max(start.X, b.within.lo[0])
	end := min(start.X+int64(len(row)), b.within.hi[0]+1)
	for x < end {
		endInChunk := min((x|(world.ChunkSize-1))+1, end)
		b.setInChunk(world.Pos{X: x, Y: start.Y, Z: start.Z}, row[x-start.X:endInChunk-start.X])
		x = endInChunk
	}
}

func (b *builder) setInChunk(start world.Pos, row []world.Material) {
	for len(row) > 0 && row[0] == world.Air {
		row = row[1:]
		start.X++
	}
	if len(row) == 0 {
		return
	}
	for row[len(row)-1] == world.Air {
		row = row[:len(row)-1]
	}
	chunk, fits := b.chunkToHold(start.Key(0), slices.Max(row))
	if !fits {
		b.err = errTooManyChunks
		return
	}
	b.bounds.includePos(start)
	b.bounds.include(0, start.X+int64(len(row))-1)
	first := start.Index()
	for x, material := range row {
		if material == world.Air {
			continue
		}
		b.kept++
		chunk.low[first+x] = byte(material)
		if chunk.high != nil {
			chunk.high[first+x] = byte(material >> 8)
		}
	}
}

// chunkToHold returns the chunk at a key, which it makes or widens so that it can hold a material.
func (b *builder) chunkToHold(key world.Key, material world.Material) (chunk voxelChunk, fits bool) {
	chunk = b.chunks[key]
	needsHigh := material >= colorIndices && chunk.high == nil
	if chunk.low != nil && !needsHigh {
		return chunk, true
	}
	if b.arrays >= maxChunks {
		return chunk, false
	}
	if chunk.low == nil {
		chunk = newVoxelChunk()
		b.arrays++
	}
	if needsHigh {
		chunk.high = new(world.ByteVoxels)
		b.arrays++
	}
	b.chunks[key] = chunk
	return chunk, true
}

// setChunk sets the voxels of a whole chunk, whose first goes at an origin.
func (b *builder) setChunk(origin world.Pos, readRow func(first int, into []world.Material)) {
	row := make([]world.Material, world.ChunkSize)
	for y := range world.ChunkSize {
		for z := range world.ChunkSize {
			readRow(world.Index(0, y, z), row)
			b.setRow(origin.Add(world.Pos{Y: int64(y), Z: int64(z)}), row)
		}
	}
}

func (c voxelChunk) readRow(first int, into []world.Material) {
	for x := range into {
		into[x] = c.at(first + x)
	}
}

// finish moves the voxels so that the box around them starts at chunk (0, 0, 0), and returns them. It empties the builder.
func (b *builder) finish(format string, materials []Material) (*Model, error) {
	if b.err != nil {
		return nil, b.err
	}
	model := &Model{Format: format, Materials: materials, Stored: b.kept}
	if len(b.chunks) == 0 {
		return model, nil
	}
	model.Origin = b.bounds.origin()
	model.Size = b.bounds.size()
	if max(model.Size.X, model.Size.Y, model.Size.Z) > maxCoordinate {
		return nil, needsBoxf("it is more than %d voxels across", maxCoordinate)
	}
	moved := newBuilder(everywhere)
	for _, key := range slices.SortedFunc(maps.Keys(b.chunks), compareYZX) {
		moved.setChunk(key.Origin().Sub(model.Origin), b.chunks[key].readRow)
		delete(b.chunks, key)
		if moved.err != nil {
			return nil, moved.err
		}
	}
	model.chunks = moved.chunks
	return model, nil
}

// cutToBox applies the box to a model that was read whole. It passes on the error of reading it.
func (o *Options) cutToBox(whole *Model, err error) (*Model, error) {
	if err != nil || o.Box == nil {
		return whole, err
	}
	voxels := newBuilder(o.Box.bounds())
	for key, chunk := range whole.chunks {
		voxels.setChunk(key.Origin().Add(whole.Origin), chunk.readRow)
		delete(whole.chunks, key)
	}
	model, err := voxels.finish(whole.Format, whole.Materials)
	if err != nil {
		return nil, err
	}
	model.Stored = whole.Stored
	model.Notes = whole.Notes
	return model, nil
}
