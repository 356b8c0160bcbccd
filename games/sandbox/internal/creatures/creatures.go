// Package creatures is the lives of Wilds' creatures: where they are placed, what they do, how they find
// their way and how they fight. It changes no block, and knows the players only as a Moment describes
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

// Population is the creatures of a world that are awake, which are those about any of its players.
type Population struct {
	State
	Crowd Crowd
	// Events are those of the last tick, with what was done to creatures before it.
	Events []Event

	content *content.Content
	world   *live.World
	awake   *live.Awake
	seed    int64
	haven   mgl64.Vec3 // nothing deadly is placed near it
	records Records
	now     TickInput
	pending []Event
	rolls   int64
	// grounds is indexed by material.
	grounds []ground

	emptyLairs map[world.Pos]bool // those that have been searched in vain for their boss

	region region
	finder finder
}

// State is what a Population holds that is not kept by place.
type State struct {
	Missiles    []Missile   `json:"missiles"`
	Invasion    Invasion    `json:"raid"`
	StrayBosses []StrayBoss `json:"strays,omitempty"`
}

// Moment is what creatures know of the rest of the game.
type TickInput struct {
	Ticks   int64
	Hours   float64 // since the first midnight
	Players []Player
	Baits   []Bait
}

// Bait is an item that lies on the ground.
type Bait struct {
	Item *content.Item
	At   mgl64.Vec3
}

// Config is what opening a world's creatures takes.
type Config struct {
	Content *content.Content
	Blocks  *live.World
	// Awake has one anchor for each player of a Moment.
	Awake   *live.Awake
	Records Records
	Seed    int64
	// Origin is where players begin.
	Origin world.Pos
	// State is what was saved, or the zero value.
	State State
}

// Open returns the creatures of a world. None is awake before WakeAll or the first Tick.
func Open(config Config) *Population {
	haven := config.Origin
	haven.Y = config.Blocks.Land().Ground(haven.X, haven.Z)
	return &Population{
		State:      config.State,
		content:    config.Content,
		world:      config.Blocks,
		awake:      config.Awake,
		seed:       config.Seed,
		haven:      physics.FloorOf(haven),
		records:    config.Records,
		grounds:    groundsOf(config.Content),
		emptyLairs: map[world.Pos]bool{},
		region:     region{awake: map[world.Key]bool{}, unknown: map[world.Key][]SavedCreature{}},
	}
}

// Tick advances every creature that is awake.
func (l *Population) Tick(now TickInput) {
	l.now = now
	l.follow(wakesATick * len(now.Players))
	l.invade()
	l.findRoutes()
	for i := range l.Crowd {
		l.live(&l.Crowd[i])
	}
	l.fly()
	l.Crowd = slices.DeleteFunc(l.Crowd, func(c Creature) bool {
		gone := c.Action == Dying && c.ActionTicks >= c.ActionLength
		if gone {
			l.emit(c.event(Vanished))
		}
		return gone
	})
	l.settle()
	l.Events, l.pending, l.rolls = l.pending, l.Events[:0], 0
}

// live is one creature's tick.
func (l *Population) live(c *Creature) {
	const minute = 60 * games.TickRate
	if c.PausedTicks > 0 {
		c.PausedTicks--
		return
	}
	c.ActionTicks = c.ActionTicks + 1
	c.TicksSinceHurt = min(c.TicksSinceHurt+1, minute)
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
func (l *Population) due(c *Creature, period int64) bool {
	return (l.now.Ticks+int64(c.ID%60))%period == 0
}

// dice returns a new run of chance.
func (l *Population) dice() dice.Dice {
	l.rolls++
	return dice.New(l.seed, l.now.Ticks, -l.rolls)
}

func (l *Population) hour() float64 { return math.Mod(l.now.Hours, 24) }

// solids is a world in which only what stops a body stops a ray.
type solids struct{ physics.Blocks }

var nothing world.Block

func (s solids) Block(p world.Pos) (*world.Block, world.Shape) {
	if b, shape := s.Blocks.Block(p); b.Solid {
		return b, shape
	}
	return &nothing, world.Cube
}

// firstSolid returns the first solid block on a line.
func firstSolid(blocks physics.Blocks, from, to mgl64.Vec3) (physics.Hit, bool) {
	way := to.Sub(from)
	length := max(way.Len(), 1e-9)
	return physics.Cast(solids{blocks}, from, way.Mul(1/length), length)
}

func (l *Population) clear(from, to mgl64.Vec3) bool {
	_, blocked := firstSolid(l.world, from, to)
	return !blocked
}

func ticks(seconds float64) int { return int(seconds*games.TickRate + 0.5) }
