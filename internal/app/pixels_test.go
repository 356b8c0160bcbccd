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

	"voxelcade/render/draw"
	"voxelcade/world"
)

func TestBothCamerasShowAColourAsItIsWritten(t *testing.T) {
	eachPipeline(t, func(r testRenderer) {
		// With either camera, a voxel is 12 pixels wide.
		for _, camera := range []draw.Camera{{FOV: math.Pi / 2}, {OrthoHeight: 8}} {
			camera.Eye = mgl64.Vec3{2, 0, 5}
			camera.Near = 0.1
			camera.Far = 100
			frame := emptyFrame(camera)
			frame.Volumes = append(frame.Volumes, meshedGrid(4, 2, 1, stripes(2)))
			picture := r.take(frame, pictureSide)
			r.expect(picture, 25, 25, red, "the upper left corner")
			r.expect(picture, 70, 46, green, "the lower right corner")
			for _, at := range []image.Point{{22, 30}, {73, 30}, {48, 22}, {48, 49}} {
				r.expect(picture, at.X, at.Y, backdrop, "the sky beside it")
			}
		}
	})
}

func TestAParticleThinnerThanAPixelNeverDarkensThePicture(t *testing.T) {
	eachPipeline(t, func(r testRenderer) {
		frame := emptyFrame(draw.Camera{FOV: 1, Near: 1, Far: 500})
		frame.Tone.Bloom = 0.1
		before := r.take(frame, pictureSide)
		for i := range 40 {
			frame.Particles = append(frame.Particles, draw.Particle{
				Shape:    draw.Streak,
				Position: mgl64.Vec3{0.21*float64(i) - 4, -2, -10},
				Tail:     mgl32.Vec3{0.3, 4, 0},
				Radius:   0.002 * float32(1+i),
				Color:    draw.White,
				Additive: true,
			})
		}
		after := r.take(frame, pictureSide)
		lighter := 0
		for i, level := range after.Pix {
			if int(level) < int(before.Pix[i])-2 {
				t.Fatalf("a pixel went from %d to %d", before.Pix[i], level)
			}
			if level > before.Pix[i] {
				lighter++
			}
		}
		if lighter == 0 {
			t.Error("nothing was drawn")
		}
	})
}

// oneOfEverything has a turned bar of voxels, two models, two particles and a canvas, a billion blocks from the origin.
func oneOfEverything() *draw.Frame {
	at := func(x, y, z float64) mgl64.Vec3 { return mgl64.Vec3{1e9 + x, y, -1e9 + z} }
	frame := emptyFrame(draw.Camera{Eye: at(0, 0, 10), OrthoHeight: 8, Near: 0.1, Far: 100})

	bar := meshedGrid(4, 1, 1, solid(redMaterial))
	bar.Transform = draw.Transform{
		Position: at(-2, 0, 0),
		Rotation: mgl32.QuatRotate(math.Pi/2, mgl32.Vec3{0, 0, 1}),
		Scale:    mgl32.Vec3{0.5, 1, 1},
	}
	frame.Volumes = append(frame.Volumes, bar)

	box := new(draw.Model)
	box.AddBox(mgl32.Vec3{}, mgl32.Vec3{1, 1, 1}, draw.White)
	frame.Instances = append(frame.Instances,
		draw.Instance{Model: box, Tint: draw.Hex(red), Transform: draw.Transform{Position: at(0, 0, 0)}},
		draw.Instance{Model: box, Tint: draw.Hex(green), Transform: draw.Transform{Position: at(1, 0, 0)}},
	)

	behindFirstModel := draw.Particle{Position: at(0.5, 0.5, -1), Radius: 0.4, Color: draw.White}
	inTheOpen := draw.Particle{Position: at(0.5, 2.5, -1), Radius: 0.4, Color: draw.White}
	frame.Particles = append(frame.Particles, behindFirstModel, inTheOpen)

	frame.Canvas.Box(draw.Rect{X: 100, Y: 700, W: 300, H: 200}, draw.Box{Color: draw.Hex(green), Radius: 100})
	frame.Canvas.Text(700, 800, "I", draw.Text{Font: draw.Bold, Size: 350, Align: 0.5, Color: draw.White})
	return frame
}

