package hopper

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
)

// powerColorNames names the colour of each power among the figures' materials.
var powerColorNames = [powerCount]string{shield: "cyan", slowTime: "violet", magnet: "red"}

// wingFigures names each character's wing, which it may not have. The names are made once, so that a frame allocates nothing.
var wingFigures = func() map[*character]string {
	names := map[*character]string{}
	for i := range characters {
		names[&characters[i]] = characters[i].name + "-wing"
	}
	return names
}()

// These are where the right wing joins each body, in the figure's voxels.
var (
	characterShoulder = mgl32.Vec3{5, 8, 0}
	eagleShoulder     = mgl32.Vec3{6, 13, 0}
)

// addWings adds a pair of wings to a body, raised by some radians.
func addWings(f *draw.Frame, body draw.Instance, model *draw.Model, shoulder mgl32.Vec3, raised float64) {
	// wingEndsZ is the sum of the z at which a wing starts and that at which it ends, in voxels.
	const wingEndsZ = 1
	scale := body.Transform.Scale
	rotation := body.Transform.Rotation
	thinnest := min(scale[0], scale[1])
	for _, side := range [2]float32{1, -1} {
		offset := rotation.Rotate(mgl32.Vec3{side * shoulder[0] * scale[0], shoulder[1] * scale[1], shoulder[2] * scale[2]})
		wing := body
		wing.Model = model
		wing.Transform.Position = body.Transform.Position.Add(draw.Vec64(offset))
		wing.Transform.Rotation = rotation.Mul(rollRotation(float64(side) * raised))
		wing.Transform.Scale = mgl32.Vec3{thinnest, thinnest, scale[2]}
		if side < 0 {
			// The left wing is the right one, turned about and moved back to where it was.
			wing.Transform.Rotation = wing.Transform.Rotation.Mul(yawRotation(math.Pi))
			wing.Transform.Pivot[2] = wingEndsZ
		}
		f.Instances = append(f.Instances, wing)
	}
}

func drawCharacter(f *draw.Frame, a *art, c *character, p *pose, tint draw.Color) {
	const wingRadians = 1.5
	width := 1 + 0.6*p.squash + 0.3*p.thinness
	height := (1 - p.squash) * (1 + 0.1*p.thinness)
	depth := width * (1 - p.thinness)

	body := addFigure(f, a.model(c.name), worldPoint(p.x, p.y, p.z), p.heading, p.size)
	body.Transform.Rotation = body.Transform.Rotation.Mul(rollRotation(p.roll))
	body.Transform.Scale = vec32(width, height, depth).Mul(body.Transform.Scale[0])
	body.Tint = tint
	body.Floor = p.shadowFloor
	if wing := a.model(wingFigures[c]); wing != nil {
		addWings(f, *body, wing, characterShoulder, wingRadians*p.flap)
	}
}

func (v *view) drawPlayer(f *draw.Frame, now *pose) {
	if now.size == 0 {
		return
	}
	drawCharacter(f, v.art, v.character, now, v.playerTint(now))
	for power := range powerCount {
		if v.round.player.hasPower(power) {
			v.drawPowerRing(f, now, power)
		}
	}
}

// playerTint pulses in the shield's colour while the player cannot be hurt.
func (v *view) playerTint(now *pose) draw.Color {
	if v.round.player.immuneTicks == 0 {
		return draw.White
	}
	strength := 0.5
	if !v.settings.Interface.ReduceFlashing {
		strength += 0.5 * math.Sin(25*now.seconds)
	}
	return draw.White.Mix(v.art.color(powerColorNames[shield]), float32(strength))
}

// drawPowerRing circles the player with sparks, which shrink in the power's last second.
// Each power has its own height and speed.
func (v *view) drawPowerRing(f *draw.Frame, now *pose, power pickup) {
	const sparks, radiusCells = 6, 0.55
	secondsLeft := float64(v.round.player.powerTicksLeft[power]) / games.TickRate
	size := 0.1 * ease.Clamp(secondsLeft)
	radiansPerSecond := 3 - 2*float64(power)
	height := now.y + 0.2 + 0.2*float64(power)
	for n := range sparks {
		angle := 2*math.Pi*float64(n)/sparks + now.seconds*radiansPerSecond
		at := worldPoint(now.x+radiusCells*math.Cos(angle), height+0.06*math.Sin(3*angle), now.z+radiusCells*math.Sin(angle))
		spark := addShape(f, draw.Cube, at, vec32(size, size, size), v.art.color(powerColorNames[power]))
		spark.Glow = 0.8
	}
}

func (v *view) eagleIsNear() bool {
	p := &v.round.player
	timeLeft, counting := p.timeUntilEagle()
	return counting && timeLeft <= eagleWarning && (p.fate == alive || p.fate == takenByEagle)
}

// drawEagle shows the eagle's shadow, which circles as a warning, and then the bird as it swoops.
func (v *view) drawEagle(f *draw.Frame, now *pose) {
	if !v.eagleIsNear() || now.size == 0 {
		return
	}
	at := worldPoint(now.x, now.y+0.7+0.14*now.eagleRowsAhead, now.z+now.eagleRowsAhead)
	heading := 0.0
	if now.eagleRowsAhead == swoopRows {
		// It circles far up the sun's rays, where the camera does not see it.
		const heightCells, radiusCells, radiansPerSecond = 16, 1.2, 3
		angle := radiansPerSecond * now.seconds
		sin, cos := math.Sincos(angle)
		at = worldPoint(now.x-heightCells+radiusCells*cos, heightCells, now.z+radiusCells*sin)
		heading = math.Pi + angle
	}
	body := addFigure(f, v.art.model("eagle"), at, heading, 1)
	body.Floor = grassTop
	addWings(f, *body, v.art.model("eagle-wing"), eagleShoulder, 0.15+0.4*math.Sin(13*now.seconds))
}
