//go:build unix

package e2e

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"voxelcade/internal/xvfb"
)

const sandboxHeader = "voxelcade-journal 1\nscene sandbox\nterrain 1\n"

var inviteLine = regexp.MustCompile(`(?m)^invite: (\S+)\n`)

// startBeside starts the program with a data folder of its own, on whatever display the test has.
func startBeside(t *testing.T, args ...string) *player {
	t.Helper()
	p := &player{t: t, home: t.TempDir()}
	p.start(args...)
	return p
}

func (p *player) start(args ...string) {
	p.t.Helper()
	out, err := os.Create(p.path("out"))
	must(p.t, err)
	defer out.Close()
	log, err := os.Create(p.path("log"))
	must(p.t, err)
	defer log.Close()
	p.game = exec.Command(program, append(args, "--data-dir", p.home, "--record", p.journalPath())...)
	p.game.Stdout = out
	p.game.Stderr = log
	xvfb.Background(p.t, p.game)
}

func (p *player) waitForInvite() string {
	p.t.Helper()
	var found []string
	p.waitUntil("the invite", func() bool {
		found = inviteLine.FindStringSubmatch(readOrEmpty(p.path("out")))
		return found != nil
	})
	return found[1]
}

// waitForState waits for a run with a journal to end, and returns what it has printed last.
func (p *player) waitForState() (final state) {
	p.t.Helper()
	if err := p.game.Wait(); err != nil {
		p.t.Fatalf("%v\n%s", err, p.log())
	}
	out := inviteLine.ReplaceAllString(readOrEmpty(p.path("out")), "")
	must(p.t, json.Unmarshal([]byte(out), &final))
	return final
}

func hostHeadless(t *testing.T, more ...string) *player {
	t.Helper()
	return startBeside(t, append(strings.Fields("host sandbox --headless --listen 127.0.0.1:0 --seed 1 --terrain 1"), more...)...)
}

func TestAGuestsDiggingIsSavedAndWhatTheyDropReachesAnother(t *testing.T) {
	t.Parallel()
	host := hostHeadless(t, "--name=Ada", "--world=Home", "--set=sandbox.digging=300")
	invite := host.waitForInvite()

	// Bob digs at his feet, and drops what he has gained in the very last tick.
	digging := writeJournal(t, sandboxHeader+"look 0,-90\n5 press mouse-left\n28 release mouse-left\n89 press q\n90 end\n")
	bob := startBeside(t, "join", invite[:20], strings.ToUpper(invite[20:]), "--headless", "--name=Bob", "--journal", digging)
	dug := bob.waitForState()
	if !slices.Equal(dug.Players, []string{"Ada", "Bob"}) || dug.Tick != 90 {
		t.Errorf("Bob ended with %+v", dug)
	}
	if replayed := bob.finalState(); replayed.Hash != dug.Hash {
		t.Errorf("his journal replays to %+v", replayed)
	}

	standing := writeJournal(t, sandboxHeader+"150 end\n")
	cy := startBeside(t, "join", invite, "--headless", "--name=Cy", "--journal", standing).waitForState()
	host.quit()
	// Whoever stood nearest has picked it up.
	ada := host.savedState("Home")
	if len(ada.Inventory)+len(cy.Inventory) == 0 || !slices.Equal(cy.Players, []string{"Ada", "Cy"}) {
		t.Errorf("Ada has %v, and Cy ended with %+v", ada.Inventory, cy)
	}
	x, y, z := math.Floor(dug.Position[0])+0.5, dug.Position[1]+0.5, math.Floor(dug.Position[2])+0.5
	falling := fmt.Sprintf("%sat %g,%g,%g\n60 end\n", sandboxHeader, x, y, z)
	inTheHole := replay(t, falling, "--headless", "--world=Home", "--data-dir", host.home)
	if untouched := replay(t, falling, "--headless"); inTheHole.Position[1] >= untouched.Position[1] {
		t.Errorf("the ground is at %v in the host's world, and at %v in a fresh one", inTheHole.Position, untouched.Position)
	}
	if replayed := host.finalState(); replayed.Position != ada.Position || !maps.Equal(replayed.Inventory, ada.Inventory) {
		t.Errorf("the host's journal replays to %+v, and her world has %+v", replayed, ada)
	}
	for _, p := range []*player{host, bob} {
		if strings.Contains(strings.ToLower(p.journal()), invite[20:40]) {
			t.Error("a journal holds the invite")
		}
	}
}

