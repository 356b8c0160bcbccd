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
func Export(dir, pack string, names []string, force bool) (int, error) {
	source, all := shaders.BuiltIn(), shaders.BuiltIn().Names()
	if folder, shipped := shaders.Shipped()[pack]; shipped {
		source = shaders.Load(folder)
		all, _ = fs.Glob(folder.Files, "*") // the pattern is sound
	} else if pack != "" {
		return 0, fmt.Errorf("there is no pack %q to export; use one of: %s", pack, strings.Join(slices.Sorted(maps.Keys(shaders.Shipped())), ", "))
	}
	if len(names) == 0 {
		names = all
	}
	for _, name := range names {
		if !slices.Contains(all, name) {
			return 0, fmt.Errorf("there is no shader %q; use some of: %s", name, strings.Join(all, " "))
		}
		if path := filepath.Join(dir, name); !force && differs(path, source.File(name)) {
			return 0, fmt.Errorf("%s has changes that would be lost; choose another folder, or add --force", path)
		}
	}
	for _, name := range names {
		if err := write(filepath.Join(dir, name), source.File(name)); err != nil {
			return 0, err
		}
	}
	return len(names), nil
}

func differs(path string, data []byte) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() != int64(len(data)) {
		return err == nil
	}
	there, err := os.ReadFile(path)
	return err != nil || !bytes.Equal(there, data)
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
	pack, files := s.Load(), map[string][]byte{} // as they are now, whatever is running
	for _, name := range slices.Sorted(maps.Keys(values)) {
		i := slices.IndexFunc(pack.Knobs(), func(k shaders.Knob) bool { return k.Name == name })
		if i < 0 {
			return nil, fmt.Errorf("%s is no longer a knob, so nothing was kept; mend its line, or reset it", name)
		}
		k := &pack.Knobs()[i]
		if files[k.File] == nil {
			files[k.File] = pack.File(k.File)
		}
		files[k.File], err = k.Keep(files[k.File], values[name])
		if err != nil {
			return nil, err
		}
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		paths = append(paths, filepath.Join(s.Dir, filepath.FromSlash(name)))
		if err := write(paths[len(paths)-1], files[name]); err != nil {
			return nil, err
		}
	}
	return paths, nil
}
