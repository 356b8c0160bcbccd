package creatureview

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/assets"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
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

	// A bone comes after its parent.
	bones []bone
	// These are the bones that turn to look at something.
	neck, head int
	poses      [poseCount]pose
	fumes      []fume
}

// bone is one rigid part of a creature.
type bone struct {
	// The names of the halves of a pair end in .l and .r, and the right half is mirrored.
	name     string
	mirrored bool
	parent   int
	pivot    mgl32.Vec3
	figure   *assets.Figure
	// leg is set on the upper bone of each leg.
	leg *leg
}

// answersTo reports whether a name means the bone, or the pair that it is half of.
func (b *bone) answersTo(name string) bool {
	return b.name == name || b.name == name+".l" || b.name == name+".r"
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

// findBone returns the index of a bone, or -1.
func (r *rig) findBone(name string) int {
	return slices.IndexFunc(r.bones, func(b bone) bool { return b.name == name })
}

// measure finds how far the model reaches at rest, and how far apart its feet are.
func (r *rig) measure() {
	bodyLo, bodyHi := r.bones[bodyBone].figure.Bounds()
	r.bodyLo = vecOf(bodyLo)
	r.bodyHi = vecOf(bodyHi)

	foremostFoot := float32(math.Inf(-1))
	hindmostFoot := float32(math.Inf(1))
	for _, b := range r.bones[bodyBone:] {
		lo, hi := b.figure.Bounds()
		r.halfWidth = max(r.halfWidth, float32(max(hi[0], -lo[0])))
		r.front = max(r.front, float32(hi[2]))
		r.back = min(r.back, float32(lo[2]))
		if b.leg != nil {
			foremostFoot = max(foremostFoot, b.leg.sole[2])
			hindmostFoot = min(hindmostFoot, b.leg.sole[2])
		}
	}
	r.halfStance = max(foremostFoot-hindmostFoot, 0) / 2
}

func vecOf(at [3]int) mgl32.Vec3 { return mgl32.Vec3{float32(at[0]), float32(at[1]), float32(at[2])} }
