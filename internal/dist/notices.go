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
	// unlinked are the licences of a module's parts that the program does not hold.
	unlinked = []string{"LICENSE-LOGO", "LICENSE-SQLITE_VEC"}
	// elsewhere lists, by package, the terms that are in none of the folders above it.
	elsewhere = map[string]string{
		"github.com/go-gl/glfw/v3.3/glfw":          "glfw/LICENSE.md",
		"github.com/golang/freetype/raster":        "../licenses/ftl.txt",
		"golang.org/x/image/font/gofont/goregular": "../ttfs/README",
	}
)

// linked is a package as go list describes it. The standard library has no module.
type linked struct {
	ImportPath, Dir, Root string
	Module                *struct {
		Path, Version, Dir string
		Main               bool
	}
}

// writeNotices writes the licence of everything that the program is built from on a system.
func writeNotices(out io.Writer, system string) error {
	list := exec.Command("go", "list", "-deps", "-json=ImportPath,Dir,Root,Module", "voxelcade")
	list.Env = append(os.Environ(), "CGO_ENABLED=1", "GOOS="+system)
	list.Stderr = os.Stderr
	listing, err := list.Output()
	if err != nil {
		return fmt.Errorf("go list: %w", err)
	}
	files := map[string]string{} // by heading
	for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); {
		var p linked
		if err := decoder.Decode(&p); err != nil {
			return err
		}
		if err := p.addLicences(files); err != nil {
			return err
		}
	}
	notices := bytes.NewBufferString(noticesPreface)
	for _, heading := range slices.Sorted(maps.Keys(files)) {
		text, err := os.ReadFile(files[heading])
		if err != nil {
			return err
		}
		fmt.Fprintf(notices, "\n%s\n%s\n%[1]s\n\n%[3]s\n", strings.Repeat("=", 80), heading, bytes.TrimRight(text, "\r\n"))
	}
	_, err = notices.WriteTo(out)
	return err
}

// addLicences notes those in the package's folder and in each above it, as far as its module's.
func (p linked) addLicences(files map[string]string) error {
	var owner, root, dir string
	switch {
	case p.ImportPath == "runtime":
		owner = "The Go runtime and library " + runtime.Version()
		root = p.Root
		dir = p.Root
	case p.Module == nil || p.Module.Main:
		return nil
	default:
		owner = p.Module.Path + " " + p.Module.Version
		root = p.Module.Dir
		dir = p.Dir
	}
	var found []string
	for ; len(dir) >= len(root); dir = filepath.Dir(dir) {
		entries, err := os.ReadDir(dir)
		if err != nil {
			return err
		}
		for _, e := range entries {
			if name := e.Name(); !e.IsDir() && licenceName.MatchString(name) && filepath.Ext(name) != ".go" && !slices.Contains(unlinked, name) {
				found = append(found, filepath.Join(dir, name))
			}
		}
	}
	if len(found) == 0 {
		return fmt.Errorf("%s has no licence file in %s", owner, root)
	}
	if path, ok := elsewhere[p.ImportPath]; ok {
		found = append(found, filepath.Join(p.Dir, path))
	}
	for _, path := range found {
		files[owner+": "+filepath.ToSlash(path[len(root)+1:])] = path
	}
	return nil
}
