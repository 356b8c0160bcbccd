package shaders

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestEveryVariantPassesTheReferenceCompiler(t *testing.T) {
	if _, err := exec.LookPath("glslangValidator"); err != nil && runtime.GOOS != "linux" {
		t.Skip("glslangValidator is not installed")
	}
	validate := func(args ...string) {
		if out, err := exec.Command("glslangValidator", append([]string{"--quiet"}, args...)...).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%.3000s", err, out)
		}
	}
	packs := map[string]*Pack{"": BuiltIn()}
	for name, folder := range Shipped() {
		packs[name] = Load(folder)
	}
	dir, written := t.TempDir(), map[string]string{} // paths, by text
	var all []string
	write := func(name, text string) string {
		if written[text] == "" {
			written[text] = filepath.Join(dir, name)
			if err := os.WriteFile(written[text], []byte(text), 0o644); err != nil {
				t.Fatal(err)
			}
			all = append(all, written[text])
		}
		return written[text]
	}
	for label, pack := range packs {
		for _, p := range Programs() {
			samples := p.Samples()
			for i, flags := range p.Variants() {
				var pair []string
				var sources []Source
				for _, name := range []string{p.Vertex, p.Fragment} {
					source, problems := pack.Expand(name, flags)
					if len(problems) > 0 {
						t.Fatal(problems)
					}
					sources, name = append(sources, source), fmt.Sprintf("%s-%s-%s", label, strings.Join(flags.Macros(), "-"), name)
					pair = append(pair, write(name, source.Text))
					if label == "" && slices.Contains(samples, flags) {
						write("essence"+name, source.Essence()) // which compiles only if it has kept all that is used
					}
				}
				if problems := Unmatched(sources[0], sources[1]); problems != nil {
					t.Errorf("%v: %v", flags.Macros(), problems)
				}
				if label == "" && i%37 == 0 || os.Getenv("VOXELCADE_SOAK") != "" { // linking takes a process for each
					validate("-l", pair[0], pair[1])
				}
			}
		}
	}
	validate(all...)
}

func pack(files map[string]string) *Pack {
	folder := fstest.MapFS{}
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return Load(Folder{folder, "mine"})
}

func TestEveryBuiltInFileIsUsedAndTheEffectIsLeftOut(t *testing.T) {
	entries, _ := embedded.ReadDir(".")
	for _, e := range entries {
		if !e.IsDir() && !slices.Contains(BuiltIn().Names(), e.Name()) {
			t.Errorf("nothing uses %s", e.Name())
		}
	}
	if BuiltIn().HasEffect() || !Load(Shipped()["crt"]).HasEffect() || pack(map[string]string{"effect.frag": "// mine\r\n" + string(BuiltIn().File("effect.frag"))}).HasEffect() {
		t.Error("only an effect that does something should be drawn")
	}
}

func TestSamplesPairEveryTwoFlags(t *testing.T) {
	for _, p := range Programs() {
		few := p.Samples()
		for _, f := range p.Variants() {
			for pair := range flagCount * flagCount {
				mask := Flags(1)<<(pair/flagCount) | 1<<(pair%flagCount)
				if !slices.ContainsFunc(few, func(s Flags) bool { return s&mask == f&mask }) {
					t.Fatalf("no sample of %s sets %v as %v does", p.Name(), mask.Macros(), f.Macros())
				}
			}
		}
		if len(few) > 30 {
			t.Errorf("%s has %d samples", p.Name(), len(few))
		}
	}
}

func TestAFileIsIncludedOnceUnlessThatWasUnderAnIf(t *testing.T) {
	source, problems := BuiltIn().Expand("voxel.frag", Fast|Lamp)
	if problems != nil || strings.Count(source.Text, "uniform Frame") != 1 || !strings.HasPrefix(source.Text, "#version 410 core\n#define FAST\n#define LAMP\n") {
		t.Errorf("%v\n%.200s", problems, source.Text)
	}
	source, problems = pack(map[string]string{
		"effect.frag":  "#ifdef NEVER\n#include \"lib/a.glsl\"\n#endif\n  #  include <lib/a.glsl> // again\n/*\n#include \"absent.glsl\"\n*/",
		"lib/a.glsl":   "#include \"b.glsl\"\n#include \"../top.glsl\"\n#include \"grid.glsl\"",
		"lib/b.glsl":   "float beside;",
		"b.glsl":       "float wrong;",
		"top.glsl":     "float top;",
		"unused.glsl":  "#include \"absent.glsl\"",
		"screen.vert~": "\x00",
	}).Expand("effect.frag", 0)
	if problems != nil || strings.Count(source.Text, "beside") != 2 || strings.Contains(source.Text, "wrong") || !strings.Contains(source.Text, "float top") || !strings.Contains(source.Text, "gridCorner") {
		t.Errorf("%v\n%s", problems, source.Text)
	}
}

