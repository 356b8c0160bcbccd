package session_test

import (
	"os"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2/unstable"

	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/internal/journal"
	"voxelcade/internal/session"
)

// The files in testdata/released stand for those that players have. They are never edited.

// valuesInTables returns the text of each value in a TOML file that lies under a table's heading, by its full key.
func valuesInTables(content []byte) map[string]string {
	values := map[string]string{}
	table := ""
	var parser unstable.Parser
	parser.Reset(content)
	for parser.NextExpression() {
		expression := parser.Expression()
		var parts []string
		for key := expression.Key(); key.Next(); {
			parts = append(parts, string(key.Node().Data))
		}
		name := strings.Join(parts, ".")
		if expression.Kind == unstable.Table {
			table = name
		} else if table != "" {
			values[table+"."+name] = string(expression.Value().Data)
		}
	}
	return values
}

func TestReleasedSettingsAreReadWhole(t *testing.T) {
	const path = "testdata/released/settings-1.toml"
	choices, complaints := settings.Load(path)
	content, err := os.ReadFile(path)
	if len(complaints) > 0 || err != nil {
		t.Fatal(complaints, err)
	}
	written := valuesInTables(content)
	if len(written) != 194 {
		t.Errorf("the file has %d values", len(written))
	}
	for key, want := range written {
		if got := choices[key]; got != want {
			t.Errorf("%s is %q, not %q", key, got, want)
		}
	}
}

func TestAReleasedJournalIsReadWholeAndPlays(t *testing.T) {
	read, err := journal.Load("testdata/released/journal-1.txt")
	if err != nil {
		t.Fatal(err)
	}
	kinds := map[input.Kind]bool{}
	for _, entry := range read.Entries {
		kinds[entry.Kind] = true
	}
	if len(read.Entries) != 15 || len(kinds) != 9 || read.Entries[12].Text != "tänään #1" {
		t.Errorf("its events are read as %+v", read.Entries)
	}
	if read.Seed != -7 || read.At[0] != 40.5 || read.Look[1] != -10 || *read.Time != 17.5 || !read.Creative || read.Size.W != 800 {
		t.Errorf("its header is read as %+v", read.Setup)
	}
	if len(read.Choices) != 3 || string(read.Scores["planet"]) != `{"most":84}` {
		t.Errorf("its settings are read as %v, and its scores as %s", read.Choices, read.Scores)
	}
	// It was written by hand, so nothing in it tells of the land that it was written for.
	read.Terrain = 1
	state, err := session.ReplayHeadless(*read)
	if err != nil || !strings.HasPrefix(state, `{"scene":"sandbox","tick":20,`) {
		t.Error(state, err)
	}
}
