package live

import (
	"container/heap"
	"encoding/binary"
	"slices"

	"voxelcade/world"
)

// Nature says which materials flow and fall. Whatever is left at its zero value does nothing.
type Nature struct {
	Water, Lava world.Material
	// Where lava touches water, a flow of it hardens to Crust and a source to Glass.
	Crust, Glass world.Material
	// Falls reports the blocks that fall, and Frail those that they and liquids sweep away.
	Falls, Frail func(world.Material) bool
	// Occupied reports whether a body is in a block, so that nothing may fall into it.
	Occupied func(world.Pos) bool
}

func (n *Nature) falls(m world.Material) bool { return m != world.Air && n.Falls != nil && n.Falls(m) }

func (n *Nature) frail(m world.Material) bool { return m != world.Air && n.Frail != nil && n.Frail(m) }

func (n *Nature) liquid(m world.Material) bool {
	return m != world.Air && (m == n.Water || m == n.Lava)
}

// open reports whether a liquid can enter.
func (n *Nature) open(m world.Material) bool { return m == world.Air || n.frail(m) }

// Event is a block that a Tick has changed.
type Event struct {
	Kind     EventKind
	At       world.Pos
	Material world.Material
}

// EventKind says how.
type EventKind uint8

// The kinds of event.
const (
	Flowed   EventKind = iota // a liquid has come, or changed its depth
	Drained                   // it has gone
	Hardened                  // lava has become the Material
	Fell                      // a block has left this place, or has come to it from above
	Landed                    // it has stopped here
	Swept                     // a frail block is gone, and is the game's to give back
)

const (
	// budget is the most blocks that one tick looks at. The rest wait their turn.
	budget = 256
	// earlyEdits is the most edits from before the first Tick that it follows up.
	earlyEdits = 1 << 16

	flowsRecord    = "live.flows"    // the work that is due
	sleepingRecord = "live.sleeping" // the work that waits in a chunk that is not awake
)

var up, down = world.Pos{Y: 1}, world.Pos{Y: -1}

// flows is the blocks that may be about to move.
type flows struct {
	nature *Nature
	awake  *Awake
	// centre is where the first anchor last was. Saved work is measured from it.
	centre world.Pos
	now    int64 // ticks
	agenda agenda
	listed map[world.Pos]bool
	early  []world.Pos
	events []Event
}

type task struct {
	due int64
	at  world.Pos
}

// agenda is a heap. The order of tasks follows from their own values, so it is the same after loading.
type agenda []task

func (a agenda) Len() int      { return len(a) }
func (a agenda) Swap(i, j int) { a[i], a[j] = a[j], a[i] }
func (a *agenda) Push(t any)   { *a = append(*a, t.(task)) }

func (a agenda) Less(i, j int) bool {
	p, q := a[i].at, a[j].at
	switch {
	case a[i].due != a[j].due:
		return a[i].due < a[j].due
	case p.Y != q.Y:
		return p.Y < q.Y
	case p.Z != q.Z:
		return p.Z < q.Z
	}
	return p.X < q.X
}

func (a *agenda) Pop() any {
	last := (*a)[len(*a)-1]
	*a = (*a)[:len(*a)-1]
	return last
}

// Tick moves liquids and loose ground on by one tick, in the chunks that are awake. Only what an edit
// has disturbed moves. The events are valid until the next Tick, and their blocks are not in Changes.
func (w *World) Tick(n *Nature, awake *Awake) []Event {
	f := &w.flows
	f.nature = n
	f.awake = awake
	if len(awake.anchors) > 0 {
		f.centre = awake.anchors[0].at
	}
	f.events = f.events[:0]
	f.now++
	for _, p := range f.early {
		w.disturb(p)
	}
	f.early = nil
	for _, anchor := range awake.anchors {
		w.wakeRow(anchor.middle)
	}
	w.Batch(func() {
		for spent := 0; spent < budget && len(f.agenda) > 0 && f.agenda[0].due <= f.now; spent++ {
			p := heap.Pop(&f.agenda).(task).at
			delete(f.listed, p)
			w.attend(p)
		}
	})
	return f.events
}

func (w *World) attend(p world.Pos) {
	if !w.flows.awake.Has(p.Key(0), BlocksAwake) {
		w.sleep(p)
	} else if v := w.voxel(p); w.flows.nature.liquid(v.Material) {
		w.flow(p, v.Material, v.State)
	} else if w.flows.nature.falls(v.Material) {
		w.fall(p, v.Material, v.State)
	}
}

