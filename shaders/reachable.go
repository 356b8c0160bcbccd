package shaders

import (
	"slices"
	"strings"
)

// ReachableCode returns the part of a shader that can affect what it draws, so that a save recompiles only
// the shaders that it changes. It leaves out the lines that the macros skip, and the functions and
// constants that main never reaches. Where it cannot tell, it returns the whole text.
func (s *Source) ReachableCode() string {
	active, certain := preprocess(s.Text)
	declarations, complete := splitDeclarations(active.code)
	if !certain || !complete {
		return s.Text
	}
	graph := newUseGraph(declarations)
	graph.follow("main " + active.directives)
	for i, d := range declarations {
		if len(d.names) == 0 {
			graph.reach(i)
		}
	}
	var code strings.Builder
	code.WriteString(active.directives)
	for i, d := range declarations {
		if graph.reached[i] {
			code.WriteString(d.text)
		}
	}
	return code.String()
}

// useGraph finds the declarations that some code uses, directly or through others.
type useGraph struct {
	declarations []declaration
	reached      []bool
	// unvisited has the declarations of each name that has not been met yet. An overloaded function has several.
	unvisited map[string][]int
}

func newUseGraph(declarations []declaration) *useGraph {
	g := &useGraph{declarations: declarations, reached: make([]bool, len(declarations)), unvisited: map[string][]int{}}
	for i, d := range declarations {
		for _, name := range d.names {
			g.unvisited[name] = append(g.unvisited[name], i)
		}
	}
	return g
}

func (g *useGraph) reach(declaration int) {
	g.reached[declaration] = true
	g.follow(g.declarations[declaration].text)
}

func (g *useGraph) follow(code string) {
	for name := range strings.FieldsFuncSeq(code, notInName) {
		declarations := g.unvisited[name]
		delete(g.unvisited, name)
		for _, i := range declarations {
			g.reach(i)
		}
	}
}

func notInName(r rune) bool {
	return r != '_' && (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9')
}

// leadingName returns the name with which a text starts.
func leadingName(text string) string {
	if end := strings.IndexFunc(text, notInName); end >= 0 {
		return text[:end]
	}
	return text
}

// trailingName returns the name with which a text ends, spaces aside.
func trailingName(text string) string {
	text = strings.TrimSpace(text)
	return text[strings.LastIndexFunc(text, notInName)+1:]
}

// declaration is a function, or a statement outside any function.
type declaration struct {
	text string
	// names is set for a declaration that matters only where one of them is used.
	names []string
}

// splitDeclarations cuts code into its declarations, and reports whether nothing was left over.
func splitDeclarations(code string) (declarations []declaration, complete bool) {
	var start, depth int
	var isFunction bool
	var names []string
	for i, r := range code {
		soFar := code[start:i]
		switch r {
		case '(', '[', '{':
			if r == '{' && depth == 0 && strings.HasSuffix(strings.TrimSpace(soFar), ")") {
				beforeParameters, _, _ := strings.Cut(soFar, "(")
				names = []string{trailingName(beforeParameters)}
				isFunction = true
			}
			depth++
		case ')', ']', '}':
			depth--
		case '=':
			if depth == 0 && strings.HasPrefix(strings.TrimSpace(soFar), "const ") {
				names = append(names, trailingName(soFar))
			}
		}
		ends := r == ';' || r == '}' && isFunction
		if depth != 0 || !ends {
			continue
		}
		// An array's size comes after its name, so its name was not found and it is always kept.
		if slices.Contains(names, "") {
			names = nil
		}
		declarations = append(declarations, declaration{text: code[start : i+1], names: names})
		start = i + 1
		isFunction = false
		names = nil
	}
	return declarations, strings.TrimSpace(code[start:]) == ""
}
