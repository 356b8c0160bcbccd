package shaders

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func rounds(quick int) int {
	if os.Getenv("VOXELCADE_SOAK") != "" {
		return 100 * quick
	}
	return quick
}

// tangle is a random pack, and what each of its files includes. Each line of code names its own file and line.
type tangle struct {
	files map[string]string
	edges map[string][]string // "" stands for an include that must be refused
}

var tangleNames = []string{"effect.frag", "a.glsl", "b é.glsl", "lib/c.glsl", "lib/d.glsl", "lib/deep/e.glsl"}

func newTangle(r *rand.Rand) tangle {
	t := tangle{map[string]string{}, map[string][]string{}}
	ways := slices.Sorted(maps.Keys(savings))
	ways = slices.DeleteFunc(ways, func(way string) bool { return way == "Latin-1" }) // it would spell a file's name differently
	for i, name := range tangleNames {
		var lines []string
		for range 1 + r.IntN(8) {
			to := tangleNames[min(i+1+r.IntN(3), len(tangleNames)-1)]
			if r.IntN(25) == 0 || to == name {
				to = tangleNames[r.IntN(len(tangleNames))]
			}
			relative, _ := filepath.Rel(path.Dir(name), to)
			written := []string{to, "./" + to, relative, strings.ReplaceAll(relative, "/", `\`)}[r.IntN(4)]
			switch kind := r.IntN(60); {
			case kind == 0:
				written = []string{"absent.glsl", "../../../a.glsl", "/a.glsl", "lib"}[r.IntN(4)]
				to = ""
				fallthrough
			case kind < 20 && (i < len(tangleNames)-1 || kind < 2):
				lines = append(lines, fmt.Sprintf([]string{`#include "%s"`, "\t# include <%s> // é", `/* */ #include"%s"`}[r.IntN(3)], written))
				t.edges[name] = append(t.edges[name], to)
			case kind < 30:
				lines = append(lines, "/* 光", `#include "absent.glsl"`, "*/", "", `// #include "effect.frag"`)
			default:
				lines = append(lines, fmt.Sprintf("float at_%d_%d;", i, len(lines)+1))
			}
		}
		t.files[name] = savings[ways[r.IntN(len(ways))]](strings.Join(lines, "\n"))
	}
	return t
}

// walk is the naive twin of Expand. It notes each file that is reached, and reports whether all is sound.
func (t *tangle) walk(name string, open []string, reached map[string]bool) bool {
	reached[name] = true
	return name != "" && !slices.Contains(open, name) &&
		!slices.ContainsFunc(t.edges[name], func(to string) bool { return !t.walk(to, append(open, name), reached) })
}

func TestRandomIncludesAreExpandedOnceOrRefusedAtTheirLine(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 0))
	marker := regexp.MustCompile(`at_(\d)_(\d+)`)
	refused := 0
	for round := range rounds(300) {
		tangle, reached := newTangle(r), map[string]bool{}
		sound := tangle.walk("effect.frag", nil, reached)
		source, problems := pack(tangle.files).Expand("effect.frag", 0)
		if sound != (len(problems) == 0) || !sound && !strings.Contains(problems[0].Text, "include") {
			t.Fatalf("round %d: sound is %t, with %+v\n%q", round, sound, problems, tangle.files)
		} else if !sound {
			refused++
			continue
		}
		var got, want []string
		for name := range reached {
			want = append(want, marker.FindAllString(decode([]byte(tangle.files[name])), -1)...)
		}
		for i, line := range strings.Split(source.Text, "\n") {
			if m := marker.FindStringSubmatch(line); m != nil {
				got = append(got, m[0])
				place := fmt.Sprintf("%s:%s: no", filepath.Join("mine", tangleNames[m[1][0]-'0']), m[2])
				if p := Explain(fmt.Sprintf("0:%d(1): error: no", i+1), source)[0]; p.String() != place || p.Text != line {
					t.Fatalf("round %d: %s is placed at %+v", round, m[0], p)
				}
			}
		}
		slices.Sort(got)
		if !slices.Equal(got, slices.Sorted(slices.Values(want))) {
			t.Fatalf("round %d: got %v, want %v", round, got, want)
		}
	}
	if all := rounds(300); refused < all/10 || refused > all*9/10 {
		t.Errorf("%d of %d were refused, so one side is hardly tried", refused, all)
	}
}

// expandsOrIsRefused checks what must hold for any bytes in a file, and any log from a driver.
func expandsOrIsRefused(t *testing.T, text, log string) {
	p := pack(map[string]string{"effect.frag": text, "a.glsl": text})
	source, problems := p.Expand("effect.frag", 0)
	if len(problems) == 0 {
		source.Essence()
		if strings.ContainsFunc(source.Text, func(r rune) bool { return r > '~' || r < ' ' && r != '\t' && r != '\n' }) {
			t.Fatalf("a driver would get %q", source.Text)
		}
		problems = Explain(log, source)
	}
	if len(problems) == 0 || problems[0].Line < 1 || strings.ContainsAny(problems[0].Message+problems[0].Text, "\n\r\x1b") {
		t.Fatalf("%q: %+v", text, problems)
	}
	for _, k := range p.Knobs() {
		_, _ = k.Keep(p.File(k.File), k.Value) // it may refuse, but not panic
	}
}

func TestDamagedFilesAreExpandedOrRefused(t *testing.T) {
	splinters := []string{
		"#include \"a.glsl\"\n", "#include ", "\n#if ", "\n#else\n", "\n#endif\n", "\n#define ", "\n#", "/*", "*/", "//", "\"", "{", "}", "(", ")", "=", ";",
		"\\", "\r", "\x00", "\xff\xfe", "\ufeff", "é", "\x1b", "const ", "uniform vec3 u; // @color\n", " // @slider ", "1e999", "NaN",
	}
	r, names := rand.New(rand.NewPCG(9, 1)), BuiltIn().Names()
	for range rounds(300) {
		text := string(BuiltIn().File(names[r.IntN(len(names))]))
		for range 1 + r.IntN(4) {
			from := r.IntN(len(text) + 1)
			text = text[:from] + splinters[r.IntN(len(splinters))] + text[min(from+r.IntN(3)*r.IntN(30), len(text)):]
		}
		expandsOrIsRefused(t, text, fmt.Sprintf("0:%d(1): error: `%s'", r.IntN(400), splinters[r.IntN(len(splinters))]))
	}
}

func FuzzAnyFileIsExpandedOrRefused(f *testing.F) {
	f.Add("#include \"a.glsl\"\nuniform vec3 u = vec3(1,2,3); // @color\n/* */ void main() {", "0:3(1): error: `u'")
	f.Fuzz(expandsOrIsRefused)
}
