package doctor

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"voxelcade/internal/machine"
	"voxelcade/internal/window"
	"voxelcade/internal/xvfb"
	"voxelcade/shaders"
)

var soak = os.Getenv("VOXELCADE_SOAK") != ""

// examine runs a quick examination, and returns its report.
func examine(t *testing.T, o Options) (report string, err error) {
	t.Helper()
	o.Quick = true
	o.Mute = true
	o.Out = io.Discard
	err = Run(o)
	content, readErr := os.ReadFile(folder(o.Folder).reportPath())
	if readErr != nil {
		t.Fatal(err, readErr)
	}
	return string(content), err
}

// broken returns a pack in which a line has been put before some text of a built-in file.
func broken(t *testing.T, name, before, line string) *shaders.Pack {
	text := string(shaders.BuiltIn().File(name))
	if !strings.Contains(text, before) {
		t.Fatalf("%s does not have %q", name, before)
	}
	edited := strings.ReplaceAll(text, before, "\n"+line+"\n"+before)
	return shaders.Load(shaders.Folder{Files: fstest.MapFS{name: {Data: []byte(edited)}}, Path: "/home/ada/pack"})
}

// sparseNaN spoils one pixel in 400. The shader cannot know beforehand that it takes the root of a negative number.
const sparseNaN = "if (all(equal(ivec2(gl_FragCoord.xy) % 20, ivec2(0)))) oColor.rgb = vec3(sqrt(-1.0 - uTime));"

// mainEnds is where the FAST program of voxel.frag has written its colour, and lightEnds where the full one has.
const (
	mainEnds  = "}\n\n#else\n\nin vec3 vPosition;"
	lightEnds = "\twriteSurface(surface);"
)

func TestAShaderThatIsBrokenOnPurposeFails(t *testing.T) {
	xvfb.Start(t)
	noFarLand := broken(t, "voxel.vert", "#ifdef FLATTENED\n\tflatten(",
		"#ifndef SHADED\nif (corner.level > 0 && look.x != WATER) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);\n#endif")
	quickBlackWater := broken(t, "voxel.frag", mainEnds, "#ifdef TRANSLUCENT\noColor = vec4(0.0, 0.0, 0.0, 1.0);\n#endif")
	fullBlackWater := broken(t, "voxel.frag", lightEnds, "if (vLook.x == WATER) oColor = vec4(0.0, 0.0, 0.0, 1.0);")
	quickNaN := broken(t, "voxel.frag", mainEnds, sparseNaN)
	fullNaN := broken(t, "voxel.frag", lightEnds, sparseNaN)
	mistake := broken(t, "backdrop.frag", "void main", "mistake;")

	const wrongColours, notFinite = "of the picture has other colours", "pixels is NaN or infinite"
	cases := []struct {
		name, scene, quality string
		pack                 *shaders.Pack
		want                 string
		onlyInSoak           bool
	}{
		{name: "missing terrain", scene: "sandbox", quality: "low", pack: noFarLand, want: wrongColours},
		{name: "black water", scene: "sandbox", quality: "low", pack: quickBlackWater, want: wrongColours},
		{name: "NaN", scene: "viewer", quality: "low", pack: quickNaN, want: "pixels are black or white"},
		{name: "NaN", scene: "viewer", quality: "medium", pack: fullNaN, want: notFinite},
		{name: "a mistake", scene: "viewer", quality: "low", pack: mistake, want: "    backdrop.frag:"},
		{name: "missing terrain", scene: "sandbox", quality: "high", pack: noFarLand, want: wrongColours, onlyInSoak: true},
		{name: "black water", scene: "sandbox", quality: "medium", pack: fullBlackWater, want: wrongColours, onlyInSoak: true},
		{name: "NaN", scene: "night", quality: "high", pack: fullNaN, want: notFinite, onlyInSoak: true},
		{name: "NaN", scene: "hub", quality: "medium", pack: fullNaN, want: notFinite, onlyInSoak: true},
	}
	for _, c := range cases {
		if c.onlyInSoak && !soak {
			continue
		}
		report, err := examine(t, Options{Scene: c.scene, Quality: c.quality, Shaders: c.pack, Folder: t.TempDir()})
		namesPackFolder := strings.Contains(report, "ada/")
		if err == nil || !strings.Contains(report, "WRONG") || !strings.Contains(report, c.want) || namesPackFolder {
			t.Errorf("%s in %s at %s gave %v:\n%s", c.name, c.scene, c.quality, err, report)
		}
	}
}

func TestASoundPictureIsRightAndReplacesAnEarlierReport(t *testing.T) {
	xvfb.Start(t)
	o := Options{Scene: "sandbox", Quality: "low", Folder: t.TempDir()}
	for _, name := range []string{"report.txt", "sandbox-low-differences.png", "notes.txt"} {
		if err := os.WriteFile(filepath.Join(o.Folder, name), []byte(reportHeading), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	report, err := examine(t, o)
	if err != nil || !strings.Contains(report, "Pictures: 1 right, 0 wrong.") {
		t.Errorf("%v; if the picture was meant to change, run: make accept\n%s", err, report)
	}
	entries, _ := os.ReadDir(o.Folder)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	if !slices.Equal(names, []string{"notes.txt", "report.txt", "sandbox-low.png"}) {
		t.Errorf("the folder holds %q", names)
	}
}

func TestSomebodyElsesFilesAreKept(t *testing.T) {
	t.Chdir(t.TempDir())
	shots := everyShot(t)
	for _, name := range []string{"report.txt", "hub-low.png"} {
		dir := t.TempDir()
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path, []byte("mine"), 0o644); err != nil {
			t.Fatal(err)
		}
		_, err := openFolder(dir, shots)
		if content, _ := os.ReadFile(path); err == nil || string(content) != "mine" {
			t.Errorf("%s has become %q: %v", name, content, err)
		}
	}
	for _, want := range []folder{"voxelcade-doctor", "voxelcade-doctor-2"} {
		if got, err := openFolder("", shots); got != want || err != nil {
			t.Errorf("the folder is %s, want %s: %v", got, want, err)
		}
	}
}

func TestAReportHasNoNamesPathsOrTerminalEscapes(t *testing.T) {
	home := xvfb.Home(t)
	t.Setenv("USERPROFILE", home)
	path := filepath.Join(home, "report.txt")
	var terminal strings.Builder
	r, err := newReport(path, &terminal)
	if err != nil {
		t.Fatal(err)
	}
	const xbox, spellsAda = "030000005e040000130b000009050000", "05000000416461277320706164000000"
	pads := []window.Gamepad{{Name: "Ada's Xbox pad", GUID: xbox}, {Name: "Ada's pad", GUID: spellsAda, Mapped: true}}
	r.printFacts(describeGamepads(pads)...)
	r.printFacts(machine.Fact{Name: "audio", Value: "none: cannot read " + filepath.Join(home, ".asoundrc") + "\x1b[2J"})
	if err := r.close(); err != nil {
		t.Fatal(err)
	}
	content, _ := os.ReadFile(path)
	report := string(content)
	for _, secret := range []string{"Ada", spellsAda, home} {
		if strings.Contains(report, secret) || !strings.Contains(terminal.String(), secret) {
			t.Errorf("%q belongs on the terminal alone:\n%s\n%s", secret, report, &terminal)
		}
	}
	if !strings.Contains(report, xbox+" has no mapping") || strings.Contains(report, "\x1b") {
		t.Errorf("the report is:\n%q", report)
	}
}
