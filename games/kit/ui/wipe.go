package ui

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
)

// Wipe covers the canvas with tiles that grow from one corner as t goes from
// 0 to 1, and uncovers it again on the way to 2. A calm one fades.
func Wipe(c *draw.Canvas, t float32, accent draw.Color, calm bool) {
	const tile, lag = 80, 1.2 // units, and how far the last tile is behind the first
	if t <= 0 || t >= 2 {
		return
	}
	if calm {
		c.Box(draw.Rect{W: c.Width, H: c.Height}.Grow(2), draw.Box{Color: Ink.Fade(1 - mgl32.Abs(t-1))})
		return
	}
	for y := float32(tile / 2); y < c.Height+tile/2; y += tile {
		for x := float32(tile / 2); x < c.Width+tile/2; x += tile {
			late := lag * ease.Clamp((x+y)/(c.Width+c.Height))
			if grown := min(ease.Clamp(t*(1+lag)-late), 1-ease.Clamp((t-1)*(1+lag)-late)); grown > 0 {
				color := Ink.Mix(accent, 1-ease.Smooth(0.2, 0.45, grown))
				c.Box(draw.Around(mgl32.Vec2{x, y}, (tile+2)*grown, (tile+2)*grown), draw.Box{Color: color, Radius: 24 * (1 - grown)})
			}
		}
	}
}
