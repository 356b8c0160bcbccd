package settings

import (
	"bytes"
	"regexp"

	"github.com/pelletier/go-toml/v2/unstable"
)

var (
	// headerLike matches a line with a bracket and a name before any equals sign, quote or comment.
	headerLike = regexp.MustCompile(`^[^="'#\n]*(?:\[|[\w\]][ \t]*\])`)
	// stringOrComment matches one of those. If it is not closed, it runs to the end of its line, or with three quotes, of the file.
	stringOrComment = regexp.MustCompile(`^(?:"""(?s:\\.|.)*?(?:"{3,5}|$)|'''(?s:.)*?(?:'{3,5}|$)|"(?:\\.|[^"\n])*"?|'[^'\n]*'?|#.*)`)
)

// skip notes the expression that the library has refused as a fault, and moves past it.
func (r *reader) skip(failure *unstable.ParserError) {
	start := len(r.view) - len(bytes.TrimLeft(r.view[r.done:], " \t\r\n"))
	first := lineAt(r.view, start)
	f := fault{lines: first, cause: failure.Message}
	gaveUpAt := max(r.span(r.parser.Range(failure.Highlight)).start, start)

	// Whatever the library took for part of the expression is passed over with it.
	if last := lineAt(r.view, gaveUpAt); last.start > first.start {
		f.lines.end = last.start
	}
	if end := r.stringEnd(start, gaveUpAt); end > gaveUpAt {
		f.lines.end = lineAt(r.view, end).end
	}
	r.done = f.lines.end

	switch {
	case r.current == nil:
		r.extendFault(f.lines.end)
		return
	case headerLike.Match(first.of(r.view)):
		r.current = nil
	case r.followsFault(first) && !bytes.Contains(first.of(r.view), []byte("=")):
		// This is what remains of a broken array.
		r.extendFault(f.lines.end)
		return
	case f.lines == first:
		f.key = r.intendedKey(first)
	}
	r.faults = append(r.faults, f)
}

func (r *reader) followsFault(line span) bool {
	return len(r.faults) > 0 && r.faults[len(r.faults)-1].lines.end == line.start
}

// extendFault makes the lines up to an offset part of the last fault.
func (r *reader) extendFault(end int) {
	last := &r.faults[len(r.faults)-1]
	last.lines.end = end
	last.key = ""
}

// stringEnd returns the end of a string that the library gave up in, or else the offset at which it gave up.
// What lies inside a string is text, however much it looks like settings.
func (r *reader) stringEnd(start, gaveUpAt int) int {
	for start < gaveUpAt {
		gap := bytes.IndexAny(r.view[start:gaveUpAt], `"'#`)
		if gap < 0 {
			return gaveUpAt
		}
		start += gap
		start += len(stringOrComment.Find(r.view[start:]))
	}
	return start
}

// intendedKey returns the full key of a line whose value is at fault, as in quality = high.
func (r *reader) intendedKey(line span) string {
	written, _, found := bytes.Cut(line.of(r.view), []byte("="))
	if !found {
		return ""
	}
	var alone reader
	alone.parser.Reset([]byte(string(written) + "= 0"))
	if !alone.parser.NextExpression() || alone.parser.Expression().Kind != unstable.KeyValue {
		return ""
	}
	name, _ := alone.key(alone.parser.Expression())
	return fullKey(r.current.name, name)
}
