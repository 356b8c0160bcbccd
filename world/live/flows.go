package live

import (
	"container/heap"

	"voxelcade/world"
)

// FlowRules says which materials flow and fall. Whatever is left at its zero value does nothing.
type FlowRules struct {
	Water, Lava world.Material
	// Where lava touches water, a flow of it hardens to Crust and a source to Glass.
	Crust, Glass world.Material
	// Falls reports whether a block falls when nothing holds it up.
	Falls func(world.Material) bool
	// IsSweptAway reports whether liquids and falling blocks sweep a block away.
	IsSweptAway func(world.Material) bool
	// Occupied reports whether a body is in a block, so that nothing may fall into it.
	Occupied func(world.Pos) bool
}

func (r *FlowRules) falls(m world.Material) bool {
	return m != world.Air && r.Falls != nil && r.Falls(m)
}

func (r *FlowRules) isSweptAway(m world.Material) bool {
	return m != world.Air && r.IsSweptAway != nil && r.IsSweptAway(m)
}

func (r *FlowRules) isLiquid(m world.Material) bool {
	return m != world.Air && (m == r.Water || m == r.Lava)
}

func (r *FlowRules) letsLiquidIn(m world.Material) bool {
	return m == world.Air || r.isSweptAway(m)
}

func (r *FlowRules) isOccupied(p world.Pos) bool {
	return r.Occupied != nil && r.Occupied(p)
}

// Event is a block that a Tick has changed.
type Event struct {
	Kind EventKind
	At   world.Pos
	// Material is the one that flowed, fell or was swept away, which may no longer be there.
	Material world.Material
}

// EventKind says how a block has changed.
type EventKind uint8

const (
	// Flowed means that a liquid has come, or has changed its depth.
	Flowed EventKind = iota
	// Drained means that a liquid has gone.
	Drained
	// Hardened means that lava has become the event's Material.
	Hardened
	// Fell means that a block has left this place, or has come to it from above.
	Fell
	// Landed means that a falling block has stopped here.
	Landed
	// Swept means that a frail block is gone. The game may drop it as an item.
	Swept
)

const (
	// maxUpdatesPerTick is the most blocks that one tick looks at. The rest wait their turn.
	maxUpdatesPerTick = 256
	// maxEarlyEdits is the most edits from before the first Tick that it follows up.
	maxEarlyEdits = 1 << 16
)

var (
	up   = world.Pos{Y: 1}
	down = world.Pos{Y: -1}
)

// flows is the blocks that may be about to move.
type flows struct {
	// rules is nil until the first Tick. Until then, edits wait in earlyEdits.
	rules      *FlowRules
	earlyEdits []world.Pos
	// centre is where the first anchor last was. Saved updates are measured from it.
	centre world.Pos
	// now counts the ticks since the world was made.
	now    int64
	queue  updateQueue
	queued map[world.Pos]bool
	events []Event
}

// Tick moves liquids and loose ground on by one tick, in the chunks that are awake. Only what an edit
// has disturbed moves. The events are valid until the next Tick, and their blocks are not in Changes.
func (w *World) Tick(rules *FlowRules, awake *Awake) []Event {
	f := &w.flows
	f.rules = rules
	if len(awake.anchors) > 0 {
		f.centre = awake.anchors[0].at
	}
	f.events = f.events[:0]
	f.now++
	w.prepareFor(awake.anchors)

	for _, p := range f.earlyEdits {
		w.disturb(p)
	}
	f.earlyEdits = nil
	for _, anchor := range awake.anchors {
		w.resumeRowOfChunks(anchor)
	}
	w.Batch(func() { w.runDueUpdates(awake) })
	return f.events
}

func (w *World) runDueUpdates(awake *Awake) {
	f := &w.flows
	for range maxUpdatesPerTick {
		if len(f.queue) == 0 || f.queue[0].dueTick > f.now {
			return
		}
		p := heap.Pop(&f.queue).(blockUpdate).at
		delete(f.queued, p)
		if awake.Has(p.Key(0), BlocksAwake) {
			w.updateBlock(p)
		} else {
			w.suspendUpdate(p)
		}
	}
}

func (w *World) updateBlock(p world.Pos) {
	voxel := w.liquidVoxel(p)
	switch {
	case w.flows.rules.isLiquid(voxel.Material):
		w.updateLiquid(p, voxel.Material, voxel.State)
	case w.flows.rules.falls(voxel.Material):
		w.updateFalling(p, voxel.Material, voxel.State)
	}
}

// setAndReport sets the block at an event's place and adds the event to the tick's.
// If that sweeps a frail block away, an event says so first.
func (w *World) setAndReport(event Event, material world.Material, state world.State) {
	f := &w.flows
	old := w.At(event.At)
	if event.Kind != Swept && f.rules.isSweptAway(old) {
		f.events = append(f.events, Event{Swept, event.At, old})
	}
	w.set(event.At, material, state)
	f.events = append(f.events, event)
}

// disturb schedules what a change at p may set moving: that block, the one above it, and the liquids that touch it.
func (w *World) disturb(p world.Pos) {
	f := &w.flows
	if f.rules == nil {
		if len(f.earlyEdits) < maxEarlyEdits {
			f.earlyEdits = append(f.earlyEdits, p)
		}
		return
	}
	w.schedule(p)
	for face := range world.Faces {
		neighbour := p.Add(face.Normal())
		if face == world.PosY || f.rules.isLiquid(w.liquidAt(neighbour)) {
			w.schedule(neighbour)
		}
	}
}

// schedule queues the next update of a block, if it is one that can move.
func (w *World) schedule(p world.Pos) {
	f := &w.flows
	if f.queued[p] {
		return
	}
	voxel := w.liquidVoxel(p)
	var dueTick int64
	switch {
	case f.rules.isLiquid(voxel.Material):
		// Rounding up to a multiple of the period moves a whole front at once, so that its chunk is meshed once.
		period := w.liquidTicks(p, voxel.Material)
		dueTick = (f.now/period + 1) * period
	case f.rules.falls(voxel.Material):
		dueTick = f.now + fallTicks(voxel.State)
	default:
		return
	}
	f.queued[p] = true
	heap.Push(&f.queue, blockUpdate{dueTick, p})
}
