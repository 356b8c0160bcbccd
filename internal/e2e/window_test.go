package e2e

import (
	"fmt"
	"image/png"
	"math"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

// inDesert starts Wilds on a flat stretch of sand.
var inDesert = []string{"play", "sandbox", "--terrain=1", "--at", "-1050.5,200.5", "--look=0,0", "--size=320x200", "--mute"}

func TestAWindowOpensAfterTheWindowManagerHasDied(t *testing.T) {
	manager := newPlayerOnBareDisplay(t).startWindowManager()
	must(t, manager.Process.Kill())
	if err := manager.Wait(); err == nil {
		t.Fatal("it did not die")
	}
	if got := run(t, "doctor"); got.status != 0 || !strings.Contains(got.out, "OpenGL 4.") {
		t.Errorf("%.1000v", got)
	}
}

func TestTheGameStartsUnpausedWithNoWindowManager(t *testing.T) {
	p := newPlayerOnBareDisplay(t)
	// X tells a window that opens under the pointer that it has lost the focus.
	p.xdotool("mousemove 20 20")
	p.launch("", inDesert...)
	p.waitForJournal("focus 1")
	start := p.wait(0)
	walked := p.do("keydown w", 30)
	if start.Position == walked.Position {
		t.Errorf("the player cannot walk:\n%s", p.journal())
	}
}

func TestTheRealWindowWalksJumpsDigsAndBuilds(t *testing.T) {
	const sand = "dune sand"
	p := newPlayerOnDesktop(t)
	p.open("", inDesert...)
	start := p.do("mousemove_relative 1 0", 0)
	p.do("keydown w", 30)
	walked := p.do("keyup w", 45)
	if start.Position[2]-walked.Position[2] < 2 || math.Abs(start.Look[0]) > 1 {
		t.Errorf("walked from %+v to %+v", start, walked)
	}

	const ticksToTopOfJump = 18
	p.do("key space", 50)
	jumpTick := p.number(regexp.MustCompile(`(\d+) press space`).FindStringSubmatch(p.journal())[1])
	if top := p.stateAfter(jumpTick + ticksToTopOfJump); top.Position[1] < walked.Position[1]+1 {
		t.Errorf("jumped from %v to %v", walked.Position, top.Position)
	}

	lookDown := strings.Repeat("mousemove_relative 0 80 ", 5)
	p.do(lookDown+"sleep 0.3 mousedown 1", 45)
	dug := p.do("mouseup 1", 60)
	if dug.Look[1] > -30 || len(start.Inventory) != 0 || dug.Inventory[sand] == 0 {
		t.Errorf("after digging: %+v", dug)
	}

	// The inventory frees the pointer, and closing it takes that back without a jump.
	p.do("key e", 10)
	if back := p.do("mousemove_relative 30 30 sleep 0.3 key e", 10); back.Look != dug.Look {
		t.Errorf("the view turned from %v to %v in the inventory", dug.Look, back.Look)
	}

	const lookUp = "mousemove_relative -- 0 -60 sleep 0.2 mousemove_relative -- 0 -60 "
	if built := p.do(lookUp+"sleep 0.3 click 3", 0); built.Inventory[sand] != dug.Inventory[sand]-1 {
		t.Errorf("after building: %+v", built)
	}
	p.quit()
}

// screenshotWidth takes a screenshot.
func (p *player) screenshotWidth() int {
	taken := strings.Count(p.log(), "Saved ")
	p.xdotool("key F2")
	p.waitUntil("a screenshot", func() bool { return strings.Count(p.log(), "Saved ") == taken+1 })
	paths, err := filepath.Glob(p.path("screenshots", "*.png"))
	must(p.t, err)
	picture, err := png.Decode(strings.NewReader(readOrEmpty(paths[taken])))
	must(p.t, err)
	return picture.Bounds().Dx()
}

// cpuTicks returns the CPU time that the game has used, in the kernel's clock ticks.
func (p *player) cpuTicks() int {
	const userField, systemField = 13, 14
	fields := strings.Fields(readOrEmpty(fmt.Sprintf("/proc/%d/stat", p.game.Process.Pid)))
	return p.number(fields[userField]) + p.number(fields[systemField])
}

func TestTheRealWindowSurvivesResizingHidingAndBadSettings(t *testing.T) {
	p := newPlayerOnDesktop(t)
	p.open("fov = 0\n", inDesert...)
	if !strings.Contains(p.log(), "graphics.fov") || !strings.Contains(p.journal(), "set graphics.horizon=256") {
		t.Errorf("it said %q", p.log())
	}

	expectWidthAfter := func(commands string, width int) {
		p.xdotool(commands)
		p.waitUntil(fmt.Sprintf("a picture %d wide", width), func() bool { return p.screenshotWidth() == width })
	}
	expectWidthAfter("key F3 windowsize "+p.window+" 400 300", 400)
	expectWidthAfter("key F11", 1024)
	expectWidthAfter("key F11", 400)

	p.do("keydown w", 0)
	p.xdotool("windowminimize --sync " + p.window + " keyup w")
	p.waitUntil("the hidden window to rest", func() bool {
		before := p.cpuTicks()
		time.Sleep(time.Second)
		return p.cpuTicks()-before <= 2
	})
	p.xdotool("windowactivate --sync " + p.window)
	resumed := p.do("key Escape", 60)
	later := p.wait(30)
	stillWalks := math.Abs(resumed.Position[2]-later.Position[2]) > 1e-3
	if stillWalks || resumed.Hash == later.Hash {
		t.Errorf("on coming back it went from %+v to %+v", resumed, later)
	}
}
