package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/render/draw"
)

var (
	bowstringColor = draw.Hex(0xf0e8d0)
	shaftColor     = draw.Hex(0xc89c60)
	arrowheadColor = draw.Hex(0xa8b0c4)
	fletchingColor = draw.Hex(0xf07858)
)

// drawBow draws one in the left hand, which mirrors where the right would be.
// It comes up beside the crosshair, and bends and trembles as it is drawn.
func (h *hands) drawBow(space handSpace, rightHand mgl64.Vec3, pose *handPose, hasArrow bool) {
	aiming := pose.aiming
	pull := float32(pose.bowDraw)
	tremble := 0.002 * float64(pull) * math.Sin(space.frame.Time*40)
	resting := mgl64.Vec3{0.25 - rightHand[0], rightHand[1] + 0.1, rightHand[2] + 0.15}
	hand := between(resting, mgl64.Vec3{0.2, -0.34 + tremble, 1.25}, aiming)

	armTurn := rotation(yAxis, -0.3-0.3*aiming).Mul(rotation(xAxis, 0.3)).Mul(rotation(zAxis, -0.2))
	space.drawModel(h.arms.left, space.transform(hand, armTurn, 1.3), 0)

	bowTurn := rotation(yAxis, ease.Mix(-0.1, 0.16, aiming)).Mul(rotation(zAxis, ease.Mix(-0.25, -0.2, aiming)))
	bowTurn = bowTurn.Mul(rotation(xAxis, -0.35*(1-aiming)))
	bow := space.transform(hand, bowTurn, 1)

	// The nock is where the two halves of the string meet.
	var nock mgl32.Vec3
	for _, upwards := range [2]float32{-1, 1} {
		tip := drawBowLimb(space, bow, h.held, upwards, pull)
		nock = mgl32.Vec3{-0.03 * pull, 0.14, tip[2] + 0.5*pull}
		space.drawRod(bow, tip, nock, 0.008, bowstringColor)
	}
	if hasArrow {
		drawArrow(space, bow, nock)
	}
}

// drawBowLimb draws the half of a bow above or below its grip, in the colours of its parts. It returns the tip.
func drawBowLimb(space handSpace, bow draw.Transform, tool content.Stack, upwards, pull float32) (tip mgl32.Vec3) {
	const segments, segmentLength = 4, 0.2
	bendRadians := 0.26 + 0.09*pull
	for segment := range segments {
		color := tool.Parts[content.Handle].Color.Scale(1 - 0.12*float32(segment%2))
		if segment == segments-1 {
			color = tool.Parts[content.Head].Color.Color
		}
		sin, cos := math.Sincos(float64(float32(segment) * bendRadians))
		next := tip.Add(mgl32.Vec3{0, upwards * float32(cos), float32(sin)}.Mul(segmentLength))
		space.drawRod(bow, tip, next, 0.062-0.007*float32(segment), color)
		tip = next
	}
	binding := tool.Parts[content.Binding].Color.Color
	space.drawRod(bow, mgl32.Vec3{0, upwards * 0.12, 0}, mgl32.Vec3{0, upwards * 0.16, 0}, 0.076, binding)
	return tip
}

// drawArrow draws one from the string, past the side of the grip.
func drawArrow(space handSpace, bow draw.Transform, nock mgl32.Vec3) {
	direction := mgl32.Vec3{-0.06, 0.16, -0.4}.Sub(nock).Normalize()
	along := func(distance float32) mgl32.Vec3 { return nock.Add(direction.Mul(distance)) }
	space.drawRod(bow, nock, along(1.25), 0.018, shaftColor)
	space.drawRod(bow, along(1.25), along(1.36), 0.04, arrowheadColor)
	space.drawRod(bow, along(0.04), along(0.16), 0.036, fletchingColor)
}
