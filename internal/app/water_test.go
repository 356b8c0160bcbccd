package app

import (
	"image"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/internal/packs"
	"voxelcade/render"
	"voxelcade/render/draw"
	"voxelcade/render/pipeline"
	"voxelcade/world"
)

// betweenPanes looks through a face of a cube of three blocks a side: glass, a filling, and glass again.
// The cube lies across the corner of eight chunks.
func betweenPanes(face world.Face, filling string) *draw.Frame {
	const first, middle = 31, 32
	normal := face.Normal()
	towardEye := mgl64.Vec3{float64(normal.X), float64(normal.Y), float64(normal.Z)}
	camera := draw.Camera{
		Eye:   towardEye.Mul(5).Add(mgl64.Vec3{32.5, 32.5, 32.5}),
		Yaw:   math.Atan2(-towardEye[0], towardEye[2]),
		Pitch: -math.Asin(towardEye[1]),
		FOV:   0.15,
		Near:  0.1,
		Far:   100,
	}
	return daylitBlocks(camera, red, first+3, func(x, y, z int) string {
		if min(x, y, z) < first {
			return "air"
		}
		if place := [3]int{x, y, z}; place[face.Axis()] == middle {
			return filling
		}
		return "glass"
	})
}

func TestWaterShowsBehindGlassFromEverySide(t *testing.T) {
	eachPipeline(t, func(r testRenderer) {
		for face := range world.Faces {
			wet := r.take(betweenPanes(face, "water"), 16)
			dry := r.take(betweenPanes(face, "air"), 16)
			if differing(wet, dry, 25) < 0.7 {
				t.Errorf("through face %d, water is %v and air %v", face, wet.RGBAAt(8, 8), dry.RGBAAt(8, 8))
			}
		}
	})
}

// tank looks along -Z from an eye, at 8 by 8 by 8 blocks against a sky of one colour.
func tank(eye mgl64.Vec3, sky uint32, blockAt func(x, y, z int) string) *draw.Frame {
	return daylitBlocks(draw.Camera{Eye: eye, FOV: 0.6, Near: 0.5, Far: 100}, sky, 8, blockAt)
}

func TestASwimmerSeesOutOfAGlassTank(t *testing.T) {
	eachPipeline(t, func(r testRenderer) {
		facing := func(wall string) *image.RGBA {
			layers := []string{wall, "air", "glass", "water"}
			frame := tank(mgl64.Vec3{4, 4, 5}, backdrop, func(_, _, z int) string { return layers[min(z, len(layers)-1)] })
			frame.Fog = draw.Fog{Density: 0.05, Color: draw.Hex(0x1a7a9c), Underwater: true}
			return r.take(frame, 16)
		}
		snow := facing("snow")
		basalt := facing("basalt")
		if differing(snow, basalt, 30) < 0.6 {
			t.Errorf("snow is %v and basalt %v", snow.RGBAAt(5, 5), basalt.RGBAAt(5, 5))
		}
	})
}

func TestWaterStillCoversItsBedForAnEyeAtItsSurface(t *testing.T) {
	r := openTestRenderer(t)
	r.Quality = render.Quality{Pipeline: pipeline.Full}
	bedUnder := func(filling string, eyeHeight float64) *image.RGBA {
		camera := draw.Camera{Eye: mgl64.Vec3{4, eyeHeight, 7}, Pitch: -1.2, FOV: 0.6, Near: 0.06, Far: 100}
		layers := []string{"snow", filling, filling, filling, "air"}
		return r.take(daylitBlocks(camera, backdrop, 8, func(_, y, _ int) string { return layers[min(y, len(layers)-1)] }), 16)
	}
	const surface = 4 - 0.12
	for _, eyeHeight := range []float64{surface, surface + 0.03, surface + 0.2} {
		if share := differing(bedUnder("water", eyeHeight), bedUnder("air", eyeHeight), 25); share < 0.99 {
			t.Errorf("from a height of %.2f m, water covers %.0f%% of its bed", eyeHeight, 100*share)
		}
	}
}

// inkOnARidge counts the dark pixels in one row across a ridge of snow that stands in some filling.
func (r testRenderer) inkOnARidge(filling string) (pixels int) {
	frame := tank(mgl64.Vec3{4, 4, 14}, 0xffffff, func(x, _, z int) string {
		inRidge := x == 4 && z < 5
		if z == 0 || inRidge {
			return "snow"
		}
		return filling
	})
	picture := r.take(frame, pictureSide)
	for x := range pictureSide {
		if pixel := picture.RGBAAt(x, pictureSide/2); max(pixel.R, pixel.G, pixel.B) < 70 {
			pixels++
		}
	}
	return pixels
}

func TestTheToonPackInksNothingUnderWater(t *testing.T) {
	toon, err := packs.Library("").Find("toon")
	if err != nil {
		t.Fatal(err)
	}
	eachPipeline(t, func(r testRenderer) {
		r.Offer(toon.Load())
		dry := r.inkOnARidge("air")
		wet := r.inkOnARidge("water")
		if dry == 0 || wet > 0 {
			t.Errorf("a ridge has %d pixels of ink in air, and %d under water", dry, wet)
		}
	})
}
