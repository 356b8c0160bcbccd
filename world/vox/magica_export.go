package vox

import (
	"bufio"
	"bytes"
	"fmt"
	"math"
	"strconv"

	"voxelcade/world"
)

const (
	// magicaReach is how far MagicaVoxel's world goes from its origin, sideways and up.
	magicaReach            = 1000
	magicaChunkHeaderBytes = 3 * wordBytes
	// chunksAlongTile is how many chunks lie along the largest model that the format allows.
	chunksAlongTile = tileEdge / world.ChunkSize
)

// magicaExport is a MagicaVoxel file that is ready to be written. The model is cut into cubes, which a scene puts together again.
type magicaExport struct {
	model   *Model
	palette bytePalette
	tiles   []*exportTile
	// trailer is the chunks that follow the models: the scene, the colours and the materials.
	trailer []byte
}

// exportTile is one model of the file. Its origin and size are in the model's own terms, with Y up.
type exportTile struct {
	origin, size world.Pos
	keys         []world.Key
	voxels       int
}

func newMagicaExport(model *Model, options ExportOptions) (*magicaExport, error) {
	e := &magicaExport{model: model, tiles: model.exportTiles()}
	var shift world.Pos
	stage := boxAround(magicaReach)
	stage.lo[1] = 0
	if options.Centre || !stage.contains(boxAt(model.Origin, model.Size)) {
		shift = model.centringShift()
	}
	e.palette = model.bytePalette()
	e.trailer = e.appendMaterials(e.sceneChunks(model.Origin.Add(shift)))
	const headerBytes = 2*wordBytes + magicaChunkHeaderBytes
	if headerBytes+e.childBytes() > maxFileBytes {
		return nil, fmt.Errorf("its %d voxels would take more than the %d MiB that a .vox file may; cut a smaller box with --from and --to",
			model.Voxels(), maxFileBytes>>20)
	}
	return e, nil
}

func (m *Model) exportTiles() []*exportTile {
	var tiles []*exportTile
	byOrigin := map[world.Pos]*exportTile{}
	for _, key := range m.sortedKeys() {
		first := world.Key{X: key.X - key.X%chunksAlongTile, Y: key.Y - key.Y%chunksAlongTile, Z: key.Z - key.Z%chunksAlongTile}
		origin := first.Origin()
		tile := byOrigin[origin]
		if tile == nil {
			rest := m.Size.Sub(origin)
			size := world.Pos{X: min(rest.X, tileEdge), Y: min(rest.Y, tileEdge), Z: min(rest.Z, tileEdge)}
			tile = &exportTile{origin: origin, size: size}
			byOrigin[origin] = tile
			tiles = append(tiles, tile)
		}
		tile.keys = append(tile.keys, key)
		tile.voxels += m.chunks[key].count()
	}
	return tiles
}

func (t *exportTile) listBytes() int { return wordBytes + t.voxels*listedVoxelBytes }

func (e *magicaExport) childBytes() int64 {
	const sizeChunkBytes = magicaChunkHeaderBytes + 3*wordBytes
	total := int64(len(e.trailer))
	for _, tile := range e.tiles {
		total += int64(sizeChunkBytes + magicaChunkHeaderBytes + tile.listBytes())
	}
	return total
}

func (e *magicaExport) write(w *bufio.Writer) {
	write(w, appendInts([]byte(magicaSignature), oldestMagicaVersion))
	write(w, appendWords([]byte("MAIN"), 0, uint32(e.childBytes())))
	for _, tile := range e.tiles {
		// Z is up in the file, so (x, y, z) becomes (x, -z, y).
		write(w, appendChunk(nil, "SIZE", appendInts(nil, int(tile.size.X), int(tile.size.Z), int(tile.size.Y))))
		write(w, appendInts([]byte("XYZI"), tile.listBytes(), 0, tile.voxels))
		for _, key := range tile.keys {
			if !write(w, e.appendVoxels(w.AvailableBuffer(), tile, key)) {
				return
			}
		}
	}
	write(w, e.trailer)
}

func (e *magicaExport) appendVoxels(list []byte, tile *exportTile, key world.Key) []byte {
	chunk := e.model.chunks[key]
	first := key.Origin().Sub(tile.origin)
	for index := range world.ChunkVolume {
		material := chunk.at(index)
		if material == world.Air {
			continue
		}
		x, y, z := world.Coordinates(index)
		at := first.Add(world.Pos{X: int64(x), Y: int64(y), Z: int64(z)})
		list = append(list, byte(at.X), byte(tile.size.Z-1-at.Z), byte(at.Y), e.palette.indexOf[material])
	}
	return list
}

