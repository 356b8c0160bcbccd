// Package photo is photo mode: a free camera, a lens and the time of day, over any scene.
//
// Like the workbench, it stands between the window and the game and keeps all the input while it is open.
// It changes only the picture, so a journal replays the same without it.
package photo

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/internal/freecam"
	"voxelcade/render/draw"
)

// Mode is photo mode in one window. The zero value cannot be used.
type Mode struct {
	settings *settings.Settings
	ui       *ui.Context
	controls controls
	// layOutPanel is kept so that the method's value is not allocated in each frame.
	layOutPanel func()

	isOpen, hidesPanel, wantsPicture bool
	// studio is nil where the camera is fixed.
	studio  games.Studio
	camera  freecam.Camera
	choices choices
	photo   games.Photo
}

// choices is what the panel sets.
type choices struct {
	fovDegrees, hour, stops float64
	blurPercent             float64
	// The focus is on what lies at focusPlace if it follows the mark, and otherwise at focusMetres.
	followsMark bool
	focusPlace  mgl32.Vec2
	focusMetres float64

	showsPlayer, showsGrid bool
	size                   int
}

// New returns photo mode, closed.
func New(chosen *settings.Settings, sound *audio.Mixer) *Mode {
	m := &Mode{settings: chosen, ui: ui.New(&chosen.Interface, sound)}
	m.layOutPanel = m.layOut
	m.choices = choices{followsMark: true, focusMetres: 8, showsPlayer: true}
	return m
}

// Open starts from the camera that the scene last had. The lens is reset, and the size of the picture is kept.
func (m *Mode) Open(camera draw.Camera, studio games.Studio, accent draw.Color) {
	m.isOpen = true
	m.hidesPanel = false
	m.wantsPicture = false
	m.studio = studio
	m.camera = freecam.Camera{Camera: camera}
	m.controls.reset()
	m.ui.Reset()
	m.ui.Accent = accent

	c := &m.choices
	c.fovDegrees = mgl64.RadToDeg(camera.FOV)
	c.stops = 0
	c.blurPercent = 0
	c.focusPlace = mgl32.Vec2{0.5, 0.5}
	if openAir, hasDay := studio.(games.OpenAirStudio); hasDay {
		c.hour = openAir.Hour()
	}
}

// Close gives the input back to the game.
func (m *Mode) Close() {
	m.isOpen = false
	m.studio = nil
}

// IsOpen reports whether photo mode has the window.
func (m *Mode) IsOpen() bool { return m.isOpen }

// Captures reports whether the pointer is turning the camera.
func (m *Mode) Captures() bool { return m.controls.isLooking }

// Cursor returns the shape of the pointer.
func (m *Mode) Cursor() ui.Cursor { return m.ui.Cursor() }

// Blurs reports whether the lens is in use, which takes the full pipeline.
func (m *Mode) Blurs() bool { return m.isOpen && m.choices.blurPercent > 0 }

// TakeRequest returns the size that the player wants a picture in, once for each time that they ask.
func (m *Mode) TakeRequest() (size Size, asked bool) {
	asked = m.wantsPicture
	m.wantsPicture = false
	return sizes[m.choices.size], asked
}

// Advance runs the panel and the keys for some ticks.
func (m *Mode) Advance(ticks int) {
	for i := 0; i < ticks && m.isOpen; i++ {
		m.controls.beginTick()
		m.ui.Tick(&m.controls.panel, m.layOutPanel)
		m.readKeys(&m.controls.panel)
	}
}

// Aim moves the camera on by some time, and returns how the scene is to be drawn.
func (m *Mode) Aim(seconds float64) *games.Photo {
	const longestStepSeconds, usualFOVDegrees = 0.25, 70
	seconds = min(seconds, longestStepSeconds)
	look := m.controls.takeLook()
	if m.studio != nil {
		in := &m.controls.all
		// A long lens turns slowly, so that the picture moves as it would through any other.
		slowing := math.Min(m.choices.fovDegrees/usualFOVDegrees, 1)
		m.camera.Turn(look.Add(freecam.TurnPixels(in, seconds)).Mul(slowing), &m.settings.Controls)
		m.camera.MetresPerSecond = m.studio.CameraSpeed()
		m.camera.Eye = m.studio.MoveCamera(m.camera.Eye, m.camera.Fly(in, seconds))
		m.camera.FOV = mgl64.DegToRad(m.choices.fovDegrees)
	}
	m.photo = games.Photo{Camera: m.camera.Camera, Hour: m.choices.hour, HidesPlayer: !m.choices.showsPlayer}
	return &m.photo
}

// Develop takes the scene's words and signs out of a frame that it has drawn, and applies the lens and the exposure.
func (m *Mode) Develop(f *draw.Frame) {
	c := &m.choices
	f.Canvas.Clear()
	f.Tone.Stops += float32(c.stops)
	f.Lens = draw.Lens{Aperture: float32(c.blurPercent / 100), FocusPlace: c.focusPlace}
	if !c.followsMark {
		f.Lens.FocusMetres = float32(c.focusMetres)
	}
}

// Paint draws the panel and the guides, which no picture shows.
func (m *Mode) Paint(c *draw.Canvas, blend float64, keyLabel func(input.Key) string) {
	m.ui.Paint(c, blend, false, keyLabel, m.layOutPanel)
}
