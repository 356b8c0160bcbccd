package settings

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

var (
	// headerLike matches a line with a bracket and a name before any equals sign, quote or comment.
	headerLike = regexp.MustCompile(`^[^="'#\n]*(?:\[|[\w\]][ \t]*\])`)

	// stringOrComment matches a string of any of TOML's four kinds, or a comment.
	// A string that is not closed runs to the end of its line, or with three quotes, of the file.
	stringOrComment = regexp.MustCompile(`^(?:` + strings.Join([]string{
		`"""(?s:\\.|.)*?(?:"{3,5}|$)`,
		`'''(?s:.)*?(?:'{3,5}|$)`,
		`"(?:\\.|[^"\n])*"?`,
		`'[^'\n]*'?`,
		`#.*`,
	}, "|") + `)`)
)

// skipBadLines notes the expression that the library has refused, and moves past it.
func (r *reader) skipBadLines(failure *unstable.ParserError) {
	start := len(r.cleaned) - len(bytes.TrimLeft(r.cleaned[r.readUpTo:], " \t\r\n"))
	gaveUpAt := max(r.spanOf(r.parser.Range(failure.Highlight)).start, start)
	bad := badLines{lines: r.refusedLines(start, gaveUpAt), cause: failure.Message}
	r.readUpTo = bad.lines.end

	firstLine := r.lineAt(start)
	firstText := firstLine.of(r.cleaned)
	isHeader := headerLike.Match(firstText)
	isRestOfArray := !isHeader && r.followsBadLines(firstLine) && !bytes.Contains(firstText, []byte("="))
	if r.currentTable == nil || isRestOfArray {
		r.extendBadLines(bad.lines.end)
		return
	}
	if isHeader {
		r.currentTable = nil
	} else if bad.lines == firstLine {
		bad.intendedKey = r.intendedKey(firstText)
	}
	r.badLines = append(r.badLines, bad)
}

// refusedLines returns the first line of an expression, and whatever else the library took for part of it.
func (r *reader) refusedLines(start, gaveUpAt int) span {
	lines := r.lineAt(start)
	if lastLine := r.lineAt(gaveUpAt); lastLine.start > lines.start {
		lines.end = lastLine.start
	}
	if end := r.stringEnd(start, gaveUpAt); end > gaveUpAt {
		lines.end = r.lineAt(end).end
	}
	return lines
}

func (r *reader) followsBadLines(line span) bool {
	return len(r.badLines) > 0 && r.badLines[len(r.badLines)-1].lines.end == line.start
}

// extendBadLines makes the lines up to an offset part of the last bad ones.
func (r *reader) extendBadLines(end int) {
	last := &r.badLines[len(r.badLines)-1]
	last.lines.end = end
	last.intendedKey = ""
}

// stringEnd returns the end of a string that the library gave up in, or else the offset at which it gave up.
// What lies inside a string is text, however much it looks like settings.
func (r *reader) stringEnd(start, gaveUpAt int) int {
	offset := start
	for offset < gaveUpAt {
		toOpening := bytes.IndexAny(r.cleaned[offset:gaveUpAt], `"'#`)
		if toOpening < 0 {
			return gaveUpAt
		}
		offset += toOpening
		offset += len(stringOrComment.Find(r.cleaned[offset:]))
	}
	return offset
}

// intendedKey returns the full key of a line whose value is at fault, as in quality = high, or else "".
func (r *reader) intendedKey(line []byte) string {
	writtenKey, _, found := bytes.Cut(line, []byte("="))
	if !found {
		return ""
	}
	// The library reads the key if that is given a sound value.
	var keyReader reader
	keyReader.parser.Reset([]byte(string(writtenKey) + "= 0"))
	if !keyReader.parser.NextExpression() {
		return ""
	}
	expression := keyReader.parser.Expression()
	if expression.Kind != unstable.KeyValue {
		return ""
	}
	name, _ := keyReader.keyOf(expression)
	return fullKey(r.currentTable.name, name)
}
