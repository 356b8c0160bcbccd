package app

import (
	"testing"

	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/render"
	"voxelcade/render/pipeline"
	"voxelcade/shaders"
)

// countObjects returns how many textures, renderbuffers, framebuffers, buffers and programs the context has.
func countObjects() (counts [5]int) {
	const highestName = 5000
	for kind, exists := range []func(uint32) bool{gl.IsTexture, gl.IsRenderbuffer, gl.IsFramebuffer, gl.IsBuffer, gl.IsProgram} {
		for name := range uint32(highestName) {
			if exists(name) {
				counts[kind]++
			}
		}
	}
	return counts
}

func TestResizesQualitiesPacksAndCapturesLeaveNothingBehind(t *testing.T) {
	if !soak {
		t.Skip("it compiles a pack for three qualities, so it runs with VOXELCADE_SOAK=1")
	}
	r := openTestRenderer(t)
	frame := chequeredWall(16)
	goRound := func() {
		for i, quality := range []render.Quality{{}, temporal, {Pipeline: pipeline.Full, Samples: 4}} {
			r.Quality = quality
			r.Offer(shaders.Load(shaders.Shipped()["trails"]))
			r.Draw(frame, 32+i, 32)
			capture, err := r.StartCapture(frame, 48, 48)
			if err != nil {
				t.Fatal(err)
			}
			capture.Step()
			capture.Close()
			r.Offer(shaders.BuiltIn())
			r.Draw(frame, 40+i, 32)
		}
	}
	goRound()
	first := countObjects()
	goRound()
	if second := countObjects(); second != first || first[0] == 0 {
		t.Errorf("there were %v objects, and after the same again there are %v", first, second)
	}
}
