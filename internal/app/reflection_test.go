package app

import (
	"image"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render"
	"voxelcade/render/draw"
	"voxelcade/render/pipeline"
)

// A pond fills one chunk from side to side, and its top is this high.
const pondSide, pondLevel = 32, 4

// pond returns a bed of snow under some filling, with a black sky and a dim light.
func pond(camera draw.Camera, filling string) *draw.Frame {
	camera.Near = 0.05
	camera.Far = 5000
	frame := daylitBlocks(camera, 0, pondSide, func(_, y, _ int) string {
		switch {
		case y == 0:
			return "snow"
		case y < pondLevel:
			return filling
		}
		return "air"
	})
	frame.Light.Above = draw.White.Scale(0.1)
	frame.Light.Below = frame.Light.Above
	return frame
}

// acrossPond looks north and level, from a metre above its southern edge.
var acrossPond = draw.Camera{Eye: mgl64.Vec3{16, pondLevel + 1, pondSide}, FOV: 1}

// addRedBox adds a glowing box, given its middle from the eye and its size.
func addRedBox(frame *draw.Frame, middle mgl64.Vec3, size mgl32.Vec3) {
	frame.Instances = append(frame.Instances, draw.Instance{
		Model:     draw.Cube,
		Tint:      draw.Hex(0xff0000),
		Glow:      1,
		Transform: draw.Transform{Position: frame.Camera.Eye.Add(middle), Scale: size},
	})
}

// pixelAt returns where a camera that looks along its axis shows a slope to the right and a slope upwards.
func pixelAt(camera draw.Camera, right, up float64) image.Point {
	scale := pictureSide / 2 / math.Tan(camera.FOV/2)
	return image.Pt(int(pictureSide/2+right*scale), int(pictureSide/2-up*scale))
}

// redShare returns how much of an area is clearly red.
func redShare(picture *image.RGBA, area image.Rectangle) float64 {
	count := 0
	for x, y := range pixelsIn(area) {
		if pixel := picture.RGBAAt(x, y); int(pixel.R) > int(pixel.G)+25 {
			count++
		}
	}
	return float64(count) / float64(area.Dx()*area.Dy())
}

var lowerHalf = image.Rect(0, pictureSide/2+2, pictureSide, pictureSide)

// The parts share one renderer, and so its programs. They are not subtests, which would run on other threads.
func TestReflectionsAndRefraction(t *testing.T) {
	r := openTestRenderer(t)
	for _, check := range []func(testRenderer){
		checkMirrorImages, checkHandIsNotMirrored, checkCaveMirrorsNoSky, checkRefraction, checkCaustics, checkSnellsWindow,
	} {
		r.Quality = render.Quality{Pipeline: pipeline.Full, Effects: render.Effects{ReflectionSteps: 16}}
		check(r)
	}
}

func checkMirrorImages(r testRenderer) {
	const right, up = 0.25, 0.15
	for _, filling := range []string{"water", "distant sea", "ice", "glass"} {
		for _, metres := range []float64{20, 3000} {
			frame := pond(acrossPond, filling)
			side := float32(0.2 * metres)
			addRedBox(frame, mgl64.Vec3{right, up, -1}.Mul(metres), mgl32.Vec3{side, side, 1})
			// The image lies as far below the surface as the box is above it, and the eye is a metre up.
			mirrored := pixelAt(frame.Camera, right, -up-2/metres)
			wanted := around(mirrored.X, mirrored.Y, 3)

			r.Quality.Effects.ReflectionSteps = 16
			picture := r.take(frame, pictureSide)
			leftHalf := image.Rect(0, 0, pictureSide/2, pictureSide)
			if there, elsewhere := redShare(picture, wanted), redShare(picture, leftHalf); there < 0.7 || elsewhere > 0 {
				r.Errorf("in %s, a box %v m off fills %.2f of its image, and %.3f elsewhere", filling, metres, there, elsewhere)
			}
			r.Quality.Effects.ReflectionSteps = 0
			if redShare(r.take(frame, pictureSide), lowerHalf) > 0 {
				r.Errorf("%s mirrors a box with reflections off", filling)
			}
		}
	}
}

