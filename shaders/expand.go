package shaders

import (
	"fmt"
	"slices"
	"strings"
)

// maxSourceSize is the most that a shader may come to with its includes.
const maxSourceSize = 4 << 20

// guardPrefix starts the macro that says a file has been included.
const guardPrefix = "INCLUDED_"

// place is a line of a file.
type place struct {
	*file
	at int
}

// Source is one shader, ready to compile.
//
// It has no #line directives, because drivers disagree on them. A table says where each line came from.
type Source struct {
	Text string

	name   string
	root   *file
	places []place
}

type expansion struct {
	Source
	pack     *Pack
	text     strings.Builder
	open     []string        // the files being included, outermost first
	settled  map[string]bool // those that are in, whatever the preprocessor decides
	depth    int             // of #if
	visits   int
	problems []Problem
}

// Expand returns a shader with its version, its macros and its includes, or else what is wrong with its files.
// A file counts once, however often it is included.
func (p *Pack) Expand(name string, flags Flags) (Source, []Problem) {
	e := expansion{Source: Source{name: name, root: p.files[name]}, pack: p, settled: map[string]bool{}}
	if e.root.unread != nil {
		return Source{}, []Problem{e.root.problem(0, "cannot read this file: "+e.root.unread.Error())}
	}
	top := place{e.root, 0}
	e.write(top, "#version 410 core")
	for _, macro := range flags.Macros() {
		e.write(top, "#define "+macro)
	}
	e.paste(name)
	e.Text = e.text.String()
	return e.Source, e.problems
}

func (e *expansion) write(from place, line string) {
	e.text.WriteString(line)
	e.text.WriteByte('\n')
	e.places = append(e.places, from)
}

func (e *expansion) paste(name string) {
	f := e.pack.files[name]
	e.open, e.problems = append(e.open, name), Merge(e.problems, f.problems)
	for at, line := range f.code {
		if other, ok := f.includes[at]; ok {
			e.include(place{f, at}, other)
		} else if line != "" {
			e.write(place{f, at}, line)
		}
		if rest, ok := strings.CutPrefix(strings.TrimSpace(line), "#"); !ok {
			continue
		} else if rest = strings.TrimSpace(rest); strings.HasPrefix(rest, "if") {
			e.depth++
		} else if strings.HasPrefix(rest, "endif") {
			e.depth--
		}
	}
	e.open = e.open[:len(e.open)-1]
}

func (e *expansion) include(from place, name string) {
	refuse := func(format string, args ...any) {
		e.problems = Merge(e.problems, []Problem{from.problem(from.at, printable(fmt.Sprintf(format, args...)))})
	}
	switch f := e.pack.files[name]; {
	case f == nil || len(e.problems) > 0: // there is enough to say already
	case f.unread != nil:
		refuse("cannot include %s: %v", name, f.unread)
	case slices.Contains(e.open, name):
		refuse("these files include each other in a cycle: %s -> %s", strings.Join(e.open[slices.Index(e.open, name):], " -> "), name)
	case e.settled[name]:
	case e.text.Len()+len(f.saved) > maxSourceSize || e.visits > 16*maxFiles:
		refuse("with %s, %s would pass the limit of %d MiB", name, e.name, maxSourceSize>>20)
	default:
		// One that is included under an #if may be wanted again, so the preprocessor has to keep count.
		guard := fmt.Sprintf("%s%X", guardPrefix, name)
		e.settled[name] = e.depth == 0
		e.visits = e.visits + 1
		e.write(from, "#ifndef "+guard)
		e.write(from, "#define "+guard)
		e.paste(name)
		e.write(from, "#endif")
	}
}
