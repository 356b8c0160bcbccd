package settings

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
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
		want, all := Choices{QualityKey: quality}.Resolve(false), Choices{}
		for _, f := range fieldsOf(&want) {
			if err := all.Set(f.key, fmt.Sprint(f.value)); err != nil {
				t.Error(err)
			}
		}
		path := filepath.Join(t.TempDir(), "new", "settings.toml")
		if err := errors.Join(all.Create(path), Choices{}.Create(path)); err != nil { // the second must not overwrite
			t.Fatal(err)
		}
		if got, complaints := Load(path); got.Resolve(true) != want || complaints != nil {
			t.Errorf("%s: %v, %v", quality, got, complaints)
		}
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
