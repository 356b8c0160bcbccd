package kick

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
)

// capsule is all that lies within a radius of a line.
type capsule struct {
	from, to mgl64.Vec3
	radius   float64
	kind     capsuleKind
}

// capsuleKind says what a capsule does with a ball.
type capsuleKind uint8

const (
	postOrBar    capsuleKind = iota
	gloveOrChest             // It can catch a firm ball.
	headOrArm                // It can gather a soft ball.
	leg                      // It can only block.
)

func (c *capsule) pointAt(along float64) mgl64.Vec3 { return Lerp(c.from, c.to, along) }

// nearestAlong returns the share of the way along the capsule that is nearest to a point.
func (c *capsule) nearestAlong(point mgl64.Vec3) float64 {
	axis := c.to.Sub(c.from)
	return ease.Clamp(point.Sub(c.from).Dot(axis) / axis.LenSqr())
}

var woodwork = [...]capsule{
	{from: mgl64.Vec3{-PostX, 0, -PostRadius}, to: mgl64.Vec3{-PostX, BarY, -PostRadius}, radius: PostRadius},
	{from: mgl64.Vec3{PostX, 0, -PostRadius}, to: mgl64.Vec3{PostX, BarY, -PostRadius}, radius: PostRadius},
	{from: mgl64.Vec3{-PostX, BarY, -PostRadius}, to: mgl64.Vec3{PostX, BarY, -PostRadius}, radius: PostRadius},
}

// sweepBall moves the ball through a step in which the keeper moves between two sets of capsules. It never goes
// further at once than the gap to the nearest of them or of the woodwork, so it passes through nothing at any speed.
func (k *Kick) sweepBall(seconds float64, before, after *bodyCapsules) {
	const (
		leastGapMetres = 0.004
		// The keeper's capsules are within keeperRadius of his hips, unless he moves more than longestMove in the step.
		keeperRadius, longestMove = 1.6, 0.4
		nearKeeperMetres          = 0.1
	)
	keeperSpeed := fastestSpeed(before, after, seconds)
	for elapsed := 0.0; elapsed < seconds && !k.caught; {
		gap := math.Inf(1)
		for i := range woodwork {
			gap = min(gap, k.collide(&woodwork[i], &woodwork[i], 0, seconds))
		}
		gapToKeeper := k.Ball.Position.Sub(k.Keeper.Pose.Hips).Len() - keeperRadius
		if gapToKeeper > nearKeeperMetres && keeperSpeed*seconds < longestMove {
			gap = min(gap, gapToKeeper)
		} else {
			for i := range before {
				gap = min(gap, k.collide(&before[i], &after[i], elapsed/seconds, seconds))
			}
		}

		safeSeconds := max(gap, leastGapMetres) / (k.Ball.Velocity.Len() + keeperSpeed + 1)
		substep := min(safeSeconds, longestStepSeconds, seconds-elapsed+1e-12)
		previous := k.Ball.Position
		k.Ball.fly(&k.Air, substep)
		k.watchGoalLine(previous)
		k.collideWithNet(previous, substep)
		k.collideWithGrass(substep)
		k.collideBehindGoal(previous)
		elapsed += substep
	}
}

// fastestSpeed returns the speed of the end of a capsule that moves furthest in a step.
func fastestSpeed(before, after *bodyCapsules, seconds float64) float64 {
	furthest := 0.0
	for i := range before {
		furthest = max(furthest, after[i].from.Sub(before[i].from).Len(), after[i].to.Sub(before[i].to).Len())
	}
	return furthest / seconds
}

