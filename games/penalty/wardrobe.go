package penalty

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/contrast"
	"voxelcade/games/kit/settings"
	"voxelcade/games/penalty/internal/kick"
	"voxelcade/games/penalty/internal/stadium"
	"voxelcade/render/draw"
)

// side is how one team looks.
type side struct {
	team            stadium.Team
	striker, keeper *player
}

// wardrobe is the models of one outfit, for one pair of teams.
type wardrobe struct {
	outfit
	nations [2]*nation
	sides   [2]side
	ball    *draw.Model
}

// readable returns the colours of the two sides' strikers, their keepers and the ball, all of which stand out from the grass.
func (o *outfit) readable(nations [2]*nation) (kits [2][2]settings.Color, keeper settings.Color, ball [2]settings.Color) {
	light, dark := settings.Color(stadium.Greens[1]), settings.Color(stadium.Greens[0])
	kits = [2][2]settings.Color{{o.Jersey, o.Trim}, {0xd92b35, 0x1a1a22}}
	if nations[0] != nil {
		kits = [2][2]settings.Color{nations[0].Kit, nations[1].Kit}
	}
	if kits[0][0] = contrast.Apart(kits[0][0], light, dark); contrast.Alike(kits[1][0], kits[0][0]) { // the visitors change
		kits[1][0], kits[1][1] = kits[1][1], kits[1][0]
	}
	kits[1][0], ball[0] = contrast.Apart(kits[1][0], light, dark, kits[0][0]), contrast.Apart(o.BallColor, light, dark)
	kits[0][1], kits[1][1], ball[1] = contrast.Apart(kits[0][1], kits[0][0]), contrast.Apart(kits[1][1], kits[1][0]), contrast.Apart(o.BallAccent, ball[0])
	keeper = o.Keeper
	if nations[0] != nil && contrast.Alike(keeper, kits[0][0], kits[1][0]) {
		keeper = 0xff4fc3
	}
	return kits, contrast.Apart(keeper, light, dark, kits[0][0], kits[1][0]), ball
}

func newWardrobe(o outfit, nations [2]*nation) *wardrobe {
	kits, keeper, ball := o.readable(nations)
	w := &wardrobe{outfit: o, nations: nations, ball: ballModel(o.Ball, ball[0].Light(), ball[1].Light())}
	for i, kit := range kits {
		shirt, trim := kit[0].Light(), kit[1].Light()
		w.sides[i] = side{team: stadium.Team{Shirt: shirt, Trim: trim, Flag: stadium.Flag{slices.Repeat([]draw.Color{shirt}, 7), slices.Repeat([]draw.Color{trim}, 7), slices.Repeat([]draw.Color{shirt}, 7)}}}
		if n := nations[i]; n != nil {
			w.sides[i].team.Flag = n.flag()
		}
		skin := draw.Hex(stadium.Skins[1+2*i])
		w.sides[i].striker = newPlayer("nine", "forearm", map[string]draw.Color{"shirt": shirt, "trim": trim, "shorts": trim, "skin": skin, "sleeve": skin})
		dark := contrast.Apart(0x1c1c24, keeper).Light()
		w.sides[i].keeper = newPlayer("one", "gloved", map[string]draw.Color{
			"shirt": keeper.Light(), "sleeve": keeper.Light(), "trim": dark, "shorts": dark, "skin": draw.Hex(stadium.Skins[2-2*i]), "hair": draw.Hex(stadium.Hairs[i]), "boot": draw.Hex(0x28d0e8),
		})
	}
	return w
}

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
