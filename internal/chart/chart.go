// Package chart draws the endless world from above.
package chart

import (
	"image"
	"math"
	"math/bits"
	"runtime"
	"sync"

	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/terrain"
)

const (
	side = world.ChunkSize
	// MaxLevel is the coarsest at which a map shows edits.
	MaxLevel = world.ChunkShift
	// deepest is how far down a map looks into a shaft, in blocks below the sea.
	deepest = 2048
	// clearDepth is the blocks of water through which the bed fades by 1/e.
	clearDepth = 7
)

// View is what a map shows. North is up, and a pixel is 2^Level blocks wide.
type View struct {
	Centre        world.Pos
	Width, Height int
	Level         int
}

// spot is what one pixel looks down on. Heights are in voxels of the map's level.
type spot struct {
	ground, liquid world.Material
	height         int32
	depth          int16
}

// chart is a map in the making. It has one more row and column, from which the first are shaded.
type chart struct {
	View
	land   *live.Land
	x0, z0 int64 // of its first spot
	spots  []spot
}

// corner returns the voxel of the first spot.
func (v View) corner() (x, z int64) {
	return v.Centre.X>>v.Level - int64(v.Width/2) - 1, v.Centre.Z>>v.Level - int64(v.Height/2) - 1
}

// columns returns the first and the last column of chunks that the map shows.
func (v View) columns() (first, last world.Key) {
	x, z := v.corner()
	return world.Pos{X: x, Z: z}.Key(0), world.Pos{X: x + int64(v.Width), Z: z + int64(v.Height)}.Key(0)
}

// Parts returns how many parts a map is drawn in.
func (v View) Parts() int {
	first, last := v.columns()
	return int((last.X - first.X + 1) * (last.Z - first.Z + 1))
}

// Draw returns a map. It calls advance, from any goroutine, as each of its parts is done.
func Draw(land *live.Land, looks *draw.Materials, v View, advance func()) *image.RGBA {
	c, columns := &chart{View: v, land: land, spots: make([]spot, (v.Width+1)*(v.Height+1))}, make(chan world.Key)
	c.x0, c.z0 = v.corner()
	first, last := v.columns()
	var workers sync.WaitGroup
	for range runtime.NumCPU() {
		workers.Go(func() {
			for k := range columns {
				c.sound(k)
				advance()
			}
		})
	}
	for z := first.Z; z <= last.Z; z++ {
		for x := first.X; x <= last.X; x++ {
			columns <- world.Key{X: x, Z: z, Level: v.Level}
		}
	}
	close(columns)
	workers.Wait()
	return c.paint(looks)
}

// sound looks down one column of chunks. It skips empty sky by asking the coarsest levels first.
func (c *chart) sound(column world.Key) {
	var spots [side][side]spot
	var open world.Plane
	for z := range open {
		open[z] = math.MaxUint32
	}
	var descend func(k world.Key)
	descend = func(k world.Key) {
		switch {
		case open == world.Plane{} || k.Origin().Y+k.Span() < -deepest || c.land.Survey(k) == world.Void:
		case k.Level == c.Level:
			c.scan(k, &spots, &open)
		default:
			upper := column.Origin().Key(k.Level - 1)
			upper.Y = 2*k.Y + 1
			descend(upper)
			descend(upper.Offset(0, -1, 0))
		}
	}
	top := column.Origin().Key(terrain.Levels - 1)
	descend(top)
	descend(top.Offset(0, -1, 0))

	for z := range side {
		for x := range side {
			if px, pz := column.X*side+int64(x)-c.x0, column.Z*side+int64(z)-c.z0; px >= 0 && pz >= 0 && px <= int64(c.Width) && pz <= int64(c.Height) {
				c.spots[int(pz)*(c.Width+1)+int(px)] = spots[z][x]
			}
		}
	}
}

// scan closes each open spot that meets something in a chunk. It sees through plants and into water.
func (c *chart) scan(k world.Key, spots *[side][side]spot, open *world.Plane) {
	chunk, palette := c.land.Chunk(k), c.land.Palette(0)
	for y := side - 1; y >= 0 && chunk != nil; y-- {
		for z := range side {
			for rest := open[z]; rest != 0; rest &= rest - 1 {
				x := bits.TrailingZeros32(rest)
				m, s := chunk.At(world.Index(x, y, z)), &spots[z][x]
				switch b := palette.Block(m); {
				case m == world.Air || b.Shape == world.Cross:
				case b.Liquid && b.Class == world.Translucent:
					s.liquid, s.depth = m, s.depth+1
				default:
					s.ground, s.height = m, int32(k.Y*side)+int32(y)
					open[z] &^= 1 << x
				}
			}
		}
	}
}

// paint lights the ground from the north-west.
func (c *chart) paint(looks *draw.Materials) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, c.Width, c.Height))
	for z := range c.Height {
		for x := range c.Width {
			at := (z+1)*(c.Width+1) + x + 1
			s, west, north := c.spots[at], c.spots[at-1], c.spots[at-c.Width-1]
			slope := float64(2*s.height - west.height - north.height)
			color := looks.Looks[s.ground].Colors[draw.Top].Scale(float32(1 + 0.55*math.Tanh(slope/4)))
			if s.liquid != world.Air {
				murk := 1 - 0.6*math.Exp(-float64(int(s.depth)<<c.Level)/clearDepth)
				color = color.Mix(looks.Looks[s.liquid].Colors[draw.Top], float32(murk))
			}
			copy(picture.Pix[picture.PixOffset(x, z):], []uint8{draw.SRGB(color.R), draw.SRGB(color.G), draw.SRGB(color.B), 0xff})
		}
	}
	return picture
}

// Mark draws a ring around the pixel of a place, if it is on the map.
func (v View) Mark(picture *image.RGBA, at world.Pos) {
	const radius = 6
	x0, z0 := at.X>>v.Level-v.Centre.X>>v.Level+int64(v.Width/2), at.Z>>v.Level-v.Centre.Z>>v.Level+int64(v.Height/2)
	for z := max(z0-2*radius, 0); z < min(z0+2*radius, int64(v.Height)); z++ {
		for x := max(x0-2*radius, 0); x < min(x0+2*radius, int64(v.Width)); x++ {
			off := math.Abs(math.Hypot(float64(x-x0), float64(z-z0)) - radius)
			dark, light := min(max(2.4-off, 0), 1), min(max(1.4-off, 0), 1)
			for i, pixel := 0, picture.Pix[picture.PixOffset(int(x), int(z)):]; i < 3; i++ {
				pixel[i] = uint8(float64(pixel[i])*(1-dark) + 255*light)
			}
		}
	}
}
