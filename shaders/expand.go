package shaders

import (
	"cmp"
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
	// refusal is what is wrong with a line under an #if. An #error stands in its place, so it counts only if that holds.
	refusal string
}

func (o origin) problem(message string) Problem {
	return o.file.problem(o.line, printable(WrittenName(cmp.Or(o.refusal, message))))
}

// Expand returns a shader with its version, its macros and its includes, or else what is wrong with its files.
// A file counts once, however often it is included.
func (p *Pack) Expand(name string, flags Flags) (Source, []Problem) {
	root := p.files[name]
	if root.readError != nil {
		return Source{}, []Problem{root.problem(0, "cannot read this file: "+root.readError.Error())}
	}
	e := expander{draft: draft{pack: p}, alwaysIncluded: map[string]bool{}}
	top := origin{file: root}
	e.writeDirective(top, "#version 410 core")
	for _, macro := range flags.Macros() {
		e.writeDirective(top, "#define "+macro)
	}
	toy, isShadertoy := p.shadertoys[name]
	if toy.common != "" {
		e.including = []string{name}
		e.include(top, toy.common)
		e.including = nil
	}
	e.paste(name)
	if isShadertoy {
		e.writeMain(root, toy)
	}
	if len(e.problems) == 0 && e.hasOwnLines() {
		e.followConditions()
		e.problems = Merge(e.certainRefusals(), e.fitOwnLines(isShadertoy))
	}
	return e.source(name), e.problems
}

// expander is the state of Expand.
type expander struct {
	draft
	bytes    int
	problems []Problem

	// including is the files that are being pasted, outermost first.
	including []string
	// alwaysIncluded is the files that were included outside any #if.
	alwaysIncluded map[string]bool
	openConditions int
	includes       int
}

// writeDirective adds a line that no file has.
func (e *expander) writeDirective(from origin, text string) {
	e.lines = append(e.lines, draftLine{origin: from, text: text})
}

func (e *expander) paste(name string) {
	f := e.pack.files[name]
	e.bytes += len(f.saved)
	e.including = append(e.including, name)
	if f.unclosedComment != noLine {
		e.refuse(origin{file: f, line: f.unclosedComment}, "this comment is never closed")
	}
	for line, code := range f.code {
		here := origin{file: f, line: line}
		if refusal, isRefused := f.refusals[line]; isRefused {
			e.refuseIfReached(here, refusal)
		} else if included, isInclude := f.includes[line]; isInclude {
			e.include(here, included)
		} else if code != "" {
			e.lines = append(e.lines, draftLine{origin: here, text: code, isOwn: f.isOwn})
			e.countConditions(code)
		}
	}
	e.including = e.including[:len(e.including)-1]
}

func (e *expander) countConditions(code string) {
	if verb, _ := directiveOf(code); strings.HasPrefix(verb, "if") {
		e.openConditions++
	} else if verb == "endif" {
		e.openConditions--
	}
}

func (e *expander) include(from origin, name string) {
	f := e.pack.files[name]
	// One problem is enough to report.
	if len(e.problems) > 0 {
		return
	}
	if f.readError != nil {
		e.refuseIfReached(from, fmt.Sprintf("cannot include %s: %v", name, f.readError))
		return
	}
	if first := slices.Index(e.including, name); first >= 0 {
		cycle := strings.Join(e.including[first:], " -> ") + " -> " + name
		e.refuseIfReached(from, "these files include each other in a cycle: "+cycle)
		return
	}
	if e.alwaysIncluded[name] {
		return
	}
	if e.bytes+len(f.saved) > maxSourceBytes || e.includes > maxIncludes {
		e.refuse(from, fmt.Sprintf("with %s, %s would pass the limit of %d MiB", name, e.including[0], maxSourceBytes>>20))
		return
	}
	e.alwaysIncluded[name] = e.openConditions == 0
	e.includes++
	// A file that is included under an #if may be wanted again, so the driver's preprocessor has to keep count.
	guard := fmt.Sprintf("%s%X", guardPrefix, name)
	e.writeDirective(from, "#ifndef "+guard)
	e.writeDirective(from, "#define "+guard)
	e.paste(name)
	e.writeDirective(from, "#endif")
}

func (e *expander) refuse(at origin, message string) {
	e.problems = Merge(e.problems, []Problem{at.problem(message)})
}

// refuseIfReached is for a fault that does no harm on a line which the conditions leave out.
func (e *expander) refuseIfReached(at origin, message string) {
	if e.openConditions <= 0 {
		e.refuse(at, message)
		return
	}
	at.refusal = message
	e.lines = append(e.lines, draftLine{origin: at, text: "#error", isOwn: true})
}
