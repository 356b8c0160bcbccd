package app

import (
	"image"
	"image/color"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/assets"
	"voxelcade/internal/xvfb"
	"voxelcade/render"
	"voxelcade/render/draw"
	"voxelcade/render/pipeline"
	"voxelcade/shaders"
	"voxelcade/world"
	"voxelcade/world/mesh"
)

// This file has what tests need to draw frames made by hand, and to read the pixels back.

// pictureSide is in pixels.
const pictureSide = 96

// These are the colours of the frames, in sRGB.
const (
	red      = 0xd04030
	green    = 0x30a050
	backdrop = 0x2040c0
)

// These are the materials of meshedGrid.
const (
	redMaterial   world.Material = 1
	greenMaterial world.Material = 2
)

var pipelines = map[string]render.Quality{
	"quick": {},
	"full":  {Pipeline: pipeline.Full, Samples: 4, ShadowSize: 1024, ShadowDistance: 200, Bloom: true},
}

// testRenderer is a display that fails its test at any OpenGL error.
type testRenderer struct {
	*Display
	*testing.T
}

// openTestRenderer opens a hidden window on a private display, until the test ends.
func openTestRenderer(t *testing.T) testRenderer {
	xvfb.Start(t)
	display := mustOpenDisplay(t, Hidden)
	t.Cleanup(display.Close)
	return testRenderer{Display: display, T: t}
}

func eachPipeline(t *testing.T, test func(r testRenderer)) {
	r := openTestRenderer(t)
	for name, quality := range pipelines {
		t.Logf("the %s pipeline", name)
		r.Quality = quality
		test(r)
	}
}

func (r testRenderer) isFullPipeline() bool { return r.Quality.Pipeline == pipeline.Full }

// take returns a square picture of a frame.
func (r testRenderer) take(frame *draw.Frame, side int) *image.RGBA {
	r.Helper()
	picture, err := r.Picture(frame, side, side)
	if err != nil {
		r.Fatal(err)
	}
	return picture
}

// expect allows each channel of a pixel to be off by one.
func (r testRenderer) expect(picture *image.RGBA, x, y int, rgb uint32, what string) {
	r.Helper()
	want := color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 255}
	if got := picture.RGBAAt(x, y); distance(got, want) > 1 {
		r.Errorf("%s is %v, want %06x", what, got, rgb)
	}
}

// offerFile has the renderer draw with a pack of one file.
func (r testRenderer) offerFile(name, code string) {
	r.Offer(shaders.Load(shaders.Folder{Files: fstest.MapFS{name: {Data: []byte(code)}}, Path: "mine"}))
}

// offerEdit has the renderer draw with a pack in which one built-in file has some text replaced.
func (r testRenderer) offerEdit(name, old, replacement string) {
	r.Helper()
	code := string(shaders.BuiltIn().File(name))
	if !strings.Contains(code, old) {
		r.Fatalf("%s does not have %q", name, old)
	}
	r.offerFile(name, strings.Replace(code, old, replacement, 1))
}

func (r testRenderer) expectNoProblems() {
	r.Helper()
	if problems := r.Problems(); len(problems) > 0 {
		r.Errorf("the pack has the problems %v", problems)
	}
}

func plainSky(rgb uint32) draw.Sky { return draw.Sky{Zenith: draw.Hex(rgb), Horizon: draw.Hex(rgb)} }

// emptyFrame has a sky of the colour backdrop. The sun alone lights what faces +Z, and does so fully.
func emptyFrame(camera draw.Camera) *draw.Frame {
	frame := new(draw.Frame)
	frame.Reset(pictureSide, pictureSide)
	frame.Camera = camera
	frame.Sky = plainSky(backdrop)
	frame.Light = draw.Light{Direction: mgl32.Vec3{0, 0, 1}, Sun: draw.White}
	return frame
}

// meshedGrid returns a volume of redMaterial and greenMaterial.
func meshedGrid(sizeX, sizeY, sizeZ int, materialAt func(x, y, z int) world.Material) draw.Volume {
	blocks := world.OpaquePalette()
	grid := world.NewGrid(blocks, sizeX, sizeY, sizeZ, materialAt)
	return draw.Volume{
		Parts:     mesh.New().Pieces(grid, blocks, mesh.Options{}),
		Materials: draw.FlatMaterials(draw.Hex(red), draw.Hex(green)),
	}
}

func solid(material world.Material) func(x, y, z int) world.Material {
	return func(_, _, _ int) world.Material { return material }
}

// stripes is red and green by turns along X.
func stripes(width int) func(x, y, z int) world.Material {
	return func(x, _, _ int) world.Material { return alternate(x / width) }
}

// alternate is red for even numbers and green for odd ones.
func alternate(number int) world.Material {
	if number%2 == 0 {
		return redMaterial
	}
	return greenMaterial
}

// daylitBlocks returns a frame of a cube of the real game's blocks, given by name, under an even light from the sky.
func daylitBlocks(camera draw.Camera, sky uint32, side int, blockAt func(x, y, z int) string) *draw.Frame {
	content := assets.BaseBlocks()
	grid := world.NewGrid(content.Table, side, side, side, func(x, y, z int) world.Material {
		material, _ := content.Table.Find(blockAt(x, y, z))
		return material
	})
	daylight := mesh.Options{Light: &world.Lighting{Constant: world.Light{world.Sky: world.MaxLight}}}
	volume := draw.Volume{Parts: mesh.New().Pieces(grid, content.Table, daylight), Materials: content.Materials()}

	frame := emptyFrame(camera)
	frame.Sky = plainSky(sky)
	frame.Light = draw.Light{Direction: mgl32.Vec3{0, 1, 0}, Above: draw.White, Below: draw.White}
	frame.Volumes = append(frame.Volumes, volume)
	return frame
}
