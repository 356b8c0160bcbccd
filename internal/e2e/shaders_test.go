package e2e

import (
	"encoding/binary"
	"fmt"
	"image/color"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"voxelcade/internal/xvfb"
)

// save writes a file as careful editors do: under another name, and then by renaming it.
func save(t *testing.T, path, text string) {
	t.Helper()
	err := os.WriteFile(path+"~", []byte(text), 0o644)
	if err == nil {
		err = os.Rename(path+"~", path)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// expectNoOpenGLError keeps the tests strict about errors that play only mentions.
func expectNoOpenGLError(t *testing.T, log string) {
	t.Helper()
	if strings.Contains(log, "OpenGL error") {
		t.Errorf("the game said:\n%s", log)
	}
}

// share returns how much of the game's window has some kind of colour.
func (p *player) share(c *xvfb.Client, is func(color.RGBA) bool) (share float64) {
	window, _ := strconv.Atoi(p.window)
	picture := c.Pixels(uint32(window))
	for pixel := range slices.Chunk(picture.Pix, 4) {
		if is(color.RGBA{pixel[0], pixel[1], pixel[2], pixel[3]}) {
			share += 4 / float64(len(picture.Pix))
		}
	}
	return share
}

// The veil of the pause menu would spoil the first two.
func green(c color.RGBA) bool { return c.R < 4 && c.G > 60 && c.B < 4 }
func blue(c color.RGBA) bool  { return c.R < 4 && c.G < 4 && c.B > 60 }
func alarm(c color.RGBA) bool { return c == color.RGBA{0xff, 0x7a, 0x70, 255} }

// ink is the colour of the loading screen.
func ink(c color.RGBA) bool { return c == color.RGBA{0x0e, 0x12, 0x20, 255} }

func lineOf(text, part string) int {
	before, _, _ := strings.Cut(text, part)
	return strings.Count(before, "\n") + 1
}

func export(t *testing.T, name string) (dir, text string) {
	dir = filepath.Join(t.TempDir(), "my pack")
	if _, log, status := run(t, "shaders", "export", dir, name); status != 0 {
		t.Fatal(log)
	}
	data, _ := os.ReadFile(filepath.Join(dir, name)) // the test finds out
	return dir, string(data)
}

func TestASavedIncludeChangesEveryGameWhileAnEditorHasTheFocus(t *testing.T) {
	p, _ := desktop(t)
	editor := xvfb.Connect(t)
	dir, tone := export(t, "tone.glsl")
	path := filepath.Join(dir, "tone.glsl")
	opening := "vec3 toDisplay(vec3 light) {\n"
	line := lineOf(tone, opening) + 1
	edit := func(code string) { save(t, path, strings.Replace(tone, opening, opening+"\t"+code+"\n", 1)) }

	for _, scene := range []string{"sandbox", "hopper", "tictactoe", "planet", "penalty"} {
		edit("")
		p.open("", "play", scene, "--shaders", dir, "--size=480x360", "--mute", "--fps=10", "--set=planet.detail=32")
		editor.Show()
		p.until("the editor to have the focus", func() bool {
			p.xdotool(fmt.Sprintf("windowmove %s 0 40 windowmove %d 900 600 windowactivate %[2]d", p.window, editor.Window))
			return p.xdotool("getwindowfocus") == fmt.Sprint(editor.Window)
		})
		p.until("the first frame", func() bool {
			return p.share(editor, func(c color.RGBA) bool { return c.R > 8 && c.B > 8 && !ink(c) }) > 0.1
		})
		if before := p.share(editor, green); before > 0.02 {
			t.Fatalf("%s is %.0f%% green already", scene, 100*before)
		}

		edit("return vec3(0.0, 1.0, 0.0);")
		p.until(scene+" to turn green", func() bool { return p.share(editor, green) > 0.3 })

		edit("return vec3(0.0, 0.0, mistake); // bleu")
		p.until("the error to show in "+scene, func() bool { return p.share(editor, alarm) > 0.001 })
		said := regexp.QuoteMeta(fmt.Sprintf("%s:%d: ", path, line)) + `.*mistake.*\n\s+return vec3\(0.0, 0.0, mistake\); // bleu\n`
		if log := p.read(p.log); len(regexp.MustCompile(said).FindAllString(log, -1)) != 1 || p.share(editor, green) < 0.2 {
			t.Errorf("%s is %.0f%% green, and said:\n%s", scene, 100*p.share(editor, green), log)
		}

		edit("return vec3(0.0, 0.0, 1.0);")
		p.until(scene+" to turn blue", func() bool { return p.share(editor, blue) > 0.3 && p.share(editor, alarm) == 0 })
		p.quit()
		if strings.Contains(p.read(p.journal), "focus 0") || p.xdotool("getwindowfocus") != fmt.Sprint(editor.Window) {
			t.Errorf("%s saw the focus go, or took it back", scene)
		}
		p.xdotool(fmt.Sprint("windowunmap --sync ", editor.Window))
		if err := os.Remove(p.journal); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAKnobIsTurnedAndKeptWhileTimeIsFrozenAndTheJournalHoldsNoneOfIt(t *testing.T) {
	p, _ := desktop(t)
	eye, dir := xvfb.Connect(t), t.TempDir()
	effect := filepath.Join(dir, "effect.frag")
	const text = "#include \"picture.glsl\"\r\nuniform float uBlue = 0.0; // @slider 0 1 1 Bleu é\r\nvoid main() { oColor = vec4(0.0, 1.0 - uBlue, uBlue, 1.0); }\r\n"
	save(t, effect, text)
	p.open("", "play", "hopper", "--shaders", dir, "--size=480x360", "--mute")
	p.until("the effect", func() bool { return p.share(eye, green) > 0.3 })

	// The knob and the Keep button, on a canvas of half a pixel to the unit.
	p.xdotool("key F9 F6 sleep 0.2 key F4 sleep 0.2 key w")
	p.until("the knob to turn", func() bool {
		p.xdotool("mousemove --window " + p.window + " 420 100 click 1")
		return p.share(eye, blue) > 0.2
	})
	p.until("it to be kept", func() bool {
		p.xdotool("mousemove --window " + p.window + " 420 326 click 1")
		return p.read(effect) == strings.Replace(text, "0.0;", "1.0;", 1)
	})
	time.Sleep(500 * time.Millisecond)
	p.xdotool("key F7 sleep 0.1 key F7")
	p.quit()
	journal := p.read(p.journal)
	ticks := regexp.MustCompile(`(?s)\n(\d+) press f9\n.*\n(\d+) end\n`).FindStringSubmatch(journal)
	if ticks == nil || strings.Count(journal, " press ") != 1 {
		t.Fatalf("the game saw:\n%s", journal)
	}
	from, _ := strconv.Atoi(ticks[1])
	if to, _ := strconv.Atoi(ticks[2]); to-from > 25 { // a frame runs at most 15
		t.Errorf("time went on from tick %d to %d", from, to)
	}
}

func TestCheckAndShotNameTheLineOfAMistake(t *testing.T) {
	xvfb.Start(t)
	dir, effect := export(t, "halo.frag")
	save(t, filepath.Join(dir, "halo.frag"), strings.Replace(effect, "void main() {", "void main() {\n#ifndef FAST\nmistake();\n#endif", 1))
	save(t, filepath.Join(dir, "Effect.frag"), "")
	out, log, status := run(t, "shaders", "check", dir, "--quick")
	if want := fmt.Sprintf("%s:%d: ", filepath.Join(dir, "halo.frag"), lineOf(effect, "void main")+2); status != 1 ||
		!strings.HasPrefix(out, want) || strings.Count(out, "\n") != 2 || !strings.Contains(log, "1 error\n") || !strings.Contains(log, "Effect.frag is not used") {
		t.Errorf("status %d, want %s\n%s%s", status, want, out, log)
	}
	save(t, filepath.Join(dir, "effect.frag"), `#include "effect.frag"`)
	if _, log, status := run(t, "shot", "tictactoe", "--shaders", dir, "--size=32x32", "-o", filepath.Join(dir, "x.png")); status != 1 || !strings.Contains(log, "effect.frag:1: these files include") {
		t.Errorf("status %d\n%s", status, log)
	}
	if os.Getenv("VOXELCADE_SOAK") != "" {
		if out, log, status := run(t, "shaders", "check"); status != 0 || !strings.HasPrefix(out, "ok: ") {
			t.Errorf("status %d\n%s%s", status, out, log)
		}
	}
}

func TestADroppedFileIsViewedAndABadOneIsRefused(t *testing.T) {
	p := play(t, "", "play", "tictactoe", "--size=320x240", "--mute")
	files, dir := xvfb.Connect(t), t.TempDir()
	good := filepath.Join(dir, "un cube é.vol")
	bad := filepath.Join(dir, "notes.vox")
	header, _ := binary.Append(nil, binary.LittleEndian, [3]uint32{2, 2, 2})
	save(t, good, string(header)+"\x01\x01\x01\x01\x01\x01\x01\x01")
	save(t, bad, "These are not voxels.")
	window, _ := strconv.Atoi(p.window)
	magenta := func(c color.RGBA) bool { return c.R > 150 && c.G < 100 && c.B > 130 }
	p.until("the game", func() bool { return p.share(files, magenta) > 0.003 })

	files.Drop(uint32(window), bad)
	p.until("the refusal", func() bool { return strings.Contains(p.read(p.log), bad) })
	if s := p.do("sleep 0", 30); s.Scene != "tictactoe" || s.Paused || strings.Count(p.read(p.log), bad) != 1 {
		t.Errorf("%+v\n%s", s, p.read(p.log))
	}
	files.Drop(uint32(window), good)
	p.until("the viewer", func() bool {
		return p.share(files, magenta) == 0 && p.share(files, func(c color.RGBA) bool { return c.G > 60 }) > 0.1
	})
	p.quit()
	if !strings.Contains(p.read(p.log), "Recording has stopped") {
		t.Errorf("it said %s", p.read(p.log))
	}
	if _, log, status := run(t, "view", good, "--size=40x30", "-o", filepath.Join(dir, "cube.png")); status != 0 || !strings.HasPrefix(p.read(filepath.Join(dir, "cube.png")), "\x89PNG") {
		t.Errorf("status %d\n%s", status, log)
	}
}