func checkHandIsNotMirrored(r testRenderer) {
	frame := pond(acrossPond, "water")
	addRedBox(frame, mgl64.Vec3{0, 0.04, -0.2}, mgl32.Vec3{0.1, 0.06, 0.01})
	picture := r.take(frame, pictureSide)
	if shown, mirrored := redShare(picture, picture.Rect), redShare(picture, lowerHalf); shown == 0 || mirrored > 0 {
		r.Errorf("the hand fills %.3f of the picture, and %.3f of the water", shown, mirrored)
	}
}

func checkCaveMirrorsNoSky(r testRenderer) {
	for _, filling := range []string{"water", "ice"} {
		frame := pond(acrossPond, filling)
		frame.Sky = plainSky(0xff0000)
		nearWater := lowerHalf.Inset(8)
		open := redShare(r.take(frame, pictureSide), nearWater)
		frame.Volumes[0].Exposure.Shade = 1
		roofed := redShare(r.take(frame, pictureSide), nearWater)
		if open < 0.3 || roofed > 0 {
			r.Errorf("the sky covers %.2f of %s in the open, and %.2f with no sky light", open, filling, roofed)
		}
	}
}

// downOnPond looks at its middle from above.
var downOnPond = draw.Camera{Eye: mgl64.Vec3{16, pondLevel + 3, 16}, Pitch: -math.Pi / 2, FOV: 0.6}

func checkRefraction(r testRenderer) {
	r.Quality.Effects.ReflectionSteps = 0
	// change returns how much refraction changes what is red, with a bar some metres below the eye.
	change := func(metres float64) (pixels int) {
		frame := pond(downOnPond, "water")
		addRedBox(frame, mgl64.Vec3{0, -metres, 0}, mgl32.Vec3{0.4, 0.01, 8})
		frame.Instances[0].Glow = 8
		r.Quality.Effects.Refraction = false
		straight := r.take(frame, pictureSide)
		r.Quality.Effects.Refraction = true
		bent := r.take(frame, pictureSide)
		for x, y := range pixelsIn(bent.Rect) {
			if pixel := image.Rect(x, y, x+1, y+1); redShare(straight, pixel) != redShare(bent, pixel) {
				pixels++
			}
		}
		return pixels
	}
	if sunk, above := change(5), change(2.5); sunk < pictureSide || above > 0 {
		r.Errorf("refraction moves %d pixels of a bar under the water, and %d of one above it", sunk, above)
	}
}

func checkCaustics(r testRenderer) {
	change := func(frame *draw.Frame) float64 {
		r.Quality.Effects.Caustics = false
		plain := r.take(frame, pictureSide)
		r.Quality.Effects.Caustics = true
		return differing(plain, r.take(frame, pictureSide), 4)
	}
	r.Quality.ShadowSize = 256
	r.Quality.ShadowDistance = 50
	frame := pond(downOnPond, "water")
	frame.Light.Direction = mgl32.Vec3{0.2, 1, 0.1}.Normalize()
	frame.Light.Sun = draw.White
	frame.Light.Shadows = true
	sunlit := change(frame)
	addRedBox(frame, mgl64.Vec3{0, 2, 0}, mgl32.Vec3{20, 1, 20})
	shaded := change(frame)
	if sunlit < 0.3 || shaded > 0 {
		r.Errorf("caustics change %.2f of a sunlit bed, and %.2f of one under a roof", sunlit, shaded)
	}
}

func checkSnellsWindow(r testRenderer) {
	const depth = 2
	r.Quality.Effects.Refraction = true
	camera := draw.Camera{Eye: mgl64.Vec3{16, pondLevel - depth, 16}, Pitch: math.Pi / 2, FOV: 2.2}
	frame := pond(camera, "water")
	frame.Sky = plainSky(0xff0000)
	frame.Fog = draw.Fog{Density: 0.05, Color: draw.Hex(0x1a7a9c), Underwater: true, WaterAbove: depth}
	picture := r.take(frame, pictureSide)

	radius := math.Tan(math.Asin(1/1.33)) / math.Tan(camera.FOV/2) / 2
	want := math.Pi * radius * radius
	if got := redShare(picture, picture.Rect); math.Abs(got/want-1) > 0.15 {
		r.Errorf("the sky fills %.3f of the picture, want %.3f", got, want)
	}
}
