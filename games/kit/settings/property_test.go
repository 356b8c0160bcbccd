package settings

import (
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
)

func seedCount() uint64 {
	if os.Getenv("VOXELCADE_SOAK") != "" {
		return 50_000
	}
	return 400
}

// spelling is one value of a setting, and some ways to write it. A § stands for a comment and its line end.
type spelling struct {
	key, value string
	written    []string
}

var spellings = []spelling{
	{"audio.master", "16", []string{"16", "0x10", "0o20", "0b1_0000", "+16", "1.6e1", `"16%"`}},
	{"audio.music", "0", []string{"0", "-0", "0.0"}},
	{"controls.invert_y", "true", []string{"true", `"on"`, "1"}},
	{"controls.keys.fly", "i space", []string{`"i space"`, `["i", 'space']`, "[ §\"i\", §§ 'space', \n]", "'''\ni\nspace'''"}},
	{"controls.keys.step", "none", []string{`"none"`, "[]", "[ §]"}},
	{"graphics.fov", "80.5", []string{"80.5", "8_0.5", "805e-1"}},
	{"graphics.hud", "false", []string{"false"}},
	{"graphics.quality", "high", []string{`"high"`, `'HIGH'`, `"\u0068igh"`, "\"\"\"\nhi\\\n  gh\"\"\""}},
	{"graphics.shaders", "thé", []string{`"thé"`, `'thé'`}},
	{"interface.scale", "125", []string{"125", "125.0"}},
	// The rest are not settings.
	{"graphics.notes", "", []string{"\"\"\"\nfov = 30\n[audio]\n# no\n\"\"\"", `"a # b, }"`, "1979-05-27 07:32:00Z"}},
	{"future.deep.list", "", []string{"[[1, 2], §[3]]", "[{ fov = 1 }, { a.b = 2 }]"}},
}

var newValues = Changes{
	"audio.master": "5", "audio.music": "10", "audio.effects": "15", "controls.invert_y": "false", "controls.sensitivity": "0.5",
	"controls.keys.fly": "k pad-x", "controls.keys.step": "j", "controls.keys.view": "none", "graphics.fov": "95",
	"graphics.quality": "low", "graphics.shaders": "déjà vu", "graphics.bloom": "true", "interface.scale": "90",
}

// author writes settings in random styles of valid TOML, and knows what it has written.
type author struct {
	*rand.Rand
	meant    Choices
	comments []string
}

func (a *author) pick(from ...string) string { return from[a.IntN(len(from))] }

func (a *author) comment() string {
	a.comments = append(a.comments, fmt.Sprintf("# <%d> %s", len(a.comments), a.pick("é", "fov = 1", `[x] "`, ", }")))
	return a.comments[len(a.comments)-1] + "\n"
}

func (a *author) lineEnd() string { return a.pick("\n", "\n", " \n\n", " §", "\n§") }

func (a *author) key(parts []string) string {
	var spelled []string
	for _, part := range parts {
		quote := a.pick("", "", "", `"`, "'")
		spelled = append(spelled, quote+part+quote)
	}
	return strings.Join(spelled, a.pick(".", ".", " . "))
}

// table writes the values below a path, of which the first openDepth parts name the table that is open.
// It returns pairs for that table, and whole tables to follow it.
func (a *author) table(path []string, openDepth int, inline bool) (pairs []string, tables string) {
	var children []string
	for _, s := range spellings {
		parts := strings.Split(s.key, ".")
		if isBelow := len(parts) > len(path) && slices.Equal(parts[:len(path)], path); !isBelow {
			continue
		}
		switch {
		case len(parts) > len(path)+1:
			children = append(children, parts[len(path)])
		case a.IntN(3) > 0:
			pairs = append(pairs, a.key(parts[openDepth:])+a.pick(" = ", "=", "\t=  ")+a.pick(s.written...))
			a.meant = withChanges(a.meant, Changes{s.key: s.value})
		}
	}
	slices.Sort(children)
	for _, child := range slices.Compact(children) {
		below := append(slices.Clone(path), child)
		const dottedKeys, inlineTable = 0, 1
		style := a.IntN(4)
		switch {
		case style == dottedKeys:
			dotted, more := a.table(below, openDepth, inline)
			pairs = append(pairs, dotted...)
			tables += more
		case style == inlineTable:
			inner, _ := a.table(below, len(below), true)
			list := strings.Join(inner, a.pick(", ", ",", " , ", ", §", " §,"))
			pairs = append(pairs, a.key(below[openDepth:])+" = {"+a.pick("", " ", " §")+list+a.pick("", " ", " §")+"}")
		case !inline && a.IntN(8) > 0:
			inner, more := a.table(below, len(below), false)
			tables += "[" + a.key(below) + "]" + a.lineEnd() + a.lines(inner) + more
		}
	}
	a.Shuffle(len(pairs), func(i, j int) { pairs[i], pairs[j] = pairs[j], pairs[i] })
	return pairs, tables
}

func (a *author) lines(pairs []string) (text string) {
	for _, pair := range pairs {
		text += a.pick("", "", "  ") + pair + a.lineEnd()
	}
	return text
}

