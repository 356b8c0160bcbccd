package stadium

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
	"voxelcade/world"
)

// floodlightHousing is a dark box on two legs.
var floodlightHousing = func() *draw.Model {
	m := new(draw.Model)
	for _, x := range [2]float32{-1.5, 1.3} {
		m.AddBox(mgl32.Vec3{x, -2, -0.5}, mgl32.Vec3{x + 0.2, 0, -0.3}, draw.Hex(0xe8ecf2))
	}
	m.AddBox(mgl32.Vec3{-2.5, -0.85, -0.35}, mgl32.Vec3{2.5, 0.85, 0}, draw.Hex(0x2a2f3c))
	return m
}()

// floodlightLamps is what shines in a housing.
var floodlightLamps = func() *draw.Model {
	const rows, columns, pitch, size = 2, 6, 0.8, 0.6
	m := new(draw.Model)
	for row := range rows {
		for column := range columns {
			x := float32(column)*pitch - 2.3
			y := float32(row)*pitch - 0.7
			m.AddFace(mgl32.Vec3{x, y, 0}, mgl32.Vec3{x + size, y + size, 0.06}, world.PosZ, draw.Hex(0xfff8e8))
		}
	}
	return m
}()

// floodlight is one bank of lamps on the roof.
type floodlight struct {
	transform    draw.Transform
	towardsPitch mgl64.Vec3
}

// floodlights stand along the edge of the roof, half way between its flags.
var floodlights = func() []floodlight {
	const heightAboveRoof, tiltRadians = 1.7, 0.3
	var all []floodlight
	for _, s := range stands {
		rotation := yawRotation(s.yaw).Mul(mgl32.QuatRotate(tiltRadians, mgl32.Vec3{1, 0, 0}))
		first := roofFittingSpacing/2 - roofFittingSpacing*math.Floor(s.halfLength/roofFittingSpacing+0.5)
		for along := first; along < s.halfLength; along += roofFittingSpacing {
			all = append(all, floodlight{
				transform:    draw.Transform{Position: s.roofPoint(along, heightAboveRoof), Rotation: rotation},
				towardsPitch: s.point(0, 0, -1).Sub(s.middle),
			})
		}
	}
	return all
}()

// drawFloodlights lists all the housings before all the lamps, so that each model takes one draw call.
func drawFloodlights(f *draw.Frame, brightness float32, view *frustum) {
	const cullingRadius = 9
	for _, light := range floodlights {
		if view.sees(light.transform.Position, cullingRadius) {
			housing := draw.Instance{Model: floodlightHousing, Transform: light.transform, Tint: draw.White, NoShadow: true}
			f.Instances = append(f.Instances, housing)
		}
	}
	for _, light := range floodlights {
		if view.sees(light.transform.Position, cullingRadius) {
			light.drawLamps(f, brightness)
		}
	}
}

// drawLamps adds the lamps, and a glare that is strongest from straight ahead.
func (l *floodlight) drawLamps(f *draw.Frame, brightness float32) {
	glow := 9 * brightness * brightness
	lamps := draw.Instance{Model: floodlightLamps, Transform: l.transform, Tint: draw.White, Glow: 1 + glow, NoShadow: true}
	f.Instances = append(f.Instances, lamps)

	towardsEye := f.Camera.Eye.Sub(l.transform.Position).Normalize()
	facingEye := max(towardsEye.Dot(l.towardsPitch), 0)
	f.Particles = append(f.Particles, draw.Particle{
		Shape:    draw.Glare,
		Position: l.transform.Position,
		Radius:   3 + 8*brightness,
		Color:    scaledHex(0xdce8ff, glow*float32(facingEye)),
		Additive: true,
		Forward:  6,
	})
}
