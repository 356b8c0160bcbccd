package settings

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
)

// splice puts new text in place of a span. Either may be empty.
type splice struct {
	span
	text string
}

func insertion(offset int, text string) splice {
	return splice{span: span{start: offset, end: offset}, text: text}
}

func deletion(s span) splice { return splice{span: s} }

// edit is splices that do not overlap. Every byte outside them stays as it is.
type edit []splice

// apply returns the edited text, parsed afresh.
func (d *document) apply(splices edit) *document {
	slices.SortStableFunc(splices, func(a, b splice) int { return cmp.Compare(a.start, b.start) })
	var edited []byte
	copiedUpTo := 0
	for _, s := range splices {
		edited = append(edited, d.source[copiedUpTo:s.start]...)
		edited = append(edited, s.text...)
		copiedUpTo = s.end
	}
	return parse(append(edited, d.source[copiedUpTo:]...))
}

// withValue returns the document with a key set to a value in its plain spelling.
// If no edit does that and leaves the meaning of the rest alone, it returns the document as it is, and false.
func (d *document) withValue(key, value string) (*document, bool) {
	for _, candidate := range d.editsToSet(key, value) {
		edited := d.apply(candidate)
		result := edited.lastEntry(key)
		if result != nil && result.value == value && d.differsOnlyIn(key, edited) {
			return edited, true
		}
	}
	return d, false
}

// maxRemovalRounds is more than the number of times that anybody gives one key in one inline table.
const maxRemovalRounds = 16

// withoutKey returns the document with no entry for a key.
// If the rest would then mean something else, it returns the document as it is, and false.
func (d *document) withoutKey(key string) (*document, bool) {
	edited := d
	for round := 0; round < maxRemovalRounds && edited.lastEntry(key) != nil; round++ {
		edited = edited.apply(edited.removeOncePerExpression(key))
	}
	if edited.lastEntry(key) != nil || !d.differsOnlyIn(key, edited) {
		return d, false
	}
	return edited, true
}

// removeOncePerExpression takes no more than that, because two entries of one inline table may share a comma.
func (d *document) removeOncePerExpression(key string) edit {
	var removals edit
	var lastExpression span
	for _, e := range d.entries {
		if e.key == key && e.lines != lastExpression {
			removals = append(removals, d.removeEntry(&e)...)
			lastExpression = e.lines
		}
	}
	return removals
}

// removeEntry takes an entry out, and its line too unless a comment or another entry is on that.
func (d *document) removeEntry(e *entry) edit {
	comments := d.moveCommentsAbove(e)
	restOfLine := d.cleaned[e.pair.end:e.lines.end]
	switch {
	case e.table.inline && e.comma.start == e.pair.end:
		return edit{comments, deletion(span{start: e.pair.start, end: d.skipBlanks(e.comma.end)})}
	case e.table.inline && e.comma != span{}:
		blanksStart := len(bytes.TrimRight(d.cleaned[:e.pair.start], " \t"))
		return edit{comments, deletion(e.comma), deletion(span{start: blanksStart, end: e.pair.end})}
	case !e.table.inline && len(bytes.TrimSpace(restOfLine)) == 0:
		return edit{comments, deletion(e.lines)}
	default:
		return edit{comments, deletion(span{start: e.pair.start, end: d.skipBlanks(e.pair.end)})}
	}
}

// skipBlanks returns the offset after any spaces and tabs.
func (d *document) skipBlanks(offset int) int {
	return len(d.cleaned) - len(bytes.TrimLeft(d.cleaned[offset:], " \t"))
}

// moveCommentsAbove writes the comments inside a value that is about to go on the lines above it.
func (d *document) moveCommentsAbove(e *entry) splice {
	var lines strings.Builder
	for _, comment := range d.innerComments {
		if comment.start >= e.pair.start && comment.end <= e.pair.end {
			lines.Write(bytes.TrimRight(comment.of(d.source), "\r"))
			lines.WriteString(d.newline())
		}
	}
	return insertion(e.lines.start, lines.String())
}

// differsOnlyIn reports whether an edited document means what this one does, apart from one key, and is no less valid.
func (d *document) differsOnlyIn(key string, edited *document) bool {
	if !slices.Equal(d.meaningWithout(key), edited.meaningWithout(key)) {
		return false
	}
	return !edited.hasConflict() || d.hasConflict()
}

// meaningWithout lists each key but one with its value as written, and then each line that is passed over.
func (d *document) meaningWithout(key string) []string {
	var meaning []string
	for _, e := range d.entries {
		if e.key != key {
			meaning = append(meaning, e.key+" = "+string(d.source[e.valueStart:e.pair.end]))
		}
	}
	endsLine := func(r rune) bool { return r == '\r' || r == '\n' }
	for _, bad := range d.badLines {
		if bad.intendedKey != key {
			meaning = append(meaning, strings.FieldsFunc(string(bad.lines.of(d.source)), endsLine)...)
		}
	}
	return meaning
}
