package app

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/internal/photo"
	"voxelcade/render"
	"voxelcade/render/draw"
	"voxelcade/render/pipeline"
)

func TestPhotoModeHoldsTheGameAndSavesAPictureWithoutItsPanel(t *testing.T) {
	l := startTicTacToe(t, Options{})
	l.tap("f9")
	before := l.session.State()
	l.tap("enter", "space", "tab", "f")
	for l.darkroom.capture != nil {
		l.step()
	}
	l.finishPhotographs()
	if after := l.session.State(); after != before {
		t.Errorf("the game went from %s to %s", before, after)
	}

	saved, _ := filepath.Glob(filepath.Join(l.options.Folders.Screenshots(), "*.png"))
	if len(saved) != 1 {
		t.Fatalf("it saved %q", saved)
	}
	file, err := os.Open(saved[0])
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	picture, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	width, height := l.display.Pixels()
	l.compose(width, height, games.Moment{Blend: 1, Still: true})
	l.frame.Canvas.Clear()
	bare, err := l.display.Picture(&l.frame, width, height)
	if err != nil {
		t.Fatal(err)
	}
	if share := differing(picture.(*image.RGBA), bare, 2); share > 0 {
		t.Errorf("%.1f%% of the picture is not the bare scene", 100*share)
	}

	l.tap("escape")
	l.step()
	if l.photo.IsOpen() || l.session.Menus.Open() || l.session.State() == before {
		t.Error("Escape did not go straight back to the game")
	}
}

func TestEscapeDuringTheLastStepCancelsAPhotograph(t *testing.T) {
	l := startTicTacToe(t, Options{})
	l.tap("f9")
	width, height := l.display.Pixels()
	l.startPhotograph(photo.Size{}, image.Pt(width, height), games.Moment{Blend: 1, Photo: l.photo.Aim(0)})
	for l.darkroom.capture != nil && !l.darkroom.capture.Done() {
		l.advancePhotograph(width, height)
	}
	l.tap("escape")
	l.finishPhotographs()
	saved, _ := filepath.Glob(filepath.Join(l.options.Folders.Screenshots(), "*.png"))
	if len(saved) > 0 || !l.photo.IsOpen() {
		t.Errorf("it saved %q, or left photo mode", saved)
	}
}

func TestTheLensKeepsItsFocusSharpAndBlursTheRest(t *testing.T) {
	r := openTestRenderer(t)
	r.Quality = render.Quality{Pipeline: pipeline.Full}
	frame := chequeredWall(2)
	box := draw.Transform{Position: frame.Camera.Eye.Add(mgl64.Vec3{0, 0, -2}), Scale: mgl32.Vec3{0.5, 0.5, 0.01}}
	frame.Instances = append(frame.Instances, draw.Instance{Model: draw.Cube, Tint: draw.White, Glow: 1, Transform: box})
	const side = 2 * pictureSide
	// whiteWidth counts the pixels across the middle that are as white as the box.
	whiteWidth := func(picture *image.RGBA) (count int) {
		for x := range side {
			if picture.RGBAAt(x, side/2).B > 250 {
				count++
			}
		}
		return count
	}
	wall := image.Rect(10, 10, 40, 40)
	sharp := r.take(frame, side)
	wallOf := func(picture *image.RGBA) *image.RGBA { return picture.SubImage(wall).(*image.RGBA) }

	frame.Lens = draw.Lens{Aperture: 1, FocusPlace: mgl32.Vec2{0.5, 0.5}}
	onBox := r.take(frame, side)
	if whiteWidth(onBox) != whiteWidth(sharp) || meanDistance(wallOf(onBox), wallOf(sharp)) < 20 {
		t.Errorf("with the focus on the box, it is %d pixels wide for %d, or the wall is sharp", whiteWidth(onBox), whiteWidth(sharp))
	}
	frame.Lens.FocusMetres = 79
	onWall := r.take(frame, side)
	if whiteWidth(onWall) >= whiteWidth(sharp) || meanDistance(wallOf(onWall), wallOf(sharp)) > 1 {
		t.Errorf("with the focus on the wall, the box is %d pixels wide for %d, or the wall is blurred",
			whiteWidth(onWall), whiteWidth(sharp))
	}
}

func TestAPhotographPastTheLimitIsUpscaled(t *testing.T) {
	high := render.Quality{Pipeline: pipeline.Full, Samples: 4, Scale: 2}
	if q := photographQuality(high, image.Pt(3840, 2160)); q.Scale != 1 || q.Samples != 1 {
		t.Errorf("4K is drawn at %+v", q)
	}
	if q := photographQuality(high, image.Pt(7680, 4320)); q.Scale > 0.53 || !q.Effects.Temporal {
		t.Errorf("8K is drawn at %+v", q)
	}
}

func TestAFocusOnTheSkyKeepsFarLandSharp(t *testing.T) {
	r := openTestRenderer(t)
	r.Quality = render.Quality{Pipeline: pipeline.Full}
	frame := chequeredWall(4)
	frame.Sky.Kind = draw.OpenAir
	frame.Camera.Eye[2] = 400
	frame.Camera.Far = 5000
	sharp := r.take(frame, pictureSide)
	frame.Lens = draw.Lens{Aperture: 1, FocusPlace: mgl32.Vec2{0.5, 0.95}}
	if apart := meanDistance(r.take(frame, pictureSide), sharp); apart > 0.5 {
		t.Errorf("a wall 400 m off is blurred by %.1f levels a pixel", apart)
	}
}
