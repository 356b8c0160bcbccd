package e2e

import (
	"fmt"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"voxelcade/internal/xvfb"
)

// patience is as long as a busy machine may need for anything. No test here measures time.
const patience = 2 * time.Minute

// player drives the real window with xdotool, and follows the game through the journal that it records.
type player struct {
	t    *testing.T
	game *exec.Cmd
	// home is the game's data folder.
	home string
	// window is an X11 ID, in decimal.
	window string
	// markers counts the presses of the marker key in this run of the game.
	markers int
}

// newPlayerOnBareDisplay starts a display with no window manager.
func newPlayerOnBareDisplay(t *testing.T) *player { return &player{t: t, home: xvfb.Start(t)} }

// newPlayerOnDesktop starts a display with a window manager.
func newPlayerOnDesktop(t *testing.T) *player {
	p := newPlayerOnBareDisplay(t)
	p.startWindowManager()
	return p
}

func (p *player) startWindowManager() *exec.Cmd {
	manager := exec.Command("openbox", "--sm-disable")
	xvfb.Background(p.t, manager)
	// Openbox overlooks a window that opens while it is starting, so wait until it obeys.
	p.waitUntil("the window manager", func() bool { return p.xdotool("set_num_desktops 3 get_num_desktops") == "3" })
	return manager
}

// path returns that of something in the data folder.
func (p *player) path(names ...string) string { return filepath.Join(p.home, filepath.Join(names...)) }

func (p *player) journalPath() string { return p.path("journal") }

func (p *player) journal() string { return readOrEmpty(p.journalPath()) }

func (p *player) journalEnded() bool { return strings.HasSuffix(p.journal(), " end\n") }

// log returns what the game has written to standard error.
func (p *player) log() string { return readOrEmpty(p.path("log")) }

// launch starts the game. The settings follow a few of the table [graphics] in its settings file.
func (p *player) launch(settings string, args ...string) {
	save(p.t, p.path("settings.toml"), "[graphics]\nhorizon = 256\ndetail = 32\nfps = 30\n"+settings)
	log, err := os.Create(p.path("log"))
	must(p.t, err)
	defer log.Close()
	common := []string{"--no-warm-up", "--seed=1", "--data-dir", p.home, "--record", p.journalPath()}
	p.markers = 0
	p.game = exec.Command(program, slices.Concat(args, common)...)
	p.game.Stderr = log
	xvfb.Background(p.t, p.game)
}

// open launches the game and waits for its window, which needs a window manager.
func (p *player) open(settings string, args ...string) {
	p.launch(settings, args...)
	p.waitUntil("the window", func() bool {
		p.window = p.xdotool("getactivewindow")
		return p.window != "" && strings.Contains(p.journal(), "\nscene ")
	})
}

// reopen is open for a second run, which must not find the first one's journal.
func (p *player) reopen(args ...string) {
	must(p.t, os.Remove(p.journalPath()))
	p.open("", args...)
}

// signalAndWait returns an error if the game's exit status is not 0.
func (p *player) signalAndWait(signal os.Signal) error {
	p.t.Helper()
	must(p.t, p.game.Process.Signal(signal))
	return p.game.Wait()
}

// quit interrupts the game, which must end in good order.
func (p *player) quit() {
	p.t.Helper()
	if err := p.signalAndWait(os.Interrupt); err != nil || !p.journalEnded() {
		p.t.Errorf("%v\n%s", err, p.log())
	}
	expectNoOpenGLError(p.t, p.log())
}

// xdotool ignores a failure, since what it did is checked by its effects.
func (p *player) xdotool(commands string) string {
	out, _ := exec.Command("xdotool", strings.Fields(commands)...).Output()
	return strings.TrimSpace(string(out))
}

// pointAt returns the xdotool command that moves the pointer to a place in the window, with a space for the next to follow.
func (p *player) pointAt(x, y int) string {
	return fmt.Sprintf("mousemove --window %s %d %d ", p.window, x, y)
}

// clickAt is pointAt, and then a click of the left button.
func (p *player) clickAt(x, y int) string { return p.pointAt(x, y) + "click 1 " }

