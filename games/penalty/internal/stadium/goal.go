package stadium

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/penalty/internal/kick"
	"voxelcade/render/draw"
)

// tube adds a round bar.
func tube(m *draw.Model, from, to mgl64.Vec3, radius float64, sides int, c draw.Color) {
	along := to.Sub(from).Normalize()
	across := along.Cross(mgl64.Vec3{0.3, 0.1, 0.95}).Normalize()
	first := uint32(len(m.Vertices))
	for i := range uint32(sides) {
		out := mgl64.QuatRotate(2*math.Pi*float64(i)/float64(sides), along).Rotate(across)
		next := first + 2*((i+1)%uint32(sides))
		for _, end := range [2]mgl64.Vec3{from, to} {
			m.Vertices = append(m.Vertices, draw.Vertex{Position: draw.Vec32(end.Add(out.Mul(radius))), Normal: draw.Vec32(out), Color: c})
		}
		m.Indices = append(m.Indices, first+2*i, next, next+1, first+2*i, next+1, first+2*i+1)
	}
}

var goalFrame = sync.OnceValue(func() *draw.Model {
	const x, y, r, back = kick.PostX, kick.BarY, kick.PostRadius, -kick.NetDepth
	m, stay := new(draw.Model), draw.Hex(0x30343c)
	tube(m, mgl64.Vec3{-x - r/2, y, -r}, mgl64.Vec3{x + r/2, y, -r}, r, 10, draw.White)
	tube(m, mgl64.Vec3{-x, 0.02, back}, mgl64.Vec3{x, 0.02, back}, 0.02, 4, chalk)
	for _, side := range [2]float64{-x, x} {
		tube(m, mgl64.Vec3{side, 0, -r}, mgl64.Vec3{side, y + 0.8*r, -r}, r, 10, draw.White)
		tube(m, mgl64.Vec3{side, 0.02, -r}, mgl64.Vec3{side, 0.02, back}, 0.02, 4, chalk)
		pole := mgl64.Vec3{1.06 * side, y + 0.35, back - 0.9}
		tube(m, mgl64.Vec3{pole[0], 0, pole[2]}, pole, 0.03, 5, stay)
		tube(m, mgl64.Vec3{side, y, back}, pole, 0.008, 3, chalk)
	}
	return m
})