func TestAHostsJournalPlaysAsItsReplayDoes(t *testing.T) {
	t.Parallel()
	text := sandboxHeader + "seed 7\nat 40,-12\nset player.name=Ada\n0 press w\n20 end\n"
	host := startBeside(t, "host", "sandbox", "--headless", "--listen=127.0.0.1:0", "--journal", writeJournal(t, text))
	invite := host.waitForInvite()
	got := host.waitForState()
	want := replay(t, text, "--headless")
	if got.Tick != 20 || got.Position != want.Position || !slices.Equal(got.Players, []string{"Ada"}) {
		t.Errorf("it ended with %+v, and the replay with %+v", got, want)
	}
	if _, err := os.Stat(host.path("worlds")); err == nil {
		t.Error("a world that was not named has been saved")
	}

	for line, wantStatus := range map[string]int{
		"host hopper --headless":                          2,
		"join not-a-code --headless":                      2,
		"join --headless " + invite[:len(invite)-9]:       2,
		"host sandbox --headless --listen 127.0.0.1:port": 1,
	} {
		refused := runLine(t, line, "--data-dir", t.TempDir(), "--journal", writeJournal(t, text))
		if refused.status != wantStatus || refused.out != "" || strings.Count(refused.log, "\n") != 1 {
			t.Errorf("%.30s: %v", line, refused)
		}
	}
}

func TestACrashReportHoldsNothingOfTheFriends(t *testing.T) {
	t.Parallel()
	const beforeFolder = "the report is in "
	host := hostHeadless(t, "--name=Lovelace", "--world=Hideout", "--set=network.relay=127.0.0.77:9")
	invite := host.waitForInvite()
	chatting := writeJournal(t, sandboxHeader+"20 press t\n21 release t\n25 text \"rendezvous\"\n26 press enter\n99999 end\n")
	guest := startBeside(t, "join", invite, "--headless", "--name", "Babbage", "--journal", chatting)
	guest.waitForJournal("press enter")

	for _, p := range []*player{guest, host} {
		if err := p.signalAndWait(syscall.SIGSEGV); err == nil {
			t.Fatal("it did not crash")
		}
		p.waitForLog(beforeFolder)
		_, dir, _ := strings.Cut(p.log(), beforeFolder)
		dir = strings.TrimSpace(dir)
		files, err := fs.Glob(os.DirFS(dir), "*")
		must(t, err)
		var everything string
		for _, name := range files {
			everything += readOrEmpty(filepath.Join(dir, name))
		}
		for _, private := range []string{"Lovelace", "Babbage", "Hideout", "rendezvous", "127.0.0", invite[20:40], `"frame"`, `"key"`} {
			if strings.Contains(everything, private) {
				t.Errorf("the report of %s holds %q", p.game.Args[1], private)
			}
		}
		if !strings.Contains(everything, "SIGSEGV") || !strings.Contains(everything, "netplay/headless.go:") {
			t.Errorf("the report does not say what happened, and where:\n%.2000s", everything)
		}
		replayFile(t, filepath.Join(dir, "run.journal"), "--headless")
	}
}

func TestAGuestsWindowPlaysWithAHostThatIsMinimised(t *testing.T) {
	host := newPlayerOnDesktop(t)
	window := strings.Fields("--size=160x100 --mute --no-warm-up --fps=10 --set=graphics.horizon=256 --set=graphics.detail=32")
	host.start(append([]string{"host", "sandbox", "--listen=127.0.0.1:0", "--name=Ada", "--seed=1", "--terrain=1"}, window...)...)
	invite := host.waitForInvite()
	if host.internetSockets() == 0 {
		t.Error("the host's socket was not seen")
	}
	host.xdotool("getactivewindow windowminimize")

	walking := writeJournal(t, sandboxHeader+"15 press w\n45 end\n")
	guest := startBeside(t, append([]string{"join", invite, "--name=Bob", "--journal", walking}, window...)...)
	walked := guest.waitForState()
	expectNoOpenGLError(t, guest.log())
	host.quit()
	ada := host.savedState("Seed 1")
	if !slices.Equal(walked.Players, []string{"Ada", "Bob"}) || ada.Position[2]-walked.Position[2] < 0.5 {
		t.Errorf("Bob ended with %+v, and Ada with %+v", walked, ada)
	}
	if replayed := guest.finalState(); replayed.Hash != walked.Hash {
		t.Errorf("his journal replays to %+v, not %+v", replayed, walked)
	}
}
