package shaders

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

func TestEachDriversLogLeadsToTheTrueLine(t *testing.T) {
	p := packOf(map[string]string{
		"effect.frag": "// A title.\n#include \"mine.glsl\"\n\nin vec2 vMissing;\nvoid main() {\n}\n",
		"mine.glsl":   "#include \"frame.glsl\"\n\n// A remark.\nfloat f() {\n\treturn oops; // here\n}\n",
	})
	fragment, _ := p.Expand("effect.frag", Quick)
	vertex, _ := p.Expand("screen.vert", Quick)
	before, _, _ := strings.Cut(fragment.Text, "oops")
	line := 1 + strings.Count(before, "\n")
	for driver, log := range map[string]string{
		"Mesa":     "0:3(7): warning: `a' used uninitialized\n0:N(9): error: `oops' undeclared\n",
		"Mesa cpp": "0:N(2): preprocessor error: `oops' undeclared\n",
		"NVIDIA": "0(3) : warning C7050: \"a\" might be used before being initialized\n" +
			"0(N) : error C1008: undefined variable \"oops\"\n",
		"NVIDIA link": "Vertex info\n-----------\n0(2) : warning C7050: \"a\" might be used before being initialized\n\n" +
			"Fragment info\n-------------\n0(N) : error C1503: undefined variable \"oops\"\n",
		"AMD": "Fragment shader failed to compile with the following errors:\r\n" +
			"ERROR: 0:N: error(#143) Undeclared identifier: oops\r\n" +
			"ERROR: error(#273) 1 compilation errors.  No code generated\r\n\r\n\x00",
		"AMD, newer": "ERROR: 0:N: 'oops' : undeclared identifier \nERROR: 0:N: '' : compilation terminated \n" +
			"ERROR: 2 compilation errors.  No code generated.\n",
		"Apple": "WARNING: 0:2: extension 'GL_a' is not supported\nERROR: 0:N: Use of undeclared identifier 'oops'\n",
	} {
		log = strings.NewReplacer(":N", fmt.Sprint(":", line), "(N)", fmt.Sprint("(", line, ")")).Replace(log)
		got := ReadLog(log, fragment, vertex)
		if len(got) != 1 {
			t.Fatalf("%s: %+v", driver, got)
		}
		placed := got[0].File == filepath.Join("mine", "mine.glsl") && got[0].Line == 5 && got[0].Text == "return oops; // here"
		if !placed || !strings.Contains(got[0].Message, "oops") || strings.Contains(strings.ToLower(got[0].Message), "error") {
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
		got := ReadLog(log, fragment, vertex)
		if len(got) != 1 || got[0].File != filepath.Join("mine", "effect.frag") || got[0].Line != line {
			t.Errorf("%q: %+v", log, got)
		}
	}
}

func TestAMissingBraceIsBlamedOnItsOwnFile(t *testing.T) {
	const style = "float a() {\n\treturn 1.0;\n}\n\nvec3 b() {\n\tif (true) {\n\treturn vec3(1.0);\n}\n"
	source := mustExpand(t, packOf(map[string]string{"style.glsl": style}), "model.vert", 0)
	got := ReadLog("0:120(1): error: syntax error", source)
	if len(got) != 2 || got[0].File != filepath.Join("mine", "style.glsl") || got[0].Line != 5 {
		t.Errorf("%+v", got)
	}
	for _, name := range BuiltIn().Names() {
		if at := BuiltIn().files[name].unclosedBrace; at != noLine {
			t.Errorf("%s:%d would be blamed for any error", name, at+1)
		}
	}
}
