package creatureview

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/sandbox/internal/creatures"
)

var (
	xAxis = mgl32.Vec3{1, 0, 0}
	yAxis = mgl32.Vec3{0, 1, 0}
	zAxis = mgl32.Vec3{0, 0, 1}
)

// boneTransform is where a posed bone is, in voxels from the creature's feet along the world's axes.
type boneTransform struct {
	// position is that of its pivot.
	position mgl32.Vec3
	rotation mgl32.Quat
	// Each of these is 1 as the bone was modelled.
	size, girth, glow float32
}

// apply returns where a point has gone that was modelled at an offset from the pivot.
func (t *boneTransform) apply(offset mgl32.Vec3) mgl32.Vec3 {
	return t.position.Add(t.rotation.Rotate(offset.Mul(t.size)))
}

// hidden reports whether a pose has shrunk the bone away.
func (t *boneTransform) hidden() bool { return t.size < 0.1 }

func (j *joint) rotation() mgl32.Quat {
	axes := [...]mgl32.Vec3{channelPitch: xAxis, channelYaw: yAxis, channelRoll: zAxis}
	rotation := mgl32.QuatIdent()
	for _, channel := range [...]int{channelYaw, channelPitch, channelRoll} {
		if j[channel] != 0 {
			rotation = rotation.Mul(mgl32.QuatRotate(j[channel], axes[channel]))
		}
	}
	return rotation
}

func (j *joint) shift(hipHeight float32) mgl32.Vec3 {
	return mgl32.Vec3{j[channelShiftX], j[channelShiftY], j[channelShiftZ]}.Mul(hipHeight)
}

// skeleton is the bones of one creature, posed.
type skeleton struct {
	*rig
	joints     [maxBones]joint
	transforms [maxBones]boneTransform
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
		if l := s.bones[i].leg; l != nil && s.joints[i][channelFree] < 1 {
			s.bendLeg(i, s.footTarget(l, state, stepping))
		}
	}
}

// setJoints adds up the poses. Stepping is how much of the gait applies.
func (s *skeleton) setJoints(state *animationState, stepping float32, creatureID uint64) {
	joints := s.joints[:]
	clear(joints)
	for i, weight := range state.poseWeights {
		s.poses[i].addTo(joints, weight, state.seconds, creatureID)
	}
	s.poses[poseWalk].addTo(joints, stepping*float32(1-state.running), state.strides, creatureID)
	s.poses[poseRun].addTo(joints, stepping*float32(state.running), state.strides, creatureID)

	for _, i := range [...]int{s.neck, s.head} {
		joints[i][channelYaw] += float32(state.lookLeft / 2)
		joints[i][channelPitch] += float32(state.lookDown / 2)
	}
	joints[bodyBone][channelRoll] += float32(state.lean)
	// One that walks sideways turns to face what it attacks.
	for _, weight := range state.poseWeights[firstAttackPose:] {
		joints[rootBone][channelYaw] *= 1 - weight
	}
}

func (s *skeleton) placeRoot(state *animationState) {
	j := &s.joints[rootBone]
	rotation := j.rotation()
	yaw := mgl32.QuatRotate(float32(math.Pi-math.Mod(state.yaw, 2*math.Pi)), yAxis)
	facing := yaw.Mul(mgl32.QuatRotate(float32(-state.slope), xAxis))
	position := j.shift(s.hipHeight).Add(s.toppleShift(rotation, state.poseWeights[creatures.Dying]))
	s.transforms[rootBone] = boneTransform{
		position: facing.Rotate(position),
		rotation: facing.Mul(rotation),
		size:     1 + j[channelSize],
		girth:    1,
		glow:     1 + j[channelGlow],
	}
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
	parentIndex := s.bones[i].parent
	parent := &s.transforms[parentIndex]
	offset := s.bones[i].pivot.Sub(s.bones[parentIndex].pivot)
	// The shift of a leg's lower bone moves the foot instead.
	if s.bones[parentIndex].leg == nil {
		offset = offset.Add(j.shift(s.hipHeight))
	}
	s.transforms[i] = boneTransform{
		position: parent.apply(offset),
		rotation: parent.rotation.Mul(j.rotation()),
		size:     parent.size * max(1+j[channelSize], 0),
		girth:    1 + j[channelGirth],
		glow:     max(parent.glow+j[channelGlow], 0),
	}
}
