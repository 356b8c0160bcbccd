// Package games defines what the shell needs of a scene. Each game is a package below this one.
package games

import (
	"encoding/json"

	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/render/draw"
	"voxelcade/world/stream"
)

// TickRate is how many ticks make a second.
const TickRate = 60

// Scene is one game. All its methods are called on one goroutine.
//
// What Tick does depends only on the Start and the input so far: never on a
// clock, the graphics settings, or whether and when Draw was called.
type Scene interface {
	// Tick advances the rules by one tick.
	Tick(in *input.State)
	// Draw fills a frame. A headless run never calls it.
	Draw(f *draw.Frame, m Moment)
	// Status says what the scene wants of the window, and how its loading goes.
	Status() Status
	// State returns a digest of the rules' whole state, and a JSON object of its main facts.
	State() (hash uint64, facts json.RawMessage)
	// Close stops whatever the scene runs in the background.
	Close()
}

// Start is how a scene begins.
type Start struct {
	Seed int64
	// Settings belongs to the shell, which may change the graphics between frames.
	Settings *settings.Settings

	// The rest is for scenes with a world to stand in.
	At       []float64 // x, y, z; or x, z to stand on the ground; or none for the usual start
	Look     []float64 // yaw and pitch in degrees, or none
	Time     *float64  // hours after midnight
	Creative bool
}

// Moment is when, between two ticks, a frame is drawn.
type Moment struct {
	// Blend is how far the frame is from the tick before last to the last, 0 to 1.
	Blend float64
	// Look is pointer motion that no tick has seen yet, so that the view can turn at once.
	Look [2]float64
	// Still asks for a finished picture: wait for loading, and skip any easing.
	Still bool
	// Label returns what the player's keyboard prints on a key.
	Label func(input.Key) string
}

// Status is what a scene tells the shell after each frame.
type Status struct {
	Capture bool // the pointer is hidden and turns the view
	Loading bool // streaming has not caught up
	Stream  stream.Stats
}

// Describer is a scene with something to add to the statistics overlay.
type Describer interface{ Describe() []string }
