package vox

import (
	"fmt"

	"voxelcade/world"
)

// Land is a world of chunks from which a box can be copied.
type Land struct {
	Name  string
	Chunk func(world.Key) *world.Chunk
	// Material is asked once for each material that is met, but for air.
	Material func(world.Material) Material
}

// CheckCopy returns an error if it is plain already that a box cannot be copied and then exported to a path.
func CheckCopy(b Box, path string) error {
	if err := CheckExport(path); err != nil {
		return err
	}
	bounds := b.bounds()
	size := bounds.size()
	if lowerExtension(path) == ".vol" && !fitsVol(size) {
		return fmt.Errorf("the box is %dx%dx%d, and %s; choose a smaller one", size.X, size.Y, size.Z, volSizeRule)
	}
	return checkCopySize(size)
}

func checkCopySize(size world.Pos) error {
	if chunksToCover(size) > maxChunks {
		return fmt.Errorf("a box of %dx%dx%d is past the limit of %d chunks of %d a side, which is a cube of %d; choose a smaller one",
			size.X, size.Y, size.Z, maxChunks, world.ChunkSize, maxEdge)
	}
	return nil
}

// Copy returns what lies in the options' box, which must not be nil. The model is as large as the box, air included.
func (l Land) Copy(options Options) (*Model, error) {
	bounds := options.Box.bounds()
	if err := checkCopySize(bounds.size()); err != nil {
		return nil, err
	}
	origin := bounds.origin()
	voxels := newBuilder(boxAt(world.Pos{}, bounds.size()))
	numbers := landNumbers{land: &l, materials: newMaterialList(options.Bare)}

	first := origin.Key(0)
	last := posOf(bounds.hi).Key(0)
	columnsAlongX := last.X - first.X + 1
	columns := columnsAlongX * (last.Z - first.Z + 1)
	// A generator shares work between the chunks of a column, so they are taken together.
	for column := range columns {
		for y := range last.Y - first.Y + 1 {
			key := first.Offset(column%columnsAlongX, y, column/columnsAlongX)
			if chunk := l.Chunk(key); chunk != nil {
				voxels.setChunk(key.Origin().Sub(origin), func(first int, into []world.Material) { numbers.readRow(chunk, first, into) })
			}
		}
		if voxels.err != nil {
			return nil, fmt.Errorf("%s %w", l.Name, voxels.err)
		}
		options.report(column+1, columns)
	}
	return &Model{
		Name:      l.Name,
		Format:    "saved world",
		Size:      bounds.size(),
		Origin:    origin,
		Stored:    voxels.kept,
		Materials: numbers.materials.list,
		chunks:    voxels.chunks,
	}, nil
}

// landNumbers gives the materials of a Land their numbers in a model.
type landNumbers struct {
	land      *Land
	materials *materialList
	met       [world.MaterialCount]bool
	numberOf  [world.MaterialCount]world.Material
}

func (n *landNumbers) readRow(chunk *world.Chunk, first int, into []world.Material) {
	for x := range into {
		material := chunk.At(first + x)
		if !n.met[material] && material != world.Air {
			n.met[material] = true
			// A model can number as many materials as a world can.
			n.numberOf[material], _ = n.materials.add(n.land.Material(material))
		}
		into[x] = n.numberOf[material]
	}
}
