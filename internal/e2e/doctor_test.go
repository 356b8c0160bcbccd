package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"voxelcade/games/kit/audio"
	"voxelcade/internal/doctor"
	"voxelcade/internal/mesa"
	"voxelcade/internal/xvfb"
)

// examine runs doctor --full, and returns its report.
func examine(t *testing.T, wantStatus int, flags ...string) (report, dir string) {
	t.Helper()
	dir = filepath.Join(t.TempDir(), "my report")
	out, log, status := run(t, append([]string{"doctor", "--full", "-o", dir}, flags...)...)
	content, _ := os.ReadFile(filepath.Join(dir, "report.txt")) // The callers find out.
	if status != wantStatus || !strings.Contains(out+log, dir) {
		t.Fatalf("status %d\n%s%s", status, content, log)
	}
	return string(content), dir
}

func fact(report, name string) string {
	found := regexp.MustCompile(`(?m)^` + name + `: +(.*)$`).FindStringSubmatch(report)
	if found == nil {
		return ""
	}
	return found[1]
}

func TestTheDoctorPassesOtherDrivers(t *testing.T) {
	flags := []string{"--quick", "--scene=hopper", "--quality=low"}
	pictures := 1
	if os.Getenv("VOXELCADE_SOAK") != "" {
		flags, pictures = nil, len(doctor.Scenes())*len(doctor.Qualities())
	}
	for _, driver := range mesa.Others {
		t.Run(driver.Name, func(t *testing.T) {
			xvfb.Start(t)
			driver.Choose(t)
			report, dir := examine(t, 0, flags...)
			driver.Expect(t, fact(report, "gpu"), fact(report, "driver"))
			if listens := fact(report, "debug") == "on"; listens == (len(driver.Lacks) > 0) {
				t.Errorf("debug output: %s", fact(report, "debug"))
			}
			if saved, _ := filepath.Glob(filepath.Join(dir, "*.png")); len(saved) != pictures {
				t.Errorf("it saved %q", saved)
			}
			t.Log(report)
		})
	}
}

func TestTheDoctorPlaysAToneAndFailsAWrongPictureWhateverTheSettings(t *testing.T) {
	home := xvfb.Start(t)
	recording := microphone(t)
	save(t, filepath.Join(home, "settings.toml"), "[graphics]\nshaders = \"ada\"\n[audio]\nmaster = 0\n")
	pack := t.TempDir()
	save(t, filepath.Join(pack, "effect.frag"), "#include \"picture.glsl\"\nvoid main() { oColor = vec4(pictureAt(vUV).bgr, 1.0); }")

	report, dir := examine(t, 1, "--quick", "--scene=viewer", "--quality=low", "--shaders", pack, "--data-dir", home)
	if _, err := os.Stat(filepath.Join(dir, "viewer-low-differences.png")); err != nil || !strings.Contains(report, "0 right, 1 wrong") {
		t.Errorf("%v\n%s", err, report)
	}
	if strings.Contains(report, filepath.Dir(home)) || fact(report, "gamepad") == "" {
		t.Errorf("the report is:\n%s", report)
	}
	const left, right, audible = 440, 659.26, 0.01 // Hz, and an amplitude
	heard, _ := listen(t, recording)
	first := heard.find(0, left, audible)
	if second := heard.find(first, right, audible); first < 0 || second < first+audio.Rate/4 {
		t.Errorf("the notes start at the samples %d and %d", first, second)
	}
}

func TestTheDoctorRefusesBadFlags(t *testing.T) {
	xvfb.Home(t)
	for flags, want := range map[string]string{
		"--quick":              "need --full",
		"--full --scene=moon":  "use one of: hub,",
		"--full --quality=max": "use one of: low,",
		"--full --output=":     "needs a folder",
	} {
		if _, log, status := run(t, append([]string{"doctor"}, strings.Fields(flags)...)...); status != 2 || !strings.Contains(log, want) {
			t.Errorf("%s: status %d, %s", flags, status, log)
		}
	}
}
