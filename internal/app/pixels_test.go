package app

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/assets"
	"voxelcade/internal/xvfb"
	"voxelcade/render"
	"voxelcade/render/draw"
	"voxelcade/render/pipeline"
	"voxelcade/world"
	"voxelcade/world/mesh"
)

// These tests draw frames made by hand, and read the pixels back. Picture fails on any OpenGL error.

const side = 96 // pixels

var pipelines = map[string]render.Quality{
	"quick": {},
	"full":  {Pipeline: pipeline.Full, Samples: 4, ShadowSize: 1024, ShadowDistance: 200, Bloom: true},
}

type studio struct {
	*Display
	*testing.T
}

func eachPipeline(t *testing.T, test func(s studio)) {
	xvfb.Start(t)
	d, err := OpenDisplay(Hidden)
	if err != nil {
		t.Fatal(err)
	}
	defer d.Close()
	for name, quality := range pipelines {
		t.Logf("the %s pipeline", name)
		d.Quality = quality
		test(studio{d, t})
	}
}

func (s studio) take(f *draw.Frame, size int) *image.RGBA {
	s.Helper()
	picture, err := s.Picture(f, size, size)
	if err != nil {
		s.Fatal(err)
	}
	return picture
}

func (s studio) expect(picture *image.RGBA, x, y int, rgb uint32, what string) {
	s.Helper()
	if got := picture.RGBAAt(x, y); distance(got, color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255}) > 1 {
		s.Errorf("%s is %v, want %06x", what, got, rgb)
	}
}

const (
	red, green, backdrop = 0xd04030, 0x30a050, 0x2040c0
)

// bare is a frame in which the sun alone lights what faces +Z, fully.
func bare(camera draw.Camera) *draw.Frame {
	f := new(draw.Frame)
	f.Reset(side, side)
	f.Camera, f.Sky = camera, draw.Sky{Zenith: draw.Hex(backdrop), Horizon: draw.Hex(backdrop)}
	f.Light = draw.Light{Direction: mgl32.Vec3{0, 0, 1}, Sun: draw.White}
	return f
}

func volume(nx, ny, nz int, at func(x, y, z int) world.Material) draw.Volume {
	p := world.OpaquePalette()
	return draw.Volume{Parts: mesh.New().Pieces(world.NewGrid(p, nx, ny, nz, at), p, mesh.Options{}), Materials: draw.FlatMaterials(draw.Hex(red), draw.Hex(green))}
}

func solid(m world.Material) func(x, y, z int) world.Material {
	return func(_, _, _ int) world.Material { return m }
}

func TestBothCamerasShowAColourAsItIsWritten(t *testing.T) {
	eachPipeline(t, func(s studio) {
		for _, c := range []draw.Camera{{FOV: math.Pi / 2}, {OrthoHeight: 8}} {
			c.Eye = mgl64.Vec3{2, 0, 5}
			c.Near = 0.1
			c.Far = 100
			f := bare(c)
			f.Volumes = append(f.Volumes, volume(4, 2, 1, func(x, _, _ int) world.Material { return world.Material(1 + x/2) }))
			picture := s.take(f, side) // 12 pixels to a voxel
			s.expect(picture, 25, 25, red, "the upper left corner")
			s.expect(picture, 70, 46, green, "the lower right corner")
			for _, at := range []image.Point{{22, 30}, {73, 30}, {48, 22}, {48, 49}} {
				s.expect(picture, at.X, at.Y, backdrop, "the sky beside it")
			}
		}
	})
}

func TestAParticleThinnerThanAPixelNeverDarkensThePicture(t *testing.T) {
	eachPipeline(t, func(s studio) {
		f := bare(draw.Camera{FOV: 1, Near: 1, Far: 500})
		f.Tone.Bloom = 0.1
		before := s.take(f, side)
		for i := range 40 {
			at := mgl64.Vec3{0.21*float64(i) - 4, -2, -10}
			f.Particles = append(f.Particles, draw.Particle{Form: draw.Streak, Position: at, Tail: mgl32.Vec3{0.3, 4, 0}, Radius: 0.002 * float32(1+i), Color: draw.White, Additive: true})
		}
		lighter := 0
		for i, v := range s.take(f, side).Pix {
			if int(v) < int(before.Pix[i])-2 {
				s.Fatalf("a pixel went from %d to %d", before.Pix[i], v)
			} else if v > before.Pix[i] {
				lighter++
			}
		}
		if lighter == 0 {
			s.Error("nothing was drawn")
		}
	})
}

