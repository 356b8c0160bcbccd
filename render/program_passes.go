package render

import (
	"maps"
	"slices"

	"voxelcade/shaders"
)

// The programs of a pack's passes and of its effect belong with its manifest. They are all linked before the pack
// is taken, and never fall back on another pack's.

// ownPrograms is those of one pack.
type ownPrograms map[variant]*program

// linkedOwnPrograms returns those of the pack in use.
func (c *programCache) linkedOwnPrograms() ownPrograms {
	linked := ownPrograms{}
	for _, source := range c.newestPack().OwnPrograms() {
		linked[variant{source: source}] = c.linked[variant{source: source}]
	}
	return linked
}

// ofFile returns the program of a fragment shader, or nil.
func (own ownPrograms) ofFile(fragment string) *program {
	for v, p := range own {
		if v.source.Fragment == fragment {
			return p
		}
	}
	return nil
}

// freeExcept frees those that another pack does not share.
func (own ownPrograms) freeExcept(kept ownPrograms) {
	shared := slices.Collect(maps.Values(kept))
	for _, p := range own {
		if !slices.Contains(shared, p) {
			p.free()
		}
	}
}

// linkOwnPrograms shares with the pack in use the programs that have not changed. It goes on after a failure, to find every problem.
func (c *programCache) linkOwnPrograms(pack *shaders.Pack) (own ownPrograms, ok bool) {
	inUse := c.linkedOwnPrograms()
	own = ownPrograms{}
	ok = true
	for _, source := range pack.OwnPrograms() {
		text := expandProgram(pack, variant{source: source})
		p := inUse.ofFile(source.Fragment)
		var reused shaderPair
		if p != nil {
			reused = text.reusableShaders(p)
		}
		if p == nil || !text.leavesAlone(p, reused) {
			p = c.try(text, reused)
		}
		own[text.variant] = p
		ok = ok && p != nil
	}
	return own, ok
}

// replaceOwnPrograms must come before the new pack is made the newest.
func (c *programCache) replaceOwnPrograms(own ownPrograms) {
	older := c.linkedOwnPrograms()
	older.freeExcept(own)
	for v := range older {
		delete(c.linked, v)
	}
	maps.Copy(c.linked, own)
}

// Warnings returns what is known to be in vain or unset in the pack that was last offered. The list only grows until the next offer.
func (r *Renderer) Warnings() []shaders.Problem { return r.device.programs.warnings }

func (c *programCache) noteWarnings(warnings []shaders.Problem) {
	for _, warning := range warnings {
		if !slices.Contains(c.warnings, warning) {
			c.warnings = append(c.warnings, warning)
		}
	}
}
