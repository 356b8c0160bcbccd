package live

import (
	"slices"

	"voxelcade/world"
)

// Watcher follows the chunks in which bodies are awake. What it costs depends on the anchors that move, and not on how many there are.
type Watcher struct {
	awake *Awake
	// version is the set's as of the last TakeChange.
	version uint64
	// These gather chunks between one taking and the next.
	slept, upcoming []world.Key
}

// AwakeChange is how the chunks in which bodies are awake have changed.
type AwakeChange struct {
	// Covered lists once each chunk about the anchors that have come or moved, nearest first. Some were awake already.
	Covered []world.Key
	// Slept lists the chunks that have gone to sleep, some of them more than once.
	Slept []world.Key
}

// Watch returns a watcher to which every anchor is new. Its owner must call both its methods now and then.
func (a *Awake) Watch() *Watcher {
	w := &Watcher{awake: a}
	a.watchers = append(a.watchers, w)
	return w
}

// TakeChange returns what has happened since the last call, and whether anything has.
func (w *Watcher) TakeChange() (change AwakeChange, changed bool) {
	a := w.awake
	if w.version == a.version {
		return AwakeChange{}, false
	}
	moved := slices.DeleteFunc(slices.Clone(a.anchors), func(anchor *Anchor) bool { return anchor.version <= w.version })
	change.Covered = nearestFirst(moved)
	change.Slept = slices.DeleteFunc(w.slept, func(chunk world.Key) bool { return a.Has(chunk, BodiesAwake) })
	w.slept = nil
	w.version = a.version
	return change, true
}

// TakeUpcoming returns the chunks that have become likely to wake within a second or so, which are worth prefetching.
// There are none while there is only one anchor, since a wait then holds up nobody else.
func (w *Watcher) TakeUpcoming() []world.Key {
	upcoming := w.upcoming
	w.upcoming = nil
	return upcoming
}

// announceUpcoming tells the watchers of the sleeping chunks that an anchor in some chunk would wake.
func (a *Awake) announceUpcoming(middle world.Key) {
	if len(a.anchors) < 2 {
		return
	}
	for _, offset := range offsets[BodiesAwake] {
		chunk := middle.Offset(offset.X, offset.Y, offset.Z)
		if a.Has(chunk, BodiesAwake) {
			continue
		}
		for _, w := range a.watchers {
			w.upcoming = append(w.upcoming, chunk)
		}
	}
}

// nearestFirst returns each chunk in which some anchors keep bodies awake, once, in the order of its distance from the nearest.
func nearestFirst(anchors []*Anchor) []world.Key {
	chunks := make([]world.Key, 0, len(anchors)*len(offsets[BodiesAwake]))
	listed := make(map[world.Key]bool, cap(chunks))
	for _, offset := range offsets[BodiesAwake] {
		for _, anchor := range anchors {
			chunk := anchor.middle.Offset(offset.X, offset.Y, offset.Z)
			if !listed[chunk] {
				listed[chunk] = true
				chunks = append(chunks, chunk)
			}
		}
	}
	return chunks
}
