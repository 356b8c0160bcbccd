package shaders

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// maxProblems is how many are kept. Later ones mostly follow from the first.
const maxProblems = 20

// Problem is something wrong on one line of a file.
type Problem struct {
	File string
	// Line counts from 1.
	Line    int
	Message string
	// Text is what that line says.
	Text string
}

// String returns the problem as compilers write one, and editors read it.
func (p Problem) String() string { return fmt.Sprintf("%s:%d: %s", p.File, p.Line, p.Message) }

// Merge adds problems to a list, one for each line: a second mostly follows from the first.
func Merge(list, more []Problem) []Problem {
	for _, p := range more {
		onSameLine := func(other Problem) bool { return other.File == p.File && other.Line == p.Line }
		if len(list) < maxProblems && !slices.ContainsFunc(list, onSameLine) {
			list = append(list, p)
		}
	}
	return list
}

// nameInMessage finds the names that a message is about. Those of shaders have a capital or are quoted.
var nameInMessage = regexp.MustCompile("[`'\"](\\w+)['\"]|\\b([a-z]\\w*[A-Z]\\w*)")

// Locate places a message that has no line: where a name in it is first used, or else at the first shader's main.
func Locate(message string, sources ...Source) Problem {
	const maxNames = 4
	for _, match := range nameInMessage.FindAllStringSubmatch(WrittenName(message), maxNames) {
		name := match[1] + match[2]
		searched := sources
		if name == "main" {
			searched = sources[:1]
		}
		if use, found := firstUse(name, searched); found {
			return use.problem(message)
		}
	}
	if main, found := firstUse("main", sources[:1]); found {
		return main.problem(message)
	}
	return origin{file: sources[0].root}.problem(message)
}

func firstUse(name string, sources []Source) (use origin, found bool) {
	word := regexp.MustCompile(`\b` + name + `\b`)
	// The pack's own lines are the ones that its author can mend.
	for _, own := range []bool{true, false} {
		for _, source := range sources {
			for _, o := range source.origins {
				if o.file.isOwn == own && word.MatchString(o.file.code[o.line]) {
					return o, true
				}
			}
		}
	}
	return origin{}, false
}

var fragmentInput = regexp.MustCompile(`(?m)^\s*(?:(?:flat|smooth|noperspective|centroid|FACE)\s+)*in\s+\w+\s+(\w+)\s*;`)

// UnmatchedInputs finds the inputs that a fragment shader uses and its vertex shader never mentions.
// GLSL forbids those, but Mesa links them and then draws nothing.
func UnmatchedInputs(vertex, fragment Source) (problems []Problem) {
	vertexText, vertexIsCertain := preprocess(vertex.Text)
	fragmentText, fragmentIsCertain := preprocess(fragment.Text)
	if !vertexIsCertain || !fragmentIsCertain {
		return nil
	}
	vertexNames := strings.FieldsFunc(vertexText.code+vertexText.directives, notInName)
	mentions := map[string]int{}
	for name := range strings.FieldsFuncSeq(fragmentText.code, notInName) {
		mentions[name]++
	}
	for _, match := range fragmentInput.FindAllStringSubmatch(fragmentText.code, -1) {
		input := match[1]
		// One mention is its declaration.
		if mentions[input] > 1 && !slices.Contains(vertexNames, input) {
			message := fmt.Sprintf("'%s' is not an output of %s", input, vertex.name)
			problems = Merge(problems, []Problem{Locate(message, fragment)})
		}
	}
	return problems
}
