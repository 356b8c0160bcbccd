package shaders

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"sync"
)

//go:embed *.vert *.frag *.glsl packs
var embedded embed.FS

// Folder is files that stand in for others of the same name.
type Folder struct {
	Files fs.FS
	// Path is what messages call it.
	Path string
}

var builtInFolder = Folder{Files: embedded, Path: "built-in"}

// Shipped returns the packs that come with the program, by name.
func Shipped() map[string]Folder {
	// These are compiled in, so reading them cannot fail.
	entries, _ := embedded.ReadDir("packs")
	folders := map[string]Folder{}
	for _, entry := range entries {
		files, _ := fs.Sub(embedded, "packs/"+entry.Name())
		folders[entry.Name()] = Folder{Files: files, Path: filepath.Join(builtInFolder.Path, entry.Name())}
	}
	return folders
}

// Pack is every file that the programs use, as it was when it was loaded.
type Pack struct {
	files map[string]*file
	knobs []Knob
	// hooks is the names in the built-in files that it replaces. The other built-in files expect those of it.
	hooks nameSet
	// renamedUniforms is those to which it gives values, and whose names built-in files have too.
	renamedUniforms nameSet
}

// BuiltIn returns the shaders that are compiled into the program.
var BuiltIn = sync.OnceValue(func() *Pack { return Load() })

// Names lists the files that the programs ask for, in order.
func (p *Pack) Names() []string { return slices.Sorted(maps.Keys(p.files)) }

// File returns one of them as it was saved.
func (p *Pack) File(name string) []byte {
	if f := p.files[name]; f != nil {
		return []byte(f.saved)
	}
	return nil
}

// Knobs lists the pack's knobs file by file, with the built-in files last.
func (p *Pack) Knobs() []Knob { return p.knobs }

// Knob returns the knob of a Uniform, or nil.
func (p *Pack) Knob(uniform string) *Knob {
	i := slices.IndexFunc(p.knobs, func(k Knob) bool { return k.Uniform == uniform })
	if i < 0 {
		return nil
	}
	return &p.knobs[i]
}

// Equal reports whether two packs have the same files from the same places.
func (p *Pack) Equal(other *Pack) bool {
	return maps.EqualFunc(p.files, other.files, func(a, b *file) bool {
		return a.path == b.path && a.saved == b.saved && fmt.Sprint(a.readError) == fmt.Sprint(b.readError)
	})
}

// HasEffect reports whether effect.frag does more than copy the picture. Its pass is left out if not.
func (p *Pack) HasEffect() bool { return !p.files[Effect.Fragment].onlyCopies }
