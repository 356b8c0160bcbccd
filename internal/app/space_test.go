package app

import (
	"image"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/settings"
	"voxelcade/internal/journal"
	"voxelcade/internal/xvfb"
	"voxelcade/render"
	"voxelcade/render/draw"
)

func TestABlackHoleHidesAndBendsOnlyWhatIsBehindIt(t *testing.T) {
	eachPipeline(t, func(s studio) {
		f := bare(draw.Camera{FOV: 1, Near: 1, Far: 500})
		f.Sky.Kind = draw.Gradient
		post := func(x, z float64, color uint32) {
			f.Instances = append(f.Instances, draw.Instance{Model: draw.Cube, Tint: draw.Hex(color), Transform: draw.Transform{Position: mgl64.Vec3{x, 0, z}, Scale: mgl32.Vec3{0.04, 2, 0.001}.Mul(float32(-z))}})
		}
		post(0, -300, red)
		post(-5, -20, green)
		f.Hole = draw.Hole{Position: mgl64.Vec3{0, 0, -100}, Axis: mgl32.Vec3{0, 1, 0}, Radius: 8}
		picture, ring := s.take(f, side), 0
		s.expect(picture, side/2, side/2, 0, "the shadow")
		s.expect(picture, side/2-22, side/2, green, "what is in front")
		for x := side/2 + 8; x < side; x++ {
			ring = max(ring, int(picture.RGBAAt(x, side/2).R))
		}
		if ring < 0xc0 {
			s.Error("what is straight behind the hole does not show beside it")
		}
	})
}

// The planet is drawn by shaders of its own, which must agree with its voxels and its heat.
func TestAPlanetIsLitAsASphereAndGlowsWhereItIsStruck(t *testing.T) {
	xvfb.Start(t)
	for _, quality := range []string{"low", "medium"} {
		choices := settings.Choices{"graphics.quality": quality, "graphics.hud": "false", "planet.detail": "48", "planet.rotation": "0"}
		s, err := openStage(&journal.Setup{Scene: "planet", Size: journal.Size{W: 200, H: 200}, Choices: choices}, Hidden, render.Normal)
		if err != nil {
			t.Fatal(err)
		}
		look := func() *image.RGBA {
			s.compose(200, 200, games.Moment{Blend: 1, Still: true})
			return s.take(t, 200, 200)
		}
		redness := func(p *image.RGBA, x, y int) (sum float64) {
			for i := range 49 {
				sum += float64(p.RGBAAt(x-3+i%7, y-3+i/7).R) / 49
			}
			return sum
		}
		whole := look()
		if day, night, space := redness(whole, 75, 85), redness(whole, 148, 130), redness(whole, 10, 190); day < 2*night || night < space+5 || space > 20 {
			t.Errorf("%s: day is %.0f, night %.0f and space %.0f", quality, day, night, space)
		}
		s.keys("2")
		s.click(145, 128)
		s.wait(300)
		if struck := look(); redness(struck, 145, 128) < 2*redness(whole, 145, 128) || math.Abs(redness(struck, 60, 70)-redness(whole, 60, 70)) > 25 {
			t.Errorf("%s: the crater went from %.0f to %.0f", quality, redness(whole, 145, 128), redness(struck, 145, 128))
		}
		for tick := range 600 { // every effect must draw without an error
			s.scene.Demo(&s.queue)
			if tick%60 == 59 {
				look()
			}
			s.step()
		}
		s.close()
	}
}
