package app

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games"
	"voxelcade/render/draw"
)

// Lengths and areas here are in the canvas's units.
const (
	panelMargin    = 14
	panelClearance = 8
	// panelStops is how many steps down each edge are tried.
	panelStops = 16
	// takenWeight is how much worse it is to cover an area that is taken than an opaque shape.
	takenWeight = 4
	// The panel moves only to a place that hides half as much, less this area.
	minAreaGained = 1000
	// veilWidth is the share of the canvas's width from which a shape is taken for a veil over everything, and ignored.
	veilWidth = 0.9
)

// panelPlacement keeps a panel on the left or right edge, where it hides least of what the canvas holds.
type panelPlacement struct {
	box draw.Rect
	// The box was chosen for this scene and this size of canvas.
	scene      games.Scene
	canvasSize mgl32.Vec2
}

func (p *panelPlacement) update(canvas *draw.Canvas, scene games.Scene, taken draw.Rect, width, height float32) {
	rightX := canvas.Width - panelMargin - width
	canvasSize := mgl32.Vec2{canvas.Width, canvas.Height}
	areaToBeat := float32(math.Inf(1))
	if scene == p.scene && canvasSize == p.canvasSize {
		if p.box.X > panelMargin {
			p.box.X = rightX
		}
		p.box.Y = max(min(p.box.Y, canvas.Height-panelMargin-height), panelMargin)
		p.box.W = width
		p.box.H = height
		areaToBeat = hiddenArea(canvas, p.box, taken)/2 - minAreaGained
	}
	p.scene = scene
	p.canvasSize = canvasSize

	travel := max(canvas.Height-2*panelMargin-height, 0)
	for _, x := range []float32{panelMargin, rightX} {
		for stop := range panelStops + 1 {
			candidate := draw.Rect{X: x, Y: panelMargin + travel*float32(stop)/panelStops, W: width, H: height}
			if area := hiddenArea(canvas, candidate, taken); area < areaToBeat {
				p.box = candidate
				areaToBeat = area
			}
		}
	}
}

// hiddenArea adds up what a panel would cover, with each shape weighed by its opacity.
func hiddenArea(canvas *draw.Canvas, panel, taken draw.Rect) float32 {
	covered := taken.Overlap(panel)
	area := takenWeight * covered.W * covered.H
	for corners := range slices.Chunk(canvas.Vertices, 4) {
		first, opposite := corners[0].Position, corners[2].Position
		shape := draw.Rect{X: first[0], Y: first[1], W: opposite[0] - first[0], H: opposite[1] - first[1]}
		if shape.W < canvas.Width*veilWidth {
			covered := shape.Overlap(panel.Grow(panelClearance))
			alpha := float32(corners[0].Color[3])
			area += covered.W * covered.H * alpha / 255
		}
	}
	return area
}
