package photo

import (
	"image"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

// meadow is a studio with a floor at a height of 0, at nine in the morning.
type meadow struct{}

func (meadow) CameraSpeed() float64 { return 2 }

func (meadow) Hour() float64 { return 9 }

func (meadow) MoveCamera(eye, way mgl64.Vec3) mgl64.Vec3 {
	moved := eye.Add(way)
	moved[1] = max(moved[1], 0)
	return moved
}

func openOn(studio games.Studio) *Mode {
	m := New(&settings.NewLive(nil, false).Settings, audio.NewMixer())
	m.Observe(input.Event{Kind: input.Resize, X: 1280, Y: 720})
	m.Open(draw.Camera{Eye: mgl64.Vec3{0, 1, 0}, FOV: 1}, studio, ui.Gold)
	m.Advance(1)
	return m
}

func (m *Mode) tap(names ...string) {
	for _, name := range names {
		m.Observe(input.Event{Kind: input.Press, Key: input.Named(name)})
		m.Observe(input.Event{Kind: input.Release, Key: input.Named(name)})
		m.Advance(2)
	}
}

// hold keeps some events in force for a second, and returns the photo that is then asked for.
func (m *Mode) hold(events ...input.Event) (photo *games.Photo) {
	for _, e := range events {
		m.Observe(e)
	}
	for range games.TickRate {
		m.Advance(1)
		photo = m.Aim(games.TickSeconds)
	}
	return photo
}

func (m *Mode) developed() *draw.Frame {
	f := new(draw.Frame)
	f.Reset(1280, 720)
	m.Develop(f)
	return f
}

func TestAGamepadAloneFliesSetsTheLensAndTakesThePicture(t *testing.T) {
	m := openOn(meadow{})
	photo := m.hold(
		input.Event{Kind: input.Pad, Axis: input.LeftY, X: -1},
		input.Event{Kind: input.Press, Key: input.Named("pad-left-trigger")},
	)
	if eye := photo.Camera.Eye; eye.Z() > -1 || eye.Y() != 0 || photo.Hour != 9 {
		t.Errorf("forward and down led to %v, at hour %v", eye, photo.Hour)
	}
	if _, focused := m.ui.Focused(); focused.Name != "fov" {
		t.Errorf("the stick moved the panel's focus to %v", focused)
	}
	m.tap("pad-down", "pad-down", "pad-right", "pad-down", "pad-right", "pad-y")
	if f := m.developed(); f.Tone.Stops <= 0 || f.Lens.Aperture <= 0 {
		t.Errorf("the exposure is %v and the lens %+v", f.Tone.Stops, f.Lens)
	}
	_, asked := m.TakeRequest()
	_, askedAgain := m.TakeRequest()
	if !asked || askedAgain {
		t.Errorf("one press asked for a picture: %t, and for another: %t", asked, askedAgain)
	}
	m.tap("pad-b")
	if m.IsOpen() {
		t.Error("it is still open")
	}
}

func TestAClickMovesTheFocusUnlessItIsOnThePanel(t *testing.T) {
	m := openOn(meadow{})
	for _, at := range []image.Point{{X: 320, Y: 540}, {X: 1000, Y: 30}} {
		m.Observe(input.Event{Kind: input.Move, X: float64(at.X), Y: float64(at.Y)})
		m.tap("mouse-left")
		if got := m.developed().Lens.FocusPlace; got != (mgl32.Vec2{0.25, 0.25}) {
			t.Errorf("after a click at %v, the focus is at %v", at, got)
		}
	}
}

func TestWithoutAStudioTheCameraStays(t *testing.T) {
	m := openOn(nil)
	photo := m.hold(input.Event{Kind: input.Press, Key: input.Named("w")}, input.Event{Kind: input.Press, Key: input.Named("l")})
	if want := (draw.Camera{Eye: mgl64.Vec3{0, 1, 0}, FOV: 1}); photo.Camera != want {
		t.Errorf("it is %+v", photo.Camera)
	}
}

func TestALargePictureKeepsTheWindowsShapeWithinTheDriversLimit(t *testing.T) {
	largest := sizes[len(sizes)-1]
	for _, c := range []struct {
		window  image.Point
		maxEdge int
		want    image.Point
	}{
		{image.Pt(1280, 720), 16384, image.Pt(7680, 4320)},
		{image.Pt(600, 800), 4096, image.Pt(3072, 4096)},
		{image.Pt(500, 500), 16384, image.Pt(6325, 6325)},
		{image.Pt(20000, 1), 16384, image.Pt(7680, 1)},
	} {
		if got := largest.Pixels(c.window, c.maxEdge, 40e6); got != c.want {
			t.Errorf("%v gives %v, want %v", c.window, got, c.want)
		}
	}
}
