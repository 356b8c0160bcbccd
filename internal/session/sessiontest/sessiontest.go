// Package sessiontest plays a session for a test, through the menus as a journal would.
package sessiontest

import (
	"encoding/json"
	"strings"
	"testing"

	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/internal/journal"
	"voxelcade/internal/session"
)

// Facts holds the keys of a session's state that tests most often read.
type Facts struct {
	Scene, Hash, Mode string
	Paused, Over      bool
	Score             int
	Position          []float64
}

// Player gives a session its input. Each method returns the facts that result.
type Player struct{ *session.Session }

// Begin opens a scene without a window, until the test ends.
func Begin(t *testing.T, scene string, seed int64, choices settings.Choices) Player {
	t.Helper()
	setup := &journal.Setup{Scene: scene, Seed: seed, Size: journal.DefaultSize, Choices: choices}
	opened, err := session.New(setup, session.Options{SoftwareDriver: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { opened.Scene.Close() })
	return Player{opened}
}

// Facts reads the session's state.
func (p Player) Facts() Facts {
	var facts Facts
	if err := json.Unmarshal([]byte(p.State()), &facts); err != nil {
		panic(err)
	}
	return facts
}

// Wait runs some ticks with no new input.
func (p Player) Wait(ticks int) Facts {
	for range ticks {
		p.Step()
	}
	return p.Facts()
}

// Tap presses and releases each of some keys in turn, one to a tick. Spaces separate their names.
func (p Player) Tap(names string) Facts {
	for _, key := range input.Bind(strings.Fields(names)...) {
		p.Queue.Add(input.Event{Kind: input.Press, Key: key})
		p.Queue.Add(input.Event{Kind: input.Release, Key: key})
		p.Step()
	}
	return p.Facts()
}

// Click moves the pointer to a place in the window, and taps the left button.
func (p Player) Click(x, y float64) Facts {
	p.Queue.Add(input.Event{Kind: input.Move, X: x, Y: y})
	return p.Tap("mouse-left")
}
