package render

import (
	"voxelcade/render/draw"
	"voxelcade/shaders"
)

// The sky is drawn on the grid of shaders/grid.glsl, whose rows run from the bottom up.
const (
	skyColumns = 16
	skyRows    = 24
	// This many rows lie below the horizon of shaders/synthwave.vert, and below the top of its sun.
	synthwaveFloorRows = 10
	synthwaveSunRows   = 17
)

// maxStars is how many there are in the whole of space.
const maxStars = 16000

// drawSky fills what the opaque passes left empty. A share of the picture, from the bottom up, is known to be full.
func drawSky(d *device, sky *draw.Sky, flags shaders.Flags, heightWithoutSky float32) {
	drawRows := func(source *shaders.Program, more shaders.Flags, first, end int) {
		if d.use(source, flags|more, nil) != nil {
			d.drawQuads(skyColumns*first, skyColumns*end)
		}
	}
	switch sky.Kind {
	case draw.OpenAir:
		if sky.Stars > 0 {
			flags |= shaders.Night
		}
		drawRows(shaders.Sky, 0, int(heightWithoutSky*skyRows), skyRows)
	case draw.Gradient:
		drawRows(shaders.Backdrop, 0, 0, skyRows)
	case draw.Space:
		drawRows(shaders.Space, 0, 0, skyRows)
	case draw.Synthwave:
		drawRows(shaders.Synthwave, shaders.Ground, 0, synthwaveFloorRows)
		drawRows(shaders.Synthwave, 0, synthwaveFloorRows, synthwaveSunRows)
		drawRows(shaders.Synthwave, shaders.Aloft, synthwaveSunRows, skyRows)
	}
}

// drawStars draws the sun and the stars of space, a quad each.
func drawStars(d *device, sky *draw.Sky, flags shaders.Flags) {
	if d.use(shaders.Star, flags, nil) != nil {
		d.drawQuads(0, 1+int(sky.Stars*maxStars))
	}
}
