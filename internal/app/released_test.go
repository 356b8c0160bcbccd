package app

import (
	"os"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2/unstable"

	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/internal/journal"
)

// The files in testdata/released stand for those that players have. They are never edited.

func TestReleasedSettingsAreReadWhole(t *testing.T) {
	const path = "testdata/released/settings-1.toml"
	choices, complaints := settings.Load(path)
	text, err := os.ReadFile(path)
	if len(complaints) > 0 || err != nil {
		t.Fatal(complaints, err)
	}
	var p unstable.Parser
	table, values := "", 0
	for p.Reset(text); p.NextExpression(); {
		var parts []string
		for key := p.Expression().Key(); key.Next(); {
			parts = append(parts, string(key.Node().Data))
		}
		if name := strings.Join(parts, "."); p.Expression().Kind == unstable.Table {
			table = name
		} else if table != "" {
			values++
			if got, want := choices[table+"."+name], string(p.Expression().Value().Data); got != want {
				t.Errorf("%s.%s is %q, not %q", table, name, got, want)
			}
		}
	}
	if values != 194 {
		t.Errorf("%d values were compared", values)
	}
}

func TestAReleasedJournalIsReadWholeAndPlays(t *testing.T) {
	j, err := journal.Load("testdata/released/journal-1.txt")
	if err != nil {
		t.Fatal(err)
	}
	kinds := map[input.Kind]bool{}
	for _, e := range j.Entries {
		kinds[e.Kind] = true
	}
	if len(j.Entries) != 15 || len(kinds) != 9 || j.Entries[12].Text != "tänään #1" || j.Seed != -7 || j.At[0] != 40.5 || j.Look[1] != -10 ||
		*j.Time != 17.5 || !j.Creative || j.Size.W != 800 || len(j.Choices) != 3 || string(j.Scores["planet"]) != `{"most":84}` {
		t.Errorf("it is read as %+v", j)
	}
	if state, err := Headless(*j); err != nil || !strings.HasPrefix(state, `{"scene":"sandbox","tick":20,`) {
		t.Error(state, err)
	}
}
