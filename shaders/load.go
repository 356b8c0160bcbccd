package shaders

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// The limits of a pack.
const (
	maxFileBytes = 1 << 20
	maxFiles     = 256
)

// Load reads the programs' files and all that they include. Each comes from the first folder
// that has it, or else is the built-in one. A file's faults come out when it is expanded.
func Load(folders ...Folder) *Pack {
	l := loader{
		pack:    &Pack{files: map[string]*file{}, hooks: nameSet{}, renamedUniforms: nameSet{}},
		folders: append(slices.Clip(folders), builtInFolder),
	}
	for _, program := range Programs() {
		l.load(program.Vertex)
		l.load(program.Fragment)
	}
	l.collectKnobs()
	return l.pack
}

// collectKnobs lists each knob once, with those of the pack's own files first.
func (l *loader) collectKnobs() {
	p := l.pack
	for _, own := range []bool{true, false} {
		for _, f := range l.loaded {
			if f.isOwn == own {
				p.addKnobsOf(f)
			}
		}
	}
}

func (p *Pack) addKnobsOf(f *file) {
	for _, k := range f.knobs {
		if f.isOwn {
			k.Uniform = p.claimUniform(k.Name)
		}
		if p.Knob(k.Uniform) == nil {
			p.knobs = append(p.knobs, k)
		}
	}
}

// loader is the state of Load.
type loader struct {
	pack    *Pack
	folders []Folder
	// loaded is the files in the order in which they were met.
	loaded []*file
}

// load adds a file to the pack, with all that it includes.
func (l *loader) load(name string) {
	if l.pack.files[name] != nil {
		return
	}
	f := l.read(name)
	l.pack.files[name] = f
	l.loaded = append(l.loaded, f)
	if f.isOwn {
		maps.Copy(l.pack.hooks, builtInFiles()[name].declares)
	}
	for _, line := range slices.Sorted(maps.Keys(f.includes)) {
		included := l.resolve(f.includes[line], name)
		f.includes[line] = included
		if fs.ValidPath(included) {
			l.load(included)
		} else {
			f.refuseOutsideInclude(line, included)
		}
	}
}

// resolve returns the name in the pack of what a file includes. As in C, it is looked for beside that file first.
func (l *loader) resolve(included, includer string) string {
	beside := path.Join(path.Dir(includer), included)
	if fs.ValidPath(beside) && (!fs.ValidPath(included) || l.exists(beside)) {
		return beside
	}
	return included
}

func (l *loader) exists(name string) bool {
	return slices.ContainsFunc(l.folders, func(f Folder) bool {
		_, err := fs.Lstat(f.Files, name)
		return err == nil
	})
}

// read parses a file from the first folder that has it. A failure is kept in the file that it returns.
func (l *loader) read(name string) *file {
	if len(l.pack.files) >= maxFiles {
		return &file{path: name, readError: fmt.Errorf("a pack has at most %d files", maxFiles)}
	}
	for i, folder := range l.folders {
		shownPath := filepath.Join(folder.Path, filepath.FromSlash(name))
		data, err := readPlainFile(folder.Files, name)
		if err == nil {
			f := parse(name, shownPath, data)
			f.isOwn = i < len(l.folders)-1 && !isBuiltInCopy(name, f.saved)
			return f
		}
		if !errors.Is(err, fs.ErrNotExist) {
			return &file{path: shownPath, readError: causeOf(err)}
		}
	}
	return &file{path: name, readError: errors.New("neither the pack nor the built-in shaders have it")}
}

// causeOf returns why a file could not be read, without its path.
func causeOf(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	// os.Root has no value for this error.
	if strings.Contains(err.Error(), "escapes") {
		return errors.New("it is a link to a place outside the pack; copy the file in")
	}
	return err
}

func readPlainFile(files fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(files, name)
	if err != nil {
		return nil, err
	}
	// Opening a pipe would wait for ever.
	if !info.Mode().IsRegular() {
		return nil, errors.New("it is not a plain file")
	}
	f, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, maxFileBytes+1))
	if len(data) > maxFileBytes {
		return nil, fmt.Errorf("it is larger than the limit of %d MiB", maxFileBytes>>20)
	}
	return data, err
}
