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
	got := run(t, append([]string{"doctor", "--full", "-o", dir}, flags...)...)
	report = readOrEmpty(filepath.Join(dir, "report.txt"))
	if got.status != wantStatus || !strings.Contains(got.out+got.log, dir) {
		t.Fatalf("status %d\n%s%s", got.status, report, got.log)
	}
	return report, dir
}

// factIn returns "" if the report has no line of that name.
func factIn(report, name string) string {
	found := regexp.MustCompile(`(?m)^` + name + `: +(.*)$`).FindStringSubmatch(report)
	if found == nil {
		return ""
	}
	return found[1]
}

func TestTheDoctorPassesOtherDrivers(t *testing.T) {
	flags := []string{"--quick", "--scene=hopper", "--quality=low"}
	pictures := 1
	if soak {
		flags = nil
		// Only one scene is drawn at ultra.
		pictures = len(doctor.Scenes())*(len(doctor.Qualities())-1) + 1
	}
	for _, driver := range mesa.Others {
		t.Run(driver.Name, func(t *testing.T) {
			xvfb.Start(t)
			driver.Choose(t)
			report, dir := examine(t, 0, flags...)
			driver.Expect(t, factIn(report, "gpu"), factIn(report, "driver"))
			hasDebugOutput := len(driver.Lacks) == 0
			if debug := factIn(report, "debug"); (debug == "on") != hasDebugOutput {
				t.Errorf("debug output: %s", debug)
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
	soundPath := redirectSound(t)
	save(t, filepath.Join(home, "settings.toml"), "[graphics]\nshaders = \"ada\"\n[audio]\nmaster = 0\n")
	pack := t.TempDir()
	save(t, filepath.Join(pack, "effect.frag"), "#include \"picture.glsl\"\nvoid main() { oColor = vec4(pictureAt(vUV).bgr, 1.0); }")

	report, dir := examine(t, 1, "--quick", "--scene=viewer", "--quality=low", "--shaders", pack, "--data-dir", home)
	_, err := os.Stat(filepath.Join(dir, "viewer-low-differences.png"))
	if err != nil || !strings.Contains(report, "0 right, 1 wrong") {
		t.Errorf("%v\n%s", err, report)
	}
	if strings.Contains(report, filepath.Dir(home)) || factIn(report, "gamepad") == "" {
		t.Errorf("the report is:\n%s", report)
	}

	const leftHz, rightHz, audible = 440, 659.26, 0.01
	heard := readRecording(t, soundPath)
	first := heard.firstHeard(0, leftHz, audible)
	second := heard.firstHeard(first, rightHz, audible)
	if first == notHeard || second < first+audio.SampleRate/4 {
		t.Errorf("the notes start at the samples %d and %d", first, second)
	}
}

func TestTheDoctorRefusesBadFlags(t *testing.T) {
	xvfb.Home(t)
	refusals := map[string]string{
		"--quick":              "need --full",
		"--full --scene=moon":  "use one of: hub,",
		"--full --quality=max": "use one of: low,",
		"--full --output=":     "needs a folder",
	}
	for flags, want := range refusals {
		if got := runLine(t, "doctor "+flags); got.status != 2 || !strings.Contains(got.log, want) {
			t.Errorf("%s: %v", flags, got)
		}
	}
}
