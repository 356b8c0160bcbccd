package render

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/shaders"
)

const (
	// A software driver takes a tenth of a second over a program, most of it at the first draw. So that a save
	// shows soon however much it changes, Offer compiles for trialTime, and each frame for swapTime.
	trialTime, swapTime = 60 * time.Millisecond, 180 * time.Millisecond
	// maxPacks is how many earlier packs a variant can fall back on, before the built-in one.
	maxPacks = 32
)

// successor is what is to replace a program.
type successor struct {
	*recipe
	kept  [2]stage
	ready *program // if it has been linked
}

// programs compiles each variant when it is first used, from the newest pack in which it is sound.
type programs struct {
	packs  []*shaders.Pack // that have been taken, newest first; the last is built in
	linked map[variant]*program
	labels bool
	matrix mgl32.Mat4 // a matrix on its way to the driver, kept here so that it is not allocated

	waiting map[variant]successor
	paced   bool // this frame stops taking those at swapBy
	swapBy  time.Time

	problems []shaders.Problem
	failed   []variant       // those that the problems came from
	untried  []variant       // of the newest pack
	sound    map[uint64]bool // digests that are known to link

	turned map[string]shaders.Value
	turns  int
}

func (ps *programs) init(labels bool) {
	*ps = programs{
		packs: []*shaders.Pack{shaders.BuiltIn()}, linked: map[variant]*program{}, waiting: map[variant]successor{}, labels: labels,
		sound: map[uint64]bool{}, turned: map[string]shaders.Value{},
	}
}

func (ps *programs) free() {
	dismiss(ps.waiting)
	for _, p := range ps.linked {
		p.free()
	}
}

func dismiss(successors map[variant]successor) {
	for _, s := range successors {
		s.ready.free()
	}
}

// try links a recipe, and notes how it went.
func (ps *programs) try(r *recipe, kept [2]stage) *program {
	p, problems := r.link(kept, ps.labels)
	if p != nil && kept[0].id+kept[1].id == 0 {
		ps.sound[r.digest()] = true
	} else if p == nil && !slices.Contains(ps.failed, r.variant) {
		ps.problems = shaders.Merge(ps.problems, problems)
		ps.failed = append(ps.failed, r.variant)
	}
	return p
}

// current returns the program to draw a variant with. It fails only if the driver refuses even the built-in one.
func (ps *programs) current(v variant) (p *program, err error) {
	p = ps.linked[v]
	if s, waits := ps.waiting[v]; waits && ps.maySwap() {
		delete(ps.waiting, v)
		if s.ready == nil {
			s.ready = ps.try(s.recipe, s.kept)
		}
		if s.ready != nil {
			p.free()
			p, ps.linked[v] = s.ready, s.ready
		}
	} else if p == nil {
		p, err = ps.latest(v)
		ps.linked[v] = p
	}
	return p, err
}

// maySwap reports whether this frame has time for another new program. It always has for one.
func (ps *programs) maySwap() bool {
	if ps.paced && ps.swapBy.IsZero() {
		ps.swapBy = time.Now().Add(swapTime)
	}
	return !ps.paced || time.Now().Before(ps.swapBy)
}

// sweep drops the programs that are out of date and that a frame has not wanted.
func (ps *programs) sweep(frame uint64) {
	for v, s := range ps.waiting {
		if old := ps.linked[v]; old.used != frame {
			old.free()
			s.ready.free()
			delete(ps.linked, v)
			delete(ps.waiting, v)
		}
	}
}

// latest links a variant for the first time.
func (ps *programs) latest(v variant) (*program, error) {
	tried := newRecipe(ps.packs[0], v)
	p := ps.try(tried, [2]stage{})
	for i := 1; p == nil && i < len(ps.packs); i++ {
		if older := newRecipe(ps.packs[i], v); older.digest() != tried.digest() {
			p, _ = older.link([2]stage{}, ps.labels)
			tried = older
		}
	}
	if p == nil {
		_, problems := tried.link([2]stage{}, false)
		return &program{}, fmt.Errorf("the graphics driver cannot compile a built-in shader (%v); update the driver", problems)
	}
	return p, nil
}

