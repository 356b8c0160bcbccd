package packs

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"voxelcade/games/kit/text"
	"voxelcade/shaders"
	"voxelcade/world/guard"
)

// Export writes the built-in shaders, or else the files of a shipped pack; with names, only those.
// Unless forced, it writes nothing if that would replace a file that differs. It returns how many there are.
func Export(dir, packName string, names []string, force bool) (int, error) {
	contents, err := exportable(packName)
	if err != nil {
		return 0, err
	}
	available := slices.Sorted(maps.Keys(contents))
	if len(names) == 0 {
		names = available
	}
	for _, name := range names {
		if !slices.Contains(available, name) {
			return 0, fmt.Errorf("there is no file %q; use some of: %s", name, strings.Join(available, " "))
		}
		if path := filepath.Join(dir, name); !force && holdsSomethingElse(path, contents[name]) {
			return 0, fmt.Errorf("%s has changes that would be lost; choose another folder, or add --force", path)
		}
	}
	for _, name := range names {
		if err := write(filepath.Join(dir, name), contents[name]); err != nil {
			return 0, err
		}
	}
	return len(names), nil
}

// exportable returns the files of a shipped pack, or with no name the built-in shaders.
func exportable(packName string) (map[string][]byte, error) {
	contents := map[string][]byte{}
	if packName == "" {
		for _, name := range shaders.BuiltIn().Names() {
			contents[name] = shaders.BuiltIn().File(name)
		}
		return contents, nil
	}
	shipped := shaders.Shipped()
	folder, found := shipped[packName]
	if !found {
		names := strings.Join(slices.Sorted(maps.Keys(shipped)), ", ")
		return nil, fmt.Errorf("there is no pack %q to export; use one of: %s", packName, names)
	}
	// These are compiled in, so reading them cannot fail.
	names, _ := fs.Glob(folder.Files, "*")
	for _, name := range names {
		contents[name], _ = fs.ReadFile(folder.Files, name)
	}
	return contents, nil
}

// holdsSomethingElse reports whether a path exists, and is not a plain file with some contents.
func holdsSomethingElse(path string, contents []byte) bool {
	info, err := os.Stat(path)
	if err != nil {
		return false
	}
	if !info.Mode().IsRegular() || info.Size() != int64(len(contents)) {
		return true
	}
	held, err := os.ReadFile(path)
	return err != nil || !bytes.Equal(held, contents)
}

func write(path string, data []byte) error {
	err := text.WriteFile(path, data)
	if err == nil {
		return nil
	}
	if _, refused := errors.AsType[guard.Refusal](err); refused {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return fmt.Errorf("cannot write %s: %w; choose a folder that is yours and has room", path, err)
}

// Keep writes the values of knobs into the lines that declare them, and returns the files that it has changed.
// A file that the folder lacks is copied there first.
func (s Source) Keep(values map[string]shaders.Value) (paths []string, err error) {
	if isZip(s.Dir) {
		return nil, fmt.Errorf("nothing can be kept in %s; unzip it first", s.Dir)
	}
	// The files are read as they are now, whatever is running.
	edited, err := withKnobValues(s.Load(), values)
	if err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(edited)) {
		path := filepath.Join(s.top(), filepath.FromSlash(name))
		if err := write(path, edited[name]); err != nil {
			return nil, err
		}
		paths = append(paths, path)
	}
	return paths, nil
}

// top returns the first folder in which the pack's files are looked for.
func (s Source) top() string {
	opened, err := s.open()
	defer opened.close()
	if err != nil || len(opened.folders) == 0 {
		return s.Dir
	}
	return opened.folders[0].Path
}

// withKnobValues returns the new contents of each file that declares one of some knobs.
func withKnobValues(pack *shaders.Pack, values map[string]shaders.Value) (files map[string][]byte, err error) {
	files = map[string][]byte{}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		knob := pack.Knob(name)
		if knob == nil {
			return nil, fmt.Errorf("%s is no longer a knob, so nothing was kept; mend its line, or reset it", shaders.WrittenName(name))
		}
		if files[knob.File] == nil {
			files[knob.File] = pack.File(knob.File)
		}
		files[knob.File], err = knob.Keep(files[knob.File], values[name])
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}
