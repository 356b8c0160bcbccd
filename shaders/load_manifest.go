package shaders

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"voxelcade/shaders/manifest"
)

func (l *loader) readManifest() {
	p := l.pack
	for _, folder := range l.folders {
		data, err := readPlainFile(folder.Files, manifest.FileName, maxFileBytes)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		f := unreadableFile(folder.pathOf(manifest.FileName), nil)
		p.manifestFile = f
		if err != nil {
			p.refuse(1, "cannot read this file: %v", causeOf(err))
			return
		}
		text := lineEnds.Replace(decode(data))
		f.saved = string(data)
		f.lines = strings.Split(text, "\n")
		f.code = make([]string, len(f.lines))
		var mistakes []manifest.Mistake
		p.Manifest, mistakes = manifest.Read(text)
		for _, mistake := range mistakes {
			p.refuse(mistake.Line, "%s", mistake.Message)
		}
		return
	}
}

// ManifestProblem places a message on a line of pack.toml, which counts from 1.
func (p *Pack) ManifestProblem(line int, message string) Problem {
	return p.manifestFile.problem(line-1, printable(WrittenName(message)))
}

func (p *Pack) refuse(line int, format string, args ...any) {
	p.problems = Merge(p.problems, []Problem{p.ManifestProblem(line, fmt.Sprintf(format, args...))})
}

func (p *Pack) warn(line int, format string, args ...any) {
	p.warnings = append(p.warnings, p.ManifestProblem(line, fmt.Sprintf(format, args...)))
}

// loadPasses makes a program of each shader that a pass runs.
func (l *loader) loadPasses() {
	p := l.pack
	for _, pass := range p.Manifest.Passes {
		key := l.ownKey(pass.Shader)
		if f := l.find(pass.Shader); f == nil {
			p.refuse(pass.Line, "the pack has no file %s", pass.Shader)
		}
		l.load(key)
		program := &Program{Vertex: Effect.Vertex, Fragment: key}
		if i := slices.IndexFunc(p.passPrograms, func(other *Program) bool { return other.Fragment == key }); i >= 0 {
			program = p.passPrograms[i]
		}
		p.passPrograms = append(p.passPrograms, program)
	}
}

// PassProgram returns the program of one of the manifest's passes.
func (p *Pack) PassProgram(index int) *Program { return p.passPrograms[index] }

// OwnPrograms lists those of its passes, each once, and then the effect if that does anything.
func (p *Pack) OwnPrograms() (programs []*Program) {
	for _, program := range p.passPrograms {
		if !slices.Contains(programs, program) {
			programs = append(programs, program)
		}
	}
	if p.HasEffect() {
		programs = append(programs, Effect)
	}
	return programs
}

// Programs lists the built-in programs, and then those of its passes.
func (p *Pack) Programs() []*Program {
	own := slices.DeleteFunc(p.OwnPrograms(), func(program *Program) bool { return program == Effect })
	return append(Programs(), own...)
}

// warnOfUnused looks for what the manifest declares and no shader names, which is mostly a slip in one of the two.
func (p *Pack) warnOfUnused(mentioned nameSet) {
	m := p.Manifest
	if len(p.problems) > 0 {
		return
	}
	usedByPasses := nameSet{}
	for _, pass := range m.Passes {
		usedByPasses[pass.When] = true
		for _, channel := range pass.Channels {
			usedByPasses[channel.Name] = true
		}
	}
	expect := func(e manifest.Entry, names ...string) {
		if !usedByPasses[e.Name] && !slices.ContainsFunc(names, func(name string) bool { return mentioned[name] }) {
			p.warn(e.Line, "%s does nothing, since no shader uses %s", e.Name, strings.Join(names, " or "))
		}
	}
	for _, b := range m.Buffers {
		expect(b.Entry, b.Uniform(), b.LastUniform())
	}
	for _, t := range m.Textures {
		if t.IsTable {
			expect(t.Entry, tableFunction(t.Entry), t.Uniform())
		} else {
			expect(t.Entry, t.Uniform())
		}
	}
	for _, o := range m.Options {
		expect(o.Entry, o.Uniform())
	}
	for _, set := range m.MaterialSets {
		if !mentioned[set.Function()] {
			p.warn(set.Line, "%s does nothing, since no shader uses %s", set.Name, set.Function())
		}
	}
}
