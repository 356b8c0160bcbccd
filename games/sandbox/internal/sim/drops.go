package sim

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
)

const (
	// A new drop cannot be taken for pickupDelayTicks, nor one that a player threw for thrownDelayTicks.
	pickupDelayTicks = 14
	thrownDelayTicks = 2 * games.TickRate
	// A throw leaves throwHeight metres below the eye, at throwSpeed and throwLift metres a second.
	throwHeight           = 0.35
	throwSpeed, throwLift = 6, 2
)

// Drop is a stack lying in the world. It stays until it is taken, unless nobody wants it. Its keys must stay.
type Drop struct {
	// ID tells it from the others for as long as it is awake. It is given in its first tick.
	ID       uint64        `json:"-"`
	Stack    content.Stack `json:"stack"`
	At       mgl64.Vec3    `json:"at"`
	Velocity mgl64.Vec3    `json:"velocity"`
	// It appears after HiddenTicks, and can be taken after PickupDelay more.
	HiddenTicks int `json:"hidden,omitempty"`
	PickupDelay int `json:"wait,omitempty"`
	// UnwantedTicks is how long nobody has wanted it.
	UnwantedTicks int `json:"rot,omitempty"`
	// Thrown says that a player threw it, so it is bait, and is drawn to a player only from close by.
	Thrown bool `json:"thrown,omitempty"`
	// Earner is the only player who can take it, or Nobody.
	Earner PlayerID `json:"earner,omitempty,string"`
}

// IsFor reports whether a player may take the drop.
func (d *Drop) IsFor(player PlayerID) bool { return d.Earner == Nobody || d.Earner == player }

// Chunk returns the one that the drop is in.
func (d *Drop) Chunk() world.Key { return physics.BlockAt(d.At).Key(0) }

// DroppedItems is the drops in the chunks that are awake. The rest sleep in the records of their chunks.
type DroppedItems struct {
	Awake []Drop

	world   *World
	lastID  uint64
	watcher *live.Watcher
	// loaded is the chunks whose drops are in Awake, and recorded is what the records hold of those that have one.
	loaded   map[world.Key]bool
	recorded map[world.Key][]Drop
}

func newDroppedItems(w *World) DroppedItems {
	return DroppedItems{world: w, watcher: w.awake.Watch(), loaded: map[world.Key]bool{}, recorded: map[world.Key][]Drop{}}
}

// scatter makes a stack hop out from a point, after some ticks.
func (items *DroppedItems) scatter(stack content.Stack, from mgl64.Vec3, hiddenTicks int) {
	items.hop(Drop{Stack: stack, At: from, HiddenTicks: hiddenTicks})
}

// award scatters a stack that waits for the player who has earned it. One who is alone needs none kept for them.
func (items *DroppedItems) award(stack content.Stack, from mgl64.Vec3, earner PlayerID) {
	if players := items.world.Players; len(players) == 1 && players[0].ID == earner {
		earner = Nobody
	}
	items.hop(Drop{Stack: stack, At: from, Earner: earner})
}

func (items *DroppedItems) hop(drop Drop) {
	d := items.world.dice()
	drop.Velocity = mgl64.Vec3{d.Between(-1.2, 1.2), d.Between(3, 4.5), d.Between(-1.2, 1.2)}
	drop.PickupDelay = pickupDelayTicks
	items.add(drop)
}

// throw sends a stack the way that a body looks.
func (items *DroppedItems) throw(stack content.Stack, thrower *movement.Body) {
	eye, direction := thrower.Eye()
	items.add(Drop{
		Stack:       stack,
		At:          eye.Sub(mgl64.Vec3{0, throwHeight, 0}),
		Velocity:    direction.Mul(throwSpeed).Add(mgl64.Vec3{0, throwLift, 0}),
		PickupDelay: thrownDelayTicks,
		Thrown:      true,
	})
}

