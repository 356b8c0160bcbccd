package render

import (
	"image"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
	"voxelcade/render/pipeline"
)

const testShadowEdge = 2048

// shadowedWalk is the frames of one viewport, far from the origin.
type shadowedWalk struct{ currentFrame }

func newShadowedWalk() *shadowedWalk {
	w := &shadowedWalk{currentFrame{Frame: new(draw.Frame), history: new(history)}}
	w.quality = Quality{ShadowSize: testShadowEdge, ShadowDistance: 2048}
	w.Camera = draw.Camera{Eye: mgl64.Vec3{1e6 + 60, 100, -1e6 + 50}, FOV: 1, Near: 0.1, Far: 16384}
	w.Light.Direction = mgl32.Vec3{1, 2, 1}.Normalize()
	w.nextFrame()
	return w
}

func (w *shadowedWalk) nextFrame() {
	w.history.frames++
	w.camera = fitCamera(&w.Camera, image.Pt(160, 90))
	w.cascades.turnOff()
	w.cascades.fit(&w.currentFrame)
}

// texelOf returns where a point of the world lies in a cascade, in texels from its middle.
func (w *shadowedWalk) texelOf(point mgl64.Vec3, cascade int) mgl32.Vec2 {
	fromEye := draw.Vec32(point.Sub(w.Camera.Eye))
	return w.cascades.matrices[cascade].Mul4x1(fromEye.Vec4(1)).Vec2().Mul(testShadowEdge / 2)
}

func TestFarCascadesAreDrawnInTurnAndStayWhereTheyWereDrawn(t *testing.T) {
	w := newShadowedWalk()
	landmark := w.Camera.Eye.Add(mgl64.Vec3{40, -10, -150})
	for frame := range 6 {
		before := [...]mgl32.Vec2{2: w.texelOf(landmark, 2), 3: w.texelOf(landmark, 3)}
		wasKept := w.cascades.isKept
		w.Camera.Eye[0] += 3
		w.nextFrame()
		kept := w.cascades.isKept
		if kept[0] || kept[1] || kept[2] == kept[3] || kept == wasKept {
			t.Fatalf("frame %d keeps %v after %v", frame, kept, wasKept)
		}
		for cascade, isKept := range kept {
			if isKept && w.texelOf(landmark, cascade).Sub(before[cascade]).Len() > 0.01 {
				t.Errorf("frame %d: a landmark has moved in cascade %d, which was kept", frame, cascade)
			}
		}
	}
}

func TestEveryCascadeIsDrawnWhenTheLastFrameWillNotDo(t *testing.T) {
	changes := map[string]func(w *shadowedWalk){
		"a cut":                   func(w *shadowedWalk) { w.history.isCut = true },
		"a still":                 func(w *shadowedWalk) { w.history.isStill = true },
		"another viewport":        func(w *shadowedWalk) { w.history = &history{frames: w.history.frames} },
		"a frame with no shadows": func(w *shadowedWalk) { w.history.frames++ },
		"a quick turn":            func(w *shadowedWalk) { w.Camera.Yaw += 0.5 },
		"a leap of the sun":       func(w *shadowedWalk) { w.Light.Direction = mgl32.Vec3{1, 2.1, 1}.Normalize() },
		"another reach":           func(w *shadowedWalk) { w.quality.ShadowDistance = 1024 },
	}
	for name, change := range changes {
		w := newShadowedWalk()
		change(w)
		w.nextFrame()
		if w.cascades.isKept != [pipeline.ShadowCascades]bool{} {
			t.Errorf("after %s, it keeps %v", name, w.cascades.isKept)
		}
	}
}

func TestTexelsNearTheEyeHardlySlideAsTheSunMoves(t *testing.T) {
	// This is a little more than the sun of Wilds moves in a frame.
	const radiansPerFrame = 1e-4
	w := newShadowedWalk()
	ground := w.Camera.Eye.Add(mgl64.Vec3{0, -1.6, -2})
	for frame := range 100 {
		before := w.texelOf(ground, 0)
		w.Light.Direction = mgl32.Rotate3DZ(radiansPerFrame).Mul3x1(w.Light.Direction)
		w.nextFrame()
		for _, moved := range w.texelOf(ground, 0).Sub(before) {
			// A cascade may move by whole texels, which changes no shadow.
			if slide := math.Remainder(float64(moved), 1); math.Abs(slide) > 0.03 {
				t.Fatalf("in frame %d the texels slide by %.2f", frame, slide)
			}
		}
	}
}
