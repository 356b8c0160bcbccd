package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/fishing"
	"voxelcade/games/sandbox/internal/playerview"
)

// rodPose is how a rod is held at one moment. Its angles are in radians.
type rodPose struct {
	// lean is how far it is tipped forwards from upright.
	lean, bend, reel float64
	// trembling runs from 0 to 1.
	trembling float64
}

const restingRodLean = 0.95

func (p rodPose) blend(to rodPose, share float64) rodPose {
	return rodPose{
		lean:      ease.Mix(p.lean, to.lean, share),
		bend:      ease.Mix(p.bend, to.bend, share),
		reel:      ease.Mix(p.reel, to.reel, share),
		trembling: ease.Mix(p.trembling, to.trembling, share),
	}
}

// follow moves on by one tick.
func (p *rodPose) follow(line *fishing.Line) {
	const leanRate, castRate, bendRate, radiansPerReelTick = 9, 24, 18, 0.35
	contest := &line.Contest
	switch line.Phase {
	case fishing.WindingUp:
		approach(&p.lean, restingRodLean-1.1*line.CastPower(), castRate)
	case fishing.Flying:
		approach(&p.lean, 1.35, castRate)
	case fishing.Waiting, fishing.Biting:
		approach(&p.lean, 1.12, leanRate)
	case fishing.Fighting:
		approach(&p.lean, 1-0.02*float64(min(contest.ReelTicks, 20)), leanRate)
	default:
		approach(&p.lean, restingRodLean, leanRate)
	}
	approach(&p.bend, playerview.RodBend(line), bendRate)
	approachOn(&p.trembling, line.Phase == fishing.Biting || contest.Mood != fishing.Resting, bendRate)
	if contest.ReelTicks > 0 {
		p.reel += radiansPerReelTick
	} else if contest.Mood == fishing.Running {
		p.reel -= 2 * radiansPerReelTick
	}
}

// drawRod draws the right hand with a rod in it, and returns the point where a rod of full size would show its tip.
func (h *hands) drawRod(space handSpace, hand mgl64.Vec3, pose *rodPose, swing float64, isCast bool) (tip mgl64.Vec3) {
	const length = 2.3
	hand = hand.Add(mgl64.Vec3{-0.2, 0.02 + 0.14*(restingRodLean-pose.lean), 0})
	tremble := pose.trembling * math.Sin(space.frame.Time*38)
	armTurn := rotation(yAxis, 0.22).Mul(rotation(xAxis, 0.65-0.55*pose.lean))
	space.drawModel(h.arms.right, space.transform(hand, armTurn, 1.55), 0)

	turn := rotation(yAxis, 0.02+0.004*tremble).Mul(rotation(xAxis, -pose.lean-0.6*swing))
	rod := art.Rod{
		Icon:        h.held.Icon(),
		BendRadians: pose.bend + 0.05*tremble,
		ReelRadians: pose.reel,
		IsCast:      isCast,
		Placement:   art.Placement{Transform: space.transform(hand, turn, length), Light: space.light, NoShadow: true},
	}
	return between(space.frame.Camera.Eye, rod.Draw(space.frame), 1/handSpaceScale)
}
