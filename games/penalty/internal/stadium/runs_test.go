package stadium

import (
	"slices"
	"testing"
)

func TestRunsCutARowWhereItChanges(t *testing.T) {
	for row, want := range map[string][]string{"": nil, "#": {"#"}, "##..#": {"##", "..", "#"}} {
		var got []string
		for start, end := range Runs([]byte(row)) {
			got = append(got, row[start:end])
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q has runs of %q, want %q", row, got, want)
		}
	}
}
