package penalty

import (
	"sync"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/penalty/internal/kick"
	"voxelcade/games/penalty/internal/stadium"
	"voxelcade/render/draw"
)

const (
	playerVoxelMetres = 0.03
	// The hips and the boots are a little larger, so that their faces do not fight with those of the legs.
	coveringVoxelMetres = playerVoxelMetres * 1.02
)

// playerModel is the parts of one jointed figure.
type playerModel struct{ head, chest, hips, upperArm, forearm, thigh, shin, boot *draw.Model }

// newPlayerModel takes the names of the two figures in which a striker and a keeper differ.
func newPlayerModel(chest, forearm string, colors map[string]draw.Color) *playerModel {
	return &playerModel{
		head:     stadium.FigureModel("head", colors),
		chest:    stadium.FigureModel(chest, colors),
		hips:     stadium.FigureModel("hips", colors),
		upperArm: stadium.FigureModel("upper-arm", colors),
		forearm:  stadium.FigureModel(forearm, colors),
		thigh:    stadium.FigureModel("thigh", colors),
		shin:     stadium.FigureModel("shin", colors),
		boot:     stadium.FigureModel("boot", colors),
	}
}

func instanceOf(model *draw.Model, position mgl64.Vec3, rotation mgl64.Quat, scale float32) draw.Instance {
	transform := draw.Transform{
		Position: position,
		Rotation: mgl32.Quat{W: float32(rotation.W), V: draw.Vec32(rotation.V)},
		Scale:    mgl32.Vec3{scale, scale, scale},
	}
	return draw.Instance{Model: model, Transform: transform, Tint: draw.White}
}

// draw hangs each part from its joint.
func (p *playerModel) draw(f *draw.Frame, pose *kick.Pose) {
	skeleton := pose.Skeleton()
	f.Instances = append(f.Instances,
		instanceOf(p.head, skeleton.Neck, skeleton.Head, playerVoxelMetres),
		instanceOf(p.chest, skeleton.Hips, skeleton.Chest, playerVoxelMetres),
		instanceOf(p.hips, skeleton.Hips, skeleton.Body, coveringVoxelMetres),
	)
	for i, arm := range skeleton.Arms {
		leg := skeleton.Legs[i]
		upperArm := boneRotation(arm.Root, arm.Joint, skeleton.Chest)
		forearm := boneRotation(arm.Joint, arm.End, upperArm)
		thigh := boneRotation(leg.Root, leg.Joint, skeleton.Body)
		shin := boneRotation(leg.Joint, leg.End, thigh)
		f.Instances = append(f.Instances,
			instanceOf(p.upperArm, arm.Root, upperArm, playerVoxelMetres),
			instanceOf(p.forearm, arm.Joint, forearm, playerVoxelMetres),
			instanceOf(p.thigh, leg.Root, thigh, playerVoxelMetres),
			instanceOf(p.shin, leg.Joint, shin, playerVoxelMetres),
			instanceOf(p.boot, leg.End, footRotation(leg, shin, pose.Yaw), coveringVoxelMetres),
		)
	}
}

// boneRotation turns a model that hangs straight down from its parent until it runs between two joints.
func boneRotation(from, to mgl64.Vec3, parent mgl64.Quat) mgl64.Quat {
	hanging := parent.Rotate(mgl64.Vec3{0, -1, 0})
	return mgl64.QuatBetweenVectors(hanging, to.Sub(from)).Mul(parent)
}

// footRotation lays a foot flat on the ground, and points it in the air or behind a kneeling leg.
func footRotation(leg kick.Limb, shin mgl64.Quat, yaw float64) mgl64.Quat {
	inAir := (leg.End.Y() - 0.09) * 6
	kneeling := 3 * (0.3 - leg.Joint.Y())
	flat := mgl64.QuatRotate(yaw, mgl64.Vec3{0, 1, 0})
	pointed := shin.Mul(mgl64.QuatRotate(0.6, mgl64.Vec3{1, 0, 0}))
	return blendRotations(flat, pointed, ease.Clamp(max(inAir, kneeling)))
}

var trophyModel = sync.OnceValue(func() *draw.Model { return stadium.FigureModel("trophy", nil) })

func drawTrophy(f *draw.Frame, holder *kick.Pose) {
	skeleton := holder.Skeleton()
	position := skeleton.BetweenWrists().Add(mgl64.Vec3{0, -0.02, 0.03})
	trophy := instanceOf(trophyModel(), position, skeleton.Chest, playerVoxelMetres)
	trophy.Glow = 0.35
	f.Instances = append(f.Instances, trophy)
}
