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
	// margin is the longest shadow, in pixels.
	margin = 8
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

// chart is a map in the making. It has a margin to the north and west, which shades its edge.
type chart struct {
	View
	land   *live.Land
	x0, z0 int64 // of its first spot
	spots  []spot
}

// corner returns the voxel of the first spot.
func (v View) corner() (x, z int64) {
	return v.Centre.X>>v.Level - int64(v.Width/2) - margin, v.Centre.Z>>v.Level - int64(v.Height/2) - margin
}

// columns returns the first and the last column of chunks that the map shows.
func (v View) columns() (first, last world.Key) {
	x, z := v.corner()
	return world.Pos{X: x, Z: z}.Key(0), world.Pos{X: x + int64(v.Width) + margin - 1, Z: z + int64(v.Height) + margin - 1}.Key(0)
}

// Parts returns how many parts a map is drawn in.
func (v View) Parts() int {
	first, last := v.columns()
	return int((last.X - first.X + 1) * (last.Z - first.Z + 1))
}

// Draw returns a map. It calls advance, from any goroutine, as each of its parts is done.
func Draw(land *live.Land, looks *draw.Materials, v View, advance func()) *image.RGBA {
	c := &chart{View: v, land: land, spots: make([]spot, (v.Width+margin)*(v.Height+margin))}
	columns := make(chan world.Key)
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
			if px, pz := column.X*side+int64(x)-c.x0, column.Z*side+int64(z)-c.z0; px >= 0 && pz >= 0 && px < int64(c.Width+margin) && pz < int64(c.Height+margin) {
				c.spots[int(pz)*(c.Width+margin)+int(px)] = spots[z][x]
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
					s.liquid = m
					s.depth = s.depth + 1
				default:
					s.ground = m
					s.height = int32(k.Y*side) + int32(y)
					open[z] &^= 1 << x
				}
			}
		}
	}
}

// light returns how brightly a sun in the north-west shines on a spot, from its steps, its slope and any shadow.
func (c *chart) light(at int) float32 {
	row, height := c.Width+margin, c.spots[at].height
	step := float64(2*height - c.spots[at-1].height - c.spots[at-row].height)
	slope := 0.0
	shade := 1.0
	for i := 1; i <= margin; i++ {
		rise := float64(height - c.spots[at-i*(row+1)].height)
		slope += min(max(rise/float64(i), -1), 1) / margin
		if -rise > 1.5*float64(i)+1 {
			shade = 0.62
		}
	}
	return float32(shade * (0.88 + 0.25*math.Tanh(step/4) + 0.42*math.Tanh(1.6*slope)))
}

func (c *chart) paint(looks *draw.Materials) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, c.Width, c.Height))
	for z := range c.Height {
		for x := range c.Width {
			at := (z+margin)*(c.Width+margin) + x + margin
			s := c.spots[at]
			color := looks.Looks[s.ground].Colors[draw.Top].Scale(c.light(at))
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
	x0 := at.X>>v.Level - v.Centre.X>>v.Level + int64(v.Width/2)
	z0 := at.Z>>v.Level - v.Centre.Z>>v.Level + int64(v.Height/2)
	for z := max(z0-2*radius, 0); z < min(z0+2*radius, int64(v.Height)); z++ {
		for x := max(x0-2*radius, 0); x < min(x0+2*radius, int64(v.Width)); x++ {
			off := math.Abs(math.Hypot(float64(x-x0), float64(z-z0)) - radius)
			dark := min(max(2.4-off, 0), 1)
			light := min(max(1.4-off, 0), 1)
			for i, pixel := 0, picture.Pix[picture.PixOffset(int(x), int(z)):]; i < 3; i++ {
				pixel[i] = uint8(float64(pixel[i])*(1-dark) + 255*light)
			}
		}
	}
}
