package e2e

import (
	"fmt"
	"image/color"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"voxelcade/internal/xvfb"
)

// The veil of the pause menu would spoil these two colours, so they also show that the game is not paused.

func isPureGreen(c color.RGBA) bool { return c.R < 4 && c.G > 60 && c.B < 4 }

func isPureBlue(c color.RGBA) bool { return c.R < 4 && c.G < 4 && c.B > 60 }

func isErrorText(c color.RGBA) bool { return c == color.RGBA{R: 0xff, G: 0x7a, B: 0x70, A: 255} }

// isScenery leaves out black, the pure colours and the loading screen.
func isScenery(c color.RGBA) bool {
	loadingScreen := color.RGBA{R: 0x0e, G: 0x12, B: 0x20, A: 255}
	return c.R > 8 && c.B > 8 && c != loadingScreen
}

// lineOf returns the number of the line on which a part of a text starts.
func lineOf(text, part string) int {
	before, _, _ := strings.Cut(text, part)
	return strings.Count(before, "\n") + 1
}

// exportedShader is a built-in file in a pack of its own.
type exportedShader struct{ dir, path, original string }

func exportShader(t *testing.T, name string) exportedShader {
	dir := filepath.Join(t.TempDir(), "my pack")
	if got := run(t, "shaders", "export", dir, name); got.status != 0 {
		t.Fatal(got)
	}
	path := filepath.Join(dir, name)
	return exportedShader{dir: dir, path: path, original: readOrEmpty(path)}
}

// insertAfter saves the original with some code added, and returns the line on which that starts.
func (s exportedShader) insertAfter(t *testing.T, opening, code string) (line int) {
	t.Helper()
	if !strings.Contains(s.original, opening) {
		t.Fatalf("%s does not have %q", s.path, opening)
	}
	save(t, s.path, strings.Replace(s.original, opening, opening+"\n"+code+"\n", 1))
	return lineOf(s.original, opening) + 1
}

func TestASavedIncludeChangesEveryGameWhileAnEditorHasTheFocus(t *testing.T) {
	p := newPlayerOnDesktop(t)
	editor := xvfb.Connect(t)
	tone := exportShader(t, "tone.glsl")
	for _, scene := range []string{"sandbox", "hopper", "tictactoe", "planet", "penalty"} {
		p.editToneBeside(editor, scene, tone)
		p.xdotool(fmt.Sprint("windowunmap --sync ", editor.Window))
		must(t, os.Remove(p.journalPath()))
	}
}

// editToneBeside opens a scene, gives an editor the focus, and saves a change, a mistake and another change.
func (p *player) editToneBeside(editor *xvfb.Client, scene string, tone exportedShader) {
	t := p.t
	edit := func(code string) (line int) { return tone.insertAfter(t, "vec3 toDisplay(vec3 light) {", "\t"+code) }
	editorHasFocus := func() bool { return p.xdotool("getwindowfocus") == fmt.Sprint(editor.Window) }

	edit("")
	p.open("", "play", scene, "--shaders", tone.dir, "--size=480x360", "--mute", "--fps=10", "--set=planet.detail=32")
	editor.Show()
	p.waitUntil("the editor to have the focus", func() bool {
		p.xdotool(fmt.Sprintf("windowmove %s 0 40 windowmove %d 900 600 windowactivate %[2]d", p.window, editor.Window))
		return editorHasFocus()
	})
	p.waitUntil("the first frame", func() bool { return p.shareOf(editor, isScenery) > 0.1 })
	if green := p.shareOf(editor, isPureGreen); green > 0.02 {
		t.Fatalf("%s is %.0f%% green already", scene, 100*green)
	}

	edit("return vec3(0.0, 1.0, 0.0);")
	p.waitUntil(scene+" to turn green", func() bool { return p.shareOf(editor, isPureGreen) > 0.3 })

	const mistake = "return vec3(0.0, 0.0, mistake); // bleu"
	line := edit(mistake)
	p.waitUntil("the error to show in "+scene, func() bool { return p.shareOf(editor, isErrorText) > 0.001 })
	place := fmt.Sprintf("%s:%d: ", tone.path, line)
	message := regexp.MustCompile(regexp.QuoteMeta(place) + `.*mistake.*\n\s+` + regexp.QuoteMeta(mistake) + `\n`)
	if len(message.FindAllString(p.log(), -1)) != 1 {
		t.Errorf("%s said:\n%s", scene, p.log())
	}
	if green := p.shareOf(editor, isPureGreen); green < 0.2 {
		t.Errorf("with a mistake, %s is only %.0f%% green", scene, 100*green)
	}

	edit("return vec3(0.0, 0.0, 1.0);")
	p.waitUntil(scene+" to turn blue", func() bool { return p.shareOf(editor, isPureBlue) > 0.3 && p.shareOf(editor, isErrorText) == 0 })
	p.quit()
	if strings.Contains(p.journal(), "focus 0") || !editorHasFocus() {
		t.Errorf("%s saw the focus go, or took it back", scene)
	}
}