func (a *author) file() string {
	pairs, tables := a.table(nil, 0, false)
	text := "version = 1\n" + a.lines(pairs) + tables
	for strings.Contains(text, "§") {
		text = strings.Replace(text, "§", a.comment(), 1)
	}
	if a.IntN(4) == 0 {
		text = strings.TrimRight(text, "\n") + "\n# no line end"
	}
	return strings.ReplaceAll(text, "\n", a.pick("\n", "\r\n"))
}

// damage inserts, removes or replaces a character.
func (a *author) damage(file []byte) []byte {
	start := a.IntN(len(file))
	end := start + a.IntN(2)
	replacement := a.pick("", "", "[", "]", "{", `"`, `"""`, "=", "\n", "\xe4", "\x00")
	return slices.Replace(file, start, end, []byte(replacement)...)
}

func (a *author) changes() Changes {
	changes := Changes{}
	keys := slices.Sorted(maps.Keys(newValues))
	for range 1 + a.IntN(5) {
		key := a.pick(keys...)
		changes[key] = a.pick(newValues[key], newValues[key], "")
	}
	return changes
}

// decoded returns every value of a valid file by its key, as the library's decoder sees them.
func decoded(t *testing.T, content []byte) map[string]string {
	t.Helper()
	var root map[string]any
	if err := toml.Unmarshal(content, &root); err != nil {
		t.Fatalf("%v in\n%s", err, content)
	}
	values := map[string]string{}
	var walk func(prefix string, table map[string]any)
	walk = func(prefix string, table map[string]any) {
		for key, value := range table {
			if inner, ok := value.(map[string]any); ok {
				walk(prefix+key+".", inner)
			} else {
				values[prefix+key] = fmt.Sprintf("%T %[1]v", value)
			}
		}
	}
	walk("", root)
	return values
}

func choicesIn(d *document) Choices {
	choices, _ := d.choices()
	return choices
}

func TestAnyValidFileMeansTheSameAfterASave(t *testing.T) {
	for seed := range seedCount() {
		a := &author{Rand: rand.New(rand.NewPCG(seed, 1))}
		before := []byte(a.file())
		changes := a.changes()
		d := parse(before)
		edited, refused := changes.applyTo(d)
		after := edited.source
		expect := func(ok bool, what string) {
			t.Helper()
			if !ok {
				t.Fatalf("seed %d: %s, with %v, in\n%s\nwhich became\n%s", seed, what, changes, before, after)
			}
		}
		expect(maps.Equal(choicesIn(d), a.meant), "it is misread")
		expect(d.syntaxProblems() == nil && refused == nil, "it is faulted")
		expect(maps.Equal(choicesIn(parse(after)), withChanges(a.meant, changes)), "the changes are not made")

		was := decoded(t, before)
		now := decoded(t, after)
		for key := range changes {
			delete(was, key)
			delete(now, key)
		}
		expect(maps.Equal(was, now), "another value has changed")
		for _, comment := range a.comments {
			expect(bytes.Count(after, []byte(comment)) == 1, "a comment is not kept")
		}
		returns := bytes.Count(after, []byte("\r"))
		if bytes.Contains(before, []byte("\r")) {
			expect(returns == bytes.Count(after, []byte("\n")) && returns == bytes.Count(after, []byte("\r\n")), "CRLF is not kept")
		} else {
			expect(returns == 0, "LF is not kept")
		}
	}
}

func TestAnyBrokenFileKeepsItsTextAndItsMeaningThroughASave(t *testing.T) {
	refusals := 0
	for seed := range seedCount() {
		a := &author{Rand: rand.New(rand.NewPCG(seed, 2))}
		before := []byte(a.file())
		for range 1 + a.IntN(3) {
			before = a.damage(before)
		}
		changes := a.changes()
		d := parse(before)
		edited, refused := changes.applyTo(d)
		for _, key := range refused {
			delete(changes, key)
		}
		if len(refused) > 0 {
			refusals++
		}
		kept := maps.Equal(choicesIn(parse(edited.source)), withChanges(choicesIn(d), changes))
		for _, bad := range d.badLines {
			kept = kept && bytes.Contains(edited.source, bad.lines.of(before))
		}
		if !kept {
			t.Fatalf("seed %d: with %v,\n%s\nbecame\n%s", seed, changes, before, edited.source)
		}
	}
	t.Logf("%d of %d files had no place for a change", refusals, seedCount())
	if refusals > int(seedCount())/100 {
		t.Error("that is too many")
	}
}

func TestEachEncodingIsReadAndKept(t *testing.T) {
	for mark, widen := range map[string]func(ascii string) string{
		"\xff\xfe": func(s string) string { return strings.Join(strings.Split(s, ""), "\x00") + "\x00" },
		"\xfe\xff": func(s string) string { return "\x00" + strings.Join(strings.Split(s, ""), "\x00") },
	} {
		path := fileWith(t, mark+widen("version = 1\r\naudio.music = 5 # low\r\n"))
		if got, said := Load(path); got["audio.music"] != "5" || said != nil {
			t.Errorf("read %v, and said %v", got, said)
		}
		err := Changes{"audio.music": "10"}.Save(path)
		if got := contentOf(t, path); err != nil || got != mark+widen("version = 1\r\naudio.music = 10 # low\r\n") {
			t.Errorf("saved %q, %v", got, err)
		}
	}
}
