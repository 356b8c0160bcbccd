package client

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
)

const (
	// The replica's clock runs by itself, and is set when it is more than clockSlackTicks from the server's.
	clockSlackTicks = 2 * games.TickRate
	// maxHeldEvents is how many of each sort wait for their moment.
	maxHeldEvents = 4096
)

// sights is what a server on another machine has told of the other bodies. They are shown a little late, and smoothly.
type sights struct {
	timeline  timeline
	others    tracks[protocol.OtherPlayer]
	creatures tracks[creatures.Creature]
	drops     tracks[sim.Drop]
	missiles  tracks[creatures.Missile]

	// What bodies do is held back until they are shown doing it.
	heldEvents         []timed[sim.Event]
	heldCreatureEvents []timed[creatures.Event]
}

type timed[T any] struct {
	tick  int64
	event T
}

func (s *sights) add(sightings *protocol.Sightings) {
	s.timeline.observe(sightings.Tick)
	s.others.add(&playerTraits, sightings.Tick, &sightings.Others)
	s.creatures.add(&creatureTraits, sightings.Tick, &sightings.Creatures)
	s.drops.add(&dropTraits, sightings.Tick, &sightings.Drops)
	s.missiles.add(&missileTraits, sightings.Tick, &sightings.Missiles)
}

func (s *sights) holdBack(tick int64, events []creatures.Event) {
	for _, event := range events {
		s.heldCreatureEvents = hold(s.heldCreatureEvents, tick, event)
	}
}

// tell gives the replica an event of an update, at once unless it belongs to another player's body.
func (s *sights) tell(r *Replica, update *protocol.Update, event sim.Event) {
	isAnothers := event.Player != update.Player.ID && event.Player != sim.Nobody
	if isAnothers && !event.ForParty() && !changesBlocks(event.Kind) {
		s.heldEvents = hold(s.heldEvents, update.Clock.Ticks, event)
	} else {
		r.Events = append(r.Events, event)
	}
}

// changesBlocks reports whether an event goes with an edit, which is never held back.
func changesBlocks(kind sim.EventKind) bool {
	switch kind {
	case sim.BlockBroken, sim.BlockPlaced, sim.TreeFelled, sim.StationUpgraded, sim.Opened, sim.Shut:
		return true
	}
	return false
}

func hold[T any](held []timed[T], tick int64, event T) []timed[T] {
	if len(held) >= maxHeldEvents {
		return held
	}
	// It happened in one of the ticks since the update before.
	return append(held, timed[T]{tick: tick - protocol.UpdateTicks/2, event: event})
}

// release appends the held events whose moment has come.
func release[T any](held *[]timed[T], now float64, events []T) []T {
	for len(*held) > 0 && float64((*held)[0].tick) <= now {
		events = append(events, (*held)[0].event)
		*held = (*held)[1:]
	}
	return events
}

// advance moves on by a tick, and gives the replica the events whose moment has come.
func (s *sights) advance(r *Replica, serverClock *sim.Clock) {
	s.timeline.advance()
	r.Events = release(&s.heldEvents, s.timeline.now, r.Events)
	r.Creatures.Events = release(&s.heldCreatureEvents, s.timeline.now, r.Creatures.Events)
	followClock(&r.Clock, serverClock)
}

// show puts the bodies in the replica as they are at this moment.
func (s *sights) show(r *Replica) {
	now := s.timeline.now
	r.Others = s.others.show(&playerTraits, now, make([]protocol.OtherPlayer, 0, len(s.others.all)))
	r.Creatures.Crowd = s.creatures.show(&creatureTraits, now, make(creatures.Crowd, 0, len(s.creatures.all)))
	r.Drops = s.drops.show(&dropTraits, now, make([]sim.Drop, 0, len(s.drops.all)))
	r.Creatures.Missiles = s.missiles.show(&missileTraits, now, nil)
}

// followClock moves a clock on by a tick. It is not set by each update, since that would make the sun and the water judder.
func followClock(clock, server *sim.Clock) {
	clock.HoursPerTick = server.HoursPerTick
	clock.Ticks++
	clock.Hours += clock.HoursPerTick
	ticksApart := max(clock.Ticks-server.Ticks, server.Ticks-clock.Ticks)
	if ticksApart > clockSlackTicks || math.Abs(clock.Hours-server.Hours) > clockSlackTicks*server.HoursPerTick {
		*clock = *server
	}
}

var playerTraits = bodyTraits[protocol.OtherPlayer]{
	id: func(p *protocol.OtherPlayer) uint64 { return uint64(p.ID) },
	motion: func(p *protocol.OtherPlayer) (feet, velocity *mgl64.Vec3, grounded bool) {
		return &p.Body.Feet, &p.Body.Velocity, p.Body.Grounded
	},
	view: func(p *protocol.OtherPlayer) [2]*float64 { return [2]*float64{&p.Body.Yaw, &p.Body.Pitch} },
	age:  agePlayer,
}

func agePlayer(p *protocol.OtherPlayer, ticks int, next *protocol.OtherPlayer, ticksToNext int) {
	hands := &p.Hands
	if hands.SwingTick > 0 {
		hands.SwingTick += ticks
		isDigging := hands.DigProgress > 0 && ticks < furthestAhead
		if hands.SwingTick >= hands.SwingLength && !isDigging {
			hands.SwingTick = 0
		}
		hands.SwingTick %= hands.SwingLength
	}
	if next != nil && hands.SwingTick == 0 && next.Hands.SwingTick > ticksToNext {
		*hands = next.Hands
		hands.SwingTick -= ticksToNext
	}
}

var creatureTraits = bodyTraits[creatures.Creature]{
	id: func(c *creatures.Creature) uint64 { return c.ID },
	motion: func(c *creatures.Creature) (feet, velocity *mgl64.Vec3, grounded bool) {
		return &c.Feet, &c.Velocity, c.Grounded || c.Swimming
	},
	view: func(c *creatures.Creature) [2]*float64 { return [2]*float64{&c.Yaw} },
	age:  ageCreature,
}

// ageCreature begins an action in its very tick where the next sighting tells that, since a parry is timed by it.
func ageCreature(c *creatures.Creature, ticks int, next *creatures.Creature, ticksToNext int) {
	paused := min(c.PausedTicks, ticks)
	c.PausedTicks -= paused
	c.ActionTicks += ticks - paused
	c.TicksSinceHurt += ticks - paused
	c.BurningTicks = max(c.BurningTicks-ticks, 0)
	if c.ActionLength > 0 {
		c.ActionTicks = min(c.ActionTicks, c.ActionLength)
	}
	if next != nil && next.Species == c.Species && next.Action != c.Action && next.ActionTicks >= ticksToNext {
		c.Action = next.Action
		c.Attack = next.Attack
		c.ActionLength = next.ActionLength
		c.ActionTicks = next.ActionTicks - ticksToNext
	}
}

var dropTraits = bodyTraits[sim.Drop]{
	id: func(drop *sim.Drop) uint64 { return drop.ID },
	// A drop lands too soon for a fall to be carried on.
	motion: func(drop *sim.Drop) (feet, velocity *mgl64.Vec3, grounded bool) {
		return &drop.At, &drop.Velocity, true
	},
}

var missileTraits = bodyTraits[creatures.Missile]{
	id: func(m *creatures.Missile) uint64 { return m.ID },
	motion: func(m *creatures.Missile) (feet, velocity *mgl64.Vec3, grounded bool) {
		return &m.At, &m.Velocity, false
	},
}
