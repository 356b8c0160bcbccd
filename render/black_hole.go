package render

import (
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
	"voxelcade/shaders"
)

// holePosition returns where a black hole is, from the eye.
func holePosition(hole *draw.Hole, camera *fittedCamera) mgl32.Vec3 {
	return draw.Vec32(hole.Position.Sub(camera.Eye))
}

func holeInClipSpace(hole *draw.Hole, camera *fittedCamera) mgl32.Vec4 {
	return camera.wholeViewProjection().Mul4x1(holePosition(hole, camera).Vec4(1))
}

func isInFront(hole *draw.Hole, camera *fittedCamera) bool {
	return holeInClipSpace(hole, camera).W() > 0
}

// areaAroundHole returns the pixels that the quick pipeline's black hole may bend.
func areaAroundHole(hole *draw.Hole, camera *fittedCamera) image.Rectangle {
	const (
		// lensRadii is in radii of the horizon. shaders/hole.glsl has it too.
		lensRadii = 5
		// margin allows for the stretching of things near the edge of the picture.
		margin = 1.5
	)
	clip := holeInClipSpace(hole, camera)
	reachPixels := int(margin * lensRadii * hole.Radius / clip.W() / camera.pixelSize)
	middle := image.Point{
		X: int((clip.X()/clip.W() + 1) / 2 * float32(camera.pixels.X)),
		Y: int((clip.Y()/clip.W() + 1) / 2 * float32(camera.pixels.Y)),
	}
	around := image.Rectangle{Min: middle, Max: middle}.Inset(-reachPixels)
	return around.Intersect(image.Rectangle{Max: camera.pixels})
}

// drawBlackHole draws a square in which the picture behind the hole is bent.
func drawBlackHole(d *device, hole *draw.Hole, camera *fittedCamera, view *viewpoint) {
	p := d.use(shaders.Hole, view.flags, view)
	if p == nil {
		return
	}
	p.setVec4("uHole", holePosition(hole, camera).Vec4(hole.Radius))
	p.setVec4("uDisc", hole.Axis.Vec4(hole.Disc))
	d.drawVertices(gl.TRIANGLE_STRIP, verticesPerQuad)
}
