package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/live"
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
	color        draw.Color
	radius       float32
	areFireflies bool
}

// moteStyleFor returns specks under water, spores in a cave, and otherwise fireflies, which show only at night.
func moteStyleFor(f *draw.Frame, skyLight float64) moteStyle {
	if f.Fog.Underwater {
		return moteStyle{color: f.Fog.Color.Scale(3), radius: 0.04}
	}
	if caveFog := f.Fog.Color.A; caveFog > 0 {
		return moteStyle{color: scaledHex(0xa8d0ff, 0.35).Fade(caveFog), radius: 0.035}
	}
	return moteStyle{color: scaledHex(0xd8ff70, 3).Fade(f.Sky.Stars * float32(skyLight)), radius: 0.07, areFireflies: true}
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

// blinkAt returns how bright the mote is at some time, if it is a firefly.
func (m mote) blinkAt(seconds float64) float64 {
	return ease.Smooth(-0.5, 0.6, math.Sin(seconds*(0.8+m.random(6))+30*m.random(7)))
}

// drawMotes fills the air about the eye. The frame's atmosphere must be set.
func drawMotes(f *draw.Frame, blocks *live.Replica, materials *draw.Materials, skyLight float64) {
	style := moteStyleFor(f, skyLight)
	if style.color.A <= 0 {
		return
	}
	eyeCell := physics.BlockAt(f.Camera.Eye.Mul(1.0 / moteCellMetres))
	const first, last = 1 - moteCellsEachWay, moteCellsEachWay
	for y := int64(first); y <= last; y++ {
		for z := int64(first); z <= last; z++ {
			for x := int64(first); x <= last; x++ {
				drawMote(f, eyeCell.Add(world.Pos{X: x, Y: y, Z: z}), &style, blocks, materials)
			}
		}
	}
}

func drawMote(f *draw.Frame, cell world.Pos, style *moteStyle, blocks *live.Replica, materials *draw.Materials) {
	const clearMetres, goneMetres = moteCellMetres * (moteCellsEachWay - 2), moteCellMetres * (moteCellsEachWay - 1)
	m := mote{cell: cell, hash: noise.Hash(0, cell.X, cell.Y, cell.Z)}
	at := m.positionAt(f.Time)
	opacity := ease.Smooth(goneMetres, clearMetres, at.Sub(f.Camera.Eye).Len())
	if opacity > 0 && style.areFireflies {
		if !isOverPlants(at, blocks, materials) {
			return
		}
		opacity *= m.blinkAt(f.Time)
	}
	if opacity > 0 {
		color := style.color.Fade(float32(opacity))
		f.Particles = append(f.Particles, draw.Particle{Position: at, Radius: style.radius, Color: color, Soft: 1, Additive: true})
	}
}

// isOverPlants tells grass and leaves by their colour, which wanders over the land more than that of other blocks.
func isOverPlants(at mgl64.Vec3, blocks *live.Replica, materials *draw.Materials) bool {
	const flyingMetres, plantVariety = 3, 0.18
	under := blocks.At(physics.BlockAt(at).Raised(-flyingMetres))
	return materials.Look(under).Variety > plantVariety
}
