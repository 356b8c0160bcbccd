package shaders

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// maxProblems is how many are kept. Later ones mostly follow from the first.
const maxProblems = 20

// Problem is something wrong on one line of a file.
type Problem struct {
	File    string
	Line    int // from 1
	Message string
	Text    string // of that line
}

// String returns the problem as compilers write one, and editors read it.
func (p Problem) String() string { return fmt.Sprintf("%s:%d: %s", p.File, p.Line, p.Message) }

// Merge adds problems to a list, one for each line: a second mostly follows from the first.
func Merge(list, more []Problem) []Problem {
	for _, p := range more {
		if len(list) < maxProblems && !slices.ContainsFunc(list, func(q Problem) bool { return q.File == p.File && q.Line == p.Line }) {
			list = append(list, p)
		}
	}
	return list
}

var (
	// Each of these gives a line and a message.
	located = []*regexp.Regexp{
		regexp.MustCompile(`^\d+:(\d+)\(\d+\): (?:preprocessor )?error: (.*)`), // Mesa
		regexp.MustCompile(`^\d*\((\d+)\) ?: (?:fatal )?error \w+: (.*)`),      // NVIDIA
		regexp.MustCompile(`^ERROR: \d+:(\d+): (?:error\(#\d+\) )?(.*)`),       // AMD, Apple, Intel and glslang
	}
	// chatter is what says nothing new: warnings, headings and totals.
	chatter = regexp.MustCompile(`(?i)^[\d:() ]*(preprocessor )?warning|compilation (errors|terminated)|^\w+ shader(\(s\))? (failed|was not|were not)|^\w+ info$|^[-.\s]*$`)
	prefix  = regexp.MustCompile(`(?i)^(error: |error\(#\d+\) )+`)
	// named finds the name that a message is about. Shaders' names have a capital or are quoted.
	named = regexp.MustCompile("[`'\"](\\w+)['\"]|\\b([a-z]\\w*[A-Z]\\w*)")
)

// Explain turns a driver's log of a failed compile into problems. For a failed link, give it the fragment shader and then the vertex shader.
func Explain(log string, sources ...Source) (problems []Problem) {
	about := sources[0]
	for line := range strings.Lines(log) {
		line = strings.TrimSpace(strings.Trim(line, "\x00"))
		if line == "Vertex info" {
			about = sources[len(sources)-1]
		} else if line == "Fragment info" {
			about = sources[0]
		}
		if chatter.MatchString(line) {
			continue
		}
		at, message := 0, prefix.ReplaceAllString(line, "")
		for _, format := range located {
			if m := format.FindStringSubmatch(line); m != nil {
				at, _ = strconv.Atoi(m[1])
				message = m[2]
			}
		}
		switch {
		case at > 0:
			from := about.places[min(at, len(about.places))-1]
			problems = Merge(problems, []Problem{from.problem(from.at, printable(message))})
		case strings.HasPrefix(strings.ToLower(message), "vertex"):
			problems = Merge(problems, []Problem{Blame(message, sources[len(sources)-1], sources[0])})
		default:
			problems = Merge(problems, []Problem{Blame(message, append([]Source{about}, sources...)...)})
		}
	}
	if len(problems) == 0 {
		return []Problem{Blame("the driver refuses this shader, and gives no reason", sources...)}
	}
	// A driver notices a missing brace only later, often in another file.
	if i := slices.IndexFunc(about.places, func(p place) bool { return p.unclosed >= 0 }); i >= 0 {
		f := about.places[i].file
		return Merge([]Problem{f.problem(f.unclosed, "a { from here on is never closed")}, problems)
	}
	return problems
}

// Blame places a message that has no line: where the name in it is first used, or else at the first shader's main.
func Blame(message string, sources ...Source) Problem {
	var names []string
	for _, m := range named.FindAllStringSubmatch(message, 4) {
		names = append(names, m[1]+m[2])
	}
	for _, name := range append(names, "main") {
		word := regexp.MustCompile(`\b` + name + `\b`)
		for _, s := range sources {
			if i := slices.IndexFunc(s.places, func(p place) bool { return word.MatchString(p.code[p.at]) }); i >= 0 {
				return s.places[i].problem(s.places[i].at, printable(message))
			}
			if name == "main" {
				break
			}
		}
	}
	return sources[0].root.problem(0, printable(message))
}

var varying = regexp.MustCompile(`(?m)^\s*(?:(?:flat|smooth|noperspective|centroid|FACE)\s+)*in\s+\w+\s+(\w+)\s*;`)

// Unmatched finds the inputs that a fragment shader uses and its vertex shader never mentions.
// GLSL forbids those, but Mesa links them and then draws nothing.
func Unmatched(vertex, fragment Source) (problems []Problem) {
	given, macros, sure := preprocess(vertex.Text)
	taken, _, surer := preprocess(fragment.Text)
	if !sure || !surer {
		return nil
	}
	names := strings.FieldsFunc(given+macros, notInName)
	uses := map[string]int{}
	for name := range strings.FieldsFuncSeq(taken, notInName) {
		uses[name]++
	}
	for _, m := range varying.FindAllStringSubmatch(taken, -1) {
		if name := m[1]; uses[name] > 1 && !slices.Contains(names, name) {
			problems = Merge(problems, []Problem{Blame(fmt.Sprintf("'%s' is not an output of %s", name, vertex.name), fragment)})
		}
	}
	return problems
}
