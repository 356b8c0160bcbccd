package kick

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// netPanel is one flat part of the net. The side panel is whichever is nearer the ball.
type netPanel int

const (
	sidePanel netPanel = iota
	roofPanel
	backPanel
	panelCount
	noPanel netPanel = -1
)

// distancesOutside returns how far a point is outside each panel.
func distancesOutside(point mgl64.Vec3) [panelCount]float64 {
	return [panelCount]float64{
		sidePanel: math.Abs(point.X()) - PostX,
		roofPanel: point.Y() - BarY,
		backPanel: -point.Z() - NetDepth,
	}
}

// facingPanel returns the panel that a point is furthest outside, or noPanel for a point within the goal.
func facingPanel(point mgl64.Vec3) netPanel {
	distances := distancesOutside(point)
	furthest := slices.Max(distances[:])
	if furthest <= 0 {
		return noPanel
	}
	return netPanel(slices.Index(distances[:], furthest))
}

// collideWithNet holds the ball on whichever side of the net it is. Previous is where it was before its last move.
func (k *Kick) collideWithNet(previous mgl64.Vec3, seconds float64) {
	position := k.Ball.Position
	if position.Z() > 0 {
		return
	}
	distances := distancesOutside(position)
	outwards := [panelCount]mgl64.Vec3{
		sidePanel: {math.Copysign(1, position.X()), 0, 0},
		roofPanel: yAxis,
		backPanel: {0, 0, -1},
	}
	if k.InsideGoal {
		for panel := range panelCount {
			if depth := distances[panel] + BallRadius; depth > 0 {
				k.cushionBall(depth, outwards[panel].Mul(-1), seconds)
			}
		}
		return
	}

	if slices.Max(distances[:]) >= BallRadius {
		k.leaningOn = noPanel
		return
	}
	if k.leaningOn == noPanel {
		k.leaningOn = facingPanel(previous)
	}
	if k.leaningOn != noPanel {
		k.cushionBall(BallRadius-distances[k.leaningOn], outwards[k.leaningOn], seconds)
	}
}

// cushionBall is the net as a damped spring, for a ball that is some depth into it. The normal is the way back out.
func (k *Kick) cushionBall(depth float64, normal mgl64.Vec3, seconds float64) {
	const (
		stiffness, dampingRate, frictionRatePerMetre = 420, 30, 18
		// At its deepest the net is taut, and leaves the ball only a share of its speed.
		deepest, shareLeftWhenTaut = 0.75, 0.1
	)
	ball := &k.Ball
	sinkingSpeed := -ball.Velocity.Dot(normal)
	k.noteContact(NetContact, sinkingSpeed)
	if depth > deepest {
		ball.Position = ball.Position.Add(normal.Mul(depth - deepest))
		ball.Velocity = ball.Velocity.Add(normal.Mul(max(sinkingSpeed, 0))).Mul(shareLeftWhenTaut)
		sinkingSpeed = 0
		depth = deepest
	}
	shareLeft := math.Exp(-frictionRatePerMetre * depth * seconds)
	sliding := ball.Velocity.Add(normal.Mul(sinkingSpeed)).Mul(shareLeft)
	leavingSpeed := stiffness*depth*seconds - sinkingSpeed*math.Exp(-dampingRate*seconds)
	ball.Velocity = sliding.Add(normal.Mul(leavingSpeed))
	ball.Spin = ball.Spin.Mul(shareLeft)
}
