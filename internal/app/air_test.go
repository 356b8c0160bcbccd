package app

import (
	"image"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render"
	"voxelcade/render/draw"
	"voxelcade/render/pipeline"
)

// TestTheAir shares one renderer, and so its programs, among the checks of clouds, mist, shafts and the eye.
func TestTheAir(t *testing.T) {
	display := openTestRenderer(t).Display
	checkNothingFallsUnderARoof(testRenderer{Display: display, T: t})
	// These cannot be subtests, which run on other threads than the one that holds the context.
	for _, check := range []func(r testRenderer){
		checkABeamFallsOnlyThroughAnOpening,
		checkMistLiesLowAndStopsAtEdges,
		checkShadowsLieUnderTheirClouds,
		checkAFrontIsSeenFromAfar,
		checkOnlyOpenGroundIsWetOrWhite,
		checkTheEyeAdapts,
		checkTheEyeKeepsToItsLimits,
		checkSharpeningDoesNotRing,
	} {
		display.Quality = render.Quality{Pipeline: pipeline.Full, ShadowSize: 256, ShadowDistance: 64}
		check(testRenderer{Display: display, T: t})
	}
}

// addSlab adds a box of one colour between two corners.
func addSlab(frame *draw.Frame, from, to mgl32.Vec3, color draw.Color) {
	box := new(draw.Model)
	box.AddBox(from, to, color)
	frame.Instances = append(frame.Instances, draw.Instance{Model: box, Tint: draw.White})
}

func greenAt(picture *image.RGBA, x, y int) int { return int(picture.RGBAAt(x, y).G) }

// blackRoom looks at a black wall under a roof with a slot of some width, through which the sun shines straight down.
func blackRoom(slotMetres float32) *draw.Frame {
	frame := emptyFrame(draw.Camera{FOV: 1, Near: 0.1, Far: 100})
	frame.Light = draw.Light{Direction: mgl32.Vec3{0, 1, 0}, Sun: draw.White, Above: draw.White, Shadows: true}
	frame.Fog = draw.Fog{Density: 0.01, Dust: 0.03, Shelter: 1}
	black := draw.Hex(0)
	addSlab(frame, mgl32.Vec3{-30, -30, -13}, mgl32.Vec3{30, 8, -12}, black)
	addSlab(frame, mgl32.Vec3{-30, 8, -30}, mgl32.Vec3{-slotMetres / 2, 9, 30}, black)
	addSlab(frame, mgl32.Vec3{slotMetres / 2, 8, -30}, mgl32.Vec3{30, 9, 30}, black)
	addSlab(frame, mgl32.Vec3{-30, 8, -6}, mgl32.Vec3{30, 9, 30}, black)
	return frame
}

func checkABeamFallsOnlyThroughAnOpening(r testRenderer) {
	const side = 48
	r.Quality.Effects.ShaftSteps = 16
	open := r.take(blackRoom(2), side)
	if beam, beside := greenAt(open, side/2, side/2), greenAt(open, 4, side/2); beam < 20 || beside > 1 {
		r.Errorf("under a slot the air is %d, and beside that %d", beam, beside)
	}
	r.expect(r.take(blackRoom(0), side), side/2, side/2, 0, "a sealed room")
	r.Quality.Effects.ShaftSteps = 0
	r.expect(r.take(blackRoom(2), side), side/2, side/2, 0, "a slot with shafts turned off")
}

func checkMistLiesLowAndStopsAtEdges(r testRenderer) {
	const side = 48
	frame := emptyFrame(draw.Camera{Eye: mgl64.Vec3{0, 2, 0}, FOV: 1, Near: 0.1, Far: 5000})
	frame.Sky = plainSky(0)
	frame.Light = draw.Light{Direction: mgl32.Vec3{0, 1, 0}, Above: draw.White}
	frame.Fog.Mist = draw.Mist{Valley: 0.01, ValleyHeight: 5}
	addSlab(frame, mgl32.Vec3{-0.11, -5, -1.01}, mgl32.Vec3{0.16, 5, -1}, draw.Hex(0))
	const horizon = side/2 - 1
	r.expect(r.take(frame, side), 4, horizon, 0, "the horizon with mist turned off")

	r.Quality.Effects.Mist = true
	misty := r.take(frame, side)
	if low, high := greenAt(misty, 4, horizon), greenAt(misty, 4, 0); low < 120 || high > low/2 {
		r.Errorf("mist is %d at the horizon, and %d above it", low, high)
	}
	postPixels := 0
	for x := range side {
		level := greenAt(misty, x, horizon)
		if level <= 1 {
			postPixels++
		} else if level < 100 {
			r.Errorf("pixel %d is %d, which is neither the post nor the mist behind it", x, level)
		}
	}
	if postPixels != 12 {
		r.Errorf("a post 12 pixels wide has %d clear of mist", postPixels)
	}
}

