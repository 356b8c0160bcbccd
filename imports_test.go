package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// goPackage is what go list says of one package.
type goPackage struct {
	ImportPath                         string
	Imports, TestImports, XTestImports []string
	Deps, CgoFiles                     []string
	Standard                           bool
}

// listPackages runs go list with some more variables in its environment. A package that cannot be loaded fails the test.
func listPackages(t *testing.T, variables []string, args ...string) (packages []goPackage) {
	t.Helper()
	var complaints strings.Builder
	command := exec.Command("go", append([]string{"list", "-json"}, args...)...)
	command.Env = append(os.Environ(), variables...)
	command.Stderr = &complaints
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, &complaints)
	}
	decoder := json.NewDecoder(bytes.NewReader(out))
	for decoder.More() {
		var listed goPackage
		if err := decoder.Decode(&listed); err != nil {
			t.Fatal(err)
		}
		packages = append(packages, listed)
	}
	return packages
}

// folders splits the path of one of our packages, and returns nil for any other. The root's top folder is "".
func folders(importPath string) []string {
	if rest, ours := strings.CutPrefix(importPath+"/", "voxelcade/"); ours {
		return strings.Split(rest, "/")
	}
	return nil
}

// mayImport lists what each top folder may import besides itself.
var mayImport = map[string][]string{
	"":         {"internal"},
	"internal": {"games", "render", "shaders", "assets", "physics", "world"},
	"games":    {"render", "assets", "physics", "world"},
	"assets":   {"render", "world"},
	"render":   {"shaders", "world"},
	"physics":  {"world"},
	"examples": {"world"},
	"shaders":  {},
	"world":    {},
}

// gameOf returns the game that some folders lie in, or "".
func gameOf(path []string) string {
	if path[0] == "games" && path[1] != "kit" && path[1] != "internal" {
		return path[1]
	}
	return ""
}

func inShell(path []string) bool { return path[0] == "internal" || path[0] == "" }

func checkImport(t *testing.T, importer, imported string) {
	if strings.HasPrefix(imported, "github.com/go-gl/gl/") && importer != "voxelcade/render" {
		t.Errorf("%s calls OpenGL", importer)
	}
	from := folders(importer)
	to := folders(imported)
	if to == nil {
		return
	}
	if to[0] != from[0] && !slices.Contains(mayImport[from[0]], to[0]) {
		t.Errorf("%s imports %s", importer, imported)
	}
	if from[0] == "games" && gameOf(to) != "" && gameOf(to) != gameOf(from) {
		t.Errorf("%s imports the game %s", importer, imported)
	}
}

func TestImportsPointDown(t *testing.T) {
	for _, listed := range listPackages(t, nil, "./...") {
		for _, imported := range listed.Imports {
			// Like any test of the terrain, their shared helpers judge it by the game's own blocks.
			if listed.ImportPath == "voxelcade/world/terrain/internal/terraintest" && imported == "voxelcade/assets" {
				continue
			}
			checkImport(t, listed.ImportPath, imported)
		}
		for _, imported := range slices.Concat(listed.TestImports, listed.XTestImports) {
			if strings.HasPrefix(imported, "voxelcade/internal/") && !inShell(folders(listed.ImportPath)) {
				t.Errorf("the tests of %s import %s", listed.ImportPath, imported)
			}
		}
	}
}

var (
	// callersOfC are our only packages that have cgo files, or whose work is to call libraries that have.
	callersOfC = []string{"voxelcade/render", "voxelcade/internal/window", "voxelcade/internal/speaker"}
	// windowedPackages need those, and are left out of a build without cgo.
	windowedPackages = []string{"voxelcade/internal/app", "voxelcade/internal/doctor", "voxelcade/internal/workbench"}
)

// packageUnderTest returns "a" for each of the forms "a", "a.test", "a [b.test]" and "a_test [a.test]".
func packageUnderTest(importPath string) string {
	name, _, _ := strings.Cut(importPath, " ")
	return strings.TrimSuffix(strings.TrimSuffix(name, ".test"), "_test")
}

func TestOnlyTheRendererAndTheShellNeedCgo(t *testing.T) {
	all := listPackages(t, []string{"CGO_ENABLED=1"}, "-deps", "-test", "./...")
	usesCgo := map[string]bool{}
	for _, listed := range all {
		usesCgo[listed.ImportPath] = len(listed.CgoFiles) > 0 && !listed.Standard
	}
	if !usesCgo["github.com/go-gl/glfw/v3.3/glfw"] {
		t.Error("cgo was not seen where it is known to be")
	}
	for _, listed := range all {
		name := packageUnderTest(listed.ImportPath)
		if folders(name) == nil || slices.Contains(callersOfC, name) {
			continue
		}
		if usesCgo[listed.ImportPath] {
			t.Errorf("%s has cgo files", listed.ImportPath)
		}
		needsCgo := slices.ContainsFunc(listed.Deps, func(dependency string) bool { return usesCgo[dependency] })
		if needsCgo && !inShell(folders(name)) {
			t.Errorf("%s needs cgo", listed.ImportPath)
		}
	}
}

func TestWithoutCgoTheProgramLeavesOutTheWindowOnEverySystem(t *testing.T) {
	leftOut := slices.Concat(callersOfC, windowedPackages)
	for _, system := range []string{"linux/arm64", "windows/amd64", "darwin/arm64"} {
		goos, goarch, _ := strings.Cut(system, "/")
		for _, listed := range listPackages(t, []string{"CGO_ENABLED=0", "GOOS=" + goos, "GOARCH=" + goarch}, "-deps", ".") {
			if slices.Contains(leftOut, listed.ImportPath) {
				t.Errorf("on %s it has %s", system, listed.ImportPath)
			}
		}
	}
}