func utf16(text string, low, high int) string {
	var out []byte
	for _, r := range "\ufeff" + text {
		out = append(out, byte(r>>low), byte(r>>high))
	}
	return string(out)
}

// savings is ways in which editors save the same text.
var savings = map[string]func(string) string{
	"plain":     func(s string) string { return s },
	"BOM, CRLF": func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") },
	"CR":        func(s string) string { return strings.ReplaceAll(s, "\n", "\r") },
	"UTF-16LE":  func(s string) string { return utf16(s, 0, 8) },
	"UTF-16BE":  func(s string) string { return utf16(s, 8, 0) },
	"Latin-1":   func(s string) string { return strings.ReplaceAll(s, "é", "\xe9") },
}

func TestADriverGetsPlainTextHoweverAFileWasSaved(t *testing.T) {
	const text = "#version 330\n#extension GL_GOOGLE_include_directive : enable\n// café 光 \\\nfloat\u00a0a = 1.0 / 2.0; /* é\n é */ float b; // /*\n#line 90\nfloat c;"
	for how, save := range savings {
		source, problems := pack(map[string]string{"effect.frag": save(text)}).Expand("effect.frag", 0)
		if want := "#version 410 core\nfloat a = 1.0 / 2.0;\n  float b;\nfloat c;\n"; problems != nil || source.Text != want {
			t.Errorf("%s: %v\n%q", how, problems, source.Text)
		}
		if got := Explain("0:4(1): error: no", source)[0]; got.Line != 7 || got.Text != "float c;" {
			t.Errorf("%s: %+v", how, got)
		}
	}
}

func TestFaultsOfFilesAreRefusedByName(t *testing.T) {
	many := map[string]string{"effect.frag": `#include "0.glsl"`}
	doubling := map[string]string{"effect.frag": `#include "0.glsl"`}
	for i := range 300 {
		many[fmt.Sprint(i, ".glsl")] = fmt.Sprintf(`#include "%d.glsl"`, i+1)
	}
	for i := range 60 {
		doubling[fmt.Sprint(i, ".glsl")] = strings.Repeat(fmt.Sprintf("#if A\n#include \"%d.glsl\"\n#endif\n", i+1), 2)
	}
	doubling["60.glsl"] = ""
	effect := func(text string) map[string]string { return map[string]string{"effect.frag": text} }
	for want, files := range map[string]map[string]string{
		"b.glsl:2: these files include each other in a cycle: a.glsl -> b.glsl -> a.glsl": {
			"effect.frag": `#include "a.glsl"`, "a.glsl": `#include "b.glsl"`, "b.glsl": "\n#include \"a.glsl\"",
		},
		"effect.frag:1: these files include each other in a cycle: effect.frag -> effect.frag": effect(`#include "./effect.frag"`),
		"effect.frag:2: cannot include ../notes.glsl, which is outside the pack":               effect("\n#include \"../notes.glsl\""),
		"effect.frag:1: cannot include a/../../b.glsl, which is outside the pack":              effect(`#include "a\..\..\b.glsl"`),
		"effect.frag:1: cannot include /shaders/a.glsl, which is outside the pack":             effect(`#include "/shaders/a.glsl"`),
		"effect.frag:1: cannot include C:/a.glsl, which is outside the pack":                   effect(`#include "C:\a.glsl"`),
		"effect.frag:1: cannot include absent.glsl: neither":                                   effect(`#include "absent.glsl"`),
		"effect.frag:1: cannot include packs: it is not a plain file":                          effect(`#include "packs"`),
		"effect.frag:1: write an include as":                                                   effect(`#include frame.glsl`),
		"effect.frag:2: this comment is never closed":                                          effect("\n/* a\n\n"),
		"effect.frag:1: GLSL does not allow U+2212":                                            effect("float a = −1.0;"),
		"effect.frag:1: GLSL does not allow U+0000":                                            effect("\x00\x00\x00"),
		"effect.frag:1: cannot read this file: it is larger than the limit of 1 MiB":           effect(strings.Repeat(" ", maxFileSize+1)),
		"effect.frag:1: @slider needs a number":                                                effect("uniform float a; // @slider 2 1"),
		"effect.frag:1: @color needs a vec3":                                                   effect("uniform float a; // @color"),
		"effect.frag:1: @toggle goes after one uniform":                                        effect("const bool a = true; // @toggle"),
		"effect.frag:1: give a plain numbers":                                                  effect("uniform float a = TAU; // @slider 0 9"),
		"a pack has at most 256 files":                                                         many,
		"effect.frag would pass the limit":                                                     doubling,
	} {
		if _, problems := pack(files).Expand("effect.frag", 0); len(problems) != 1 || !strings.Contains(problems[0].String(), want) || !strings.HasPrefix(problems[0].File, "mine") {
			t.Errorf("got %v, want %s", problems, want)
		}
	}
}

