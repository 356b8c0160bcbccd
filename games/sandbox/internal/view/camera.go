package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/physics"
	"voxelcade/render/draw"
	"voxelcade/world"
)

// These are in metres.
const (
	// nearPlane is drawn closer in a wide view, until its corners are within eyeRoom.
	nearPlane = 0.06
	// eyeRoom is how far the eye keeps from every solid block.
	eyeRoom = 0.12
	// chestHeight is a place above the feet that is well inside the body in any stance.
	chestHeight = 0.9
)

// camera returns the player's view, for a picture whose width over its height is aspect.
func (v *View) camera(at *pose, look [2]float64, seconds, aspect float64) draw.Camera {
	g := &v.Settings.Graphics
	c := draw.Camera{FOV: g.FOV * math.Pi / 180 * (1 + at.of[zoom]), Near: nearPlane, Far: g.Horizon}
	c.Yaw, c.Pitch = movement.Turned(v.Player.Body.Yaw, v.Player.Body.Pitch, client.TurnFor(look, &v.Settings.Controls))
	c.FitNear(aspect, eyeRoom)

	shake := 0.035 * at.of[tremor]
	bob := 0.035*at.of[pace]*(math.Abs(math.Sin(at.of[stride]))-0.6) + shake*math.Sin(seconds*47)
	right, _, _ := c.Basis()
	offset := right.Mul(shake * math.Sin(seconds*31))
	offset[1] = at.of[eye] + bob - 0.28*at.of[ducked] - chestHeight

	// The eye lags, bobs and shakes, so it is moved out from the chest only as far as there is room.
	chest := at.feet.Add(mgl64.Vec3{0, chestHeight, 0})
	c.Eye = chest.Add(roomAbout(chest).Slide(v.Blocks, offset))
	return c
}

func roomAbout(eye mgl64.Vec3) physics.Box {
	half := mgl64.Vec3{eyeRoom, eyeRoom, eyeRoom}
	return physics.Box{Min: eye.Sub(half), Max: eye.Add(half)}
}

// burying returns a block that cannot be seen through, and that the eye or its near plane is in.
// Only a player who has been put inside the land has one.
func (v *View) burying(eye mgl64.Vec3) (m world.Material, buried bool) {
	room := roomAbout(eye)
	lo := physics.BlockAt(room.Min)
	hi := physics.BlockAt(room.Max)
	for at := lo; at.Y <= hi.Y; at.Y++ {
		for at.Z = lo.Z; at.Z <= hi.Z; at.Z++ {
			for at.X = lo.X; at.X <= hi.X; at.X++ {
				block, shape := v.Blocks.Block(at)
				hides := block.Solid && (block.Class == world.Opaque || block.Class == world.Shaped)
				if hides && room.Overlaps(physics.BoxOf(at, shape)) {
					return v.Blocks.At(at), true
				}
			}
		}
	}
	return world.Air, false
}

// drawBurial covers the picture with the block that the eye is in. Buried faces are not meshed, so the caves beyond would show.
func (v *View) drawBurial(f *draw.Frame) {
	const dimming = 0.12
	m, buried := v.burying(f.Camera.Eye)
	if !buried {
		return
	}
	color := v.materials.Look(m).Colors[draw.Top].Scale(dimming)
	color.A = 1
	c := &f.Canvas
	c.Box(draw.Rect{W: c.Width, H: c.Height}.Grow(2), draw.Box{Color: color})
}