func TestTransformsModelsParticlesAndTheCanvas(t *testing.T) {
	eachPipeline(t, func(r testRenderer) {
		picture := r.take(oneOfEverything(), pictureSide)
		r.expect(picture, 18, 26, red, "the top of the turned bar")
		r.expect(picture, 18, 22, backdrop, "the sky above it")
		r.expect(picture, 54, 42, red, "the first model")
		r.expect(picture, 66, 42, green, "the second model")
		r.expect(picture, 54, 18, 0xffffff, "the particle")
		r.expect(picture, 25, 80, green, "the box")
		r.expect(picture, 11, 71, backdrop, "its round corner")
		r.expect(picture, 70, 80, 0xffffff, "the letter")
	})
}

func TestDepthTellsHalfAMetreAtEightKilometres(t *testing.T) {
	wall := func(material world.Material, z float64) draw.Volume {
		volume := meshedGrid(1, 1, 1, solid(material))
		volume.Transform = draw.Transform{Position: mgl64.Vec3{-2000, -2000, z}, Scale: mgl32.Vec3{4000, 4000, 0.1}}
		return volume
	}
	eachPipeline(t, func(r testRenderer) {
		frame := emptyFrame(draw.Camera{FOV: 1, Near: 0.06, Far: 16384})
		// On a tie, the one that is drawn last would win.
		frame.Volumes = append(frame.Volumes, wall(redMaterial, -8000), wall(greenMaterial, -8000.5))
		r.expect(r.take(frame, pictureSide), pictureSide/2, pictureSide/2, red, "the nearer wall")
	})
}

func TestFogTakesTheSkyAndTheSunCastsShadows(t *testing.T) {
	wallWithAFin := func(x, _, z int) world.Material {
		if z == 0 || x == 8 {
			return redMaterial
		}
		return world.Air
	}
	eachPipeline(t, func(r testRenderer) {
		frame := emptyFrame(draw.Camera{Eye: mgl64.Vec3{8, 8, 16}, OrthoHeight: 16, Near: 0.1, Far: 30})
		frame.Light.Direction = mgl32.Vec3{1, 0, 1}.Normalize()
		frame.Light.Shadows = true
		frame.Volumes = append(frame.Volumes, meshedGrid(16, 16, 5, wallWithAFin))
		picture := r.take(frame, pictureSide)
		behindFin := picture.RGBAAt(36, 48)
		inTheOpen := picture.RGBAAt(72, 48)
		// Only the full pipeline has shadow maps.
		shadowed := behindFin.R < 10
		if inTheOpen.R < 150 || shadowed != r.isFullPipeline() {
			t.Errorf("behind the fin it is %v, and in the open %v", behindFin, inTheOpen)
		}

		frame.Fog.Density = 2
		r.expect(r.take(frame, pictureSide), 72, 48, backdrop, "a wall in thick fog")
	})
}

// town returns 32 by 32 towers of random heights, with streets between them.
func town() draw.Volume {
	const plots, plotSide, towerSide = 32, 6, 4
	random := rand.New(rand.NewPCG(1, 0))
	var heights [plots][plots]int
	for row := range plots {
		for column := range plots {
			heights[row][column] = 1 + random.IntN(6)*random.IntN(5)
		}
	}
	return meshedGrid(plots*plotSide, 32, plots*plotSide, func(x, y, z int) world.Material {
		row, column := z/plotSide, x/plotSide
		inTower := x%plotSide < towerSide && z%plotSide < towerSide && y < heights[row][column]
		if y == 0 || inTower {
			return alternate(column + y/2 + row)
		}
		return world.Air
	})
}

// inOtherChunks returns a volume whose meshes are the same, but belong to chunks that lie further along X and Z.
func inOtherChunks(volume draw.Volume, chunksX, chunksZ int64) draw.Volume {
	volume.Parts = slices.Clone(volume.Parts)
	for i, part := range volume.Parts {
		piece := *part.Piece
		piece.Key = piece.Key.Offset(chunksX, 0, chunksZ)
		volume.Parts[i].Piece = &piece
	}
	return volume
}

