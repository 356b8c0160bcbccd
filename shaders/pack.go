package shaders

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"sync"

	"voxelcade/shaders/manifest"
)

//go:embed *.vert *.frag *.glsl packs
var embedded embed.FS

// Folder is files that stand in for others of the same name.
type Folder struct {
	Files fs.FS
	// Path is what messages call it.
	Path string
	// Name is that of the pack that it belongs to.
	Name string
}

var builtInFolder = Folder{Files: embedded, Path: "built-in"}

// Shipped returns the packs that come with the program, by name.
func Shipped() map[string]Folder {
	// These are compiled in, so reading them cannot fail.
	entries, _ := embedded.ReadDir("packs")
	folders := map[string]Folder{}
	for _, entry := range entries {
		files, _ := fs.Sub(embedded, "packs/"+entry.Name())
		folders[entry.Name()] = Folder{Files: files, Path: filepath.Join(builtInFolder.Path, entry.Name()), Name: entry.Name()}
	}
	return folders
}

// Pack is every file that the programs use, as it was when it was loaded. It never changes.
type Pack struct {
	// Name is empty for the built-in shaders.
	Name string
	// Manifest is empty if there is no pack.toml.
	Manifest *manifest.Manifest
	Textures []Texture

	files map[string]*file
	knobs []Knob

	manifestFile       *file
	problems, warnings []Problem
	// passPrograms has one for each pass of the manifest.
	passPrograms []*Program
	shadertoys   map[string]shadertoy
	provisions   map[string]provision

	// hooks is the names in the built-in files that it replaces. The other built-in files expect those of it.
	hooks nameSet
	// standInMentions is the names in its files that are part of built-in programs, apart from the effect.
	standInMentions nameSet
	// renamedUniforms is those to which it gives values, and whose names built-in files have too.
	renamedUniforms nameSet
}

// BuiltIn returns the shaders that are compiled into the program.
var BuiltIn = sync.OnceValue(func() *Pack { return Load() })

// Unreadable returns a pack that has nothing but the reason why it could not be opened.
func Unreadable(name, path string, cause error) *Pack {
	p := *BuiltIn()
	p.Name = name
	p.problems = []Problem{{File: path, Line: 1, Message: printable(cause.Error())}}
	return &p
}

// Problems returns what is wrong with its manifest and its textures. A pack that has any cannot be drawn with.
func (p *Pack) Problems() []Problem { return p.problems }

// Warnings returns what its manifest declares in vain.
func (p *Pack) Warnings() []Problem { return p.warnings }

// Names lists the shader files that the programs ask for, in order.
func (p *Pack) Names() []string { return slices.Sorted(maps.Keys(p.files)) }

// Paths lists where every file that it uses came from.
func (p *Pack) Paths() (paths []string) {
	for _, f := range p.files {
		paths = append(paths, f.path)
	}
	for _, t := range p.Textures {
		paths = append(paths, t.stamp.path)
	}
	if p.manifestFile != nil {
		paths = append(paths, p.manifestFile.path)
	}
	return paths
}

// File returns one of the shader files as it was saved.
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

// Uniform returns what a linked program calls a uniform of the manifest.
func (p *Pack) Uniform(written string) string {
	if p.renamedUniforms[written] {
		return written + ownSuffix
	}
	return written
}

// GivesValueTo reports whether a uniform of a linked program is a knob or an option.
func (p *Pack) GivesValueTo(uniform string) bool {
	isOption := func(o manifest.Option) bool { return p.Uniform(o.Uniform()) == uniform }
	return p.Knob(uniform) != nil || slices.ContainsFunc(p.Manifest.Options, isOption)
}

// ManifestText returns pack.toml as it was saved, or nothing.
func (p *Pack) ManifestText() string {
	if p.manifestFile == nil {
		return ""
	}
	return p.manifestFile.saved
}

// StandInsMention reports whether a name is in one of its files that is part of a built-in program, other than the effect.
func (p *Pack) StandInsMention(written string) bool { return p.standInMentions[written] }

// Equal reports whether two packs have the same files from the same places.
func (p *Pack) Equal(other *Pack) bool {
	sameTextures := slices.EqualFunc(p.Textures, other.Textures, func(a, b Texture) bool { return a.isSameFileAs(&b) })
	sameManifest := isSameFile(p.manifestFile, other.manifestFile) && slices.Equal(p.problems, other.problems)
	return sameTextures && sameManifest && maps.EqualFunc(p.files, other.files, isSameFile)
}

func isSameFile(a, b *file) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.path == b.path && a.saved == b.saved && fmt.Sprint(a.readError) == fmt.Sprint(b.readError)
}

// HasEffect reports whether effect.frag does more than copy the picture. Its pass is left out if not.
func (p *Pack) HasEffect() bool { return !p.files[Effect.Fragment].onlyCopies }
