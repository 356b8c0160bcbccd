package worldscreen

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"voxelcade/games"
	"voxelcade/render/draw"
)

func TestPlayIsSavedWithinASecondAndAtAPause(t *testing.T) {
	dir := t.TempDir()
	r := newRun(t, fromCommandLine(dir)).do("b")
	saved := func() int64 {
		check(t, r.waitForDisk())
		return listed(t, dir)[0].Ticks
	}
	r.wait(games.TickRate - 10)
	if ticks := saved(); ticks < 6 {
		t.Errorf("%d ticks are saved", ticks)
	}
	r.TickPaused()
	if saved() != int64(len(r.events)) {
		t.Errorf("%d of %d ticks are saved in a pause", saved(), len(r.events))
	}
}

func TestAFailingDiskIsShownAndLosesNothing(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data")
	check(t, os.WriteFile(dir, nil, 0o644))
	r := newRun(t, fromCommandLine(dir)).do("b")
	_ = r.waitForDisk()
	r.do("b").want(`{"Seed":5,"Height":2}`)
	if r.session.indicator.look.label != "Not saving" || len(r.said) != 1 || !strings.Contains(r.said[0], dir) {
		t.Errorf("it said %q", r.said)
	}
	r.do("w w w w w")
	isRedLetter := func(v draw.CanvasVertex) bool {
		return v.Kind == draw.KindGlyph && v.Color[0] > 250 && v.Color[1] < 150 && v.Color[3] > 200
	}
	if !slices.ContainsFunc(r.frame.Canvas.Vertices, isRedLetter) {
		t.Error("there are no red words on the screen")
	}
	r.do("f12 n enter")
	if r.playing || !strings.Contains(r.errorNotice(), "is not saved") {
		t.Errorf("it left a world that is not saved: %q", r.errorNotice())
	}
	check(t, os.Remove(dir))
	r.end()
	newRun(t, fromCommandLine(dir)).want(`{"Seed":5,"Height":2}`)
}

func TestHalfATickIsNeverSaved(t *testing.T) {
	dir := t.TempDir()
	r := newRun(t, fromCommandLine(dir)).do("b")
	r.TickPaused()
	func() {
		defer func() { _ = recover() }()
		r.do("x")
	}()
	r.end()
	newRun(t, fromCommandLine(dir)).want(`{"Seed":5,"Height":1}`)
}

func TestAWorldThatCannotBeSavedIsTriedAgainInTheHub(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data")
	check(t, os.WriteFile(dir, nil, 0o644))
	r := newRun(t, fromCommandLine(dir)).do("b")
	r.wait(3 * games.TickRate)
	r.Close()
	r.waitAway()
	unsaved := r.Flush()
	if unsaved == nil || !strings.HasPrefix(unsaved.What, "3 seconds of play") || !r.session.indicator.look.alarming {
		t.Fatalf("it would lose %+v", unsaved)
	}
	check(t, os.Remove(dir))
	r.waitAway()
	worlds := listed(t, dir)
	if len(worlds) != 1 || worlds[0].Chunks != 1 || r.session.indicator.look.alarming || r.Flush() != nil {
		t.Errorf("once there is room, there is %+v", worlds)
	}
}

func TestBlocksAreNeverSavedAheadOfThePlayer(t *testing.T) {
	dir := t.TempDir()
	check(t, newRun(t, fromCommandLine(dir)).do("b b").Finish())
	newRun(t, fromCommandLine(dir)).want(`{"Seed":5,"Height":2}`)
}
