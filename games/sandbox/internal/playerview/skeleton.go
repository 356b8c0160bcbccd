package playerview

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/rigging"
	"voxelcade/render/draw"
)

var (
	xAxis = mgl32.Vec3{1, 0, 0}
	yAxis = mgl32.Vec3{0, 1, 0}
	zAxis = mgl32.Vec3{0, 0, 1}
)

func rotation(axis mgl32.Vec3, radians float64) mgl32.Quat {
	return mgl32.QuatRotate(float32(radians), axis)
}

// facing returns the turn from the model's space to that of a body at a camera's yaw.
func facing(yaw float64) mgl32.Quat { return rotation(yAxis, math.Pi-wrapped(yaw)) }

// skeleton is the bones of one player, posed. Its lengths are in voxels, from the point between the feet.
type skeleton struct {
	*Assets
	state      *animationState
	seed       uint64
	joints     [maxBones]rigging.Joint
	transforms [maxBones]rigging.Transform
}

// pose arranges the bones for a state. Players with different seeds blink and glance at different times.
func (s *skeleton) pose(assets *Assets, state *animationState, seed uint64) {
	s.Assets = assets
	s.state = state
	s.seed = seed
	s.setJoints()

	s.transforms[rootBone] = rigging.Transform{Rotation: facing(state.yaw), Size: 1, Girth: 1}
	hipHeight := s.bones[s.hips].Pivot[1]
	for i := rootBone + 1; i < len(s.bones); i++ {
		bone := &s.bones[i]
		offset := bone.Pivot.Sub(s.bones[bone.Parent].Pivot).Add(s.joints[i].Shift(hipHeight))
		s.transforms[i] = s.transforms[bone.Parent].Child(offset, &s.joints[i])
		if i == s.hips {
			s.transforms[i].Rotation = s.leaning().Mul(s.joints[i].Rotation())
		}
	}
	for side := range sides {
		s.plantFoot(side)
	}
}

// leaning returns the turn of the whole body, with its lean.
func (s *skeleton) leaning() mgl32.Quat {
	return facing(s.state.yaw).Mul(rotation(xAxis, s.state.leanAhead)).Mul(rotation(zAxis, s.state.leanRight))
}

func (s *skeleton) add(id poseID, weight, time float64) {
	s.poses[id].AddTo(s.joints[:], float32(weight), time, s.seed)
}

func (s *skeleton) addGroup(group poseGroup) {
	for id := group.first; id <= group.last; id++ {
		s.add(id, s.state.weights[id], s.state.seconds)
	}
}

// setJoints adds up the poses.
func (s *skeleton) setJoints() {
	// An arm that carries something keeps some of its swing.
	const carryFirmness = 0.7
	state := s.state
	clear(s.joints[:])
	s.addGroup(basics)
	s.addGroup(stances)
	for id := gaits.first; id <= gaits.last; id++ {
		if id == poseClimb {
			s.add(id, state.weights[id], state.climbs)
		} else {
			s.add(id, state.weights[id], state.strides)
		}
	}
	s.yieldArms(carries, carryFirmness)
	s.addGroup(carries)
	s.yieldArms(actions, 1)
	s.addGroup(actions)
	s.addGroup(reactions)
	s.addLook()
}

// yieldArms takes back what the arms have been given so far, as far as the poses of a group use them.
func (s *skeleton) yieldArms(group poseGroup, firmness float64) {
	for side, arm := range s.arms {
		used := 0.0
		for id := group.first; id <= group.last; id++ {
			if s.poses[id].usesArm[side] {
				used += s.state.weights[id]
			}
		}
		kept := float32(1 - firmness*min(used, 1))
		for _, bone := range [...]int{arm.upper, arm.forearm, arm.hand, arm.grip} {
			for channel := range s.joints[bone] {
				s.joints[bone][channel] *= kept
			}
		}
	}
}

func (s *skeleton) addLook() {
	const quarterTurn = math.Pi / 2
	weights := &s.state.weights
	// One who lies face down, or is bent over something, has less room to look about.
	prone := weights[poseDowned] + weights[poseRise] + weights[poseSwim] + weights[poseGlide] + weights[poseSoar]
	absorbed := weights[poseRead] + weights[poseRummage] + weights[poseKneel]
	looking := max(1-weights.unaware()-0.7*prone-absorbed, 0)
	toTheLeft := looking * s.state.lookLeft / quarterTurn
	down := looking * s.state.lookDown / quarterTurn
	s.add(poseLookLeft, toTheLeft, 0)
	s.add(poseLookDown, down, 0)
	aiming := weights.total(aimedActions)
	s.add(poseAimLeft, aiming*toTheLeft, 0)
	s.add(poseAimDown, aiming*down, 0)
}

// plantFoot bends a leg to put its foot where the walker has it, as far as the poses have not freed that leg.
func (s *skeleton) plantFoot(side int) {
	const kneesForwards, hangingFromVoxels = 1, 5
	l := s.legs[side]
	free := ease.Clamp(s.joints[l.thigh][rigging.ChannelFree])
	if free == 1 {
		return
	}
	upper := &s.transforms[l.thigh]
	lower := &s.transforms[l.shin]
	foot := &s.transforms[l.foot]
	thigh := s.bones[l.shin].Pivot.Sub(s.bones[l.thigh].Pivot)
	shin := s.bones[l.foot].Pivot.Sub(s.bones[l.shin].Pivot)
	target := draw.Vec32(s.state.footOffsets[side].Mul(1 / voxelMetres))
	lifted := ease.Clamp(target[1] / hangingFromVoxels)
	target[1] += s.bones[l.foot].Pivot[1]
	// The target goes over to where the poses put the foot, so that the two legs that are blended never differ by much.
	target = target.Add(foot.Position.Sub(target).Mul(free))

	hips := s.transforms[s.hips].Rotation
	knee, ankle := rigging.SolveLeg(hips, kneesForwards, target.Sub(upper.Position), thigh.Len(), shin.Len())
	thighRotation := rigging.PointAlong(hips, thigh, knee)
	shinRotation := rigging.PointAlong(thighRotation, shin, ankle.Sub(knee))
	upper.Rotation = rigging.BlendRotations(thighRotation, upper.Rotation, free)
	lower.Rotation = rigging.BlendRotations(shinRotation, lower.Rotation, free)
	lower.Position = upper.Apply(thigh)

	hanging := lower.Rotation.Mul(s.joints[l.foot].Rotation())
	foot.Position = lower.Apply(shin)
	foot.Rotation = rigging.BlendRotations(facing(s.state.footYaws[side]), hanging, ease.Mix(lifted, 1, free))
}
