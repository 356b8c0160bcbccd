package store

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
	"testing"
	"time"
)

const victimVariable = "VOXELCADE_STORE_VICTIM"

// victim is a process that does nothing but open a world and commit, so that most kills land in a write.
func victim(dir string) {
	d := Folder{Dir: dir, Blocks: content.Table, Warn: func(message string) { panic(message) }}
	f, err := d.Open("w")
	if err != nil {
		fmt.Println(0)
		f, err = d.Create("w", 1, false)
	}
	for g := play(f, err); ; {
		fmt.Println(len(g.w.Record("built", Thumbnail.At)))
		g.build()
		if err := g.save(); err != nil {
			panic(err)
		}
	}
}

func TestAKillInTheMiddleOfWritingLosesNoCommit(t *testing.T) {
	if dir := os.Getenv(victimVariable); dir != "" {
		victim(dir)
	}
	t.Parallel()
	kills := 5
	if os.Getenv("VOXELCADE_SOAK") != "" {
		kills = 300
	}
	d, r := newFolder(t), rand.New(rand.NewPCG(1, 0))
	for i := range kills {
		if i%10 == 9 { // This makes some kills land in a creation.
			d = newFolder(t)
		}
		process := exec.Command(os.Args[0], "-test.run", "^"+t.Name()+"$")
		process.Env = append(os.Environ(), victimVariable+"="+d.Dir)
		process.Stderr = os.Stderr
		lines := bufio.NewScanner(must(process.StdoutPipe()))
		check(t, process.Start())
		committed := -1
		for lines.Scan() {
			if committed < 0 {
				time.AfterFunc(time.Duration(r.Float64()*r.Float64()*float64(80*time.Millisecond)), func() { _ = process.Process.Kill() })
			}
			committed = must(strconv.Atoi(lines.Text()))
		}
		_ = process.Wait()
		if committed < 0 || process.ProcessState.ExitCode() == 2 {
			t.Fatalf("kill %d: the victim failed by itself", i)
		}
		if len(must(d.List())) == 0 && committed == 0 {
			continue
		}
		must(d.Check("w"))
		if n := builtIn(t, d, "w"); n < committed || n > committed+1 {
			t.Fatalf("kill %d: %d blocks after %d commits", i, n, committed)
		}
	}
}