func TestTransformsModelsParticlesAndTheCanvas(t *testing.T) {
	eachPipeline(t, func(s studio) {
		far := mgl64.Vec3{1e9, 0, -1e9}
		f := bare(draw.Camera{Eye: far.Add(mgl64.Vec3{0, 0, 10}), OrthoHeight: 8, Near: 0.1, Far: 100})
		bar := volume(4, 1, 1, solid(1))
		bar.Transform = draw.Transform{Position: far.Add(mgl64.Vec3{-2, 0, 0}), Rotation: mgl32.QuatRotate(math.Pi/2, mgl32.Vec3{0, 0, 1}), Scale: mgl32.Vec3{0.5, 1, 1}}
		f.Volumes = append(f.Volumes, bar)
		box := new(draw.Model)
		box.AddBox(mgl32.Vec3{}, mgl32.Vec3{1, 1, 1}, draw.White)
		for i, tint := range []uint32{red, green} {
			f.Instances = append(f.Instances, draw.Instance{Model: box, Tint: draw.Hex(tint), Transform: draw.Transform{Position: far.Add(mgl64.Vec3{float64(i), 0, 0})}})
		}
		for _, y := range []float64{0.5, 2.5} { // the first is behind a model
			f.Particles = append(f.Particles, draw.Particle{Position: far.Add(mgl64.Vec3{0.5, y, -1}), Radius: 0.4, Color: draw.White})
		}
		f.Canvas.Box(draw.Rect{X: 100, Y: 700, W: 300, H: 200}, draw.Box{Color: draw.Hex(green), Radius: 100})
		f.Canvas.Text(700, 800, "I", draw.Text{Font: draw.Bold, Size: 350, Align: 0.5, Color: draw.White})

		picture := s.take(f, side)
		s.expect(picture, 18, 26, red, "the top of the turned bar")
		s.expect(picture, 18, 22, backdrop, "the sky above it")
		s.expect(picture, 54, 42, red, "the first model")
		s.expect(picture, 66, 42, green, "the second model")
		s.expect(picture, 54, 18, 0xffffff, "the particle")
		s.expect(picture, 25, 80, green, "the box")
		s.expect(picture, 11, 71, backdrop, "its round corner")
		s.expect(picture, 70, 80, 0xffffff, "the letter")
	})
}

func TestDepthTellsHalfAMetreAtEightKilometres(t *testing.T) {
	eachPipeline(t, func(s studio) {
		f := bare(draw.Camera{FOV: 1, Near: 0.06, Far: 16384})
		for i, z := range []float64{-8000, -8000.5} { // on a tie, the one drawn last would win
			wall := volume(1, 1, 1, solid(world.Material(1+i)))
			wall.Transform = draw.Transform{Position: mgl64.Vec3{-2000, -2000, z}, Scale: mgl32.Vec3{4000, 4000, 0.1}}
			f.Volumes = append(f.Volumes, wall)
		}
		s.expect(s.take(f, side), side/2, side/2, red, "the nearer wall")
	})
}

func TestFogTakesTheSkyAndTheSunCastsShadows(t *testing.T) {
	eachPipeline(t, func(s studio) {
		f := bare(draw.Camera{Eye: mgl64.Vec3{8, 8, 16}, OrthoHeight: 16, Near: 0.1, Far: 30})
		f.Light.Direction = mgl32.Vec3{1, 0, 1}.Normalize()
		f.Light.Shadows = true
		f.Volumes = append(f.Volumes, volume(16, 16, 5, func(x, _, z int) world.Material {
			if z == 0 || x == 8 {
				return 1
			}
			return world.Air
		}))
		picture := s.take(f, side)
		if lee, open := picture.RGBAAt(36, 48), picture.RGBAAt(72, 48); open.R < 150 || lee.R < 10 != (s.Quality.Pipeline == pipeline.Full) {
			s.Errorf("behind the wall it is %v, and in the open %v", lee, open)
		}
		f.Fog.Density = 2
		s.expect(s.take(f, side), 72, 48, backdrop, "a wall in thick fog")
	})
}

func TestWaterShowsBehindGlassFromEverySide(t *testing.T) {
	content := assets.Endless()
	glass, _ := content.Palette.Find("glass")
	water, _ := content.Palette.Find("water")
	eachPipeline(t, func(s studio) {
		for face := range world.Faces {
			n := face.Normal()
			toward := mgl64.Vec3{float64(n.X), float64(n.Y), float64(n.Z)}
			view := func(filling world.Material) *image.RGBA {
				// Along the axis of view, the glass is at 31 and 33, and the filling at 32.
				grid := world.NewGrid(content.Palette, 34, 34, 34, func(x, y, z int) world.Material {
					if min(x, y, z) < 31 {
						return world.Air
					}
					return []world.Material{glass, filling, glass}[[3]int{x, y, z}[face.Axis()]-31]
				})
				f := bare(draw.Camera{
					Eye: toward.Mul(5).Add(mgl64.Vec3{32.5, 32.5, 32.5}), Yaw: math.Atan2(-toward[0], toward[2]), Pitch: -math.Asin(toward[1]),
					FOV: 0.15, Near: 0.1, Far: 100,
				})
				f.Sky = draw.Sky{Zenith: draw.Hex(red), Horizon: draw.Hex(red)}
				f.Light = draw.Light{Direction: mgl32.Vec3{0, 1, 0}, Above: draw.White, Below: draw.White}
				daylight := mesh.Options{Light: &world.Lighting{Even: world.Light{world.Sky: world.MaxLight}}}
				f.Volumes = append(f.Volumes, draw.Volume{Parts: mesh.New().Pieces(grid, content.Palette, daylight), Materials: content.Materials()})
				return s.take(f, 16)
			}
			if wet, dry := view(water), view(world.Air); differing(wet, dry, 25) < 0.7 {
				s.Errorf("through face %d, water is %v and air %v", face, wet.RGBAAt(8, 8), dry.RGBAAt(8, 8))
			}
		}
	})
}

