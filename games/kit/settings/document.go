package settings

import (
	"bytes"
	"errors"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// document is a settings file as the TOML library reads it, with the place of everything in its text.
type document struct {
	source  []byte // The text as the player wrote it.
	view    []byte // The same, made legible.
	foreign int    // The offset of the first byte that is not UTF-8, or -1.

	tables   []*table // The root comes first.
	entries  []entry
	comments []span // Those inside arrays and inline tables, which an edit could remove.
	faults   []fault
}

// table is the root, a table with a header, or an inline table.
type table struct {
	name   string
	inline bool
	start  int
	next   int // The offset at which a new entry goes.
	size   int // How many keys are written in it.
}

// entry is a key and its value. An inline table is not one, but holds some.
type entry struct {
	key     string // In full, and in its normal spelling.
	table   *table
	kind    unstable.Kind
	text    string // The value. The items of an array have spaces between them.
	pair    span   // From the key to the end of the value.
	valueAt int
	comma   span // The one that goes with it if it is taken out of an inline table.
	lines   span // Of the whole expression that it is part of.
}

// fault is some lines that are not TOML. They are passed over, and stay in the file.
type fault struct {
	lines span
	cause string
	key   string // The key that they were meant to set, if that can be told.
}

// parse reads any text. Where the library gives up, it notes a fault and has the library go on after it.
func parse(source []byte) *document {
	d := &document{source: source, tables: []*table{{}}}
	d.view, d.foreign = legible(source)
	r := reader{document: d, parser: unstable.Parser{KeepComments: true}, current: d.tables[0]}
	for r.done < len(d.view) {
		r.base = r.done
		r.parser.Reset(d.view[r.base:])
		for r.parser.NextExpression() {
			r.expression(r.parser.Expression())
		}
		failure, failed := errors.AsType[*unstable.ParserError](r.parser.Error())
		if !failed {
			break
		}
		r.skip(failure)
	}
	return d
}

// reader fills in a document.
type reader struct {
	*document
	parser  unstable.Parser
	base    int    // The offset at which the parser was started.
	done    int    // The offset after the last line that has been dealt with.
	current *table // It is nil after a broken header, when nobody can say where a key belongs.
}

func (r *reader) span(raw unstable.Range) span {
	start := r.base + int(raw.Offset)
	return span{start, start + int(raw.Length)}
}

// key returns the dotted key of a node, and where it is written.
func (r *reader) key(node *unstable.Node) (name string, at span) {
	var parts []string
	for keys := node.Key(); keys.Next(); {
		part := r.span(keys.Node().Raw)
		if parts == nil {
			at.start = part.start
		}
		at.end = part.end
		parts = append(parts, string(keys.Node().Data))
	}
	return normal(strings.Join(parts, ".")), at
}

func (r *reader) linesOf(s span) span {
	return span{lineAt(r.view, s.start).start, lineAt(r.view, s.end).end}
}

func (r *reader) expression(node *unstable.Node) {
	switch node.Kind {
	case unstable.Table, unstable.ArrayTable:
		name, at := r.key(node)
		r.done = r.linesOf(at).end
		r.current = &table{name: name, start: at.start, next: r.done}
		r.tables = append(r.tables, r.current)
	case unstable.KeyValue:
		lines := r.linesOf(r.span(node.Raw))
		r.done = lines.end
		if r.current == nil {
			r.extendFault(lines.end)
			return
		}
		r.current.next = lines.end
		r.keyValue(node, r.current, lines, span{})
	default:
		r.done = r.linesOf(r.span(node.Raw)).end
	}
}

// maxKey is longer than any setting's key. Keys are cut there, so that deep nesting cannot multiply a file's size.
const maxKey = 128

func fullKey(table, name string) string {
	key := name
	if table != "" {
		key = table[:min(len(table), maxKey)] + "." + name
	}
	return key[:min(len(key), maxKey)]
}

func (r *reader) keyValue(node *unstable.Node, in *table, lines, comma span) {
	in.size++
	name, at := r.key(node)
	key := fullKey(in.name, name)
	value := node.Value()
	if value.Kind == unstable.InlineTable && find(key) == nil {
		r.inlineTable(value, key, lines)
		return
	}
	pair := r.span(node.Raw)
	written := bytes.TrimLeft(r.view[at.end:pair.end], " \t=")
	e := entry{key: key, table: in, kind: value.Kind, pair: pair, valueAt: pair.end - len(written), comma: comma, lines: lines}
	words, flat := r.words(value, nil)
	e.text = strings.Join(words, " ")
	if !flat {
		e.text = string(written)
	}
	r.entries = append(r.entries, e)
}

// words appends the text of a value or of an array's items, and notes the comments among them.
// It reports whether the value is as flat as a setting's can be.
func (r *reader) words(node *unstable.Node, words []string) (_ []string, flat bool) {
	switch node.Kind {
	case unstable.Comment:
		r.comments = append(r.comments, r.span(node.Raw))
	case unstable.Array, unstable.InlineTable, unstable.KeyValue:
	default:
		return append(words, string(node.Data)), true
	}
	flat = node.Kind == unstable.Comment || node.Kind == unstable.Array
	for children := node.Children(); children.Next(); {
		var flatChild bool
		words, flatChild = r.words(children.Node(), words)
		flat = flat && flatChild
	}
	return words, flat
}

// nextComma matches what lies between a value of an inline table and the comma after it.
var nextComma = regexp.MustCompile(`^(?:\s|#[^\n]*\n)*,`)

func (r *reader) inlineTable(node *unstable.Node, name string, lines span) {
	brace := r.span(node.Raw)
	t := &table{name: name, inline: true, start: brace.start, next: brace.end}
	r.tables = append(r.tables, t)
	// The last value has no comma of its own, so it takes the one before it.
	var comma span
	for children := node.Children(); children.Next(); {
		child := children.Node()
		if child.Kind != unstable.KeyValue {
			continue
		}
		t.next = r.span(child.Raw).end
		if gap := len(nextComma.Find(r.view[t.next:])); gap > 0 {
			comma = span{t.next + gap - 1, t.next + gap}
		}
		r.keyValue(child, t, lines, comma)
	}
}

// maxCheckedKeys is far more keys than there are settings. The library's search for a conflict
// takes time with the square of their number, which is 20 s for a megabyte of them.
const maxCheckedKeys = 5000

// conflict returns the first rule of TOML that the lines without a fault break together, such as by giving a key twice.
func (d *document) conflict() (offset int, cause string) {
	if len(d.entries)+len(d.tables) > maxCheckedKeys {
		return 0, ""
	}
	sound := bytes.Clone(d.view)
	for _, f := range d.faults {
		for i := f.lines.start; i < f.lines.end; i++ {
			if sound[i] != '\n' {
				sound[i] = ' '
			}
		}
	}
	err := toml.Unmarshal(sound, &struct{}{})
	if err == nil {
		return 0, ""
	}
	if located, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := located.Position()
		for range line - 1 {
			offset = lineAt(sound, offset).end
		}
	}
	return offset, strings.TrimPrefix(err.Error(), "toml: ")
}
