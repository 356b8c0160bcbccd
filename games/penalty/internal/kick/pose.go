package kick

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
)

// These index a pair of limbs, by the player's own right and left.
const (
	right = iota
	left
)

// sideSigns is the way to each of a pair of limbs, along the body's own x.
var sideSigns = [2]float64{right: -1, left: 1}

// Pose is how a player stands. With no turns he faces +z.
type Pose struct {
	Hips mgl64.Vec3
	// Yaw and Roll turn the whole body. A roll tips it to his left.
	Yaw, Roll float64
	// Lean and Twist turn the chest, and Nod the head.
	Lean, Twist, Nod float64
	// Hands and Feet are the points of the world that his limbs reach for.
	Hands, Feet [2]mgl64.Vec3
}

func (p *Pose) bodyRotation() mgl64.Quat {
	return mgl64.QuatRotate(p.Yaw, yAxis).Mul(mgl64.QuatRotate(-p.Roll, zAxis))
}

func (p *Pose) chestRotation() mgl64.Quat {
	return p.bodyRotation().Mul(mgl64.QuatRotate(p.Lean, xAxis)).Mul(mgl64.QuatRotate(p.Twist, yAxis))
}

// placeHand puts one hand out to its side of the hips, up and ahead, as the chest is turned.
func (p *Pose) placeHand(hand int, out, up, ahead float64) {
	p.Hands[hand] = p.Hips.Add(p.chestRotation().Rotate(mgl64.Vec3{sideSigns[hand] * out, up, ahead}))
}

func (p *Pose) placeHands(out, up, ahead float64) {
	p.placeHand(right, out, up, ahead)
	p.placeHand(left, out, up, ahead)
}

// placeFoot puts one foot out to its side of the hips, up and ahead, as the whole body is turned.
func (p *Pose) placeFoot(foot int, out, up, ahead float64) {
	p.Feet[foot] = p.Hips.Add(p.bodyRotation().Rotate(mgl64.Vec3{sideSigns[foot] * out, up, ahead}))
}

// plantFeet puts both feet on the ground, out to the sides of the hips and behind them.
func (p *Pose) plantFeet(out, behind float64) {
	for foot := range p.Feet {
		p.placeFoot(foot, out, 0, -behind)
		p.Feet[foot][1] = ankleHeight
	}
}

// Blend returns the pose a share of the way to another. It turns the short way round.
func (p Pose) Blend(to *Pose, share float64) Pose {
	p.Hips = Lerp(p.Hips, to.Hips, share)
	p.Yaw += math.Remainder(to.Yaw-p.Yaw, 2*math.Pi) * share
	p.Roll = ease.Mix(p.Roll, to.Roll, share)
	p.Lean = ease.Mix(p.Lean, to.Lean, share)
	p.Twist = ease.Mix(p.Twist, to.Twist, share)
	p.Nod = ease.Mix(p.Nod, to.Nod, share)
	for side := range sideSigns {
		p.Hands[side] = Lerp(p.Hands[side], to.Hands[side], share)
		p.Feet[side] = Lerp(p.Feet[side], to.Feet[side], share)
	}
	return p
}
