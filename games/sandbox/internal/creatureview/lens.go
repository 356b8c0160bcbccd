package creatureview

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
)

// lens decides which creatures are worth drawing.
type lens struct {
	eye, forward mgl64.Vec3
	sin, cos     float64 // of the angle from the middle of the picture to its corner
	pixel        float64 // about how many metres one covers, a metre away
	outdoors     bool
}

func newLens(f *draw.Frame, detail float64, light draw.Exposure) lens {
	const lowRows, lowDetail = 720, 96 // of the picture that the low preset is meant for, and its setting
	l := lens{eye: f.Camera.Eye, outdoors: light.Shade < 0.5}
	half := math.Tan(f.Camera.FOV / 2)
	_, _, l.forward = f.Camera.Basis()
	l.sin, l.cos = math.Sincos(math.Atan(half * math.Hypot(1, float64(f.Canvas.Width/max(f.Canvas.Height, 1)))))
	l.pixel = 2 * half / lowRows / max(detail/lowDetail, 1)
	return l
}

// sight returns the metres at which it has shrunk away, which is short of where creatures go to sleep.
func (a *actor) sight() float64 { return min(36+40*a.height(), 86) }

// sees reports whether a creature, or its shadow, may be in the picture.
func (l *lens) sees(a *actor) (away float64, seen bool) {
	off := a.Centre().Sub(l.eye)
	away, along := off.Len(), off.Dot(l.forward)
	outside := math.Sqrt(max(away*away-along*along, 0))*l.cos - along*l.sin
	return away, away < a.sight() && outside < 1+2*a.height()
}

// buried reports whether something so lit is far into a cave, where rock all but surely hides it.
func (l *lens) buried(light draw.Exposure, away float64) bool {
	return light.Shade > 0.99 && away > 64-32*ease.If[float64](l.outdoors)
}
