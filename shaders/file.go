package shaders

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// noLine stands in for the number of a line where there is none.
const noLine = -1

// file is one file of GLSL. Its lines count from 0.
type file struct {
	path string
	// saved is its bytes, as they were on the disk.
	saved     string
	readError error
	// isOwn says that it is the pack's, and not a built-in file or an exact copy of one.
	isOwn bool

	// lines are as they were written, and code is the same lines as a driver gets them: plain ASCII, with no comments.
	lines, code []string
	// includes has the name of the file that a line includes.
	includes map[int]string
	knobs    []Knob
	// refusals has what is wrong with a line.
	refusals map[int]string
	// These are the lines of a brace and of a comment that are never closed, or noLine.
	unclosedBrace, unclosedComment int
	// onlyCopies is set for an effect that leaves the picture as it is.
	onlyCopies bool
}

var (
	lineEnds         = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	directivePattern = regexp.MustCompile(`^\s*#\s*(\w+)\s*(.*?)\s*$`)
	quotedName       = regexp.MustCompile(`^(?:"([^"]+)"|<([^>]+)>)$`)
	// copyingEffect matches the built-in effect, once its comments and spaces are gone.
	copyingEffect = regexp.MustCompile(`^(#include"\w+\.glsl")*voidmain\(\)\{oColor=vec4\(pictureAt\(vUV\),1\.0\);\}$`)
)

// decode returns a file as UTF-8, whichever byte-order mark it has. What is not text is found later, on its line.
func decode(data []byte) string {
	text, _, _ := transform.Bytes(encoding.BOMOverride(transform.Nop), data)
	return string(text)
}

// parse reads a file, given its name in the pack and the path that messages are to show.
func parse(name, path string, data []byte) *file {
	f := &file{path: path, saved: string(data), includes: map[int]string{}, refusals: map[int]string{}}
	f.lines = strings.Split(lineEnds.Replace(decode(data)), "\n")
	f.code = make([]string, len(f.lines))
	comments := commentStripper{openedOn: noLine}
	for line, text := range f.lines {
		code, comment := comments.strip(text, line)
		f.code[line] = strings.TrimRight(strings.Map(plainSpace, code), " \t")
		f.readKnob(name, line, comment)
	}
	f.joinContinuedLines()
	f.unclosedComment = comments.openedOn
	if f.unclosedComment == noLine && name == Effect.Fragment {
		words := strings.Fields(strings.Join(f.code, " "))
		f.onlyCopies = copyingEffect.MatchString(strings.Join(words, ""))
	}
	for line := range f.code {
		f.readDirective(line)
		if at := strings.IndexFunc(f.code[line], notInGLSL); at >= 0 {
			f.refuse(line, fmt.Sprintf("GLSL does not allow %#U outside a comment", []rune(f.code[line][at:])[0]))
		}
	}
	f.unclosedBrace = findUnclosedBrace(f.code)
	return f
}

// joinContinuedLines moves the code after each backslash up on to its line. GLSL 4.10 has no such thing, and GLSL ES does.
func (f *file) joinContinuedLines() {
	for first := 0; first < len(f.code); first++ {
		var joined strings.Builder
		last := first
		for ; last < len(f.code)-1 && strings.HasSuffix(f.code[last], `\`); last++ {
			joined.WriteString(strings.TrimSuffix(f.code[last], `\`))
		}
		if last > first {
			joined.WriteString(f.code[last])
			clear(f.code[first : last+1])
			f.code[first] = joined.String()
			first = last
		}
	}
}

func notInGLSL(r rune) bool { return r > '~' || r < ' ' && r != '\t' }

// plainSpace turns the spaces that come with text pasted from a web page into ordinary ones.
func plainSpace(r rune) rune {
	if r != '\t' && unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' {
		return ' '
	}
	return r
}

// commentStripper takes the comments out of a file, line by line.
type commentStripper struct {
	// openedOn is the line on which the block comment that is open began, or noLine.
	openedOn int
}

// strip splits a line into its code and the // comment that ends it.
func (s *commentStripper) strip(text string, line int) (code, comment string) {
	var kept strings.Builder
	for {
		if s.openedOn != noLine {
			_, rest, closed := strings.Cut(text, "*/")
			if !closed {
				return kept.String(), ""
			}
			text = " " + rest
			s.openedOn = noLine
		}
		before, after, hasSlash := strings.Cut(text, "/")
		kept.WriteString(before)
		switch {
		case !hasSlash:
			return kept.String(), ""
		case strings.HasPrefix(after, "/"):
			return kept.String(), after[1:]
		case strings.HasPrefix(after, "*"):
			text = after[1:]
			s.openedOn = line
		default:
			kept.WriteByte('/')
			text = after
		}
	}
}

// readDirective takes out the directives that are not for the driver. An editor's checker wants some of them.
func (f *file) readDirective(line int) {
	if !strings.Contains(f.code[line], "#") {
		return
	}
	match := directivePattern.FindStringSubmatch(f.code[line])
	if match == nil {
		return
	}
	verb, argument := match[1], match[2]
	if verb == "include" {
		f.readInclude(line, argument)
	}
	enablesIncludes := verb == "extension" && strings.Contains(argument, "include")
	if verb == "include" || verb == "version" || verb == "line" || enablesIncludes {
		f.code[line] = ""
	}
}

func (f *file) readInclude(line int, argument string) {
	match := quotedName.FindStringSubmatch(argument)
	if match == nil {
		f.refuse(line, `write an include as #include "name.glsl"`)
		return
	}
	name := strings.ReplaceAll(match[1]+match[2], `\`, "/")
	name = strings.TrimPrefix(name, "./")
	if strings.HasPrefix(name, "/") || strings.Contains(name, ":") {
		f.refuseOutsideInclude(line, name)
		return
	}
	f.includes[line] = name
}

// findUnclosedBrace guesses the line of a brace that has no partner, or returns noLine.
// The likeliest is that of a function which is still open when the next begins.
func findUnclosedBrace(code []string) int {
	var open []int
	suspect := noLine
	for line, text := range code {
		startsFunction := strings.HasSuffix(text, "{") && unicode.IsLetter(rune(text[0]))
		if startsFunction && len(open) > 0 && suspect == noLine {
			suspect = open[len(open)-1]
		}
		for _, r := range text {
			if r == '{' {
				open = append(open, line)
			} else if r == '}' && len(open) > 0 {
				open = open[:len(open)-1]
			}
		}
	}
	if len(open) == 0 {
		return noLine
	}
	return max(suspect, open[0])
}

func (f *file) problem(line int, message string) Problem {
	p := Problem{File: f.path, Line: line + 1, Message: message}
	if line < len(f.lines) {
		p.Text = printable(f.lines[line])
	}
	return p
}

func (f *file) refuse(line int, message string) {
	if f.refusals[line] == "" {
		f.refusals[line] = message
	}
}

func (f *file) refuseOutsideInclude(line int, name string) {
	f.refuse(line, fmt.Sprintf("cannot include %s, which is outside the pack; copy it in", name))
}

// printable makes text from a file or a driver fit for one line of a terminal.
func printable(text string) string {
	const maxRunes = 500
	runes := []rune(strings.TrimSpace(text[:min(len(text), 4*maxRunes)]))
	for i, r := range runes {
		if !unicode.IsPrint(r) {
			runes[i] = ' '
		}
	}
	if len(runes) > maxRunes {
		return string(runes[:maxRunes]) + "…"
	}
	return string(runes)
}
