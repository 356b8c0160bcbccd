package settings

import (
	"bytes"
	"errors"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// parse reads any text. Where the library gives up, it notes the bad lines and has the library go on after them.
func parse(source []byte) *document {
	d := &document{source: source, tables: []*table{{}}}
	d.cleaned, d.firstNonUTF8 = clean(source)
	r := reader{document: d, parser: unstable.Parser{KeepComments: true}, currentTable: d.root()}
	for r.readUpTo < len(d.cleaned) {
		failure := r.readUntilFailure()
		if failure == nil {
			break
		}
		r.skipBadLines(failure)
	}
	return d
}

// reader fills in a document.
type reader struct {
	*document
	parser unstable.Parser
	// parserStart is the offset at which the parser was started.
	parserStart int
	// readUpTo is the offset after the last line that has been dealt with.
	readUpTo int
	// currentTable is nil after a broken header, when nobody can say where a key belongs.
	currentTable *table
}

// readUntilFailure returns nil if it reaches the end of the text.
func (r *reader) readUntilFailure() *unstable.ParserError {
	r.parserStart = r.readUpTo
	r.parser.Reset(r.cleaned[r.parserStart:])
	for r.parser.NextExpression() {
		r.readExpression(r.parser.Expression())
	}
	failure, _ := errors.AsType[*unstable.ParserError](r.parser.Error())
	return failure
}

func (r *reader) spanOf(raw unstable.Range) span {
	start := r.parserStart + int(raw.Offset)
	return span{start: start, end: start + int(raw.Length)}
}

// keyOf returns the dotted key of a node, normalised, and where it is written.
func (r *reader) keyOf(node *unstable.Node) (name string, written span) {
	var parts []string
	for keys := node.Key(); keys.Next(); {
		part := r.spanOf(keys.Node().Raw)
		if parts == nil {
			written.start = part.start
		}
		written.end = part.end
		parts = append(parts, string(keys.Node().Data))
	}
	return normalise(strings.Join(parts, ".")), written
}

// readExpression reads a header, a key with its value, or a comment.
func (r *reader) readExpression(node *unstable.Node) {
	if node.Kind == unstable.Table || node.Kind == unstable.ArrayTable {
		r.readHeader(node)
		return
	}
	lines := r.linesAround(r.spanOf(node.Raw))
	r.readUpTo = lines.end
	if node.Kind != unstable.KeyValue {
		return
	}
	if r.currentTable == nil {
		r.extendBadLines(lines.end)
		return
	}
	r.currentTable.insertAt = lines.end
	r.readKeyValue(node, r.currentTable, lines, span{})
}

func (r *reader) readHeader(node *unstable.Node) {
	name, written := r.keyOf(node)
	r.readUpTo = r.linesAround(written).end
	r.currentTable = &table{name: name, start: written.start, insertAt: r.readUpTo}
	r.tables = append(r.tables, r.currentTable)
}

// maxKeyBytes is longer than any setting's key. Keys are cut there, so that deep nesting cannot multiply a file's size.
const maxKeyBytes = 128

func fullKey(tableName, name string) string {
	cut := func(key string) string { return key[:min(len(key), maxKeyBytes)] }
	if tableName == "" {
		return cut(name)
	}
	return cut(cut(tableName) + "." + name)
}

func (r *reader) readKeyValue(node *unstable.Node, parent *table, lines, comma span) {
	parent.keyCount++
	name, writtenKey := r.keyOf(node)
	key := fullKey(parent.name, name)
	value := node.Value()
	if value.Kind == unstable.InlineTable && findField(key) == nil {
		r.readInlineTable(value, key, lines)
		return
	}
	pair := r.spanOf(node.Raw)
	writtenValue := bytes.TrimLeft(r.cleaned[writtenKey.end:pair.end], " \t=")
	text := string(writtenValue)
	if items, flat := r.readItems(value, nil); flat {
		text = strings.Join(items, " ")
	}
	r.entries = append(r.entries, entry{
		key:        key,
		table:      parent,
		kind:       value.Kind,
		value:      text,
		pair:       pair,
		valueStart: pair.end - len(writtenValue),
		comma:      comma,
		lines:      lines,
	})
}

// readItems appends the text of a value or of an array's items, and notes the comments among them.
// It reports whether the value is as flat as a setting's can be, with no table in it.
func (r *reader) readItems(node *unstable.Node, items []string) (_ []string, flat bool) {
	if node.Kind == unstable.Comment {
		r.innerComments = append(r.innerComments, r.spanOf(node.Raw))
	}
	holdsKeys := node.Kind == unstable.InlineTable || node.Kind == unstable.KeyValue
	// The library hangs the comments that follow a comment under that.
	hasChildren := holdsKeys || node.Kind == unstable.Array || node.Kind == unstable.Comment
	if !hasChildren {
		return append(items, string(node.Data)), true
	}
	flat = !holdsKeys
	for children := node.Children(); children.Next(); {
		var childIsFlat bool
		items, childIsFlat = r.readItems(children.Node(), items)
		flat = flat && childIsFlat
	}
	return items, flat
}

// upToComma matches from the end of a value of an inline table to the end of the comma after it.
var upToComma = regexp.MustCompile(`^(?:\s|#[^\n]*\n)*,`)

func (r *reader) readInlineTable(node *unstable.Node, name string, lines span) {
	brace := r.spanOf(node.Raw)
	inline := &table{name: name, inline: true, start: brace.start, insertAt: brace.end}
	r.tables = append(r.tables, inline)
	// The last value has no comma of its own, so it takes the one before it.
	var comma span
	for children := node.Children(); children.Next(); {
		child := children.Node()
		if child.Kind != unstable.KeyValue {
			continue
		}
		valueEnd := r.spanOf(child.Raw).end
		inline.insertAt = valueEnd
		if length := len(upToComma.Find(r.cleaned[valueEnd:])); length > 0 {
			comma = span{start: valueEnd + length - 1, end: valueEnd + length}
		}
		r.readKeyValue(child, inline, lines, comma)
	}
}
