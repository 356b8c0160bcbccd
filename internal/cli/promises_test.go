package cli

import (
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"voxelcade/games/kit/settings"
	"voxelcade/internal/journal"
	"voxelcade/internal/session"
)

var promise = flag.Bool("promise", false, "add what is new to testdata/promises.txt")

// TestWhatWasReleasedIsStillThere fails when a name that others may rely on goes, or when one comes unnoticed.
func TestWhatWasReleasedIsStillThere(t *testing.T) {
	const path = "testdata/promises.txt"
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' })
	offered := slices.Concat(commandLine(newParser(new(grammar), io.Discard, io.Discard, nil).Model.Node), settingKeys(), stateKeys(t), shaderInputs(t))
	slices.Sort(offered)
	offered = slices.Compact(offered)
	for _, line := range promised {
		if _, kept := slices.BinarySearch(offered, line); !kept {
			t.Errorf("this was promised, so it must stay: %s", line)
		}
	}
	if *promise && !t.Failed() {
		if err := os.WriteFile(path, []byte(strings.Join(offered, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	for _, line := range offered {
		if _, known := slices.BinarySearch(promised, line); !known {
			t.Errorf("hide this, or keep it for good with make promise: %s", line)
		}
	}
}

func commandLine(n *kong.Node) (lines []string) {
	name := "voxelcade"
	if n.Parent != nil {
		name += " " + n.Path()
	}
	lines = append(lines, "command "+name)
	for _, f := range n.Flags {
		lines = append(lines, fmt.Sprintf("command %s --%s", name, f.Name))
		if f.Short != 0 {
			lines = append(lines, fmt.Sprintf("command %s -%c", name, f.Short))
		}
	}
	for _, child := range n.Children {
		lines = append(lines, commandLine(child)...)
	}
	return lines
}

func settingKeys() (lines []string) {
	for _, key := range settings.Keys() {
		lines = append(lines, "setting "+key)
	}
	return lines
}

func stateKeys(t *testing.T) (lines []string) {
	for _, scene := range session.SceneNames() {
		report, err := session.ReplayHeadless(journal.Journal{Setup: journal.Setup{Scene: scene, Seed: 1, Size: journal.DefaultSize}})
		var state map[string]json.RawMessage
		if err != nil || json.Unmarshal([]byte(report), &state) != nil {
			t.Fatalf("%s: %q, %v", scene, report, err)
		}
		for key := range state {
			lines = append(lines, "state "+scene+" "+key)
		}
	}
	return lines
}

// shaderInputs lists the files that a pack may replace or include, and the uniforms and attributes that they declare.
func shaderInputs(t *testing.T) (lines []string) {
	files, _ := filepath.Glob("../../shaders/*.*")
	declaration := regexp.MustCompile(`\b(\w*(?:float|int|bool|vec\d|mat\d|sampler\w+)) +([ua][A-Z]\w*)`)
	for _, file := range slices.DeleteFunc(files, func(f string) bool { return filepath.Ext(f) == ".go" }) {
		code, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		lines = append(lines, "shader "+filepath.Base(file))
		for _, m := range declaration.FindAllStringSubmatch(string(code), -1) {
			lines = append(lines, fmt.Sprintf("shader %s %s %s", filepath.Base(file), m[2], m[1]))
		}
	}
	return lines
}
