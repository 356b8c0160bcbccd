package sim

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"voxelcade/games/kit/message"
	"voxelcade/games/sandbox/internal/contenttest"
)

// keysInSource finds the keys that the rules' code spells out.
func keysInSource(t *testing.T) (keys []string) {
	call := regexp.MustCompile(`(?:say|fate|message\.New)\("([a-z.-]+)"[,)]|"((?:use|compass)\.[a-z-]+)"`)
	paths, _ := filepath.Glob("*.go")
	for _, path := range append(paths, "../content/names.go") {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		for _, match := range call.FindAllStringSubmatch(string(source), -1) {
			keys = append(keys, match[1]+match[2])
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
		// Package hints has the same test for its own.
		if !slices.Contains(used, key) && !strings.HasPrefix(key, "hint.") {
			t.Errorf("the rules never say %s", key)
		}
	}
}

func TestEveryDeathThatRelease1SavedAsASentenceReadsTheSame(t *testing.T) {
	sentences := []string{"A wolf killed you.", "You ate a toadstool.", contenttest.Species("warden").Title + " killed you."}
	for sentence := range version1Fates {
		sentences = append(sentences, sentence)
	}
	for _, sentence := range sentences {
		var vitals Vitals
		if err := json.Unmarshal([]byte(`{"fate":"`+sentence+`"}`), &vitals); err != nil {
			t.Fatal(err)
		}
		resaved, err := decodeRecord[Vitals](encodeRecord(vitals))
		got := contenttest.Base().Messages.Word(resaved.Fate.Message)
		if err != nil || got != sentence || resaved.Dead() != (sentence != "") {
			t.Errorf("%q became %q, and that the player is dead is %t: %v", sentence, got, resaved.Dead(), err)
		}
	}
}
