package main

import (
	"bytes"
	"encoding/json"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

type listed struct {
	ImportPath                         string
	Imports, TestImports, XTestImports []string
	Deps, CgoFiles                     []string
	Standard                           bool
}

func list(t *testing.T, args ...string) (packages []listed) {
	t.Helper()
	out, err := exec.Command("go", append([]string{"list", "-json"}, args...)...).Output()
	if err != nil {
		t.Fatal(err)
	}
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var p listed
		if err := decoder.Decode(&p); err != nil {
			t.Fatal(err)
		}
		packages = append(packages, p)
	}
	return packages
}

// parts splits the path of one of our packages, and returns nil for any other.
func parts(path string) []string {
	path, _, _ = strings.Cut(path, " ")
	if rest, ours := strings.CutPrefix(path+"/", "voxelcade/"); ours {
		return strings.Split(rest, "/")
	}
	return nil
}

// below lists what each top folder may import besides itself.
var below = map[string][]string{
	"":         {"internal"},
	"internal": {"games", "render", "shaders", "assets", "physics", "world"},
	"games":    {"render", "assets", "physics", "world"},
	"assets":   {"render", "world"},
	"render":   {"shaders", "world"},
	"physics":  {"world"},
	"shaders":  {},
	"world":    {},
}

func game(p []string) string {
	if p[0] == "games" && p[1] != "kit" && p[1] != "internal" {
		return p[1]
	}
	return ""
}

func TestImportsPointDown(t *testing.T) {
	for _, p := range list(t, "./...") {
		from := parts(p.ImportPath)
		for _, path := range p.Imports {
			switch to := parts(path); {
			case strings.HasPrefix(path, "github.com/go-gl/gl/") && p.ImportPath != "voxelcade/render":
				t.Errorf("%s calls OpenGL", p.ImportPath)
			case to == nil:
			case to[0] != from[0] && !slices.Contains(below[from[0]], to[0]):
				t.Errorf("%s imports %s", p.ImportPath, path)
			case from[0] == "games" && game(to) != "" && game(to) != game(from):
				t.Errorf("%s imports the game %s", p.ImportPath, path)
			}
		}
		for _, path := range slices.Concat(p.TestImports, p.XTestImports) {
			if strings.HasPrefix(path, "voxelcade/internal/") && from[0] != "internal" && from[0] != "" {
				t.Errorf("the tests of %s import %s", p.ImportPath, path)
			}
		}
	}
}

func TestOnlyTheRendererAndTheShellNeedCgo(t *testing.T) {
	all := list(t, "-deps", "-test", "./...")
	cgo := map[string]bool{}
	for _, p := range all {
		cgo[p.ImportPath] = len(p.CgoFiles) > 0 && !p.Standard
	}
	needsCgo := func(paths []string) bool {
		return slices.ContainsFunc(paths, func(path string) bool { return cgo[path] })
	}
	for _, p := range all {
		name := strings.TrimSuffix(strings.Fields(p.ImportPath)[0], ".test")
		from := parts(name)
		if from == nil || slices.Contains([]string{"voxelcade/render", "voxelcade/internal/window", "voxelcade/internal/speaker"}, name) {
			continue
		}
		shell := from[0] == "internal" || from[0] == ""
		if cgo[p.ImportPath] || !shell && needsCgo(p.Deps) {
			t.Errorf("%s needs cgo", p.ImportPath)
		}
	}
	if !cgo["github.com/go-gl/glfw/v3.3/glfw"] {
		t.Error("cgo was not seen where it is known to be")
	}
}
