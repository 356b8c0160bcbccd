package app

import (
	"bytes"
	"image"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render"
	"voxelcade/render/draw"
	"voxelcade/render/pipeline"
	"voxelcade/world"
)

var (
	aliased  = render.Quality{Pipeline: pipeline.Full}
	temporal = render.Quality{Pipeline: pipeline.Full, Effects: render.Effects{Temporal: true}}
)

// chequeredWall returns a frame that is filled by red and green squares of some voxels a side. A voxel is about a pixel.
func chequeredWall(squareVoxels int) *draw.Frame {
	const side = 128
	frame := emptyFrame(draw.Camera{Eye: mgl64.Vec3{side / 2, side / 2, 80}, FOV: 1, Near: 0.1, Far: 500})
	wall := meshedGrid(side, side, 1, func(x, y, _ int) world.Material { return alternate(x/squareVoxels + y/squareVoxels) })
	frame.Volumes = append(frame.Volumes, wall)
	return frame
}

// play draws frames as a window would, with a change before each, and returns them.
func (r testRenderer) play(frame *draw.Frame, count int, change func(number int)) (pictures []*image.RGBA) {
	r.Helper()
	for number := range count {
		frame.Cut = number == 0
		change(number)
		picture, err := r.NextPicture(frame, pictureSide, pictureSide)
		if err != nil {
			r.Fatal(err)
		}
		pictures = append(pictures, picture)
	}
	return pictures
}

// meanDistance returns how far apart two pictures are in an average pixel.
func meanDistance(a, b *image.RGBA) float64 {
	sum := 0
	for x, y := range pixelsIn(a.Rect) {
		sum += distance(a.RGBAAt(x, y), b.RGBAAt(x, y))
	}
	return float64(sum) / float64(a.Rect.Dx()*a.Rect.Dy())
}

func TestTemporalAntiAliasing(t *testing.T) {
	r := openTestRenderer(t)
	for _, check := range []func(testRenderer){endsShimmer, leavesNoGhost, upscales, givesTheSameStillAfterAnything, forgetsANaN} {
		r.Quality = temporal
		check(r)
	}
}

func endsShimmer(r testRenderer) {
	shimmer := func() float64 {
		frame := chequeredWall(1)
		// From here a square is a third of a pixel, so a perfect picture of the wall would be one even colour.
		frame.Camera.Eye[2] = 250
		pictures := r.play(frame, 20, func(int) { frame.Camera.Eye[0] += 0.4 })
		return meanDistance(pictures[18], pictures[19])
	}
	with := shimmer()
	r.Quality = aliased
	if without := shimmer(); with > without/4 {
		r.Errorf("a pixel of a fine pattern changes by %.1f between frames, and by %.1f with no anti-aliasing", with, without)
	}
}

// leavesNoGhost moves a grey box over a busy wall, whose wide range of colours would let a ghost pass.
func leavesNoGhost(r testRenderer) {
	const frames = 16
	for name, eyeStep := range map[string]float64{"a creature": 0, "a hand": 2} {
		frame := chequeredWall(2)
		frame.Camera.Eye[0] -= eyeStep * frames / 2
		grey := draw.Color{R: 0.35, G: 0.25, B: 0.25, A: 1}
		box := draw.Instance{Model: draw.Cube, Tint: grey, Glow: 1, Transform: draw.Transform{Scale: mgl32.Vec3{0.1, 0.1, 0.001}}}
		frame.Instances = append(frame.Instances, box)
		pictures := r.play(frame, frames, func(number int) {
			frame.Camera.Eye[0] += eyeStep
			across := 0.0
			if eyeStep == 0 {
				across = 0.01 * float64(number-frames+1)
			}
			frame.Instances[0].Transform.Position = frame.Camera.Eye.Add(mgl64.Vec3{across, 0, -0.5})
		})
		// The box ends in the middle, 18 pixels wide. The wall has slid out from its left side, and has far less blue.
		last := pictures[frames-1]
		const middle, wallBlue = pictureSide / 2, green & 0xff
		for x, y := range pixelsIn(image.Rect(middle-24, middle-6, middle-11, middle+6)) {
			if got := last.RGBAAt(x, y); got.B > wallBlue+4 {
				r.Fatalf("behind %s, the pixel at %d, %d is %v", name, x, y, got)
			}
		}
		r.expect(last, middle, middle, 0xa08989, name)
	}
}

func upscales(r testRenderer) {
	frame := chequeredWall(3)
	native := r.take(frame, pictureSide)
	r.Quality.Scale = 0.5
	upscaled := r.play(frame, 32, func(int) {})[31]
	r.Quality = aliased
	r.Quality.Scale = 0.5
	stretched := r.take(frame, pictureSide)
	if got, plain := meanDistance(upscaled, native), meanDistance(stretched, native); got > plain/2 {
		r.Errorf("from half the size a pixel is off by %.1f, and by %.1f if it is only stretched", got, plain)
	}
}

func givesTheSameStillAfterAnything(r testRenderer) {
	frame := chequeredWall(2)
	first := r.take(frame, pictureSide)
	r.take(chequeredWall(5), pictureSide)
	r.play(chequeredWall(7), 2, func(int) {})
	if !bytes.Equal(r.take(frame, pictureSide).Pix, first.Pix) {
		r.Error("the same frame gave two pictures")
	}
}

func forgetsANaN(r testRenderer) {
	frame := chequeredWall(16)
	withoutBox := r.play(frame, 4, func(int) {})[3]
	box := draw.Instance{Model: draw.Cube, Tint: draw.Color{R: float32(math.NaN()), A: 1}, Glow: 1}
	box.Transform.Position = frame.Camera.Eye.Sub(mgl64.Vec3{0, 0, 4})
	frame.Instances = append(frame.Instances, box)
	if _, err := r.Picture(frame, pictureSide, pictureSide); err != nil || r.NotFinite() == 0 {
		r.Errorf("a box whose light is NaN is not counted: %v", err)
	}
	last := r.play(frame, 4, func(number int) {
		if number == 1 {
			frame.Instances = nil
		}
	})[3]
	if got := meanDistance(last, withoutBox); got > 2 {
		r.Errorf("three frames after a NaN, a pixel is off by %.1f", got)
	}
}
