package kick

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
)

// A player's measures. The hips are at standing when the legs are all but straight.
const (
	thigh, shin, ankle = 0.43, 0.42, 0.08
	upperArm, forearm  = 0.3, 0.28
	standing           = 0.92
)

// Pose is how a player stands. With no turns he faces +z. Of each pair, the first is on his right.
type Pose struct {
	Hips        mgl64.Vec3
	Yaw, Roll   float64 // of the whole body; a roll tips it to his left
	Lean, Twist float64 // of the chest
	Nod         float64
	Hands, Feet [2]mgl64.Vec3 // where they reach for, in the world
}

var xAxis, yAxis, zAxis = mgl64.Vec3{1, 0, 0}, mgl64.Vec3{0, 1, 0}, mgl64.Vec3{0, 0, 1}

// sides is the way to each of a pair, along the body's own x.
var sides = [2]float64{-1, 1}

func (p *Pose) body() mgl64.Quat {
	return mgl64.QuatRotate(p.Yaw, yAxis).Mul(mgl64.QuatRotate(-p.Roll, zAxis))
}

func (p *Pose) chest() mgl64.Quat {
	return p.body().Mul(mgl64.QuatRotate(p.Lean, xAxis)).Mul(mgl64.QuatRotate(p.Twist, yAxis))
}

// hand puts one hand out from the hips, up and forwards, as the chest is turned.
func (p *Pose) hand(i int, out, up, ahead float64) {
	p.Hands[i] = p.Hips.Add(p.chest().Rotate(mgl64.Vec3{sides[i] * out, up, ahead}))
}

func (p *Pose) hands(out, up, ahead float64) {
	p.hand(0, out, up, ahead)
	p.hand(1, out, up, ahead)
}

// foot is hand for a foot, as the whole body is turned.
func (p *Pose) foot(i int, out, up, ahead float64) {
	p.Feet[i] = p.Hips.Add(p.body().Rotate(mgl64.Vec3{sides[i] * out, up, ahead}))
}

// plant puts both feet on the ground, some way apart and behind the hips.
func (p *Pose) plant(out, behind float64) {
	for i := range p.Feet {
		p.foot(i, out, 0, -behind)
		p.Feet[i][1] = ankle
	}
}

// Between returns the point a share t of the way from a to b.
func Between(a, b mgl64.Vec3, t float64) mgl64.Vec3 { return a.Add(b.Sub(a).Mul(t)) }

// Blend returns the pose a share t of the way to another.
func (p Pose) Blend(q *Pose, t float64) Pose {
	p.Hips = Between(p.Hips, q.Hips, t)
	p.Yaw = p.Yaw + math.Remainder(q.Yaw-p.Yaw, 2*math.Pi)*t
	p.Roll = ease.Mix(p.Roll, q.Roll, t)
	p.Lean = ease.Mix(p.Lean, q.Lean, t)
	p.Twist = ease.Mix(p.Twist, q.Twist, t)
	p.Nod = ease.Mix(p.Nod, q.Nod, t)
	for i := range 2 {
		p.Hands[i], p.Feet[i] = Between(p.Hands[i], q.Hands[i], t), Between(p.Feet[i], q.Feet[i], t)
	}
	return p
}

// Limb is a shoulder, an elbow and a wrist, or a hip, a knee and an ankle.
type Limb [3]mgl64.Vec3

// Skeleton is the joints of a pose. Both the picture and the ball follow it.
type Skeleton struct {
	Hips, Neck        mgl64.Vec3
	Body, Chest, Head mgl64.Quat
	Arms, Legs        [2]Limb
}

// Skeleton bends the limbs so that they reach as far towards their places as they can, above the ground.
func (p *Pose) Skeleton() Skeleton {
	s := Skeleton{Hips: p.Hips, Body: p.body(), Chest: p.chest()}
	s.Neck, s.Head = p.Hips.Add(s.Chest.Rotate(mgl64.Vec3{0, 0.57, 0})), s.Chest.Mul(mgl64.QuatRotate(p.Nod, xAxis))
	for i, side := range sides {
		s.Arms[i] = reach(p.Hips.Add(s.Chest.Rotate(mgl64.Vec3{side * 0.27, 0.48, 0})), p.Hands[i], upperArm, forearm, s.Chest.Rotate(mgl64.Vec3{side, -0.35, -0.6}))
		s.Legs[i] = reach(p.Hips.Add(s.Body.Rotate(mgl64.Vec3{side * 0.105, 0, 0})), p.Feet[i], thigh, shin, s.Body.Rotate(mgl64.Vec3{side * 0.2, -0.1, 1}))
	}
	return s
}

// reach returns a limb of two bones whose joint points as nearly one way as it can.
func reach(root, target mgl64.Vec3, first, second float64, points mgl64.Vec3) Limb {
	target[1] = max(target[1], ankle)
	way := target.Sub(root).Add(mgl64.Vec3{0, -1e-6, 0})
	length := min(max(way.Len(), 0.1), first+second-1e-4)
	way = way.Normalize()
	along := (length*length + first*first - second*second) / (2 * length)
	out := points.Sub(way.Mul(points.Dot(way))).Add(mgl64.Vec3{1e-6, 0, 0}).Normalize()
	joint := root.Add(way.Mul(along)).Add(out.Mul(math.Sqrt(max(first*first-along*along, 0))))
	joint[1] = max(joint[1], ankle)
	return Limb{root, joint, root.Add(way.Mul(length))}
}

// capsule is all that lies within a radius of a line.
type capsule struct {
	from, to mgl64.Vec3
	radius   float64
}

// nearest returns the share of the way along it that is nearest to a point.
func (c *capsule) nearest(p mgl64.Vec3) float64 {
	along := c.to.Sub(c.from)
	return ease.Clamp(p.Sub(c.from).Dot(along) / along.LenSqr())
}

// A skeleton's capsules begin with the gloves and the chest, which can catch a ball. The head and arms follow, which can
// gather a soft one, and then the legs.
const catching, gathering = 3, 8

func (s *Skeleton) capsules() (all [12]capsule) {
	all[2], all[3] = capsule{s.Hips, Between(s.Hips, s.Neck, 0.75), 0.18}, capsule{s.Neck.Add(s.Head.Rotate(yAxis.Mul(0.12))), s.Neck.Add(s.Head.Rotate(yAxis.Mul(0.2))), 0.14}
	for i := range 2 {
		arm, leg := &s.Arms[i], &s.Legs[i]
		all[i] = capsule{arm[2], Between(arm[1], arm[2], 1.45), 0.09}
		all[4+i], all[6+i] = capsule{arm[0], arm[1], 0.07}, capsule{arm[1], arm[2], 0.06}
		all[8+i], all[10+i] = capsule{leg[0], leg[1], 0.09}, capsule{leg[1], Between(leg[1], leg[2], 1.1), 0.08}
	}
	return all
}
