package settings

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
)

func load(t *testing.T, content string) (Choices, []error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "settings.toml")
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return Load(path)
}

func TestPresets(t *testing.T) {
	for _, c := range []struct {
		choices         Choices
		software        bool
		horizon, detail float64
	}{
		{nil, true, 2048, 96}, {nil, false, 16384, 256}, {Choices{QualityKey: "high"}, true, 49152, 384},
		{Choices{QualityKey: "low", "graphics.horizon": "500"}, false, 500, 96},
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
			if err := all.Set(key, find(key).Text(&want)); err != nil || find(key).Label == "" {
				t.Errorf("%s: %v", key, err)
			}
		}
		path := filepath.Join(t.TempDir(), "new", "settings.toml")
		if err := Changes(all).Save(path); err != nil {
			t.Fatal(err)
		}
		var strict map[string]any
		content, _ := os.ReadFile(path)
		if got, complaints := Load(path); !maps.Equal(got, all) || complaints != nil || toml.Unmarshal(content, &strict) != nil || strict["version"] != int64(1) {
			t.Errorf("%s: %v\n%s", quality, complaints, content)
		}
	}
}

func TestValuesAsPeopleWriteThem(t *testing.T) {
	got, complaints := load(t, "[controls.keys]\nscreenshot = [\"K\", 'pad-x']\nStatistics = \"none\"\nfull-screen = \"escape\"\n[audio]\nmusic = \"35%\"\n[interface]\nscale = 125.0\n")
	want := Choices{"controls.keys.screenshot": "k pad-x", "controls.keys.statistics": "none", "audio.music": "35", "interface.scale": "125"}
	if !maps.Equal(got, want) || len(complaints) != 1 || !strings.Contains(complaints[0].Error(), "opens a menu") {
		t.Errorf("%v, %v", got, complaints)
	}
	for text, want := range map[string]bool{"#4CAF50": true, "4caf50": true, "#fa0": true, "0x4caf50": true, "#4caf5": false, "+4caf5": false, "green": false, "": false} {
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
	if g := l.Graphics; g.Horizon != 49152 || g.FOV != 90 || !g.FullScreen || l.Unsaved() != nil {
		t.Errorf("%+v", g)
	}
	l.Keep(before)
	if got := l.Unsaved(); !maps.Equal(got, Changes{QualityKey: "high", FullScreenKey: "true", "graphics.horizon": ""}) || l.Unsaved() != nil {
		t.Errorf("%v", got)
	}
	l.Restore(before)
	if l.Graphics.Horizon != 512 {
		t.Errorf("%+v", l.Graphics)
	}
}

func TestABadValueIsNamedAndTheRestKept(t *testing.T) {
	got, complaints := load(t, "\ufeffversion = 1\r\n[Graphics]\r\nfov = 0\r\nhorizon = -1\r\nVSync = false # no waiting\r\nsparkle = 3\r\ndetail = nan\r\n[controls]\r\nsensitivity = 2\r\ninvert_y = tr")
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
		got, _ := load(t, file[:n]+strings.Repeat("\x00", n%3))
		if whole := n > strings.Index(file, "\nquality"); whole && got.Resolve(false).Graphics.FOV != 90 {
			t.Errorf("cut at %d: %v", n, got)
		}
	}
}
