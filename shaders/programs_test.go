package shaders

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// referenceCompiler collects shaders in files, for glslangValidator.
type referenceCompiler struct {
	t           *testing.T
	dir         string
	pathsByText map[string]string
}

// add writes a shader to a file, unless one has that text already, and returns its path.
func (c *referenceCompiler) add(name, text string) string {
	if c.pathsByText[text] == "" {
		c.pathsByText[text] = filepath.Join(c.dir, name)
		if err := os.WriteFile(c.pathsByText[text], []byte(text), 0o644); err != nil {
			c.t.Fatal(err)
		}
	}
	return c.pathsByText[text]
}

func (c *referenceCompiler) run(args ...string) {
	out, err := exec.Command("glslangValidator", append([]string{"--quiet"}, args...)...).CombinedOutput()
	if err != nil {
		c.t.Fatalf("%v\n%.3000s", err, out)
	}
}

// addProgram adds every variant of a program, and links some of them. Linking takes a process for each.
func (c *referenceCompiler) addProgram(label string, pack *Pack, p *Program) {
	const linkEvery = 37
	samples := p.Samples()
	for i, flags := range p.Variants() {
		prefix := label + "-" + strings.Join(flags.Macros(), "-") + "-"
		vertex := mustExpand(c.t, pack, p.Vertex, flags)
		fragment := mustExpand(c.t, pack, p.Fragment, flags)
		vertexPath := c.add(prefix+p.Vertex, vertex.Text)
		fragmentPath := c.add(prefix+p.Fragment, fragment.Text)
		if pack == BuiltIn() && slices.Contains(samples, flags) {
			// These compile only if all that is used has been kept.
			c.add("reachable"+prefix+p.Vertex, vertex.ReachableCode())
			c.add("reachable"+prefix+p.Fragment, fragment.ReachableCode())
		}
		if problems := UnmatchedInputs(vertex, fragment); problems != nil {
			c.t.Errorf("%v: %v", flags.Macros(), problems)
		}
		if pack == BuiltIn() && i%linkEvery == 0 || soak {
			c.run("-l", vertexPath, fragmentPath)
		}
	}
}

func TestEveryVariantPassesTheReferenceCompiler(t *testing.T) {
	if _, err := exec.LookPath("glslangValidator"); err != nil && runtime.GOOS != "linux" {
		t.Skip("glslangValidator is not installed")
	}
	packs := map[string]*Pack{"": BuiltIn()}
	for name, folder := range Shipped() {
		packs[name] = Load(folder)
	}
	compiler := referenceCompiler{t: t, dir: t.TempDir(), pathsByText: map[string]string{}}
	for label, pack := range packs {
		// A pack that replaces no file of the other programs leaves them as they are.
		programs := pack.OwnPrograms()
		if pack == BuiltIn() || len(pack.standInMentions) > 0 {
			programs = pack.Programs()
		}
		for _, p := range programs {
			compiler.addProgram(label, pack, p)
		}
	}
	compiler.run(slices.Collect(maps.Values(compiler.pathsByText))...)
}

func TestEveryBuiltInFileIsUsedAndTheEffectIsLeftOut(t *testing.T) {
	entries, _ := embedded.ReadDir(".")
	for _, e := range entries {
		if !e.IsDir() && !slices.Contains(BuiltIn().Names(), e.Name()) {
			t.Errorf("nothing uses %s", e.Name())
		}
	}
	commented := packOf(map[string]string{"effect.frag": "// mine\r\n" + string(BuiltIn().File("effect.frag"))})
	if BuiltIn().HasEffect() || commented.HasEffect() || !Load(Shipped()["crt"]).HasEffect() {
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

func TestTheManualNamesEveryProgramMacroAndInput(t *testing.T) {
	var manual []byte
	for _, page := range []string{"shaders.md", "packs.md", "pipeline.md"} {
		text, err := os.ReadFile("../docs/" + page)
		if err != nil {
			t.Fatal(err)
		}
		manual = append(manual, text...)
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
			t.Errorf("the manual does not mention %s; add it to docs/pipeline.md, unless packs may rely on it", name)
		}
	}
}
