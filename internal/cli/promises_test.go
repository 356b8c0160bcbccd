package cli

import (
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"voxelcade/games/kit/settings"
	"voxelcade/internal/session"
)

var promise = flag.Bool("promise", false, "add what is new to testdata/promises.txt")

// TestWhatWasReleasedIsStillThere fails when a name that others may rely on goes, or when one comes unnoticed.
func TestWhatWasReleasedIsStillThere(t *testing.T) {
	path, err := filepath.Abs("testdata/promises.txt")
	must(t, err)
	promised := strings.Split(strings.TrimSpace(string(mustRead(t, path))), "\n")
	offered := everythingOffered(t)
	for _, line := range promised {
		if !slices.Contains(offered, line) {
			t.Errorf("this was promised, so it must stay: %s", line)
		}
	}
	if *promise && !t.Failed() {
		must(t, os.WriteFile(path, []byte(strings.Join(offered, "\n")+"\n"), 0o644))
		return
	}
	for _, line := range offered {
		if !slices.Contains(promised, line) {
			t.Errorf("hide this, or keep it for good with make promise: %s", line)
		}
	}
}

// everythingOffered returns the sorted lines of promises.txt as they would be today. It leaves the test in another folder.
func everythingOffered(t *testing.T) []string {
	parser := newParser(new(grammar), io.Discard, io.Discard, nil)
	lines := slices.Concat(commandsAndFlags(parser.Model.Node), settingKeys(), shaderPromises(t))
	enterFolderWithWorld(t)
	lines = slices.Concat(lines, stateKeys(t), jsonKeys(t))
	slices.Sort(lines)
	return slices.Compact(lines)
}

func commandsAndFlags(command *kong.Node) []string {
	name := "command voxelcade"
	if command.Parent != nil {
		name += " " + command.Path()
	}
	lines := []string{name}
	for _, flag := range command.Flags {
		lines = append(lines, name+" --"+flag.Name)
		if flag.Short != 0 {
			lines = append(lines, name+" -"+string(flag.Short))
		}
	}
	for _, child := range command.Children {
		lines = append(lines, commandsAndFlags(child)...)
	}
	return lines
}

func settingKeys() (lines []string) {
	for _, key := range settings.Keys() {
		lines = append(lines, "setting "+key)
	}
	return lines
}

// stateKeys lists what replay prints in each scene.
func stateKeys(t *testing.T) (lines []string) {
	keysAfter := func(scene, journalBody string) {
		must(t, os.WriteFile("state.txt", []byte("voxelcade-journal 1\n"+journalBody), 0o644))
		lines = append(lines, printedKeys(t, "state "+scene+" ", "replay state.txt --headless")...)
	}
	for _, scene := range session.SceneNames() {
		keysAfter(scene, "scene "+scene+"\n")
	}
	// Wilds opens on its worlds screen when it is entered from the hub.
	keysAfter("sandbox", "scene hub\n0 press enter\n40 end\n")
	return lines
}

// jsonKeys lists what the other commands print under --json. Each is run so that its optional keys show too.
func jsonKeys(t *testing.T) []string {
	must(t, createWorld(t, "Gone").Close())
	if deleted := runLine("world delete Gone"); deleted.status != exitDone {
		t.Fatalf("%+v", deleted)
	}
	damaged := filepath.Join("data", "worlds", "Damaged")
	must(t, os.Mkdir(damaged, 0o755))
	must(t, os.WriteFile(filepath.Join(damaged, "world.db"), []byte("not a database"), 0o644))

	contest := run("bench", "mesh", "dot.vol", "--json", "--least=0s", "--count=1", "--against", exampleChallenger)

	return slices.Concat(
		printedKeys(t, "json mesh ", "mesh dot.vol --json -o dot.glb"),
		printedKeys(t, "json world list ", "world list --json"),
		printedKeys(t, "json world list ", "world list --json --deleted"),
		printedKeys(t, "json world places ", "world places --seed 3 --radius 3000 --json"),
		printedKeys(t, "json bench ", "bench mesh dot.vol --json --least 0s --shading plain"),
		keysIn(json.RawMessage(contest.out), "json bench "),
	)
}

// printedKeys runs a command that prints JSON, and returns each of its keys after a prefix.
func printedKeys(t *testing.T, prefix, line string) []string {
	t.Helper()
	got := runLine(line)
	if got.status != exitDone {
		t.Fatalf("%s: %+v", line, got)
	}
	return keysIn(json.RawMessage(got.out), prefix)
}

// freeFormObjects have keys that are data, such as the names of items, or that depend on the machine.
var freeFormObjects = []string{"inventory", "best", "machine"}

// keysIn lists the keys of an object, or of the objects in an array. A key inside another follows that and a dot.
func keysIn(value json.RawMessage, prefix string) (keys []string) {
	var elements []json.RawMessage
	if err := json.Unmarshal(value, &elements); err == nil {
		for _, element := range elements {
			keys = append(keys, keysIn(element, prefix)...)
		}
		return keys
	}
	var members map[string]json.RawMessage
	if err := json.Unmarshal(value, &members); err != nil {
		return nil
	}
	for key, member := range members {
		keys = append(keys, prefix+key)
		if !slices.Contains(freeFormObjects, key) {
			keys = append(keys, keysIn(member, fmt.Sprintf("%s%s.", prefix, key))...)
		}
	}
	return keys
}
