package viewer

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
)

// halfView is half of the picture's shorter side, at a distance of 1. A long lens keeps a model's proportions.
const halfView = 0.27

// The shares of the picture's width and height that a model may fill, and how far above the middle it sits.
const fillAcross, fillUp, raised = 0.9, 0.85, 0.03

// widest is the most of that width, in the picture's heights, which keeps a flat model clear of its card.
const widest = 1.3

// lens returns half of a picture's width and height at a distance of 1.
func lens(aspect float64) (across, up float64) {
	up = halfView / min(max(aspect, 0.1), 1)
	return up * max(aspect, 0.1), up
}

// fit returns how far back from the model's middle, and how far up the picture, an eye sees all of it and of the table, however that turns.
func (e *exhibit) fit(pitch, across, up float64) (distance, rise float64) {
	// Each of four planes through the eye is pushed in until it touches one of the outline's circles.
	sin, cos := math.Sincos(pitch)
	reach := func(right, upward, back float64) float64 {
		vertical := upward*cos - back*sin
		level := math.Hypot(right, upward*sin+back*cos)
		most := e.tableRadius()*level - e.height/2*vertical + max(-tableDepth*vertical, 0)
		for band, radius := range e.outline {
			for _, end := range [...]int{band, band + 1} {
				most = max(most, radius*level+e.height*(float64(end)/bands-0.5)*vertical)
			}
		}
		return most
	}
	side := min(across*fillAcross, up*widest)
	top := up * (fillUp + raised)
	bottom := up * (fillUp - raised)
	over, under := reach(0, 1, top), reach(0, -1, bottom)
	distance = max(reach(1, 0, side)/side, (over+under)/(top+bottom))
	return distance, (over - top*distance + bottom*distance - under) / 2
}

// camera returns the view from a pose, in a picture of which a panel may cover a share on the left.
func (e *exhibit) camera(p *pose, aspect, covered float64) draw.Camera {
	covered = min(covered, 0.6)
	across, up := lens(aspect)
	distance, rise := e.fit(p.pitch, across*(1-covered), up)
	distance = distance * p.zoom
	rise = rise * p.zoom
	c := draw.Camera{Yaw: p.yaw, Pitch: p.pitch, FOV: 2 * math.Atan(up), Near: distance / 40, Far: distance + 2*floorRadius}
	c.Face(p.focus, distance)
	right, upward, _ := c.Basis()
	c.Eye = c.Eye.Add(upward.Mul(rise)).Sub(right.Mul(covered * across * distance))
	return c
}

// sight returns the line through a point of a window. It goes one metre forward, and to the side as it must.
func sight(c *draw.Camera, point, size [2]float64) mgl64.Vec3 {
	right, up, forward := c.Basis()
	perPixel := 2 * math.Tan(c.FOV/2) / max(size[1], 1)
	return forward.Add(right.Mul((point[0] - size[0]/2) * perPixel)).Add(up.Mul((size[1]/2 - point[1]) * perPixel))
}

// nearestZoom is that at which a few voxels fill the picture, or at which a float32 still holds them steady.
func (e *exhibit) nearestZoom() float64 {
	const voxels, steady = 8, 1.0 / 4000
	return min(max(voxels*e.scale/breadth, steady), 0.5)
}
