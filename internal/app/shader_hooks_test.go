package app

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
	"voxelcade/shaders"
)

// These tests hold the hooks of docs/shaders.md to what that says of them, through packs as a player would write them.

// halfWall is a frame whose upper half is a red wall four metres away, and whose lower half is sky.
func halfWall() *draw.Frame {
	frame := emptyFrame(draw.Camera{Eye: mgl64.Vec3{4, 0, 5}, OrthoHeight: 8, Near: 0.1, Far: 100})
	frame.Volumes = append(frame.Volumes, meshedGrid(8, 4, 1, solid(redMaterial)))
	return frame
}

// stripedEffect shows one documented input or function in each of six upright stripes.
const stripedEffect = `#include "picture.glsl"
void main() {
	vec3 stripes[6] = vec3[](
		pictureAt(vUV).bgr,
		vec3(metresAt(vUV) / 20.0, metresAt(vUV) / uFar, 0.0),
		vec3(picturePixels() / 255.0, step(0.5, vUV.y)),
		vec3(luminance(vec3(1.0, 0.0, 0.0)), luminance(vec3(0.0, 1.0, 0.0)), luminance(vec3(0.0, 0.0, 1.0))),
		vec3(encodeSRGB(vec3(0.2)).r, decodeSRGB(vec3(0.8)).g, 0.0),
		vec3(cycle(8.0), uTime / 255.0, 0.0));
	oColor = vec4(stripes[int(vUV.x * 6.0)], 1.0);
}`

func TestAnEffectIsGivenWhatTheManualSays(t *testing.T) {
	const stripeWidth = pictureSide / 6
	shown := []struct {
		name      string
		wall, sky uint32
	}{
		{"pictureAt, with red and blue swapped", 0x3040d0, 0xc04020},
		{"metresAt, over 20 m and over uFar", 0x330a00, 0xffff00},
		{"picturePixels, and the upper half of vUV", 0x6060ff, 0x606000},
		{"the luminance of each primary", 0x36b612, 0x36b612},
		{"encodeSRGB of 0.2 and decodeSRGB of 0.8", 0x7c9a00, 0x7c9a00},
		{"a cycle of 8 s and uTime, at 10 s", 0x400a00, 0x400a00},
	}
	eachPipeline(t, func(r testRenderer) {
		r.offerFile("effect.frag", stripedEffect)
		frame := halfWall()
		frame.Time = 10
		picture := r.take(frame, pictureSide)
		r.expectNoProblems()
		for i, stripe := range shown {
			x := i*stripeWidth + stripeWidth/2
			r.expect(picture, x, onWall, stripe.wall, "on the wall, "+stripe.name)
			r.expect(picture, x, onSky, stripe.sky, "on the sky, "+stripe.name)
		}
	})
}

func TestStyleLightIsGivenTheLightOnVoxelsAndModels(t *testing.T) {
	eachPipeline(t, func(r testRenderer) {
		r.offerFile("style.glsl", "vec3 styleLight(vec3 light) { return light * vec3(0.0, 1.0, 1.0); }")
		frame := halfWall()
		belowTheWall := draw.Transform{Position: mgl64.Vec3{4, -2, 0}}
		frame.Instances = append(frame.Instances, draw.Instance{Model: draw.Cube, Tint: draw.Hex(green), Transform: belowTheWall})
		picture := r.take(frame, pictureSide)
		r.expectNoProblems()
		const noRed = 0x00ffff
		r.expect(picture, pictureSide/2, pictureSide/4, red&noRed, "the voxel")
		r.expect(picture, pictureSide/2, pictureSide*3/4, green&noRed, "the model")
		r.expect(picture, 4, pictureSide*3/4, backdrop, "the sky")
	})
}

func TestTheManualsFirstEditTurnsThePictureBrown(t *testing.T) {
	manual, err := os.ReadFile("../../docs/shaders.md")
	if err != nil {
		t.Fatal(err)
	}
	edit := regexp.MustCompile("(?s)```glsl(.*?)```").FindSubmatch(manual)
	beforeMain, _, hasMain := strings.Cut(string(shaders.BuiltIn().File("effect.frag")), "void main")
	if edit == nil || !hasMain {
		t.Fatal("the manual has no edit, or effect.frag no main for it to replace")
	}
	eachPipeline(t, func(r testRenderer) {
		r.offerFile("effect.frag", beforeMain+string(edit[1]))
		sky := r.take(halfWall(), pictureSide).RGBAAt(pictureSide/2, pictureSide*3/4)
		r.expectNoProblems()
		if sky.R <= sky.G || sky.R <= sky.B {
			t.Errorf("the blue sky has become %v", sky)
		}
	})
}