// A moved grid is never sifted, so it shows what sifting must not lose. And far out, nothing may differ at all.
func TestCullingAndDistanceLeaveThePictureAlone(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	var heights [32][32]int
	for i := range 32 * 32 {
		heights[i/32][i%32] = 1 + r.IntN(6)*r.IntN(5)
	}
	town := volume(192, 32, 192, func(x, y, z int) world.Material {
		if y < heights[z/6][x/6] && (y == 0 || x%6 < 4 && z%6 < 4) {
			return world.Material(1 + (x/6+y/2+z/6)%2)
		}
		return world.Air
	})
	moved, distant := town, town
	moved.Transform.Scale, distant.Parts = mgl32.Vec3{1, 1, 1}, slices.Clone(town.Parts)
	const chunks = 1e9 / world.ChunkSize
	for i, part := range distant.Parts {
		piece := *part.Piece
		piece.Key = piece.Key.Offset(chunks, 0, -chunks)
		distant.Parts[i].Piece = &piece
	}
	eachPipeline(t, func(s studio) {
		for i := range 6 {
			camera := draw.Camera{Eye: mgl64.Vec3{95.125, 3 + 3*float64(i), 101.25}, Yaw: 1.1 * float64(i), Pitch: -0.1, FOV: 1.2, Near: 0.1, Far: 300}
			show := func(v draw.Volume) (*image.RGBA, int) {
				f := bare(camera)
				f.Light.Above = draw.White
				f.Volumes = append(f.Volumes, v)
				return s.take(f, 240), s.Stats().Quads
			}
			sifted, few := show(town)
			whole, many := show(moved)
			if lost := unmatched(whole, sifted); s.Quality.Pipeline == pipeline.Quick && (lost > 12 || few >= many) {
				s.Errorf("view %d: %d pixels are lost, with %d quads of %d", i, lost, few, many)
			}
			camera.Eye = camera.Eye.Add(mgl64.Vec3{1e9, 0, -1e9})
			if farOut, _ := show(distant); differing(sifted, farOut, 0) > 0 {
				s.Errorf("view %d differs a billion blocks out", i)
			}
		}
	})
}

func TestALevelStageHasShadowsInBothPipelinesAndAPictureShowsInACanvas(t *testing.T) {
	eachPipeline(t, func(s studio) {
		s.Quality.ShadowSize = 1024
		f := bare(draw.Camera{FOV: 1, Near: 1, Far: 9})
		f.Canvas.Clip(draw.Rect{W: 900, H: 960})
		inner := f.Canvas.Picture(draw.Rect{X: 160, Y: 160, W: 800, H: 800}, 0) // 5 pixels to a voxel
		inner.Camera = draw.Camera{Eye: mgl64.Vec3{8, 20, 8}, Pitch: -math.Pi / 2, OrthoHeight: 16, Near: 1, Far: 30}
		half := draw.White.Scale(0.5)
		inner.Light = draw.Light{
			Direction: mgl32.Vec3{-1, 1, 0}.Normalize(), Sun: half.Scale(math.Sqrt2), Above: half, Shadows: true, Faceted: true,
			Stage: draw.Stage{Middle: mgl64.Vec3{8, 0, 8}, Half: mgl64.Vec3{12, 8, 12}, Level: true},
		}
		ground := volume(16, 5, 16, func(x, y, z int) world.Material {
			if y == 0 || x == 2 && z < 8 {
				return 2
			}
			return world.Air
		})
		ground.Floor = 1
		inner.Volumes = append(inner.Volumes, ground)
		// Its shadow overlaps the wall's, and must not darken it again.
		inner.Instances = append(inner.Instances, draw.Instance{Model: draw.Cube, Tint: draw.Hex(red), Floor: 1, Transform: draw.Transform{Position: mgl64.Vec3{1, 6, 8}, Scale: mgl32.Vec3{2, 2, 8}}})

		picture := s.take(f, side)
		s.expect(picture, 8, 40, backdrop, "the frame around the picture")
		s.expect(picture, 93, 40, backdrop, "what is clipped")
		s.expect(picture, 70, 40, green, "the sunlit ground")
		s.expect(picture, 21, 60, red, "the model")
		shade := draw.Hex(green).Scale(0.5)
		for _, y := range []int{24, 46, 66} {
			if got := picture.RGBAAt(44, y); distance(got, color.RGBA{draw.SRGB(shade.R), draw.SRGB(shade.G), draw.SRGB(shade.B), 255}) > 3 {
				s.Errorf("the shadow at %d is %v", y, got)
			}
		}
	})
}
