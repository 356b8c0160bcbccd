package hopper

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
)

// powerColors names the colour of each power.
var powerColors = [powers]string{shield: "cyan", slowTime: "violet", magnet: "red"}

// wings names each character's wing, which it may not have.
var wings = func() (names [len(characters)]string) {
	for i, c := range characters {
		names[i] = c.name + "-wing"
	}
	return names
}()

// attach adds a pair of wings to a body, with the shoulders at a point of it, raised by an angle.
func attach(f *draw.Frame, body draw.Instance, wing *draw.Model, shoulder mgl32.Vec3, raised float64) {
	for _, side := range [2]float32{1, -1} {
		in, t := body, &body.Transform
		offset := t.Rotation.Rotate(mgl32.Vec3{side * shoulder[0] * t.Scale[0], shoulder[1] * t.Scale[1], shoulder[2] * t.Scale[2]})
		in.Model, in.Transform.Position = wing, t.Position.Add(draw.Vec64(offset))
		in.Transform.Rotation = t.Rotation.Mul(mgl32.QuatRotate(side*float32(raised), mgl32.Vec3{0, 0, 1}))
		if side < 0 { // the left wing is the right one, turned about and moved back to where it was
			in.Transform.Rotation = in.Transform.Rotation.Mul(turned(math.Pi))
			in.Transform.Pivot[2] = wingMiddle
		}
		least := min(t.Scale[0], t.Scale[1])
		in.Transform.Scale = mgl32.Vec3{least, least, t.Scale[2]}
		f.Instances = append(f.Instances, in)
	}
}

// wingMiddle is the sum of the z at which a wing starts and that at which it ends, in voxels.
const wingMiddle = 1

// drawCharacter adds one of the characters in a pose.
func (l *looks) drawCharacter(f *draw.Frame, cast int, p *pose, tint draw.Color) {
	in := put(f, l.model(characters[cast].name), place(p.x, p.y, p.z), p.heading, p.size)
	t, wider := &in.Transform, 1+0.6*p.squash+0.3*p.thin
	t.Rotation = t.Rotation.Mul(mgl32.QuatRotate(float32(p.lean), mgl32.Vec3{0, 0, 1}))
	t.Scale = sized(wider, (1-p.squash)*(1+0.1*p.thin), wider*(1-p.thin)).Mul(t.Scale[0])
	in.Tint, in.Floor = tint, p.floor
	if wing := l.model(wings[cast]); wing != nil {
		attach(f, *in, wing, mgl32.Vec3{5, 8, 0}, 1.5*p.flap)
	}
}

func (v *view) drawPlayer(f *draw.Frame, at *pose) {
	if at.size == 0 {
		return
	}
	tint := draw.White
	if v.grace > 0 {
		pulse := 0.5 + 0.5*math.Sin(25*at.seconds)*ease.If[float64](!v.settings.Interface.ReduceFlashing)
		tint = tint.Mix(v.looks.color("cyan"), float32(pulse))
	}
	v.looks.drawCharacter(f, v.cast, at, tint)
	for p, ticks := range v.power {
		const sparks = 6
		size := 0.1 * ease.Clamp(float64(ticks)/games.TickRate)
		for n := 0; n < sparks && ticks > 0; n++ {
			angle := 2*math.Pi*float64(n)/sparks + at.seconds*float64(3-2*p)
			spot := place(at.x+0.55*math.Cos(angle), at.y+0.2+0.2*float64(p)+0.06*math.Sin(3*angle), at.z+0.55*math.Sin(angle))
			block(f, draw.Cube, spot, sized(size, size, size), v.looks.color(powerColors[p])).Glow = 0.8
		}
	}
}

// drawEagle adds its shadow, which circles as a warning, and then the bird itself.
func (v *view) drawEagle(f *draw.Frame, at *pose) {
	left := (v.limit - v.idle).seconds()
	if v.limit == 0 || left > clock(warning).seconds() || v.ended() && v.fate != snatched || at.size == 0 {
		return
	}
	spot := place(at.x, at.y+0.7+0.14*at.eagle, at.z+at.eagle)
	heading := 0.0
	if at.eagle == eagleRange { // it is far up the sunbeam, where the camera does not see it
		const up = 16
		sin, cos := math.Sincos(3 * at.seconds)
		spot = place(at.x-up+1.2*cos, up, at.z+1.2*sin)
		heading = math.Pi + 3*at.seconds
	}
	body := put(f, v.looks.model("eagle"), spot, heading, 1)
	body.Floor = grassLayers
	attach(f, *body, v.looks.model("eagle-wing"), mgl32.Vec3{6, 13, 0}, 0.15+0.4*math.Sin(13*at.seconds))
}
