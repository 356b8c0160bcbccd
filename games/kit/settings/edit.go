package settings

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// splice puts new text in place of a span, which may be empty.
type splice struct {
	span
	text string
}

func insertion(offset int, text string) splice { return splice{span{offset, offset}, text} }

// edit is splices that do not overlap. Every byte outside them stays as it is.
type edit []splice

func (d *document) apply(e edit) *document {
	slices.SortStableFunc(e, func(a, b splice) int { return cmp.Compare(a.start, b.start) })
	var out []byte
	done := 0
	for _, s := range e {
		out = append(out, d.source[done:s.start]...)
		out = append(out, s.text...)
		done = s.end
	}
	return parse(append(out, d.source[done:]...))
}

// last returns the entry that decides a key, or nil.
func (d *document) last(key string) *entry {
	for i := len(d.entries) - 1; i >= 0; i-- {
		if d.entries[i].key == key {
			return &d.entries[i]
		}
	}
	return nil
}

// with returns the document with a key set to a value in its plain spelling.
// It returns nil if no edit does that and leaves the meaning of the rest alone.
func (d *document) with(key, value string) *document {
	for _, e := range d.waysToSet(key, value) {
		edited := d.apply(e)
		set := edited.last(key)
		if set != nil && set.text == value && d.sameBut(key, edited) {
			return edited
		}
	}
	return nil
}

// without returns the document with no entry for a key, or nil if the rest would then mean something else.
func (d *document) without(key string) *document {
	edited := d
	// Two entries of one inline table may share a comma, so a round takes only one from each expression.
	for range maxRemovalRounds {
		var removals edit
		var taken span
		for _, e := range edited.entries {
			if e.key == key && e.lines != taken {
				removals = append(removals, edited.removal(&e)...)
				taken = e.lines
			}
		}
		if removals == nil {
			break
		}
		edited = edited.apply(removals)
	}
	if edited.last(key) != nil || !d.sameBut(key, edited) {
		return nil
	}
	return edited
}

// maxRemovalRounds is more than the number of times that anybody gives one key in one inline table.
const maxRemovalRounds = 16

// sameBut reports whether an edited document means what this one does, apart from one key, and is no less valid.
func (d *document) sameBut(key string, edited *document) bool {
	if !slices.Equal(d.meaning(key), edited.meaning(key)) {
		return false
	}
	if _, conflict := edited.conflict(); conflict == "" {
		return true
	}
	_, earlier := d.conflict()
	return earlier != ""
}

// meaning lists each key but one with its value as written, and then each line that is passed over.
func (d *document) meaning(except string) (all []string) {
	for _, e := range d.entries {
		if e.key != except {
			all = append(all, e.key+" = "+string(d.source[e.valueAt:e.pair.end]))
		}
	}
	for _, f := range d.faults {
		if f.key != except {
			all = append(all, strings.FieldsFunc(string(f.lines.of(d.source)), endsLine)...)
		}
	}
	return all
}

func endsLine(r rune) bool { return r == '\r' || r == '\n' }

// waysToSet lists the edits that might set a key, with the one that best fits how the file is written first.
func (d *document) waysToSet(key, value string) []edit {
	if old := d.last(key); old != nil {
		replaced := span{old.valueAt, old.pair.end}
		return []edit{{d.keptComments(old), {replaced, d.literal(key, value, old.kind)}}}
	}
	assignment := " = " + d.literal(key, value, unstable.Invalid)
	ways := d.waysToMend(key, assignment)

	// A table that is further out takes a dotted key. That is the first choice only where the player writes that way.
	var fallbacks []edit
	for _, t := range d.tablesAbove(key) {
		name := strings.TrimPrefix(key, t.name+".")
		add := edit{d.addition(t, name+assignment)}
		if t.inline || !strings.Contains(name, ".") || d.hasDottedNeighbour(t, name) {
			ways = append(ways, add)
		} else {
			fallbacks = append(fallbacks, add)
		}
	}
	if dot := strings.LastIndex(key, "."); dot >= 0 {
		ways = append(ways, edit{d.linesAt(len(d.source), "", "["+key[:dot]+"]", key[dot+1:]+assignment)})
	}
	return append(ways, fallbacks...)
}

