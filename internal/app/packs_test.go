package app

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/internal/packs"
	"voxelcade/render"
	"voxelcade/render/draw"
	"voxelcade/render/pipeline"
	"voxelcade/shaders"
)

// These tests hold the renderer to what docs/packs.md says.

// The rows of a picture of halfWall that show its wall and its sky.
const onWall, onSky = pictureSide / 4, pictureSide * 3 / 4

// pass returns a shader whose colour is an expression.
func pass(color string) string {
	return "#include \"picture.glsl\"\n#include \"scene.glsl\"\nvoid main() { oColor = vec4(" + color + ", 1.0); }"
}

// stripesOf returns an expression that has each of some colours in an upright stripe.
func stripesOf(colors ...string) string {
	return fmt.Sprintf("vec3[](%s)[int(gl_FragCoord.x / iResolution.x * %d.0)]", strings.Join(colors, ", "), len(colors))
}

func (r testRenderer) expectStripes(picture *image.RGBA, y int, what string, colors ...uint32) {
	r.Helper()
	for i, rgb := range colors {
		r.expect(picture, (2*i+1)*picture.Rect.Dx()/(2*len(colors)), y, rgb, fmt.Sprintf("%s, stripe %d", what, i))
	}
}

func (r testRenderer) offerPack(files map[string]string) {
	folder := fstest.MapFS{}
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	r.Offer(shaders.Load(shaders.Folder{Files: folder, Path: "mine", Name: "mine"}))
}

// takeNext returns the window's next picture.
func (r testRenderer) takeNext(frame *draw.Frame) *image.RGBA {
	r.Helper()
	picture, err := r.NextPicture(frame, pictureSide, pictureSide)
	if err != nil {
		r.Fatal(err)
	}
	return picture
}

