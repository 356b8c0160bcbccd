package sandbox

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// forbid fails for each match of a pattern in the code of some internal packages, their tests aside.
func forbid(t *testing.T, pattern string, packages ...string) {
	t.Helper()
	forbidden := regexp.MustCompile(pattern)
	for _, name := range packages {
		paths, _ := filepath.Glob(filepath.Join("internal", name, "*.go"))
		if len(paths) == 0 {
			t.Errorf("there is no package %s", name)
		}
		for _, path := range paths {
			source, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			if match := forbidden.Find(source); match != nil && !strings.HasSuffix(path, "_test.go") {
				t.Errorf("%s has %s", path, match)
			}
		}
	}
}

func TestTheServersSideKnowsNoKeyScreenOrLocalSetting(t *testing.T) {
	forbid(t, `"voxelcade/games/(kit/(input|ui|settings|audio)|sandbox/internal/(client|options))"`,
		"content", "creatures", "fishing", "movement", "sim", "protocol", "server")
}

func TestWhatAPlayerSeesAndHearsCannotReachTheRules(t *testing.T) {
	forbid(t, `"voxelcade/games/sandbox/internal/(server|solo)"|\*(sim\.World|sim\.Player|creatures\.Population|live\.World)\b`,
		"client", "view", "creatureview", "playerview", "rigging", "art", "sound", "screens", "partyhud", "hints", "wildlife")
}