// collide returns the gap to a capsule that is a share of the way through a move of some seconds.
// If there is no gap, the ball bounces off the capsule or is caught.
func (k *Kick) collide(before, after *capsule, share, seconds float64) (gap float64) {
	ball := &k.Ball
	now := capsule{from: Lerp(before.from, after.from, share), to: Lerp(before.to, after.to, share)}
	along := now.nearestAlong(ball.Position)
	// The tiny offset gives a direction even to a ball whose centre is on the capsule's axis.
	outwards := ball.Position.Sub(now.pointAt(along)).Add(mgl64.Vec3{0, 0, 1e-9})
	gap = outwards.Len() - before.radius - BallRadius
	if gap > 0 {
		return gap
	}
	normal := outwards.Normalize()
	ball.Position = ball.Position.Sub(normal.Mul(gap))
	capsuleVelocity := after.pointAt(along).Sub(before.pointAt(along)).Mul(1 / seconds)
	k.hitCapsule(before.kind, normal, capsuleVelocity)
	return 0
}

// hitCapsule bounces the ball off a capsule that it touches, or has the keeper catch it.
func (k *Kick) hitCapsule(kind capsuleKind, normal, velocity mgl64.Vec3) {
	ball := &k.Ball
	relative := ball.Velocity.Sub(velocity)
	closingSpeed := -relative.Dot(normal)
	if closingSpeed <= 0 {
		return
	}
	if kind == postOrBar {
		k.touchedWoodwork = true
		k.noteContact(WoodworkContact, closingSpeed)
		ball.bounce(surface{normal: normal, velocity: velocity, restitution: 0.68, friction: 0.12})
		return
	}

	k.touchedKeeper = true
	k.noteContact(KeeperContact, closingSpeed)
	if k.Verdict == Undecided && kind.catches(ball.Velocity.Len(), closingSpeed/relative.Len()) {
		k.caught = true
		return
	}
	// A keeper pushes what he touches away from his goal, so even a fingertip turns the ball.
	push := normal.Add(zAxis.Mul(0.45)).Normalize()
	ball.bounce(surface{normal: push, velocity: velocity, restitution: 0.3, friction: 0.3})
	ball.bounce(surface{normal: normal, velocity: velocity, restitution: 0.1})
}

// catches reports whether a part of the keeper keeps hold of a ball. Squareness is 1 for a ball that meets it head on.
func (kind capsuleKind) catches(ballSpeed, squareness float64) bool {
	const softSpeed, firmSpeed, leastSquareness = 15.5, 23, 0.7
	if ballSpeed < softSpeed {
		return kind != leg
	}
	return kind == gloveOrChest && ballSpeed < firmSpeed && squareness > leastSquareness
}

// collideWithGrass bounces the ball, or rolls one that comes down slowly.
func (k *Kick) collideWithGrass(seconds float64) {
	const leastBouncingSpeed, rollingLossPerSecond = 0.5, 0.9
	ball := &k.Ball
	if ball.Position.Y() >= BallRadius {
		return
	}
	fallingSpeed := -ball.Velocity.Y()
	k.noteContact(GroundContact, fallingSpeed)
	grass := surface{normal: yAxis, restitution: 0.6, friction: 0.5}
	if fallingSpeed < leastBouncingSpeed {
		grass.restitution = 0
		ball.Velocity = ball.Velocity.Mul(1 - rollingLossPerSecond*seconds)
		ball.Spin = ball.Spin.Mul(1 - 2*rollingLossPerSecond*seconds)
	}
	ball.Position[1] = BallRadius
	ball.bounce(grass)
}

// collideBehindGoal bounces the ball off the advertising boards, or has somebody in the crowd catch it.
func (k *Kick) collideBehindGoal(previous mgl64.Vec3) {
	const touchingBoardsZ, frontRowHeight = BoardsZ + BallRadius, 1.5
	ball := &k.Ball
	_, y, z := ball.Position.Elem()
	crowdHeight := frontRowHeight - (StandDistance+z)/2
	switch {
	case previous.Z() >= touchingBoardsZ && z < touchingBoardsZ && y < BoardHeight:
		k.noteContact(GroundContact, -ball.Velocity.Z())
		ball.Position[2] = touchingBoardsZ
		ball.bounce(surface{normal: zAxis, restitution: 0.3, friction: 0.3})
	case z < -StandDistance && y < crowdHeight:
		ball.stop()
		ball.Position = previous
	}
}
