package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"voxelcade/games/kit/settings"
	"voxelcade/internal/crash"
	"voxelcade/internal/xvfb"
)

// TestMain lets this program be the crash watcher that play starts.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == crash.Command {
		os.Exit(Run(os.Args[1:], os.Stdout, os.Stderr))
	}
	m.Run()
}

func TestAMistakeGetsOneLineAndItsStatus(t *testing.T) {
	xvfb.Home(t)
	for _, c := range []struct {
		args   string
		status int
		want   string
	}{
		{"play chess", exitMisused, "sandbox"},
		{"shot sandbox", exitMisused, "--output"},
		{"play --size 10", exitMisused, "1280x720"},
		{"play --at=-5,1e30", exitMisused, "X,Y,Z"},
		{"play --quality ultra", exitMisused, "low, medium, high"},
		{"play --set graphics.fov=0", exitMisused, "30 to 110"},
		{"play hopper --set hopper.road=60 --set hopper.water=30", exitMisused, "add up to 100"},
		{"play --set hopper.keys.left=tab", exitMisused, "opens a menu"},
		{"play --view wire", exitMisused, "holes"},
		{"bench mesh --count 0", exitMisused, "--count"},
		{"bench mesh --threads 1,0", exitMisused, "--threads"},
		{"bench mesh --volume moon", exitMisused, "hills"},
		{"bench mesh --mesher naive --shading smooth", exitMisused, "plain"},
		{"bench stream --threads 1,2", exitMisused, "one number"},
		{"bench mesh --cpuprofile missing/cpu.prof", exitFailed, "cannot write missing/cpu.prof"},
		{"bench mesh --write cli.go", exitFailed, "cannot make the folder"},
		{"version --pprof everywhere", exitMisused, "6060"},
		{"bench mesh --least 9999h", exitMisused, "--least"},
		{"bench stream --flight -1s", exitMisused, "--flight"},
		{"bench frames sandbox --frames -3", exitMisused, "--frames"},
		{"replay j --headless -o x.png", exitMisused, "--headless"},
		{"replay missing.txt --headless", exitFailed, "cannot read missing.txt"},
		{"replay cli.go --headless", exitFailed, "not a journal"},
		{"bench mesh cli.go", exitFailed, "cli.go"},
	} {
		var out, log strings.Builder
		status := Run(strings.Fields(c.args), &out, &log)
		if status != c.status || !strings.Contains(log.String(), c.want) || strings.Count(log.String(), "\n") != 1 || out.Len() > 0 {
			t.Errorf("%s: status %d, %q, %q", c.args, status, &log, &out)
		}
	}
}

func TestTheManualNamesEverySetting(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md")
	var manual []byte
	for _, page := range pages {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		manual = append(manual, text...)
	}
	for _, key := range settings.Keys() {
		pattern := "`" + key + "`"
		if table, name, ok := strings.Cut(key, ".keys."); ok {
			pattern = "`" + table + ".keys`.*`" + name + "`"
		}
		if !regexp.MustCompile(pattern).Match(manual) {
			t.Errorf("%s is missing", key)
		}
	}
}
