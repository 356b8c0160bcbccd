package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/noise"
)

// The world is cut into cells with one mote in each, so none is stored.
const (
	moteCellMetres = 6
	// moteCellsEachWay is how many cells are drawn in each direction from the eye.
	moteCellsEachWay = 4
)

// moteStyle is how the motes of some kind of air look.
type moteStyle struct {
	color  draw.Color
	radius float32
}

// moteStyleFor returns specks under water and spores in a cave. Open air has none.
func moteStyleFor(f *draw.Frame) moteStyle {
	if f.Fog.Underwater {
		return moteStyle{color: f.Fog.Color.Scale(3), radius: 0.04}
	}
	if caveFog := f.Fog.Color.A; caveFog > 0 {
		return moteStyle{color: scaledHex(0xa8d0ff, 0.35).Fade(caveFog), radius: 0.035}
	}
	return moteStyle{}
}

// mote is the one of some cell. All that is its own comes from the bytes of the cell's hash.
type mote struct {
	cell world.Pos
	hash uint64
}

// random returns the n-th of the mote's eight numbers from 0 to 1.
func (m mote) random(n int) float64 { return float64(uint8(m.hash>>(8*n))) / 255 }

// positionAt returns where the mote has drifted to at some time.
func (m mote) positionAt(seconds float64) mgl64.Vec3 {
	var inCell mgl64.Vec3
	for axis := range inCell {
		home := m.random(axis)
		pace := 0.2 + 0.3*m.random(axis+3)
		inCell[axis] = home + 0.2*math.Sin(seconds*pace+20*home)
	}
	return physics.Corner(m.cell).Add(inCell).Mul(moteCellMetres)
}

// drawMotes fills the air about the eye. The frame's atmosphere must be set.
func drawMotes(f *draw.Frame) {
	style := moteStyleFor(f)
	if style.color.A <= 0 {
		return
	}
	eyeCell := physics.BlockAt(f.Camera.Eye.Mul(1.0 / moteCellMetres))
	const first, last = 1 - moteCellsEachWay, moteCellsEachWay
	for y := int64(first); y <= last; y++ {
		for z := int64(first); z <= last; z++ {
			for x := int64(first); x <= last; x++ {
				drawMote(f, eyeCell.Add(world.Pos{X: x, Y: y, Z: z}), &style)
			}
		}
	}
}

func drawMote(f *draw.Frame, cell world.Pos, style *moteStyle) {
	const clearMetres, goneMetres = moteCellMetres * (moteCellsEachWay - 2), moteCellMetres * (moteCellsEachWay - 1)
	m := mote{cell: cell, hash: noise.Hash(0, cell.X, cell.Y, cell.Z)}
	at := m.positionAt(f.Time)
	opacity := ease.Smooth(goneMetres, clearMetres, at.Sub(f.Camera.Eye).Len())
	if opacity > 0 {
		color := style.color.Fade(float32(opacity))
		f.Particles = append(f.Particles, draw.Particle{Position: at, Radius: style.radius, Color: color, Soft: 1, Additive: true})
	}
}
