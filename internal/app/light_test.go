package app

import (
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render"
	"voxelcade/render/draw"
	"voxelcade/render/pipeline"
	"voxelcade/world"
	"voxelcade/world/mesh"
)

// TestLight runs its parts on one renderer, so that they share their programs.
func TestLight(t *testing.T) {
	r := openTestRenderer(t)
	parts := []struct {
		name string
		run  func(r testRenderer)
	}{
		{"a penumbra is as wide as the sun's disc makes it", testPenumbra},
		{"a face that the sun grazes does not shadow itself", testNoAcne},
		{"things shade and light what they touch", testContact},
		{"the hand has no halo", testNoHalo},
		{"the ground's colour bounces up", testGroundBounce},
		{"leaves glow against the sun", testLeavesGlow},
		{"far steps are lit as their slope", testFarSteps},
		{"firelight leaves grey nearly grey", testFirelight},
		{"a bump is lit by its slope", testBumps},
	}
	for _, part := range parts {
		t.Log(part.name)
		r.Quality = render.Quality{Pipeline: pipeline.Full, Samples: 1, ShadowSize: 1024, ShadowDistance: 200}
		part.run(r)
	}
}

// lightAt returns the mean linear light of the pixels in an area.
func lightAt(picture *image.RGBA, area image.Rectangle) (mean draw.Color) {
	share := 1 / float32(area.Dx()*area.Dy())
	for x, y := range pixelsIn(area) {
		pixel := picture.RGBAAt(x, y)
		mean.R += draw.Linear(pixel.R) * share
		mean.G += draw.Linear(pixel.G) * share
		mean.B += draw.Linear(pixel.B) * share
	}
	return mean
}

var middleOfPicture = around(pictureSide/2, pictureSide/2, 4)

func addBox(frame *draw.Frame, middle mgl64.Vec3, size mgl32.Vec3, tint draw.Color) {
	box := draw.Instance{Model: draw.Cube, Tint: tint, Transform: draw.Transform{Position: middle, Scale: size}}
	frame.Instances = append(frame.Instances, box)
}

// whiteWall returns a frame that shows one square metre of a wall, whose face is at z = 0.
func whiteWall() *draw.Frame {
	frame := emptyFrame(draw.Camera{Eye: mgl64.Vec3{0, 0, 1}, FOV: 2 * math.Atan(0.5), Near: 0.05, Far: 200})
	addBox(frame, mgl64.Vec3{0, 0, -0.5}, mgl32.Vec3{20, 20, 1}, draw.White)
	return frame
}

func testPenumbra(r testRenderer) {
	// penumbraMetres measures the half-lit band at the edge of the shadow of a board that is behind the eye.
	penumbraMetres := func(boardMetres float64) float64 {
		frame := whiteWall()
		frame.Light.Shadows = true
		addBox(frame, mgl64.Vec3{-2, 0, boardMetres}, mgl32.Vec3{4, 4, 0.02}, draw.White)
		picture := r.take(frame, pictureSide)
		columns := 0
		for x := range pictureSide {
			if light := lightAt(picture, image.Rect(x, 16, x+1, 80)).G; light > 0.1 && light < 0.9 {
				columns++
			}
		}
		return float64(columns) / pictureSide
	}
	r.Quality.Effects.SoftShadows = true
	// The shader's curve turns these shares into a fifth and four fifths of the disc, between which an edge crosses 0.49 of its width.
	const sunRadians, far = 2 * 0.009, 20
	if got, want := penumbraMetres(far), 0.49*sunRadians*far; math.Abs(got-want) > 0.2*want {
		r.Errorf("the penumbra of a far board is %.3f m wide, want %.3f", got, want)
	}
	if got := penumbraMetres(1.2); got > 0.06 {
		r.Errorf("the penumbra of a near board is %.3f m wide", got)
	}
	r.Quality.Effects.SoftShadows = false
	if near, distant := penumbraMetres(1.2), penumbraMetres(far); math.Abs(near-distant) > 0.02 {
		r.Errorf("with soft shadows off, the penumbras are %.3f and %.3f m wide", near, distant)
	}
}

func testNoAcne(r testRenderer) {
	r.Quality.Effects.SoftShadows = true
	for _, height := range []float32{0.04, 0.15, 0.6} {
		frame := whiteWall()
		frame.Light.Direction = mgl32.Vec3{0.8, 0.6, height}.Normalize()
		unshadowed := r.take(frame, pictureSide)
		frame.Light.Shadows = true
		if share := differing(unshadowed, r.take(frame, pictureSide), 1); share > 0 {
			r.Errorf("with the sun at a slope of %v, %.1f%% of the wall is shadowed", height, 100*share)
		}
	}
}

