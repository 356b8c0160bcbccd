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
		{"play chess", misused, "sandbox"},
		{"shot sandbox", misused, "--output"},
		{"play --size 10", misused, "1280x720"},
		{"play --at=-5,1e30", misused, "X,Y,Z"},
		{"play --quality ultra", misused, "low, medium, high"},
		{"play --set graphics.fov=0", misused, "30 to 110"},
		{"play hopper --set hopper.road=60 --set hopper.water=30", misused, "add up to 100"},
		{"play --set hopper.keys.left=tab", misused, "opens a menu"},
		{"play --view wire", misused, "holes"},
		{"bench mesh --count 0", misused, "--count"},
		{"bench mesh --threads 1,0", misused, "--threads"},
		{"bench mesh --volume moon", misused, "hills"},
		{"bench mesh --mesher naive --shading smooth", misused, "plain"},
		{"bench stream --threads 1,2", misused, "one number"},
		{"bench mesh --cpuprofile missing/cpu.prof", failed, "cannot write missing/cpu.prof"},
		{"bench mesh --write cli.go", failed, "cannot make the folder"},
		{"version --pprof everywhere", misused, "6060"},
		{"bench mesh --least 9999h", misused, "--least"},
		{"bench stream --flight -1s", misused, "--flight"},
		{"bench frames sandbox --frames -3", misused, "--frames"},
		{"replay j --headless -o x.png", misused, "--headless"},
		{"replay missing.txt --headless", failed, "cannot read missing.txt"},
		{"replay cli.go --headless", failed, "not a journal"},
		{"bench mesh cli.go", failed, "cli.go"},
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
