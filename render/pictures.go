package render

import (
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/render/draw"
)

// picture is where one of a canvas's pictures is drawn, before the canvas shows it.
type picture struct {
	targets
	result target
}

func (p *picture) free() {
	p.targets.free()
	p.result.free()
}

// drawPictures draws the frames inside the canvas of a frame that is size pixels large.
func (r *Renderer) drawPictures(c *draw.Canvas, size image.Point) {
	for len(r.pictures) > len(c.Pictures) {
		r.pictures[len(r.pictures)-1].free()
		r.pictures = r.pictures[:len(r.pictures)-1]
	}
	for i, inner := range c.Pictures {
		if i == len(r.pictures) {
			r.pictures = append(r.pictures, picture{targets: targets{limits: r.targets.limits}})
		}
		pixels := func(units float32) int {
			return min(max(int(units*float32(size.X)/c.Width+0.5), 1), r.targets.maxSize)
		}
		p := &r.pictures[i]
		p.result.resize(targetSpec{size: image.Pt(pixels(inner.Canvas.Width), pixels(inner.Canvas.Height)), color: gl.RGBA8, depth: true})
		r.drawWorld(1+i, &p.targets, p.result.framebuffer, p.result.size)
	}
}
