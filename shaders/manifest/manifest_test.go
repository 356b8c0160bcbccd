package manifest

import (
	"fmt"
	"image"
	"math/rand/v2"
	"reflect"
	"regexp"
	"strings"
	"testing"
)

const sample = `name = "Café"
[[pass]]
shader = "show.frag"
channels = ["glow", "paper"]
when = "soft_light"

[[pass]]
shader = "passes/glow.frag"
after = "opaque"
writes = "glow"
channels = ["glow"]

[buffer.glow]
format = "r16f"
size = [64, 32]

[texture.paper]
file = "art/paper.png"

[lut.film]
file = "film.cube"

[option.soft_light]
default = true

[option.taps]
default = 4
max = 9

[option.amount]
default = 0.5

[option.ink]
default = "#ff8800"

[option.mood]
choices = ["Warm", "Very cold"]
default = "very cold"

[materials]
ores = ["*_ore", "Gold block"]
`

func mustRead(t *testing.T, text string) *Manifest {
	t.Helper()
	m, mistakes := Read(text)
	if mistakes != nil {
		t.Fatalf("%v in:\n%s", mistakes, text)
	}
	return m
}

func TestAManifestSaysWhatItsFileDoes(t *testing.T) {
	want := &Manifest{
		Passes: []Pass{
			{Entry: Entry{"glow", 8}, Shader: "passes/glow.frag", Writes: []string{"glow"}, Channels: []Channel{{BufferChannel, "glow"}}},
			{
				Entry: Entry{"show", 3}, Shader: "show.frag", After: AfterTone, When: "soft_light",
				Channels: []Channel{{BufferChannel, "glow"}, {TextureChannel, "paper"}},
			},
		},
		Buffers: []Buffer{{Entry: Entry{"glow", 13}, Format: R16F, HasFormat: true, Size: image.Pt(64, 32), History: true}},
		Textures: []Texture{
			{Entry: Entry{"paper", 17}, File: "art/paper.png", Wrap: Repeat},
			{Entry: Entry{"film", 20}, File: "film.cube", IsTable: true},
		},
		Options: []Option{
			{Entry: Entry{"soft_light", 23}, Kind: Toggle, Label: "Soft light", Default: 1},
			{Entry: Entry{"taps", 26}, Kind: WholeNumber, Label: "Taps", Max: 9, Step: 1, Default: 4},
			{Entry: Entry{"amount", 30}, Kind: Number, Label: "Amount", Max: 1, Step: 0.01, Default: 0.5},
			{Entry: Entry{"ink", 33}, Kind: Color, Label: "Ink", Default: 0xff8800},
			{Entry: Entry{"mood", 36}, Kind: Choice, Label: "Mood", Choices: []string{"Warm", "Very cold"}, Default: 1},
		},
		MaterialSets: []MaterialSet{{Entry: Entry{"ores", 41}, Patterns: []Entry{{"*_ore", 41}, {"gold_block", 41}}}},
	}
	got := mustRead(t, sample)
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
	ores := got.MaterialSets[0]
	if !ores.Has("coal ore") || !ores.Has("gold block") || ores.Has("ore") || ores.Has("") {
		t.Error("the set has the wrong materials")
	}
}

func TestTheWaysInWhichPeopleWriteItMeanTheSame(t *testing.T) {
	replace := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(sample) }
	withoutLines := func(m *Manifest) string {
		return regexp.MustCompile(`Line:\d+`).ReplaceAllString(fmt.Sprintf("%+v", m), "")
	}
	want := withoutLines(mustRead(t, sample))
	for how, text := range map[string]string{
		"Latin-1":         replace("é", "\xe9"),
		"no-break spaces": replace(" = ", "\u00a0=\u00a0"),
		"plurals":         replace("[pass]", "[passes]", "[buffer.", "[buffers.", "[option.", "[options.", "[materials]", "[material]"),
		"capitals":        replace("[[pass]]", "[[Pass]]", "shader", "Shader", "opaque", "Opaque", "r16f", "R16F", `"glow"`, `"Glow"`),
		"quoted values":   replace("true", `"true"`, "= 4", `= "4"`, "0.5", `" 0.5 "`, "[64, 32]", `"64 x 32"`),
		"Windows paths":   replace(`"art/paper.png"`, `'.\art\paper.png'`, "passes/glow", `passes\\glow`),
		"lists of one":    replace(`writes = "glow"`, `writes = ["glow"]`, `channels = ["glow"]`, `channels = "glow"`),
		"named passes":    replace("[[pass]]\nshader = \"show", "[pass.show]\nshader = \"show", "[[pass]]", "[pass.glow]"),
		"listed buffers":  replace("[buffer.glow]", "[[buffer]]\nname = \"glow\""),
		"short forms":     replace("[lut.film]\nfile", "[lut]\nfilm", "[texture.paper]\nfile", "[texture]\npaper.file"),
		"inline tables":   replace(".glow]\nformat", "]\nglow = {format", "\nsize = [64, 32]", ", size = [\n64, # wide\n32,\n]}"),
	} {
		if got := withoutLines(mustRead(t, text)); got != want {
			t.Errorf("with %s:\ngot  %s\nwant %s", how, got, want)
		}
	}
}

