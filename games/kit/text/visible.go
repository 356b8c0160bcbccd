package text

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// EscapeControls spells out whatever a terminal would obey rather than show, so that a name fits one cell of a table.
// Control characters, line breaks, tabs and marks of direction become \uXXXX, and a byte that is not UTF-8 becomes \xXX.
func EscapeControls(s string) string {
	return spellOut(s, "")
}

// spellOut leaves the control characters in allowed as they are.
// It uses JSON's escapes, so a JSON document that passes through it means the same afterwards.
func spellOut(s, allowed string) string {
	var out strings.Builder
	for len(s) > 0 {
		r, size := utf8.DecodeRuneInString(s)
		switch {
		case r == utf8.RuneError && size == 1:
			fmt.Fprintf(&out, `\x%02x`, s[0])
		case isControl(r) && !strings.ContainsRune(allowed, r):
			fmt.Fprintf(&out, `\u%04x`, r)
		default:
			out.WriteString(s[:size])
		}
		s = s[size:]
	}
	return out.String()
}

// isControl reports whether a terminal may obey a character rather than show it.
func isControl(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// VisibleWriter passes text on as Visible spells it, but keeps line feeds and tabs. Any goroutine may use it.
type VisibleWriter struct {
	// To receives one write for each that is made.
	To io.Writer

	mu sync.Mutex
	// unfinished is the first bytes of a character that the next write may complete.
	unfinished string
}

func (w *VisibleWriter) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	s := w.unfinished + string(p)
	end := endOfWholeCharacters(s)
	w.unfinished = s[end:]
	if _, err := io.WriteString(w.To, spellOut(s[:end], "\n\t")); err != nil {
		return 0, err
	}
	return len(p), nil
}

// endOfWholeCharacters returns the length of s without a character that is cut off at its end.
func endOfWholeCharacters(s string) int {
	for start := max(len(s)-utf8.UTFMax+1, 0); start < len(s); start++ {
		if !utf8.FullRuneInString(s[start:]) {
			return start
		}
	}
	return len(s)
}
