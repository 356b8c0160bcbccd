package render

import (
	"fmt"
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/shaders"
)

// maxPacks is how many earlier packs a variant can fall back on, before the built-in one.
const maxPacks = 32

// programs compiles each variant when it is first used, from the newest pack in which it is sound.
type programs struct {
	packs  []*shaders.Pack // that have been taken, newest first; the last is built in
	linked map[variant]*program
	labels bool
	matrix mgl32.Mat4 // a matrix on its way to the driver, kept here so that it is not allocated

	problems []shaders.Problem
	failed   []variant       // those that the problems came from
	untried  []variant       // of the newest pack
	sound    map[uint64]bool // digests that are known to link

	turned map[string]shaders.Value
	turns  int
}

func (ps *programs) init(labels bool) {
	*ps = programs{
		packs: []*shaders.Pack{shaders.BuiltIn()}, linked: map[variant]*program{}, labels: labels,
		sound: map[uint64]bool{}, turned: map[string]shaders.Value{},
	}
}

func (ps *programs) free() {
	for _, p := range ps.linked {
		p.free()
	}
}

// try links a recipe, and notes how it went.
func (ps *programs) try(r *recipe) *program {
	p, problems := r.link(ps.labels)
	if p != nil {
		ps.sound[r.digest] = true
	} else if !slices.Contains(ps.failed, r.variant) {
		ps.problems, ps.failed = shaders.Merge(ps.problems, problems), append(ps.failed, r.variant)
	}
	return p
}

// latest links a variant for the first time. It fails only if the driver refuses even the built-in one.
func (ps *programs) latest(v variant) (*program, error) {
	tried := newRecipe(ps.packs[0], v)
	p := ps.try(tried)
	for i := 1; p == nil && i < len(ps.packs); i++ {
		if older := newRecipe(ps.packs[i], v); older.digest != tried.digest {
			p, _ = older.link(ps.labels)
			tried = older
		}
	}
	if p == nil {
		_, problems := tried.link(false)
		return &program{}, fmt.Errorf("the graphics driver cannot compile a built-in shader (%v); update the driver", problems)
	}
	return p, nil
}

// excuse reports whether an OpenGL error may be the fault of a pack, which must never end the game.
func (ps *programs) excuse(code uint32) bool {
	if ps.packs[0] == shaders.BuiltIn() {
		return false
	}
	ps.problems = shaders.Merge(ps.problems, []shaders.Problem{{File: "shaders", Line: 1, Message: fmt.Sprintf("the driver reported OpenGL error 0x%04x while drawing with them", code)}})
	return true
}

// Shaders returns the pack that was last taken.
func (r *Renderer) Shaders() *shaders.Pack { return r.programs.packs[0] }

// Problems returns what is known to be wrong with the pack that was last offered.
func (r *Renderer) Problems() []shaders.Problem { return r.programs.problems }

// Offer takes a pack if all that the last frame drew with is sound in it, and otherwise changes
// nothing. The other variants compile when they are wanted, and fall back on earlier packs.
func (r *Renderer) Offer(pack *shaders.Pack) (taken bool) {
	ps, suspects := &r.programs, r.programs.failed
	ps.problems, ps.failed, ps.untried = nil, nil, nil
	fresh := map[variant]*program{} // nil for those that are out of date, and not wanted now
	for _, v := range ps.inOrder() {
		switch old, now := ps.linked[v], newRecipe(pack, v); {
		case old.digest == now.digest:
		case old.used != r.frame:
			fresh[v] = nil
		default:
			if fresh[v] = ps.try(now); fresh[v] == nil {
				for _, p := range fresh {
					p.free()
				}
				return false
			}
		}
	}
	for v, p := range fresh {
		ps.linked[v].free()
		if delete(ps.linked, v); p != nil {
			p.used, ps.linked[v] = r.frame, p
		}
	}
	ps.packs = slices.Concat([]*shaders.Pack{pack}, ps.packs[:min(len(ps.packs)-1, maxPacks)], ps.packs[len(ps.packs)-1:])
	ps.turns++ // a comment can make a knob without changing any code
	ps.untried = slices.Concat(suspects, samples())
	return true
}

// inOrder lists the linked variants so that a mistake always gets the same message.
func (ps *programs) inOrder() (all []variant) {
	for _, source := range shaders.Programs() {
		first := len(all)
		for v := range ps.linked {
			if v.source == source {
				all = append(all, v)
			}
		}
		slices.SortFunc(all[first:], func(a, b variant) int { return int(a.flags) - int(b.flags) })
	}
	return all
}

// samples is a few variants of each program, taking the programs in turn.
var samples = sync.OnceValue(func() (all []variant) {
	rank := map[variant]int{}
	for _, source := range shaders.Programs() {
		for i, flags := range source.Samples() {
			all, rank[variant{source, flags}] = append(all, variant{source, flags}), i
		}
	}
	slices.SortStableFunc(all, func(a, b variant) int { return rank[a] - rank[b] })
	return all
})

// Survey tries one more of the variants that no frame has wanted, so that Problems comes to cover
// other scenes and qualities. It reports whether any are left.
func (r *Renderer) Survey() (more bool) {
	ps := &r.programs
	for len(ps.untried) > 0 && len(ps.problems) == 0 {
		v := ps.untried[0]
		ps.untried = ps.untried[1:]
		if now := newRecipe(ps.packs[0], v); !ps.sound[now.digest] && now.digest != newRecipe(shaders.BuiltIn(), v).digest {
			ps.try(now).free()
			return true
		}
	}
	return false
}

// Check compiles and links one variant of a program, and returns what is wrong with it.
func (r *Renderer) Check(pack *shaders.Pack, source *shaders.Program, flags shaders.Flags) []shaders.Problem {
	p, problems := newRecipe(pack, variant{source, flags}).link(false)
	p.free()
	return problems
}
