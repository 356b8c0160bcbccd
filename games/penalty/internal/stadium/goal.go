package stadium

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/penalty/internal/kick"
	"voxelcade/render/draw"
)

// tubeStyle is the look of a round bar.
type tubeStyle struct {
	radius float64
	sides  uint32
	color  draw.Color
}

func (t tubeStyle) add(m *draw.Model, from, to mgl64.Vec3) {
	axis := to.Sub(from).Normalize()
	// Any vector that no tube runs along would do.
	across := axis.Cross(mgl64.Vec3{0.3, 0.1, 0.95}).Normalize()
	first := uint32(len(m.Vertices))
	for side := range t.sides {
		normal := mgl64.QuatRotate(2*math.Pi*float64(side)/float64(t.sides), axis).Rotate(across)
		for _, end := range [2]mgl64.Vec3{from, to} {
			position := end.Add(normal.Mul(t.radius))
			m.Vertices = append(m.Vertices, draw.Vertex{Position: draw.Vec32(position), Normal: draw.Vec32(normal), Color: t.color})
		}
		this := first + 2*side
		next := first + 2*((side+1)%t.sides)
		m.Indices = append(m.Indices, this, next, next+1, this, next+1, this+1)
	}
}

// goalFrame is the woodwork, the rails that hold the net down, and the poles and ropes that hold it up.
var goalFrame = sync.OnceValue(func() *draw.Model {
	const (
		radius, railRadius = kick.PostRadius, 0.02
		frontZ, backZ      = -radius, -kick.NetDepth
		barEndX            = kick.PostX + radius/2
	)
	woodwork := tubeStyle{radius: radius, sides: 10, color: draw.White}
	rail := tubeStyle{radius: railRadius, sides: 4, color: chalkColor}
	pole := tubeStyle{radius: 0.03, sides: 5, color: draw.Hex(0x30343c)}
	rope := tubeStyle{radius: 0.008, sides: 3, color: chalkColor}

	m := new(draw.Model)
	woodwork.add(m, mgl64.Vec3{-barEndX, kick.BarY, frontZ}, mgl64.Vec3{barEndX, kick.BarY, frontZ})
	rail.add(m, mgl64.Vec3{-kick.PostX, railRadius, backZ}, mgl64.Vec3{kick.PostX, railRadius, backZ})
	for _, x := range [2]float64{-kick.PostX, kick.PostX} {
		woodwork.add(m, mgl64.Vec3{x, 0, frontZ}, mgl64.Vec3{x, kick.BarY + 0.8*radius, frontZ})
		rail.add(m, mgl64.Vec3{x, railRadius, frontZ}, mgl64.Vec3{x, railRadius, backZ})
		poleTop := mgl64.Vec3{1.06 * x, kick.BarY + 0.35, backZ - 0.9}
		pole.add(m, mgl64.Vec3{poleTop.X(), 0, poleTop.Z()}, poleTop)
		rope.add(m, mgl64.Vec3{x, kick.BarY, backZ}, poleTop)
	}
	return m
})
