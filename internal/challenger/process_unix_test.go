//go:build unix

package challenger

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"voxelcade/world/vox"
)

// These are pieces of shell scripts that play a challenger.
const (
	greets     = "echo challenger 1 script plain; "
	meshesBar  = greets + "read volume; printf '" + barQuads + "end\n'; "
	neverStops = "sleep 600"
)

// patient is a timeout that no test should reach.
const patient = time.Minute

// withDescendant returns a script that first starts a process in the background. Both hold a named pipe open,
// and the test fails unless that has been closed, and so both have gone, by its end.
func withDescendant(t *testing.T, script string) string {
	path := filepath.Join(t.TempDir(), "alive")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	alive, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		defer alive.Close()
		// Where a named pipe takes no deadline, as on macOS, a read fails at once for as long as there is a writer.
		deadline := time.Now().Add(patient)
		_ = alive.SetReadDeadline(deadline)
		for time.Now().Before(deadline) {
			if _, err := io.ReadAll(alive); err == nil {
				return
			}
			time.Sleep(10 * time.Millisecond)
		}
		t.Error("a process was left behind")
	})
	return "exec 3>'" + path + "'; sleep 600 & " + script
}

// compete takes a challenger through a whole contest on one volume.
func compete(command string, volume *vox.Volume, timeout time.Duration) error {
	c, err := Start(command, timeout)
	if err != nil {
		return err
	}
	defer c.Close()
	entry, err := c.Enter("bar", volume)
	if err != nil {
		return err
	}
	_, _, err = entry.Time("chunks", 0)
	return err
}

func TestABadChallengerGetsOneMessageAndLeavesNothingBehind(t *testing.T) {
	const brief = 200 * time.Millisecond
	// This is more than a pipe holds, so it cannot be sent to a program that does not read.
	large := &vox.Volume{X: 128, Y: 128, Z: 128, Voxels: make([]byte, 128*128*128)}
	cases := []struct {
		name, script string
		volume       *vox.Volume
		timeout      time.Duration
		want         string
	}{
		{"is not there", "./no-such-mesher", bar, patient, "at its start: it ended (exit status 127)"},
		{"is silent", neverStops, bar, brief, "did not finish its answer within 200ms"},
		{"hangs", meshesBar + neverStops, bar, brief, "did not finish its answer"},
		{"never reads", greets + "echo end; " + neverStops, large, brief, "did not finish its answer"},
		{"dies", greets + "echo out of memory >&2; exit 3", large, patient, `3) before it had answered, and its last words were "out`},
		{"crashes", meshesBar + "kill -KILL $$", bar, patient, "on bar: it ended (signal: killed)"},
		{"is too new", "echo challenger 2 script plain; " + neverStops, bar, patient, `where "challenger 1 NAME plain" belongs`},
		{"prints rubbish", greets + `printf '\033[2J\377\n'; ` + neverStops, large, patient, `it printed "\x1b[2J\xff" where "quad FACE`},
		{"floods with no line break", "cat /dev/zero", bar, patient, "floods its output"},
		{"floods with quads", greets + "yes quad +y 0 0 0 1 1 1 1", bar, patient, "floods its answer"},
		{"floods its log", "yes >&2", bar, brief, "did not finish its answer"},
		{"drops faces", greets + "echo end; cat >/dev/null", bar, patient, "loses on bar: of 14 faces it drops 14"},
		{"times other work", meshesBar + "echo timed 1 1 0; cat >/dev/null", bar, patient, "the same work"},
	}
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			err := compete(withDescendant(t, c.script), c.volume, c.timeout)
			if err == nil {
				t.Fatal("it did not lose")
			}
			if message := err.Error(); !strings.Contains(message, c.want) || strings.ContainsAny(message, "\n\x1b") || len(message) > 1500 {
				t.Errorf("%.2000s", message)
			}
		})
	}
}

func TestAGoodChallengerThatWillNotExitIsEnded(t *testing.T) {
	t.Parallel()
	script := meshesBar + `printf 'timed 1 1 10\r\n'; trap '' TERM INT HUP; ` + neverStops
	if err := compete(withDescendant(t, script), bar, patient); err != nil {
		t.Error(err)
	}
}

// hostVariable holds a challenger's command, in a copy of the tests that starts it and is then killed.
const hostVariable = "VOXELCADE_TEST_CHALLENGER"

func TestAChallengerEndsWithAProgramThatIsKilled(t *testing.T) {
	if command := os.Getenv(hostVariable); command != "" {
		if _, err := Start(command, patient); err != nil {
			t.Fatal(err)
		}
		_ = syscall.Kill(os.Getpid(), syscall.SIGKILL)
		time.Sleep(patient)
	}
	t.Parallel()
	host := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	host.Env = append(os.Environ(), hostVariable+"="+withDescendant(t, greets+neverStops))
	if out, err := host.CombinedOutput(); err == nil || err.Error() != "signal: killed" {
		t.Errorf("%v: %s", err, out)
	}
}
