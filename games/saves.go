package games

import (
	"encoding/json"
	"fmt"
	"image"

	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

// Saves tells a scene where saved worlds are, and what it may do with them.
// With the zero value, it plays a fresh world and keeps nothing.
type Saves struct {
	// Folder holds the player's data.
	Folder string
	// World is the name of the world that was asked for, if one was.
	World string
	// Writable is set when a person plays. Otherwise none of the player's files may change.
	Writable bool
	// SeedChosen says that the Start's seed was asked for, rather than drawn at random.
	SeedChosen bool

	// What a scene learns from the disk is input, so a journal holds it too.
	// While one is recorded, Record adds to it; while one is replayed, Replay is all that was added.
	// Journal is its path in either case, beside which copies of worlds lie.
	Journal string
	Record  func(json.RawMessage)
	Replay  []json.RawMessage
	// RecordForReport, if set, is given the same for the journal of a crash report, with nothing private in it.
	// HideName, if set, is given each name that such a report is to leave out.
	RecordForReport func(json.RawMessage)
	HideName        func(name string)
	// CopyLimit is set for a journal that the player did not ask for. A world of more bytes
	// is not copied, and a copy that fails is not mentioned.
	CopyLimit int64
}

// ReportJournal is the name of the journal in a crash report.
const ReportJournal = "run.journal"

// WorldCopy returns the path of the nth world that a journal opens, counting from 1.
func WorldCopy(journal string, n int) string { return fmt.Sprintf("%s.%d.db", journal, n) }

// Saver is a scene that keeps files of its own. Its Close saves them too, but does not wait for the disk.
type Saver interface {
	// OpenError returns why the scene could not open, if so. The shell then ends with that message.
	OpenError() error
	// TickInBackground is called in every tick that another scene is shown, so that saving goes on.
	TickInBackground()
	// PaintInBackground shows, over that other scene, if saving fails.
	PaintInBackground(u *ui.Context)
	// Flush saves now, and waits for the disk. It returns nil unless that refuses.
	Flush() *Unsaved
	// SaveElsewhere writes the world that Flush could not into a folder, and returns its name and its file.
	SaveElsewhere(folder string) (name, path string, err error)
	// Finish follows the last Close of a run, and returns once everything is on the disk.
	Finish() error
}

// Unsaved is play that would be lost if the program ended now.
type Unsaved struct {
	// What is words such as: 12 minutes of play in “Home”.
	What string
	Why  error
}

// Camera draws a picture without touching the window, and leaves out its canvas. It returns nil if it cannot.
type Camera func(width, height int, fill func(*draw.Frame)) *image.RGBA
