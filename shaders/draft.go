package shaders

import (
	"slices"
	"strings"
)

// draft is a shader whose includes have been pasted, on its way to being a Source.
type draft struct {
	pack  *Pack
	lines []draftLine
	// words is those of the lines that a driver may compile, while the pack's are being edited.
	words words
}

type draftLine struct {
	origin
	text string
	// isOwn says that it is the pack's code, and not built in.
	isOwn  bool
	active truth
}

func (d *draft) hasOwnLines() bool {
	return slices.ContainsFunc(d.lines, func(l draftLine) bool { return l.isOwn })
}

// followConditions finds out which lines a driver compiles.
func (d *draft) followConditions() {
	var c conditions
	for i := range d.lines {
		l := &d.lines[i]
		verb, argument := directiveOf(l.text)
		l.active = c.active()
		if isCondition(verb) {
			l.active = max(l.active, maybe)
		}
		c.read(verb, argument)
	}
}

// certainRefusals returns the faults under an #if that is known to hold. The driver decides on the others.
func (d *draft) certainRefusals() (problems []Problem) {
	for _, l := range d.lines {
		if l.refusal != "" && l.active == yes {
			problems = Merge(problems, []Problem{l.problem("")})
		}
	}
	return problems
}

// hoistExtensions moves each #extension to just after the version, since GLSL allows none after code.
func (d *draft) hoistExtensions() {
	var extensions, others []draftLine
	for _, l := range d.lines[1:] {
		if verb, _ := directiveOf(l.text); verb != "extension" {
			others = append(others, l)
			continue
		}
		// Its condition most likely asks whether the driver has it.
		if l.active == maybe {
			l.text = strings.Replace(l.text, "require", "enable", 1)
		}
		if l.active != no {
			extensions = append(extensions, l)
		}
	}
	d.lines = slices.Concat(d.lines[:1], extensions, others)
}

func (d *draft) splitIntoWords() {
	d.words = d.words[:0]
	for i, l := range d.lines {
		if l.active != no {
			d.words = d.words.appendLine(l.text, i)
		}
	}
}

// joinWords writes the words back into their lines.
func (d *draft) joinWords() {
	var text strings.Builder
	for i, w := range d.words {
		text.WriteString(w.space)
		text.WriteString(w.text)
		if i == len(d.words)-1 || d.words[i+1].line != w.line {
			d.lines[w.line].text = text.String()
			text.Reset()
		}
	}
}

// fitOwnLines makes the pack's lines fit the driver, and the built-in lines beside them.
func (d *draft) fitOwnLines(isShadertoy bool) []Problem {
	d.hoistExtensions()
	if isShadertoy {
		d.splitIntoWords()
		d.adaptWebGL()
	}
	d.splitIntoWords()
	problems := d.provideDeclarations()
	d.splitIntoWords()
	d.separateNames()
	d.joinWords()
	return problems
}
