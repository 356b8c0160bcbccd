package shaders

import (
	"fmt"
	"path/filepath"
	"strings"
)

// Source is one shader, ready to compile.
//
// It has no #line directives, because drivers disagree on them. A table says where each line came from.
type Source struct {
	Text string

	pack    *Pack
	name    string
	root    *file
	origins []origin
	// own is nil if all its code is built in.
	own *ownCode
}

// ownCode describes a shader that has code of the pack's.
type ownCode struct {
	// mentions is the names in the pack's lines, and initialised is the uniforms that any line gives a value.
	mentions, initialised nameSet
	outputs               int
}

func (d *draft) source(name string) Source {
	source := Source{pack: d.pack, name: name, root: d.pack.files[name], origins: make([]origin, len(d.lines))}
	var text strings.Builder
	for i, l := range d.lines {
		text.WriteString(l.text)
		text.WriteByte('\n')
		source.origins[i] = l.origin
	}
	source.Text = text.String()
	if len(d.words) > 0 {
		source.own = d.describeOwnCode()
	}
	return source
}

func (d *draft) describeOwnCode() *ownCode {
	own := &ownCode{mentions: nameSet{}, initialised: nameSet{}}
	for _, w := range d.words {
		if d.lines[w.line].isOwn {
			own.mentions[w.text] = true
		}
	}
	for _, g := range findGlobals(d.words) {
		if g.kind == uniformGlobal && g.hasValue {
			own.initialised[g.name] = true
		}
		if g.kind == outputGlobal {
			own.outputs++
		}
	}
	return own
}

// blameStandIn reports whether a driver says that built-in code misses a name, and the pack has replaced the file that had it.
func (s *Source) blameStandIn(at origin, message string) (Problem, bool) {
	for _, match := range nameInMessage.FindAllStringSubmatch(message, -1) {
		name := match[1] + match[2]
		standIn := s.pack.standInThatLacks(name)
		if standIn == nil || at.file.isOwn {
			continue
		}
		const lacks = "the built-in %s needs %s from this file. If the pack was exported by an earlier release, " +
			"delete the files that you did not change, and make your changes again in files from `voxelcade shaders export`"
		return Problem{File: standIn.path, Line: 1, Message: fmt.Sprintf(lacks, filepath.Base(at.file.path), name)}, true
	}
	return Problem{}, false
}

// standInThatLacks returns a file of the pack that does not declare a name which the built-in one does, or nil.
func (p *Pack) standInThatLacks(name string) *file {
	if !p.hooks[name] {
		return nil
	}
	for _, key := range p.Names() {
		f := p.files[key]
		if f.isOwn && strings.HasSuffix(key, ".glsl") && builtInFiles()[key].declares[name] && !f.declaredNames()[name] {
			return f
		}
	}
	return nil
}

// HasOwnCode reports whether any of it is the pack's.
func (s *Source) HasOwnCode() bool { return s.own != nil }

// OwnCodeMentions reports whether a name is on one of the pack's lines that a driver may compile.
func (s *Source) OwnCodeMentions(name string) bool { return s.own != nil && s.own.mentions[name] }

// Initialises reports whether a shader that has code of the pack's gives a uniform a value of its own.
func (s *Source) Initialises(uniform string) bool { return s.own != nil && s.own.initialised[uniform] }

// Outputs returns how many a shader that has code of the pack's declares.
func (s *Source) Outputs() int {
	if s.own == nil {
		return 1
	}
	return s.own.outputs
}

// UsedNames counts how often each name is in the code that can affect what it draws. One mention is a declaration.
func (s *Source) UsedNames() map[string]int {
	mentions := map[string]int{}
	for name := range strings.FieldsFuncSeq(s.ReachableCode(), notInName) {
		mentions[name]++
	}
	return mentions
}
