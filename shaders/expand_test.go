package shaders

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

var soak = os.Getenv("VOXELCADE_SOAK") != ""

// packOf loads a pack named "mine" that has some files.
func packOf(files map[string]string) *Pack {
	folder := fstest.MapFS{}
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return Load(Folder{Files: folder, Path: "mine", Name: "mine"})
}

func mustExpand(t *testing.T, pack *Pack, name string, flags Flags) Source {
	t.Helper()
	source, problems := pack.Expand(name, flags)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return source
}

func utf16(text string, low, high int) string {
	var out []byte
	for _, r := range "\ufeff" + text {
		out = append(out, byte(r>>low), byte(r>>high))
	}
	return string(out)
}

// editors has the ways in which editors save the same text.
var editors = map[string]func(string) string{
	"plain":     func(s string) string { return s },
	"BOM, CRLF": func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") },
	"CR":        func(s string) string { return strings.ReplaceAll(s, "\n", "\r") },
	"UTF-16LE":  func(s string) string { return utf16(s, 0, 8) },
	"UTF-16BE":  func(s string) string { return utf16(s, 8, 0) },
	"Latin-1":   func(s string) string { return strings.ReplaceAll(s, "é", "\xe9") },
}

func TestAFileIsIncludedOnceUnlessThatWasUnderAnIf(t *testing.T) {
	text := mustExpand(t, BuiltIn(), "voxel.frag", Quick|Lamp).Text
	if strings.Count(text, "uniform Frame") != 1 || !strings.HasPrefix(text, "#version 410 core\n#define FAST\n#define LAMP\n") {
		t.Errorf("%.200s", text)
	}
	pack := packOf(map[string]string{
		"effect.frag": "#ifdef NEVER\n#include \"lib/a.glsl\"\n#endif\n" +
			"  #  include <lib/a.glsl> // again\n/*\n#include \"absent.glsl\"\n*/",
		"lib/a.glsl":   "#include \"b.glsl\"\n#include \"../top.glsl\"\n#include \"grid.glsl\"",
		"lib/b.glsl":   "float beside;",
		"b.glsl":       "float wrong;",
		"top.glsl":     "float top;",
		"unused.glsl":  "#include \"absent.glsl\"",
		"screen.vert~": "\x00",
	})
	text = mustExpand(t, pack, "effect.frag", 0).Text
	for code, want := range map[string]int{"beside": 2, "wrong": 0, "float top": 2, "vec2 gridCorner": 2} {
		if got := strings.Count(text, code); got != want {
			t.Errorf("%q is there %d times, want %d:\n%s", code, got, want, text)
		}
	}
}

func TestADriverGetsPlainTextHoweverAFileWasSaved(t *testing.T) {
	const text = "#version 330\n#extension GL_GOOGLE_include_directive : enable\n" +
		"// café 光 \\\nfloat\u00a0a = 1.0 / 2.0; /* é\n é */ float b; // /*\n#line 90\nfloat c;"
	for how, save := range editors {
		source, problems := packOf(map[string]string{"effect.frag": save(text)}).Expand("effect.frag", 0)
		if want := "#version 410 core\nfloat a = 1.0 / 2.0;\n  float b;\nfloat c;\n"; problems != nil || source.Text != want {
			t.Errorf("%s: %v\n%q", how, problems, source.Text)
		}
		if got := ReadLog("0:4(1): error: no", source)[0]; got.Line != 7 || got.Text != "float c;" {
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

		"effect.frag:2: cannot include ../notes.glsl, which is outside the pack":     effect("\n#include \"../notes.glsl\""),
		"effect.frag:1: cannot include a/../../b.glsl, which is outside the pack":    effect(`#include "a\..\..\b.glsl"`),
		"effect.frag:1: cannot include /shaders/a.glsl, which is outside the pack":   effect(`#include "/shaders/a.glsl"`),
		"effect.frag:1: cannot include C:/a.glsl, which is outside the pack":         effect(`#include "C:\a.glsl"`),
		"effect.frag:1: cannot include absent.glsl: neither":                         effect(`#include "absent.glsl"`),
		"effect.frag:1: cannot include packs: it is not a plain file":                effect(`#include "packs"`),
		"effect.frag:1: write an include as":                                         effect(`#include frame.glsl`),
		"effect.frag:2: this comment is never closed":                                effect("\n/* a\n\n"),
		"effect.frag:1: GLSL does not allow U+2212":                                  effect("float a = −1.0;"),
		"effect.frag:1: GLSL does not allow U+0000":                                  effect("\x00\x00\x00"),
		"effect.frag:1: cannot read this file: it is larger than the limit of 1 MiB": effect(strings.Repeat(" ", maxFileBytes+1)),
		"effect.frag:1: @slider needs a number":                                      effect("uniform float a; // @slider 2 1"),
		"effect.frag:1: @color needs a vec3":                                         effect("uniform float a; // @color"),
		"effect.frag:1: @toggle goes after one uniform":                              effect("const bool a = true; // @toggle"),
		"effect.frag:1: give a plain numbers":                                        effect("uniform float a = TAU; // @slider 0 9"),
		"a pack has at most 256 files":                                               many,
		"effect.frag would pass the limit":                                           doubling,
	} {
		_, problems := packOf(files).Expand("effect.frag", 0)
		if len(problems) != 1 || !strings.Contains(problems[0].String(), want) || !strings.HasPrefix(problems[0].File, "mine") {
			t.Errorf("got %v, want %s", problems, want)
		}
	}
}
