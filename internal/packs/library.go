package packs

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"voxelcade/games/kit/settings"
	"voxelcade/shaders"
)

// Library is the folder that holds a player's packs, each in a folder or a zip file of its own.
// With an empty path it has only the shipped packs.
type Library string

// LibraryIn returns the library of a data folder, if there is one.
func LibraryIn(dataDir string) Library {
	if dataDir == "" {
		return ""
	}
	return Library(filepath.Join(dataDir, "shaders"))
}

// Names lists what the setting can be.
func (l Library) Names() []string {
	return append([]string{settings.NoShaders}, slices.Sorted(maps.Keys(l.sources()))...)
}

// Find returns the pack that the setting names.
func (l Library) Find(name string) (Source, error) {
	source, found := l.sources()[name]
	if !found && name != settings.NoShaders {
		return source, fmt.Errorf("there is no shader pack %q in %s; use one of: %s", name, l, strings.Join(l.Names(), ", "))
	}
	return source, nil
}

// UnusedName returns a name that no pack has, and the pack that would have it.
func (l Library) UnusedName() (string, Source) {
	taken := l.Names()
	name := "custom"
	for n := 2; slices.Contains(taken, name); n++ {
		name = fmt.Sprint("custom-", n)
	}
	return name, Source{Dir: filepath.Join(string(l), name)}
}

// sources returns every pack by the name that the setting has for it.
func (l Library) sources() map[string]Source {
	sources := map[string]Source{}
	for name, folder := range shaders.Shipped() {
		source := Source{shipped: []shaders.Folder{folder}}
		if l != "" {
			source.Dir = filepath.Join(string(l), name)
		}
		sources[name] = source
	}
	entries, _ := os.ReadDir(string(l)) // A library that is missing has no packs.
	for _, entry := range entries {
		dir := filepath.Join(string(l), entry.Name())
		// A folder wins over a zip of the same name, which it most likely came from.
		if name, ok := settingFor(dir); ok && (!isZip(dir) || !isFolder(sources[name].Dir)) {
			sources[name] = Source{Dir: dir, shipped: sources[name].shipped}
		}
	}
	delete(sources, settings.NoShaders)
	return sources
}

// settingFor returns the value of the setting that chooses a folder or a zip, if that can be a pack.
func settingFor(dir string) (name string, ok bool) {
	if !isFolder(dir) && !isZip(dir) || isHidden(filepath.Base(dir)) {
		return "", false
	}
	chosen := settings.Choices{}
	err := chosen.Set(settings.ShadersKey, Source{Dir: dir}.Name())
	return chosen[settings.ShadersKey], err == nil
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}