func (p *player) waitUntil(what string, done func() bool) {
	p.t.Helper()
	deadline := time.Now().Add(patience)
	for !done() {
		if time.Now().After(deadline) {
			p.t.Fatalf("gave up waiting for %s\n%s\n%s", what, p.log(), p.journal())
		}
		time.Sleep(50 * time.Millisecond)
	}
}

func (p *player) waitForLog(text string) {
	p.t.Helper()
	p.waitUntil(fmt.Sprintf("%q in the log", text), func() bool { return strings.Contains(p.log(), text) })
}

func (p *player) waitForJournal(text string) {
	p.t.Helper()
	p.waitUntil(fmt.Sprintf("%q in the journal", text), func() bool { return strings.Contains(p.journal(), text) })
}

// markerLine matches a release of F10, a key that does nothing but put a tick in the journal.
var markerLine = regexp.MustCompile(`(\d+) release f10\n`)

// markTick returns a tick by which the game has seen all the input so far.
func (p *player) markTick() int {
	p.t.Helper()
	p.xdotool("key F10")
	p.markers++
	var seen [][]string
	p.waitUntil("the game to see its input", func() bool {
		seen = markerLine.FindAllStringSubmatch(p.journal(), -1)
		return len(seen) >= p.markers
	})
	return p.number(seen[p.markers-1][1])
}

func (p *player) number(digits string) int {
	p.t.Helper()
	number, err := strconv.Atoi(digits)
	must(p.t, err)
	return number
}

// do sends input, and returns the state once the game has seen it and run for some more ticks.
func (p *player) do(commands string, ticks int) state {
	p.t.Helper()
	p.xdotool(commands)
	return p.wait(ticks)
}

// wait returns the state once the game has run for at least some more ticks.
func (p *player) wait(ticks int) state {
	p.t.Helper()
	start := p.markTick()
	now := start
	for now < start+ticks {
		now = p.markTick()
	}
	return p.stateAfter(now + 1)
}

// stateAfter replays the first ticks of the journal.
func (p *player) stateAfter(ticks int) state {
	p.t.Helper()
	var start strings.Builder
	for line := range strings.Lines(p.journal()) {
		tick, err := strconv.Atoi(strings.Fields(line)[0])
		if isHeader := err != nil; isHeader || tick < ticks {
			start.WriteString(line)
		}
	}
	return replay(p.t, fmt.Sprintf("%s%d end\n", &start, ticks), "--headless")
}

// finalState replays the whole journal where it lies, beside the copies of its worlds.
func (p *player) finalState() state {
	p.t.Helper()
	return replayFile(p.t, p.journalPath(), "--headless")
}

// savedState opens a saved world, and plays no tick of it.
func (p *player) savedState(world string) state {
	p.t.Helper()
	return replay(p.t, "voxelcade-journal 1\nscene sandbox\n0 end\n", "--world", world, "--data-dir", p.home, "--headless")
}

func (p *player) windowID() uint32 { return uint32(p.number(p.window)) }

// shareOf returns how much of the game's window has some kind of colour, as another program on the display sees it.
func (p *player) shareOf(observer *xvfb.Client, matches func(color.RGBA) bool) float64 {
	picture := observer.Pixels(p.windowID())
	count := 0
	for pixel := range slices.Chunk(picture.Pix, 4) {
		if matches(color.RGBA{R: pixel[0], G: pixel[1], B: pixel[2], A: pixel[3]}) {
			count++
		}
	}
	return float64(count) / float64(len(picture.Pix)/4)
}

// internetSockets counts the game's UDP and TCP sockets, as Linux lists them.
func (p *player) internetSockets() (count int) {
	var tables string
	for _, name := range []string{"udp", "udp6", "tcp", "tcp6"} {
		tables += readOrEmpty("/proc/net/" + name)
	}
	descriptors, err := filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", p.game.Process.Pid))
	must(p.t, err)
	for _, descriptor := range descriptors {
		target, _ := os.Readlink(descriptor) // One that has just closed is no socket.
		inode, isSocket := strings.CutPrefix(target, "socket:[")
		if isSocket && slices.Contains(strings.Fields(tables), strings.TrimSuffix(inode, "]")) {
			count++
		}
	}
	return count
}
