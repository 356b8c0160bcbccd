package creatures

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
)

const (
	wakeLayers = 2 // chunks above and below the middle; live.Radius to each side
	wakesATick = 2 // chunks, as each may have to be generated
	slack      = 6 // metres that the player may stray from the middle chunk before another takes its place
)

// Records is where creatures are kept while they sleep, by the corner of their chunk. A chunk
// that has a record, even an empty one, has been settled and is never given creatures again.
type Records interface {
	Load(at world.Pos) (kept []Kept, found bool)
	Store(at world.Pos, kept []Kept)
}

// Kept is a creature as it is saved.
type Kept struct {
	Kind    Kind       `json:"kind"`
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

// MarshalText gives a kind's name.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.Species().Name), nil }

// UnmarshalText reads it.
func (k *Kind) UnmarshalText(text []byte) error {
	var known bool
	*k, known = All().Find(string(text))
	if !known {
		return fmt.Errorf("no creature is named %q", text)
	}
	return nil
}

func (c *Creature) keep() Kept {
	return Kept{c.Kind, c.ID, c.Herd, c.Young, c.Feet, c.Yaw, c.Health, c.home, c.fed, c.drank, c.trekked}
}

// Add wakes a creature.
func (l *Land) Add(k Kept) {
	c := Creature{ID: k.ID, Kind: k.Kind, Herd: k.Herd, Young: k.Young, Feet: k.Feet, Yaw: k.Yaw, Unhurt: mendAfter}
	c.home = k.Home
	c.fed = k.Fed
	c.drank = k.Drank
	c.trekked = k.Trekked
	c.chunk = chunkOf(c.Feet)
	c.Health = min(max(k.Health, 1), c.FullHealth())
	c.Stage = c.stageOf(c.Health)
	if c.Species().Role == Boss || l.bedtime(&c) {
		c.Act = Sleep
	}
	l.Creatures = append(l.Creatures, c)
}

// region is the chunks whose creatures are awake.
type region struct {
	middle world.Key
	awake  map[world.Key]bool // true for those that have, or need, a record
	woken  int                // how many of the offsets are known to be
	placed bool
}

// offsets is every chunk of a region, nearest first.
var offsets = func() (all []world.Pos) {
	for y := int64(-wakeLayers); y <= wakeLayers; y++ {
		for z := int64(-live.Radius); z <= live.Radius; z++ {
			for x := int64(-live.Radius); x <= live.Radius; x++ {
				all = append(all, world.Pos{X: x, Y: y, Z: z})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b world.Pos) int { return cmp.Compare(a.X*a.X+a.Y*a.Y+a.Z*a.Z, b.X*b.X+b.Y*b.Y+b.Z*b.Z) })
	return all
}()

func (r *region) chunk(i int) world.Key {
	return r.middle.Offset(offsets[i].X, offsets[i].Y, offsets[i].Z)
}

func (r *region) covers(k world.Key) bool {
	m := r.middle
	return max(k.X-m.X, m.X-k.X, k.Z-m.Z, m.Z-k.Z) <= live.Radius && max(k.Y-m.Y, m.Y-k.Y) <= wakeLayers
}

// Covers reports whether creatures are awake at a point.
func (l *Land) Covers(p mgl64.Vec3) bool { return l.region.covers(chunkOf(p)) }

func chunkOf(p mgl64.Vec3) world.Key { return physics.BlockAt(p).Key(0) }

// follow keeps the region about the player, and wakes up to some chunks of it.
func (l *Land) follow(most int) {
	r, feet := &l.region, l.now.Player.Feet
	away := feet.Sub(physics.Corner(r.middle.Origin())).Sub(mgl64.Vec3{world.ChunkSize / 2, world.ChunkSize / 2, world.ChunkSize / 2})
	if !r.placed || max(away[0], -away[0], away[1], -away[1], away[2], -away[2]) > world.ChunkSize/2+slack {
		was := *r
		r.middle = chunkOf(feet)
		r.woken = 0
		r.placed = true
		for i := range offsets {
			if k := was.chunk(i); !r.covers(k) {
				l.store(k)
				delete(r.awake, k)
			}
		}
		l.Creatures = slices.DeleteFunc(l.Creatures, func(c Creature) bool { return !l.Covers(c.Feet) })
	}
	for ; r.woken < len(offsets) && most > 0; r.woken++ {
		if l.wake(r.chunk(r.woken)) {
			most--
		}
	}
}

// wake brings a chunk's creatures to life, unless they are. It reports whether there may have been any.
func (l *Land) wake(k world.Key) (settled bool) {
	if _, awake := l.region.awake[k]; awake {
		return false
	}
	kept, settled := l.residents(k)
	l.region.awake[k] = settled
	for _, one := range kept {
		l.Add(one)
	}
	return settled
}

// residents returns the creatures of a chunk that is not awake, and whether it is one that needs a record.
func (l *Land) residents(k world.Key) ([]Kept, bool) {
	if kept, found := l.records.Load(k.Origin()); found {
		return slices.DeleteFunc(kept, func(one Kept) bool { return chunkOf(one.Feet) != k }), true
	}
	return l.natives(k)
}

// store writes the record of a chunk that is awake.
func (l *Land) store(k world.Key) {
	settled, awake := l.region.awake[k]
	if !awake {
		return
	}
	kept := []Kept{}
	for i := range l.Creatures {
		if c := &l.Creatures[i]; c.chunk == k && c.Alive() {
			kept = append(kept, c.keep())
		}
	}
	if settled || len(kept) > 0 {
		l.records.Store(k.Origin(), kept)
	}
}

// Save writes the record of every chunk that is awake. It changes nothing else.
func (l *Land) Save() {
	for i := range offsets {
		if k := l.region.chunk(i); l.region.awake[k] {
			l.store(k)
		}
	}
}

// settle sees that each creature is in a chunk that is awake and has a record, or else puts it to sleep where it is.
func (l *Land) settle() {
	for i := 0; i < len(l.Creatures); i++ {
		c := &l.Creatures[i]
		k := chunkOf(c.Feet)
		if c.Species().Role == Boss {
			l.noteStray(physics.BlockAt(c.home), k)
		}
		switch {
		case k == c.chunk && c.housed:
		case l.region.covers(k):
			c.chunk, c.housed = k, true
			l.wake(k)
			l.region.awake[k] = true
		default:
			if kept, _ := l.residents(k); c.Alive() {
				l.records.Store(k.Origin(), append(kept, c.keep()))
			}
			l.Creatures = slices.Delete(l.Creatures, i, i+1)
			i--
		}
	}
}
