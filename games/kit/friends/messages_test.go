package friends

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"voxelcade/games/kit/message"
)

// spelledKey matches a key where it is worded. A question's key stands for its three wordings.
var spelledKey = regexp.MustCompile(`\b(say|button|primaryButton|ask)\("([a-z.-]+)"[,)]`)

func TestEveryKeyThatTheScreensSpellHasAWording(t *testing.T) {
	paths, _ := filepath.Glob("*.go")
	keys := append(routeKeys[:], routeStateKeys[:]...)
	for _, path := range append(paths, "../../../internal/menu/friends.go", "../../../internal/menu/pause.go") {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range spelledKey.FindAllStringSubmatch(string(source), -1) {
			if match[1] == "ask" {
				keys = append(keys, match[2]+".title", match[2]+".text", match[2]+".yes")
			} else {
				keys = append(keys, match[2])
			}
		}
		for _, match := range regexp.MustCompile(`"(advice\.[a-z0-9-]+)"`).FindAllStringSubmatch(string(source), -1) {
			keys = append(keys, match[1])
		}
	}
	if len(keys) < 100 {
		t.Errorf("only %d keys were found", len(keys))
	}
	for _, key := range keys {
		if strings.HasPrefix(say(key, message.Number(message.Count, 2)), "friends.") {
			t.Errorf("%s has no wording", key)
		}
	}
}
