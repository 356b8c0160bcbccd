// Package creatures is the lives of Wilds' creatures: where they are placed, what they do, how they find
// their way and how they fight. It changes no block, and knows the players only as a TickInput describes
// them. Each tick leaves a list of events, which the rules, the view and the sounds follow.
package creatures

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/weather"
)

// Population is the creatures of a world that are awake, which are those about any of its players.
type Population struct {
	State
	Crowd Crowd
	// Events are those of the last tick, with what was done to creatures before it.
	Events []Event

	env      *environment
	spawner  spawner
	region   *region
	lairs    *lairs
	director invasionDirector
}

// State is what a Population saves apart from its creatures, which are saved by chunk.
type State struct {
	Missiles    []Missile   `json:"missiles"`
	Invasion    Invasion    `json:"raid"`
	StrayBosses []StrayBoss `json:"strays,omitempty"`

	Attendances []Attendance `json:"attendances,omitempty"`
	// ExtraInvaders is the share by which the last wave was larger than usual.
	ExtraInvaders float64 `json:"extra,omitempty"`
}

// TickInput is what creatures know of the rest of the game.
type TickInput struct {
	Ticks int64
	// Hours counts from the first midnight.
	Hours   float64
	Players []Player
	Baits   []Bait
	// FriendlyFire lets arrows hit players.
	FriendlyFire bool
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
	// Sky may be nil, for weather that is always clear.
	Sky *weather.Sky
	// Awake has one anchor for each player of a TickInput.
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
	p := &Population{State: config.State}
	p.env = newEnvironment(config, &p.Crowd, &p.State)
	p.spawner = spawner{p.env}
	p.region = newRegion(p.env, p.spawner, config.Records)
	p.lairs = &lairs{env: p.env, region: p.region, searchedInVain: map[world.Pos]bool{}}
	p.director = invasionDirector{Invasion: &p.Invasion, env: p.env, spawner: p.spawner, region: p.region}
	return p
}

// Tick advances every creature that is awake.
func (p *Population) Tick(now TickInput) {
	env := p.env
	env.now = now
	p.region.followAwakeSet(chunksWokenPerTick(len(now.Players)))
	env.callRoll()
	p.director.tick()
	env.pathfinder.tick(env.index, now.Ticks)
	for i := range p.Crowd {
		env.agent(&p.Crowd[i]).tick()
	}
	for i := range p.Crowd {
		c := &p.Crowd[i]
		c.trail.Add(now.Ticks, c.Feet)
	}
	tickMissiles(env)
	p.removeCorpses()
	p.region.trackCreatures(p.lairs.noteBoss)
	env.index.invalidate()

	// The list of the tick before is used again.
	spare := p.Events[:0]
	p.Events = env.events
	env.events = spare
	env.diceTaken = 0
}

func (p *Population) removeCorpses() {
	p.Crowd = slices.DeleteFunc(p.Crowd, func(c Creature) bool {
		gone := c.Action == Dying && c.ActionTicks >= c.ActionLength
		if gone {
			p.env.emit(c.event(Vanished))
			p.env.index.invalidate()
		}
		return gone
	})
}

// WakeAll wakes the creatures of every chunk in the awake set at once, where a Tick wakes a few.
func (p *Population) WakeAll(now TickInput) {
	p.env.now = now
	p.region.followAwakeSet(math.MaxInt)
}

// Add wakes a creature, and reports whether the content has its species.
func (p *Population) Add(saved SavedCreature) bool { return p.env.wakeCreature(saved) }

// PlaceFirstHerds places the first animals of a new world, where its first player can see them.
func (p *Population) PlaceFirstHerds(player Player) {
	for _, saved := range p.spawner.firstHerds(&player) {
		p.Add(saved)
	}
	p.region.trackCreatures(p.lairs.noteBoss)
}

// Occupies reports whether a living creature is in a box.
func (p *Population) Occupies(box physics.Box) bool {
	for c := range p.env.index.near(box.Min, box.Max.Sub(box.Min).Len()+widestMetres) {
		if c.occupies(box) {
			return true
		}
	}
	return false
}

// Save writes the record of every chunk that is awake. It changes nothing else.
func (p *Population) Save() { p.region.save() }

// Hit deals a creature the blow of a player, who becomes its foe.
func (p *Population) Hit(c *Creature, blow Blow) { p.env.agent(c).takePlayersBlow(blow) }

// Parry throws a creature off its attack. Nothing throws a boss.
func (p *Population) Parry(id uint64) {
	if c := p.Crowd.Find(id); c != nil && c.Alive() && !c.isBoss() {
		c.stun(parryStunSeconds, parryRecoilSpeed)
	}
}

// Scorch burns the creatures in a box. Call it on every tick, and each takes the damage as often as it does from a hazard.
func (p *Population) Scorch(box physics.Box, damage float64) {
	for i := range p.Crowd {
		a := p.env.agent(&p.Crowd[i])
		if a.isDue(hazardTicks) && a.Box().Overlaps(box) {
			a.takeBlow(Blow{Damage: damage, DamageKind: content.Fire, From: boxCentre(box)}, noFoe)
		}
	}
}

// Launch sets a missile flying.
func (p *Population) Launch(missile Missile) { p.env.launch(missile) }

// StartInvasion sets off an invasion that makes for an idol.
func (p *Population) StartInvasion(idol world.Pos) {
	p.Invasion = Invasion{Idol: idol, IdolHealth: 1, WaitTicks: firstWaveTicks}
	p.ExtraInvaders = 0
}

// Guardian returns the species of the living boss whose hall holds a block, or nil.
// A boss guards its hall wherever it has been lured to, awake or not.
func (p *Population) Guardian(at world.Pos) *content.Species {
	if p.lairs.isGuarded(at) {
		return p.env.content.Basics.Warden
	}
	return nil
}

// FlushEvents adds to Events what has been done to creatures since their tick, and returns just those.
// Without it they wait for the next tick, and a save in between would lose the loot of one that was killed.
func (p *Population) FlushEvents() []Event {
	reported := len(p.Events)
	p.Events = append(p.Events, p.env.events...)
	p.env.events = p.env.events[:0]
	return p.Events[reported:]
}
