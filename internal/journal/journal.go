// Package journal reads and writes the record of a run: its setup, then every
// input event with its tick. docs/command-line.md gives the format.
package journal

import (
	"voxelcade/games"
	"voxelcade/games/kit/input"
)

const (
	magic   = "voxelcade-journal"
	version = 1

	maxFileBytes = 256 << 20
	// MaxTick is the length of the longest journal: a day.
	MaxTick = 24 * 60 * 60 * games.TickRate
	// maxMotion bounds the numbers of an event, in pixels or steps.
	maxMotion = 1e9
)

// verbs names each kind of event.
var verbs = []string{
	input.Press:   "press",
	input.Release: "release",
	input.Move:    "move",
	input.Look:    "look",
	input.Scroll:  "scroll",
	input.Resize:  "resize",
	input.Focus:   "focus",
	input.Text:    "text",
	input.Pad:     "pad",
}

// Entry is an event and the tick that sees it. The first tick is 0.
type Entry struct {
	Tick int64
	input.Event
}

// Journal is one run.
type Journal struct {
	Setup
	Entries []Entry
	// End is how many ticks are played.
	End int64
}
