// Package chart draws maps of the endless world, as seen from above.
package chart

import (
	"image"
	"math"
	"runtime"
	"sync"

	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/live"
)

// MaxLevel is the coarsest level at which a map shows edits.
const MaxLevel = world.ChunkShift

// View is what a map shows. North is up, and a pixel is 2^Level blocks wide.
type View struct {
	Centre        world.Pos
	Width, Height int
	Level         int
}

// Draw returns a map. It calls advance, from any goroutine, as each of its parts is done.
func Draw(land *live.EditedTerrain, looks *draw.Materials, v View, advance func()) *image.RGBA {
	heights := newHeightMap(v)
	columns := make(chan world.Key)
	var workers sync.WaitGroup
	for range runtime.NumCPU() {
		workers.Go(func() {
			for column := range columns {
				heights.store(column, scanColumn(land, column))
				advance()
			}
		})
	}
	first, last := v.chunkColumns()
	for z := first.Z; z <= last.Z; z++ {
		for x := first.X; x <= last.X; x++ {
			columns <- world.Key{X: x, Z: z, Level: v.Level}
		}
	}
	close(columns)
	workers.Wait()
	return heights.paint(looks)
}

// Parts returns how many parts a map is drawn in, which is one for each column of chunks.
func (v View) Parts() int {
	first, last := v.chunkColumns()
	return int((last.X - first.X + 1) * (last.Z - first.Z + 1))
}

// northWest returns the voxel, at the map's level, that its first pixel shows.
func (v View) northWest() (x, z int64) {
	return v.Centre.X>>v.Level - int64(v.Width/2), v.Centre.Z>>v.Level - int64(v.Height/2)
}

// chunkColumns returns the X and Z of the first and the last column of chunks that the map needs.
// They include the land to the north and west, which casts shadows on to it.
func (v View) chunkColumns() (first, last world.Key) {
	x, z := v.northWest()
	firstVoxel := world.Pos{X: x - longestShadow, Z: z - longestShadow}
	lastVoxel := world.Pos{X: x + int64(v.Width) - 1, Z: z + int64(v.Height) - 1}
	return firstVoxel.Key(0), lastVoxel.Key(0)
}

// Mark draws a white ring with a dark outline around the pixel of a place, as far as that is on the map.
func (v View) Mark(picture *image.RGBA, at world.Pos) {
	// These are in pixels.
	const radius, ringReach, outlineReach = 6, 1.4, 2.4
	west, north := v.northWest()
	centreX := at.X>>v.Level - west
	centreZ := at.Z>>v.Level - north
	for z := max(centreZ-2*radius, 0); z < min(centreZ+2*radius, int64(v.Height)); z++ {
		for x := max(centreX-2*radius, 0); x < min(centreX+2*radius, int64(v.Width)); x++ {
			fromRing := math.Abs(math.Hypot(float64(x-centreX), float64(z-centreZ)) - radius)
			outline := min(max(outlineReach-fromRing, 0), 1)
			ring := min(max(ringReach-fromRing, 0), 1)
			rgb := picture.Pix[picture.PixOffset(int(x), int(z)):][:3]
			for i, channel := range rgb {
				rgb[i] = uint8(float64(channel)*(1-outline) + 255*ring)
			}
		}
	}
}