// greenOverRed is a PNG of two pixels.
func greenOverRed(t *testing.T) string {
	picture := image.NewRGBA(image.Rect(0, 0, 1, 2))
	picture.Set(0, 0, color.RGBA{G: 255, A: 255})
	picture.Set(0, 1, color.RGBA{R: 255, A: 255})
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

// They share one window, which saves compiling the scene's programs for each.
func TestPacks(t *testing.T) {
	r := openTestRenderer(t)
	for _, test := range []func(testRenderer){
		packsHaveBuffersTexturesAndOptions,
		packsReadTheSceneEvenAtLow,
		packsMayComeFromShadertoy,
		packsGetNoInputUnsetOrStale,
		packsCanBeBuiltAsTheManualSays,
		packsCanRunTheManualsExamples,
		packsGiveWaterThisFramesOpaqueScene,
		packsOfTheFirstReleaseStillWork,
	} {
		r.Quality = render.Quality{}
		r.Buffer = render.BufferView{}
		test(r)
	}
}

func packsHaveBuffersTexturesAndOptions(r testRenderer) {
	files := map[string]string{
		"pack.toml": `
			buffer.count = {size = [4, 2], format = "r32f", history = true}
			buffer.small.scale = 0.25
			buffer.twin.scale = 0.25
			texture.flag = {file = "flag.png", filter = "nearest"}
			lut.negative = "negative.cube"
			option = {amount = 0.25, ink = "#4080c0", paint = false}
			pass = [
				{shader = "count.frag", writes = "count"},
				{shader = "both.frag", writes = ["small", "twin"], blend = "add"},
				{shader = "paint.frag", when = "paint"},
			]`,
		"count.frag":    pass("texture(uLastCount, vUV).rrr + 1.0"),
		"both.frag":     "layout(location = 1) out vec4 oTwin;\n" + strings.Replace(pass("vec3(0.2)"), "{", "{ oTwin = vec4(0.6);", 1),
		"paint.frag":    pass("pictureAt(vUV).bgr"),
		"flag.png":      greenOverRed(r.T),
		"negative.cube": "LUT_1D_SIZE 2\n1 1 1\n0 0 0",
		"effect.frag": pass(stripesOf(
			"vec3(texture(uCount, vUV).r * 16.0, textureSize(uCount, 0)) / 255.0",
			"vec3(texture(uSmall, vUV).r, texture(uTwin, vUV).r, float(textureSize(uSmall, 0).x) / 255.0)",
			"texture(uFlag, vUV + 3.0).rgb", "applyNegative(pictureAt(vUV))", "encodeSRGB(uInk)", "vec3(uAmount)",
		)),
	}
	r.offerPack(files)
	r.expectNoProblems()
	frame := halfWall()
	r.takeNext(frame)
	r.takeNext(frame)
	picture := r.takeNext(frame)
	r.expectStripes(picture, onWall, "in the third frame", 0x300402, 0x339918, 0x00ff00, 0xffffff-red, 0x4080c0, 0x404040)
	if r.NeedsFullPipeline() || len(r.Warnings()) > 0 {
		r.Errorf("it needs the full pipeline, or has the warnings %v", r.Warnings())
	}

	r.SetOptions([]float64{1, 0xff0000, 1})
	r.expectStripes(r.takeNext(frame), onSky, "with other options", 0x100402, 0x339918, 0xff0000, 0x3fbfdf, 0xff0000, 0xffffff)

	files["pack.toml"] = strings.Replace(files["pack.toml"], ", history = true", "", 1)
	r.offerPack(files)
	if got := fmt.Sprint(r.Problems()); !strings.Contains(got, "count.frag:3: 'uLastCount' needs history = true") {
		r.Errorf("without history: %s", got)
	}
	r.expect(r.takeNext(frame), 8, onWall, 0x200402, "the count, under the last good pack")

	r.TimePasses = true
	r.takeNext(frame)
	if cpu, _ := r.PassTimes(); cpu.Of(pipeline.PackPrefix+"both") <= 0 || cpu.Of("opaque") <= 0 {
		r.Errorf("the passes took %v", cpu)
	}
	r.TimePasses = false
	r.Buffer.Name = pipeline.PackPrefix + "twin"
	r.expect(r.takeNext(frame), 8, onWall, 0x999999, "the buffer that is shown")
}

func packsReadTheSceneEvenAtLow(r testRenderer) {
	r.offerPack(map[string]string{
		"pack.toml": `
			materials = {brick = "*_brick", moss = "moss"}
			pass = [{shader = "late.frag", after = "translucent"}, {shader = "early.frag", after = "opaque"}]`,
		"early.frag": pass("pictureAt(vUV) * vec3(0.0, 1.0, 1.0)"),
		"late.frag":  pass("pictureAt(vUV).gbr"),
		"effect.frag": pass(stripesOf(
			"pictureAt(vUV)", "encodeSRGB(linearLightAt(vUV))", "normalAt(vUV) * 0.5 + 0.5", "vec3(depthAt(vUV) / 20.0)",
			"vec3(isBrick(materialAt(vUV)), isMoss(materialAt(vUV)), 0.0)",
			"vec3(motionAt(vUV).x, lastPlaceOf(positionAt(vUV)).x - vUV.x, 0.0) * 4.0",
		)),
	})
	frame := halfWall()
	frame.Volumes[0].Materials.Names = []string{redMaterial: "red brick", greenMaterial: "moss"}
	frame.Camera.Eye[0] -= 0.4
	r.takeNext(frame)
	frame.Camera.Eye[0] += 0.4
	r.expectStripes(r.takeNext(frame), onWall, "on the wall", 0x403000, 0x403000, 0x8080ff, 0x333333, 0xff0000, 0x333300)
	r.expectNoProblems()

	// The same number is something else in another scene, and nothing in one that has no names.
	for want, names := range map[uint32][]string{0x00ff00: {redMaterial: "moss"}, 0x000000: nil} {
		frame = halfWall()
		frame.Volumes[0].Materials.Names = names
		r.expect(r.takeNext(frame), pictureSide*3/4, onWall, want, "the material")
	}

	r.Buffer.Name = pipeline.Surfaces
	r.expect(r.takeNext(frame), 8, onWall, 0x8080ff, "the normal that the workbench shows")
	for _, r.Buffer.Name = range r.Buffers() {
		r.takeNext(frame)
	}
}

func packsMayComeFromShadertoy(r testRenderer) {
	toy := func(color string) string {
		return "void mainImage(out vec4 O, vec2 U) { vec2 uv = U / iResolution.xy; O.rgb += " + color + "; }"
	}
	r.offerPack(map[string]string{
		"pack.toml": `
			buffer.a = {}
			pass = [{shader = "a.frag", writes = "a", channels = ["a"]}, {shader = "effect.frag", channels = ["picture", "a"]}]`,
		"common.glsl": "const float BYTE = 1.0 / 255.0;",
		"a.frag":      toy("iFrame == 0 ? vec3(100.0) : texture(iChannel0, uv).rgb + 1.0"),
		"effect.frag": toy(stripesOf(
			"texture(iChannel0, -uv).rgb", "texture(iChannel1, uv).rgb * BYTE", "iResolution * BYTE", "iChannelResolution[1] * BYTE",
			"vec3(iTime, iChannelTime[2], iFrame) * BYTE", "vec3(iTimeDelta * 100.0, iFrameRate, iSampleRate / 1000.0) * BYTE",
			"vec3(iMouse.xz, -iMouse.w) * BYTE", "vec3(iDate.x - 2000.0, iDate.y + iDate.z, iDate.w / 60.0) * BYTE",
		)),
	})
	r.Desktop = render.Desktop{
		Now: time.Date(2031, time.March, 9, 1, 4, 0, 0, time.UTC), Dragged: mgl32.Vec2{0.5, 0}, Pressed: mgl32.Vec2{0.25, 1}, IsDown: true,
	}
	frame := halfWall()
	frame.Time = 9.9
	r.takeNext(frame)
	frame.Time = 10
	r.expectStripes(r.takeNext(frame), onWall, "on the wall", red, 0x656565, 0x606001, 0x606001, 0x0a0a01, 0x0a0a2c, 0x301860, 0x1f0b40)
	r.expectNoProblems()

	r.offerFile("effect.frag", toy("textureLod(iChannel0, uv, 9.0).rgb + 0.001 * texture(iChannel1, uv).r"))
	r.expect(r.take(frame, pictureSide), 8, onWall, 0x784078, "the smallest level of the picture")
	if got := fmt.Sprint(r.Warnings()); !strings.Contains(got, "effect.frag:1: 'iChannel1' reads noise") {
		r.Errorf("the warnings are %s", got)
	}
}

func packsGetNoInputUnsetOrStale(r testRenderer) {
	r.offerFile("effect.frag", "uniform vec2 u_resolution;\n"+pass(stripesOf(
		"(uViewProjection * vec4(2.0, -2.0, -4.0, 1.0)).xyy * 0.5 + 0.5", "pictureAt(vUV + u_resolution).gbr",
	)))
	frame := halfWall()
	frame.Canvas.SceneryBox(draw.Rect{W: frame.Canvas.Width, H: frame.Canvas.Height / 2}, draw.Box{Color: draw.Hex(green)})
	r.expectStripes(r.take(frame, pictureSide), onWall, "with the camera's matrix, and over scenery", 0xbf4040, 0xa05030)
	if got := fmt.Sprint(r.Warnings()); !strings.Contains(got, "effect.frag:1: nothing sets 'u_resolution'") {
		r.Errorf("the warnings are %s", got)
	}

	var textures, taps string
	for i := range 16 {
		textures += fmt.Sprintf("texture.t%d = 'flag.png'\n", i)
		taps += fmt.Sprintf("texture(uT%d, vUV).rgb + ", i)
	}
	for want, files := range map[string]map[string]string{
		"'uGlobe' is not an input of the pass effect, which gets": {"effect.frag": "uniform vec4 uGlobe;\n" + pass("uGlobe.rgb")},
		"'uLight' is not an input of the pass a": {
			"pack.toml": "pass = {shader = 'a.frag', after = 'opaque'}", "a.frag": pass("linearLightAt(vUV)"),
		},
		"no earlier pass has drawn 'uA'": {
			"pack.toml": "buffer.a = {}\npass = {shader = 'a.frag', writes = 'a'}", "a.frag": pass("texture(uA, vUV).rgb"),
		},
		"pack.toml:2: a.frag has too few outputs": {
			"pack.toml": "buffer = {a = {}, b = {}}\npass = {shader = 'a.frag', writes = ['a', 'b']}", "a.frag": pass("vUV, 0.0"),
		},
		"reads 17 textures and buffers, and the limit is 16": {
			"pack.toml": textures, "flag.png": greenOverRed(r.T), "effect.frag": pass(taps + "pictureAt(vUV)"),
		},
	} {
		r.offerPack(files)
		if got := fmt.Sprint(r.Problems()); !strings.Contains(got, want) {
			r.Errorf("got %s, want %s", got, want)
		}
	}
}

func packsGiveWaterThisFramesOpaqueScene(r testRenderer) {
	const readsSource = "uniform sampler2D uSource;\nlayout(location = 0) out vec4 oColor;\n" +
		"void main() { oColor = vec4(texelFetch(uSource, ivec2(2), 0).bgr, 1.0); }\n"
	frame := daylitBlocks(halfWall().Camera, backdrop, 4, func(_, _, _ int) string { return "water" })
	frame.Camera.Eye[0] = 2
	frame.Camera.Eye[1] = 2
	r.offerFile("voxel.frag", "#ifdef TRANSLUCENT\n"+readsSource+"#else\nout vec4 oColor;\nvoid main() { oColor = vec4(1.0); }\n#endif")
	for _, r.Quality = range []render.Quality{{}, {Pipeline: pipeline.Full}} {
		for sky, swapped := range map[uint32]uint32{backdrop: 0xc04020, green: 0x50a030} {
			frame.Sky = plainSky(sky)
			r.expect(r.takeNext(frame), pictureSide/2, pictureSide/2, swapped, "the water")
		}
		r.expectNoProblems()
	}

	everywhere := shaders.Load(shaders.Folder{Files: fstest.MapFS{"voxel.frag": {Data: []byte(readsSource)}}})
	got := fmt.Sprint(r.Check(everywhere, shaders.Voxel, shaders.Quick))
	if !strings.Contains(got, "voxel.frag:1: 'uSource' is not an input of voxel FAST, which gets") || !strings.Contains(got, "uTextures") {
		r.Errorf("in the opaque pass: %s", got)
	}
}

func packsOfTheFirstReleaseStillWork(r testRenderer) {
	frame := halfWall()
	for _, r.Quality = range pipelines {
		r.Offer(packs.Source{Dir: "testdata/packs-1.0.0/toon"}.Load())
		toon := r.take(frame, pictureSide)
		r.expectNoProblems()
		if wall, ink := toon.RGBAAt(48, onWall), toon.RGBAAt(48, 47); wall.R < 200 || ink.R > 60 || len(r.Warnings()) > 0 {
			r.Errorf("toon has the wall %v, its edge %v, and the warnings %v", wall, ink, r.Warnings())
		}
		r.Offer(packs.Source{Dir: "testdata/packs-1.0.0/crt"}.Load())
		crt := r.take(frame, pictureSide)
		r.expectNoProblems()
		if wall, corner := crt.RGBAAt(48, onWall), crt.RGBAAt(0, 0); wall.R < 120 || corner.R > 0 || r.NeedsFullPipeline() {
			r.Errorf("crt has the wall %v, and the corner %v", wall, corner)
		}
	}
}

func packsCanRunTheManualsExamples(r testRenderer) {
	files := map[string]string{"pack.toml": `
		buffer = {shade = {size = 1, history = true}, air.scale = 0.5, rays.scale = 0.5, depths.scale = 0.5}
		pass = [
			{shader = "reflection_trace.frag", after = "opaque", writes = "rays"},
			{shader = "air_shade.frag", after = "opaque", writes = "shade"},
			{shader = "air_march.frag", after = "opaque", writes = ["air", "depths"]},
			{shader = "temporal.frag", after = "translucent"},
		]`}
	for _, name := range []string{"reflection_trace.frag", "air_shade.frag", "air_march.frag", "temporal.frag"} {
		files[name] = string(shaders.BuiltIn().File(name))
	}
	r.offerPack(files)
	r.expectNoProblems()
	if len(r.Shaders().Manifest.Passes) != 4 {
		r.Error("the pack was not taken")
	}
}

// tutorialBlock matches code whose first line names its file.
var tutorialBlock = regexp.MustCompile("(?s)```(?:toml|glsl)\n *(?:#|//) (\\w+\\.\\w+)([^\n]*)\n(.*?)```")

func packsCanBeBuiltAsTheManualSays(r testRenderer) {
	manual, err := os.ReadFile("../../docs/packs.md")
	if err != nil {
		r.Fatal(err)
	}
	_, tutorial, _ := strings.Cut(string(manual), "## A pack with a memory")
	tutorial, _, _ = strings.Cut(tutorial, "\n## ")
	dir := r.TempDir()
	if _, err := packs.Export(dir, "trails", []string{"film.cube"}, false); err != nil {
		r.Fatal(err)
	}
	// lampMoved returns a picture just after a small light has jumped from the left to the right.
	lampMoved := func() (picture *image.RGBA) {
		frame := emptyFrame(halfWall().Camera)
		frame.Sky = plainSky(0)
		for i, x := range []float64{2, 6} {
			frame.Time = float64(i) / 60
			place := draw.Transform{Position: mgl64.Vec3{x, 0, 0}}
			frame.Instances = []draw.Instance{{Model: draw.Cube, Tint: draw.White, Transform: place}}
			picture = r.takeNext(frame)
		}
		return picture
	}
	saved := map[string]string{}
	for _, step := range regexp.MustCompile(`\n\d\. `).Split(tutorial, -1) {
		for _, block := range tutorialBlock.FindAllStringSubmatch(step, -1) {
			name, how, code := block[1], block[2], block[3]
			if !strings.Contains(how, "add") {
				saved[name] = ""
			}
			saved[name] += code
			if err := os.WriteFile(filepath.Join(dir, name), []byte(saved[name]), 0o644); err != nil {
				r.Fatal(err)
			}
		}
		r.Offer(packs.Source{Dir: dir}.Load())
		if len(r.Problems())+len(r.Warnings()) > 0 {
			r.Fatalf("%v %v after the step: %s", r.Problems(), r.Warnings(), step)
		}
	}
	built := lampMoved()
	r.Offer(shaders.Load(shaders.Shipped()["trails"]))
	if shipped := lampMoved(); !slices.Equal(built.Pix, shipped.Pix) {
		r.Error("the tutorial's pack draws something else than the shipped one")
	}
	if trail, sky := built.RGBAAt(21, 45), built.RGBAAt(48, 45); trail.R < 150 || sky.R > 10 || sky.B < 15 {
		r.Errorf("where the light was it is %v, and the graded sky is %v", trail, sky)
	}
}
