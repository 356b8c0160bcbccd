package creatureview

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/assets"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/rigging"
)

// These index the poses of a rig. Those of the actions come first, by creatures.Action, and two for each attack come last.
const (
	poseWalk = int(creatures.ActionCount) + iota
	poseRun
	poseSwim
	poseAir
	poseCall
	poseIdle
	poseRest
	poseYoung
	poseGrown
	poseMale
	poseFemale
	poseStage1
	poseStage2
	firstAttackPose

	poseCount = firstAttackPose + 2*content.MaxAttacks
)

func windUpPose(attack int) int { return firstAttackPose + 2*attack }

func strikePose(attack int) int { return windUpPose(attack) + 1 }

const (
	// rootBone stands for the whole creature, and has no figure.
	rootBone = 0
	bodyBone = 1
	maxBones = 32
)

// rig is all that is needed to show one species. Its lengths are in voxels.
type rig struct {
	*content.Species
	figures *assets.Figures
	// meshes meshes the figures when it is first called.
	meshes func() *rigMeshes

	voxelMetres float32
	// strideFactor is the length of its stride against what is usual for legs so long.
	strideFactor float64
	// sheen is the block light that its glow casts on itself.
	sheen mgl32.Vec3

	hipHeight float32
	// These are the corners of the box about the body bone.
	bodyLo, bodyHi mgl32.Vec3
	// These say how far the whole model reaches to each side, ahead and behind. Back is below 0.
	halfWidth, front, back float32
	// halfStance is half the way from its hind feet to its forefeet, or 0 on two legs.
	halfStance float32
	// midStance is how far ahead of its middle its feet are, on average.
	midStance float32

	// A bone comes after its parent.
	bones rigging.Bones
	// legs is indexed by the upper bone of each, and is nil for the other bones.
	legs [maxBones]*leg
	// These are the bones that turn to look at something.
	neck, head int
	poses      [poseCount]rigging.Pose
	fumes      []fume
}

// leg is two bones that reach for a point on the ground.
type leg struct {
	lowerBone int
	// footBone is kept level. It is rootBone if the leg has none.
	footBone int
	// sole is where the lower bone ends, and soleHeight is how far that is above the ground when it stands.
	sole       mgl32.Vec3
	soleHeight float32
	// kneeDirection is 1 if it bends forwards, -1 if backwards and 0 if upwards.
	kneeDirection float32
	// These say when in a stride the foot lands, from 0 to 1.
	walkPhase, runPhase float64
}

// fume is a stream of particles that a point on a bone gives off.
type fume struct {
	fumeRow
	bone   int
	effect *particleEffect
}

// measure finds how far the model reaches at rest, and how far apart its feet are.
func (r *rig) measure() {
	bodyLo, bodyHi := r.bones[bodyBone].Figure.Bounds()
	r.bodyLo = rigging.VecOf(bodyLo)
	r.bodyHi = rigging.VecOf(bodyHi)

	foremostFoot := float32(math.Inf(-1))
	hindmostFoot := float32(math.Inf(1))
	var feet float32
	for i := bodyBone; i < len(r.bones); i++ {
		lo, hi := r.bones[i].Figure.Bounds()
		r.halfWidth = max(r.halfWidth, float32(max(hi[0], -lo[0])))
		r.front = max(r.front, float32(hi[2]))
		r.back = min(r.back, float32(lo[2]))
		if l := r.legs[i]; l != nil {
			foremostFoot = max(foremostFoot, l.sole[2])
			hindmostFoot = min(hindmostFoot, l.sole[2])
			feet++
			r.midStance += (l.sole[2] - r.midStance) / feet
		}
	}
	r.halfStance = max(foremostFoot-hindmostFoot, 0) / 2
}
