package app

import (
	"image"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render"
	"voxelcade/render/draw"
	"voxelcade/render/pipeline"
	"voxelcade/shaders"
)

// twoQuads is a frame with a red and a green quad of four voxels by four, side by side, at 12 pixels to a voxel.
func twoQuads() *draw.Frame {
	frame := emptyFrame(draw.Camera{Eye: mgl64.Vec3{4, 2, 5}, OrthoHeight: 8, Near: 0.1, Far: 100})
	frame.Volumes = append(frame.Volumes, meshedGrid(8, 4, 1, stripes(4)))
	return frame
}

// particleOnGreen lies before the middle of the green quad of twoQuads.
var particleOnGreen = draw.Particle{Position: mgl64.Vec3{6, 2, 2}, Radius: 0.5, Color: draw.White}

// takeEachView also checks that no two of the pictures look alike.
func (r testRenderer) takeEachView(frame *draw.Frame) (pictures [render.Views]*image.RGBA) {
	for view := range render.Views {
		r.View = view
		pictures[view] = r.take(frame, pictureSide)
		for earlier := range view {
			if differing(pictures[earlier], pictures[view], 8) < 0.1 {
				r.Errorf("%v looks like %v", view, earlier)
			}
		}
	}
	return pictures
}

func TestEachViewShowsWhatItNames(t *testing.T) {
	r := openTestRenderer(t)
	frame := twoQuads()
	frame.Particles = append(frame.Particles, particleOnGreen)
	frame.Tone.Bloom = 0.1
	pictures := r.takeEachView(frame)
	r.expect(pictures[render.Normals], 24, 48, 0x8080ff, "the normal")
	r.expect(pictures[render.Overdraw], 24, 48, render.Swatches[0], "what is drawn once")
	r.expect(pictures[render.Overdraw], 72, 48, render.Swatches[1], "what is drawn twice")
	r.expect(pictures[render.Holes], 24, 10, 0xff00ff, "the sky")

	wireframe := pictures[render.Wireframe]
	betweenQuads := wireframe.RGBAAt(48, 42)
	betweenVoxels := wireframe.RGBAAt(60, 42)
	withinVoxel := wireframe.RGBAAt(66, 42)
	if distance(betweenQuads, betweenVoxels) < 50 || betweenVoxels != withinVoxel {
		t.Errorf("between quads it is %v, and between the voxels of one %v", betweenQuads, betweenVoxels)
	}

	near := pictures[render.Depth].RGBAAt(24, 48)
	sky := pictures[render.Depth].RGBAAt(24, 10)
	if near.R < 180 || sky.R > 20 {
		t.Errorf("near is %v and far %v", near, sky)
	}

	frame.Light.Shadows = true
	r.Quality.ShadowDistance = 100
	r.View = render.Cascades
	firstCascade := r.take(frame, pictureSide).RGBAAt(24, 48)
	firstLevel := pictures[render.Levels].RGBAAt(24, 48)
	if firstCascade != firstLevel || firstCascade.B < 3*firstCascade.R {
		t.Errorf("the first cascade is %v, and level 0 is %v", firstCascade, firstLevel)
	}
}

// Mesa's software driver is timed by the clock. Under another name it gets the queries that a GPU does.
func TestPassesAreTimedByQueries(t *testing.T) {
	t.Setenv("force_gl_renderer", "Some GPU")
	r := openTestRenderer(t)
	if r.Info().Software() {
		t.Skip("this Mesa cannot be renamed")
	}
	r.TimeGPU = true
	// So many frames go right round the ring of queries.
	frame := twoQuads()
	for range 8 {
		r.take(frame, pictureSide)
	}
	if _, gpu := r.Times(); gpu.Total() <= 0 || gpu[pipeline.EffectPhase] != 0 {
		t.Errorf("%v", gpu)
	}
}

func TestFrozenCullingKeepsToTheOldCamera(t *testing.T) {
	r := openTestRenderer(t)
	frame := twoQuads()
	// Without a sky to cover it, anything that is left of an earlier frame would show.
	frame.Sky.Kind = draw.NoSky
	frame.Camera.OrthoHeight = 0
	frame.Camera.FOV = 1.5
	frozen := frame.Camera
	r.CullFrom = &frozen
	r.expect(r.take(frame, pictureSide), 30, 48, red, "what both cameras see")
	frozen.Eye[0] = 500
	r.expect(r.take(frame, pictureSide), 30, 48, 0x080a14, "what the frozen one does not")
}

func TestABrokenPackLeavesTheLastGoodPicture(t *testing.T) {
	r := openTestRenderer(t)
	frame := twoQuads()
	offerEffect := func(code string) {
		r.offerFile("effect.frag", "#include \"picture.glsl\"\n"+code)
		r.take(frame, pictureSide)
		r.Survey()
	}
	offerEffect("uniform vec3 uFlatColor = vec3(0.0, 1.0, 0.0); // @color\nvoid main() { oColor = vec4(uFlatColor, 1.0); }")
	mistakes := []struct{ culprit, line string }{
		{"oops", "void main() { oColor = oops; }"},
		{"vAbsent", "in vec4 vAbsent; void main() { oColor = vAbsent; }"},
		{"undefined", "vec4 undefined(); void main() { oColor = undefined(); }"},
		{"uMine", "uniform sampler2D uMine; void main() { oColor = texture(uMine, vUV); }"},
		{"uModel", "uniform float uModel; void main() { oColor = vec4(uModel); }"},
		{"Mine", "uniform Mine { vec4 uMore; }; void main() { oColor = uMore; }"},
	}
	for _, mistake := range mistakes {
		offerEffect(mistake.line)
		problems := r.Problems()
		if len(problems) == 0 {
			t.Fatalf("%s was accepted", mistake.line)
		}
		if first := problems[0]; first.Line != 2 || first.Text != mistake.line || !strings.Contains(first.Message, mistake.culprit) {
			t.Errorf("%s: %+v", mistake.line, problems)
		}
		r.expect(r.take(frame, pictureSide), 24, 48, 0x00ff00, "the picture, despite "+mistake.culprit)
	}
	r.Turn("uFlatColor", &shaders.Value{0, 0, 1})
	r.expect(r.take(frame, pictureSide), 24, 48, 0x0000ff, "the knob")

	// A mistake in a program that this scene does not use is found too, and its old self still draws.
	r.offerFile("particle.frag", "oops")
	r.take(frame, pictureSide)
	for r.Survey() && len(r.Problems()) == 0 {
		r.take(frame, pictureSide)
	}
	if len(r.Problems()) != 1 {
		t.Errorf("%+v", r.Problems())
	}
	frame.Particles = append(frame.Particles, particleOnGreen)
	r.expect(r.take(frame, pictureSide), 72, 48, 0xffffff, "the particle")
}
