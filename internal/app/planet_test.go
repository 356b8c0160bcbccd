package app

import (
	"image"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/internal/journal"
	"voxelcade/internal/xvfb"
	"voxelcade/render"
	"voxelcade/render/draw"
)

// post returns a thin upright bar that looks the same size at any distance.
func post(x, z float64, rgb uint32) draw.Instance {
	transform := draw.Transform{Position: mgl64.Vec3{x, 0, z}, Scale: mgl32.Vec3{0.04, 2, 0.001}.Mul(float32(-z))}
	return draw.Instance{Model: draw.Cube, Tint: draw.Hex(rgb), Transform: transform}
}

func TestABlackHoleHidesAndBendsOnlyWhatIsBehindIt(t *testing.T) {
	eachPipeline(t, func(r testRenderer) {
		frame := emptyFrame(draw.Camera{FOV: 1, Near: 1, Far: 500})
		frame.Sky.Kind = draw.Gradient
		frame.Instances = append(frame.Instances, post(0, -300, red), post(-5, -20, green))
		frame.Hole = draw.Hole{Position: mgl64.Vec3{0, 0, -100}, Axis: mgl32.Vec3{0, 1, 0}, Radius: 8}
		picture := r.take(frame, pictureSide)
		r.expect(picture, pictureSide/2, pictureSide/2, 0, "the shadow")
		r.expect(picture, pictureSide/2-22, pictureSide/2, green, "what is in front")

		var reddest uint8
		for x := pictureSide/2 + 8; x < pictureSide; x++ {
			reddest = max(reddest, picture.RGBAAt(x, pictureSide/2).R)
		}
		if reddest < 0xc0 {
			t.Error("what is straight behind the hole does not show beside it")
		}
	})
}

// meanRed averages the 49 pixels around a place.
func meanRed(picture *image.RGBA, at image.Point) (mean float64) {
	for x, y := range pixelsIn(around(at.X, at.Y, 3)) {
		mean += float64(picture.RGBAAt(x, y).R) / 49
	}
	return mean
}

// The planet is drawn by shaders of its own, which must agree with its voxels and its heat.
func TestAPlanetIsLitAsASphereAndGlowsWhereItIsStruck(t *testing.T) {
	const size = 200
	xvfb.Start(t)
	for _, quality := range []string{"low", "medium"} {
		choices := settings.Choices{"graphics.quality": quality, "graphics.hud": "false", "planet.detail": "48", "planet.rotation": "0"}
		// A sea would put the crater out.
		choices["planet.type"] = "rocky"
		scene := openScene(t, journal.Setup{Scene: "planet", Size: journal.Size{W: size, H: size}, Choices: choices}, render.Normal)

		whole := scene.takeStill(size, size)
		day := meanRed(whole, image.Pt(75, 85))
		night := meanRed(whole, image.Pt(148, 130))
		space := meanRed(whole, image.Pt(10, 190))
		if day < 2*night || night < space+5 || space > 20 {
			t.Errorf("%s: day is %.0f, night %.0f and space %.0f", quality, day, night, space)
		}

		crater, farSide := image.Pt(145, 128), image.Pt(60, 70)
		scene.Tap("2")
		scene.Click(float64(crater.X), float64(crater.Y))
		scene.Wait(300)
		struck := scene.takeStill(size, size)
		if meanRed(struck, crater) < 2*meanRed(whole, crater) {
			t.Errorf("%s: the crater went from %.0f to %.0f", quality, meanRed(whole, crater), meanRed(struck, crater))
		}
		if math.Abs(meanRed(struck, farSide)-meanRed(whole, farSide)) > 25 {
			t.Errorf("%s: the far side went from %.0f to %.0f", quality, meanRed(whole, farSide), meanRed(struck, farSide))
		}

		// Every effect must draw without an error.
		for range 10 {
			scene.PlayDemo(59)
			scene.takeStill(size, size)
			scene.PlayDemo(1)
		}
		scene.end()
	}
}

// Close up there must be detail within a voxel, waves that move, and clouds whose shadows fall beside them.
func TestAPlanetHoldsCloseUp(t *testing.T) {
	const size = 160
	xvfb.Start(t)
	choices := settings.Choices{"graphics.quality": "medium", "graphics.hud": "false", "planet.detail": "48", "planet.rotation": "0"}
	scene := openScene(t, journal.Setup{Scene: "planet", Seed: 1, Size: journal.Size{W: size, H: size}, Choices: choices}, render.Normal)
	defer scene.end()
	scene.Queue.Add(input.Event{Kind: input.Scroll, Y: 30})
	scene.Wait(90)
	cloudy := scene.takeStill(size, size)
	scene.frame.Volumes[0].Globe.Air.A = 0
	cloudless := scene.drawFrame(size, size)
	scene.frame.Time += 0.7
	later := scene.drawFrame(size, size)

	var flat, clouded, shaded, sea, moving int
	for x, y := range pixelsIn(image.Rect(0, 0, size-1, size-1)) {
		plain, under := cloudless.RGBAAt(x, y), cloudy.RGBAAt(x, y)
		if plain == cloudless.RGBAAt(x+1, y) && plain == cloudless.RGBAAt(x, y+1) {
			flat++
		}
		if int(under.R) > int(plain.R)+60 {
			clouded++
		} else if int(under.G) < int(plain.G)*8/10 {
			shaded++
		}
		if int(plain.B) > 2*int(plain.R) {
			sea++
			if distance(plain, later.RGBAAt(x, y)) > 2 {
				moving++
			}
		}
	}
	const pixels = size * size
	t.Logf("of %d pixels, %d are flat, %d clouded and %d shaded; %d of the sea's %d move", pixels, flat, clouded, shaded, moving, sea)
	if flat > pixels/10 || clouded < pixels/20 || shaded < pixels/200 || moving <= sea/4 {
		t.Error("it is a mosaic, or its clouds or its waves lie flat")
	}
}
