package e2e

import (
	"fmt"
	"image/png"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"voxelcade/internal/xvfb"
)

// player drives the real window, and follows the game through the journal that it records.
type player struct {
	*testing.T
	game          *exec.Cmd
	home, window  string
	journal, log  string // paths
	markers, tick int
}

func (p *player) xdotool(args string) string {
	out, _ := exec.Command("xdotool", strings.Fields(args)...).Output() // what it did is checked by its effects
	return strings.TrimSpace(string(out))
}

func (p *player) read(path string) string {
	content, _ := os.ReadFile(path) // it may not be there yet
	return string(content)
}

// until waits for as long as a busy machine may need. Nothing here measures time.
func (p *player) until(what string, done func() bool) {
	p.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.Fatalf("gave up waiting for %s\n%s\n%s", what, p.read(p.log), p.read(p.journal))
		}
	}
}

var marker = regexp.MustCompile(`(\d+) release f9\n`)

// do sends input, and returns the state once the game has seen it and run for some more ticks.
func (p *player) do(args string, ticks int) state {
	p.Helper()
	p.xdotool(args)
	for first := -1; first < 0 || p.tick < first+ticks; {
		p.xdotool("key F9") // it does nothing but put the tick in the journal
		p.markers++
		p.until("the game to see "+args, func() bool { return len(marker.FindAllString(p.read(p.journal), -1)) >= p.markers })
		p.tick, _ = strconv.Atoi(marker.FindAllStringSubmatch(p.read(p.journal), -1)[p.markers-1][1])
		if first < 0 {
			first = p.tick
		}
	}
	return p.stateAt(p.tick + 1)
}

func (p *player) stateAt(end int) state {
	var kept strings.Builder
	for line := range strings.Lines(p.read(p.journal)) {
		if tick, err := strconv.Atoi(strings.Fields(line)[0]); err != nil || tick < end {
			kept.WriteString(line)
		}
	}
	return replay(p.T, fmt.Sprintf("%s%d end\n", &kept, end), "--headless")
}

// bareDisplay starts a display with no window manager.
func bareDisplay(t *testing.T) *player {
	home := xvfb.Start(t)
	return &player{T: t, home: home, journal: filepath.Join(home, "journal"), log: filepath.Join(home, "log")}
}

// desktop starts a display with a window manager.
func desktop(t *testing.T) (p *player, manager *exec.Cmd) {
	p, manager = bareDisplay(t), exec.Command("openbox", "--sm-disable")
	xvfb.Background(t, manager)
	// Openbox overlooks a window that opens while it is starting, so wait until it obeys.
	p.until("the window manager", func() bool { return p.xdotool("set_num_desktops 3 get_num_desktops") == "3" })
	return p, manager
}

func TestAWindowOpensAfterTheWindowManagerHasDied(t *testing.T) {
	_, manager := desktop(t)
	if err := manager.Process.Kill(); err != nil || manager.Wait() == nil {
		t.Fatalf("it did not die: %v", err)
	}
	if out, log, status := run(t, "doctor"); status != 0 || !strings.Contains(out, "OpenGL 4.") {
		t.Errorf("status %d\n%s%.300s", status, out, log)
	}
}

func TestTheGameStartsUnpausedWithNoWindowManager(t *testing.T) {
	p := bareDisplay(t)
	p.xdotool("mousemove 20 20") // X tells a window that opens under the pointer that it has lost the focus
	p.launch("", desert...)
	p.until("the focus", func() bool { return strings.Contains(p.read(p.journal), "focus 1") })
	if start, walked := p.do("sleep 0", 0), p.do("keydown w", 30); start.Position == walked.Position {
		t.Errorf("the player cannot walk:\n%s", p.read(p.journal))
	}
}

// desert starts Wilds on a flat stretch of it.
var desert = []string{"play", "sandbox", "--at", "-1050.5,200.5", "--look=0,0", "--size=320x200", "--mute"}

func (p *player) launch(settings string, args ...string) {
	log, err := os.Create(p.log)
	if err == nil {
		defer log.Close()
		err = os.WriteFile(filepath.Join(p.home, "settings.toml"), []byte("[graphics]\nhorizon = 256\ndetail = 32\nfps = 30\n"+settings), 0o644)
	}
	if err != nil {
		p.Fatal(err)
	}
	p.game = exec.Command(program, append(args, "--no-warm-up", "--seed=1", "--data-dir", p.home, "--record", p.journal)...)
	p.game.Stderr = log
	xvfb.Background(p.T, p.game)
}

