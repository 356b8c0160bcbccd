package store

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// MaxName is the longest name of a world, in characters.
const MaxName = 48

// CleanName returns a name as it is kept, or why a world cannot have it.
func CleanName(name string) (string, error) {
	name = norm.NFC.String(strings.TrimSpace(name))
	switch {
	case name == "":
		return "", errors.New("a world needs a name")
	case !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl):
		return "", fmt.Errorf("the name %.60q holds something that is not a character; type it again", name)
	case utf8.RuneCountInString(name) > MaxName:
		return "", fmt.Errorf("the name %.60q is too long; use at most %d characters", name, MaxName)
	}
	return name, nil
}

// SameName reports whether two names are of one world. Some file systems ignore case, so all names do.
func SameName(a, b string) bool {
	return strings.EqualFold(norm.NFC.String(strings.TrimSpace(a)), norm.NFC.String(strings.TrimSpace(b)))
}

// device matches the names that Windows keeps for itself, with any extension.
var device = regexp.MustCompile(`(?i)^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)`)

// FileName returns a name that every file system takes. What one would not take is written as in a URL.
func FileName(name string) string {
	var out strings.Builder
	for i, b := range []byte(name) {
		first, last := i == 0, i == len(name)-1
		if strings.IndexByte(`%/\:*?"<>|`, b) >= 0 || b == '.' && (first || last) || first && device.MatchString(name) {
			fmt.Fprintf(&out, "%%%02X", b)
		} else {
			out.WriteByte(b)
		}
	}
	return out.String()
}

// nameOf is the reverse of FileName. It also takes a folder that a player has named.
func nameOf(folder string) string {
	if name, err := url.PathUnescape(folder); err == nil {
		folder = name
	}
	return norm.NFC.String(folder)
}
