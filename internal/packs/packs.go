// Package packs finds shader packs on the disk, follows their changes and writes them.
package packs

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"voxelcade/games/kit/settings"
	"voxelcade/shaders"
)

// Source is where a pack comes from. The zero value is the built-in shaders.
type Source struct {
	// Dir holds files that stand in for the others. That of a shipped pack need not exist.
	Dir     string
	shipped []shaders.Folder
}

// In returns the pack in a folder.
func In(dir string) (Source, error) {
	info, err := os.Stat(dir)
	switch {
	case errors.Is(err, fs.ErrNotExist) && shaders.Shipped()[dir].Files != nil:
		err = fmt.Errorf("there is no folder %s; for the pack of that name use --set %s=%[1]s", dir, settings.ShadersKey)
	case errors.Is(err, fs.ErrNotExist):
		err = fmt.Errorf("there is no folder %s; make one with: voxelcade shaders export %[1]s", dir)
	case err == nil && !info.IsDir():
		err = fmt.Errorf("%s is a file; name the folder that holds the shaders", dir)
	case err == nil:
		_, err = os.ReadDir(dir)
	}
	return Source{Dir: dir}, err
}

// Shelf is the folder that holds a player's packs, each in a folder of its own. It may be empty, for none.
type Shelf string

// ShelfIn returns the shelf of a data folder, if there is one.
func ShelfIn(data string) Shelf {
	if data == "" {
		return ""
	}
	return Shelf(filepath.Join(data, "shaders"))
}

// all returns every pack by the name that the setting has for it.
func (s Shelf) all() map[string]Source {
	found := map[string]Source{}
	for name, folder := range shaders.Shipped() {
		found[name] = Source{shipped: []shaders.Folder{folder}}
		if s != "" {
			found[name] = Source{filepath.Join(string(s), name), found[name].shipped}
		}
	}
	entries, _ := os.ReadDir(string(s)) // no shelf, no packs
	for _, e := range entries {
		chosen := settings.Choices{}
		dir := filepath.Join(string(s), e.Name())
		if info, err := os.Stat(dir); err == nil && info.IsDir() && e.Name()[0] != '.' && chosen.Set(settings.ShadersKey, e.Name()) == nil {
			name := chosen[settings.ShadersKey]
			found[name] = Source{dir, found[name].shipped}
		}
	}
	delete(found, settings.NoShaders)
	return found
}

// Names lists what the setting can be.
func (s Shelf) Names() []string {
	return append([]string{settings.NoShaders}, slices.Sorted(maps.Keys(s.all()))...)
}

// Find returns the pack that the setting names.
func (s Shelf) Find(name string) (Source, error) {
	source, found := s.all()[name]
	if !found && name != settings.NoShaders {
		return source, fmt.Errorf("there is no shader pack %q in %s; use one of: %s", name, s, strings.Join(s.Names(), ", "))
	}
	return source, nil
}

// Vacant returns a name that no pack has, and the pack that would have it.
func (s Shelf) Vacant() (string, Source) {
	name, taken := "custom", s.Names()
	for n := 2; slices.Contains(taken, name); n++ {
		name = fmt.Sprint("custom-", n)
	}
	return name, Source{Dir: filepath.Join(string(s), name)}
}

// Load reads the pack as it is now. No link leads out of its folder.
func (s Source) Load() *shaders.Pack {
	folders := s.shipped
	if root, err := openFolder(s.Dir); err == nil {
		defer root.Close()
		folders = append([]shaders.Folder{{Files: root.FS(), Path: s.Dir}}, folders...)
	}
	if len(folders) == 0 {
		return shaders.BuiltIn()
	}
	return shaders.Load(folders...)
}

// openFolder asks the kind of file first, since opening a pipe waits for a writer.
func openFolder(dir string) (*os.Root, error) {
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return nil, fs.ErrNotExist
	}
	return os.OpenRoot(dir)
}

// Strays words a warning for each shader in the folder that the pack does not use, which is mostly a slip in its name.
func (s Source) Strays(pack *shaders.Pack) (warnings []string) {
	entries, _ := os.ReadDir(s.Dir) // no folder, no strays
	for _, e := range entries {
		name := e.Name()
		if slices.Contains([]string{".vert", ".frag", ".glsl"}, strings.ToLower(filepath.Ext(name))) && name[0] != '.' && !slices.Contains(pack.Names(), name) {
			warnings = append(warnings, filepath.Join(s.Dir, name)+" is not used: no program has that name, and nothing includes it")
		}
	}
	return warnings
}