func TestEachDriversLogLeadsToTheTrueLine(t *testing.T) {
	p := pack(map[string]string{
		"effect.frag": "// A title.\n#include \"mine.glsl\"\n\nin vec2 vMissing;\nvoid main() {\n}\n",
		"mine.glsl":   "#include \"frame.glsl\"\n\n// A remark.\nfloat f() {\n\treturn oops; // here\n}\n",
	})
	fragment, _ := p.Expand("effect.frag", Fast)
	vertex, _ := p.Expand("screen.vert", Fast)
	before, _, _ := strings.Cut(fragment.Text, "oops")
	line := 1 + strings.Count(before, "\n")
	for driver, log := range map[string]string{
		"Mesa":     "0:3(7): warning: `a' used uninitialized\n0:N(9): error: `oops' undeclared\n",
		"Mesa cpp": "0:N(2): preprocessor error: `oops' undeclared\n",
		"NVIDIA":   "0(3) : warning C7050: \"a\" might be used before being initialized\n0(N) : error C1008: undefined variable \"oops\"\n",
		"NVIDIA link": "Vertex info\n-----------\n0(2) : warning C7050: \"a\" might be used before being initialized\n\n" +
			"Fragment info\n-------------\n0(N) : error C1503: undefined variable \"oops\"\n",
		"AMD": "Fragment shader failed to compile with the following errors:\r\nERROR: 0:N: error(#143) Undeclared identifier: oops\r\n" +
			"ERROR: error(#273) 1 compilation errors.  No code generated\r\n\r\n\x00",
		"AMD, newer": "ERROR: 0:N: 'oops' : undeclared identifier \nERROR: 0:N: '' : compilation terminated \nERROR: 2 compilation errors.  No code generated.\n",
		"Apple":      "WARNING: 0:2: extension 'GL_a' is not supported\nERROR: 0:N: Use of undeclared identifier 'oops'\n",
	} {
		log = strings.NewReplacer(":N", fmt.Sprint(":", line), "(N)", fmt.Sprint("(", line, ")")).Replace(log)
		got := Explain(log, fragment, vertex)
		if len(got) != 1 || got[0].File != filepath.Join("mine", "mine.glsl") || got[0].Line != 5 || got[0].Text != "return oops; // here" ||
			!strings.Contains(got[0].Message, "oops") || strings.Contains(strings.ToLower(got[0].Message), "error") {
			t.Errorf("%s: %+v", driver, got)
		}
	}
	for log, line := range map[string]int{
		"error: fragment shader input `vMissing' has no matching output in the previous stage\n":                       4,
		"Link info\n---------\nerror: \"vMissing\" not declared as an output from the previous stage\n":                4,
		"Fragment shader(s) failed to link.\nERROR: error(#276) Symbol vMissing is not written by the vertex shader\n": 4,
		"ERROR: Input of fragment shader 'vMissing' not written by vertex shader\n":                                    4,
		"Fragment info\n-------------\n(0) : error C5145: must write to gl_FragColor\n":                                5,
		"Ein unbekannter Fehler\n": 5, "": 5, "0:9999(1): error: syntax error, unexpected end of file": 6,
	} {
		if got := Explain(log, fragment, vertex); len(got) != 1 || got[0].File != filepath.Join("mine", "effect.frag") || got[0].Line != line {
			t.Errorf("%q: %+v", log, got)
		}
	}
}

func TestAMissingBraceIsBlamedOnItsOwnFile(t *testing.T) {
	source, _ := pack(map[string]string{"style.glsl": "float a() {\n\treturn 1.0;\n}\n\nvec3 b() {\n\tif (true) {\n\treturn vec3(1.0);\n}\n"}).Expand("model.vert", 0)
	if got := Explain("0:120(1): error: syntax error", source); len(got) != 2 || got[0].File != filepath.Join("mine", "style.glsl") || got[0].Line != 5 {
		t.Errorf("%+v", got)
	}
	for _, name := range BuiltIn().Names() {
		if at := BuiltIn().files[name].unclosed; at >= 0 {
			t.Errorf("%s:%d would be blamed for any error", name, at+1)
		}
	}
}

