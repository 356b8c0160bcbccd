package shaders

import "strings"

// globalKind is what a name outside any function stands for.
type globalKind uint8

const (
	// variableGlobal is a variable, a constant or a struct.
	variableGlobal globalKind = iota
	functionGlobal
	macroGlobal
	uniformGlobal
	inputGlobal
	outputGlobal
)

// global is the declaration of a name outside any function.
type global struct {
	name string
	kind globalKind
	// glslType is a variable's type, or the types of a function's parameters.
	glslType string
	line     int
	hasValue bool
	// statement is the words that declare it, if they declare nothing else.
	statement words
}

// crossesStages reports whether its name matters outside the shader: to the renderer, or to another stage.
func (g *global) crossesStages() bool {
	return g.kind == uniformGlobal || g.kind == inputGlobal || g.kind == outputGlobal
}

var (
	kindOfQualifier = map[string]globalKind{"uniform": uniformGlobal, "in": inputGlobal, "out": outputGlobal}
	qualifiers      = setOf(`const uniform in out inout flat smooth noperspective centroid invariant
		layout precision lowp mediump highp FACE`)
)

// findGlobals lists what some code declares. It expands no macro, so it misses what one of those declares.
func findGlobals(all words) (globals []global) {
	for i, w := range all {
		if all.isMacroName(i) {
			globals = append(globals, global{name: w.text, kind: macroGlobal, line: w.line})
		}
	}
	for len(all) > 0 {
		s := statementReader{all: all}
		length := s.read()
		if len(s.found) == 1 && !s.hasBraces {
			s.found[0].statement = all[s.first:length]
		}
		globals = append(globals, s.found...)
		all = all[length:]
	}
	return globals
}

// statementReader reads the function or the statement with which some words start.
type statementReader struct {
	all words
	// first is its first word that is not in a directive.
	first    int
	kind     globalKind
	glslType string
	// inValue is set from an equals sign to the next comma.
	inValue   bool
	hasBraces bool
	found     []global
}

// read returns how many words it has.
func (s *statementReader) read() int {
	for s.first < len(s.all) && s.all[s.first].inDirective {
		s.first++
	}
	for i := s.first; i < len(s.all); i++ {
		w := s.all[i]
		switch {
		case w.inDirective:
		case w.text == ";":
			return i + 1
		case w.text == "=" || w.text == ",":
			s.inValue = w.text == "="
		case opensBracket(w.text):
			end := s.all.partner(i)
			if w.text == "{" && s.readBraces(s.all[i+1:max(end, i+1)]) {
				return end + 1
			}
			i = end
		case w.isName() && !s.inValue:
			s.readName(i)
		}
	}
	return len(s.all)
}

// readBraces takes the body of a function, a struct or a block, and reports whether that ends the statement.
func (s *statementReader) readBraces(body words) (ends bool) {
	s.hasBraces = true
	isBlock := s.kind == uniformGlobal && !body.hasBraces()
	if isBlock {
		for _, member := range findGlobals(body) {
			s.found = append(s.found, global{name: member.name, kind: uniformGlobal, glslType: member.glslType, line: member.line})
		}
	}
	return s.kind == functionGlobal
}

func (all words) hasBraces() bool {
	for _, w := range all {
		if w.text == "{" {
			return true
		}
	}
	return false
}

func (s *statementReader) readName(i int) {
	w := s.all[i]
	next := s.all.at(i + 1)
	if kind, saysKind := kindOfQualifier[w.text]; saysKind {
		s.kind = kind
	}
	switch {
	case s.glslType == "" && qualifiers[w.text]:
	case s.glslType == "" && next == "(":
		// This is a macro that makes declarations.
	case s.glslType == "":
		s.glslType = w.text
	case next == "(":
		s.kind = functionGlobal
		parameters := s.all[i+1 : s.all.partner(i+1)]
		s.found = append(s.found, global{name: w.text, kind: functionGlobal, glslType: parameterTypes(parameters), line: w.line})
	default:
		afterName := next
		if next == "[" {
			afterName = s.all.at(s.all.partner(i+1) + 1)
		}
		s.found = append(s.found, global{name: w.text, kind: s.kind, glslType: s.glslType, line: w.line, hasValue: afterName == "="})
	}
}

// parameterTypes takes the words from a function's opening bracket up to its closing one.
func parameterTypes(parameters words) string {
	var types []string
	wantsType := false
	for _, w := range parameters {
		if w.text == "(" || w.text == "," {
			wantsType = true
		} else if wantsType && !qualifiers[w.text] && w.text != "void" {
			types = append(types, w.text)
			wantsType = false
		}
	}
	return strings.Join(types, ",")
}
