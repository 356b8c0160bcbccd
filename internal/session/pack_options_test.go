package session_test

import (
	"maps"
	"strings"
	"testing"

	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/internal/session/sessiontest"
)

func openSettingsWith(t *testing.T, pack string) sessiontest.Player {
	player := sessiontest.Begin(t, "hopper", 1, settings.Choices{settings.ShadersKey: pack})
	player.Tap("escape")
	player.Menus.OpenSettings()
	player.Wait(30)
	return player
}

// pressUntil presses a key until a widget has the focus, and returns the names of those that had it on the way.
func pressUntil(t *testing.T, player sessiontest.Player, key, widget string) (visited string) {
	for range 100 {
		player.Tap(key)
		_, focused := player.UI.Focused()
		if !strings.HasSuffix(visited, focused.Name+" ") {
			visited += focused.Name + " "
		}
		if focused.Name == widget {
			return visited
		}
	}
	t.Fatalf("%s never leads to %s, only to %s", key, widget, visited)
	return ""
}

func TestAPacksOptionsAreSetAndSavedWithEachDevice(t *testing.T) {
	const length = "shaders.trails.length"
	want := settings.Changes{length: "0.6"}
	for _, prefix := range []string{"", "pad-"} {
		accept := map[string]string{"": "enter", "pad-": "pad-a"}[prefix]
		player := openSettingsWith(t, "trails")
		pressUntil(t, player, prefix+"down", length)
		player.Tap(prefix + "right")
		pressUntil(t, player, prefix+"down", "Save")
		player.Tap(accept)
		if saved := player.Settings.TakeUnsaved(); !maps.Equal(saved, want) {
			t.Errorf("with %sright, %v is saved", prefix, saved)
		}
	}

	player := openSettingsWith(t, "trails")
	for _, widget := range []string{"Options", length, "Save"} {
		place, _ := player.UI.Locate(ui.ID{Name: widget})
		player.Click(float64(place.X+place.W-4), float64(place.Middle().Y()))
		player.Wait(40)
	}
	if saved := player.Settings.TakeUnsaved(); saved[length] != "4" {
		t.Errorf("with the mouse, %v is saved", saved)
	}
}

func TestAPacksOptionsMoveNoOtherRow(t *testing.T) {
	without := pressUntil(t, openSettingsWith(t, "crt"), "down", "Save")
	with := pressUntil(t, openSettingsWith(t, "trails"), "down", "shaders.trails.length")
	if strings.TrimSuffix(without, "Save ") != strings.TrimSuffix(with, "shaders.trails.length ") {
		t.Errorf("without options the rows are %s, and with them %s", without, with)
	}
}
