package settings

import (
	"bytes"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// charset is how a file's bytes stand for its text.
type charset struct {
	byteOrderMark string
	encoding      encoding.Encoding
}

// UTF-8 is passed through rather than decoded, so that the bytes of some other code page survive a save.
var markedCharsets = []charset{
	{"\xef\xbb\xbf", encoding.Nop},
	{"\xff\xfe", unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)},
	{"\xfe\xff", unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)},
}

func charsetOf(file []byte) charset {
	for _, c := range markedCharsets {
		if bytes.HasPrefix(file, []byte(c.byteOrderMark)) {
			return c
		}
	}
	return charset{encoding: encoding.Nop}
}

func (c charset) decode(file []byte) ([]byte, error) {
	return c.encoding.NewDecoder().Bytes(file[len(c.byteOrderMark):])
}

func (c charset) encode(source []byte) ([]byte, error) {
	encoded, err := c.encoding.NewEncoder().Bytes(source)
	return append([]byte(c.byteOrderMark), encoded...), err
}

// roundTrips reports whether a file comes back the same from its text, which broken UTF-16 does not.
func (c charset) roundTrips(file []byte) bool {
	source, err := c.decode(file)
	if err != nil {
		return false
	}
	again, err := c.encode(source)
	return err == nil && bytes.Equal(again, file)
}