// waysToMend turns a broken line that was meant to set the key into a comment, and writes a sound one under it.
func (d *document) waysToMend(key, assignment string) (ways []edit) {
	for _, f := range d.faults {
		if f.key == key {
			written, _, _ := bytes.Cut(f.lines.of(d.source), []byte("="))
			sound := strings.TrimRight(string(written), " \t") + assignment
			ways = []edit{{insertion(f.lines.start, "# "), d.linesAt(f.lines.end, sound)}}
		}
	}
	return ways
}

// tablesAbove returns the tables in which a key could be written, with the nearest first.
func (d *document) tablesAbove(key string) []*table {
	byName := map[string]*table{"": d.tables[0]}
	for _, t := range d.tables[1:] {
		if t.name != "" {
			byName[t.name] = t
		}
	}
	var above []*table
	for name := key; name != ""; {
		name = name[:max(strings.LastIndex(name, "."), 0)]
		if t := byName[name]; t != nil {
			above = append(above, t)
		}
	}
	return above
}

// hasDottedNeighbour reports whether a table has a dotted key that starts as another does.
func (d *document) hasDottedNeighbour(t *table, name string) bool {
	first, _, _ := strings.Cut(name, ".")
	prefix := fullKey(t.name, first) + "."
	return slices.ContainsFunc(d.entries, func(e entry) bool { return e.table == t && strings.HasPrefix(e.key, prefix) })
}

// addition writes a key and its value as the last of a table.
func (d *document) addition(t *table, pair string) splice {
	switch {
	case !t.inline:
		return d.linesAt(t.next, pair)
	case t.size == 0:
		return insertion(t.next, " "+pair+" ")
	}
	return insertion(t.next, ", "+pair)
}

// linesAt inserts whole lines at the start of a line, or at the end of the file.
func (d *document) linesAt(offset int, lines ...string) splice {
	newline := newlineOf(d.source)
	text := strings.Join(lines, newline) + newline
	if offset > 0 && d.view[offset-1] != '\n' {
		text = newline + text
	}
	return insertion(offset, text)
}

// keptComments moves the comments inside a value that is about to go to the lines above it.
func (d *document) keptComments(e *entry) splice {
	var text strings.Builder
	for _, comment := range d.comments {
		if comment.start >= e.pair.start && comment.end <= e.pair.end {
			text.Write(bytes.TrimRight(comment.of(d.source), "\r"))
			text.WriteString(newlineOf(d.source))
		}
	}
	return insertion(e.lines.start, text.String())
}

// removal takes an entry out, and its line too unless a comment or another entry is on that.
func (d *document) removal(e *entry) edit {
	gone := e.pair
	after := d.view[gone.end:e.lines.end]
	switch {
	case e.table.inline && e.comma.start == gone.end:
		gone.end = e.lines.end - len(bytes.TrimLeft(after[1:], " \t"))
	case e.table.inline && e.comma != span{}:
		gone.start = len(bytes.TrimRight(d.view[:gone.start], " \t"))
		return edit{d.keptComments(e), {span: e.comma}, {span: gone}}
	case !e.table.inline && len(bytes.TrimSpace(after)) == 0:
		gone = e.lines
	default:
		gone.end = e.lines.end - len(bytes.TrimLeft(after, " \t"))
	}
	return edit{d.keptComments(e), {span: gone}}
}

// literal spells a value in TOML. A binding that was an array stays one.
func (d *document) literal(key, value string, was unstable.Kind) string {
	quote := strconv.Quote
	if d.foreign >= 0 {
		// The player's editor reads this file in some other code page, with which only ASCII agrees.
		quote = strconv.QuoteToASCII
	}
	f := find(key)
	switch {
	case f == nil || !f.quoted:
		return value
	case f.Kind != Keybinding || was != unstable.Array:
		return quote(value)
	}
	var items []string
	for name := range strings.FieldsSeq(value) {
		items = append(items, quote(name))
	}
	return "[" + strings.Join(items, ", ") + "]"
}
