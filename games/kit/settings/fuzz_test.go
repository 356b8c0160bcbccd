package settings

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func FuzzAnyFileLoadsAndKeepsItsValuesThroughASave(f *testing.F) {
	f.Add([]byte("version = 1\n# mine\n[graphics]\nquality = \"high\" # nice\nfov = 8_0\nshaders = 'toon'\n\n" +
		"[controls]\ninvert_y = true\nkeys.screenshot = [\"p\", \"f2\"]\n[audio]\nmusic = 5e1\n"))
	f.Add([]byte("\xff\xfe[\x00a\x00]\x00\r\x00\n\x00"))
	f.Add([]byte("audio.music = 3\n[[audio]]\nmaster = {a = 1}\n\"x\\n\" = \"\"\"\n"))
	f.Add([]byte("graphics = { fov = 80, # wide\n hud = false }\naudio.master = [ # \xe4\r 5 ]\n[interface\nscale = 125"))
	path := filepath.Join(f.TempDir(), "settings.toml")
	f.Fuzz(func(t *testing.T, content []byte) {
		if err := os.WriteFile(path, content, 0o644); err != nil {
			t.Fatal(err)
		}
		choices, complaints := Load(path)
		for _, complaint := range complaints {
			message := complaint.Error()
			if !strings.Contains(message, path) || strings.ContainsAny(message, "\n\r\x1b") || len(message) > 600 {
				t.Fatalf("the message is %q", message)
			}
		}
		fov := choices.Resolve(false).Graphics.FOV
		if inRange := fov >= 30 && fov <= 110; !inRange {
			t.Fatalf("the field of view is %v", fov)
		}
		err := Changes{"audio.music": "35", "graphics.fov": ""}.Save(path)
		delete(choices, "graphics.fov")
		if err == nil {
			choices["audio.music"] = "35"
		} else if _, obstructed := errors.AsType[ObstructedError](err); !obstructed {
			t.Fatal(err)
		}
		if again, _ := Load(path); !maps.Equal(again, choices) {
			t.Fatalf("%v became %v", choices, again)
		}
		copies, _ := filepath.Glob(path + ".*")
		for _, aside := range copies {
			os.Remove(aside)
		}
	})
}
