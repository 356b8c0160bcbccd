package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"voxelcade/internal/xvfb"
)

// startRising plays a world in which the player rises in every tick, so that only the very last save is right.
func startRising(t *testing.T) (p *player, server *os.Process) {
	home, server := xvfb.StartServer(t)
	p = &player{T: t, home: home, journal: filepath.Join(home, "journal"), log: filepath.Join(home, "log")}
	p.launch("", "play", "sandbox", "--world=w", "--size=160x100", "--mute", "--creative", "--at=500.5,3000,0.5")
	p.until("the focus", func() bool { return strings.Contains(p.read(p.journal), "focus 1") })
	p.xdotool("keydown space")
	p.until("the key", func() bool { return strings.Contains(p.read(p.journal), "press space") })
	return p, server
}

// expectLastSave waits for the game to end, and compares what it saved with the end of its journal.
func (p *player) expectLastSave() {
	p.Helper()
	_ = p.game.Wait() // The caller knows which status is right.
	ended := p.replayed()
	saved := replay(p.T, "voxelcade-journal 1\nscene sandbox\n0 end\n", "--world=w", "--data-dir", p.home, "--headless")
	if saved.Position != ended.Position || ended.Position[1] <= 3000 {
		p.Errorf("play ended at %v, and was saved at %v\n%s", ended.Position, saved.Position, p.read(p.log))
	}
	if reports, _ := os.ReadDir(filepath.Join(p.home, "crashes")); len(reports) > 0 {
		p.Errorf("it was reported as a crash: %v", reports)
	}
}

func TestKillingTheXServerStillSaves(t *testing.T) {
	p, server := startRising(t)
	must(t, server.Kill())
	p.expectLastSave()
	if log := p.read(p.log); p.game.ProcessState.ExitCode() != 1 || !strings.Contains(log, "has saved and ended") {
		t.Errorf("%v\n%s", p.game.ProcessState, log)
	}
}

// Logging out hangs up and ends the X server at once, so the display can go at any step of the last save.
func TestLoggingOutStillSaves(t *testing.T) {
	rounds := 1
	if os.Getenv("VOXELCADE_SOAK") != "" {
		rounds = 25
	}
	for round := range rounds {
		gap := time.Duration(round) * 4 * time.Millisecond
		t.Run(gap.String(), func(t *testing.T) {
			p, server := startRising(t)
			must(t, p.game.Process.Signal(syscall.SIGHUP))
			time.Sleep(gap)
			must(t, server.Kill())
			p.expectLastSave()
		})
	}
}

// When a terminal closes, whatever was reading the game's messages ends before the game does.
func TestAMessageThatNobodyReadsDoesNotEndTheGame(t *testing.T) {
	p := bareDisplay(t)
	reader, writer, err := os.Pipe()
	must(t, err)
	must(t, reader.Close())
	defer writer.Close()
	must(t, os.WriteFile(filepath.Join(p.home, "settings.toml"), []byte("[graphics]\nfov = 0\n"), 0o644)) // It complains of this.
	p.game = exec.Command(program, "play", "tictactoe", "--size=64x48", "--mute", "--data-dir", p.home, "--record", p.journal)
	p.game.Stderr = writer
	xvfb.Background(t, p.game)
	p.until("play to begin", func() bool { return strings.Contains(p.read(p.journal), "resize") })
	must(t, p.game.Process.Signal(syscall.SIGHUP))
	if err := p.game.Wait(); err != nil || !strings.HasSuffix(p.read(p.journal), " end\n") {
		t.Errorf("%v\n%s", err, p.read(p.journal))
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// There is no window manager here, since some would shrink the window themselves.
func TestAWindowLargerThanTheScreenShrinksAndKeepsItsShape(t *testing.T) {
	p := bareDisplay(t)
	p.launch("scale = 0.25\n", "play", "tictactoe", "--size=2048x200", "--mute")
	p.until("its size", func() bool { return strings.Contains(p.read(p.journal), "resize") })
	if journal := p.read(p.journal); !strings.Contains(journal, "resize 1024 100\n") {
		t.Errorf("on a screen 1024 wide:\n%s", journal)
	}
}

func TestFullScreenOutlastsTheFocus(t *testing.T) {
	p := play(t, "scale = 0.25\n", "play", "tictactoe", "--size=160x100", "--mute")
	p.xdotool("key F11")
	p.until("full screen", func() bool { return strings.Contains(p.read(p.journal), "resize 1024 768") })
	other := xvfb.Connect(t)
	other.Show()
	losses := strings.Count(p.read(p.journal), "focus 0")
	p.until("the focus to leave", func() bool {
		p.xdotool("windowactivate " + strconv.Itoa(int(other.Window)))
		return strings.Count(p.read(p.journal), "focus 0") > losses
	})
	time.Sleep(100 * time.Millisecond) // The window manager would have acted by now.
	if err := exec.Command("xdotool", "search", "--onlyvisible", "--name", "^Voxelcade$").Run(); err != nil {
		t.Errorf("the game was minimised: %v", err)
	}
}
