package creatures

import (
	"slices"

	"voxelcade/world"
)

// chunksWokenPerTick is how many chunks with creatures are woken in one tick for each player. Each may have to be generated.
const chunksWokenPerTick = 2

// Records is where creatures are saved while they sleep, by the corner of their chunk.
// A chunk that has a record, even an empty one, is never given new creatures again.
type Records interface {
	Load(at world.Pos) (saved []SavedCreature, found bool)
	Store(at world.Pos, saved []SavedCreature)
}

// region wakes the creatures of the chunks that enter the awake set, and puts to sleep those of the chunks that leave it.
type region struct {
	env     *environment
	spawner spawner
	records Records

	woken map[world.Key]*wokenChunk
	// waiting is the chunks that may still have to be woken, nearest first, as of awakeVersion.
	waiting      []world.Key
	awakeVersion uint64
}

type wokenChunk struct {
	// needsRecord says that it has had creatures, or may have had.
	needsRecord bool
	// unknown holds its creatures whose species the content lacks.
	unknown []SavedCreature
}

func newRegion(env *environment, spawner spawner, records Records) *region {
	return &region{env: env, spawner: spawner, records: records, woken: map[world.Key]*wokenChunk{}}
}

func (r *region) hasWoken(chunk world.Key) bool { return r.woken[chunk] != nil }

// isWaitingNear reports whether any chunk within some chunks of one is still to be woken.
func (r *region) isWaitingNear(middle world.Key, chunks int64) bool {
	return slices.ContainsFunc(r.waiting, func(k world.Key) bool {
		return max(abs(k.X-middle.X), abs(k.Y-middle.Y), abs(k.Z-middle.Z)) <= chunks
	})
}

// followAwakeSet puts to sleep the chunks that have left it, and wakes some that have entered it.
// The budget counts only the chunks that need a record.
func (r *region) followAwakeSet(budget int) {
	if version := r.env.awake.Version(); version != r.awakeVersion {
		r.awakeVersion = version
		r.waiting = r.env.awake.NearestFirst()
		r.sleepChunksOutside()
	}
	for len(r.waiting) > 0 && budget > 0 {
		chunk := r.waiting[0]
		r.waiting = r.waiting[1:]
		if r.hasWoken(chunk) {
			continue
		}
		r.wake(chunk)
		if r.woken[chunk].needsRecord {
			budget--
		}
	}
}

func (r *region) sleepChunksOutside() {
	for chunk := range r.woken {
		if !r.env.isAwake(chunk) {
			r.store(chunk)
			delete(r.woken, chunk)
		}
	}
	*r.env.crowd = slices.DeleteFunc(*r.env.crowd, func(c Creature) bool { return !r.env.isAwake(chunkOf(c.Feet)) })
}

// wake adds to the crowd the creatures of a chunk that has not been woken.
func (r *region) wake(chunk world.Key) {
	sleepers, needsRecord := r.sleepersIn(chunk)
	woken := &wokenChunk{needsRecord: needsRecord}
	r.woken[chunk] = woken
	for _, saved := range sleepers {
		if known := r.env.wakeCreature(saved); !known {
			woken.unknown = append(woken.unknown, saved)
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

// store writes the record of a chunk that has been woken.
func (r *region) store(chunk world.Key) {
	woken := r.woken[chunk]
	record := append([]SavedCreature{}, woken.unknown...)
	crowd := *r.env.crowd
	for i := range crowd {
		if c := &crowd[i]; c.chunk == chunk && c.Alive() {
			record = append(record, c.saved())
		}
	}
	if woken.needsRecord || len(record) > 0 {
		r.records.Store(chunk.Origin(), record)
	}
}

func (r *region) save() {
	for chunk, woken := range r.woken {
		if woken.needsRecord {
			r.store(chunk)
		}
	}
}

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
	r.woken[chunk].needsRecord = true
	return true
}