// checkShadowsLieUnderTheirClouds compares a map of the ground with what is seen on looking at the sun from places on it.
func checkShadowsLieUnderTheirClouds(r testRenderer) {
	const side, pixelMetres = 8, 700
	r.Quality.CloudSteps = 64
	sun := mgl32.Vec3{0, 1, -1}.Normalize()
	cloudy := func(camera draw.Camera) *draw.Frame {
		frame := emptyFrame(camera)
		frame.Time = 300
		frame.Light = draw.Light{Direction: sun, Sun: draw.White}
		frame.Sky = draw.Sky{Sun: mgl32.Vec3{1, 0, 0}, Clouds: 0.54, CloudLight: draw.White, CloudShade: draw.White}
		return frame
	}
	const straightDown, towardsSun = -1.5707, 0.7854
	ground := cloudy(draw.Camera{Eye: mgl64.Vec3{0, 100, 0}, Pitch: straightDown, OrthoHeight: side * pixelMetres, Near: 1, Far: 500})
	addSlab(ground, mgl32.Vec3{-9000, -1, -9000}, mgl32.Vec3{9000, 0, 9000}, draw.White)
	unshadowed := greenAt(r.take(ground, side), 0, 0)
	r.Quality.Effects.CloudShadows = true
	shadows := r.take(ground, side)
	r.Quality.Effects.CloudShadows = false

	var clouded, sunny, wrong int
	for i := range side * side / 2 {
		x, y := i%side, i/side*2
		place := mgl64.Vec3{float64(x) + 0.5 - side/2, 0, float64(y) + 0.5 - side/2}.Mul(pixelMetres)
		cover := greenAt(r.take(cloudy(draw.Camera{Eye: place, Pitch: towardsSun, FOV: 0.002, Near: 1, Far: 100}), 2), 0, 0)
		isShadowed := greenAt(shadows, x, y) < unshadowed*4/5
		if cover > 200 {
			clouded++
		} else if cover < 20 {
			sunny++
		}
		if cover > 200 && !isShadowed || cover < 20 && isShadowed {
			wrong++
		}
	}
	if clouded < 5 || sunny < 5 || wrong > 1 {
		r.Errorf("of %d places under cloud and %d in the sun, %d have the wrong shadow", clouded, sunny, wrong)
	}
}

const neutralLight = 0.1

// evenLight is a paused frame that shows one grey, to an eye that adapts in a second.
func evenLight(light float32) *draw.Frame {
	frame := emptyFrame(draw.Camera{FOV: 1, Near: 1, Far: 100})
	frame.Sky = draw.Sky{Zenith: draw.White.Scale(light), Horizon: draw.White.Scale(light)}
	frame.Tone = draw.Tone{Filmic: true, Adaptation: draw.Adaptation{Seconds: 1, Neutral: neutralLight, Brighten: 2, Dim: 1}}
	return frame
}

// expectLight checks the middle of a picture 16 pixels wide, which must be below the knee of the filmic curve.
func (r testRenderer) expectLight(picture *image.RGBA, light float32, what string) {
	r.Helper()
	r.expect(picture, 8, 8, 0x010101*uint32(draw.SRGB(light)), what)
}

func checkTheEyeAdapts(r testRenderer) {
	r.Quality.Effects.Adaptation = true
	show := func(frame *draw.Frame, times int) (picture *image.RGBA) {
		for range times {
			var err error
			picture, err = r.NextPicture(frame, 16, 16)
			if err != nil {
				r.Fatal(err)
			}
		}
		return picture
	}
	// The eye makes up for half of the two stops between these.
	bright := evenLight(neutralLight)
	dim := evenLight(neutralLight / 4)
	show(bright, 1)
	// In 17 frames it goes half of the way into the dark, and in 7 half of the way back.
	r.expectLight(show(dim, 17), neutralLight/4*1.42, "a dim scene, on the way")
	dim.Cut = true
	r.expectLight(show(dim, 1), neutralLight/2, "a dim scene after a cut")
	r.expectLight(show(bright, 7), neutralLight*1.41, "a bright scene, on the way")
}

func checkTheEyeKeepsToItsLimits(r testRenderer) {
	const dark = neutralLight / 40
	r.expectLight(r.take(evenLight(dark), 16), dark, "the dark with adaptation turned off")
	r.Quality.Effects.Adaptation = true
	r.expectLight(r.take(evenLight(dark), 16), dark*4, "the dark")
	r.expectLight(r.take(evenLight(neutralLight*8), 16), neutralLight*4, "glare")

	frame := evenLight(neutralLight)
	frame.Canvas.Box(draw.Rect{W: frame.Canvas.Width, H: frame.Canvas.Height / 3}, draw.Box{Color: draw.White})
	frame.Tone.Stops = 1
	r.expectLight(r.take(frame, 16), neutralLight*2, "a scene with a stop added and a bright panel over it")

	frame = evenLight(dark)
	frame.Tone.Filmic = false
	r.expectLight(r.take(frame, 16), dark, "a tone that is not filmic")
}

func checkSharpeningDoesNotRing(r testRenderer) {
	const side = 32
	r.Quality.Effects.Temporal = true
	frame := emptyFrame(draw.Camera{FOV: 1, Near: 0.1, Far: 100})
	frame.Sky = plainSky(0x606060)
	addSlab(frame, mgl32.Vec3{0.1, -9, -5.1}, mgl32.Vec3{9, 9, -5}, draw.Hex(0xa0a0a0))
	picture := r.take(frame, side)
	r.expect(picture, 0, side/2, 0x606060, "the sky")
	r.expect(picture, side-1, side/2, 0xa0a0a0, "the slab")
	for x := range side {
		if level := greenAt(picture, x, side/2); level < 0x5f || level > 0xa1 {
			r.Errorf("pixel %d is %#x, beside an edge from 0x60 to 0xa0", x, level)
		}
	}
}
