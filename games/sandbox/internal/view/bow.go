package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/render/draw"
)

var bowstring, shaft, arrowhead, fletching = draw.Hex(0xf0e8d0), draw.Hex(0xc89c60), draw.Hex(0xa8b0c4), draw.Hex(0xf07858)

// rod draws a square bar between two points of a frame.
func (r *rig) rod(frame draw.Transform, from, to mgl32.Vec3, thick float32, color draw.Color) {
	size, along := frame.Scale[0], to.Sub(from)
	r.f.Instances = append(r.f.Instances, draw.Instance{Model: draw.Cube, Tint: color, Exposure: r.light, NoShadow: true, Transform: draw.Transform{
		Position: frame.Position.Add(draw.Vec64(frame.Rotation.Rotate(from.Add(to).Mul(size / 2)))),
		Rotation: frame.Rotation.Mul(mgl32.QuatBetweenVectors(yAxis, along)), Scale: mgl32.Vec3{thick, along.Len() + thick/2, thick}.Mul(size),
	}})
}

// drawBow draws one in the left hand, which comes up beside the crosshair and bends as it is drawn.
func (v *View) drawBow(r *rig, at *pose, rest mgl64.Vec3) {
	const joints, limb = 4, 0.2 // to each side of the grip, and the length of each
	aim, pull := at.of[aiming], float32(at.of[drawn])
	place := mgl64.Vec3{0.25 - rest[0], rest[1] + 0.1, rest[2] + 0.15}
	place = place.Add(mgl64.Vec3{0.2, -0.34 + 0.002*float64(pull)*math.Sin(r.f.Time*40), 1.25}.Sub(place).Mul(aim))
	frame := r.place(place, about(yAxis, ease.Mix(-0.1, 0.16, aim)).Mul(about(zAxis, ease.Mix(-0.25, -0.2, aim))).Mul(about(xAxis, -0.35*(1-aim))), 1)
	r.add(v.hands.arms[0], r.place(place, about(yAxis, -0.3-0.3*aim).Mul(about(xAxis, 0.3)).Mul(about(zAxis, -0.2)), 1.3), 0)

	wood := v.holding.Parts[content.Handle].Color.Color
	nock := mgl32.Vec3{}
	for _, side := range [2]float32{-1, 1} {
		var joint mgl32.Vec3
		for i := float32(0); i < joints; i++ {
			sin, cos := math.Sincos(float64(i * (0.26 + 0.09*pull)))
			next := joint.Add(mgl32.Vec3{0, side * float32(cos), float32(sin)}.Mul(limb))
			color := wood.Scale(1 - 0.12*float32(int(i)%2))
			if i == joints-1 {
				color = v.holding.Parts[content.Head].Color.Color
			}
			r.rod(frame, joint, next, 0.062-0.007*i, color)
			joint = next
		}
		r.rod(frame, mgl32.Vec3{0, side * 0.12, 0}, mgl32.Vec3{0, side * 0.16, 0}, 0.076, v.holding.Parts[content.Binding].Color.Color)
		nock = mgl32.Vec3{-0.03 * pull, 0.14, joint[2] + 0.5*pull}
		r.rod(frame, joint, nock, 0.008, bowstring)
	}
	if v.Player.Hands.BowDraw > 0 {
		way := mgl32.Vec3{-0.06, 0.16, -0.4}.Sub(nock).Normalize()
		r.rod(frame, nock, nock.Add(way.Mul(1.25)), 0.018, shaft)
		r.rod(frame, nock.Add(way.Mul(1.25)), nock.Add(way.Mul(1.36)), 0.04, arrowhead)
		r.rod(frame, nock.Add(way.Mul(0.04)), nock.Add(way.Mul(0.16)), 0.036, fletching)
	}
}
