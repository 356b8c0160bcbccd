package sim

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/physics"
)

// These distances are in metres. Those of a player are from the waist.
const (
	pullReach       = 2.8
	thrownPullReach = 1.3
	pickupReach     = 0.9
	mergeReach      = 1.2
	dropRadius      = 0.14
)

// These speeds are in metres a second.
const (
	pullSpeed  = 9
	floatSpeed = 1.2
	// driftSpeed is the fastest that a river carries a drop. A swimmer who goes with it catches up.
	driftSpeed   = 2.5
	unburySpeed  = 3
	restingSpeed = 0.01
)

// These are the rates at which a drop's velocity closes on what acts on it.
const (
	pullRate       = 12
	buoyancyRate   = 8
	airFriction    = 0.6
	liquidFriction = 4
	groundFriction = 12
)

const (
	dropGravity = 0.7 * movement.Gravity
	// A drop that nobody wants is gone after despawnTicks.
	despawnTicks = 30 * games.TickRate
	// MaxCreativeDrops is how many are awake at most in a creative world that has a guest. The oldest go first.
	MaxCreativeDrops = 1024
)

func (items *DroppedItems) tick() {
	items.followAwake()
	for i := range items.Awake {
		items.tickDrop(&items.Awake[i])
	}
	// One drop in each tick takes in those like it, which keeps the cost in step with their number.
	if count := int64(len(items.Awake)); count > 1 {
		items.mergeInto(&items.Awake[items.world.Clock.Ticks%count])
	}
	items.Awake = slices.DeleteFunc(items.Awake, func(drop Drop) bool { return drop.Stack.Empty() })
	items.limitCreativeDrops()
}

// limitCreativeDrops keeps a guest from slowing the world down with items, which cost them nothing to make.
func (items *DroppedItems) limitCreativeDrops() {
	w := items.world
	surplus := len(items.Awake) - MaxCreativeDrops
	if surplus > 0 && w.Creative && slices.ContainsFunc(w.Players, func(p *Player) bool { return p.ID != Owner }) {
		items.Awake = slices.Delete(items.Awake, 0, surplus)
	}
}

// tickDrop leaves a drop empty if it is to go.
func (items *DroppedItems) tickDrop(drop *Drop) {
	if drop.ID == 0 {
		items.lastID++
		drop.ID = items.lastID
	}
	if drop.HiddenTicks > 0 {
		drop.HiddenTicks--
		return
	}
	drop.PickupDelay = max(drop.PickupDelay-1, 0)
	items.despawnIfUnwanted(drop)
	if drop.Stack.Empty() {
		return
	}
	if collector := items.collectorOf(drop); collector != nil {
		collector.collect(drop)
	} else {
		items.fall(drop)
	}
	if !items.isLoaded(drop.Chunk()) {
		items.add(*drop)
		drop.Stack = content.Stack{}
	}
}

// despawnIfUnwanted counts the time for which no player in the world has wanted a drop, and empties it in the end.
func (items *DroppedItems) despawnIfUnwanted(drop *Drop) {
	if drop.Stack.Empty() {
		return
	}
	// A visitor's wishes do not count, and with only visitors about nothing goes.
	members := 0
	for _, p := range items.world.Players {
		if p.Visitor || !drop.IsFor(p.ID) {
			continue
		}
		if p.Wants(drop.Stack.Item) {
			drop.UnwantedTicks = 0
			return
		}
		members++
	}
	if members == 0 {
		return
	}
	drop.UnwantedTicks++
	if drop.UnwantedTicks > despawnTicks {
		drop.Stack = content.Stack{}
	}
}

// collectorOf returns the nearest player in reach who wants a drop and has room for it, or nil.
func (items *DroppedItems) collectorOf(drop *Drop) (collector *Player) {
	if drop.PickupDelay > 0 {
		return nil
	}
	reach := pullReach
	if drop.Thrown {
		reach = thrownPullReach
	}
	for _, p := range items.world.Players {
		if p.Visitor || p.Vitals.Downed() || !drop.IsFor(p.ID) {
			continue
		}
		distance := p.Body.Above(movement.WaistHeight).Sub(drop.At).Len()
		if distance <= reach && !p.Vitals.Dead() && p.Wants(drop.Stack.Item) && p.Inventory.Carried().HasRoomFor(drop.Stack) {
			collector = p
			reach = distance
		}
	}
	return collector
}

// collect draws a drop towards the player, and picks it up once it is close.
func (p *Player) collect(drop *Drop) {
	way := p.Body.Above(movement.WaistHeight).Sub(drop.At)
	if way.Len() <= pickupReach {
		before := drop.Stack
		taken := p.Inventory.Carried().Add(&drop.Stack)
		p.emit(Event{Kind: ItemPickedUp, At: drop.At, Stack: before.WithCount(taken)})
		return
	}
	wanted := way.Normalize().Mul(pullSpeed).Add(p.Body.Velocity)
	for axis := range wanted {
		drop.Velocity[axis] = ease.Toward(drop.Velocity[axis], wanted[axis], pullRate, dt)
	}
	drop.At = drop.At.Add(drop.Velocity.Mul(dt))
}

// fall lets a drop fall, float or slide to rest. One that has been buried rises.
func (items *DroppedItems) fall(drop *Drop) {
	w := items.world
	corner := mgl64.Vec3{dropRadius, dropRadius, dropRadius}
	box := physics.Box{Min: corner.Mul(-1), Max: corner}.Moved(drop.At)
	if box.Blocked(w.Blocks) {
		drop.At[1] += unburySpeed * dt
		drop.Velocity = mgl64.Vec3{}
		return
	}

	friction := airFriction
	if w.terrain.IsLiquid(physics.BlockAt(drop.At.Add(mgl64.Vec3{0, 0.2, 0}))) {
		drop.Velocity[1] = ease.Toward(drop.Velocity[1], floatSpeed, buoyancyRate, dt)
		friction = liquidFriction
	} else {
		drop.Velocity[1] = max(drop.Velocity[1]-dropGravity*dt, -movement.TerminalSpeed)
	}

	wanted := drop.Velocity.Mul(dt)
	moved := box.Slide(w.Blocks, wanted)
	drop.At = drop.At.Add(moved)
	for axis := range wanted {
		if moved[axis] != wanted[axis] {
			drop.Velocity[axis] = 0
			friction = groundFriction
		}
	}
	current := w.terrain.CurrentAt(drop.At, driftSpeed)
	drop.Velocity[0] = ease.Toward(drop.Velocity[0], current[0], friction, dt)
	drop.Velocity[2] = ease.Toward(drop.Velocity[2], current[2], friction, dt)
	if drop.Velocity.Len() < restingSpeed {
		drop.Velocity = mgl64.Vec3{}
	}
}

// mergeInto moves into a drop each settled one nearby that fits in it whole.
func (items *DroppedItems) mergeInto(drop *Drop) {
	if drop.Stack.Empty() || !drop.settled() {
		return
	}
	for i := range items.Awake {
		other := &items.Awake[i]
		if other == drop || other.Earner != drop.Earner || !other.settled() || other.At.Sub(drop.At).Len() >= mergeReach {
			continue
		}
		if drop.Stack.RoomFor(other.Stack) >= other.Stack.Count {
			drop.Stack.TakeFrom(&other.Stack, other.Stack.Count)
		}
	}
}

func (d *Drop) settled() bool { return d.HiddenTicks == 0 && d.PickupDelay == 0 }
