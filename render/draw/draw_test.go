package draw

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

func TestSRGBGoesThereAndBack(t *testing.T) {
	for v := range 256 {
		if got := SRGB(Linear(uint8(v))); int(got) != v {
			t.Errorf("%d comes back as %d", v, got)
		}
	}
}

func TestACameraTurnsRightAndUp(t *testing.T) {
	c := Camera{Yaw: math.Pi / 2, Pitch: math.Pi / 6}
	_, _, forward := c.Basis()
	want := mgl32.Vec3{float32(math.Sqrt(3) / 2), 0.5, 0}
	turned := c.Rotation().Rotate(mgl32.Vec3{0, 0, -1})
	if Vec32(forward).Sub(want).Len() > 1e-6 || turned.Sub(want).Len() > 1e-6 {
		t.Errorf("it looks along %v and turns to %v", forward, turned)
	}
}

func TestATransformIsExactFarOut(t *testing.T) {
	far := Transform{Position: mgl64.Vec3{1e9 + 0.125, 0, 0}, Pivot: mgl32.Vec3{0, 1, 0}, Scale: mgl32.Vec3{2, 2, 2}}
	if got := far.From(mgl64.Vec3{1e9, 0, 0}).Col(3); got != (mgl32.Vec4{0.125, -2, 0, 1}) {
		t.Errorf("its origin is at %v", got)
	}
}

func TestACanvasIsTheSameOnAScaledDisplay(t *testing.T) {
	var f Frame
	for _, scale := range []float64{1, 1.5, 2, 3} {
		f.Reset(int(1280*scale), int(720*scale))
		if math.Abs(float64(f.Canvas.Width)-1280) > 0.01 || math.Abs(float64(f.Canvas.Height)-720) > 0.01 {
			t.Errorf("at %v it is %vx%v", scale, f.Canvas.Width, f.Canvas.Height)
		}
	}
}