// add puts a drop in the world, awake or asleep as its chunk is.
func (items *DroppedItems) add(drop Drop) {
	if drop.Stack.Empty() || items.world.isForecast {
		return
	}
	chunk := drop.Chunk()
	if items.isLoaded(chunk) {
		items.Awake = append(items.Awake, drop)
		return
	}
	writeRecord(items.world, dropsRecord, chunk.Origin(), append(items.read(chunk), drop))
}

// baits returns the drops that a player has thrown and that lie still.
func (items *DroppedItems) baits() (baits []creatures.Bait) {
	for i := range items.Awake {
		if drop := &items.Awake[i]; drop.Thrown && drop.Velocity == (mgl64.Vec3{}) && !drop.Stack.Empty() {
			baits = append(baits, creatures.Bait{Item: drop.Stack.Item, At: drop.At})
		}
	}
	return baits
}

// eatOneAt takes one item from the drop that lies at a point.
func (items *DroppedItems) eatOneAt(point mgl64.Vec3) {
	for i := range items.Awake {
		if drop := &items.Awake[i]; drop.At == point && !drop.Stack.Empty() {
			drop.Stack = drop.Stack.WithCount(drop.Stack.Count - 1)
			return
		}
	}
}

func (items *DroppedItems) isLoaded(chunk world.Key) bool { return items.loaded[chunk] }

func (items *DroppedItems) read(chunk world.Key) []Drop {
	drops := readRecord[[]Drop](items.world, dropsRecord, chunk.Origin())
	for i := range drops {
		drops[i].Stack = items.world.Content.Resolve(drops[i].Stack)
	}
	return slices.DeleteFunc(drops, func(drop Drop) bool { return drop.Stack.Empty() })
}

// followAwake puts away the drops of chunks that have gone to sleep, and loads those of chunks that have woken.
func (items *DroppedItems) followAwake() {
	for _, chunk := range items.watcher.TakeUpcoming() {
		items.world.Blocks.PrefetchRecord(dropsRecord, chunk.Origin())
	}
	change, changed := items.watcher.TakeChange()
	if !changed {
		return
	}

	byChunk := items.byChunk()
	for _, chunk := range change.Slept {
		if items.isLoaded(chunk) {
			items.saveChunk(chunk, byChunk[chunk])
			delete(items.loaded, chunk)
			delete(items.recorded, chunk)
		}
	}
	items.Awake = slices.DeleteFunc(items.Awake, func(drop Drop) bool { return !items.isLoaded(drop.Chunk()) })

	for _, chunk := range change.Covered {
		if !items.isLoaded(chunk) {
			items.load(chunk)
		}
	}
}

func (items *DroppedItems) load(chunk world.Key) {
	items.loaded[chunk] = true
	if drops := items.read(chunk); len(drops) > 0 {
		items.recorded[chunk] = drops
		items.Awake = append(items.Awake, drops...)
	}
}

func (items *DroppedItems) byChunk() map[world.Key][]Drop {
	byChunk := map[world.Key][]Drop{}
	for _, drop := range items.Awake {
		if !drop.Stack.Empty() {
			byChunk[drop.Chunk()] = append(byChunk[drop.Chunk()], drop)
		}
	}
	return byChunk
}

// save writes the records of the chunks that are awake.
func (items *DroppedItems) save() {
	byChunk := items.byChunk()
	for chunk := range items.recorded {
		if byChunk[chunk] == nil {
			items.saveChunk(chunk, nil)
		}
	}
	for chunk, drops := range byChunk {
		if items.isLoaded(chunk) {
			items.saveChunk(chunk, drops)
		}
	}
}

// saveChunk writes the record of a chunk that is loaded. Drops mostly lie still, and then there is nothing to write.
func (items *DroppedItems) saveChunk(chunk world.Key, drops []Drop) {
	if slices.Equal(items.recorded[chunk], drops) {
		return
	}
	if len(drops) == 0 {
		delete(items.recorded, chunk)
		deleteRecord(items.world, dropsRecord, chunk.Origin())
		return
	}
	items.recorded[chunk] = drops
	writeRecordLater(items.world, dropsRecord, chunk.Origin(), drops)
}
