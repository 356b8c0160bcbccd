package kick

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Where the rest of the ground lies behind the goal line.
const (
	NetDepth  = 2.0
	BoardLine = -4.6
	// BoardHeight is that of the advertising boards.
	BoardHeight = 0.95
	// StandDistance is how far behind the line the crowd begins.
	StandDistance = 15.5
)

// PostX and BarY are the middles of the frame's tubes, which stand on the goal line.
const (
	PostX = GoalWidth/2 + PostRadius
	BarY  = GoalHeight + PostRadius
)

var woodwork = [3]capsule{
	{mgl64.Vec3{-PostX, 0, -PostRadius}, mgl64.Vec3{-PostX, BarY, -PostRadius}, PostRadius},
	{mgl64.Vec3{PostX, 0, -PostRadius}, mgl64.Vec3{PostX, BarY, -PostRadius}, PostRadius},
	{mgl64.Vec3{-PostX, BarY, -PostRadius}, mgl64.Vec3{PostX, BarY, -PostRadius}, PostRadius},
}

// sweep moves the ball through a step in which the keeper moves between two sets of capsules. It never goes
// further at once than the gap to the nearest of them or of the woodwork, so it passes through nothing at any speed.
func (k *Kick) sweep(seconds float64, before, after *[12]capsule) {
	const leastGap = 0.004
	b, fastest := &k.Ball, 0.0
	for i := range before {
		fastest = max(fastest, after[i].from.Sub(before[i].from).Len()/seconds, after[i].to.Sub(before[i].to).Len()/seconds)
	}
	for t := 0.0; t < seconds && !k.Held; {
		gap := math.Inf(1)
		for i := range woodwork {
			gap = min(gap, k.meet(&woodwork[i], &woodwork[i], 0, seconds, -1))
		}
		if off := b.Position.Sub(k.Keeper.Pose.Hips).Len() - 1.6; off > 0.1 && fastest*seconds < 0.4 {
			gap = min(gap, off)
		} else {
			for i := range before {
				gap = min(gap, k.meet(&before[i], &after[i], t/seconds, seconds, i))
			}
		}
		step := min(max(gap, leastGap)/(b.Velocity.Len()+fastest+1), longestStep, seconds-t+1e-12)
		was := b.Position
		b.fly(&k.Air, step)
		k.judge(was)
		k.net(was, step)
		k.ground(was, step)
		t += step
	}
	if turn := b.Spin.Len(); turn > 0 {
		b.Rotation = mgl64.QuatRotate(turn*seconds, b.Spin.Mul(1/turn)).Mul(b.Rotation).Normalize()
	}
}

// meet returns the gap to a capsule that is a share of the way between two places, and bounces the ball off it if there is none.
// A limb is one of the keeper's, or -1 for the woodwork.
func (k *Kick) meet(before, after *capsule, share, seconds float64, limb int) (gap float64) {
	b := &k.Ball
	c := capsule{Between(before.from, after.from, share), Between(before.to, after.to, share), before.radius}
	along := c.nearest(b.Position)
	out := b.Position.Sub(Between(c.from, c.to, along)).Add(mgl64.Vec3{0, 0, 1e-9})
	gap = out.Len() - c.radius - BallRadius
	if gap > 0 {
		return gap
	}
	out = out.Normalize()
	moving := Between(after.from, after.to, along).Sub(Between(before.from, before.to, along)).Mul(1 / seconds)
	relative := b.Velocity.Sub(moving)
	b.Position = b.Position.Sub(out.Mul(gap))
	closing := -relative.Dot(out)
	switch {
	case closing <= 0:
	case limb < 0:
		b.bounce(out, moving, 0.68, 0.12)
		k.framed = true
		k.happen(Framed, closing)
	case k.Verdict == Undecided && holds(limb, b.Velocity.Len(), closing/relative.Len()):
		k.Held, k.touched = true, true
		k.happen(Parried, closing)
	default:
		// A keeper pushes at what he touches, so even a fingertip turns the ball.
		b.bounce(out.Add(zAxis.Mul(0.45)).Normalize(), moving, 0.3, 0.3)
		b.bounce(out, moving, 0.1, 0)
		k.touched = true
		k.happen(Parried, closing)
	}
	return 0
}

// softSpeed is that below which the keeper gathers a ball, in metres a second as it reaches him.
const softSpeed = 15.5

