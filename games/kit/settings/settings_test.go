package settings

import (
	"errors"
	"maps"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
)

func TestPresets(t *testing.T) {
	for _, c := range []struct {
		choices         Choices
		software        bool
		horizon, detail float64
	}{
		{software: true, horizon: 4096, detail: 96},
		{software: false, horizon: 16384, detail: 256},
		{choices: Choices{QualityKey: "high"}, software: true, horizon: 49152, detail: 384},
		{choices: Choices{QualityKey: "ultra"}, horizon: 131072, detail: 512},
		{choices: Choices{QualityKey: "low", "graphics.horizon": "500"}, horizon: 500, detail: 96},
	} {
		if g := c.choices.Resolve(c.software).Graphics; g.Horizon != c.horizon || g.Detail != c.detail {
			t.Errorf("%v, software=%v: %v m, with %v m in full", c.choices, c.software, g.Horizon, g.Detail)
		}
	}
}

func TestEveryDefaultIsAllowedAndSurvivesTheFile(t *testing.T) {
	for quality := range presets {
		want := Choices{QualityKey: quality}.Resolve(false)
		all := Choices{}
		for _, key := range Keys() {
			field := findField(key)
			if err := all.Set(key, field.Text(&want)); err != nil || field.Label == "" {
				t.Errorf("%s: %v", key, err)
			}
		}
		path := filepath.Join(t.TempDir(), "new", "settings.toml")
		if err := Changes(all).Save(path); err != nil {
			t.Fatal(err)
		}
		content := contentOf(t, path)
		if got, complaints := Load(path); !maps.Equal(got, all) || complaints != nil {
			t.Errorf("%s: %v\n%s", quality, complaints, content)
		}
		var strict struct {
			Version int `toml:"version"`
		}
		if err := toml.Unmarshal([]byte(content), &strict); err != nil || strict.Version != 1 {
			t.Errorf("%s: version %d, %v\n%s", quality, strict.Version, err, content)
		}
	}
}

func TestEverySharedHintBelongsToASetting(t *testing.T) {
	for key, hint := range sharedHints {
		if field := findField(key); field == nil || field.Hint != hint {
			t.Errorf("no setting has the hint for %s", key)
		}
	}
}

func TestValuesAsPeopleWriteThem(t *testing.T) {
	got, complaints := Load(fileWith(t, `[controls.keys]
screenshot = ["K", 'pad-x']
Statistics = "none"
full-screen = "escape"
[audio]
music = "35%"
[interface]
scale = 125.0
`))
	want := Choices{
		"controls.keys.screenshot": "k pad-x",
		"controls.keys.statistics": "none",
		"audio.music":              "35",
		"interface.scale":          "125",
	}
	if !maps.Equal(got, want) || len(complaints) != 1 || !strings.Contains(complaints[0].Error(), "opens a menu") {
		t.Errorf("%v, %v", got, complaints)
	}
	for text, want := range map[string]bool{
		"#4CAF50": true, "4caf50": true, "#fa0": true, "0x4caf50": true,
		"#4caf5": false, "+4caf5": false, "green": false, "": false,
	} {
		if _, ok := ParseColor(text); ok != want {
			t.Errorf("%q: %v", text, ok)
		}
	}
}

func TestLiveSettingsKeepOnlyWhatWasChanged(t *testing.T) {
	l := NewLive(Choices{"graphics.fov": "90", "graphics.horizon": "512"}, true)
	before := l.Choices()
	l.Set(QualityKey, "high")
	l.Flip(FullScreenKey)
	if g := l.Graphics; g.Horizon != 49152 || g.FOV != 90 || !g.FullScreen || l.TakeUnsaved() != nil {
		t.Errorf("%+v", g)
	}
	l.MarkForSaving(before)
	want := Changes{QualityKey: "high", FullScreenKey: "true", "graphics.horizon": ""}
	if got := l.TakeUnsaved(); !maps.Equal(got, want) || l.TakeUnsaved() != nil {
		t.Errorf("%v", got)
	}
	l.Restore(before)
	if l.Graphics.Horizon != 512 {
		t.Errorf("%+v", l.Graphics)
	}
}

func TestABadValueIsNamedAndTheRestKept(t *testing.T) {
	const file = `version = 1
[Graphics]
fov = 0
horizon = -1
VSync = false # no waiting
sparkle = 3
detail = nan
[controls]
sensitivity = 2
invert_y = tr`
	asWindowsSavesIt := "\ufeff" + strings.ReplaceAll(file, "\n", "\r\n")
	got, complaints := Load(fileWith(t, asWindowsSavesIt))
	if want := (Choices{"graphics.vsync": "false", "controls.sensitivity": "2"}); !maps.Equal(got, want) {
		t.Errorf("kept %v", got)
	}
	said := errors.Join(complaints...).Error()
	for _, want := range []string{":3: graphics.fov", ":4: graphics.horizon", "graphics.sparkle", ":7: graphics.detail", ":10: "} {
		if !strings.Contains(said, want) {
			t.Errorf("%q is missing from:\n%s", want, said)
		}
	}
}

func TestAFileCutOffAnywhereKeepsItsWholeLines(t *testing.T) {
	const file = "version = 1\n[graphics]\nfov = 90\nquality = \"high\"\n[controls]\ninvert_y = true\n"
	for n := range len(file) {
		got, _ := Load(fileWith(t, file[:n]+strings.Repeat("\x00", n%3)))
		if whole := n > strings.Index(file, "\nquality"); whole && got.Resolve(false).Graphics.FOV != 90 {
			t.Errorf("cut at %d: %v", n, got)
		}
	}
}
