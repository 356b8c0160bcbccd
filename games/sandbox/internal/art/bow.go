package art

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/render/draw"
)

var (
	bowstringColor = draw.Hex(0xf0e8d0)
	shaftColor     = draw.Hex(0xc89c60)
	arrowheadColor = draw.Hex(0xa8b0c4)
	fletchingColor = draw.Hex(0xf07858)
)

// Bow is one that bends as it is drawn. In its own space the grip is at the origin, the limbs run along y,
// the string is towards +z, and each limb is 0.8 long.
type Bow struct {
	// Tool gives the colours of its parts.
	Tool content.Stack
	// Pull rises from 0 to 1.
	Pull float32
	// StringThickness is in its own units, as is Nock, where the two halves of the string meet.
	StringThickness float32
	Nock            mgl32.Vec3
	Placement
}

const limbSegments = 4

// limbPoints returns the joints of the upper limb at some pull, from the grip to the tip.
func limbPoints(pull float32) (points [limbSegments + 1]mgl32.Vec3) {
	const segmentLength = 0.2
	bendRadians := 0.26 + 0.09*pull
	for segment := range limbSegments {
		sin, cos := math.Sincos(float64(float32(segment) * bendRadians))
		points[segment+1] = points[segment].Add(mgl32.Vec3{0, float32(cos), float32(sin)}.Mul(segmentLength))
	}
	return points
}

// BowTipDepth returns how far behind the grip the tips are at some pull.
func BowTipDepth(pull float32) float32 { return limbPoints(pull)[limbSegments][2] }

// Draw adds its limbs and its string to a frame.
func (b *Bow) Draw(f *draw.Frame) {
	b.drawLimb(f, -1)
	b.drawLimb(f, 1)
}

// drawLimb draws the half above or below the grip.
func (b *Bow) drawLimb(f *draw.Frame, upwards float32) {
	points := limbPoints(b.Pull)
	for i := range points {
		points[i][1] *= upwards
	}
	for segment := range limbSegments {
		color := b.Tool.Parts[content.Handle].Color.Scale(1 - 0.12*float32(segment%2))
		if segment == limbSegments-1 {
			color = b.Tool.Parts[content.Head].Color.Color
		}
		b.drawBar(f, points[segment], points[segment+1], 0.062-0.007*float32(segment), color)
	}
	binding := b.Tool.Parts[content.Binding].Color.Color
	b.drawBar(f, mgl32.Vec3{0, upwards * 0.12, 0}, mgl32.Vec3{0, upwards * 0.16, 0}, 0.076, binding)
	b.drawBar(f, points[limbSegments], b.Nock, b.StringThickness, bowstringColor)
}

// DrawArrow adds one to a frame, from the string past a point beside the grip.
func (b *Bow) DrawArrow(f *draw.Frame, past mgl32.Vec3) {
	direction := past.Sub(b.Nock).Normalize()
	along := func(distance float32) mgl32.Vec3 { return b.Nock.Add(direction.Mul(distance)) }
	b.drawBar(f, b.Nock, along(1.25), max(0.018, 2*b.StringThickness), shaftColor)
	b.drawBar(f, along(1.25), along(1.36), max(0.04, 4*b.StringThickness), arrowheadColor)
	b.drawBar(f, along(0.04), along(0.16), max(0.036, 4*b.StringThickness), fletchingColor)
}

// drawBar draws a square bar between two points, which like its thickness are in the item's own space.
func (p *Placement) drawBar(f *draw.Frame, from, to mgl32.Vec3, thickness float32, color draw.Color) {
	scale := p.Scale[0]
	along := to.Sub(from)
	middle := p.Rotation.Rotate(from.Add(to).Mul(scale / 2))
	f.Instances = append(f.Instances, draw.Instance{
		Model: draw.Cube,
		Transform: draw.Transform{
			Position: p.Position.Add(draw.Vec64(middle)),
			Rotation: p.Rotation.Mul(mgl32.QuatBetweenVectors(mgl32.Vec3{0, 1, 0}, along)),
			Scale:    mgl32.Vec3{thickness, along.Len() + thickness/2, thickness}.Mul(scale),
		},
		Tint:     color,
		Exposure: p.Light,
		NoShadow: p.NoShadow,
	})
}
