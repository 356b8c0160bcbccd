package manifest

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
)

// passTables returns the passes of a section, which is written as [[pass]], as [pass.NAME], or as [pass] if there is one.
func passTables(section *node) []*node {
	isOnePass := !section.isArray() && !slices.ContainsFunc(section.children, (*node).isTable)
	if isOnePass {
		return []*node{section}
	}
	for _, table := range section.children {
		if section.isTable() && table.isTable() {
			table.child("name", 0, table.line).text = table.key
		}
	}
	return section.children
}

func (r *reader) readPass(table *node) {
	const maxNameRunes = 32
	f := r.fieldsOf(table, "a pass", "shader", "name", "after", "writes", "blend", "when", "channels")
	p := Pass{
		Shader: r.filePath(f["shader"], table.line, `shader = "glow.frag"`),
		After:  oneOf(&r.mistakes, f["after"], stageNames, AfterTone),
		Blend:  oneOf(&r.mistakes, f["blend"], blendNames, Replace),
	}
	stem := strings.TrimSuffix(path.Base(p.Shader), path.Ext(p.Shader))
	p.Entry = Entry{Name: r.unusedPassName(cmp.Or(r.caption(f["name"], maxNameRunes), stem)), Line: table.line}
	if f["shader"] != nil {
		p.Line = f["shader"].line
	}
	p.Writes = r.readWrites(f["writes"])
	if f["when"] != nil {
		p.When = r.readWhen(f["when"])
	}
	for _, item := range items(f["channels"]) {
		p.Channels = append(p.Channels, r.readChannel(item))
	}
	if len(p.Channels) > Channels {
		r.add(f["channels"].line, "a shader has %d channels", Channels)
	}
	r.Passes = append(r.Passes, p)
}

func (r *reader) unusedPassName(wanted string) string {
	name := wanted
	for n := 2; slices.ContainsFunc(r.Passes, func(p Pass) bool { return p.Name == name }); n++ {
		name = fmt.Sprint(wanted, " ", n)
	}
	return name
}

// spelling returns the one of some names that a value means, or "".
func spelling(value string, names []string) string {
	for _, name := range names {
		if Normalise(name) == Normalise(value) {
			return name
		}
	}
	return ""
}

func (r *reader) bufferNames() (names []string) {
	for _, b := range r.Buffers {
		names = append(names, b.Name)
	}
	return names
}

func (r *reader) readWrites(list *node) (buffers []string) {
	for _, item := range items(list) {
		written := r.text(item)
		name := spelling(written, r.bufferNames())
		switch {
		case name == "" && Normalise(written) == "picture":
			if len(items(list)) > 1 {
				r.add(item.line, "a pass writes either the picture or buffers")
			}
		case name == "":
			r.add(item.line, "there is no buffer %.40q; declare it with [buffer.%.40[1]s]", written)
		case slices.Contains(buffers, name):
			r.add(item.line, "the pass writes %s twice", name)
		default:
			buffers = append(buffers, name)
		}
	}
	if len(buffers) > MaxWrites {
		r.add(list.line, "a pass writes at most %d buffers", MaxWrites)
	}
	return buffers
}

func (r *reader) readWhen(n *node) string {
	var names []string
	for _, o := range r.Options {
		if o.Kind != Color {
			names = append(names, o.Name)
		}
	}
	name := spelling(r.text(n), names)
	if name == "" {
		r.add(n.line, "there is no option %.40q that can be off; declare it with [option.%.40[1]s]", n.text)
	}
	return name
}

func (r *reader) readChannel(item *node) Channel {
	var textures []string
	for _, t := range r.Textures {
		if !t.IsTable {
			textures = append(textures, t.Name)
		}
	}
	written := r.text(item)
	if name := spelling(written, r.bufferNames()); name != "" {
		return Channel{Kind: BufferChannel, Name: name}
	}
	if name := spelling(written, textures); name != "" {
		return Channel{Kind: TextureChannel, Name: name}
	}
	kind := slices.Index(channelNames, Normalise(written))
	if kind < 0 {
		r.add(item.line, "a channel cannot read %.40q; use %s", written, listed(slices.Concat(channelNames, r.bufferNames(), textures)))
	}
	return Channel{Kind: ChannelKind(max(kind, 0))}
}

// checkPasses puts the passes in the order in which they run, and checks what they do with buffers.
func (r *reader) checkPasses() {
	slices.SortStableFunc(r.Passes, func(a, b Pass) int { return cmp.Compare(a.After, b.After) })
	for _, b := range r.Buffers {
		if r.FirstWriter(b.Name) < 0 {
			r.add(b.Line, "no pass writes %s; give one: writes = %[1]q", b.Name)
			return
		}
	}
	for i, p := range r.Passes {
		for _, name := range p.Writes {
			if !r.haveOneSize(name, p.Writes[0]) {
				const message = "%s and %s are written together, so they need one scale or size, and their first passes one stage"
				r.add(p.Line, message, p.Writes[0], name)
			}
		}
		// As on Shadertoy, a channel gets the last frame of a buffer that this frame has not drawn yet.
		for _, channel := range p.Channels {
			if channel.Kind == BufferChannel && r.FirstWriter(channel.Name) >= i {
				r.Buffer(channel.Name).History = true
			}
		}
	}
}

// FollowsOutput reports whether a buffer's scale is of the finished picture, and not of the scene, which may be smaller or larger.
func (m *Manifest) FollowsOutput(b *Buffer) bool {
	return b.Scale > 0 && m.Passes[m.FirstWriter(b.Name)].After == AfterTone
}

func (r *reader) haveOneSize(first, second string) bool {
	a, b := r.Buffer(first), r.Buffer(second)
	return a.Scale == b.Scale && a.Size == b.Size && r.FollowsOutput(a) == r.FollowsOutput(b)
}
