package render

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/shaders"
)

// programCache compiles each variant when it is first used, from the newest pack in which it is sound.
type programCache struct {
	// packs is those that have been taken, newest first. The last is the built-in one.
	packs     []*shaders.Pack
	linked    map[variant]*program
	hasLabels bool

	// replacements are for the linked programs that the newest pack changes.
	replacements map[variant]replacement
	swapBudget   swapBudget

	// problems is what is wrong with the pack that was last offered, and failed is the variants in which they showed.
	problems []shaders.Problem
	failed   []variant
	warnings []shaders.Problem
	// untried is the variants of the newest pack that Survey has yet to try.
	untried []variant
	// soundDigests has the texts that are known to link.
	soundDigests map[uint64]bool

	// knobValues stand in for those in the files. knobVersion rises whenever either may have changed.
	knobValues  map[string]shaders.Value
	knobVersion int
	// options has the values of the newest pack's.
	options []shaders.Knob
}

func (c *programCache) init(hasLabels bool) {
	*c = programCache{
		packs:        []*shaders.Pack{shaders.BuiltIn()},
		linked:       map[variant]*program{},
		hasLabels:    hasLabels,
		replacements: map[variant]replacement{},
		soundDigests: map[uint64]bool{},
		knobValues:   map[string]shaders.Value{},
		knobVersion:  1, // A new program is at 0, and so out of date.
	}
}

func (c *programCache) free() {
	freeReplacements(c.replacements)
	for _, p := range c.linked {
		p.free()
	}
}

func (c *programCache) newestPack() *shaders.Pack { return c.packs[0] }

func (c *programCache) hasCustomPack() bool { return c.newestPack() != shaders.BuiltIn() }

// current returns the program to draw a variant with. It fails only if the driver refuses even the built-in one.
func (c *programCache) current(v variant) (*program, error) {
	if c.linked[v] == nil {
		p, err := c.linkNewestSound(v)
		c.linked[v] = p
		return p, err
	}
	if _, isStale := c.replacements[v]; isStale && c.swapBudget.hasTime() {
		c.swap(v)
	}
	return c.linked[v], nil
}

// linkNewestSound links a variant for the first time.
func (c *programCache) linkNewestSound(v variant) (*program, error) {
	lastTried := expandProgram(c.newestPack(), v)
	if p := c.try(lastTried, shaderPair{}); p != nil {
		return p, nil
	}
	for _, pack := range c.packs[1:] {
		older := expandProgram(pack, v)
		if older.digest() == lastTried.digest() {
			continue
		}
		if p, _ := c.link(older, shaderPair{}); p != nil {
			return p, nil
		}
		lastTried = older
	}
	_, problems := lastTried.link(shaderPair{})
	return &program{}, fmt.Errorf("the graphics driver cannot compile a built-in shader (%v); update the driver", problems)
}

// try links a program of the pack that was last offered, and notes how that went. It returns nil if it fails.
func (c *programCache) try(text *programText, reused shaderPair) *program {
	p, problems := c.link(text, reused)
	if p != nil {
		c.noteWarnings(p.warnings)
	}
	if p != nil && reused.isEmpty() && len(p.warnings) == 0 {
		c.soundDigests[text.digest()] = true
	}
	if p == nil && !slices.Contains(c.failed, text.variant) {
		c.problems = shaders.Merge(c.problems, problems)
		c.failed = append(c.failed, text.variant)
	}
	return p
}

// link links a program, and names it for a graphics debugger.
func (c *programCache) link(text *programText, reused shaderPair) (*program, []shaders.Problem) {
	p, problems := text.link(reused)
	if p != nil && c.hasLabels {
		name := text.String()
		gl.ObjectLabel(gl.PROGRAM, p.id, int32(len(name)), bytesOf(name))
	}
	return p, problems
}

// blamePack lists an OpenGL error among the problems of the pack in use.
func (c *programCache) blamePack(code uint32) {
	message := fmt.Sprintf("the driver reported OpenGL error 0x%04x while drawing with them", code)
	c.problems = shaders.Merge(c.problems, []shaders.Problem{{File: "shaders", Line: 1, Message: message}})
}

// updateKnobs gives the program in use the values of the knobs, unless it has them already.
func (c *programCache) updateKnobs(p *program) {
	if p.knobVersion == c.knobVersion {
		return
	}
	p.knobVersion = c.knobVersion
	for _, k := range c.newestPack().Knobs() {
		value, isTurned := c.knobValues[k.Uniform]
		if !isTurned {
			value = k.Value
		}
		p.setKnob(&k, value)
	}
	for _, option := range c.options {
		p.setKnob(&option, option.Value)
	}
}

// linkedVariants lists them in a fixed order, so that a mistake always gets the same message. The suspects come first.
func (c *programCache) linkedVariants(suspects []variant) []variant {
	var ordered []variant
	for _, v := range suspects {
		if c.linked[v] != nil {
			ordered = append(ordered, v)
		}
	}
	programs := c.newestPack().Programs()
	sorted := slices.SortedFunc(maps.Keys(c.linked), func(a, b variant) int {
		byProgram := cmp.Compare(slices.Index(programs, a.source), slices.Index(programs, b.source))
		return cmp.Or(byProgram, cmp.Compare(a.flags, b.flags))
	})
	others := slices.DeleteFunc(sorted, func(v variant) bool { return slices.Contains(suspects, v) })
	return append(ordered, others...)
}

// Programs names the variants that are compiled, each as its program and its macros.
func (r *Renderer) Programs() (names []string) {
	for _, v := range r.device.programs.linkedVariants(nil) {
		names = append(names, v.String())
	}
	return names
}

// Turn gives a knob a value in place of the one in its file, or with nil, that one again.
func (r *Renderer) Turn(name string, v *shaders.Value) {
	c := &r.device.programs
	delete(c.knobValues, name)
	if v != nil {
		c.knobValues[name] = *v
	}
	c.knobVersion++
}

// Check compiles and links one variant of a program, and returns what is wrong with it. It adds to Warnings.
func (r *Renderer) Check(pack *shaders.Pack, source *shaders.Program, flags shaders.Flags) []shaders.Problem {
	p, problems := expandProgram(pack, variant{source, flags}).link(shaderPair{})
	if p != nil {
		r.device.programs.noteWarnings(p.warnings)
	}
	p.free()
	return problems
}
