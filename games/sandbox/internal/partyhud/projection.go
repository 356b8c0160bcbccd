package partyhud

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
)

// projection finds where on the canvas a camera sees a point of the world.
type projection struct {
	eye, right, up, forward mgl64.Vec3
	middle                  mgl32.Vec2
	// focalLength is in the units of the canvas.
	focalLength float64
}

func newProjection(camera *draw.Camera, c *draw.Canvas) projection {
	p := projection{eye: camera.Eye, middle: mgl32.Vec2{c.Width / 2, c.Height / 2}}
	p.right, p.up, p.forward = camera.Basis()
	p.focalLength = float64(c.Height/2) / math.Tan(camera.FOV/2)
	return p
}

// project returns where a point shows, unless it is behind the camera.
func (p *projection) project(point mgl64.Vec3) (at mgl32.Vec2, inFront bool) {
	const nearestMetres = 0.1
	way := point.Sub(p.eye)
	depth := way.Dot(p.forward)
	if depth < nearestMetres {
		return at, false
	}
	scale := p.focalLength / depth
	return p.middle.Add(mgl32.Vec2{float32(way.Dot(p.right) * scale), float32(-way.Dot(p.up) * scale)}), true
}

// pin returns where a point shows, or else where the edge of an oval about the middle leads to it, and which way that is.
// For a point that shows, that way is zero. The oval keeps clear of the compass and the hotbar.
func (p *projection) pin(point mgl64.Vec3) (at, outwards mgl32.Vec2) {
	const sideMargin, endMargin, viewMargin = 70, 150, 24
	at, inFront := p.project(point)
	if inFront && draw.Around(p.middle, 2*p.middle.X(), 2*p.middle.Y()).Grow(-viewMargin).Has(at) {
		return at, outwards
	}
	way := point.Sub(p.eye)
	across, down := way.Dot(p.right), -way.Dot(p.up)
	// What is behind is found by turning, so its arrow leans to the side.
	if behind := -way.Dot(p.forward); behind > 0 {
		across += math.Copysign(behind, across)
	}
	outwards = mgl32.Vec2{float32(across), float32(down)}
	if outwards.Len() == 0 {
		outwards = mgl32.Vec2{0, 1}
	}
	outwards = outwards.Normalize()
	inOvals := mgl32.Vec2{outwards.X() / (p.middle.X() - sideMargin), outwards.Y() / max(p.middle.Y()-endMargin, 1)}
	return p.middle.Add(outwards.Mul(1 / inOvals.Len())), outwards
}
