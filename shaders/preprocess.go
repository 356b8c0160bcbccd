package shaders

import "strings"

// activeText is what the conditions of a shader leave of it.
type activeText struct{ code, directives string }

// preprocess works out the conditions of a shader, but expands no macro. It is not certain if there is a
// condition that only the driver can decide, or a macro that could hide a declaration or change as the text goes on.
func preprocess(text string) (active activeText, certain bool) {
	var p preprocessor
	for line := range strings.Lines(text) {
		if !p.readLine(line) {
			return activeText{}, false
		}
	}
	return activeText{code: p.code.String(), directives: p.directives.String()}, len(p.open) == 0 && !p.hasStrayArm
}

// preprocessor is the state of preprocess. Its methods report whether they are certain of the text that they take.
type preprocessor struct {
	conditions
	code, directives strings.Builder
}

func (p *preprocessor) readLine(line string) bool {
	if strings.Contains(line, `\`) || strings.Contains(line, "__LINE__") {
		return false
	}
	verb, argument := directiveOf(line)
	p.read(verb, argument)
	if isCondition(verb) || p.active() != yes {
		return p.active() != maybe
	}
	if verb == "" {
		p.code.WriteString(line)
		return true
	}
	return p.keepDirective(line, verb, argument)
}

// keepDirective takes a directive that is not a condition.
func (p *preprocessor) keepDirective(line, verb, argument string) bool {
	if verb == "undef" || strings.ContainsAny(argument, "#{};") {
		return false
	}
	if verb == "define" {
		name := leadingName(argument)
		if strings.HasPrefix(name, guardPrefix) {
			return true
		}
		// If earlier code has the name, then the macro's place in the text matters.
		if strings.Contains(p.code.String(), name) {
			return false
		}
	}
	p.directives.WriteString(line)
	return true
}
