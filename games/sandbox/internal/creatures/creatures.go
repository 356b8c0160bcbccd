// Package creatures is the lives of Wilds' creatures: where they are placed, what they do, how they find
// their way and how they fight. It changes no block and knows the player only as a Moment describes
// them. Each tick leaves a list of events, which the rules, the view and the sounds follow.
package creatures

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
)

const (
	dt         = games.Tick
	gravity    = 28 // metres a second squared
	thinkTicks = 10 // between one creature's decisions
)

// Land is the creatures that are awake about the player.
type Land struct {
	State
	Creatures []Creature
	Events    []Event // of the last tick, with what was done to creatures before it

	world   *live.World
	seed    int64
	haven   mgl64.Vec3 // nothing deadly is placed near it
	records Records
	now     Moment
	pending []Event
	rolls   int64

	emptyLairs map[world.Pos]bool // those that have been searched in vain for their boss

	region region
	finder finder
}

// State is what a Land holds that is not kept by place.
type State struct {
	Missiles []Missile `json:"missiles"`
	Raid     Raid      `json:"raid"`
	Strays   []Stray   `json:"strays,omitempty"`
}

// Moment is what creatures know of the rest of the game.
type Moment struct {
	Ticks  int64
	Hours  float64 // since the first midnight
	Player Player
	Baits  []Bait
}

// Player is the player as creatures sense them.
type Player struct {
	Feet      mgl64.Vec3
	Box       physics.Box
	Eye, Look mgl64.Vec3
	// Noise and Show multiply the distances at which they are heard and seen. Both are 1 at a walk.
	Noise, Show float64
	Lit         bool // they carry a light
	Absent      bool // creatures take no notice of them
}

// Bait is an item that lies on the ground.
type Bait struct {
	Item content.ID
	At   mgl64.Vec3
}

// Open returns the creatures of a world whose players begin at an origin.
func Open(w *live.World, seed int64, origin world.Pos, records Records, now Moment) *Land {
	origin.Y = w.Land().Ground(origin.X, origin.Z)
	l := &Land{world: w, seed: seed, haven: floorOf(origin), records: records, now: now, region: region{awake: map[world.Key]bool{}}}
	l.emptyLairs = map[world.Pos]bool{}
	l.follow(math.MaxInt)
	return l
}

// Tick advances every creature that is awake.
func (l *Land) Tick(now Moment) {
	l.now = now
	l.follow(wakesATick)
	l.invade()
	l.findRoutes()
	for i := range l.Creatures {
		l.live(&l.Creatures[i])
	}
	l.fly()
	l.Creatures = slices.DeleteFunc(l.Creatures, func(c Creature) bool {
		gone := c.Act == Dying && c.Ticks >= c.Length
		if gone {
			l.emit(c.event(Vanished))
		}
		return gone
	})
	l.settle()
	l.Events, l.pending, l.rolls = l.pending, l.Events[:0], 0
}

// live is one creature's tick.
func (l *Land) live(c *Creature) {
	const minute = 60 * games.TickRate
	if c.Paused > 0 {
		c.Paused--
		return
	}
	c.Ticks = c.Ticks + 1
	c.Unhurt = min(c.Unhurt+1, minute)
	turn := l.due(c, thinkTicks)
	switch {
	case c.busy():
		l.carryOn(c)
	case turn:
		l.think(c)
	}
	if turn || c.going || !c.Grounded || c.Velocity != (mgl64.Vec3{}) {
		l.move(c)
	}
	if c.Alive() && l.due(c, hazardTicks) {
		l.meetHazards(c)
	}
}

// due reports whether it is a creature's turn at something that each does once in a period.
func (l *Land) due(c *Creature, period int64) bool { return (l.now.Ticks+int64(c.ID%60))%period == 0 }

// Find returns the creature with an ID, or nil. The pointer is good until the next Tick.
func (l *Land) Find(id uint64) *Creature {
	for i := range l.Creatures {
		if l.Creatures[i].ID == id {
			return &l.Creatures[i]
		}
	}
	return nil
}

// Occupies reports whether a creature is in a box.
func (l *Land) Occupies(b physics.Box) bool {
	for i := range l.Creatures {
		if c := &l.Creatures[i]; c.Alive() && c.body().Overlaps(b) {
			return true
		}
	}
	return false
}

// dice returns a new run of chance.
func (l *Land) dice() dice.Dice {
	l.rolls++
	return dice.New(l.seed, l.now.Ticks, -l.rolls)
}

func (l *Land) hour() float64 { return math.Mod(l.now.Hours, 24) }

// solids is a world in which only what stops a body stops a ray.
type solids struct{ *live.World }

var nothing world.Block

func (s solids) Block(p world.Pos) (*world.Block, world.Shape) {
	if b, shape := s.World.Block(p); b.Solid {
		return b, shape
	}
	return &nothing, world.Cube
}

// between returns the first solid block on a line.
func (l *Land) between(from, to mgl64.Vec3) (physics.Hit, bool) {
	way := to.Sub(from)
	length := max(way.Len(), 1e-9)
	return physics.Cast(solids{l.world}, from, way.Mul(1/length), length)
}

func (l *Land) clear(from, to mgl64.Vec3) bool {
	_, blocked := l.between(from, to)
	return !blocked
}

func floorOf(p world.Pos) mgl64.Vec3 { return physics.Corner(p).Add(mgl64.Vec3{0.5, 0, 0.5}) }

func raised(p world.Pos, by int64) world.Pos { return world.Pos{X: p.X, Y: p.Y + by, Z: p.Z} }