// holds reports whether one of the keeper's limbs keeps hold of a ball. Squareness is 1 for a ball that meets it head on.
// He gathers a soft ball with anything but his legs, and catches a firm one that comes squarely to his gloves or chest.
func holds(limb int, speed, squareness float64) bool {
	const firmSpeed, square = 23, 0.7
	if speed < softSpeed {
		return limb < gathering
	}
	return limb < catching && speed < firmSpeed && squareness > square
}

// bounce takes the ball off a moving surface. Grip is the most that its slipping changes, for each unit of the blow.
func (b *Ball) bounce(out, moving mgl64.Vec3, lively, grip float64) {
	const shell = 2.0 / 3 // its moment of inertia, over its mass and the square of its radius
	relative := b.Velocity.Sub(moving)
	closing := max(-relative.Dot(out), 0)
	slip := relative.Add(out.Mul(-relative.Dot(out))).Sub(b.Spin.Cross(out).Mul(BallRadius))
	drag := slip.Mul(-min(shell/(1+shell), grip*(1+lively)*closing/max(slip.Len(), 1e-9)))
	b.Velocity, b.Spin = b.Velocity.Add(out.Mul((1+lively)*closing)).Add(drag), b.Spin.Sub(out.Cross(drag).Mul(1/(shell*BallRadius)))
}

// net holds the ball on whichever side of it that is. It gives, and takes most of the ball's speed.
func (k *Kick) net(was mgl64.Vec3, seconds float64) {
	const stiffness, damping, rubbing, furthest = 420, 30, 18, 0.75
	b, p := &k.Ball, &k.Ball.Position
	if p[2] > 0 {
		return
	}
	// How far the ball reaches out through the side, the roof and the back.
	past := func(p *mgl64.Vec3) [3]float64 {
		return [3]float64{math.Abs(p[0]) - PostX, p[1] - BarY, -p[2] - NetDepth}
	}
	now := past(p)
	outs := [3]mgl64.Vec3{{math.Copysign(1, p[0]), 0, 0}, yAxis, {0, 0, -1}}
	give := func(depth float64, back mgl64.Vec3) {
		sinking := -b.Velocity.Dot(back)
		k.happen(Netted, sinking)
		if depth > furthest {
			b.Position, b.Velocity = b.Position.Add(back.Mul(depth-furthest)), b.Velocity.Add(back.Mul(max(sinking, 0))).Mul(0.1)
			sinking = 0
		}
		keep := math.Exp(-rubbing * min(depth, furthest) * seconds)
		b.Velocity = b.Velocity.Add(back.Mul(sinking)).Mul(keep).Add(back.Mul(stiffness*min(depth, furthest)*seconds - sinking*math.Exp(-damping*seconds)))
		b.Spin = b.Spin.Mul(keep)
	}
	if k.Inside {
		for i, out := range outs {
			if now[i]+BallRadius > 0 {
				give(now[i]+BallRadius, out.Mul(-1))
			}
		}
		return
	}
	if max(now[0], now[1], now[2]) >= BallRadius {
		k.against = -1
		return
	}
	for i, earlier := 0, past(&was); i < 3 && k.against < 0; i++ {
		if earlier[i] == max(earlier[0], earlier[1], earlier[2]) && earlier[i] > 0 {
			k.against = i
		}
	}
	if k.against >= 0 {
		give(BallRadius-now[k.against], outs[k.against])
	}
}

// ground bounces and rolls the ball on the grass, and stops it at the boards and the stand.
func (k *Kick) ground(was mgl64.Vec3, seconds float64) {
	const rolling = 0.9 // the share of its speed that the grass takes in a second
	b := &k.Ball
	if b.Position[1] < BallRadius {
		k.happen(Bounced, -b.Velocity[1])
		lively := 0.6
		if b.Velocity[1] > -0.5 {
			lively, b.Velocity, b.Spin = 0, b.Velocity.Mul(1-rolling*seconds), b.Spin.Mul(1-2*rolling*seconds)
		}
		b.Position[1] = BallRadius
		b.bounce(yAxis, mgl64.Vec3{}, lively, 0.5)
	}
	switch line := BoardLine + BallRadius; {
	case was[2] >= line && b.Position[2] < line && b.Position[1] < BoardHeight:
		k.happen(Bounced, -b.Velocity[2])
		b.Position[2] = line
		b.bounce(zAxis, mgl64.Vec3{}, 0.3, 0.3)
	case b.Position[2] < -StandDistance && b.Position[1] < 1.5-(StandDistance+b.Position[2])/2: // somebody has it
		b.Velocity = mgl64.Vec3{}
		b.Spin = mgl64.Vec3{}
		b.Position = was
	}
}
