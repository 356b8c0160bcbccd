package kick

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// These are a player's measures. At the standing height of his hips, his legs are all but straight.
const (
	thighLength, shinLength       = 0.43, 0.42
	upperArmLength, forearmLength = 0.3, 0.28
	ankleHeight                   = 0.08
	standingHipHeight             = 0.92
	hipHalfWidth                  = 0.105
	shoulderHalfWidth             = 0.27
	hipsToShoulders, hipsToNeck   = 0.48, 0.57
)

// Limb is a shoulder, an elbow and a wrist, or a hip, a knee and an ankle.
type Limb struct{ Root, Joint, End mgl64.Vec3 }

// Skeleton is the joints of a pose. Both the picture and the ball follow it.
type Skeleton struct {
	Hips, Neck        mgl64.Vec3
	Body, Chest, Head mgl64.Quat
	Arms, Legs        [2]Limb
}

// Skeleton bends the limbs so that they reach as far towards their places as they can, above the ground.
func (p *Pose) Skeleton() Skeleton {
	s := Skeleton{Hips: p.Hips, Body: p.bodyRotation(), Chest: p.chestRotation()}
	s.Neck = p.Hips.Add(s.Chest.Rotate(mgl64.Vec3{0, hipsToNeck, 0}))
	s.Head = s.Chest.Mul(mgl64.QuatRotate(p.Nod, xAxis))
	for i, side := range sideSigns {
		shoulder := p.Hips.Add(s.Chest.Rotate(mgl64.Vec3{side * shoulderHalfWidth, hipsToShoulders, 0}))
		elbowDirection := s.Chest.Rotate(mgl64.Vec3{side, -0.35, -0.6})
		s.Arms[i] = solveLimb(shoulder, p.Hands[i], elbowDirection, upperArmLength, forearmLength)

		hip := p.Hips.Add(s.Body.Rotate(mgl64.Vec3{side * hipHalfWidth, 0, 0}))
		kneeDirection := s.Body.Rotate(mgl64.Vec3{side * 0.2, -0.1, 1})
		s.Legs[i] = solveLimb(hip, p.Feet[i], kneeDirection, thighLength, shinLength)
	}
	return s
}

// solveLimb is inverse kinematics for two bones. Their joint points as nearly towards the pole as it can.
// The tiny offsets keep a vector of no length from being normalised.
func solveLimb(root, target, pole mgl64.Vec3, upperLength, lowerLength float64) Limb {
	const shortestSpan = 0.1
	target[1] = max(target.Y(), ankleHeight)
	toTarget := target.Sub(root).Add(mgl64.Vec3{0, -1e-6, 0})
	span := mgl64.Clamp(toTarget.Len(), shortestSpan, upperLength+lowerLength-1e-4)
	axis := toTarget.Normalize()

	// The law of cosines gives how far along the axis the joint is.
	along := (span*span + upperLength*upperLength - lowerLength*lowerLength) / (2 * span)
	aside := math.Sqrt(max(upperLength*upperLength-along*along, 0))
	bendDirection := pole.Sub(axis.Mul(pole.Dot(axis))).Add(mgl64.Vec3{1e-6, 0, 0}).Normalize()
	joint := root.Add(axis.Mul(along)).Add(bendDirection.Mul(aside))
	joint[1] = max(joint.Y(), ankleHeight)
	return Limb{Root: root, Joint: joint, End: root.Add(axis.Mul(span))}
}

// BetweenWrists returns where something is held in both hands.
func (s *Skeleton) BetweenWrists() mgl64.Vec3 { return Lerp(s.Arms[right].End, s.Arms[left].End, 0.5) }

// bodyCapsules is the keeper as the ball meets him. Those that are best at holding a ball come first.
type bodyCapsules [12]capsule

func (s *Skeleton) capsules() bodyCapsules {
	aboveNeck := func(metres float64) mgl64.Vec3 { return s.Neck.Add(s.Head.Rotate(yAxis.Mul(metres))) }
	chest := capsule{from: s.Hips, to: Lerp(s.Hips, s.Neck, 0.75), radius: 0.18, kind: gloveOrChest}
	head := capsule{from: aboveNeck(0.12), to: aboveNeck(0.2), radius: 0.14, kind: headOrArm}
	return bodyCapsules{
		s.Arms[right].glove(), s.Arms[left].glove(),
		chest, head,
		s.Arms[right].upperArm(), s.Arms[left].upperArm(),
		s.Arms[right].forearm(), s.Arms[left].forearm(),
		s.Legs[right].thigh(), s.Legs[left].thigh(),
		s.Legs[right].shin(), s.Legs[left].shin(),
	}
}

func (l *Limb) glove() capsule {
	return capsule{from: l.End, to: Lerp(l.Joint, l.End, 1.45), radius: 0.09, kind: gloveOrChest}
}

func (l *Limb) upperArm() capsule {
	return capsule{from: l.Root, to: l.Joint, radius: 0.07, kind: headOrArm}
}

func (l *Limb) forearm() capsule {
	return capsule{from: l.Joint, to: l.End, radius: 0.06, kind: headOrArm}
}

func (l *Limb) thigh() capsule {
	return capsule{from: l.Root, to: l.Joint, radius: 0.09, kind: leg}
}

func (l *Limb) shin() capsule {
	return capsule{from: l.Joint, to: Lerp(l.Joint, l.End, 1.1), radius: 0.08, kind: leg}
}
