package table

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"
)

type hardness uint8

func (h *hardness) UnmarshalText(text []byte) error { return Choose(h, text, "soft", "hard") }

type rock struct {
	Name     string
	Hardness hardness
}

type rockFile struct{ Rocks []rock }

const baseRocks = `# Rocks.
rocks = [
  { name = "chalk" },

  { name = "flint", hardness = "hard" },
]
`

// loadRocks reads one layer from each text, and describes every row that is left.
func loadRocks(texts ...string) ([]string, error) {
	var layers []fs.FS
	for _, text := range texts {
		layers = append(layers, fstest.MapFS{"rocks.toml": {Data: []byte(text)}}, fstest.MapFS{})
	}
	files, err := Read[rockFile](layers, "rocks.toml")
	if err != nil {
		return nil, err
	}
	var check Checker
	rows := Rows(files, "rocks", func(f *rockFile) []rock { return f.Rocks })
	var described []string
	for _, row := range Define(&check, rows, func(r *rock) string { return r.Name }) {
		described = append(described, fmt.Sprintf("%v %s %d", row.Source, row.Value.Name, row.Value.Hardness))
	}
	return described, check.Err()
}

func TestALaterLayerAddsRowsAndReplacesThemInPlace(t *testing.T) {
	got, err := loadRocks(baseRocks, "[[rocks]]\nname = 'quarry:marble'\n\n[[rocks]]\nname = 'chalk'\nhardness = 'hard'\n")
	want := []string{"layer 3: rocks.toml:4 chalk 1", "rocks.toml:5 flint 1", "layer 3: rocks.toml:1 quarry:marble 0"}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
}

func TestATableReadsTheSameHoweverAnEditorSavedIt(t *testing.T) {
	want, _ := loadRocks(baseRocks)
	windows := strings.ReplaceAll(baseRocks, "\n", "\r\n")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	if err != nil {
		t.Fatal(err)
	}
	for _, saved := range []string{windows, "\ufeff" + baseRocks, utf16} {
		if got, err := loadRocks(saved); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q gave %q and %v, want %q", saved, got, err, want)
		}
	}
}

func TestAFaultIsReportedWithItsFileAndLine(t *testing.T) {
	for mod, want := range map[string]string{
		"\nrocks = [{ name = 'marble' }]":                      `layer 3: rocks.toml:2: marble: the base game has no such row`,
		"rocks = [{ name = 'a:b' },\n{ name = 'a:b' }]":        `layer 3: rocks.toml:2: a:b: line 1 has a row for it already`,
		"rocks = [{ name = '../a:B' }]":                        `layer 3: rocks.toml:1: ../a:B: a name is small letters`,
		"rocks = [\n{}]":                                       `layer 3: rocks.toml:2: : a name is small letters`,
		"\n\nrocks = [{ name = 'a:b', colour = 'red' }]":       `layer 3: rocks.toml:3: there is no key`,
		"\nrocks = [{ name = 'a:b', hardness = 'very hard' }]": `layer 3: rocks.toml:2: "very hard" is not one of ["soft" "hard"]`,
		"\n\n\nrocks = [{ name = 7 }]":                         `layer 3: rocks.toml:4: `,
		"\nrocks = [{ name = 'a:b }]":                          `layer 3: rocks.toml:2: `,
	} {
		if _, err := loadRocks(baseRocks, mod); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gave %v, want %s", mod, err, want)
		}
	}
	if _, err := loadRocks(); err == nil || !strings.Contains(err.Error(), "rocks.toml") {
		t.Errorf("a missing table gave %v", err)
	}
}

func TestAFloodOfFaultsIsCutShort(t *testing.T) {
	var check Checker
	for range maxFaults + 5 {
		check.Fail("it is wrong")
	}
	lines := strings.Split(check.Err().Error(), "\n")
	if len(lines) != maxFaults+1 || lines[maxFaults] != "and 5 more" {
		t.Errorf("got %q", lines)
	}
}