// sceneChunks returns a transform over a group, which has a transform and a shape for each tile. The model starts at an origin.
func (e *magicaExport) sceneChunks(origin world.Pos) []byte {
	const reserved, rootTransform, rootGroup, onlyLayer = -1, 0, 1, 0
	transformOf := func(tile int) int { return rootGroup + 1 + 2*tile }
	appendTransform := func(chunks []byte, id, layer int, attributes, keyframe []string) []byte {
		content := appendDict(appendInts(nil, id), attributes...)
		content = appendInts(content, id+1, reserved, layer, 1)
		return appendChunk(chunks, "nTRN", appendDict(content, keyframe...))
	}

	chunks := appendTransform(nil, rootTransform, noLayer, nil, nil)
	group := appendInts(appendDict(appendInts(nil, rootGroup)), len(e.tiles))
	for i := range e.tiles {
		group = appendInts(group, transformOf(i))
	}
	chunks = appendChunk(chunks, "nGRP", group)
	for i, tile := range e.tiles {
		// A translation places the middle of a model, rounded down.
		lowest := origin.Add(tile.origin)
		middle := fmt.Sprint(lowest.X+tile.size.X/2, -lowest.Z-tile.size.Z+tile.size.Z/2, lowest.Y+tile.size.Y/2)
		name := fmt.Sprint(e.model.Name, " ", i+1)
		chunks = appendTransform(chunks, transformOf(i), onlyLayer, []string{"_name", name}, []string{"_t", middle})
		shape := appendDict(appendInts(nil, transformOf(i)+1))
		chunks = appendChunk(chunks, "nSHP", appendDict(appendInts(shape, 1, i)))
	}
	return appendChunk(chunks, "LAYR", appendInts(appendDict(appendInts(nil, onlyLayer)), reserved))
}

func (e *magicaExport) appendMaterials(chunks []byte) []byte {
	materials := e.palette.materials
	// The first entry is that of colour index 1.
	colors := bytes.Repeat([]byte{0, 0, 0, 255}, colorIndices)
	for index := 1; index < len(materials); index++ {
		color := materials[index].Color
		copy(colors[(index-1)*wordBytes:], []byte{color.R, color.G, color.B})
	}
	chunks = appendChunk(chunks, "RGBA", colors)
	for index := 1; index < len(materials); index++ {
		if properties := materials[index].magicaProperties(); properties != nil {
			chunks = appendChunk(chunks, "MATL", appendDict(appendInts(nil, index), properties...))
		}
	}
	return chunks
}

// magicaProperties is the reverse of magicaMaterial. It gives the keys of older and of newer readers, and none for a matte material.
func (m *Material) magicaProperties() []string {
	number := func(value float64) string { return strconv.FormatFloat(value, 'f', -1, 32) }
	transparency := number(min((1-m.Opacity)/maxTransparency, 1))
	finish := []string{"_rough", number(m.Roughness), "_ior", number(m.Refraction - 1), "_ri", number(m.Refraction)}
	switch {
	case m.Glass() && m.Metal > 0:
		return append(finish, "_type", "_blend", "_metal", number(m.Metal), "_trans", transparency, "_alpha", transparency)
	case m.Glass():
		return append(finish, "_type", "_glass", "_weight", transparency, "_trans", transparency, "_alpha", transparency)
	case m.Emission > 0:
		flux := max(math.Ceil(math.Log2(m.Emission)), 0)
		share := number(m.Emission / math.Exp2(flux))
		return []string{"_type", "_emit", "_weight", share, "_emit", share, "_flux", number(flux)}
	case m.Metal > 0 || m.Roughness < 1:
		return append(finish, "_type", "_metal", "_weight", number(m.Metal), "_metal", number(m.Metal))
	}
	return nil
}

func appendInts(data []byte, values ...int) []byte {
	for _, value := range values {
		data = appendWords(data, uint32(value))
	}
	return data
}

func appendDict(data []byte, keysAndValues ...string) []byte {
	data = appendInts(data, len(keysAndValues)/2)
	for _, text := range keysAndValues {
		data = append(appendInts(data, len(text)), text...)
	}
	return data
}

// appendChunk appends one that has no children.
func appendChunk(data []byte, id string, content []byte) []byte {
	data = appendInts(append(data, id...), len(content), 0)
	return append(data, content...)
}
