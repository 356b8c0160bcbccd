package render

import (
	"slices"
	"sync"
	"time"

	"voxelcade/shaders"
)

const (
	// A software driver takes a tenth of a second over a program, most of it at the first draw. So that a save
	// shows soon however much it changes, Offer compiles for only offerTime, and each frame for swapTime.
	offerTime = 60 * time.Millisecond
	swapTime  = 180 * time.Millisecond
	// maxFallbackPacks is how many earlier packs a variant can fall back on, before the built-in one.
	maxFallbackPacks = 32
)

// Shaders returns the pack that was last taken.
func (r *Renderer) Shaders() *shaders.Pack { return r.device.programs.newestPack() }

// Problems returns what is known to be wrong with the pack that was last offered.
func (r *Renderer) Problems() []shaders.Problem { return r.device.programs.problems }

// Swapping reports whether the last frame still drew with some programs of an earlier pack, for lack of time.
func (r *Renderer) Swapping() bool { return len(r.device.programs.replacements) > 0 }

// Offer tries a pack's passes, its effect and the first of the other programs that it changes, and takes it unless one fails.
// The rest compile when they are wanted; any that fails then stays as it was, or falls back on earlier packs.
func (r *Renderer) Offer(pack *shaders.Pack) (taken bool) {
	c := &r.device.programs
	// The program of a pass may be in no other pack.
	suspects := slices.DeleteFunc(c.failed, func(v variant) bool { return !slices.Contains(shaders.Programs(), v.source) })
	c.problems = slices.Clone(pack.Problems())
	c.warnings = slices.Clone(pack.Warnings())
	c.failed = nil
	c.untried = nil
	if len(c.problems) > 0 {
		return false
	}
	own, ok := c.linkOwnPrograms(pack)
	var replacements map[variant]replacement
	if ok {
		replacements, ok = c.prepareReplacements(pack, suspects, r.device.frameNumber)
	}
	if !ok {
		own.freeExcept(c.linkedOwnPrograms())
		return false
	}
	c.replaceOwnPrograms(own)
	freeReplacements(c.replacements)
	c.replacements = replacements
	c.untried = slices.Concat(suspects, sampleVariants())
	earlier := c.packs[:min(len(c.packs)-1, maxFallbackPacks)]
	c.packs = slices.Concat([]*shaders.Pack{pack}, earlier, []*shaders.Pack{shaders.BuiltIn()})
	for _, v := range c.linkedVariants(nil) {
		if _, isStale := replacements[v]; !isStale {
			c.noteWarnings(c.linked[v].warnings)
		}
	}
	// This also has the knobs set again, since a comment can make one without changing any code.
	r.takePack(pack)
	return true
}

// Survey tries one more of the variants that no frame has wanted, so that Problems comes to cover
// other scenes and qualities. It reports whether it found one to try.
func (r *Renderer) Survey() bool {
	c := &r.device.programs
	if len(c.problems) > 0 || r.Swapping() || !c.hasCustomPack() {
		return false
	}
	for len(c.untried) > 0 {
		v := c.untried[0]
		c.untried = c.untried[1:]
		text := expandProgram(c.newestPack(), v)
		digest := text.digest()
		if !c.soundDigests[digest] && digest != expandProgram(shaders.BuiltIn(), v).digest() {
			c.try(text, shaderPair{}).free()
			return true
		}
	}
	return false
}

// sampleVariants is a few variants of each program, taking the programs in turn.
var sampleVariants = sync.OnceValue(func() (all []variant) {
	turn := map[variant]int{}
	for _, source := range shaders.Programs() {
		for i, flags := range source.Samples() {
			v := variant{source, flags}
			all = append(all, v)
			turn[v] = i
		}
	}
	slices.SortStableFunc(all, func(a, b variant) int { return turn[a] - turn[b] })
	return all
})

// replacement is what is to take the place of a linked program.
type replacement struct {
	text   *programText
	reused shaderPair
	// linked is nil until it has been tried.
	linked *program
}

func freeReplacements(replacements map[variant]replacement) {
	for _, r := range replacements {
		r.linked.free()
	}
}

// prepareReplacements finds the linked programs that a pack changes, and links the first of those that the last frame
// used. It fails if one of them does, or if any has a fault in its files.
func (c *programCache) prepareReplacements(pack *shaders.Pack, suspects []variant, lastFrame uint64) (map[variant]replacement, bool) {
	replacements := map[variant]replacement{}
	start := time.Now()
	triedAny := false
	own := c.linkedOwnPrograms()
	for _, v := range c.linkedVariants(suspects) {
		if own[v] != nil {
			continue
		}
		r := replacement{text: expandProgram(pack, v)}
		r.reused = r.text.reusableShaders(c.linked[v])
		if r.text.leavesAlone(c.linked[v], r.reused) {
			continue
		}
		isInUse := c.linked[v].lastUsedFrame == lastFrame
		hasTime := !triedAny || time.Since(start) < offerTime
		if len(r.text.problems) > 0 || isInUse && hasTime {
			r.linked = c.try(r.text, r.reused)
			triedAny = true
			if r.linked == nil {
				freeReplacements(replacements)
				return nil, false
			}
		}
		replacements[v] = r
	}
	return replacements, true
}

// swap puts a variant's replacement in its place. If that fails to link, the old program stays.
func (c *programCache) swap(v variant) {
	r := c.replacements[v]
	delete(c.replacements, v)
	if r.linked == nil {
		r.linked = c.try(r.text, r.reused)
	}
	if r.linked != nil {
		c.linked[v].free()
		c.linked[v] = r.linked
	}
}

// dropStale frees the programs that are out of date and that a frame has not wanted.
func (c *programCache) dropStale(frameNumber uint64) {
	for v, r := range c.replacements {
		if stale := c.linked[v]; stale.lastUsedFrame != frameNumber {
			stale.free()
			r.linked.free()
			delete(c.linked, v)
			delete(c.replacements, v)
		}
	}
}

// swapBudget is the time that one frame may spend on new programs. The zero value has no limit.
type swapBudget struct {
	isLimited bool
	// deadline is set when the frame first asks, so that it always has time for one program.
	deadline time.Time
}

func (b *swapBudget) hasTime() bool {
	if !b.isLimited {
		return true
	}
	if b.deadline.IsZero() {
		b.deadline = time.Now().Add(swapTime)
	}
	return time.Now().Before(b.deadline)
}
