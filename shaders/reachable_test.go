package shaders

import (
	"strings"
	"testing"
)

func TestOnlyAnEditThatCannotShowLeavesTheReachableCodeAlone(t *testing.T) {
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
	reachable := func(text string) string {
		source, _ := packOf(map[string]string{"effect.frag": text}).Expand("effect.frag", Quick)
		return source.ReachableCode()
	}
	for number, shows := range map[string]bool{
		"2.0": true, "3.0": true, "6.0": true, "7.0": true, "9.0": true,
		"5.0": false, "8.0": false, "10.0": false, "11.0": false,
	} {
		if changed := reachable(strings.Replace(text, number, "0.5", 1)) != reachable(text); changed != shows {
			t.Errorf("an edit of %s: changed is %t", number, changed)
		}
	}
	for _, unknown := range []string{"__VERSION__ > 400", "defined(GL_ARB_gpu_shader5)", "SCALE"} {
		undecided := strings.Replace(text, "defined(FAST)", unknown, 1)
		if reachable(strings.Replace(undecided, "10.0", "0.5", 1)) == reachable(undecided) {
			t.Errorf("it took a side on #if %s", unknown)
		}
	}
}
