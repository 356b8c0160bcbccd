package link

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

const (
	// MaxNameLength is the most characters of a player's name.
	MaxNameLength = 20
	// MaxNameBytes is the most bytes that they may take.
	MaxNameBytes = 96
	// DefaultName is that of a player who has chosen none.
	DefaultName = "Wanderer"
)

// CleanName returns a player's name as it may be shown anywhere.
func CleanName(name string) string {
	cleaned := CleanLine(name, MaxNameLength, MaxNameBytes)
	isVisible := func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }
	if !strings.ContainsFunc(cleaned, isVisible) {
		return DefaultName
	}
	return cleaned
}

// CleanLine makes what another person typed into one line of plain text. It drops whatever a terminal would obey
// rather than show, makes each run of white space one space, and cuts the rest between characters to fit two limits.
func CleanLine(typed string, maxLength, maxBytes int) string {
	withoutControls := strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			return -1
		}
		return r
	}, strings.ToValidUTF8(typed, ""))
	line := norm.NFC.String(strings.Join(strings.Fields(withoutControls), " "))

	end := 0
	characters := uniseg.NewGraphemes(line)
	for length := 0; length < maxLength && characters.Next(); length++ {
		_, next := characters.Positions()
		if next > maxBytes {
			break
		}
		end = next
	}
	return strings.TrimSpace(line[:end])
}
