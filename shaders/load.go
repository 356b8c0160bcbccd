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
	"sync"

	"voxelcade/shaders/manifest"
)

// The limits of a pack.
const (
	maxFileBytes = 1 << 20
	maxFiles     = 256
)

const (
	styleFile = "style.glsl"
	// privatePrefix starts the name of a file of the pack that has the name of a built-in one, and does not stand in for it.
	privatePrefix = "./"
)

// Load reads pack.toml, the programs' files and all that those include. Each comes from the first folder
// that has it, or else is the built-in one. A shader's faults come out when it is expanded.
func Load(folders ...Folder) *Pack { return new(Pack).Reload(folders...) }

// Reload is Load, but decodes no texture again whose file has not changed since this pack was loaded.
func (p *Pack) Reload(folders ...Folder) *Pack {
	l := newLoader(folders)
	l.readManifest()
	l.findPrivateFiles()
	for _, program := range builtInPrograms {
		l.load(program.Vertex)
		if program != Effect {
			l.load(program.Fragment)
		}
	}
	l.pack.standInMentions = l.ownMentions()
	l.load(Effect.Fragment)
	l.loadPasses()
	l.findShadertoys()
	l.collectKnobs()
	l.readTextures(p)
	l.pack.provideNames()
	l.pack.warnOfUnused(l.ownMentions())
	return l.pack
}

// ReadManifest returns what a pack declares, and reads nothing else. With a mistake, it declares nothing.
func ReadManifest(folders ...Folder) *manifest.Manifest {
	l := newLoader(folders)
	l.readManifest()
	return l.pack.Manifest
}

// loader is the state of Load.
type loader struct {
	pack    *Pack
	folders []Folder
	// found has each file that was looked for in the folders, or nil where they lack it.
	found   map[string]*file
	private nameSet
	// loaded is the files of the pack in the order in which they were met.
	loaded []*file
}

func newLoader(folders []Folder) *loader {
	pack := &Pack{Manifest: &manifest.Manifest{}, files: map[string]*file{}, hooks: nameSet{}, renamedUniforms: nameSet{}}
	if len(folders) > 0 {
		pack.Name = folders[0].Name
	}
	return &loader{pack: pack, folders: folders, found: map[string]*file{}, private: nameSet{}}
}

// ownMentions returns the names in the pack's own files that have been loaded so far.
func (l *loader) ownMentions() nameSet {
	names := nameSet{}
	for _, f := range l.loaded {
		if f.isOwn {
			maps.Copy(names, f.mentionedNames())
		}
	}
	return names
}

