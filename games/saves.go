package games

import (
	"encoding/json"
	"image"

	"voxelcade/render/draw"
)

// Saves tells a scene where saved worlds are, and what it may do with them.
// With the zero value, it plays a fresh world and keeps nothing.
type Saves struct {
	Folder string // of the player's data
	World  string // the world asked for by name, if any
	// Writable is set when a person plays. Otherwise none of the player's files may change.
	Writable bool
	// SeedChosen says that the Start's seed was asked for, rather than drawn at random.
	SeedChosen bool

	// What a scene learns from the disk is input, so a journal holds it too.
	// While one is recorded, Note adds to it; while one is replayed, Noted is all that was added.
	// Journal is its path in either case, beside which copies of worlds lie.
	Journal string
	Note    func(json.RawMessage)
	Noted   []json.RawMessage
	// CopyLimit is set for a journal that the player did not ask for. A world of more bytes
	// is not copied, and a copy that fails is not mentioned.
	CopyLimit int64
}

// Saver is a scene that keeps files of its own. Its Close saves them too, but does not wait for the disk.
type Saver interface {
	// Refused returns why the scene could not open, if so. The shell then ends with that message.
	Refused() error
	// Finish follows the last Close of a run, and returns once everything is on the disk.
	Finish() error
}

// Camera draws a picture without touching the window, and leaves out its canvas. It returns nil if it cannot.
type Camera func(width, height int, fill func(*draw.Frame)) *image.RGBA
