package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// librarySteps finds the shell commands and the program that the manual gives for a module of one's own.
var librarySteps = regexp.MustCompile("(?s)```sh\n(go mod init.*?)```.*?```go\n(.*?)```")

func TestTheManualsStepsUseTheMesherFromAnotherModule(t *testing.T) {
	withoutReturns := func(path string) string { return strings.ReplaceAll(readText(t, path), "\r", "") }
	match := librarySteps.FindStringSubmatch(withoutReturns("docs/meshing.md"))
	if match == nil {
		t.Fatal("docs/meshing.md has no steps for a module")
	}
	steps, program := match[1], match[2]
	if program != withoutReturns("examples/library/main.go") {
		t.Error("the manual's program is not examples/library/main.go")
	}
	clone, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	// With our go.sum, the toolchain checks the modules in its cache without asking the network.
	for name, content := range map[string]string{"main.go": program, "go.sum": readText(t, "go.sum")} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}

	var printed []byte
	for step := range strings.Lines(steps) {
		step, _, _ = strings.Cut(step, ">")
		words := strings.Fields(step)
		for i := range words {
			words[i] = strings.Replace(words[i], "../voxelcade", clone, 1)
		}
		var complaints strings.Builder
		command := exec.Command(words[0], words[1:]...)
		command.Dir = dir
		command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOPROXY=off", "GOSUMDB=off", "GOWORK=off")
		command.Stderr = &complaints
		printed, err = command.Output()
		if err != nil {
			t.Fatalf("%s: %v\n%s", step, err, &complaints)
		}
	}

	obj := string(printed)
	const openFloor, shadedFloor = "v 48 1 48 0.40 0.70 0.30\n", " 0.32 0.56 0.24\n"
	for _, want := range []string{openFloor, shadedFloor} {
		if !strings.Contains(obj, want) {
			t.Errorf("it printed no vertex %q", want)
		}
	}
	if faces := strings.Count(obj, "f "); faces == 0 || strings.Count(obj, "v ") != 4*faces {
		t.Errorf("it printed %d faces and %d vertices", faces, strings.Count(obj, "v "))
	}
}
