package playerview

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/physics"
	"voxelcade/world/live"
)

// These are in radians.
const (
	// A standing body starts to turn when the head is slackTurn from it, and stops within alignedTurn.
	slackTurn   = 0.85
	alignedTurn = 0.08
	// The head turns no further than widestLook from the hips.
	widestLook   = 1.5
	steepestLook = 1.3
	// The hips turn at most strafeTurn towards the way that they go. Past backwardsTurn, the player walks backwards.
	strafeTurn    = 0.9
	backwardsTurn = 1.95
)

func wrapped(radians float64) float64 { return math.Remainder(radians, 2*math.Pi) }

func within(value, limit float64) float64 { return min(max(value, -limit), limit) }

// yawOf returns that of a camera which looks along a direction.
func yawOf(direction mgl64.Vec3) float64 { return math.Atan2(direction[0], -direction[2]) }

// travelAngle returns how far to the right of their look the player is going.
func (a *animator) travelAngle() float64 { return wrapped(yawOf(a.walker.velocity) - a.Body.Yaw) }

func (a *animator) goesBackwards() bool { return math.Abs(a.travelAngle()) > backwardsTurn }

// fixedYaw returns the way that a wall, a ladder or a bed makes the body face, if one does.
func (a *animator) fixedYaw() (yaw float64, isFixed bool) {
	switch {
	case a.Asleep && a.bed.found:
		return a.bed.yaw, true
	case a.Body.Gait == movement.Scaling || a.Body.Gait == movement.Mantling:
		return yawOf(a.Body.Wall), a.Body.Wall != mgl64.Vec3{}
	case a.Body.Gait == movement.OnLadder && a.blocks != nil:
		return ladderYaw(a.content, a.blocks, &a.Body)
	}
	return 0, false
}

// turn brings the hips round after the look, and returns by how many radians.
func (a *animator) turn() float64 {
	const standingRate, movingRate, crawlingRate, fastestRadiansPerTick = 7, 11, 3, 0.25
	behind := wrapped(a.Body.Yaw - a.current.yaw)
	isMoving := a.walker.speed() > restingSpeed
	rate := float64(movingRate)
	fixed, isFixed := a.fixedYaw()
	switch {
	case isFixed:
		behind = wrapped(fixed - a.current.yaw)
	case a.Dead || a.Asleep || a.Downed && !isMoving:
		return 0
	case a.Downed:
		behind = wrapped(yawOf(a.walker.velocity) - a.current.yaw)
		rate = crawlingRate
	case isMoving && a.Body.Gait == movement.OnFoot && !a.dodging():
		behind += a.strafe()
	case !isMoving:
		isAiming := a.current.weights.total(aimedActions) > 0.1
		a.turning = isAiming || math.Abs(behind) > slackTurn || a.turning && math.Abs(behind) > alignedTurn
		if !a.turning {
			return 0
		}
		rate = standingRate
	}
	turned := within(ease.Toward(0, behind, rate, dt), fastestRadiansPerTick)
	a.current.yaw += turned
	return turned
}

// strafe returns how far the hips turn from the look, so that the legs do not cross. An archer's stay side on.
func (a *animator) strafe() float64 {
	angle := a.travelAngle()
	if a.goesBackwards() {
		angle = wrapped(angle + math.Pi)
	}
	return within(0.7*angle, strafeTurn) * (1 - 0.6*a.current.weights.total(archery))
}

// look returns where the head should point, from the hips.
func (a *animator) look() (toTheLeft, down float64) {
	return within(wrapped(a.current.yaw-a.Body.Yaw), widestLook), within(-a.Body.Pitch, steepestLook)
}

func (a *animator) followLook() {
	const fastestRadiansPerTick = 0.3
	state := &a.current
	toTheLeft, down := a.look()
	state.lookLeft += within(ease.Toward(0, toTheLeft-state.lookLeft, lookRate, dt), fastestRadiansPerTick)
	state.lookDown += within(ease.Toward(0, down-state.lookDown, lookRate, dt), fastestRadiansPerTick)
}

// lean tips the body into a turn of some radians and into a dodge, and along the path of a glide or a dive.
func (a *animator) lean(turned float64) {
	const steepestBank, dodgeLean, strafeLean = 0.55, 0.5, 0.1
	speed := a.walker.speed()
	rightwards, forwards := math.Sincos(yawOf(a.walker.velocity) - a.current.yaw)
	var ahead, aside float64
	rate := float64(leanRate)
	switch {
	case a.dodging():
		ahead = dodgeLean * forwards
		aside = dodgeLean * rightwards
		rate *= 3
	case a.Body.Gait == movement.OnFoot && !a.Downed:
		aside = within(0.5*turned*speed, 2*strafeLean) + strafeLean*rightwards*min(speed/movement.WalkSpeed, 1)
	case a.Body.Gait == movement.Gliding || a.Body.Gait == movement.Flying || a.Body.Gait == movement.Swimming:
		prone := a.current.weights[poseGlide] + a.current.weights[poseSoar] + a.current.weights[poseSwim]
		ahead = 0.6 * prone * math.Atan2(-a.Body.Velocity[1], max(speed, movement.WalkSpeed)) * ease.Smooth(0, 3, speed)
		aside = within(turned*speed+0.3*rightwards*ease.Smooth(0, 3, speed), steepestBank)
	}
	approach(&a.current.leanAhead, ahead, rate)
	approach(&a.current.leanRight, aside, rate)
}

// ladderYaw returns the way to face the ladder or the vine that a body holds.
func ladderYaw(c *content.Content, blocks *live.Replica, body *movement.Body) (yaw float64, found bool) {
	for at := range body.Box().Touched() {
		if role := c.Rules(blocks.At(at)).Role; role != content.Ladder && role != content.Vine {
			continue
		}
		_, shape := blocks.Block(at)
		box := physics.BoxOf(at, shape)
		toWall := level(between(box.Min, box.Max, 0.5).Sub(physics.CentreOf(at)))
		if toWall.Len() > 0.1 {
			return yawOf(toWall), true
		}
	}
	return 0, false
}
