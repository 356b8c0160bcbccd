package text

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestVisibleSpellsOutOnlyWhatATerminalWouldObey(t *testing.T) {
	for name, want := range map[string]string{
		"a\x1b]0;title\a":         `a\u001b]0;title\u0007`,
		"a\r\n\tb\x7f":            `a\u000d\u000a\u0009b\u007f`,
		"\u009b2J\x9b2J":          `\u009b2J\x9b2J`,
		"gnp.\u202eexe\u2066":     `gnp.\u202eexe\u2066`,
		"one\u2028two":            `one\u2028two`,
		`C:\tänään\世界 שלום`:       `C:\tänään\世界 שלום`,
		"👩\u200d🚀 a\u200cb\ufffd": "👩\u200d🚀 a\u200cb\ufffd",
	} {
		if got := EscapeControls(name); got != want {
			t.Errorf("%q is shown as %q, not %q", name, got, want)
		}
	}
}

func TestAVisibleWriterKeepsLinesAndCharactersHoweverTheyAreCut(t *testing.T) {
	const given = "世界\t🚀\u202e\x1b[2J\xe4\n"
	const want = "世界\t🚀" + `\u202e\u001b[2J\xe4` + "\n"
	for cut := range len(given) {
		var out strings.Builder
		w := &VisibleWriter{To: &out}
		for _, part := range []string{given[:cut], given[cut:]} {
			if n, err := w.Write([]byte(part)); n != len(part) || err != nil {
				t.Fatal(n, err)
			}
		}
		if out.String() != want {
			t.Errorf("cut at byte %d, it wrote %q", cut, &out)
		}
	}
}

func TestJSONMeansTheSameThroughAVisibleWriter(t *testing.T) {
	const name = "\\\u202e\x1b\x7f\u009b\n世"
	var out strings.Builder
	if err := json.NewEncoder(&VisibleWriter{To: &out}).Encode(name); err != nil {
		t.Fatal(err)
	}
	var back string
	err := json.Unmarshal([]byte(out.String()), &back)
	if err != nil || back != name || strings.ContainsAny(out.String(), "\u202e\x1b\x7f\u009b") {
		t.Errorf("%q came back as %q, %v", &out, back, err)
	}
}
