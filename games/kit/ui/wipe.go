package ui

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
)

const (
	wipeTileSize = 80
	// wipeLag is how far the last tile is behind the first, where a tile takes 1 to grow.
	wipeLag = 1.2
)

// Wipe covers the canvas with tiles that grow from one corner as progress goes from
// 0 to 1, and uncovers it again on the way to 2. A calm one fades.
func Wipe(c *draw.Canvas, progress float32, accent draw.Color, calm bool) {
	if progress <= 0 || progress >= 2 {
		return
	}
	if calm {
		opacity := 1 - mgl32.Abs(progress-1)
		c.Box(draw.Rect{W: c.Width, H: c.Height}.Grow(2), draw.Box{Color: Ink.Fade(opacity)})
		return
	}
	const half = wipeTileSize / 2
	for y := float32(half); y < c.Height+half; y += wipeTileSize {
		for x := float32(half); x < c.Width+half; x += wipeTileSize {
			delay := wipeLag * ease.Clamp((x+y)/(c.Width+c.Height))
			grown := ease.Clamp(progress*(1+wipeLag) - delay)
			shrunk := ease.Clamp((progress-1)*(1+wipeLag) - delay)
			paintWipeTile(c, mgl32.Vec2{x, y}, min(grown, 1-shrunk), accent)
		}
	}
}

// paintWipeTile draws a tile at a scale from 0 to 1. A small one is round and has the accent colour.
func paintWipeTile(c *draw.Canvas, centre mgl32.Vec2, scale float32, accent draw.Color) {
	const overlap = 2
	if scale <= 0 {
		return
	}
	size := (wipeTileSize + overlap) * scale
	color := Ink.Mix(accent, 1-ease.Smooth(0.2, 0.45, scale))
	c.Box(draw.Around(centre, size, size), draw.Box{Color: color, Radius: 24 * (1 - scale)})
}
