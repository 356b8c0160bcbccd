package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/render/draw"
	"voxelcade/world"
)

// rightHandAt returns where the hand is in hand space. It sways with the stride and with breathing.
func rightHandAt(f *draw.Frame, body *bodyPose, swing, lowered, eating float64) mgl64.Vec3 {
	// In a very wide window, the hand stays within sight of the middle.
	aspect := min(float64(f.Canvas.Width/f.Canvas.Height), 2)
	sway := 0.022 * body.strideStrength * math.Cos(body.stridePhase)
	dip := 0.03 * body.strideStrength * math.Abs(math.Sin(body.stridePhase))
	breathing := 0.006 * math.Sin(f.Time*1.6)
	hand := mgl64.Vec3{
		aspect*0.62 - 0.46*swing + sway,
		-0.68 + 0.16*swing - 1.1*lowered - dip + breathing,
		1 + 0.25*swing,
	}
	chewing := 0.035 * math.Sin(f.Time*27)
	mouth := mgl64.Vec3{0.2, -0.78 + chewing, 0.85}
	return between(hand, mouth, eating)
}

// drawRightHand draws the arm and what it holds, which is anything but a bow.
func (h *hands) drawRightHand(space handSpace, hand mgl64.Vec3, pose *handPose, swing float64) {
	guard := min(pose.guarding, 1)
	recoil := max(pose.guarding-1, 0)
	hand = between(hand, mgl64.Vec3{0.42, -0.4, 1}, guard)
	hand = hand.Sub(mgl64.Vec3{0, 0.2, 0.3}.Mul(recoil))
	acrossBody := rotation(zAxis, 1.2*guard)

	armTurn := rotation(yAxis, 0.22+0.3*swing).Mul(rotation(xAxis, 0.2-0.35*swing))
	armTurn = armTurn.Mul(rotation(zAxis, -0.08)).Mul(acrossBody)
	space.drawModel(h.arms.right, space.transform(hand, armTurn, 1.55), 0)
	if h.held.Empty() {
		return
	}

	shape := h.art.Content.Block(h.held.Block()).Shape
	wristTurn := acrossBody.Mul(rotation(yAxis, 0.3*swing+0.9*guard)).Mul(rotation(xAxis, -0.95*swing+0.3*guard))
	grip := gripFor(h.held.Item, shape, wristTurn, pose.eating)
	placement := art.Placement{Transform: space.transform(hand, grip.turn, grip.size), Light: space.light, NoShadow: true}
	placement.Pivot = grip.pivot
	h.models.DrawItem(space.frame, h.held, placement)
	if shape == world.Post {
		art.DrawTorchFlame(space.frame, placement.Transform)
	}
}

// itemGrip is how an item lies in the hand.
type itemGrip struct {
	turn mgl32.Quat
	size float64
	// pivot is the point that the fingers close on, from the item's middle.
	pivot mgl32.Vec3
}

// gripFor returns how an item is held with the wrist at some turn. The shape is that of its block.
func gripFor(item *content.Item, shape world.Shape, wristTurn mgl32.Quat, eating float64) itemGrip {
	switch art.HoldOf(item, shape) {
	case art.ByHandle:
		// It lies along the diagonal of its sprite, and is held upright by the lower end.
		turn := wristTurn.Mul(rotation(xAxis, -0.3)).Mul(rotation(yAxis, -1.05)).Mul(rotation(zAxis, math.Pi/4))
		grip := itemGrip{turn: turn, size: 0.6, pivot: mgl32.Vec3{-0.29, -0.29, 0}}
		if item.Form != nil {
			grip.size = 0.84
		}
		return grip
	case art.ByEdge:
		// It is flat, and is held by its lower edge. Food turns to face the mouth.
		yaw := -0.45 * (1 - eating)
		if item.Icon.Sprite == "" && shape == world.Panel {
			yaw -= math.Pi / 2
		}
		return itemGrip{turn: wristTurn.Mul(rotation(yAxis, yaw)), size: 0.6, pivot: mgl32.Vec3{0.05, -0.36, 0}}
	default:
		turn := wristTurn.Mul(rotation(xAxis, 0.1)).Mul(rotation(yAxis, 0.3))
		return itemGrip{turn: turn, size: 0.32, pivot: mgl32.Vec3{0.15, -0.45, 0.3}}
	}
}
