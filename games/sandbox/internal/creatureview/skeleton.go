package creatureview

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/rigging"
)

var (
	xAxis = mgl32.Vec3{1, 0, 0}
	yAxis = mgl32.Vec3{0, 1, 0}
	zAxis = mgl32.Vec3{0, 0, 1}
)

// skeleton is the bones of one creature, posed.
type skeleton struct {
	*rig
	joints     [maxBones]rigging.Joint
	transforms [maxBones]rigging.Transform
	// levelRoot is where the root would be on level ground.
	levelRoot rigging.Transform
}

// pose arranges the bones of an animator's rig for one of its states.
func (s *skeleton) pose(a *animator, state *animationState) {
	s.rig = a.rig
	stepping := float32(state.moving) * (1 - state.poseWeights[poseSwim]) * (1 - state.poseWeights[poseAir])
	s.setJoints(state, stepping, a.ID)

	s.placeRoot(state)
	for i := bodyBone; i < len(s.bones); i++ {
		s.placeBone(i)
	}
	for i := range s.bones {
		if s.legs[i] != nil && s.joints[i][rigging.ChannelFree] < 1 {
			s.bendLeg(i, s.footTarget(i, state, stepping), state.footHeights[i])
		}
	}
}

// setJoints adds up the poses. Stepping is how much of the gait applies.
func (s *skeleton) setJoints(state *animationState, stepping float32, creatureID uint64) {
	joints := s.joints[:]
	clear(joints)
	for i, weight := range state.poseWeights {
		s.poses[i].AddTo(joints, weight, state.seconds, creatureID)
	}
	s.poses[poseWalk].AddTo(joints, stepping*float32(1-state.running), state.strides, creatureID)
	s.poses[poseRun].AddTo(joints, stepping*float32(state.running), state.strides, creatureID)

	for _, i := range [...]int{s.neck, s.head} {
		joints[i][rigging.ChannelYaw] += float32(state.lookLeft / 2)
		joints[i][rigging.ChannelPitch] += float32(state.lookDown / 2)
	}
	joints[bodyBone][rigging.ChannelRoll] += float32(state.lean)
	// One that walks sideways turns to face what it attacks.
	for _, weight := range state.poseWeights[firstAttackPose:] {
		joints[rootBone][rigging.ChannelYaw] *= 1 - weight
	}
}

func (s *skeleton) placeRoot(state *animationState) {
	j := &s.joints[rootBone]
	rotation := j.Rotation()
	yaw := mgl32.QuatRotate(float32(math.Pi-math.Mod(state.yaw, 2*math.Pi)), yAxis)
	position := j.Shift(s.hipHeight).Add(s.toppleShift(rotation, state.poseWeights[creatures.Dying]))
	s.levelRoot = rigging.Transform{
		Position: yaw.Rotate(position),
		Rotation: yaw.Mul(rotation),
		Size:     1 + j[rigging.ChannelSize],
		Girth:    1,
		Glow:     1 + j[rigging.ChannelGlow],
	}

	// It pitches about its hips, which so stay over its feet. It crouches a little, or the lower legs would not reach.
	const crouchPerRadian = 0.12
	pitched := yaw.Mul(mgl32.QuatRotate(float32(-state.slope), xAxis))
	hips := yAxis.Mul(s.hipHeight)
	root := &s.transforms[rootBone]
	*root = s.levelRoot
	root.Position = hips.Add(pitched.Rotate(position.Sub(hips)))
	root.Position[1] -= crouchPerRadian * float32(math.Abs(state.slope)) * s.hipHeight
	root.Rotation = pitched.Mul(rotation)
}

// toppleShift raises a creature that is rotated about its feet until its body lies on the ground.
// As far as it has fallen dead, the shift also draws its body back towards where it stood.
func (s *skeleton) toppleShift(rotation mgl32.Quat, fallen float32) mgl32.Vec3 {
	const drawnBackShare = 0.6
	up := rotation.Conjugate().Rotate(yAxis)
	var lowest float32
	for axis := range up {
		lowest += min(up[axis]*s.bodyLo[axis], up[axis]*s.bodyHi[axis])
	}
	bodyCentre := rotation.Rotate(yAxis.Mul((s.bodyLo[1] + s.bodyHi[1]) / 2 * fallen))
	return mgl32.Vec3{-drawnBackShare * bodyCentre[0], max(-lowest, 0), -drawnBackShare * bodyCentre[2]}
}

func (s *skeleton) placeBone(i int) {
	j := &s.joints[i]
	parentIndex := s.bones[i].Parent
	parent := &s.transforms[parentIndex]
	offset := s.bones[i].Pivot.Sub(s.bones[parentIndex].Pivot)
	// The shift of a leg's lower bone moves the foot instead.
	if s.legs[parentIndex] == nil {
		offset = offset.Add(j.Shift(s.hipHeight))
	}
	s.transforms[i] = parent.Child(offset, j)
}

func uniformScale(scale float64) mgl32.Vec3 { return mgl32.Vec3{1, 1, 1}.Mul(float32(scale)) }