// collectKnobs lists each knob once, with those of the pack's own files first.
func (l *loader) collectKnobs() {
	for _, own := range []bool{true, false} {
		for _, f := range l.loaded {
			if f.isOwn == own {
				l.pack.addKnobsOf(f)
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

// findPrivateFiles finds the files that share a built-in one's name by chance, which a later release may bring about.
// Those are the shaders of passes, and what they or the hooks include that is nothing like the built-in file.
func (l *loader) findPrivateFiles() {
	roots := []string{Effect.Fragment, styleFile}
	for _, pass := range l.pack.Manifest.Passes {
		_, l.private[pass.Shader] = builtInFiles()[pass.Shader]
		roots = append(roots, pass.Shader)
	}
	visited := nameSet{}
	for len(roots) > 0 && len(visited) < maxFiles {
		name := roots[0]
		roots = roots[1:]
		if visited[name] || l.find(name) == nil {
			continue
		}
		visited[name] = true
		for _, included := range l.find(name).includes {
			included = l.resolve(included, name)
			if f := l.find(included); f != nil && f.isOwn && !resemblesBuiltIn(included, f) {
				l.private[included] = true
			}
			roots = append(roots, included)
		}
	}
}

// resemblesBuiltIn reports whether a file declares a fair part of what the built-in one of its name does, if there is one.
func resemblesBuiltIn(name string, f *file) bool {
	builtIn := builtInFiles()[name].declares
	shared := 0
	for declared := range f.declaredNames() {
		if builtIn[declared] {
			shared++
		}
	}
	return name == styleFile || path.Ext(name) != ".glsl" || f.readError != nil || 3*shared >= len(builtIn)
}

// ownKey returns the name under which the pack keeps a file that its own code asks for.
func (l *loader) ownKey(name string) string {
	if l.private[name] {
		return privatePrefix + name
	}
	return name
}

// load adds a file to the pack, with all that it includes.
func (l *loader) load(key string) {
	if l.pack.files[key] != nil {
		return
	}
	f := l.read(key)
	l.pack.files[key] = f
	l.loaded = append(l.loaded, f)
	if f.isOwn {
		maps.Copy(l.pack.hooks, builtInFiles()[key].declares)
	}
	for _, line := range slices.Sorted(maps.Keys(f.includes)) {
		included := l.resolve(f.includes[line], key)
		if !fs.ValidPath(included) {
			f.refuseOutsideInclude(line, included)
			continue
		}
		if f.isOwn {
			included = l.ownKey(included)
		}
		f.includes[line] = included
		l.load(included)
	}
}

// resolve returns the name in the pack of what a file includes. As in C, it is looked for beside that file first.
func (l *loader) resolve(included, includer string) string {
	beside := path.Join(path.Dir(includer), included)
	if fs.ValidPath(beside) && (beside == included || !fs.ValidPath(included) || l.find(beside) != nil) {
		return beside
	}
	return included
}

// read returns the file for a key. A failure is kept in the file that it returns.
func (l *loader) read(key string) *file {
	if len(l.pack.files) >= maxFiles {
		return unreadableFile(key, fmt.Errorf("a pack has at most %d files", maxFiles))
	}
	name, isPrivate := strings.CutPrefix(key, privatePrefix)
	if f := l.find(name); f != nil && isPrivate == l.private[name] {
		f.isOwn = f.isOwn || isPrivate
		for i := range f.knobs {
			f.knobs[i].File = key
		}
		return f
	}
	if parsed := parsedBuiltIns()[key]; parsed != nil {
		// Loading changes these two.
		f := *parsed
		f.includes = maps.Clone(parsed.includes)
		f.refusals = maps.Clone(parsed.refusals)
		return &f
	}
	if f := readFrom(builtInFolder, key); f != nil {
		return f
	}
	return unreadableFile(name, errors.New("neither the pack nor the built-in shaders have it"))
}

// parsedBuiltIns saves parsing them at each load, which a watched pack has several times a second.
var parsedBuiltIns = sync.OnceValue(func() map[string]*file {
	entries, _ := embedded.ReadDir(".") // These are compiled in, so reading them cannot fail.
	files := map[string]*file{}
	for _, entry := range entries {
		if !entry.IsDir() {
			files[entry.Name()] = readFrom(builtInFolder, entry.Name())
		}
	}
	return files
})

// find returns a file from the first of the pack's folders that has it, or nil.
func (l *loader) find(name string) *file {
	f, isKnown := l.found[name]
	if isKnown || !fs.ValidPath(name) {
		return f
	}
	for _, folder := range l.folders {
		f = readFrom(folder, name)
		if f != nil {
			f.isOwn = !isBuiltInCopy(name, f.saved)
			break
		}
	}
	l.found[name] = f
	return f
}

// readFrom returns nil if the folder has no such file.
func readFrom(folder Folder, name string) *file {
	data, err := readPlainFile(folder.Files, name, maxFileBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return unreadableFile(folder.pathOf(name), causeOf(err))
	}
	return parse(name, folder.pathOf(name), data)
}

func unreadableFile(path string, err error) *file {
	return &file{path: path, readError: err, unclosedBrace: noLine, unclosedComment: noLine}
}

func (f Folder) pathOf(name string) string { return filepath.Join(f.Path, filepath.FromSlash(name)) }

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

// statPlainFile refuses a file that could not be read quickly.
func statPlainFile(files fs.FS, name string, maxBytes int64) (fs.FileInfo, error) {
	if !fs.ValidPath(name) {
		return nil, fs.ErrNotExist
	}
	info, err := fs.Stat(files, name)
	if err != nil {
		return nil, err
	}
	// Opening a pipe would wait for ever.
	if !info.Mode().IsRegular() {
		return nil, errors.New("it is not a plain file")
	}
	if info.Size() > maxBytes || info.Size() < 0 {
		return nil, fmt.Errorf("it is larger than the limit of %d MiB", maxBytes>>20)
	}
	return info, nil
}

func readPlainFile(files fs.FS, name string, maxBytes int64) ([]byte, error) {
	if _, err := statPlainFile(files, name, maxBytes); err != nil {
		return nil, err
	}
	f, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, maxBytes))
}
