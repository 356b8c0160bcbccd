package shaders

import (
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

//go:embed *.vert *.frag *.glsl packs
var embedded embed.FS

// The limits of a pack.
const (
	maxFileSize = 1 << 20
	maxFiles    = 256
)

// Folder is files that stand in for others of the same name.
type Folder struct {
	Files fs.FS
	Path  string // what messages call it
}

var builtIn = Folder{embedded, "built-in"}

// Shipped returns the packs that come with the program, by name.
func Shipped() map[string]Folder {
	entries, _ := embedded.ReadDir("packs") // it is compiled in
	all := map[string]Folder{}
	for _, e := range entries {
		files, _ := fs.Sub(embedded, "packs/"+e.Name())
		all[e.Name()] = Folder{files, filepath.Join(builtIn.Path, e.Name())}
	}
	return all
}

// Pack is every file that the programs use, as it was when it was loaded.
type Pack struct {
	files map[string]*file
	knobs []Knob
}

// BuiltIn returns the shaders that are compiled into the program.
var BuiltIn = sync.OnceValue(func() *Pack { return Load() })

// Load reads the programs' files and all that they include. Each comes from the first folder
// that has it, or else is the built-in one. A file's faults come out when it is expanded.
func Load(folders ...Folder) *Pack {
	p := &Pack{files: map[string]*file{}}
	folders = append(slices.Clip(folders), builtIn)
	var load func(name string)
	load = func(name string) {
		if p.files[name] != nil {
			return
		}
		f := &file{path: name, unread: fmt.Errorf("a pack has at most %d files", maxFiles)}
		if len(p.files) < maxFiles {
			f = find(folders, name)
		}
		p.files[name] = f
		for _, k := range f.knobs {
			if !slices.ContainsFunc(p.knobs, func(other Knob) bool { return other.Name == k.Name }) {
				p.knobs = append(p.knobs, k)
			}
		}
		for _, at := range slices.Sorted(maps.Keys(f.includes)) {
			// As in C, a name is looked for beside the file first.
			if beside := path.Join(path.Dir(name), f.includes[at]); fs.ValidPath(beside) && (!fs.ValidPath(f.includes[at]) || has(folders, beside)) {
				f.includes[at] = beside
			}
			if fs.ValidPath(f.includes[at]) {
				load(f.includes[at])
			} else {
				f.refuse(at, "cannot include %s, which is outside the pack; copy it in", f.includes[at])
			}
		}
	}
	for _, program := range Programs() {
		load(program.Vertex)
		load(program.Fragment)
	}
	rank := func(k Knob) int { // a pack's own come first
		if p.files[k.File].path == filepath.Join(builtIn.Path, k.File) {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(p.knobs, func(a, b Knob) int { return rank(a) - rank(b) })
	return p
}

func has(folders []Folder, name string) bool {
	return slices.ContainsFunc(folders, func(f Folder) bool {
		_, err := fs.Lstat(f.Files, name)
		return err == nil
	})
}

func find(folders []Folder, name string) *file {
	for _, folder := range folders {
		where := filepath.Join(folder.Path, filepath.FromSlash(name))
		switch data, err := read(folder.Files, name); {
		case err == nil:
			return parse(name, where, data)
		case !errors.Is(err, fs.ErrNotExist):
			if failure, ok := errors.AsType[*fs.PathError](err); ok {
				err = failure.Err
			}
			if strings.Contains(err.Error(), "escapes") { // os.Root has no value for this error
				err = errors.New("it is a link to a place outside the pack; copy the file in")
			}
			return &file{path: where, unread: err}
		}
	}
	return &file{path: name, unread: errors.New("neither the pack nor the built-in shaders have it")}
}

func read(files fs.FS, name string) ([]byte, error) {
	if info, err := fs.Stat(files, name); err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() { // opening a pipe would wait for ever
		return nil, errors.New("it is not a plain file")
	}
	f, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, maxFileSize+1))
	if len(data) > maxFileSize {
		return nil, fmt.Errorf("it is larger than the limit of %d MiB", maxFileSize>>20)
	}
	return data, err
}

// Names lists the files that the programs ask for, in order.
func (p *Pack) Names() []string { return slices.Sorted(maps.Keys(p.files)) }

// File returns one of them as it was saved.
func (p *Pack) File(name string) []byte {
	if f := p.files[name]; f != nil {
		return []byte(f.saved)
	}
	return nil
}

// Equal reports whether two packs have the same files from the same places.
func (p *Pack) Equal(q *Pack) bool {
	return maps.EqualFunc(p.files, q.files, func(a, b *file) bool {
		return a.path == b.path && a.saved == b.saved && fmt.Sprint(a.unread) == fmt.Sprint(b.unread)
	})
}

// HasEffect reports whether effect.frag does more than copy the picture. Its pass is left out if not.
func (p *Pack) HasEffect() bool { return !p.files[Effect.Fragment].copies }
