package shaders

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// file is one file of GLSL. Its lines count from 0.
type file struct {
	path, saved string
	unread      error // why it could not be read

	lines    []string       // as they were written
	code     []string       // as a driver gets them: plain ASCII, with no comments
	includes map[int]string // by line
	knobs    []Knob
	problems []Problem
	unclosed int  // the line of a brace that is never closed, or -1
	copies   bool // it is an effect that leaves the picture as it is
}

var (
	lineEnds  = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	directive = regexp.MustCompile(`^\s*#\s*(\w+)\s*(.*?)\s*$`)
	quoted    = regexp.MustCompile(`^(?:"([^"]+)"|<([^>]+)>)$`)
	copying   = regexp.MustCompile(`^(#include"\w+\.glsl")*voidmain\(\)\{oColor=vec4\(pictureAt\(vUV\),1\.0\);\}$`)
)

// decode returns a file as UTF-8, whichever byte-order mark it has.
func decode(data []byte) string {
	text, _, _ := transform.Bytes(encoding.BOMOverride(transform.Nop), data) // what is not text is found later, on its line
	return string(text)
}

func parse(name, path string, data []byte) *file {
	f := &file{path: path, saved: string(data), includes: map[int]string{}}
	f.lines = strings.Split(lineEnds.Replace(decode(data)), "\n")
	f.code = make([]string, len(f.lines))
	opened := -1 // the line on which the comment that is open began
	for at, line := range f.lines {
		code, remark := uncomment(line, at, &opened)
		f.code[at] = strings.TrimRight(strings.Map(plainSpace, code), " \t")
		f.readKnob(name, at, remark)
	}
	if opened >= 0 {
		f.refuse(opened, "this comment is never closed")
	}
	f.copies = name == Effect.Fragment && opened < 0 && copying.MatchString(strings.Join(strings.Fields(strings.Join(f.code, " ")), ""))
	for at := range f.code {
		f.readDirective(at)
		if odd := strings.IndexFunc(f.code[at], func(r rune) bool { return r > '~' || r < ' ' && r != '\t' }); odd >= 0 {
			f.refuse(at, "GLSL does not allow %#U outside a comment", []rune(f.code[at][odd:])[0])
		}
	}
	f.unclosed = unclosed(f.code)
	return f
}

// plainSpace turns the spaces that come with text pasted from a web page into ordinary ones.
func plainSpace(r rune) rune {
	if r != '\t' && unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' {
		return ' '
	}
	return r
}

// uncomment splits a line into its code and the comment that ends it.
func uncomment(line string, at int, opened *int) (code, remark string) {
	var kept strings.Builder
	for {
		if *opened >= 0 {
			_, rest, closed := strings.Cut(line, "*/")
			if !closed {
				return kept.String(), ""
			}
			line, *opened = " "+rest, -1
		}
		slash := strings.IndexByte(line, '/')
		switch {
		case slash < 0:
			return kept.String() + line, ""
		case strings.HasPrefix(line[slash:], "//"):
			return kept.String() + line[:slash], line[slash+2:]
		case strings.HasPrefix(line[slash:], "/*"):
			kept.WriteString(line[:slash])
			line, *opened = line[slash+2:], at
		default:
			kept.WriteString(line[:slash+1])
			line = line[slash+1:]
		}
	}
}

// readDirective takes out the lines that are not for the driver. An editor's checker wants some of them.
func (f *file) readDirective(at int) {
	if !strings.Contains(f.code[at], "#") {
		return
	}
	switch m := directive.FindStringSubmatch(f.code[at]); {
	case m == nil:
	case m[1] == "include":
		if name := quoted.FindStringSubmatch(m[2]); name != nil {
			f.includes[at] = strings.TrimPrefix(strings.ReplaceAll(name[1]+name[2], `\`, "/"), "./")
		} else {
			f.refuse(at, `write an include as #include "name.glsl"`)
		}
		if name := f.includes[at]; strings.HasPrefix(name, "/") || strings.Contains(name, ":") {
			delete(f.includes, at)
			f.refuse(at, "cannot include %s, which is outside the pack; copy it in", name)
		}
		f.code[at] = ""
	case m[1] == "version", m[1] == "line", m[1] == "extension" && strings.Contains(m[2], "include"):
		f.code[at] = ""
	}
}

// unclosed guesses which brace has no partner, or returns -1. The likeliest is that of a
// function which is still open when the next begins.
func unclosed(code []string) int {
	var open []int
	suspect := -1
	for at, line := range code {
		if len(open) > 0 && suspect < 0 && strings.HasSuffix(line, "{") && unicode.IsLetter(rune(line[0])) {
			suspect = open[len(open)-1]
		}
		for _, r := range line {
			if r == '{' {
				open = append(open, at)
			} else if r == '}' && len(open) > 0 {
				open = open[:len(open)-1]
			}
		}
	}
	if len(open) == 0 {
		return -1
	}
	return max(suspect, open[0])
}

func (f *file) problem(at int, message string) Problem {
	p := Problem{File: f.path, Line: at + 1, Message: message}
	if at < len(f.lines) {
		p.Text = printable(f.lines[at])
	}
	return p
}

func (f *file) refuse(at int, format string, args ...any) {
	f.problems = append(f.problems, f.problem(at, printable(fmt.Sprintf(format, args...))))
}

// printable makes text from a file or a driver fit for one line of a terminal.
func printable(text string) string {
	const most = 300 // characters
	runes := []rune(strings.TrimSpace(text[:min(len(text), 4*most)]))
	for i, r := range runes {
		if !unicode.IsPrint(r) {
			runes[i] = ' '
		}
	}
	if len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return string(runes)
}
