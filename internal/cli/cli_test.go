package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"voxelcade/games/kit/settings"
	"voxelcade/internal/xvfb"
)

func TestAMistakeGetsOneLineAndItsStatus(t *testing.T) {
	xvfb.Home(t)
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("notes.txt", []byte("These are only notes.\n"), 0o644))
	cases := []struct {
		line   string
		status int
		want   string
	}{
		{"play chess", exitMisused, "sandbox"},
		{"shot sandbox", exitMisused, "--output"},
		{"play --size 10", exitMisused, "1280x720"},
		{"play --at=-5,1e30", exitMisused, "X,Y,Z"},
		{"play --quality extreme", exitMisused, "low, medium, high, ultra"},
		{"play --set graphics.fov=0", exitMisused, "30 to 110"},
		{"play hopper --set hopper.road=60 --set hopper.water=30", exitMisused, "add up to 100"},
		{"play --set hopper.keys.left=tab", exitMisused, "opens a menu"},
		{"play --view wire", exitMisused, "holes"},
		{"bench mesh --count 0", exitMisused, "--count"},
		{"bench mesh --threads 1,0", exitMisused, "--threads"},
		{"bench mesh --volume moon", exitMisused, "hills"},
		{"bench mesh --mesher naive --shading smooth", exitMisused, "plain"},
		{"bench mesh --from disk", exitMisused, "bytes"},
		{"bench mesh --against true --threads 1,2", exitMisused, "one thread"},
		{"bench mesh notes.txt --from bytes --from 1,2,3", exitMisused, "two corners"},
		{"bench mesh --from 0,0,0 --to 1,2,3", exitMisused, "name one"},
		{"bench mesh --against=", exitMisused, "--against"},
		{"bench mesh --against true --timeout 0s", exitMisused, "--timeout"},
		{"bench mesh --write vols --plot p.png", exitMisused, "times nothing"},
		{"bench mesh notes.txt --plot notes.txt", exitMisused, "being read"},
		{"bench mesh --plot missing/p.png", exitFailed, "cannot write missing/p.png"},
		{"bench stream --threads 1,2", exitMisused, "one number"},
		{"bench mesh --cpuprofile missing/cpu.prof", exitFailed, "cannot write missing/cpu.prof"},
		{"bench mesh --write notes.txt", exitFailed, "cannot make the folder"},
		{"version --pprof everywhere", exitMisused, "6060"},
		{"bench mesh --least 9999h", exitMisused, "--least"},
		{"bench stream --flight -1s", exitMisused, "--flight"},
		{"bench frames sandbox --frames -3", exitMisused, "--frames"},
		{"replay j --headless -o x.png", exitMisused, "--headless"},
		{"replay missing.txt --headless", exitFailed, "cannot read missing.txt"},
		{"replay notes.txt --headless", exitFailed, "not a journal"},
		{"bench mesh notes.txt", exitFailed, "notes.txt"},
	}
	for _, c := range cases {
		got := runLine(c.line)
		if got.status != c.status || !strings.Contains(got.log, c.want) || !got.isOneLine() || got.out != "" {
			t.Errorf("%s: %+v", c.line, got)
		}
	}
}

func TestTheManualNamesEverySetting(t *testing.T) {
	pages, err := filepath.Glob("../../docs/*.md")
	must(t, err)
	var manual []byte
	for _, page := range pages {
		manual = append(manual, mustRead(t, page)...)
	}
	for _, key := range settings.Keys() {
		pattern := "`" + key + "`"
		// A game's key bindings share one row of the manual.
		if table, action, isBinding := strings.Cut(key, ".keys."); isBinding {
			pattern = "`" + table + ".keys`.*`" + action + "`"
		}
		if !regexp.MustCompile(pattern).Match(manual) {
			t.Errorf("%s is missing", key)
		}
	}
}