// skylitWall returns a white wall that only an even sky lights.
func skylitWall() *draw.Frame {
	frame := whiteWall()
	sky := draw.White.Scale(0.8)
	frame.Light = draw.Light{Direction: mgl32.Vec3{0, 0, 1}, Above: sky, Below: sky, OcclusionMetres: 0.15}
	return frame
}

func testContact(r testRenderer) {
	frame := skylitWall()
	// The eye sees the right side of this box, which meets the wall at column 28.
	addBox(frame, mgl64.Vec3{-0.6, 0, 0.1}, mgl32.Vec3{0.8, 2, 0.2}, draw.Color{R: 1, A: 1})
	beside, away := image.Rect(30, 30, 33, 66), image.Rect(60, 10, 90, 86)
	plain := r.take(frame, pictureSide)

	r.Quality.Effects.Occlusion = true
	shaded := r.take(frame, pictureSide)
	if got, was := lightAt(shaded, beside).G, lightAt(plain, beside).G; got > 0.85*was || got < 0.3*was {
		r.Errorf("beside the box, the light went from %.2f to %.2f", was, got)
	}
	if got, was := lightAt(shaded, away).G, lightAt(plain, away).G; got < 0.99*was {
		r.Errorf("on the open wall, the light went from %.2f to %.2f", was, got)
	}

	r.Quality.Effects.Bounce = true
	if got, was := lightAt(r.take(frame, pictureSide), beside), lightAt(shaded, beside); got.R < was.R+0.03 || got.G > was.G+0.02 {
		r.Errorf("beside a red box, bounce took the light from %v to %v", was, got)
	}

	r.Quality.Effects.Bounce = false
	frame.Instances[0].Glow = 0.8
	frame.Light.Above = draw.Color{}
	frame.Light.Below = draw.Color{}
	if got := lightAt(r.take(frame, pictureSide), beside).G; got < 0.79 {
		r.Errorf("occlusion dimmed a wall's own glow of 0.8 to %.2f", got)
	}
}

func testNoHalo(r testRenderer) {
	frame := skylitWall()
	frame.Camera.Eye[2] = 0.5
	frame.Camera.FOV = 2.4
	frame.Light.OcclusionMetres = 1.3
	addBox(frame, mgl64.Vec3{0, 0, 0.3}, mgl32.Vec3{0.2, 0.2, 0.05}, draw.White)
	plain := r.take(frame, pictureSide)
	r.Quality.Effects.Occlusion = true
	if share := differing(plain, r.take(frame, pictureSide), 2); share > 0 {
		r.Errorf("%.1f%% of the picture is shaded", 100*share)
	}
}

func testGroundBounce(r testRenderer) {
	frame := emptyFrame(draw.Camera{Pitch: 1.5, FOV: 0.5, Near: 0.05, Far: 200})
	frame.Light = draw.Light{Direction: mgl32.Vec3{0, 1, 0}, Sun: draw.White, Ground: draw.Color{R: 0.7, G: 0.3, B: 0.1}}
	addBox(frame, mgl64.Vec3{0, 3, 0}, mgl32.Vec3{20, 1, 20}, draw.White)
	if got := lightAt(r.take(frame, pictureSide), middleOfPicture); got.R > 0.001 {
		r.Errorf("without bounce, a roof's underside has the light %v", got)
	}
	r.Quality.Effects.Bounce = true
	if got := lightAt(r.take(frame, pictureSide), middleOfPicture); got.R < 0.25 || got.R < 1.5*got.B {
		r.Errorf("over red ground, a roof's underside has the light %v", got)
	}
	frame.Instances[0].Exposure.Shade = 1
	if got := lightAt(r.take(frame, pictureSide), middleOfPicture); got.R > 0.001 {
		r.Errorf("in a cave, a roof's underside has the light %v", got)
	}
}

func testLeavesGlow(r testRenderer) {
	glow := func(surface draw.Surface) float32 {
		materials := draw.FlatMaterials(draw.Hex(green))
		materials.Looks[1].Surface = surface
		frame := wallFrame(materials, mesh.Options{}, func(_, _ int) world.Material { return 1 })
		frame.Light.Direction = mgl32.Vec3{0, 0, -1}
		return lightAt(r.take(frame, pictureSide), middleOfPicture).G
	}
	without := glow(draw.Foliage)
	r.Quality.Effects.Bounce = true
	if with, stone := glow(draw.Foliage), glow(draw.Matte); with < 2*without || stone > 0.001 {
		r.Errorf("against the sun, leaves went from %.2f to %.2f, and stone has %.2f", without, with, stone)
	}
}

