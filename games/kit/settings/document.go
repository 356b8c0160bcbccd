package settings

import (
	"bytes"
	"errors"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// document is a settings file as the TOML library reads it, with the place of everything in its text.
// That is what lets a save change one value and leave every other byte alone.
type document struct {
	// source is the text as the player wrote it.
	source []byte
	// cleaned is the same text made fit for the library, with every byte at the same offset.
	cleaned []byte
	// firstNonUTF8 is the offset of the first byte that is not UTF-8, or -1.
	firstNonUTF8 int

	// tables starts with the root.
	tables  []*table
	entries []entry
	// innerComments is those inside arrays and inline tables, which an edit could remove.
	innerComments []span
	badLines      []badLines
}

// span is a range of bytes in a file's text.
type span struct{ start, end int }

func (s span) of(text []byte) []byte { return text[s.start:s.end] }

// table is the root, a table with a header, or an inline table.
type table struct {
	name   string
	inline bool
	start  int
	// insertAt is the offset at which a new entry goes.
	insertAt int
	keyCount int
}

// entry is a key and its value. An inline table is not one, but holds some.
type entry struct {
	// key is in full, and normalised.
	key   string
	table *table
	kind  unstable.Kind
	// value has spaces between the items of an array.
	value string

	// pair runs from the key to the end of the value.
	pair       span
	valueStart int
	// comma is the one that goes with it if it is taken out of an inline table.
	comma span
	// lines holds the whole expression that it is part of.
	lines span
}

// badLines is some lines that are not TOML. They are passed over, and stay in the file.
type badLines struct {
	lines span
	cause string
	// intendedKey is the key that they were meant to set, if that can be told.
	intendedKey string
}

// clean turns a lone CR into LF, a no-break space into spaces, and a byte that is not UTF-8 into a question mark.
// It also returns the offset of the first such byte, or -1.
func clean(source []byte) (cleaned []byte, firstNonUTF8 int) {
	cleaned = bytes.Clone(source)
	firstNonUTF8 = -1
	for i := 0; i < len(source); {
		r, size := utf8.DecodeRune(source[i:])
		switch {
		case r == '\r' && !bytes.HasPrefix(source[i:], []byte("\r\n")):
			cleaned[i] = '\n'
		case r == '\u00a0':
			copy(cleaned[i:], "  ")
		case r == utf8.RuneError && size == 1:
			cleaned[i] = '?'
			if firstNonUTF8 < 0 {
				firstNonUTF8 = i
			}
		}
		i += size
	}
	return cleaned, firstNonUTF8
}

func (d *document) root() *table { return d.tables[0] }

// lastEntry returns the entry that decides a key, or nil.
func (d *document) lastEntry(key string) *entry {
	for i := len(d.entries) - 1; i >= 0; i-- {
		if d.entries[i].key == key {
			return &d.entries[i]
		}
	}
	return nil
}

var lineEndPattern = regexp.MustCompile(`\r\n|\r|\n`)

// newline returns the line end that the text uses first.
func (d *document) newline() string {
	if found := lineEndPattern.Find(d.source); found != nil {
		return string(found)
	}
	return "\n"
}

// lineAt returns the line that holds an offset, with its line end.
func (d *document) lineAt(offset int) span {
	line := span{start: bytes.LastIndexByte(d.cleaned[:offset], '\n') + 1, end: len(d.cleaned)}
	if length := bytes.IndexByte(d.cleaned[offset:], '\n'); length >= 0 {
		line.end = offset + length + 1
	}
	return line
}

// linesAround widens a span to whole lines.
func (d *document) linesAround(s span) span {
	return span{start: d.lineAt(s.start).start, end: d.lineAt(s.end).end}
}

// lineNumber counts from 1.
func (d *document) lineNumber(offset int) int {
	return bytes.Count(d.cleaned[:offset], []byte("\n")) + 1
}

func (d *document) lineStart(lineNumber int) int {
	offset := 0
	for range lineNumber - 1 {
		offset = d.lineAt(offset).end
	}
	return offset
}

// maxCheckedKeys is far more keys than there are settings. The library's search for a conflict
// takes time with the square of their number, which is 20 s for a megabyte of them.
const maxCheckedKeys = 5000

// conflict returns the first rule of TOML that the good lines break together, such as by giving a key twice.
// The cause is empty if they break none.
func (d *document) conflict() (offset int, cause string) {
	if len(d.entries)+len(d.tables) > maxCheckedKeys {
		return 0, ""
	}
	err := toml.Unmarshal(d.withBadLinesBlank(), &struct{}{})
	if err == nil {
		return 0, ""
	}
	if located, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := located.Position()
		offset = d.lineStart(line)
	}
	return offset, strings.TrimPrefix(err.Error(), "toml: ")
}

func (d *document) hasConflict() bool {
	_, cause := d.conflict()
	return cause != ""
}

func (d *document) withBadLinesBlank() []byte {
	text := bytes.Clone(d.cleaned)
	for _, bad := range d.badLines {
		for i := bad.lines.start; i < bad.lines.end; i++ {
			if text[i] != '\n' {
				text[i] = ' '
			}
		}
	}
	return text
}
