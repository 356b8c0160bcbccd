package shaders

import (
	"strings"
	"testing"
)

func TestKnobsAreReadAndKeptWithNoOtherChange(t *testing.T) {
	const text = "uniform float uA = 0.5f; // @slider 0 2 Très é.\n// uniform float uA = 9.0; // @slider 0 2\n" +
		"uniform int uB; // @slider -4 4\n\tuniform vec3 uC=vec3(0.25) ; // @colour\n" +
		"uniform bool uD = true; // @toggle\nuniform vec2 uE = vec2(1, -2e1); // @slider -30 30 0.5\n"
	want := []Knob{
		{Name: "uA", Uniform: "uA", Type: "float", Hint: "Très é.", Max: 2, Step: 0.01, Value: Value{0.5}},
		{Name: "uB", Uniform: "uB", Type: "int", Min: -4, Max: 4, Step: 1},
		{Name: "uC", Uniform: "uC", Type: "vec3", Control: Color, Value: Value{0.25, 0.25, 0.25}},
		{Name: "uD", Uniform: "uD", Type: "bool", Control: Toggle, Value: Value{1}},
		{Name: "uE", Uniform: "uE", Type: "vec2", Min: -30, Max: 30, Step: 0.5, Value: Value{1, -20}},
	}
	values := []Value{{0.30000000000000004}, {-3}, {1, 0, 0.00001}, {0}, {2.5, 3}}
	after := strings.NewReplacer(
		"0.5f", "0.3",
		"uB;", "uB = -3;",
		"uC=vec3(0.25) ;", "uC = vec3(1.0, 0.0, 0.00001);",
		"true", "false",
		"1, -2e1", "2.5, 3.0",
	).Replace(text)
	for how, save := range editors {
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