func TestKnobsAreReadAndKeptWithNoOtherChange(t *testing.T) {
	const text = "uniform float uA = 0.5f; // @slider 0 2 Très é.\n// uniform float uA = 9.0; // @slider 0 2\n" +
		"uniform int uB; // @slider -4 4\n\tuniform vec3 uC=vec3(0.25) ; // @colour\nuniform bool uD = true; // @toggle\nuniform vec2 uE = vec2(1, -2e1); // @slider -30 30 0.5\n"
	want := []Knob{
		{Name: "uA", Type: "float", Hint: "Très é.", Max: 2, Step: 0.01, Value: Value{0.5}}, {Name: "uB", Type: "int", Min: -4, Max: 4, Step: 1},
		{Name: "uC", Type: "vec3", Control: Color, Value: Value{0.25, 0.25, 0.25}}, {Name: "uD", Type: "bool", Control: Toggle, Value: Value{1}},
		{Name: "uE", Type: "vec2", Min: -30, Max: 30, Step: 0.5, Value: Value{1, -20}},
	}
	values := []Value{{0.30000000000000004}, {-3}, {1, 0, 0.00001}, {0}, {2.5, 3}}
	after := strings.NewReplacer("0.5f", "0.3", "uB;", "uB = -3;", "uC=vec3(0.25) ;", "uC = vec3(1.0, 0.0, 0.00001);", "true", "false", "1, -2e1", "2.5, 3.0").Replace(text)
	for how, save := range savings {
		knobs := parse("effect.frag", "", []byte(save(text))).knobs
		kept := []byte(save(text))
		for i := range want {
			k := knobs[i]
			k.File = ""
			if k != want[i] && how != "Latin-1" {
				t.Errorf("%s: %+v, want %+v", how, k, want[i])
			}
			kept, _ = k.Keep(kept, values[i])
		}
		if string(kept) != save(after) {
			t.Errorf("%s: %q", how, kept)
		}
	}
	if _, err := want[0].Keep([]byte("float uA;"), Value{}); err == nil {
		t.Error("a knob that has gone was kept")
	}
}

func TestOnlyAnEditThatCannotShowLeavesTheEssenceAlone(t *testing.T) {
	const text = `#define SCALE 2.0
const float USED = 3.0, ALSO = 4.0;
const float SPARE = 5.0;
float counter = 6.0;
float inner(float x) { return x * USED; }
float inner(int x) { return 7.0; }
float spare() { return 8.0; }
#if defined(FAST) && !defined(LAMP)
float outer() { return inner(9.0); }
#else
float outer() { return 10.0; }
#endif
out vec4 oColor;
void main() { oColor = vec4(outer() * SCALE); } // 11.0
`
	essence := func(text string) string {
		source, _ := pack(map[string]string{"effect.frag": text}).Expand("effect.frag", Fast)
		return source.Essence()
	}
	for number, shows := range map[string]bool{"2.0": true, "3.0": true, "5.0": false, "6.0": true, "7.0": true, "8.0": false, "9.0": true, "10.0": false, "11.0": false} {
		if changed := essence(strings.Replace(text, number, "0.5", 1)) != essence(text); changed != shows {
			t.Errorf("an edit of %s: changed is %t", number, changed)
		}
	}
	for _, unknown := range []string{"__VERSION__ > 400", "defined(GL_ARB_gpu_shader5)", "SCALE"} {
		if text := strings.Replace(text, "defined(FAST)", unknown, 1); essence(strings.Replace(text, "10.0", "0.5", 1)) == essence(text) {
			t.Errorf("it took a side on #if %s", unknown)
		}
	}
}

// What the renderer gives a shader is a promise to packs, and the manual is where that is made.
func TestTheManualNamesEveryProgramMacroAndInput(t *testing.T) {
	manual, err := os.ReadFile("../docs/shaders.md")
	if err != nil {
		t.Fatal(err)
	}
	names := slices.Clone(macros[:])
	input := regexp.MustCompile(`\b[ua][A-Z]\w*`)
	for _, p := range Programs() {
		names = append(names, p.Name())
	}
	for _, f := range BuiltIn().files {
		names = append(names, input.FindAllString(strings.Join(f.code, "\n"), -1)...)
	}
	for _, k := range BuiltIn().Knobs() {
		names = slices.DeleteFunc(names, func(name string) bool { return name == k.Name })
	}
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		if !regexp.MustCompile("[` ]" + name + "[`\\[]").Match(manual) {
			t.Errorf("docs/shaders.md does not mention %s", name)
		}
	}
}
