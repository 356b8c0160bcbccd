package app

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/internal/window"
	"voxelcade/internal/xvfb"
	"voxelcade/render"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/mesh"
)

// These tests give the driver the faults of others, by having one OpenGL function stand in for another.

// driverFaults names, for some OpenGL functions, the one that is called in its place.
type driverFaults map[string]string

// losingBaseVertex has the same arguments but for the last, so the base vertices never arrive.
var losingBaseVertex = driverFaults{"glMultiDrawElementsBaseVertex": "glMultiDrawElements"}

func (faults driverFaults) install(t *testing.T) {
	lookUp := func(name string) unsafe.Pointer { return glfw.GetProcAddress(cmp.Or(faults[name], name)) }
	if err := gl.InitWithProcAddrFunc(lookUp); err != nil {
		t.Fatal(err)
	}
}

// openContext opens a window with no renderer, until the test ends.
func openContext(t *testing.T) render.Info {
	xvfb.Start(t)
	opened, err := window.Open(Hidden)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(opened.Close)
	info, err := render.Describe()
	if err != nil {
		t.Fatal(err)
	}
	return info
}

// withRenderer lends a test a renderer of its own, on a driver with some faults.
func withRenderer(t *testing.T, info render.Info, faults driverFaults, test func(r testRenderer)) {
	faults.install(t)
	renderer, err := render.New(info)
	if err != nil {
		t.Fatal(err)
	}
	defer renderer.Close()
	test(testRenderer{Display: &Display{Renderer: renderer}, T: t})
}

// baseVertexFrame has all that is drawn from a base vertex: a sky in strips, and chunks with more quads than 16-bit indices reach.
func baseVertexFrame() *draw.Frame {
	frame := emptyFrame(draw.Camera{Eye: mgl64.Vec3{32, 10, 70}, FOV: 1.2, Near: 1, Far: 200})
	frame.Sky = draw.Sky{Kind: draw.Synthwave, Zenith: draw.Hex(backdrop), Horizon: draw.Hex(red), Glow: draw.White, CloudLight: draw.White}
	checker := meshedGrid(64, 32, 32, func(x, y, z int) world.Material {
		if (x+y+z)%2 == 0 {
			return world.Air
		}
		return alternate(x / 32)
	})
	// The quads of a grid that has a transform are not culled.
	checker.Transform.Scale = mgl32.Vec3{1, 1, 1}
	frame.Volumes = append(frame.Volumes, checker)
	return frame
}

func TestADriverThatLosesTheBaseVertexIsFoundAndDrawsTheSame(t *testing.T) {
	info := openContext(t)
	var want *image.RGBA
	withRenderer(t, info, nil, func(r testRenderer) {
		if r.Info().NoBaseVertex {
			t.Error("a sound driver failed the probe")
		}
		want = r.take(baseVertexFrame(), pictureSide)
		losingBaseVertex.install(t)
		if broken := r.take(baseVertexFrame(), pictureSide); differing(want, broken, 0) < 0.3 {
			t.Error("the fault does not show without the workaround")
		}
	})
	expectWorkaround := func(r testRenderer) {
		wrong := differing(want, r.take(baseVertexFrame(), pictureSide), 0)
		if workarounds := r.Info().Workarounds(); wrong > 0 || len(workarounds) != 1 {
			t.Errorf("%.0f%% of the picture is wrong with the workarounds %q", 100*wrong, workarounds)
		}
	}
	withRenderer(t, info, losingBaseVertex, expectWorkaround)
	info.NoBaseVertex = true
	withRenderer(t, info, nil, expectWorkaround)
}

func TestEachUploadMethodDoesWithoutTheOtherAndReusesPages(t *testing.T) {
	info := openContext(t)
	// A call of the function that is not to be used raises an OpenGL error.
	methods := map[render.UploadMethod]driverFaults{
		render.MapUnsynchronized: {"glBufferSubData": "glEnable"},
		render.BufferSubData:     {"glMapBufferRange": "glGetString"},
	}
	colors := map[world.Material]uint32{redMaterial: red, greenMaterial: green}
	for method, faults := range methods {
		info.Upload = method
		withRenderer(t, info, faults, func(r testRenderer) {
			// The two chunks swap their colours in each round.
			for round := range 5 {
				frame := emptyFrame(draw.Camera{Eye: mgl64.Vec3{32, 1, 5}, OrthoHeight: 8, Near: 1, Far: 9})
				twoChunks := meshedGrid(64, 2, 1, func(x, _, _ int) world.Material { return alternate(x/32 + round) })
				frame.Volumes = append(frame.Volumes, twoChunks)
				picture := r.take(frame, pictureSide)
				r.expect(picture, 24, 48, colors[alternate(round)], "the left chunk")
				r.expect(picture, 72, 48, colors[alternate(round+1)], "the right chunk")
			}
		})
	}
}

