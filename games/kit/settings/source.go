package settings

import (
	"bytes"
	"regexp"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// charset is how a file's bytes stand for its text.
type charset struct {
	mark     string // The byte-order mark, if there is one.
	encoding encoding.Encoding
}

// UTF-8 is passed through rather than decoded, so that the bytes of some other code page survive a save.
var markedCharsets = []charset{
	{"\xef\xbb\xbf", encoding.Nop},
	{"\xff\xfe", unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)},
	{"\xfe\xff", unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)},
}

func charsetOf(file []byte) charset {
	for _, c := range markedCharsets {
		if bytes.HasPrefix(file, []byte(c.mark)) {
			return c
		}
	}
	return charset{encoding: encoding.Nop}
}

func (c charset) decode(file []byte) ([]byte, error) {
	return c.encoding.NewDecoder().Bytes(file[len(c.mark):])
}

func (c charset) encode(source []byte) ([]byte, error) {
	encoded, err := c.encoding.NewEncoder().Bytes(source)
	return append([]byte(c.mark), encoded...), err
}

// spells reports whether a file comes back the same from its text, which broken UTF-16 does not.
func (c charset) spells(file []byte) bool {
	source, err := c.decode(file)
	if err != nil {
		return false
	}
	again, err := c.encode(source)
	return err == nil && bytes.Equal(again, file)
}

// span is a range of bytes in a file's text.
type span struct{ start, end int }

func (s span) of(text []byte) []byte { return text[s.start:s.end] }

// legible returns a copy of the text that the TOML library will take, with every byte at the same offset.
// A lone CR becomes LF, a no-break space becomes spaces, and a byte that is not UTF-8 becomes a question mark.
// It also returns the offset of the first such byte, or -1.
func legible(source []byte) (view []byte, foreign int) {
	view = bytes.Clone(source)
	foreign = -1
	for i := 0; i < len(source); {
		r, size := utf8.DecodeRune(source[i:])
		switch {
		case r == '\r' && !bytes.HasPrefix(source[i:], []byte("\r\n")):
			view[i] = '\n'
		case r == '\u00a0':
			copy(view[i:], "  ")
		case r == utf8.RuneError && size == 1:
			view[i] = '?'
			if foreign < 0 {
				foreign = i
			}
		}
		i += size
	}
	return view, foreign
}

var lineEnd = regexp.MustCompile(`\r\n|\r|\n`)

// newlineOf returns the line end that a text uses first.
func newlineOf(source []byte) string {
	if found := lineEnd.Find(source); found != nil {
		return string(found)
	}
	return "\n"
}

// lineAt returns the line of a legible text that holds an offset, with its line end.
func lineAt(view []byte, offset int) span {
	line := span{bytes.LastIndexByte(view[:offset], '\n') + 1, len(view)}
	if length := bytes.IndexByte(view[offset:], '\n'); length >= 0 {
		line.end = offset + length + 1
	}
	return line
}

// lineNumber counts from 1.
func lineNumber(view []byte, offset int) int {
	return bytes.Count(view[:offset], []byte("\n")) + 1
}
