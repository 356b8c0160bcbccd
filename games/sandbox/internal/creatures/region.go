package creatures

import (
	"slices"

	"voxelcade/world"
	"voxelcade/world/live"
)

// chunksWokenPerTick returns how many chunks with creatures are woken in one tick. Each may have to be generated.
// A player who runs uncovers about two in a second.
func chunksWokenPerTick(players int) int {
	const least, playersPerChunk = 2, 24
	return least + players/playersPerChunk
}

// Records is where creatures are saved while they sleep, by the corner of their chunk.
// A chunk that has a record, even an empty one, is never given new creatures again.
type Records interface {
	Load(at world.Pos) (saved []SavedCreature, found bool)
	// Store may keep the slice, which nobody changes afterwards.
	Store(at world.Pos, saved []SavedCreature)
	// Prefetch says that a Load is likely soon.
	Prefetch(at world.Pos)
}

// region wakes the creatures of the chunks that enter the awake set, and puts to sleep those of the chunks that leave it.
type region struct {
	env     *environment
	spawner spawner
	records Records

	woken map[world.Key]bool
	// peopled is those of the woken chunks that need a record: they have had creatures, or may have had.
	peopled map[world.Key]*peopledChunk
	// waiting is the chunks that may still have to be woken. Those about the player who moved last come first, nearest first.
	waiting []world.Key
	watcher *live.Watcher
}

type peopledChunk struct {
	// unknown holds its creatures whose species the content lacks.
	unknown []SavedCreature
	// stored is what its record was last given, or nil. gathered is what it is about to be given.
	stored, gathered []SavedCreature
}

func newRegion(env *environment, spawner spawner, records Records) *region {
	return &region{
		env:     env,
		spawner: spawner,
		records: records,
		woken:   map[world.Key]bool{},
		peopled: map[world.Key]*peopledChunk{},
		watcher: env.awake.Watch(),
	}
}

func (r *region) hasWoken(chunk world.Key) bool { return r.woken[chunk] }

// isWaitingNear reports whether any chunk within some chunks of one is still to be woken.
func (r *region) isWaitingNear(middle world.Key, chunks int64) bool {
	return slices.ContainsFunc(r.waiting, func(k world.Key) bool {
		return max(abs(k.X-middle.X), abs(k.Y-middle.Y), abs(k.Z-middle.Z)) <= chunks
	})
}

// followAwakeSet puts to sleep the chunks that have left it, and wakes some that have entered it.
// The budget counts only the chunks that need a record.
func (r *region) followAwakeSet(budget int) {
	for _, chunk := range r.watcher.TakeUpcoming() {
		r.records.Prefetch(chunk.Origin())
		r.spawner.prefetch(chunk)
	}
	if change, changed := r.watcher.TakeChange(); changed {
		r.queue(change.Covered)
		r.sleep(change.Slept)
	}
	for len(r.waiting) > 0 && budget > 0 {
		chunk := r.waiting[0]
		r.waiting = r.waiting[1:]
		if r.hasWoken(chunk) {
			continue
		}
		r.wake(chunk)
		if r.peopled[chunk] != nil {
			budget--
		}
	}
}

// queue puts some chunks at the head of those that wait, and drops any of the rest that need not.
func (r *region) queue(first []world.Key) {
	if len(r.waiting) > 0 {
		isFirst := make(map[world.Key]bool, len(first))
		for _, chunk := range first {
			isFirst[chunk] = true
		}
		r.waiting = slices.DeleteFunc(r.waiting, func(chunk world.Key) bool {
			return isFirst[chunk] || r.hasWoken(chunk) || !r.env.isAwake(chunk)
		})
	}
	r.waiting = slices.Concat(first, r.waiting)
}

// sleep stores the creatures of some chunks, and takes them out of the crowd.
func (r *region) sleep(chunks []world.Key) {
	leaving := map[world.Key]*peopledChunk{}
	for _, chunk := range chunks {
		if peopled := r.peopled[chunk]; peopled != nil {
			leaving[chunk] = peopled
		}
		delete(r.peopled, chunk)
		delete(r.woken, chunk)
	}
	if len(leaving) == 0 {
		return
	}
	r.store(leaving)
	*r.env.crowd = slices.DeleteFunc(*r.env.crowd, func(c Creature) bool { return leaving[chunkOf(c.Feet)] != nil })
	r.env.index.invalidate()
}

// wake adds to the crowd the creatures of a chunk that has not been woken.
func (r *region) wake(chunk world.Key) {
	r.woken[chunk] = true
	sleepers, needsRecord := r.sleepersIn(chunk)
	if !needsRecord {
		return
	}
	peopled := new(peopledChunk)
	r.peopled[chunk] = peopled
	for _, saved := range sleepers {
		if known := r.env.wakeCreature(saved); !known {
			peopled.unknown = append(peopled.unknown, saved)
		}
	}
}

// sleepersIn returns the creatures of a chunk that has not been woken: those of its record, or else those that the seed gives it.
func (r *region) sleepersIn(chunk world.Key) (sleepers []SavedCreature, needsRecord bool) {
	sleepers, needsRecord = r.records.Load(chunk.Origin())
	if !needsRecord {
		sleepers, needsRecord = r.spawner.populate(chunk)
	}
	isElsewhere := func(saved SavedCreature) bool { return chunkOf(saved.Feet) != chunk }
	return slices.DeleteFunc(sleepers, isElsewhere), needsRecord
}

// store writes the records of some chunks that have been woken, but for those that have not changed.
func (r *region) store(chunks map[world.Key]*peopledChunk) {
	for _, peopled := range chunks {
		peopled.gathered = append(peopled.gathered[:0], peopled.unknown...)
	}
	crowd := *r.env.crowd
	for i := range crowd {
		c := &crowd[i]
		if peopled := chunks[c.chunk]; peopled != nil && c.Alive() {
			peopled.gathered = append(peopled.gathered, c.saved())
		}
	}
	for chunk, peopled := range chunks {
		if peopled.stored == nil || !slices.Equal(peopled.stored, peopled.gathered) {
			peopled.stored = append([]SavedCreature{}, peopled.gathered...)
			r.records.Store(chunk.Origin(), peopled.stored)
		}
	}
}

func (r *region) save() { r.store(r.peopled) }

// trackCreatures sees that each creature's chunk has been woken and will have a record,
// and puts to sleep any creature that has left the awake set. It shows each boss to a function first.
func (r *region) trackCreatures(noteBoss func(*Creature)) {
	// Waking a chunk adds to the crowd, and those are tracked too.
	crowd := r.env.crowd
	for i := 0; i < len(*crowd); {
		c := &(*crowd)[i]
		if c.isBoss() {
			noteBoss(c)
		}
		if r.track(c) {
			i++
		} else {
			*crowd = slices.Delete(*crowd, i, i+1)
			r.env.index.invalidate()
		}
	}
}

func (r *region) track(c *Creature) (staysAwake bool) {
	chunk := chunkOf(c.Feet)
	if c.tracked && chunk == c.chunk {
		return true
	}
	if !r.env.isAwake(chunk) {
		if c.Alive() {
			sleepers, _ := r.sleepersIn(chunk)
			r.records.Store(chunk.Origin(), append(sleepers, c.saved()))
		}
		return false
	}
	c.chunk = chunk
	c.tracked = true
	if !r.hasWoken(chunk) {
		r.wake(chunk)
	}
	if r.peopled[chunk] == nil {
		r.peopled[chunk] = new(peopledChunk)
	}
	return true
}
