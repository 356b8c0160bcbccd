package shaders

import (
	"fmt"
	"slices"
	"strings"
)

const (
	// maxSourceBytes is the most that a shader may come to with its includes.
	maxSourceBytes = 4 << 20
	// maxIncludes stops small files that each include the next twice, under an #if, from multiplying.
	maxIncludes = 16 * maxFiles
	// guardPrefix starts the macro that says a file has been included.
	guardPrefix = "INCLUDED_"
)

// origin is the line of a file from which a line of a Source came.
type origin struct {
	file *file
	line int
}

func (o origin) problem(message string) Problem { return o.file.problem(o.line, printable(message)) }

// Source is one shader, ready to compile.
//
// It has no #line directives, because drivers disagree on them. A table says where each line came from.
type Source struct {
	Text string

	name    string
	root    *file
	origins []origin
}

// Expand returns a shader with its version, its macros and its includes, or else what is wrong with its files.
// A file counts once, however often it is included.
func (p *Pack) Expand(name string, flags Flags) (Source, []Problem) {
	root := p.files[name]
	if root.readError != nil {
		return Source{}, []Problem{root.problem(0, "cannot read this file: "+root.readError.Error())}
	}
	e := expander{pack: p, alwaysIncluded: map[string]bool{}}
	top := origin{file: root}
	e.write(top, "#version 410 core")
	for _, macro := range flags.Macros() {
		e.write(top, "#define "+macro)
	}
	e.paste(name)
	return Source{Text: e.text.String(), name: name, root: root, origins: e.origins}, e.problems
}

// expander is the state of Expand.
type expander struct {
	pack     *Pack
	text     strings.Builder
	origins  []origin
	problems []Problem

	// including is the files that are being pasted, outermost first.
	including []string
	// alwaysIncluded is the files that were included outside any #if.
	alwaysIncluded map[string]bool
	openConditions int
	includes       int
}

func (e *expander) write(from origin, line string) {
	e.text.WriteString(line)
	e.text.WriteByte('\n')
	e.origins = append(e.origins, from)
}

func (e *expander) paste(name string) {
	f := e.pack.files[name]
	e.problems = Merge(e.problems, f.problems)
	e.including = append(e.including, name)
	for line, code := range f.code {
		if included, isInclude := f.includes[line]; isInclude {
			e.include(origin{f, line}, included)
		} else if code != "" {
			e.write(origin{f, line}, code)
			e.countConditions(code)
		}
	}
	e.including = e.including[:len(e.including)-1]
}

func (e *expander) countConditions(code string) {
	directive, isDirective := strings.CutPrefix(strings.TrimSpace(code), "#")
	if !isDirective {
		return
	}
	directive = strings.TrimSpace(directive)
	if strings.HasPrefix(directive, "if") {
		e.openConditions++
	} else if strings.HasPrefix(directive, "endif") {
		e.openConditions--
	}
}

func (e *expander) include(from origin, name string) {
	f := e.pack.files[name]
	// A file that the pack lacks was refused when the pack was loaded, and one problem is enough to report.
	if f == nil || len(e.problems) > 0 {
		return
	}
	if f.readError != nil {
		e.refuse(from, fmt.Sprintf("cannot include %s: %v", name, f.readError))
		return
	}
	if first := slices.Index(e.including, name); first >= 0 {
		cycle := strings.Join(e.including[first:], " -> ") + " -> " + name
		e.refuse(from, "these files include each other in a cycle: "+cycle)
		return
	}
	if e.alwaysIncluded[name] {
		return
	}
	if e.text.Len()+len(f.saved) > maxSourceBytes || e.includes > maxIncludes {
		e.refuse(from, fmt.Sprintf("with %s, %s would pass the limit of %d MiB", name, e.including[0], maxSourceBytes>>20))
		return
	}
	e.alwaysIncluded[name] = e.openConditions == 0
	e.includes++
	// A file that is included under an #if may be wanted again, so the driver's preprocessor has to keep count.
	guard := fmt.Sprintf("%s%X", guardPrefix, name)
	e.write(from, "#ifndef "+guard)
	e.write(from, "#define "+guard)
	e.paste(name)
	e.write(from, "#endif")
}

func (e *expander) refuse(at origin, message string) {
	e.problems = Merge(e.problems, []Problem{at.problem(message)})
}