// change sets a block and tells the game.
func (w *World) change(kind EventKind, p world.Pos, m world.Material, state world.State, subject world.Material) {
	if old := w.At(p); kind != Swept && w.flows.nature.frail(old) {
		w.flows.events = append(w.flows.events, Event{Swept, p, old})
	}
	w.set(p, m, state)
	w.flows.events = append(w.flows.events, Event{kind, p, subject})
}

// disturb wakes what a change at p may set moving.
func (w *World) disturb(p world.Pos) {
	f := &w.flows
	if f.nature == nil {
		if len(f.early) < earlyEdits {
			f.early = append(f.early, p)
		}
		return
	}
	w.wake(p)
	for face := range world.Faces {
		if q := p.Add(face.Normal()); face == world.PosY || f.nature.liquid(w.At(q)) {
			w.wake(q)
		}
	}
}

// wake lists a block for its next turn, if it is one that can move.
func (w *World) wake(p world.Pos) {
	f := &w.flows
	if f.listed[p] {
		return
	}
	var due int64
	switch v := w.voxel(p); {
	case f.nature.liquid(v.Material):
		pace := w.paceOf(p, v.Material)
		due = (f.now/pace + 1) * pace // a whole front moves at once, so that its chunk is meshed once
	case f.nature.falls(v.Material):
		due = f.now + fallTicks(v.State)
	default:
		return
	}
	f.listed[p] = true
	heap.Push(&f.agenda, task{due, p})
}

// sleep leaves a block's turn with its chunk, for when that is awake again.
func (w *World) sleep(p world.Pos) {
	origin, index := p.Key(0).Origin(), uint16(p.Index())
	sleeping := w.Record(sleepingRecord, origin)
	for pair := range slices.Chunk(sleeping, 2) {
		if len(pair) == 2 && binary.LittleEndian.Uint16(pair) == index {
			return
		}
	}
	w.SetRecord(sleepingRecord, origin, binary.LittleEndian.AppendUint16(slices.Clip(sleeping), index))
}

// wakeRow wakes what sleeps in one row of the chunks about an anchor. Every row has its turn within a second.
func (w *World) wakeRow(middle world.Key) {
	const side = 2*Radius + 1
	row := w.flows.now % (side * side)
	for x := range int64(side) {
		origin := middle.Offset(x-Radius, row/side-Radius, row%side-Radius).Origin()
		sleeping := w.Record(sleepingRecord, origin)
		if sleeping != nil {
			w.SetRecord(sleepingRecord, origin, nil)
		}
		for ; len(sleeping) >= 2; sleeping = sleeping[2:] {
			at := coordinates(binary.LittleEndian.Uint16(sleeping) % world.ChunkVolume)
			w.wake(origin.Add(world.Pos{X: int64(at[0]), Y: int64(at[1]), Z: int64(at[2])}))
		}
	}
}

// saveFlows writes signed varints: the hash, the tick and the centre, then each task's tick and place relative to those.
func (w *World) saveFlows() {
	f := &w.flows
	data := make([]byte, 0, 64+6*len(f.agenda))
	add := func(numbers ...int64) {
		for _, n := range numbers {
			data = binary.AppendVarint(data, n)
		}
	}
	add(int64(w.history), f.now, f.centre.X, f.centre.Y, f.centre.Z)
	for _, t := range f.agenda {
		add(t.due-f.now, t.at.X-f.centre.X, t.at.Y-f.centre.Y, t.at.Z-f.centre.Z)
	}
	w.SetRecord(flowsRecord, world.Pos{}, data)
}

func (w *World) loadFlows() {
	f, data := &w.flows, w.Record(flowsRecord, world.Pos{})
	next := func() int64 {
		n, size := binary.Varint(data)
		if size <= 0 {
			size = len(data)
		}
		data = data[size:]
		return n
	}
	place := func() world.Pos { return world.Pos{X: next(), Y: next(), Z: next()} }
	w.history, f.now, f.centre, f.listed = uint64(next()), max(next(), 0), place(), map[world.Pos]bool{}
	for len(data) > 0 {
		t := task{f.now + next(), f.centre.Add(place())}
		f.agenda = append(f.agenda, t)
		f.listed[t.at] = true
	}
	heap.Init(&f.agenda)
}
