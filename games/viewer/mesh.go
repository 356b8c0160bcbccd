package viewer

import (
	"voxelcade/world"
	"voxelcade/world/light"
	"voxelcade/world/mesh"
	"voxelcade/world/vox"
)

// meshParts meshes a model with occlusion, the shade under its overhangs and the light of its glowing voxels.
func meshParts(file *vox.Model, maxQuads int, progress func(share float64)) (parts []mesh.Part, fits bool) {
	grid := file.ShapedGrid()
	palette := grid.Palette()
	mesher := mesh.New()
	visible, fits := visibleChunks(mesher, grid, palette, maxQuads)
	if !fits {
		return nil, false
	}

	source := newLightSource(grid)
	lighter := new(light.Lighter)
	neighbourhood := new(world.Neighbourhood)
	quads := 0
	for i, key := range visible {
		progress(float64(i) / float64(len(visible)))
		neighbourhood.Gather(key, grid.Chunk)
		lighting := lighter.Light(source, key, neighbourhood, palette)
		addFillLight(lighting)
		chunkMesh := mesher.Mesh(neighbourhood, palette, mesh.Options{Light: lighting})
		quads += chunkMesh.Len()
		if quads > maxQuads {
			return nil, false
		}
		parts = append(parts, mesh.Part{Piece: chunkMesh.Keep(key)})
	}
	return parts, true
}

// visibleChunks lists the chunks that are not buried. It meshes them without light,
// which costs far less and is enough to refuse most models that are too large.
func visibleChunks(mesher *mesh.Mesher, grid *vox.Grid, palette *world.BlockTable, maxQuads int) (keys []world.Key, fits bool) {
	neighbourhood := new(world.Neighbourhood)
	total := 0
	for i := range grid.Len() {
		neighbourhood.GatherSides(grid.Key(i), grid.Chunk)
		quads := mesher.Mesh(neighbourhood, palette, mesh.Options{}).Len()
		total += quads
		if total > maxQuads {
			return nil, false
		}
		if quads > 0 {
			keys = append(keys, grid.Key(i))
		}
	}
	return keys, true
}

// withFillLight returns what a level of the sky's light becomes in a studio, which leaves no side of a model dark.
func withFillLight(level uint8) uint8 {
	const darkestLevel = 10
	return max((level+world.MaxLight)/2, darkestLevel)
}

// addFillLight applies withFillLight to the sky's light in every voxel.
func addFillLight(lighting *world.Lighting) {
	lighting.Constant[world.Sky] = withFillLight(lighting.Constant[world.Sky])
	if !lighting.Varies[world.Sky] {
		return
	}
	planes := &lighting.Planes[world.Sky]
	for y := range world.PaddedSize {
		for z := range world.PaddedSize {
			var row lightRow
			for bit := range row {
				row[bit] = planes[bit][y][z]
			}
			for bit, word := range row.withFillLight() {
				planes[bit][y][z] = word
			}
		}
	}
}

// lightRow is the levels of a row of voxels as bit planes: word n holds bit n of every level.
type lightRow [world.LightBits]uint64

// withFillLight works on all the voxels of one level at once, since a row seldom has many levels.
func (row lightRow) withFillLight() lightRow {
	var filled lightRow
	remaining := uint64(1)<<world.PaddedSize - 1
	for remaining != 0 {
		firstRemaining := remaining & -remaining
		level, voxels := row.sameLevelAs(firstRemaining)
		voxels &= remaining
		newLevel := withFillLight(level)
		for bit := range filled {
			if newLevel&(1<<bit) != 0 {
				filled[bit] |= voxels
			}
		}
		remaining &^= voxels
	}
	return filled
}

// sameLevelAs takes a mask of one voxel, and returns its level and a mask of all the voxels at that level.
func (row lightRow) sameLevelAs(voxel uint64) (level uint8, voxels uint64) {
	voxels = ^uint64(0)
	for bit, word := range row {
		if word&voxel != 0 {
			level |= 1 << bit
			voxels &= word
		} else {
			voxels &^= word
		}
	}
	return level, voxels
}

// lightSource is a model's chunks as a light.Source.
type lightSource struct {
	*vox.Grid
	highestChunk map[column]int64
}

type column struct{ x, z int64 }

func newLightSource(grid *vox.Grid) *lightSource {
	highest := map[column]int64{}
	for i := range grid.Len() {
		key := grid.Key(i)
		at := column{key.X, key.Z}
		highest[at] = max(highest[at], key.Y)
	}
	return &lightSource{Grid: grid, highestChunk: highest}
}

// Roof leaves out what is so far overhead that it hides next to no sky.
func (s *lightSource) Roof(key world.Key) int64 {
	const maxChunksOverhead = 32
	return min(s.highestChunk[column{key.X, key.Z}], key.Y+maxChunksOverhead)
}
