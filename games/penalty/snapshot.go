package penalty

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/penalty/internal/kick"
)

// snapshot is where everything was at one moment of a kick.
type snapshot struct {
	// time is from the strike.
	time            float64
	ball            kick.Ball
	ballInsideGoal  bool
	striker, keeper kick.Pose
}

func snapshotOf(k *kick.Kick) snapshot {
	return snapshot{time: k.Time, ball: k.Ball, ballInsideGoal: k.InsideGoal, striker: k.Striker, keeper: k.Keeper.Pose}
}

func (s *snapshot) blend(next *snapshot, share float64) snapshot {
	return snapshot{
		time: ease.Mix(s.time, next.time, share),
		ball: kick.Ball{
			Position: kick.Lerp(s.ball.Position, next.ball.Position, share),
			Rotation: blendRotations(s.ball.Rotation, next.ball.Rotation, share),
			Velocity: next.ball.Velocity,
		},
		ballInsideGoal: next.ballInsideGoal,
		striker:        s.striker.Blend(&next.striker, share),
		keeper:         s.keeper.Blend(&next.keeper, share),
	}
}

// blendRotations turns the short way round.
func blendRotations(from, to mgl64.Quat, share float64) mgl64.Quat {
	if from.Dot(to) < 0 {
		to = to.Scale(-1)
	}
	return mgl64.QuatNlerp(from, to, share)
}

// recording is a kick so far, with a snapshot for each tick. The replay and the ball's trail are made from it.
type recording []snapshot

// at returns the kick at a time from the strike. For a time that has not been recorded, it returns the kick as it is now.
func (r recording) at(time float64, now *kick.Kick) snapshot {
	for i := 1; i < len(r); i++ {
		before, after := &r[i-1], &r[i]
		if time <= after.time && after.time > before.time {
			return before.blend(after, ease.Clamp((time-before.time)/(after.time-before.time)))
		}
	}
	return snapshotOf(now)
}

// editModeSnapshot shows off the kit and the ball.
func editModeSnapshot(clock float64) snapshot {
	waiting := kick.Waiting(clock)
	s := snapshotOf(&waiting)
	s.ball.Rotation = mgl64.QuatRotate(0.7*clock, mgl64.Vec3{0.28, 0.96, 0})
	s.striker = kick.StandingPose(mgl64.Vec3{-0.55, 0, kick.SpotDistance - 0.3}, 0.45, clock)
	return s
}

// cupSnapshot has the striker lift the cup after the last kick, with the ball at his feet.
func cupSnapshot(last *kick.Kick, clock float64) snapshot {
	s := snapshotOf(last)
	s.striker = kick.LiftingPose(mgl64.Vec3{0, 0, 7}, clock)
	s.ball.Position = mgl64.Vec3{0.7, kick.BallRadius, 7.3}
	return s
}