func TestAKnobIsTurnedAndKeptWhileTimeIsFrozenAndTheJournalHoldsNoneOfIt(t *testing.T) {
	const effect = "#include \"picture.glsl\"\r\n" +
		"uniform float uBlue = 0.0; // @slider 0 1 1 Bleu é\r\n" +
		"void main() { oColor = vec4(0.0, 1.0 - uBlue, uBlue, 1.0); }\r\n"
	p := newPlayerOnDesktop(t)
	observer := xvfb.Connect(t)
	dir := t.TempDir()
	path := filepath.Join(dir, "effect.frag")
	save(t, path, effect)
	p.open("", "play", "hopper", "--shaders", dir, "--size=480x360", "--mute")
	p.waitUntil("the effect", func() bool { return p.shareOf(observer, isPureGreen) > 0.3 })

	// F10 marks the tick, F6 freezes time and F4 opens the panel. The game must not see W.
	p.xdotool("key F10 F6 sleep 0.2 key F4 sleep 0.2 key w")
	clickKnob := p.clickAt(420, 100)
	clickKeep := p.clickAt(420, 326)
	p.waitUntil("the knob to turn", func() bool {
		p.xdotool(clickKnob)
		return p.shareOf(observer, isPureBlue) > 0.2
	})
	p.waitUntil("it to be kept", func() bool {
		p.xdotool(clickKeep)
		return readOrEmpty(path) == strings.Replace(effect, "0.0;", "1.0;", 1)
	})
	time.Sleep(500 * time.Millisecond)
	// Each F7 steps one tick.
	p.xdotool("key F7 sleep 0.1 key F7")
	p.quit()

	ticks := regexp.MustCompile(`(?s)\n(\d+) press f10\n.*\n(\d+) end\n`).FindStringSubmatch(p.journal())
	if ticks == nil || strings.Count(p.journal(), " press ") != 1 {
		t.Fatalf("the game saw:\n%s", p.journal())
	}
	// One frame runs at most 15 ticks.
	frozenAt, endedAt := p.number(ticks[1]), p.number(ticks[2])
	if endedAt-frozenAt > 25 {
		t.Errorf("time went on from tick %d to %d", frozenAt, endedAt)
	}
}

func TestCheckAndShotNameTheLineOfAMistake(t *testing.T) {
	xvfb.Start(t)
	halo := exportShader(t, "halo.frag")
	mistakeLine := halo.insertAfter(t, "void main() {", "#ifndef FAST\nmistake();\n#endif") + 1
	save(t, filepath.Join(halo.dir, "Effect.frag"), "")
	checked := run(t, "shaders", "check", halo.dir, "--quick")
	place := fmt.Sprintf("%s:%d: ", halo.path, mistakeLine)
	if checked.status != 1 || !strings.HasPrefix(checked.out, place) || strings.Count(checked.out, "\n") != 2 {
		t.Errorf("want one error at %s, and got %v", place, checked)
	}
	if !strings.Contains(checked.log, "1 error\n") || !strings.Contains(checked.log, "Effect.frag is not used") {
		t.Error(checked)
	}

	save(t, filepath.Join(halo.dir, "effect.frag"), `#include "effect.frag"`)
	shot := runLine(t, "shot tictactoe --size=32x32 -o x.png --shaders", halo.dir)
	if shot.status != 1 || !strings.Contains(shot.log, "effect.frag:1: these files include") {
		t.Error(shot)
	}

	if soak {
		if all := run(t, "shaders", "check"); all.status != 0 || !strings.HasPrefix(all.out, "ok: ") {
			t.Error(all)
		}
	}
}
