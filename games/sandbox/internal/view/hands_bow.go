package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/art"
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
	bow := art.Bow{
		Tool:            h.held,
		Pull:            pull,
		StringThickness: 0.008,
		Nock:            mgl32.Vec3{-0.03 * pull, 0.14, art.BowTipDepth(pull) + 0.5*pull},
		Placement:       art.Placement{Transform: space.transform(hand, bowTurn, 1), Light: space.light, NoShadow: true},
	}
	bow.Draw(space.frame)
	if hasArrow {
		bow.DrawArrow(space.frame, mgl32.Vec3{-0.06, 0.16, -0.4})
	}
}