// The quads of a grid that has a transform are never culled, so it shows what culling must not lose. Far out, nothing may differ at all.
func TestCullingAndDistanceLeaveThePictureAlone(t *testing.T) {
	const farOut = 1e9
	culledTown := town()
	wholeTown := culledTown
	wholeTown.Transform.Scale = mgl32.Vec3{1, 1, 1}
	distantTown := inOtherChunks(culledTown, farOut/world.ChunkSize, -farOut/world.ChunkSize)

	eachPipeline(t, func(r testRenderer) {
		show := func(volume draw.Volume, camera draw.Camera) (picture *image.RGBA, quads int) {
			frame := emptyFrame(camera)
			frame.Light.Above = draw.White
			frame.Volumes = append(frame.Volumes, volume)
			picture = r.take(frame, 240)
			return picture, r.Stats().Quads
		}
		for view := range 6 {
			eye := mgl64.Vec3{95.125, 3 + 3*float64(view), 101.25}
			camera := draw.Camera{Eye: eye, Yaw: 1.1 * float64(view), Pitch: -0.1, FOV: 1.2, Near: 0.1, Far: 300}
			culled, culledQuads := show(culledTown, camera)
			whole, wholeQuads := show(wholeTown, camera)
			lost := unmatched(whole, culled)
			if !r.isFullPipeline() && (lost > 12 || culledQuads >= wholeQuads) {
				t.Errorf("view %d: %d pixels are lost, with %d quads of %d", view, lost, culledQuads, wholeQuads)
			}

			camera.Eye = eye.Add(mgl64.Vec3{farOut, 0, -farOut})
			distant, _ := show(distantTown, camera)
			if differing(culled, distant, 0) > 0 {
				t.Errorf("view %d differs a billion blocks out", view)
			}
		}
	})
}

// fillLevelStage looks down on a green floor with a wall and a red model on it. The sun and the sky each give half of the light.
func fillLevelStage(frame *draw.Frame) {
	frame.Camera = draw.Camera{Eye: mgl64.Vec3{8, 20, 8}, Pitch: -math.Pi / 2, OrthoHeight: 16, Near: 1, Far: 30}
	half := draw.White.Scale(0.5)
	frame.Light = draw.Light{
		Direction: mgl32.Vec3{-1, 1, 0}.Normalize(),
		Sun:       half.Scale(math.Sqrt2),
		Above:     half,
		Shadows:   true,
		Faceted:   true,
		ShadowBox: draw.ShadowBox{Middle: mgl64.Vec3{8, 0, 8}, Half: mgl64.Vec3{12, 8, 12}, Level: true},
	}
	ground := meshedGrid(16, 5, 16, func(x, y, z int) world.Material {
		inWall := x == 2 && z < 8
		if y == 0 || inWall {
			return greenMaterial
		}
		return world.Air
	})
	ground.Floor = 1
	frame.Volumes = append(frame.Volumes, ground)
	// The model's shadow overlaps the wall's, and must not darken it again.
	frame.Instances = append(frame.Instances, draw.Instance{
		Model:     draw.Cube,
		Tint:      draw.Hex(red),
		Floor:     1,
		Transform: draw.Transform{Position: mgl64.Vec3{1, 6, 8}, Scale: mgl32.Vec3{2, 2, 8}},
	})
}

func TestALevelStageHasShadowsInBothPipelinesAndAPictureShowsInACanvas(t *testing.T) {
	halfLit := draw.Hex(green).Scale(0.5)
	wantShadow := color.RGBA{R: draw.SRGB(halfLit.R), G: draw.SRGB(halfLit.G), B: draw.SRGB(halfLit.B), A: 255}
	eachPipeline(t, func(r testRenderer) {
		r.Quality.ShadowSize = 1024
		frame := emptyFrame(draw.Camera{FOV: 1, Near: 1, Far: 9})
		frame.Canvas.Clip(draw.Rect{W: 900, H: 960})
		// At this size, a voxel is 5 pixels wide.
		fillLevelStage(frame.Canvas.Picture(draw.Rect{X: 160, Y: 160, W: 800, H: 800}, 0))

		picture := r.take(frame, pictureSide)
		r.expect(picture, 8, 40, backdrop, "the frame around the picture")
		r.expect(picture, 93, 40, backdrop, "what is clipped")
		r.expect(picture, 70, 40, green, "the sunlit ground")
		r.expect(picture, 21, 60, red, "the model")
		for _, y := range []int{24, 46, 66} {
			if got := picture.RGBAAt(44, y); distance(got, wantShadow) > 3 {
				t.Errorf("the shadow at %d is %v", y, got)
			}
		}
	})
}
