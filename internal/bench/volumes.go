package bench

import (
	"strings"

	"voxelcade/internal/corpus"
	"voxelcade/world"
	"voxelcade/world/light"
	"voxelcade/world/live"
	"voxelcade/world/mesh"
	"voxelcade/world/vox"
)

// These two volumes are cut from the game's own terrain, and lit by torches. The others are those of the corpus.
const (
	surfaceVolume = "terrain"
	mineVolume    = "mine"
)

// volumeLand is what they are cut from. It never changes, so that results compare between releases.
var volumeLand = Land{Seed: 1, Terrain: 1}

// volume is some chunks to mesh.
type volume struct {
	name   string
	blocks *world.BlockTable
	keys   []world.Key
	// chunk returns any of the chunks, or a neighbour of one.
	chunk func(world.Key) *world.Chunk
	// lightings holds the light for each key. It is nil for a volume in even daylight.
	lightings []*world.Lighting
	// array is the same voxels as plain bytes. It is nil unless a run needs it.
	array *vox.Volume
}

var evenDaylight = mesh.Daylight()

func (v *volume) lighting(index int) *world.Lighting {
	if v.lightings == nil {
		return evenDaylight
	}
	return v.lightings[index]
}

// VolumeNames lists the built-in volumes.
func VolumeNames() []string {
	var names []string
	for _, entry := range corpus.Volumes {
		names = append(names, entry.Name)
	}
	return append(names, surfaceVolume, mineVolume)
}

func isLand(name string) bool { return name == surfaceVolume || name == mineVolume }

func builtInVolume(name string) *volume {
	if !isLand(name) {
		return builtInArrayVolume(name)
	}
	w := live.New(volumeLand.open())
	if name == mineVolume {
		return torchlitVolume(name, w, inCrystalHalls)
	}
	return torchlitVolume(name, w, w.Terrain().Ground)
}

// modelName has no space, since the name of a benchmark may hold none.
func modelName(model *vox.Model) string { return strings.Join(strings.Fields(model.Name), "_") }

// modelVolume takes every voxel of a model as opaque.
func modelVolume(model *vox.Model) *volume {
	blocks := world.OpaquePalette()
	v := &volume{name: modelName(model), blocks: blocks}
	v.useGrid(model.Grid(blocks))
	return v
}

func (v *volume) useGrid(grid mesh.Chunks) {
	v.chunk = grid.Chunk
	v.keys = v.keys[:0]
	for i := range grid.Len() {
		v.keys = append(v.keys, grid.Key(i))
	}
}

// torchlitVolume returns a chunk from each corner of every patch, with torches on its floors.
func torchlitVolume(name string, w *live.World, heightAt heightFunc) *volume {
	land := w.Terrain()
	lighter := new(light.Lighter)
	// The chunks are kept in a map, so that no time is spent in the land's caches while they are meshed.
	chunks := map[world.Key]*world.Chunk{}
	keepChunk := func(k world.Key) *world.Chunk {
		chunks[k] = land.Chunk(k)
		return chunks[k]
	}
	v := &volume{name: name, blocks: land.Blocks(0), chunk: func(k world.Key) *world.Chunk { return chunks[k] }}
	for i, k := range patchKeys(0, heightAt) {
		if !isCornerOfPatch(i % columnsPerPatch) {
			continue
		}
		placeTorches(w, k)
		var neighbourhood world.Neighbourhood
		neighbourhood.Gather(k, keepChunk)
		// The lighter reuses its result, so it is copied.
		lighting := *lighter.Light(land, k, &neighbourhood, v.blocks)
		v.keys = append(v.keys, k)
		v.lightings = append(v.lightings, &lighting)
	}
	return v
}

func isCornerOfPatch(column int) bool {
	x := column % patchWidth
	z := column / patchWidth
	return (x == 0 || x == patchWidth-1) && (z == 0 || z == patchWidth-1)
}

// placeTorches stands a torch on the lowest floor of a chunk at each of nine points, where it has one.
func placeTorches(w *live.World, k world.Key) {
	// These are in blocks.
	const first, spacing = 5, 11
	blocks := w.Terrain().Blocks(0)
	torch, _ := blocks.Find("torch")
	for point := range int64(9) {
		for y := range int64(chunkSize) {
			at := k.Origin().Add(world.Pos{X: first + point%3*spacing, Y: y, Z: first + point/3*spacing})
			under := at.Add(world.Pos{Y: -1})
			if w.At(at) == world.Air && blocks.Has(w.At(under), world.IsOpaque) {
				w.Set(at, torch, 0)
				break
			}
		}
	}
}
