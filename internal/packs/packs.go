// Package packs finds shader packs on the disk, follows their changes and writes them.
package packs

import (
	"errors"
	"fmt"
	"io/fs"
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
	Dir string
	// shipped is the shipped pack that lies under Dir, if there is one.
	shipped []shaders.Folder
}

// In returns the pack in a folder.
func In(dir string) (Source, error) { return Source{Dir: dir}, checkFolder(dir) }

func checkFolder(dir string) error {
	info, err := os.Stat(dir)
	if errors.Is(err, fs.ErrNotExist) {
		if _, isShipped := shaders.Shipped()[dir]; isShipped {
			return fmt.Errorf("there is no folder %s; for the pack of that name use --set %s=%[1]s", dir, settings.ShadersKey)
		}
		return fmt.Errorf("there is no folder %s; make one with: voxelcade shaders export %[1]s", dir)
	}
	if err != nil {
		return err
	}
	if !info.IsDir() {
		return fmt.Errorf("%s is a file; name the folder that holds the shaders", dir)
	}
	_, err = os.ReadDir(dir)
	return err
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

// UnusedFileWarnings has a warning for each shader in the folder that the pack does not use, which is mostly a slip in its name.
func (s Source) UnusedFileWarnings(pack *shaders.Pack) (warnings []string) {
	entries, _ := os.ReadDir(s.Dir) // A folder that is missing has no files.
	used := pack.Names()
	for _, entry := range entries {
		name := entry.Name()
		if isShader(name) && !isHidden(name) && !slices.Contains(used, name) {
			warnings = append(warnings, filepath.Join(s.Dir, name)+" is not used: no program has that name, and nothing includes it")
		}
	}
	return warnings
}

func isShader(name string) bool {
	return slices.Contains([]string{".vert", ".frag", ".glsl"}, strings.ToLower(filepath.Ext(name)))
}

func isHidden(name string) bool { return strings.HasPrefix(name, ".") }
