package creatures

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
)

// wakesATick is how many chunks with creatures are woken in one tick for each player. Each may have to be generated.
const wakesATick = 2

// Records is where creatures are kept while they sleep, by the corner of their chunk. A chunk
// that has a record, even an empty one, has been settled and is never given creatures again.
type Records interface {
	Load(at world.Pos) (kept []SavedCreature, found bool)
	Store(at world.Pos, kept []SavedCreature)
}

// Kept is a creature as it is saved.
type SavedCreature struct {
	// Species is an ID. A creature whose species the content lacks stays in its record, and never wakes.
	Species string     `json:"kind"`
	ID      uint64     `json:"id,string"`
	Herd    uint64     `json:"herd,string"`
	Young   bool       `json:"young,omitempty"`
	Feet    mgl64.Vec3 `json:"feet"`
	Yaw     float64    `json:"yaw"`
	Health  float64    `json:"health"`
	Home    mgl64.Vec3 `json:"home"`
	Fed     float64    `json:"fed"`
	Drank   float64    `json:"drank"`
	Trekked float64    `json:"trekked"`
}

func (c *Creature) keep() SavedCreature {
	return SavedCreature{c.Species.ID, c.ID, c.Herd, c.Young, c.Feet, c.Yaw, c.Health, c.home, c.fed, c.drank, c.trekked}
}

// Add wakes a creature, and reports whether the content has its species.
func (l *Population) Add(k SavedCreature) bool {
	species, known := l.content.FindSpecies(k.Species)
	if !known {
		return false
	}
	c := Creature{ID: k.ID, Species: species, Herd: k.Herd, Young: k.Young, Feet: k.Feet, Yaw: k.Yaw, TicksSinceHurt: mendAfter}
	c.mind = &mind{home: k.Home, fed: k.Fed, drank: k.Drank, trekked: k.Trekked, chunk: chunkOf(c.Feet)}
	c.Health = min(max(k.Health, 1), c.FullHealth())
	c.Stage = c.stageOf(c.Health)
	if species.Role == content.Boss || l.bedtime(&c) {
		c.Action = Sleep
	}
	l.Crowd = append(l.Crowd, c)
	return true
}

// region is the part of the awake set whose creatures have been woken so far.
type region struct {
	// awake is true for the chunks that have, or need, a record.
	awake map[world.Key]bool
	// unknown holds the creatures of those chunks whose species the content lacks.
	unknown map[world.Key][]SavedCreature
	// waiting is the chunks that may still have to be woken, nearest first, as of one version of the set.
	waiting []world.Key
	version uint64
}

func (l *Population) covers(k world.Key) bool { return l.awake.Has(k, live.BodiesAwake) }

// Covers reports whether creatures are awake at a point.
func (l *Population) Covers(p mgl64.Vec3) bool { return l.covers(chunkOf(p)) }

func chunkOf(p mgl64.Vec3) world.Key { return physics.BlockAt(p).Key(0) }

// WakeAll wakes the creatures of every chunk in the awake set at once, where a Tick wakes a few.
func (l *Population) WakeAll(now TickInput) {
	l.now = now
	l.follow(math.MaxInt)
}

// follow puts to sleep the chunks that have left the awake set, and wakes up to some that have entered it.
func (l *Population) follow(most int) {
	r := &l.region
	if r.version != l.awake.Version() {
		r.version = l.awake.Version()
		r.waiting = l.awake.NearestFirst()
		l.sleepUncovered()
	}
	for len(r.waiting) > 0 && most > 0 {
		if l.wake(r.waiting[0]) {
			most--
		}
		r.waiting = r.waiting[1:]
	}
}

func (l *Population) sleepUncovered() {
	for k := range l.region.awake {
		if !l.covers(k) {
			l.store(k)
			delete(l.region.awake, k)
			delete(l.region.unknown, k)
		}
	}
	l.Crowd = slices.DeleteFunc(l.Crowd, func(c Creature) bool { return !l.Covers(c.Feet) })
}

// wake brings a chunk's creatures to life, unless they are. It reports whether there may have been any.
func (l *Population) wake(k world.Key) (settled bool) {
	if _, awake := l.region.awake[k]; awake {
		return false
	}
	kept, settled := l.residents(k)
	l.region.awake[k] = settled
	for _, one := range kept {
		if !l.Add(one) {
			l.region.unknown[k] = append(l.region.unknown[k], one)
		}
	}
	return settled
}

// residents returns the creatures of a chunk that is not awake, and whether it is one that needs a record.
func (l *Population) residents(k world.Key) ([]SavedCreature, bool) {
	if kept, found := l.records.Load(k.Origin()); found {
		return slices.DeleteFunc(kept, func(one SavedCreature) bool { return chunkOf(one.Feet) != k }), true
	}
	return l.natives(k)
}

// store writes the record of a chunk that is awake.
func (l *Population) store(k world.Key) {
	kept := append([]SavedCreature{}, l.region.unknown[k]...)
	for i := range l.Crowd {
		if c := &l.Crowd[i]; c.chunk == k && c.Alive() {
			kept = append(kept, c.keep())
		}
	}
	if l.region.awake[k] || len(kept) > 0 {
		l.records.Store(k.Origin(), kept)
	}
}

// Save writes the record of every chunk that is awake. It changes nothing else.
func (l *Population) Save() {
	for k, needsRecord := range l.region.awake {
		if needsRecord {
			l.store(k)
		}
	}
}

// settle sees that each creature is in a chunk that is awake and has a record, or else puts it to sleep where it is.
func (l *Population) settle() {
	for i := 0; i < len(l.Crowd); i++ {
		c := &l.Crowd[i]
		k := chunkOf(c.Feet)
		if c.Species.Role == content.Boss {
			l.noteStray(physics.BlockAt(c.home), k)
		}
		switch {
		case k == c.chunk && c.housed:
		case l.covers(k):
			c.chunk, c.housed = k, true
			l.wake(k)
			l.region.awake[k] = true
		default:
			if kept, _ := l.residents(k); c.Alive() {
				l.records.Store(k.Origin(), append(kept, c.keep()))
			}
			l.Crowd = slices.Delete(l.Crowd, i, i+1)
			i--
		}
	}
}
