// Package rigging is what the jointed figures of Wilds share, be they creatures or players: bones, the notation of
// poses, inverse kinematics, and the culling, levels of detail and batching with which a crowd is drawn.
package rigging

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/assets"
)

var (
	xAxis = mgl32.Vec3{1, 0, 0}
	yAxis = mgl32.Vec3{0, 1, 0}
	zAxis = mgl32.Vec3{0, 0, 1}
)

// PairSuffixes end the names of the left and the right half of a pair of bones.
var PairSuffixes = []string{".l", ".r"}

// Bone is one rigid part of a figure.
type Bone struct {
	// The names of the halves of a pair end in .l and .r, and the right half is mirrored.
	Name     string
	Mirrored bool
	Parent   int
	Pivot    mgl32.Vec3
	Figure   *assets.Figure
}

// AnswersTo reports whether a name means the bone, or the pair that it is half of.
func (b *Bone) AnswersTo(name string) bool {
	return b.Name == name || b.Name == name+".l" || b.Name == name+".r"
}

// Bones is those of one figure. A bone comes after its parent.
type Bones []Bone

// NewBones returns only the root, which stands for the whole figure and has no model.
func NewBones() Bones { return Bones{{Name: "root"}} }

// Find returns the index of a bone, or -1.
func (bones *Bones) Find(name string) int {
	return slices.IndexFunc(*bones, func(b Bone) bool { return b.Name == name })
}

// Add adds a bone, or both halves of a pair. What hangs from a pair is a pair too.
// It reports false for one that is empty, or whose parent is not there yet.
func (bones *Bones) Add(modelled assets.Bone) (ok bool) {
	suffixes := []string{""}
	if modelled.Pair || bones.Find(modelled.Parent+".l") >= 0 {
		suffixes = PairSuffixes
	}
	for _, suffix := range suffixes {
		added := Bone{
			Name:     modelled.Name + suffix,
			Mirrored: suffix == ".r",
			Parent:   max(bones.Find(modelled.Parent), bones.Find(modelled.Parent+suffix)),
			Pivot:    modelled.Pivot,
			Figure:   modelled.Figure,
		}
		if added.Parent < 0 || len(modelled.Boxes) == 0 {
			return false
		}
		if added.Mirrored {
			added.Pivot[0] = -added.Pivot[0]
			added.Figure = modelled.Mirrored()
		}
		*bones = append(*bones, added)
	}
	return true
}

// Transform is where a posed bone is, in voxels from the figure's feet along the world's axes.
type Transform struct {
	// Position is that of its pivot.
	Position mgl32.Vec3
	Rotation mgl32.Quat
	// Each of these is 1 as the bone was modelled.
	Size, Girth, Glow float32
}

// Apply returns where a point has gone that was modelled at an offset from the pivot.
func (t *Transform) Apply(offset mgl32.Vec3) mgl32.Vec3 {
	return t.Position.Add(t.Rotation.Rotate(offset.Mul(t.Size)))
}

// Hidden reports whether a pose has shrunk the bone away.
func (t *Transform) Hidden() bool { return t.Size < 0.1 }

// Rotation returns its yaw, then its pitch and then its roll as one turn.
func (j *Joint) Rotation() mgl32.Quat {
	axes := [...]mgl32.Vec3{ChannelPitch: xAxis, ChannelYaw: yAxis, ChannelRoll: zAxis}
	rotation := mgl32.QuatIdent()
	for _, channel := range [...]int{ChannelYaw, ChannelPitch, ChannelRoll} {
		if j[channel] != 0 {
			rotation = rotation.Mul(mgl32.QuatRotate(j[channel], axes[channel]))
		}
	}
	return rotation
}

// Shift returns how far it has moved, in the units of the height of the hip.
func (j *Joint) Shift(hipHeight float32) mgl32.Vec3 {
	return mgl32.Vec3{j[ChannelShiftX], j[ChannelShiftY], j[ChannelShiftZ]}.Mul(hipHeight)
}

// Child returns where a bone is that hangs from this one at an offset, and is bent by a joint.
func (t *Transform) Child(offset mgl32.Vec3, j *Joint) Transform {
	return Transform{
		Position: t.Apply(offset),
		Rotation: t.Rotation.Mul(j.Rotation()),
		Size:     t.Size * max(1+j[ChannelSize], 0),
		Girth:    1 + j[ChannelGirth],
		Glow:     max(t.Glow+j[ChannelGlow], 0),
	}
}

// VecOf returns a corner of a figure's box as a vector.
func VecOf(at [3]int) mgl32.Vec3 { return mgl32.Vec3{float32(at[0]), float32(at[1]), float32(at[2])} }
