package link

import (
	"strings"
	"testing"
)

func TestANameIsOneLineOfPlainText(t *testing.T) {
	for typed, want := range map[string]string{
		"\t Ada \n Lovelace\n":              "Ada Lovelace",
		"\x1b[2JEve\u202e":                  "[2JEve",
		"Zoe\u0308":                         "Zoë",
		"bad\xffbyte":                       "badbyte",
		"":                                  DefaultName,
		"\u200b\u200b":                      DefaultName,
		strings.Repeat("名", 50):             strings.Repeat("名", MaxNameLength),
		"x" + strings.Repeat("\u0336", 500): DefaultName,
	} {
		got := CleanName(typed)
		if got != want {
			t.Errorf("%.40q became %q, not %q", typed, got, want)
		}
		if again := CleanName(got); again != got {
			t.Errorf("%q became %q when it was cleaned again", got, again)
		}
	}
}
