package art

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/render/draw"
)

var (
	rodGripColor = draw.Hex(0x6a4830)
	reelColor    = draw.Hex(0x8890a0)
)

// Rod is a fishing rod that bends under a fish. In its own space the hand is at the origin, and it runs 1 along y and bends towards -z.
type Rod struct {
	// Icon gives the colours of its cane, its line and its float.
	Icon content.Icon
	// BendRadians is how far its tip is turned from its butt, and ReelRadians how far its handle has been wound.
	BendRadians, ReelRadians float64
	// IsCast says that its float is away, and does not hang from its tip.
	IsCast bool
	Placement
}

// Draw adds it to a frame, and returns where in the world its tip is.
func (r *Rod) Draw(f *draw.Frame) (tip mgl64.Vec3) {
	const segments, gripLength = 8, 0.08
	cane, line := r.Icon.Tints[0].Color, r.Icon.Tints[1].Color
	joint := mgl32.Vec3{0, gripLength, 0}
	r.drawBar(f, mgl32.Vec3{0, -gripLength, 0}, joint, 0.03, rodGripColor)
	r.drawReel(f)
	for segment := range segments {
		along := float64(segment+1) / segments
		// Most of the bend is near the tip, where it is thin.
		sin, cos := math.Sincos(r.BendRadians * along * along)
		next := joint.Add(mgl32.Vec3{0, float32(cos), float32(-sin)}.Mul((1 - gripLength) / segments))
		thickness := float32(0.021 - 0.013*along)
		r.drawBar(f, joint, next, thickness, cane.Scale(1-0.15*float32(segment%2)))
		if segment%2 == 1 {
			r.drawBar(f, next.Add(joint.Sub(next).Mul(0.08)), next, 1.35*thickness, line)
		}
		joint = next
	}
	if !r.IsCast {
		r.drawHangingFloat(f, joint)
	}
	return r.Position.Add(draw.Vec64(r.Rotation.Rotate(joint.Mul(r.Scale[0]))))
}

func (r *Rod) drawReel(f *draw.Frame) {
	hub := mgl32.Vec3{0, 0.13, -0.03}
	r.drawBar(f, hub.Add(mgl32.Vec3{-0.008, 0, 0}), hub.Add(mgl32.Vec3{0.004, 0, 0}), 0.046, reelColor)
	sin, cos := math.Sincos(r.ReelRadians)
	axle := hub.Add(mgl32.Vec3{-0.026, 0, 0})
	knob := axle.Add(mgl32.Vec3{0, float32(cos), float32(sin)}.Mul(0.03))
	r.drawBar(f, axle, knob, 0.008, r.Icon.Tints[1].Color)
	r.drawBar(f, knob, knob.Add(mgl32.Vec3{-0.016, 0, 0}), 0.013, r.Icon.Tints[2].Color)
}

func (r *Rod) drawHangingFloat(f *draw.Frame, tip mgl32.Vec3) {
	swinging := mgl32.Vec3{0.08 * float32(math.Sin(2.3*f.Time)), -1, 0}
	down := r.Rotation.Conjugate().Rotate(swinging)
	below := func(length float32) mgl32.Vec3 { return tip.Add(down.Mul(length)) }
	r.drawBar(f, tip, below(0.15), 0.003, r.Icon.Tints[1].Color)
	r.drawBar(f, below(0.15), below(0.162), 0.026, r.Icon.Tints[2].Color)
	r.drawBar(f, below(0.175), below(0.185), 0.024, draw.White)
}
