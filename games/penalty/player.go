package penalty

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/penalty/internal/kick"
	"voxelcade/games/penalty/internal/stadium"
	"voxelcade/render/draw"
)

// player is the parts of one jointed figure.
type player struct{ head, chest, hips, upperArm, forearm, thigh, shin, boot *draw.Model }

func newPlayer(chest, forearm string, colors map[string]draw.Color) *player {
	set := stadium.Figures()
	part := func(name string) *draw.Model { return set.Figure(name).Model(set.Colors(colors)) }
	return &player{part("head"), part(chest), part("hips"), part("upper-arm"), part(forearm), part("thigh"), part("shin"), part("boot")}
}

const playerVoxel = 0.03

func narrow(q mgl64.Quat) mgl32.Quat { return mgl32.Quat{W: float32(q.W), V: draw.Vec32(q.V)} }

func place(f *draw.Frame, m *draw.Model, at mgl64.Vec3, turn mgl64.Quat, size float32) {
	f.Instances = append(f.Instances, draw.Instance{Model: m, Tint: draw.White, Transform: draw.Transform{Position: at, Rotation: narrow(turn), Scale: mgl32.Vec3{size, size, size}}})
}

// draw hangs each part from its joint.
func (p *player) draw(f *draw.Frame, pose *kick.Pose) {
	s, down := pose.Skeleton(), mgl64.Vec3{0, -1, 0}
	bone := func(m *draw.Model, from, to mgl64.Vec3, parent mgl64.Quat) mgl64.Quat {
		turn := mgl64.QuatBetweenVectors(parent.Rotate(down), to.Sub(from)).Mul(parent)
		place(f, m, from, turn, playerVoxel)
		return turn
	}
	place(f, p.head, s.Neck, s.Head, playerVoxel)
	place(f, p.chest, s.Hips, s.Chest, playerVoxel)
	place(f, p.hips, s.Hips, s.Body, playerVoxel*1.02)
	for i := range 2 {
		arm, leg := &s.Arms[i], &s.Legs[i]
		bone(p.forearm, arm[1], arm[2], bone(p.upperArm, arm[0], arm[1], s.Chest))
		shin := bone(p.shin, leg[1], leg[2], bone(p.thigh, leg[0], leg[1], s.Body))
		// A foot lies flat on the ground, and points in the air or behind a kneeling leg.
		lifted := min(max((leg[2][1]-0.09)*6, 3*(0.3-leg[1][1]), 0), 1)
		pointed := shin.Mul(mgl64.QuatRotate(0.6, mgl64.Vec3{1, 0, 0}))
		place(f, p.boot, leg[2], slerp(mgl64.QuatRotate(pose.Yaw, mgl64.Vec3{0, 1, 0}), pointed, lifted), playerVoxel*1.02)
	}
}

// slerp turns the short way round.
func slerp(a, b mgl64.Quat, t float64) mgl64.Quat {
	if a.Dot(b) < 0 {
		b = b.Scale(-1)
	}
	return mgl64.QuatNlerp(a, b, t)
}
