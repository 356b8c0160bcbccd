package journal

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/world/terrain/versions"
	"voxelcade/world/weather"
)

func TestWhatIsWrittenIsReadBack(t *testing.T) {
	want := Journal{End: 40, Setup: Setup{
		Scene:    "sandbox",
		Seed:     -7,
		Size:     Size{W: 640, H: 480},
		At:       Place{-1e9, 0.1, 3},
		Look:     Look{-30, 12.5},
		Time:     new(Hour(6.5)),
		Terrain:  1,
		Weather:  weather.Storm,
		Creative: true,
		Choices:  settings.Choices{"controls.invert_y": "true", "graphics.fov": "80", "graphics.shaders": "pack #1"},
		Saves:    games.Saves{World: `#1 "tänään"`, Replay: []json.RawMessage{[]byte(`{"name":"#1"}`)}},
	}}
	events := []input.Event{
		{Kind: input.Press, Key: input.Named("1")},
		{Kind: input.Release, Key: input.Named("mouse-left")},
		{Kind: input.Move, X: 1.0 / 3, Y: 7},
		{Kind: input.Look, X: -1e-9, Y: 2},
		{Kind: input.Scroll, Y: -1},
		{Kind: input.Scroll, X: 1},
		{Kind: input.Resize},
		{Kind: input.Focus, X: 1},
		{Kind: input.Focus},
		{Kind: input.Text, Text: " #\"ä\u00a0\n"},
		{Kind: input.Pad, Axis: input.RightY, X: -0.5},
	}
	for i, event := range events {
		want.Entries = append(want.Entries, Entry{Tick: int64(i / 2), Event: event})
	}
	content := toText(&want)
	got, err := Parse("j", content)
	if err != nil || !reflect.DeepEqual(*got, want) {
		t.Errorf("%v\n%+v\nfrom\n%s", err, got, content)
	}
}

func TestAJournalAsAPersonTypesIt(t *testing.T) {
	tidy, _ := Parse("j", "voxelcade-journal 1\nscene sandbox\nat 1,2\n30 press w\n31 end\n")
	typed, err := Parse("j", "# mine\r\n\r\nVoxelcade-Journal 1\r\nScene\tSandbox # the game\r\nat 1, 2\r\n  30  PRESS  W  # go\r\n")
	if err != nil || !reflect.DeepEqual(typed, tidy) {
		t.Errorf("%v: %+v", err, typed)
	}
}

func TestAMistakeIsNamedWithItsLine(t *testing.T) {
	badLines := []string{
		"seed x", "size 0x10", "size 99999x10", "at 1", "at 1,nan", "at 3e9,0", "look 0,91", "time 25:00",
		"set graphics.fov=0", "set nothing=1", "colour red", "world", "disk {",
		"-1 press w", "99999999999 end", "5 press", "5 press hyper", "5 jump", "5 look 1", "5 look inf 0",
		"5 pad left-x 2", "5 resize -1 5", "5 focus maybe",
	}
	for _, line := range badLines {
		_, err := Parse("j", "voxelcade-journal 1\nscene sandbox\n"+line)
		if err == nil || !strings.HasPrefix(err.Error(), "j:3: ") {
			t.Errorf("%s: %v", line, err)
		}
	}
}

func TestAJournalThatIsWrongAsAWholeSaysHow(t *testing.T) {
	cases := []struct{ content, want string }{
		{"", "is empty"},
		{"hello", "not a journal"},
		{"voxelcade-journal 2", "update Voxelcade"},
		{"voxelcade-journal 1", "no scene"},
		{"voxelcade-journal 1\n5 press w\n4 press s", "in order"},
		{"voxelcade-journal 1\n5 end\n6 press s", "follow the end"},
	}
	for _, c := range cases {
		if _, err := Parse("j", c.content); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: %v", c.content, err)
		}
	}
}

func TestColoursAndScoresAreNotComments(t *testing.T) {
	parsed, err := Parse("j", "voxelcade-journal 1\nscene hub\nset test.tint=#ABC # blue\nscores Hopper {\"name\": \"#1\"} # mine\n")
	if err != nil {
		t.Fatal(err)
	}
	if content := toText(parsed); !strings.HasSuffix(content, "set test.tint=#aabbcc\nscores hopper {\"name\":\"#1\"}\n0 end\n") {
		t.Error(content)
	}
}

var _ = settings.Register("test", struct {
	Tint settings.Color `key:"tint"`
}{})

func TestAJournalPastTheLimitIsRefusedUnread(t *testing.T) {
	path := filepath.Join(t.TempDir(), "huge.journal")
	if err := errors.Join(os.WriteFile(path, []byte(magic+" 1\n"), 0o644), os.Truncate(path, 300<<20)); err != nil {
		t.Fatal(err)
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := Load(path)
	runtime.ReadMemStats(&after)
	taken := after.TotalAlloc - before.TotalAlloc
	if err == nil || !strings.Contains(err.Error(), "256 MiB") || taken > 1<<20 {
		t.Errorf("%v, after taking %d bytes", err, taken)
	}
}

func TestAJournalHasTheLatestTerrainUnlessItNamesOneOrWasRecordedBeforeThereWasAChoice(t *testing.T) {
	const header, recorded = "voxelcade-journal 1\nscene sandbox\n", "disk {\"to\":\"open\"}\n"
	var written strings.Builder
	if err := NewWriter(&written, &Setup{Scene: "sandbox", Size: DefaultSize}).Flush(); err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]int{
		header:                      versions.Latest,
		header + "terrain 1\n":      1,
		header + recorded:           1,
		written.String() + recorded: versions.Latest,
	} {
		if read, err := Parse("j", text); err != nil || read.Terrain.Version() != want {
			t.Errorf("%q is read as %+v, %v", text, read, err)
		}
	}
	for _, line := range []string{"terrain", "terrain 0", "terrain 99", "terrain one", "weather", "weather hail"} {
		if _, err := Parse("j", header+line); err == nil || !strings.HasPrefix(err.Error(), "j:3: ") {
			t.Errorf("%q gives %v", line, err)
		}
	}
}
