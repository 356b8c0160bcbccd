package shaders

import "strings"

// word is a token of GLSL: a name, a number or one sign.
type word struct {
	// space comes before it on its line.
	space, text string
	line        int
	// inDirective is set for all the words of a line that starts with #.
	inDirective bool
}

func (w word) isName() bool {
	return w.text != "" && !notInName(rune(w.text[0])) && !isDigit(w.text[0])
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

// words is a run of them. To edit a shader, change their texts.
type words []word

// appendLine adds the words of a line that has no comments.
func (all words) appendLine(code string, line int) words {
	inDirective := strings.HasPrefix(strings.TrimSpace(code), "#")
	for {
		rest := strings.TrimLeft(code, " \t")
		if rest == "" {
			return all
		}
		length := wordLength(rest)
		all = append(all, word{space: code[:len(code)-len(rest)], text: rest[:length], line: line, inDirective: inDirective})
		code = rest[length:]
	}
}

func wordLength(code string) int {
	isNumber := isDigit(code[0]) || len(code) > 1 && code[0] == '.' && isDigit(code[1])
	length := strings.IndexFunc(code, func(r rune) bool { return notInName(r) && (!isNumber || r != '.') })
	if length < 0 {
		return len(code)
	}
	return max(length, 1)
}

// at returns the text of a word, or "" beyond either end.
func (all words) at(i int) string {
	if i < 0 || i >= len(all) {
		return ""
	}
	return all[i].text
}

func opensBracket(text string) bool  { return text == "(" || text == "[" || text == "{" }
func closesBracket(text string) bool { return text == ")" || text == "]" || text == "}" }

// partner returns the bracket that closes the one at an index, or the last word if none does.
func (all words) partner(open int) int {
	// No real shader nests so deep, and without a limit a file of opening brackets would take minutes.
	const maxDepth = 100
	depth := 0
	for i := open; i < len(all) && depth < maxDepth; i++ {
		if all[i].inDirective != all[open].inDirective {
			continue
		}
		if opensBracket(all[i].text) {
			depth++
		} else if closesBracket(all[i].text) {
			depth--
		}
		if depth == 0 {
			return i
		}
	}
	return len(all) - 1
}

// isMacroName reports whether a word is the name that a #define gives.
func (all words) isMacroName(i int) bool {
	return all[i].inDirective && all.at(i-1) == "define" && all.at(i-2) == "#" && all[i-2].line == all[i].line
}

// erase takes the words out of the code, and leaves any directives among them.
func (all words) erase() {
	for i := range all {
		if !all[i].inDirective {
			all[i].text = ""
		}
	}
}

// nameSet is a set of names.
type nameSet map[string]bool

func setOf(spacedNames string) nameSet {
	set := nameSet{}
	for name := range strings.FieldsSeq(spacedNames) {
		set[name] = true
	}
	return set
}

// addMentions adds every name that some code has.
func (set nameSet) addMentions(code string) {
	for name := range strings.FieldsFuncSeq(code, notInName) {
		set[name] = true
	}
}
