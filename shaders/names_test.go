package shaders

import (
	"fmt"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// compileWithReference fails unless glslangValidator takes each of some fragment shaders.
func compileWithReference(t *testing.T, sources map[string]Source) {
	t.Helper()
	if _, err := exec.LookPath("glslangValidator"); err != nil && runtime.GOOS != "linux" {
		t.Skip("glslangValidator is not installed")
	}
	compiler := referenceCompiler{t: t, dir: t.TempDir(), pathsByText: map[string]string{}}
	var paths []string
	for name, source := range sources {
		paths = append(paths, compiler.add(name+".frag", source.Text))
	}
	compiler.run(paths...)
}

func TestAPacksOwnNamesWin(t *testing.T) {
	const picture = "#include \"picture.glsl\"\n"
	effects := map[string]struct{ code, want string }{
		"a constant and a function": {
			picture + "const float TAU = 6.28;\nfloat luminance(vec3 c) { return c.g; }\n" +
				"void main() { oColor = vec4(luminance(pictureAt(vUV)) * TAU); }",
			"vec4(luminanceOfPack(pictureAt(vUV)) * TAUOfPack)",
		},
		"an overload": {
			picture + "vec3 saturate(vec3 c) { return vec3(saturate(c.r)); }\nvoid main() { oColor = saturate(vec3(vUV, 0.0)).rgbb; }",
			"vec3(saturate(c.r))",
		},
		"macros before the include": {
			"#define TAU 6.28\n#define saturate(x) clamp(x, 0.0, 1.0)\n#define color 2.0\n#define min(a, b) min(b, a)\n" + picture +
				"void main() { oColor = vec4(saturate(min(TAU, color))); }",
			"#define minOfPack(a, b) min(b, a)",
		},
		"a member of the same name": {
			picture + "struct Cell { float hash; };\nconst float hash = 1.0;\nvoid main() { oColor = vec4(Cell(hash).hash); }",
			"Cell(hashOfPack).hash)",
		},
		"a declaration that is left out": {
			picture + "#define MINE 0\n#if MINE > 0\nfloat luminance(vec3 c) { return c.g; }\n#endif\n" +
				"void main() { oColor = vec4(luminance(vec3(1.0))); }",
			"vec4(luminance(vec3(1.0)))",
		},
		"inputs that are declared again": {
			"in vec2 vUV;\nuniform sampler2D uSource;\nvec4 mine() { return texture(uSource, vUV); }\n" + picture +
				"uniform float uTime;\nvoid main() { oColor = mine() * uTime; }",
			"mine() * uTime;",
		},
		"a knob": {
			picture + "uniform float uExposure = 2.0; // @slider 0 4\nvoid main() { oColor = vec4(toDisplay(vec3(uExposure)), 1.0); }",
			"vec3(uExposureOfPack)",
		},
		"a continued line": {picture + "#define BOTH vUV, \\\n vUV\nvoid main() { oColor = vec4(BOTH); }", "BOTH vUV,  vUV\n"},
	}
	sources := map[string]Source{}
	for name, effect := range effects {
		sources[name] = mustExpand(t, packOf(map[string]string{"effect.frag": effect.code}), "effect.frag", 0)
		if !strings.Contains(sources[name].Text, effect.want) {
			t.Errorf("with %s, the shader lacks %q", name, effect.want)
		}
	}
	compileWithReference(t, sources)
}

func TestAStyleMayDeclareEveryNameThatTheBuiltInCodeHas(t *testing.T) {
	const flags = Shaded | Textured | Translucent
	builtIn := mustExpand(t, BuiltIn(), "voxel.frag", flags)
	var all words
	for line, code := range strings.Split(builtIn.Text, "\n") {
		all = all.appendLine(code, line)
	}
	style := "#extension GL_ARB_shader_bit_encoding : enable\nvec3 styleLight(vec3 l) { return l; }\n"
	declared := setOf("main styleLight")
	for _, g := range findGlobals(all) {
		if !declared[g.name] && !strings.HasPrefix(g.name, guardPrefix) {
			style += "const int " + g.name + " = 1;\n"
			declared[g.name] = true
		}
	}
	styled := mustExpand(t, packOf(map[string]string{"style.glsl": style}), "voxel.frag", flags)
	compileWithReference(t, map[string]Source{"styled": styled})

	builtInLines := func(s Source) (lines []string) {
		for i, line := range strings.Split(strings.TrimSpace(s.Text), "\n") {
			if !strings.HasSuffix(s.origins[i].file.path, "style.glsl") {
				lines = append(lines, line)
			}
		}
		return lines
	}
	if len(declared) < 100 || !slices.Equal(builtInLines(styled), builtInLines(builtIn)) {
		t.Errorf("with %d names of the pack's, the built-in code has changed", len(declared))
	}
}

func TestAKnobOfThePacksIsNotTheBuiltInOneOfThatName(t *testing.T) {
	pack := packOf(map[string]string{"effect.frag": "uniform float uVignette = 1.5; // @slider 0 2"})
	own := pack.Knobs()[0]
	if builtIn := pack.Knob("uVignette"); own.Name != "uVignette" || own.Value[0] != 1.5 || builtIn.Value[0] == 1.5 {
		t.Errorf("the pack's is %+v, and the built-in one %+v", own, builtIn)
	}
}

func TestAFaultCountsOnlyOnALineThatIsCompiled(t *testing.T) {
	const faults = "#include \"absent.glsl\"\n#include \"../out.glsl\"\ncafé\n#include \"effect.frag\"\n"
	under := func(condition string) (Source, []Problem) {
		return packOf(map[string]string{"effect.frag": condition + "\n" + faults + "#endif\nvoid main() {}"}).Expand("effect.frag", 0)
	}
	if _, problems := under("#ifndef NEVER"); len(problems) != 4 || problems[0].Line != 2 {
		t.Errorf("where the condition holds: %v", problems)
	}
	skipped, problems := under("#if 0")
	if problems != nil {
		t.Errorf("where it does not: %v", problems)
	}
	compileWithReference(t, map[string]Source{"skipped": skipped})

	undecided, problems := under("#ifdef GL_ARB_gpu_shader5")
	reported := ReadLog("0:3(1): preprocessor error: #error", undecided)[0]
	if problems != nil || reported.Line != 2 || !strings.HasPrefix(reported.Message, "cannot include absent.glsl") {
		t.Errorf("where only the driver knows: %v, and then %v", problems, reported)
	}
}

func TestAnOutdatedCopyIsBlamedForWhatBuiltInCodeMisses(t *testing.T) {
	source := mustExpand(t, packOf(map[string]string{"tone.glsl": "vec3 encodeSRGB(vec3 c) { return c; }"}), "finish.frag", 0)
	lastLine := strings.Count(source.Text, "\n")
	got := ReadLog(fmt.Sprintf("0:%d(1): error: no function with name 'toDisplay'", lastLine), source)[0]
	if !strings.HasSuffix(got.File, "tone.glsl") || !strings.Contains(got.Message, "needs toDisplay from this file. If the pack") {
		t.Error(got)
	}
}