func TestAMistakeIsRefusedAtItsLineWithItsCure(t *testing.T) {
	many := func(format string, count int) (text string) {
		for i := range count {
			text += fmt.Sprintf(format, i)
		}
		return text
	}
	for want, text := range map[string]string{
		`2: a pass has no key "shadr"; use shader, name`:  "[[pass]]\nshadr = 'a.frag'\nshader = 'a.frag'",
		`1: pack.toml has no key "bufer"`:                 "[bufer.a]",
		`1: this needs a file`:                            "[[pass]]",
		`3: after cannot be "bloom"; use opaque, transl`:  "[[pass]]\nshader = 'a.frag'\nafter = 'bloom'",
		`3: there is no buffer "b"`:                       "[[pass]]\nshader = 'a.frag'\nwrites = 'b'",
		`3: there is no option "b"`:                       "[[pass]]\nshader = 'a.frag'\nwhen = 'b'",
		`3: a channel cannot read "b"; use picture, nois`: "[[pass]]\nshader = 'a.frag'\nchannels = ['b']",
		`1: no pass writes a`:                             "[buffer.a]",
		`5: a and b are written together`:                 "[buffer.a]\n[buffer.b]\nsize = 5\n[[pass]]\nshader = 'a'\nwrites = ['a', 'b']",
		`2: scale must be above 0`:                        "[buffer.a]\nscale = 2",
		`2: scale needs a number`:                         "[buffer.a]\nscale = nan",
		`2: size needs a width and a height`:              "[buffer.a]\nsize = [100000, 100000]",
		`2: ../a.png is outside the pack`:                 "[texture.a]\nfile = '../a.png'",
		`2: C:\a.png is outside the pack`:                 "[texture.a]\nfile = 'C:\\a.png'",
		`2: write paths with /`:                           "[lut.a]\nfile = \"luts\\film.cube\"",
		`1: "é" cannot be a name`:                         "[buffer.'é']",
		`2: shaders would know both`:                      "option.a_b = true\ntexture.aB = 'a.png'",
		`2: the default must lie from min to max`:         "[option.a]\ndefault = 5.0",
		`3: the default must be x or y`:                   "[option.a]\nchoices = ['x', 'y']\ndefault = 'z'",
		`2: write a colour as`:                            "[option.a]\ndefault = '#ff88'",
		`; use straight quotes`:                           "[[pass]]\nshader = “a.frag”",
		`; write words and colours in "quotes"`:           "[[pass]]\nshader = a.frag",
		`; a comment starts with #`:                       "// mine",
		`; start each pass with [[pass]]`:                 "[pass]\nshader = 'a'\n[pass]\nshader = 'b'",
		`65: a pack has at most 32 passes`:                many("[[pass]]\nshader = '%d.frag'\n", MaxPasses+1),
		`17: a pack has at most 16 buffers`:               many("[buffer.b%d]\n", MaxBuffers+1),
		`17: a pack has at most 16 textures`:              many("texture.t%d = 'a.png'\n", MaxTextures+1),
		`65: a pack has at most 64 options`:               many("option.o%d = true\n", MaxOptions+1),
		`33: a pack has at most 32 sets`:                  many("materials.m%d = 'sand'\n", MaxMaterialSets+1),
		`1: this file is larger than the limit`:           strings.Repeat("#", MaxBytes+1),
	} {
		m, mistakes := Read(text)
		if len(mistakes) != 1 || !strings.Contains(fmt.Sprint(mistakes[0].Line, ": ", mistakes[0].Message), want) || m.Passes != nil {
			t.Errorf("got %v, want %s", mistakes, want)
		}
	}
}

func readsOrIsRefused(t *testing.T, text string) {
	m, mistakes := Read(text)
	for _, mistake := range mistakes {
		if mistake.Line < 1 || mistake.Line > strings.Count(text, "\n")+1 {
			t.Fatalf("%+v in %q", mistake, text)
		}
	}
	for _, o := range m.Options {
		if o.Kind == Choice && int(o.Default) >= len(o.Choices) || o.Default < o.Min {
			t.Fatalf("%+v from %q", o, text)
		}
	}
}

func TestADamagedManifestIsReadOrRefused(t *testing.T) {
	lines := strings.Split(sample, "\n")
	values := []string{"[]", "{}", "[[]]", "[{}]", "{a = {}}", `""`, "-1", "inf", "true", "1979-05-27", `"\u0000"`, "[1, 'a']"}
	keys := []string{"pass", "buffer", "option", "lut", "materials", "pass.a", "option.a.choices", "buffer.a.size"}
	r := rand.New(rand.NewPCG(21, 0))
	for range 2000 {
		damaged := append([]string{}, lines...)
		for range 1 + r.IntN(3) {
			at := r.IntN(len(damaged))
			key, _, _ := strings.Cut(damaged[at], "=")
			value, other := values[r.IntN(len(values))], keys[r.IntN(len(keys))]
			damaged[at] = []string{"", lines[r.IntN(len(lines))], key + "= " + value, other + " = " + value, "[[" + other + "]]"}[r.IntN(5)]
		}
		readsOrIsRefused(t, strings.Join(damaged[r.IntN(2)*r.IntN(len(lines)):], "\n"))
	}
}

func FuzzAnyManifestIsReadOrRefused(f *testing.F) {
	f.Add(sample)
	f.Fuzz(readsOrIsRefused)
}
