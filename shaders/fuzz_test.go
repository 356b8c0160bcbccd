package shaders

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func rounds(quick int) int {
	if soak {
		return 100 * quick
	}
	return quick
}

// randomPack is files that include each other at random. Each line of code names its own file and line.
type randomPack struct {
	files map[string]string
	// An empty name among the includes stands for one that must be refused.
	includes map[string][]string
}

var randomPackNames = []string{"effect.frag", "a.glsl", "b é.glsl", "lib/c.glsl", "lib/d.glsl", "lib/deep/e.glsl"}

func newRandomPack(r *rand.Rand) randomPack {
	t := randomPack{files: map[string]string{}, includes: map[string][]string{}}
	ways := slices.Sorted(maps.Keys(editors))
	// Latin-1 would spell a file's name differently.
	ways = slices.DeleteFunc(ways, func(way string) bool { return way == "Latin-1" })
	for i, name := range randomPackNames {
		var lines []string
		for range 1 + r.IntN(8) {
			to := randomPackNames[min(i+1+r.IntN(3), len(randomPackNames)-1)]
			if r.IntN(25) == 0 || to == name {
				to = randomPackNames[r.IntN(len(randomPackNames))]
			}
			relative, _ := filepath.Rel(path.Dir(name), to)
			written := []string{to, "./" + to, relative, strings.ReplaceAll(relative, "/", `\`)}[r.IntN(4)]
			switch kind := r.IntN(60); {
			case kind == 0:
				written = []string{"absent.glsl", "../../../a.glsl", "/a.glsl", "lib"}[r.IntN(4)]
				to = ""
				fallthrough
			case kind < 20 && (i < len(randomPackNames)-1 || kind < 2):
				form := []string{`#include "%s"`, "\t# include <%s> // é", `/* */ #include"%s"`}[r.IntN(3)]
				lines = append(lines, fmt.Sprintf(form, written))
				t.includes[name] = append(t.includes[name], to)
			case kind < 30:
				lines = append(lines, "/* 光", `#include "absent.glsl"`, "*/", "", `// #include "effect.frag"`)
			default:
				lines = append(lines, fmt.Sprintf("float at_%d_%d;", i, len(lines)+1))
			}
		}
		t.files[name] = editors[ways[r.IntN(len(ways))]](strings.Join(lines, "\n"))
	}
	return t
}

// walk is the naive twin of Expand. It notes each file that is reached, and reports whether all is sound.
func (t *randomPack) walk(name string, open []string, reached map[string]bool) bool {
	reached[name] = true
	return name != "" && !slices.Contains(open, name) &&
		!slices.ContainsFunc(t.includes[name], func(to string) bool { return !t.walk(to, append(open, name), reached) })
}

func TestRandomIncludesAreExpandedOnceOrRefusedAtTheirLine(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 0))
	marker := regexp.MustCompile(`at_(\d)_(\d+)`)
	refused := 0
	for round := range rounds(300) {
		random := newRandomPack(r)
		reached := map[string]bool{}
		sound := random.walk("effect.frag", nil, reached)
		source, problems := packOf(random.files).Expand("effect.frag", 0)
		if sound != (len(problems) == 0) || !sound && !strings.Contains(problems[0].Text, "include") {
			t.Fatalf("round %d: sound is %t, with %+v\n%q", round, sound, problems, random.files)
		}
		if !sound {
			refused++
			continue
		}
		var got, want []string
		for name := range reached {
			want = append(want, marker.FindAllString(decode([]byte(random.files[name])), -1)...)
		}
		for i, line := range strings.Split(source.Text, "\n") {
			if m := marker.FindStringSubmatch(line); m != nil {
				got = append(got, m[0])
				place := fmt.Sprintf("%s:%s: no", filepath.Join("mine", randomPackNames[m[1][0]-'0']), m[2])
				if p := ReadLog(fmt.Sprintf("0:%d(1): error: no", i+1), source)[0]; p.String() != place || p.Text != line {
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
	p := packOf(map[string]string{"effect.frag": text, "a.glsl": text})
	source, problems := p.Expand("effect.frag", 0)
	if len(problems) == 0 {
		source.ReachableCode()
		if strings.ContainsFunc(source.Text, func(r rune) bool { return r > '~' || r < ' ' && r != '\t' && r != '\n' }) {
			t.Fatalf("a driver would get %q", source.Text)
		}
		problems = ReadLog(log, source)
	}
	if len(problems) == 0 || problems[0].Line < 1 || strings.ContainsAny(problems[0].Message+problems[0].Text, "\n\r\x1b") {
		t.Fatalf("%q: %+v", text, problems)
	}
	for _, k := range p.Knobs() {
		_, _ = k.Keep(p.File(k.File), k.Value) // It may refuse, but must not panic.
	}
}

func TestDamagedFilesAreExpandedOrRefused(t *testing.T) {
	scraps := []string{
		"#include \"a.glsl\"\n", "#include ", "\n#if ", "\n#else\n", "\n#endif\n", "\n#define ", "\n#",
		"/*", "*/", "//", "\"", "{", "}", "(", ")", "=", ";",
		"\\", "\r", "\x00", "\xff\xfe", "\ufeff", "é", "\x1b", "const ", "uniform vec3 u; // @color\n", " // @slider ", "1e999", "NaN",
	}
	r := rand.New(rand.NewPCG(9, 1))
	names := BuiltIn().Names()
	for range rounds(300) {
		text := string(BuiltIn().File(names[r.IntN(len(names))]))
		for range 1 + r.IntN(4) {
			from := r.IntN(len(text) + 1)
			text = text[:from] + scraps[r.IntN(len(scraps))] + text[min(from+r.IntN(3)*r.IntN(30), len(text)):]
		}
		expandsOrIsRefused(t, text, fmt.Sprintf("0:%d(1): error: `%s'", r.IntN(400), scraps[r.IntN(len(scraps))]))
	}
}

func FuzzAnyFileIsExpandedOrRefused(f *testing.F) {
	f.Add("#include \"a.glsl\"\nuniform vec3 u = vec3(1,2,3); // @color\n/* */ void main() {", "0:3(1): error: `u'")
	f.Fuzz(expandsOrIsRefused)
}
