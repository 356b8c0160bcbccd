//go:build unix

package store

import (
	"errors"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

// The limit holds for a whole process, so the test runs in one of its own.
func TestEveryWriteFailing(t *testing.T) {
	const variable = "VOXELCADE_STORE_LIMITED"
	if os.Getenv(variable) == "" {
		t.Parallel()
		process := exec.Command(os.Args[0], "-test.run", "^"+t.Name()+"$")
		process.Env = append(os.Environ(), variable+"=1")
		if out, err := process.CombinedOutput(); err != nil {
			t.Errorf("%v\n%s", err, out)
		}
		return
	}
	var usual syscall.Rlimit
	check(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	d := newFolder(t)
	makeWorld(t, d, "w", 1)
	for round, fromTheStart := range []bool{true, false} {
		g := play(d.Open("w"))
		if !fromTheStart {
			check(t, g.save())
		}
		check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Max: usual.Max}))
		for range 2 {
			g.build()
			if err := g.save(); err == nil || !strings.Contains(err.Error(), "make room") {
				t.Errorf("got %v", err)
			}
		}
		if _, err := d.Backup("w", ""); err == nil || len(files(d.backups(g.worldDir))) != 0 {
			t.Errorf("a backup: %v", err)
		}
		if g.built(t) != 3+2*round {
			t.Error("play does not go on")
		}
		check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))
		check(t, errors.Join(g.save(), g.Close()))
		if builtIn(t, d, "w") != 3+2*round {
			t.Error("a block is lost")
		}
	}

	g := play(d.Open("w"))
	check(t, g.save())
	check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Max: usual.Max}))
	g.build()
	if g.save() == nil || g.Close() != nil || builtIn(t, d, "w") != 5 || must(d.Check("w")).Chunks != 5 {
		t.Error("the last save does not open while the disk is still full")
	}
}
