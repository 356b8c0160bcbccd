package shaders

import (
	"maps"
	"slices"
	"strings"
	"sync"
)

// GLSL has one scope for all files, so a name that a pack declares may be one that a built-in file has, or comes to
// have in a later release. The pack's is then given a suffix, and each side goes on using its own.

// ownSuffix is that suffix. No message shows it.
const ownSuffix = "OfPack"

// WrittenName returns a name, or a message with names in it, as the pack's author wrote it.
func WrittenName(name string) string { return strings.ReplaceAll(name, ownSuffix, "") }

// builtInFile is what is known of a built-in file, whatever its conditions.
type builtInFile struct {
	saved              string
	declares, mentions nameSet
}

var builtInFiles = sync.OnceValue(func() map[string]builtInFile {
	files := map[string]builtInFile{}
	for name, f := range parsedBuiltIns() {
		files[name] = builtInFile{saved: f.saved, declares: f.declaredNames(), mentions: f.mentionedNames()}
	}
	return files
})

// isBuiltInCopy allows for the line ends that a checkout on Windows gives a file.
func isBuiltInCopy(name, saved string) bool {
	builtIn, exists := builtInFiles()[name]
	return exists && lineEnds.Replace(saved) == lineEnds.Replace(builtIn.saved)
}

func isBuiltInName(name string) bool {
	for _, f := range builtInFiles() {
		if f.mentions[name] {
			return true
		}
	}
	return false
}

// IncludeThatDeclares returns a built-in file that can be included for a name, or "".
func IncludeThatDeclares(name string) string {
	for _, file := range slices.Sorted(maps.Keys(builtInFiles())) {
		if strings.HasSuffix(file, ".glsl") && builtInFiles()[file].declares[name] {
			return file
		}
	}
	return ""
}

func (f *file) declaredNames() nameSet {
	var all words
	for line, code := range f.code {
		all = all.appendLine(code, line)
	}
	names := nameSet{}
	for _, g := range findGlobals(all) {
		names[g.name] = true
	}
	return names
}

func (f *file) mentionedNames() nameSet {
	names := nameSet{}
	for _, code := range f.code {
		names.addMentions(code)
	}
	return names
}

// claimUniform returns what a driver is to call a uniform whose value the pack gives. It is the same in every program.
func (p *Pack) claimUniform(name string) string {
	if isBuiltInName(name) && !p.hooks[name] {
		p.renamedUniforms[name] = true
		return name + ownSuffix
	}
	return name
}

// separateNames renames what the pack's lines of a shader declare, wherever that would clash with the built-in lines.
func (d *draft) separateNames() {
	builtIn := map[string][]global{}
	var own []global
	for _, g := range findGlobals(d.words) {
		if d.lines[g.line].isOwn {
			own = append(own, g)
		} else {
			builtIn[g.name] = append(builtIn[g.name], g)
		}
	}
	builtInMentions := setOf(strings.Join(macros[:], " "))
	for _, l := range d.lines {
		if !l.isOwn {
			builtInMentions.addMentions(l.text)
		}
	}

	firstLines := map[string]int{}
	for name := range d.pack.renamedUniforms {
		firstLines[name] = 0
	}
	clashing := nameSet{}
	for _, g := range own {
		if d.pack.renamedUniforms[g.name] || g.name == "main" || dropRepeat(g, builtIn[g.name]) {
			continue
		}
		isTakenOver := builtInMentions[g.name] && !d.pack.hooks[g.name] && g.kind != functionGlobal && !g.crossesStages()
		if isTakenOver || slices.ContainsFunc(builtIn[g.name], g.clashesWith) {
			clashing[g.name] = true
		}
	}
	for _, g := range own {
		if first, isKnown := firstLines[g.name]; clashing[g.name] && (!isKnown || g.line < first) {
			firstLines[g.name] = g.line
		}
	}
	d.rename(firstLines)
}

// clashesWith reports whether two declarations of one name cannot stand together. Overloads of a function can.
func (g *global) clashesWith(other global) bool {
	return g.kind != functionGlobal || other.kind != functionGlobal || g.glslType == other.glslType
}

// dropRepeat takes out one of the two, and returns true, if a pack only declares again an input that a built-in file has.
func dropRepeat(own global, builtIn []global) bool {
	if !own.crossesStages() || own.hasValue || own.statement == nil {
		return false
	}
	i := slices.IndexFunc(builtIn, func(g global) bool { return g.kind == own.kind && g.glslType == own.glslType })
	if i < 0 {
		return false
	}
	repeat := own.statement
	if builtIn[i].line > own.line && builtIn[i].statement != nil {
		repeat = builtIn[i].statement
	}
	repeat.erase()
	return true
}

// rename gives some names the suffix in the pack's lines, each from the line that declares it on.
func (d *draft) rename(firstLines map[string]int) {
	structEnd := -1
	// The body of a macro is read where it is used, and there its own name means what it did before.
	var macro word
	for i, w := range d.words {
		if d.words.isMacroName(i) {
			macro = w
		}
		if w.text == "{" && (d.words.at(i-1) == "struct" || d.words.at(i-2) == "struct") {
			structEnd = d.words.partner(i)
		}
		firstLine, isRenamed := firstLines[w.text]
		if !isRenamed || !d.lines[w.line].isOwn {
			continue
		}
		declaresMember := i < structEnd && strings.ContainsAny(d.words.at(i+1), ";,[")
		if declaresMember || d.words.at(i-1) == "." {
			continue
		}
		inMacroBody := macro.text != "" && macro.line == w.line && !d.words.isMacroName(i)
		if inMacroBody && w.text != macro.text || !inMacroBody && w.line >= firstLine {
			d.words[i].text += ownSuffix
		}
	}
}
