package app

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/internal/window"
	"voxelcade/internal/xvfb"
	"voxelcade/render"
	"voxelcade/render/draw"
	"voxelcade/shaders"
	"voxelcade/world"
	"voxelcade/world/mesh"
)

// These tests give the driver the faults of others, by having one OpenGL function stand in for another.

// standIns names, for some OpenGL functions, the one that is called in its place.
type standIns map[string]string

// losingBaseVertex has the same arguments but for the last, so the base vertices never arrive.
var losingBaseVertex = standIns{"glMultiDrawElementsBaseVertex": "glMultiDrawElements"}

func (s standIns) install(t *testing.T) {
	err := gl.InitWithProcAddrFunc(func(name string) unsafe.Pointer { return glfw.GetProcAddress(cmp.Or(s[name], name)) })
	if err != nil {
		t.Fatal(err)
	}
}

// openContext opens a window with no renderer, until the test ends.
func openContext(t *testing.T) render.Info {
	xvfb.Start(t)
	w, err := window.Open(Hidden)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(w.Close)
	info, err := render.Describe()
	if err != nil {
		t.Fatal(err)
	}
	return info
}

// withRenderer lends a test a renderer of its own, on a driver with some faults.
func withRenderer(t *testing.T, info render.Info, faults standIns, test func(s studio)) {
	faults.install(t)
	r, err := render.New(info)
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	test(studio{&Display{Renderer: r}, t})
}

// sampler has all that is drawn from a base vertex: a sky in strips, and chunks with more quads than 16-bit indices reach.
func sampler() *draw.Frame {
	f := bare(draw.Camera{Eye: mgl64.Vec3{32, 10, 70}, FOV: 1.2, Near: 1, Far: 200})
	f.Sky = draw.Sky{Kind: draw.Synthwave, Zenith: draw.Hex(backdrop), Horizon: draw.Hex(red), Glow: draw.White, CloudLight: draw.White}
	checker := volume(64, 32, 32, func(x, y, z int) world.Material {
		if (x+y+z)%2 == 0 {
			return world.Air
		}
		return world.Material(1 + x/32)
	})
	checker.Transform.Scale = mgl32.Vec3{1, 1, 1} // A grid that has been moved is not sifted.
	f.Volumes = append(f.Volumes, checker)
	return f
}

func TestADriverThatLosesTheBaseVertexIsFoundAndDrawsTheSame(t *testing.T) {
	info := openContext(t)
	var want *image.RGBA
	withRenderer(t, info, nil, func(s studio) {
		if s.Info().NoBaseVertex {
			t.Error("a sound driver failed the probe")
		}
		want = s.take(sampler(), side)
		losingBaseVertex.install(t)
		if differing(want, s.take(sampler(), side), 0) < 0.3 {
			t.Error("the fault does not show without the workaround")
		}
	})
	check := func(s studio) {
		if wrong := differing(want, s.take(sampler(), side), 0); wrong > 0 || len(s.Info().Workarounds()) != 1 {
			t.Errorf("%.0f%% of the picture is wrong with the workarounds %q", 100*wrong, s.Info().Workarounds())
		}
	}
	withRenderer(t, info, losingBaseVertex, check)
	info.NoBaseVertex = true
	withRenderer(t, info, nil, check)
}

func TestEachUploadMethodDoesWithoutTheOtherAndReusesPages(t *testing.T) {
	info := openContext(t)
	// A call of the function that is not to be used raises an OpenGL error.
	for method, faults := range map[render.UploadMethod]standIns{
		render.MapUnsynchronized: {"glBufferSubData": "glEnable"},
		render.BufferSubData:     {"glMapBufferRange": "glGetString"},
	} {
		info.Upload = method
		withRenderer(t, info, faults, func(s studio) {
			for i, colours := range [][2]uint32{{red, green}, {green, red}, {red, green}, {green, red}, {red, green}} {
				f := bare(draw.Camera{Eye: mgl64.Vec3{32, 1, 5}, OrthoHeight: 8, Near: 1, Far: 9})
				twoChunks := volume(64, 2, 1, func(x, _, _ int) world.Material { return world.Material(1 + (x/32+i)%2) })
				f.Volumes = append(f.Volumes, twoChunks)
				picture := s.take(f, side)
				s.expect(picture, 24, 48, colours[0], "the left chunk")
				s.expect(picture, 72, 48, colours[1], "the right chunk")
			}
		})
	}
}

