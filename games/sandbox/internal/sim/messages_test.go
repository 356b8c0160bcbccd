package sim

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"voxelcade/games/kit/message"
	"voxelcade/games/sandbox/internal/contenttest"
)

// spelledKey matches a key that is passed to a function which makes a message, or is in the table of uses or of bearings.
var spelledKey = regexp.MustCompile(`(?:say|fate|message\.New)\("([a-z.-]+)"[,)]|"((?:use|compass)\.[a-z-]+)"`)

// keysInSource finds the keys of all the messages that the rules can give.
func keysInSource(t *testing.T) []string {
	paths, err := filepath.Glob("*.go")
	if err != nil {
		t.Fatal(err)
	}
	var keys []string
	for _, path := range append(paths, "../content/names.go") {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range spelledKey.FindAllStringSubmatch(string(source), -1) {
			keys = append(keys, cmp.Or(match[1], match[2]))
		}
	}
	for _, kind := range runeKinds {
		keys = append(keys, "place."+string(kind))
	}
	return keys
}

func TestEveryMessageOfTheRulesHasAWordingAndEveryWordingAUse(t *testing.T) {
	catalogue := contenttest.Base().Messages
	used := keysInSource(t)
	for _, key := range used {
		if catalogue.Word(message.New(key, message.Number(message.Count, 2))) == key {
			t.Errorf("%s has no wording", key)
		}
	}
	for _, key := range catalogue.Keys() {
		table, _, _ := strings.Cut(key, ".")
		// Other packages say what is in these tables.
		others := []string{"angler", "hint", "link", "friends", "pack", "party", "photo", "planet", "visit", "vox"}
		saidElsewhere := slices.Contains(others, table)
		if !slices.Contains(used, key) && !saidElsewhere {
			t.Errorf("the rules never say %s", key)
		}
	}
}

func TestEveryDeathThatRelease1SavedAsASentenceReadsTheSame(t *testing.T) {
	sentences := []string{"A wolf killed you.", "You ate a toadstool.", contenttest.Species("warden").Title + " killed you."}
	sentences = slices.AppendSeq(sentences, maps.Keys(version1Fates))
	for _, sentence := range sentences {
		var vitals Vitals
		if err := json.Unmarshal([]byte(`{"fate":"`+sentence+`"}`), &vitals); err != nil {
			t.Fatal(err)
		}
		resaved, err := decodeRecord[Vitals](encodeRecord(vitals))
		if err != nil {
			t.Fatalf("%q cannot be saved and read again: %v", sentence, err)
		}
		expectEqual(t, "the sentence", contenttest.Base().Messages.Word(resaved.Fate.Message), sentence)
		// A living player was saved with an empty sentence.
		expectEqual(t, fmt.Sprintf("whether %q means death", sentence), resaved.Dead(), sentence != "")
	}
}
