package app

import (
	"image"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/internal/xvfb"
	"voxelcade/render"
	"voxelcade/render/draw"
	"voxelcade/render/pipeline"
	"voxelcade/shaders"
	"voxelcade/world"
)

// wall is a frame with two quads of four voxels by four, side by side, at 12 pixels to a voxel.
func wall(t *testing.T) (studio, *draw.Frame) {
	xvfb.Start(t)
	d, err := OpenDisplay(Hidden)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(d.Close)
	f := bare(draw.Camera{Eye: mgl64.Vec3{4, 2, 5}, OrthoHeight: 8, Near: 0.1, Far: 100})
	f.Volumes = append(f.Volumes, volume(8, 4, 1, func(x, _, _ int) world.Material { return world.Material(1 + x/4) }))
	return studio{d, t}, f
}

func TestEachViewShowsWhatItNames(t *testing.T) {
	s, f := wall(t)
	f.Particles = append(f.Particles, draw.Particle{Position: mgl64.Vec3{6, 2, 2}, Radius: 0.5, Color: draw.White})
	f.Tone.Bloom = 0.1
	var shown [render.Views]*image.RGBA
	for s.View = range render.Views {
		shown[s.View] = s.take(f, side)
		if i := slices.IndexFunc(shown[:s.View], func(other *image.RGBA) bool { return differing(other, shown[s.View], 8) < 0.1 }); i >= 0 {
			t.Errorf("%v looks like %v", s.View, render.View(i))
		}
	}
	s.expect(shown[render.Normals], 24, 48, 0x8080ff, "the normal")
	s.expect(shown[render.Overdraw], 24, 48, render.Swatches[0], "what is drawn once")
	s.expect(shown[render.Overdraw], 72, 48, render.Swatches[1], "what is drawn twice")
	s.expect(shown[render.Holes], 24, 10, 0xff00ff, "the sky")
	if edge, within := shown[render.Wireframe].RGBAAt(48, 42), shown[render.Wireframe].RGBAAt(60, 42); distance(edge, within) < 50 || within != shown[render.Wireframe].RGBAAt(66, 42) {
		t.Errorf("between quads it is %v, and between the voxels of one %v", edge, within)
	}
	f.Light.Shadows = true
	s.Quality.ShadowDistance = 100
	s.View = render.Cascades
	if first := s.take(f, side).RGBAAt(24, 48); first != shown[render.Levels].RGBAAt(24, 48) || first.B < 3*first.R {
		t.Errorf("the first cascade is %v, and level 0 is %v", first, shown[render.Levels].RGBAAt(24, 48))
	}
	if near, sky := shown[render.Depth].RGBAAt(24, 48), shown[render.Depth].RGBAAt(24, 10); near.R < 180 || sky.R > 20 {
		t.Errorf("near is %v and far %v", near, sky)
	}
}

// Mesa's software driver is timed by the clock. Under another name it gets the queries that a GPU does.
func TestPassesAreTimedByQueries(t *testing.T) {
	t.Setenv("force_gl_renderer", "Some GPU")
	s, f := wall(t)
	if s.Info().Software() {
		t.Skip("this Mesa cannot be renamed")
	}
	s.TimeGPU = true
	for range 8 { // round the ring of queries
		s.take(f, side)
	}
	if _, gpu := s.Times(); gpu.Total() <= 0 || gpu[pipeline.EffectPhase] != 0 {
		t.Errorf("%v", gpu)
	}
}

func TestFrozenCullingKeepsToTheOldCamera(t *testing.T) {
	s, f := wall(t)
	f.Sky.Kind = draw.NoSky // nothing of an earlier frame may show
	f.Camera.OrthoHeight = 0
	f.Camera.FOV = 1.5
	from := f.Camera
	s.CullFrom = &from
	s.expect(s.take(f, side), 30, 48, red, "what both cameras see")
	from.Eye[0] = 500
	s.expect(s.take(f, side), 30, 48, 0x080a14, "what the frozen one does not")
}

func TestABrokenPackLeavesTheLastGoodPicture(t *testing.T) {
	s, f := wall(t)
	offer := func(name, text string) {
		s.Offer(shaders.Load(shaders.Folder{Files: fstest.MapFS{name: {Data: []byte(text)}}, Path: "mine"}))
		for s.take(f, side); s.Survey() && len(s.Problems()) == 0 && name != "effect.frag"; {
			s.take(f, side)
		}
	}
	const opening = "#include \"picture.glsl\"\n"
	offer("effect.frag", opening+"uniform vec3 uPaint = vec3(0.0, 1.0, 0.0); // @color\nvoid main() { oColor = vec4(uPaint, 1.0); }")
	for _, fault := range [][2]string{
		{"oops", "void main() { oColor = oops; }"},
		{"vAbsent", "in vec4 vAbsent; void main() { oColor = vAbsent; }"},
		{"undefined", "vec4 undefined(); void main() { oColor = undefined(); }"},
		{"uMine", "uniform sampler2D uMine; void main() { oColor = texture(uMine, vUV); }"},
		{"uModel", "uniform float uModel; void main() { oColor = vec4(uModel); }"},
		{"Mine", "uniform Mine { vec4 uMore; }; void main() { oColor = uMore; }"},
	} {
		offer("effect.frag", opening+fault[1])
		if p := s.Problems(); len(p) == 0 || p[0].Line != 2 || p[0].Text != fault[1] || !strings.Contains(p[0].Message, fault[0]) {
			t.Errorf("%s: %+v", fault[1], p)
		}
		s.expect(s.take(f, side), 24, 48, 0x00ff00, "the picture, despite "+fault[0])
	}
	s.Turn("uPaint", &shaders.Value{0, 0, 1})
	s.expect(s.take(f, side), 24, 48, 0x0000ff, "the knob")

	// A fault in a program that this scene does not use is found too, and its old self still draws.
	offer("particle.frag", "oops")
	f.Particles = append(f.Particles, draw.Particle{Position: mgl64.Vec3{6, 2, 2}, Radius: 0.5, Color: draw.White})
	if len(s.Problems()) != 1 {
		t.Errorf("%+v", s.Problems())
	}
	s.expect(s.take(f, side), 72, 48, 0xffffff, "the particle")
}
