package viewer

import (
	"math"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"
)

func viewEmptyFile(t *testing.T, name string) *harness {
	t.Helper()
	path := filepath.Join(t.TempDir(), name+".vol")
	air := volumeOf(3, 3, 3, func(_, _, _ int) byte { return 0 })
	if err := air.Save(path); err != nil {
		t.Fatal(err)
	}
	game, err := Load(path)
	if err != nil {
		t.Fatal(err)
	}
	return newHarness(game.Open)
}

func TestAnEmptyFileShowsAnEmptyTable(t *testing.T) {
	h := viewEmptyFile(t, "empty")
	h.send(movePointer(640, 300), scroll(5))
	frame := h.drawFrame(1, 1)
	if len(frame.Volumes) != 0 {
		t.Errorf("%d volumes are drawn", len(frame.Volumes))
	}
	if len(frame.Instances) == 0 {
		t.Error("no table is drawn")
	}
	if distance := frame.Camera.Eye.Len(); math.IsNaN(distance) || distance >= 1000 {
		t.Errorf("the camera is at %v", frame.Camera.Eye)
	}
	if _, facts := h.State(); !strings.HasPrefix(string(facts), `{"voxels":0,"faces":0,"quads":0,`) {
		t.Errorf("the state is %s", facts)
	}
}

func TestALongNameLosesItsMiddle(t *testing.T) {
	title := viewEmptyFile(t, "first"+strings.Repeat("ä", 90)+"last").model.card.title
	if utf8.RuneCountInString(title) > 40 {
		t.Errorf("the title %q is too long", title)
	}
	if !strings.HasPrefix(title, "first") || !strings.HasSuffix(title, "last") {
		t.Errorf("the title %q has lost one of its ends", title)
	}
}
