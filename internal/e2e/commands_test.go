package e2e

import (
	"os"
	"runtime"
	"strings"
	"testing"

	"voxelcade/internal/xvfb"
)

// expectEveryWindowToFail wants one line from each command that opens a window, with all of some phrases in it.
func expectEveryWindowToFail(t *testing.T, phrases ...string) {
	t.Helper()
	for _, line := range []string{"", "shot sandbox -o x.png", "bench frames sandbox", "doctor --full"} {
		got := runLine(t, line)
		for _, phrase := range phrases {
			if got.status != 1 || strings.Count(got.log, "\n") != 1 || !strings.Contains(got.log, phrase) {
				t.Errorf("voxelcade %s: %v", line, got)
			}
		}
	}
}

func TestNoDisplayGetsOneMessage(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only on Linux can the display be taken away")
	}
	xvfb.Home(t)
	expectEveryWindowToFail(t, "no display", "xvfb-run")
	got := run(t, "doctor")
	if got.status != 0 || !strings.Contains(got.out, "none: there is no display") || !strings.Contains(got.out, "sandbox") {
		t.Errorf("doctor: %v", got)
	}
}

func TestAnOldDriverGetsOneMessage(t *testing.T) {
	xvfb.Start(t)
	t.Setenv("MESA_GL_VERSION_OVERRIDE", "3.3")
	expectEveryWindowToFail(t, "needs OpenGL 4.1", "offers 3.3", "update")
}

const walkJournal = `voxelcade-journal 1
scene sandbox
seed 4
size 64x48
set graphics.horizon=128
set graphics.detail=32
2 press w
10 press space
11 release space
20 look 90 350
50 press mouse-left
51 release mouse-left
55 resize 0 0
60 resize 1 1
70 press mouse-right
90 end
`

func TestAJournalGivesOneStateHoweverItIsPlayed(t *testing.T) {
	home := xvfb.Start(t)
	want := replay(t, walkJournal, "--headless")
	standing := replay(t, strings.Replace(walkJournal, "2 press w\n", "", 1), "--headless")
	if want.Tick != 90 || want.Hash == standing.Hash {
		t.Errorf("%+v, and without walking %+v", want, standing)
	}
	for _, flags := range []string{"--fps 10", "--fps 60 --view holes", "--fps 240 --set graphics.scale=0.5 --set graphics.samples=2"} {
		if got := replay(t, walkJournal, strings.Fields(flags)...); got.Hash != want.Hash {
			t.Errorf("%s: %+v, want %+v", flags, got, want)
		}
	}

	timed := runLine(t, "bench frames sandbox --frames=3 --size=64x48 --set=graphics.horizon=128")
	if !strings.Contains(timed.out, "BenchmarkFrames/scene=sandbox/quality=low\t3\t") {
		t.Error(timed)
	}
	if written, _ := os.ReadDir(home); len(written) > 0 {
		t.Errorf("replay or bench wrote %v", written)
	}
}