// editedShader returns a pack in which one built-in file has some text replaced.
func editedShader(t *testing.T, name, old, replacement string) *shaders.Pack {
	text := string(shaders.BuiltIn().File(name))
	if !strings.Contains(text, old) {
		t.Fatalf("%s does not have %q", name, old)
	}
	edited := strings.Replace(text, old, replacement, 1)
	return shaders.Load(shaders.Folder{Files: fstest.MapFS{name: {Data: []byte(edited)}}})
}

// padding returns hidden copies of a piece of one page, whose vertices take all the numbers below 2^23.
func padding(piece *mesh.Piece) (parts []mesh.Part) {
	const verticesInPage = 4 * 64
	for range 1 << 23 / verticesInPage {
		parts = append(parts, mesh.Part{Piece: new(*piece), Hidden: true})
	}
	return parts
}

func TestVertexNumbersStayUnder23BitsAndGlassStaysInOrder(t *testing.T) {
	p, err := world.NewBlockTable([]world.Block{{Name: "stone"}, {Name: "a", Class: world.Translucent}, {Name: "b", Class: world.Translucent}})
	if err != nil {
		t.Fatal(err)
	}
	// Three chunks lie one behind another, each with a post of stone and a pane of glass.
	grid := world.NewGrid(p, 8, 8, 96, func(x, _, z int) world.Material {
		switch {
		case z%32 != 0:
			return world.Air
		case x == z/32:
			return 1
		case x >= 4:
			return world.Material(2 + z/32%2)
		}
		return world.Air
	})
	row := draw.Volume{Parts: mesh.New().Pieces(grid, p, mesh.Options{}), Materials: draw.FlatMaterials(draw.White, draw.Hex(red), draw.Hex(green))}
	// The furthest and the nearest share a bank, so drawing bank by bank would put the middle one on top.
	spread := row
	furthest := row.Parts[0]
	middle := row.Parts[1]
	nearest := row.Parts[2]
	spread.Parts = slices.Concat([]mesh.Part{furthest, nearest}, padding(nearest.Piece), []mesh.Part{middle})
	// This is what an older AMD driver does.
	truncating := editedShader(t, "voxel.vert", "fetchCorner(gl_VertexID)", "fetchCorner(gl_VertexID & 0x7fffff)")

	eachPipeline(t, func(s studio) {
		s.Offer(truncating)
		for _, camera := range []draw.Camera{{FOV: 0.2}, {OrthoHeight: 8}} {
			camera.Eye = mgl64.Vec3{4, 4, 110}
			camera.Near, camera.Far = 1, 200
			f := bare(camera)
			f.Volumes = []draw.Volume{row}
			want := s.take(f, side)
			s.take(bare(camera), side) // This lets go of the pieces.
			f.Volumes = []draw.Volume{spread}
			if wrong := differing(want, s.take(f, side), 0); wrong > 0 || s.Stats().MeshBytes <= 16<<20 {
				t.Errorf("%.0f%% of the picture is wrong with %d bytes of meshes", 100*wrong, s.Stats().MeshBytes)
			}
			s.take(bare(camera), side)
		}
	})
}

func TestOptionalExtensionsAreUsedOnlyWhereTheyAreFound(t *testing.T) {
	info := openContext(t)
	// A call of any of these raises an OpenGL error.
	missing := standIns{}
	for _, name := range []string{"glObjectLabel", "glPushDebugGroup", "glDebugMessageCallback", "glDebugMessageControl", "glSamplerParameterf"} {
		missing[name] = "glEnable"
	}
	var heard []render.Message
	run := func(s studio) {
		s.Listen(func(m render.Message) { heard = append(heard, m) })
		defer s.Listen(nil)
		s.expect(s.take(bare(draw.Camera{FOV: 1, Near: 1, Far: 9}), side), 0, 0, backdrop, "the sky")
		raiseInvalidEnum()
		if s.Err() == nil {
			t.Error("an OpenGL error went unseen")
		}
	}
	isError := func(m render.Message) bool { return m.Kind == "error" && strings.Contains(m.Text, "glEnable") }

	info.Extensions = nil
	withRenderer(t, info, missing, run)
	if len(heard) > 0 {
		t.Errorf("without the extension, the driver said %v", heard)
	}
	info.Extensions = []string{"GL_KHR_debug", "GL_EXT_texture_filter_anisotropic"}
	withRenderer(t, info, nil, run)
	if !slices.ContainsFunc(heard, isError) {
		t.Errorf("of an error, the driver said %v", heard)
	}
}
