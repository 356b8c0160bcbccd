package stadium

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/penalty/internal/kick"
	"voxelcade/render/draw"
	"voxelcade/world"
)

// These are the measures of the Laws of the Game.
const (
	pitchLength, pitchWidth             = 105, 68
	penaltyAreaWidth, penaltyAreaDepth  = 40.32, 16.5
	goalAreaWidth, goalAreaDepth        = 18.32, 5.5
	circleRadius, cornerRadius          = 9.15, 1
	penaltyMarkRadius, centreMarkRadius = 0.11, 0.15
	lineWidth                           = 0.12
)

// chalkHeight keeps the lines clear of the grass.
const chalkHeight = 0.006

var chalkColor = draw.Hex(0xe9efe4)

// markings is every line of the pitch. Each lies inside the area that it bounds.
var markings = sync.OnceValue(func() *draw.Model {
	const halfway = pitchLength / 2.0
	m := new(draw.Model)
	chalkEnd(m, nearEnd)
	chalkEnd(m, farEnd)
	chalkRectangle(m, -pitchWidth/2, halfway-lineWidth/2, pitchWidth/2, halfway+lineWidth/2)
	chalkArc(m, 0, halfway, circleRadius-lineWidth, circleRadius, 0, 2*math.Pi)
	chalkArc(m, 0, halfway, 0, centreMarkRadius, 0, 2*math.Pi)
	return m
})

// chalkEnd adds the lines around one goal, and one of the touchlines.
func chalkEnd(m *draw.Model, end int) {
	// Inwards is the way along z from the goal line into the pitch, and facing is the same as an angle.
	var goalLine, inwards float32 = 0, 1
	facing := 0.0
	if end == farEnd {
		goalLine = pitchLength
		inwards = -1
		facing = math.Pi
	}
	chalkArea := func(width, depth float32) {
		half := width / 2
		front := goalLine + inwards*depth
		chalkRectangle(m, -half, front, half, front-inwards*lineWidth)
		chalkRectangle(m, -half, goalLine, lineWidth-half, front)
		chalkRectangle(m, half, goalLine, half-lineWidth, front)
	}
	chalkRectangle(m, -pitchWidth/2, goalLine, pitchWidth/2, goalLine-inwards*lineWidth)
	chalkArea(penaltyAreaWidth, penaltyAreaDepth)
	chalkArea(goalAreaWidth, goalAreaDepth)

	// The arc is the part of a circle about the mark that lies outside the penalty area.
	markZ := float64(goalLine + inwards*kick.SpotDistance)
	halfArc := math.Acos((penaltyAreaDepth - kick.SpotDistance) / circleRadius)
	chalkArc(m, 0, markZ, 0, penaltyMarkRadius, 0, 2*math.Pi)
	chalkArc(m, 0, markZ, circleRadius-lineWidth, circleRadius, facing-halfArc, facing+halfArc)

	for _, x := range [2]float64{-pitchWidth / 2, pitchWidth / 2} {
		from := facing
		if x*float64(inwards) > 0 {
			from -= math.Pi / 2
		}
		chalkArc(m, x, float64(goalLine), cornerRadius-lineWidth, cornerRadius, from, from+math.Pi/2)
	}
	chalkRectangle(m, inwards*pitchWidth/2, 0, inwards*(pitchWidth/2-lineWidth), pitchLength)
}

// chalkRectangle takes any two opposite corners.
func chalkRectangle(m *draw.Model, x0, z0, x1, z1 float32) {
	low := mgl32.Vec3{min(x0, x1), 0, min(z0, z1)}
	high := mgl32.Vec3{max(x0, x1), chalkHeight, max(z0, z1)}
	m.AddFace(low, high, world.PosY, chalkColor)
}

// chalkArc adds part of a ring about a point. Its angles turn from +z towards +x.
func chalkArc(m *draw.Model, x, z, innerRadius, outerRadius, fromAngle, toAngle float64) {
	span := toAngle - fromAngle
	steps := int(8 + 12*math.Sqrt(outerRadius)*math.Abs(span)/math.Pi)
	for step := range steps + 1 {
		sin, cos := math.Sincos(fromAngle + span*float64(step)/float64(steps))
		inner := uint32(len(m.Vertices))
		for _, radius := range [2]float64{innerRadius, outerRadius} {
			m.Vertices = append(m.Vertices, upwardVertex(mgl64.Vec3{x + radius*sin, chalkHeight, z + radius*cos}, chalkColor))
		}
		if step > 0 {
			m.Indices = append(m.Indices, inner-2, inner-1, inner+1, inner-2, inner+1, inner)
		}
	}
}