// padding returns hidden copies of a piece of one page, whose vertices take all the numbers below 2^23.
func padding(piece *mesh.Piece) (parts []mesh.Part) {
	const verticesInPage = 4 * 64
	for range 1 << 23 / verticesInPage {
		parts = append(parts, mesh.Part{Piece: new(*piece), Hidden: true})
	}
	return parts
}

// rowOfPanes returns three chunks, the furthest first. Each has a post of stone and a pane of glass, in red and green by turns.
func rowOfPanes(t *testing.T) draw.Volume {
	const stone, firstGlass = 1, 2
	blocks, err := world.NewBlockTable([]world.Block{
		{Name: "stone"},
		{Name: "red glass", Class: world.Translucent},
		{Name: "green glass", Class: world.Translucent},
	})
	if err != nil {
		t.Fatal(err)
	}
	grid := world.NewGrid(blocks, 8, 8, 3*world.ChunkSize, func(x, _, z int) world.Material {
		chunk := z / world.ChunkSize
		switch {
		case z%world.ChunkSize != 0:
			return world.Air
		case x == chunk:
			return stone
		case x >= 4:
			return world.Material(firstGlass + chunk%2)
		default:
			return world.Air
		}
	})
	return draw.Volume{
		Parts:     mesh.New().Pieces(grid, blocks, mesh.Options{}),
		Materials: draw.FlatMaterials(draw.White, draw.Hex(red), draw.Hex(green)),
	}
}

func TestVertexNumbersStayUnder23BitsAndGlassStaysInOrder(t *testing.T) {
	row := rowOfPanes(t)
	furthest := row.Parts[0]
	middle := row.Parts[1]
	nearest := row.Parts[2]
	// The furthest and the nearest share a bank, so drawing bank by bank would put the middle one on top.
	overTwoBanks := row
	overTwoBanks.Parts = slices.Concat([]mesh.Part{furthest, nearest}, padding(nearest.Piece), []mesh.Part{middle})

	eachPipeline(t, func(r testRenderer) {
		// This is what an older AMD driver does.
		r.offerEdit("voxel.vert", "fetchCorner(gl_VertexID)", "fetchCorner(gl_VertexID & 0x7fffff)")
		for _, camera := range []draw.Camera{{FOV: 0.2}, {OrthoHeight: 8}} {
			camera.Eye = mgl64.Vec3{4, 4, 110}
			camera.Near = 1
			camera.Far = 200
			letGoOfPieces := func() { r.take(emptyFrame(camera), pictureSide) }

			frame := emptyFrame(camera)
			frame.Volumes = []draw.Volume{row}
			want := r.take(frame, pictureSide)
			letGoOfPieces()
			frame.Volumes = []draw.Volume{overTwoBanks}
			wrong := differing(want, r.take(frame, pictureSide), 0)
			if meshBytes := r.Stats().MeshBytes; wrong > 0 || meshBytes <= 16<<20 {
				t.Errorf("%.0f%% of the picture is wrong with %d bytes of meshes", 100*wrong, meshBytes)
			}
			letGoOfPieces()
		}
	})
}

func TestOptionalExtensionsAreUsedOnlyWhereTheyAreFound(t *testing.T) {
	info := openContext(t)
	// A call of any of these raises an OpenGL error.
	withoutExtensions := driverFaults{
		"glObjectLabel":          "glEnable",
		"glPushDebugGroup":       "glEnable",
		"glDebugMessageCallback": "glEnable",
		"glDebugMessageControl":  "glEnable",
		"glSamplerParameterf":    "glEnable",
	}
	var heard []render.Message
	drawAndRaiseError := func(r testRenderer) {
		r.Listen(func(message render.Message) { heard = append(heard, message) })
		defer r.Listen(nil)
		picture := r.take(emptyFrame(draw.Camera{FOV: 1, Near: 1, Far: 9}), pictureSide)
		r.expect(picture, 0, 0, backdrop, "the sky")
		raiseInvalidEnum()
		if err := r.Err(); err == nil {
			t.Error("an OpenGL error went unseen")
		}
	}

	info.Extensions = nil
	withRenderer(t, info, withoutExtensions, drawAndRaiseError)
	if len(heard) > 0 {
		t.Errorf("without the extension, the driver said %v", heard)
	}

	info.Extensions = []string{"GL_KHR_debug", "GL_EXT_texture_filter_anisotropic"}
	withRenderer(t, info, nil, drawAndRaiseError)
	isThatError := func(message render.Message) bool {
		return message.Kind == "error" && strings.Contains(message.Text, "glEnable")
	}
	if !slices.ContainsFunc(heard, isThatError) {
		t.Errorf("of an error, the driver said %v", heard)
	}
}
