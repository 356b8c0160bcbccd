package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"voxelcade/internal/xvfb"
)

// startRising plays a world in which the player rises in every tick, so that only the very last save is right.
func startRising(t *testing.T) (p *player, xServer *os.Process) {
	home, xServer := xvfb.StartServer(t)
	p = &player{t: t, home: home}
	p.launch("", "play", "sandbox", "--world=w", "--size=160x100", "--mute", "--creative", "--at=500.5,3000,0.5")
	p.waitForJournal("focus 1")
	p.xdotool("keydown space")
	p.waitForJournal("press space")
	return p, xServer
}

// expectLastSave waits for the game to end, and compares what it saved with the end of its journal.
func (p *player) expectLastSave() {
	p.t.Helper()
	_ = p.game.Wait() // The caller knows which status is right.
	ended := p.finalState()
	saved := p.savedState("w")
	if saved.Position != ended.Position || ended.Position[1] <= 3000 {
		p.t.Errorf("play ended at %v, and was saved at %v\n%s", ended.Position, saved.Position, p.log())
	}
	if reports, _ := os.ReadDir(p.path("crashes")); len(reports) > 0 {
		p.t.Errorf("it was reported as a crash: %v", reports)
	}
}

func TestKillingTheXServerStillSaves(t *testing.T) {
	p, xServer := startRising(t)
	must(t, xServer.Kill())
	p.expectLastSave()
	if p.game.ProcessState.ExitCode() != 1 || !strings.Contains(p.log(), "has saved and ended") {
		t.Errorf("%v\n%s", p.game.ProcessState, p.log())
	}
}

// Logging out hangs up and ends the X server at once, so the display can go at any step of the last save.
func TestLoggingOutStillSaves(t *testing.T) {
	rounds := 1
	if soak {
		rounds = 25
	}
	for round := range rounds {
		gap := time.Duration(round) * 4 * time.Millisecond
		t.Run(gap.String(), func(t *testing.T) {
			p, xServer := startRising(t)
			must(t, p.game.Process.Signal(syscall.SIGHUP))
			time.Sleep(gap)
			must(t, xServer.Kill())
			p.expectLastSave()
		})
	}
}

// When a terminal closes, whatever was reading the game's messages ends before the game does.
func TestAMessageThatNobodyReadsDoesNotEndTheGame(t *testing.T) {
	p := newPlayerOnBareDisplay(t)
	reader, writer, err := os.Pipe()
	must(t, err)
	must(t, reader.Close())
	defer writer.Close()
	// The game complains of this setting.
	save(t, p.path("settings.toml"), "[graphics]\nfov = 0\n")
	p.game = exec.Command(program, "play", "tictactoe", "--size=64x48", "--mute", "--data-dir", p.home, "--record", p.journalPath())
	p.game.Stderr = writer
	xvfb.Background(t, p.game)
	p.waitForJournal("resize")
	if err := p.signalAndWait(syscall.SIGHUP); err != nil || !p.journalEnded() {
		t.Errorf("%v\n%s", err, p.journal())
	}
}

// There is no window manager here, since some would shrink the window themselves.
func TestAWindowLargerThanTheScreenShrinksAndKeepsItsShape(t *testing.T) {
	p := newPlayerOnBareDisplay(t)
	p.launch("scale = 0.25\n", "play", "tictactoe", "--size=2048x200", "--mute")
	p.waitForJournal("resize")
	if !strings.Contains(p.journal(), "resize 1024 100\n") {
		t.Errorf("on a screen 1024 wide:\n%s", p.journal())
	}
}

func TestFullScreenOutlastsTheFocus(t *testing.T) {
	p := newPlayerOnDesktop(t)
	p.open("scale = 0.25\n", "play", "tictactoe", "--size=160x100", "--mute")
	p.xdotool("key F11")
	p.waitForJournal("resize 1024 768")
	other := xvfb.Connect(t)
	other.Show()
	lossesBefore := strings.Count(p.journal(), "focus 0")
	p.waitUntil("the focus to leave", func() bool {
		p.xdotool(fmt.Sprint("windowactivate ", other.Window))
		return strings.Count(p.journal(), "focus 0") > lossesBefore
	})
	time.Sleep(100 * time.Millisecond) // The window manager would have acted by now.
	if err := exec.Command("xdotool", "search", "--onlyvisible", "--name", "^Voxelcade$").Run(); err != nil {
		t.Errorf("the game was minimised: %v", err)
	}
}