// open launches the game and waits for its window.
func (p *player) open(settings string, args ...string) {
	p.launch(settings, args...)
	p.until("the window", func() bool {
		p.window = p.xdotool("getactivewindow")
		return p.window != "" && strings.Contains(p.read(p.journal), "\nscene ")
	})
}

func play(t *testing.T, settings string, args ...string) *player {
	p, _ := desktop(t)
	p.open(settings, args...)
	return p
}

// quit interrupts the game, which must end in good order.
func (p *player) quit() {
	p.Helper()
	if err := p.game.Process.Signal(os.Interrupt); err != nil {
		p.Fatal(err)
	}
	if err := p.game.Wait(); err != nil || !strings.HasSuffix(p.read(p.journal), " end\n") {
		p.Errorf("%v\n%s", err, p.read(p.log))
	}
	expectNoOpenGLError(p.T, p.read(p.log))
}

func (p *player) screenshot() (width int) {
	number := strings.Count(p.read(p.log), "Saved ") + 1
	p.xdotool("key F2")
	p.until("a screenshot", func() bool { return strings.Count(p.read(p.log), "Saved ") == number })
	saved, _ := filepath.Glob(filepath.Join(p.home, "screenshots", "*.png"))
	picture, err := png.Decode(strings.NewReader(p.read(saved[number-1])))
	if err != nil {
		p.Fatal(err)
	}
	return picture.Bounds().Dx()
}

func TestTheRealWindowWalksJumpsDigsAndBuilds(t *testing.T) {
	p := play(t, "", desert...)
	start := p.do("mousemove_relative 1 0", 0)
	p.do("keydown w", 30)
	walked := p.do("keyup w", 45)
	if start.Position[2]-walked.Position[2] < 2 || math.Abs(start.Look[0]) > 1 {
		t.Errorf("walked from %+v to %+v", start, walked)
	}

	p.do("key space", 50)
	jump, _ := strconv.Atoi(regexp.MustCompile(`(\d+) press space`).FindStringSubmatch(p.read(p.journal))[1])
	if top := p.stateAt(jump + 18); top.Position[1] < walked.Position[1]+1 {
		t.Errorf("jumped from %v to %v", walked.Position, top.Position)
	}

	p.do(strings.Repeat("mousemove_relative 0 80 ", 5)+"sleep 0.3 mousedown 1", 45)
	dug := p.do("mouseup 1", 60)
	if dug.Look[1] > -30 || len(start.Inventory) != 0 || dug.Inventory["dune sand"] == 0 {
		t.Errorf("after digging: %+v", dug)
	}
	p.do("key e", 10) // the pack frees the pointer, and closing it takes that back without a jump
	if back := p.do("mousemove_relative 30 30 sleep 0.3 key e", 10); back.Look != dug.Look {
		t.Errorf("the view turned from %v to %v in the pack", dug.Look, back.Look)
	}
	if built := p.do("mousemove_relative -- 0 -60 sleep 0.2 mousemove_relative -- 0 -60 sleep 0.3 click 3", 0); built.Inventory["dune sand"] != dug.Inventory["dune sand"]-1 {
		t.Errorf("after building: %+v", built)
	}
	p.quit()
}

// busy returns the clock ticks of CPU time that the game has used.
func (p *player) busy() (ticks int) {
	for _, field := range strings.Fields(p.read(fmt.Sprintf("/proc/%d/stat", p.game.Process.Pid)))[13:15] {
		n, _ := strconv.Atoi(field)
		ticks += n
	}
	return ticks
}

func TestTheRealWindowSurvivesResizingHidingAndBadSettings(t *testing.T) {
	p := play(t, "fov = 0\n", desert...)
	if log := p.read(p.log); !strings.Contains(log, "graphics.fov") || !strings.Contains(p.read(p.journal), "set graphics.horizon=256") {
		t.Errorf("it said %q", log)
	}
	for _, step := range []struct {
		input string
		width int
	}{{"key F3 windowsize " + p.window + " 400 300", 400}, {"key F11", 1024}, {"key F11", 400}} {
		p.xdotool(step.input)
		p.until(fmt.Sprintf("a picture %d wide", step.width), func() bool { return p.screenshot() == step.width })
	}

	p.do("keydown w", 0)
	p.xdotool("windowminimize --sync " + p.window + " keyup w")
	p.until("the hidden window to rest", func() bool {
		before := p.busy()
		time.Sleep(time.Second)
		return p.busy()-before <= 2
	})
	p.xdotool("windowactivate --sync " + p.window)
	if back, later := p.do("key Escape", 60), p.do("sleep 0", 30); math.Abs(back.Position[2]-later.Position[2]) > 1e-3 || back.Hash == later.Hash {
		t.Errorf("on coming back it went from %+v to %+v", back, later)
	}
}
