package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

const noticesPreface = `Voxelcade is built with the software below, which has its own terms.

Portions of this software are copyright (c) The FreeType Project (www.freetype.org).
All rights reserved. Freetype-Go is used under the FreeType License.
`

var (
	licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)([-.].*)?$`)
	// unlinkedLicences are the licences of a module's parts that the program does not hold.
	unlinkedLicences = []string{"LICENSE-LOGO", "LICENSE-SQLITE_VEC"}
	// extraLicences lists, by package, the terms that are in none of the folders above it.
	extraLicences = map[string]string{
		"github.com/go-gl/glfw/v3.3/glfw":          "glfw/LICENSE.md",
		"github.com/golang/freetype/raster":        "../licenses/ftl.txt",
		"golang.org/x/image/font/gofont/goregular": "../ttfs/README",
	}
)

// linkedPackage is a package as go list describes it. The standard library has no module.
type linkedPackage struct {
	ImportPath, Dir, Root string
	Module                *struct {
		Path, Version, Dir string
		Main               bool
	}
}

// licencePaths holds the path of each licence file by its heading in the notices.
type licencePaths map[string]string

// writeNotices writes the licence of everything that the program is built from on a system.
func writeNotices(out io.Writer, system string) error {
	packages, err := listLinkedPackages(system)
	if err != nil {
		return err
	}
	licences := licencePaths{}
	for _, linked := range packages {
		if err := licences.addPackage(linked); err != nil {
			return err
		}
	}
	rule := strings.Repeat("=", 80)
	notices := bytes.NewBufferString(noticesPreface)
	for _, heading := range slices.Sorted(maps.Keys(licences)) {
		text, err := os.ReadFile(licences[heading])
		if err != nil {
			return err
		}
		fmt.Fprintf(notices, "\n%s\n%s\n%s\n\n%s\n", rule, heading, rule, bytes.TrimRight(text, "\r\n"))
	}
	_, err = notices.WriteTo(out)
	return err
}

func listLinkedPackages(system string) (packages []linkedPackage, err error) {
	list := exec.Command("go", "list", "-deps", "-json=ImportPath,Dir,Root,Module", "voxelcade")
	list.Env = append(os.Environ(), "CGO_ENABLED=1", "GOOS="+system)
	list.Stderr = os.Stderr
	listing, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w", err)
	}
	decoder := json.NewDecoder(bytes.NewReader(listing))
	for decoder.More() {
		var linked linkedPackage
		if err := decoder.Decode(&linked); err != nil {
			return nil, err
		}
		packages = append(packages, linked)
	}
	return packages, nil
}

// addPackage notes the licences that cover a package. The package runtime stands for all of the standard library.
func (l licencePaths) addPackage(linked linkedPackage) error {
	if linked.ImportPath == "runtime" {
		return l.addFolders("The Go runtime and library "+runtime.Version(), linked.Root, linked.Root)
	}
	if linked.Module == nil || linked.Module.Main {
		return nil
	}
	owner := linked.Module.Path + " " + linked.Module.Version
	if path, ok := extraLicences[linked.ImportPath]; ok {
		l.addFile(owner, linked.Module.Dir, filepath.Join(linked.Dir, path))
	}
	return l.addFolders(owner, linked.Module.Dir, linked.Dir)
}

// addFolders notes the licences in a folder and in each above it, as far as a root. There must be one at least.
func (l licencePaths) addFolders(owner, root, deepest string) error {
	found := false
	for dir := deepest; len(dir) >= len(root); dir = filepath.Dir(dir) {
		entries, err := os.ReadDir(dir)
		if err != nil {
			return err
		}
		for _, entry := range entries {
			if !entry.IsDir() && isLinkedLicence(entry.Name()) {
				l.addFile(owner, root, filepath.Join(dir, entry.Name()))
				found = true
			}
		}
	}
	if !found {
		return fmt.Errorf("%s has no licence file in %s", owner, root)
	}
	return nil
}

func (l licencePaths) addFile(owner, root, path string) {
	withinRoot := filepath.ToSlash(path[len(root)+1:])
	l[owner+": "+withinRoot] = path
}

func isLinkedLicence(name string) bool {
	return licenceName.MatchString(name) && filepath.Ext(name) != ".go" && !slices.Contains(unlinkedLicences, name)
}