func testFarSteps(r testRenderer) {
	stairs := meshedGrid(32, 32, 32, func(_, y, z int) world.Material {
		if y+z < 32 {
			return redMaterial
		}
		return world.Air
	})
	stairs.Materials = draw.FlatMaterials(draw.White)
	frame := emptyFrame(draw.Camera{Eye: mgl64.Vec3{16, 56, 56}, Pitch: -math.Pi / 4, FOV: 0.15, Near: 1, Far: 200})
	frame.Light = draw.Light{Direction: mgl32.Vec3{0.3, 1, 0}.Normalize(), Sun: draw.White, Shadows: true}
	frame.Volumes = append(frame.Volumes, stairs)
	// lightOfRows returns the least and the most, of rows that are clear of the picture's edges.
	lightOfRows := func() (least, most float32) {
		picture := r.take(frame, pictureSide)
		least = 1
		for y := 8; y < pictureSide-8; y++ {
			light := lightAt(picture, image.Rect(8, y, pictureSide-8, y+1)).G
			least = min(least, light)
			most = max(most, light)
		}
		return least, most
	}
	if least, most := lightOfRows(); least > 0.01 || most < 0.9 {
		r.Errorf("as steps, the light runs from %.2f to %.2f", least, most)
	}
	frame.Light.SlopeVoxels = 30
	onSlope := frame.Light.Direction.Dot(mgl32.Vec3{0, 1, 1}.Normalize())
	if least, most := lightOfRows(); least < onSlope-0.3 || most > onSlope+0.2 {
		r.Errorf("as a slope, the light runs from %.2f to %.2f, want about %.2f", least, most, onSlope)
	}
}

func testFirelight(r testRenderer) {
	blueShareAt := func(metres float32, levels mgl32.Vec3) float32 {
		frame := whiteWall()
		frame.Light.Sun = draw.Color{}
		frame.Instances[0].Tint = draw.White.Scale(0.4)
		frame.Instances[0].Exposure.Shade = 1
		for channel, level := range levels {
			frame.Instances[0].Exposure.Lamps[channel] = max(level-metres, 0) / world.MaxLight
		}
		light := lightAt(r.take(frame, pictureSide), middleOfPicture)
		return light.B / light.R
	}
	torch, redLamp := mgl32.Vec3{15, 12, 9}, mgl32.Vec3{15, 6, 5}
	for _, metres := range []float32{1, 4, 8} {
		if share := blueShareAt(metres, torch); share < 0.45 || share > 0.8 {
			r.Errorf("%v m from a torch, blue is %.2f of red", metres, share)
		}
		if share := blueShareAt(metres, redLamp); share > 0.1 {
			r.Errorf("%v m from a red lamp, blue is %.2f of red", metres, share)
		}
	}
}

func testBumps(r testRenderer) {
	// The texture is a ridge that runs down it, so its left half is turned to the left.
	const slope = 0.5
	ridge := new(draw.Relief)
	for x, y := range pixelsIn(image.Rect(0, 0, draw.TextureSize, draw.TextureSize)) {
		*ridge.At(x, y) = draw.ReliefTexel{Height: slope * float32(min(x, draw.TextureSize-x)), Roughness: 1}
	}
	materials := draw.FlatMaterials(draw.White)
	materials.Textures = []*image.NRGBA{filledTexture(color.NRGBA{R: 255, G: 255, B: 255, A: 255})}
	materials.Reliefs = []*draw.Relief{ridge}
	frame := wallFrame(materials, shadings["shaded"], func(_, _ int) world.Material { return 1 })
	frame.Camera = draw.Camera{Eye: mgl64.Vec3{2, 2, 8}, OrthoHeight: 4, Near: 0.1, Far: 100}
	frame.Light.Direction = mgl32.Vec3{-1, 0, 1}.Normalize()

	for _, hasRelief := range []bool{false, true} {
		r.Quality.Effects.Relief = hasRelief
		picture := r.take(frame, pictureSide)
		for column, leftwards := range map[int]float32{24: slope, 72: -slope} {
			normal := mgl32.Vec3{0, 0, 1}
			if hasRelief {
				normal = mgl32.Vec3{-leftwards, 0, 1}.Normalize()
			}
			got := lightAt(picture, around(column, pictureSide/2, 4)).G
			if want := normal.Dot(frame.Light.Direction); math.Abs(float64(got-want)) > 0.02 {
				r.Errorf("with relief %v, the light at column %d is %.2f, want %.2f", hasRelief, column, got, want)
			}
		}
	}
}