// excuse lists an OpenGL error among the problems of the pack in use. It reports whether there is such a pack.
func (ps *programs) excuse(code uint32) bool {
	if ps.packs[0] == shaders.BuiltIn() {
		return false
	}
	ps.problems = shaders.Merge(ps.problems, []shaders.Problem{{File: "shaders", Line: 1, Message: fmt.Sprintf("the driver reported OpenGL error 0x%04x while drawing with them", code)}})
	return true
}

// Shaders returns the pack that was last taken.
func (r *Renderer) Shaders() *shaders.Pack { return r.programs.packs[0] }

// Swapping reports whether the last frame still drew with some programs of an earlier pack, for lack of time.
func (r *Renderer) Swapping() bool { return len(r.programs.waiting) > 0 }

// Problems returns what is known to be wrong with the pack that was last offered.
func (r *Renderer) Problems() []shaders.Problem { return r.programs.problems }

// Offer tries a pack on the first of the programs that it changes, and takes it unless one fails. The
// others compile when they are wanted; any that fails then stays as it was, or falls back on earlier packs.
func (r *Renderer) Offer(pack *shaders.Pack) (taken bool) {
	ps := &r.programs
	suspects := r.programs.failed
	start := time.Now()
	ps.problems = nil
	ps.failed = nil
	ps.untried = nil
	successors, tried := map[variant]successor{}, false
	for _, v := range ps.inOrder(suspects) {
		s := successor{recipe: newRecipe(pack, v)}
		s.kept = s.spares(ps.linked[v])
		if s.kept[0].id != 0 && s.kept[1].id != 0 {
			continue
		}
		if len(s.problems) > 0 || ps.linked[v].used == r.frame && (!tried || time.Since(start) < trialTime) {
			s.ready = ps.try(s.recipe, s.kept)
			tried = true
			if s.ready == nil {
				dismiss(successors)
				return false
			}
		}
		successors[v] = s
	}
	dismiss(ps.waiting)
	ps.packs = slices.Concat([]*shaders.Pack{pack}, ps.packs[:min(len(ps.packs)-1, maxPacks)], ps.packs[len(ps.packs)-1:])
	ps.waiting, ps.untried = successors, slices.Concat(suspects, samples())
	ps.turns++ // a comment can make a knob without changing any code
	return true
}

// inOrder lists the linked variants, those that are suspect first, so that a mistake always gets the same message.
func (ps *programs) inOrder(suspects []variant) []variant {
	programs := shaders.Programs()
	rank := func(v variant) int64 {
		if i := slices.Index(suspects, v); i >= 0 {
			return int64(i - len(suspects))
		}
		return int64(slices.Index(programs, v.source))<<32 | int64(v.flags)
	}
	return slices.SortedFunc(maps.Keys(ps.linked), func(a, b variant) int { return cmp.Compare(rank(a), rank(b)) })
}

// samples is a few variants of each program, taking the programs in turn.
var samples = sync.OnceValue(func() (all []variant) {
	rank := map[variant]int{}
	for _, source := range shaders.Programs() {
		for i, flags := range source.Samples() {
			all = append(all, variant{source, flags})
			rank[variant{source, flags}] = i
		}
	}
	slices.SortStableFunc(all, func(a, b variant) int { return rank[a] - rank[b] })
	return all
})

// Survey tries one more of the variants that no frame has wanted, so that Problems comes to cover
// other scenes and qualities. It reports whether it found one to try.
func (r *Renderer) Survey() bool {
	ps := &r.programs
	for len(ps.untried) > 0 && len(ps.problems) == 0 && !r.Swapping() && ps.packs[0] != shaders.BuiltIn() {
		v := ps.untried[0]
		ps.untried = ps.untried[1:]
		if now := newRecipe(ps.packs[0], v); !ps.sound[now.digest()] && now.digest() != newRecipe(shaders.BuiltIn(), v).digest() {
			ps.try(now, [2]stage{}).free()
			return true
		}
	}
	return false
}

// Check compiles and links one variant of a program, and returns what is wrong with it.
func (r *Renderer) Check(pack *shaders.Pack, source *shaders.Program, flags shaders.Flags) []shaders.Problem {
	p, problems := newRecipe(pack, variant{source, flags}).link([2]stage{}, false)
	p.free()
	return problems
}
