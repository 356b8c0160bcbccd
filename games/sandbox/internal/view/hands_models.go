package view

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/render/draw"
)

// A side is the sign of x.
const (
	leftSide  = -1
	rightSide = 1
)

var bothSides = [2]float64{leftSide, rightSide}

// arms is the models of both, in the colours of a skin and a sleeve.
type arms struct {
	left, right  *draw.Model
	skin, sleeve draw.Color
}

// dress makes the models, unless they already have those colours.
func (a *arms) dress(skin, sleeve draw.Color) {
	if a.left == nil || a.skin != skin || a.sleeve != sleeve {
		*a = arms{left: newArmModel(skin, sleeve, leftSide), right: newArmModel(skin, sleeve, rightSide), skin: skin, sleeve: sleeve}
	}
}

func (a *arms) on(side float64) *draw.Model {
	if side == leftSide {
		return a.left
	}
	return a.right
}

// newArmModel returns a fist at the origin, with the arm behind it along +Z.
func newArmModel(skinColor, sleeve draw.Color, side float64) *draw.Model {
	const unit = 1.0 / 40
	model := new(draw.Model)
	// The boxes are those of the right arm, which the left mirrors.
	addBox := func(low, high mgl32.Vec3, color draw.Color) {
		if side == leftSide {
			low[0], high[0] = -high[0], -low[0]
		}
		model.AddBox(low.Mul(unit), high.Mul(unit), color)
	}

	// The fingers curl from the palm round an upright handle, and a darker box shows between them.
	addBox(mgl32.Vec3{-1.6, -2.7, -1.8}, mgl32.Vec3{2.6, 2.7, 2.8}, skinColor)
	for finger := range 4 {
		tip := -2.9 + 0.25*float32(3-finger)
		y := 1.4*float32(finger) - 2.8
		addBox(mgl32.Vec3{tip, y + 0.09, -2.9}, mgl32.Vec3{2.3, y + 1.31, 0.1}, skinColor.Scale(0.8+0.07*float32(finger)))
	}
	addBox(mgl32.Vec3{-2.2, -2.6, -2.5}, mgl32.Vec3{2, 2.6, -0.2}, skinColor.Times(draw.Hex(0xb08070)))

	// The thumb has two joints.
	addBox(mgl32.Vec3{-3.3, 1.5, 0.2}, mgl32.Vec3{-0.6, 3.3, 2.2}, skinColor.Scale(1.05))
	addBox(mgl32.Vec3{-3.6, 1.7, -1.5}, mgl32.Vec3{-2, 3.1, 0.5}, skinColor.Scale(1.1))

	// These are the wrist, the cuff and the sleeve.
	addBox(mgl32.Vec3{-1.3, -2.1, 2.8}, mgl32.Vec3{2.3, 2.1, 4.4}, skinColor.Scale(0.78))
	addBox(mgl32.Vec3{-2.1, -2.9, 4.4}, mgl32.Vec3{3.1, 2.9, 6}, sleeve.Mix(draw.White, 0.3))
	addBox(mgl32.Vec3{-1.8, -2.6, 6}, mgl32.Vec3{2.8, 2.6, 36}, sleeve)
	return model
}

// newGliderModel returns a glider in the colours of its icon, as its pilot sees it, in metres from the eye.
func newGliderModel(icon content.Icon) *draw.Model {
	const stripsEachSide, stripWidth = 12, 0.13
	cloth := icon.Tints[0].Color
	spar := icon.Tints[1].Color
	trim := icon.Tints[2].Color
	model := new(draw.Model)

	// Each strip of the wing has a piece of the leading spar. The further out, the lower and further back it is.
	for strip := -stripsEachSide; strip < stripsEachSide; strip++ {
		stripsOut := mgl32.Abs(float32(strip) + 0.5)
		x := float32(strip) * stripWidth
		y := 0.8 - 0.0019*stripsOut*stripsOut
		front := -1.72 + 0.052*stripsOut
		color := cloth.Scale(1 - 0.1*float32(int(stripsOut)%2))
		if int(stripsOut)%6 == 0 || stripsOut > stripsEachSide-2 {
			color = trim
		}
		model.AddBox(mgl32.Vec3{x, y, front}, mgl32.Vec3{x + stripWidth, y + 0.05, 0.4}, color)
		model.AddBox(mgl32.Vec3{x, y - 0.025, front - 0.05}, mgl32.Vec3{x + stripWidth, y + 0.055, front + 0.02}, spar)
	}

	// These are the keel, the bar that the hands hold, and the two uprights from which that hangs.
	model.AddBox(mgl32.Vec3{-0.02, 0.76, -1.8}, mgl32.Vec3{0.02, 0.81, 0.4}, spar)
	model.AddBox(mgl32.Vec3{-0.75, -0.64, -1.02}, mgl32.Vec3{0.75, -0.59, -0.97}, spar)
	for _, x := range [2]float32{-0.75, 0.75} {
		model.AddBox(mgl32.Vec3{x - 0.012, -0.64, -1.01}, mgl32.Vec3{x + 0.012, 0.74, -0.985}, spar)
	}
	return model
}
