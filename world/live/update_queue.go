package live

import (
	"container/heap"
	"encoding/binary"
	"slices"

	"voxelcade/world"
)

const (
	// flowsRecord holds the queue of updates.
	flowsRecord = "live.flows"
	// sleepingRecord holds the updates that wait in a chunk that is not awake, each as the index of a voxel.
	sleepingRecord = "live.sleeping"

	voxelIndexBytes = 2
)

// blockUpdate is the next chance of a liquid or a loose block to move.
type blockUpdate struct {
	dueTick int64
	at      world.Pos
}

// updateQueue is a heap. The order of updates follows from their own values, so it is the same after loading.
type updateQueue []blockUpdate

func (q updateQueue) Len() int         { return len(q) }
func (q updateQueue) Swap(i, j int)    { q[i], q[j] = q[j], q[i] }
func (q *updateQueue) Push(update any) { *q = append(*q, update.(blockUpdate)) }

func (q updateQueue) Less(i, j int) bool {
	a, b := &q[i], &q[j]
	switch {
	case a.dueTick != b.dueTick:
		return a.dueTick < b.dueTick
	case a.at.Y != b.at.Y:
		return a.at.Y < b.at.Y
	case a.at.Z != b.at.Z:
		return a.at.Z < b.at.Z
	}
	return a.at.X < b.at.X
}

func (q *updateQueue) Pop() any {
	last := len(*q) - 1
	update := (*q)[last]
	*q = (*q)[:last]
	return update
}

// suspendUpdate leaves a block's update with its chunk, for when that is awake again.
func (w *World) suspendUpdate(p world.Pos) {
	origin := p.Key(0).Origin()
	index := uint16(p.Index())
	suspended := w.Record(sleepingRecord, origin)
	for rest := suspended; len(rest) >= voxelIndexBytes; rest = rest[voxelIndexBytes:] {
		if binary.LittleEndian.Uint16(rest) == index {
			return
		}
	}
	suspended = binary.LittleEndian.AppendUint16(slices.Clip(suspended), index)
	w.SetRecord(sleepingRecord, origin, suspended)
}

// resumeRowOfChunks schedules the suspended updates in one row of the chunks about an anchor.
// Every row has its turn within a second. Nothing is suspended where the anchor keeps it awake, so one turn is enough until it moves.
func (w *World) resumeRowOfChunks(anchor *Anchor) {
	const side = 2*Radius + 1
	if anchor.resumedRows == side*side {
		return
	}
	anchor.resumedRows++
	row := w.flows.now % (side * side)
	dy := row/side - Radius
	dz := row%side - Radius
	for dx := int64(-Radius); dx <= Radius; dx++ {
		w.resumeChunk(anchor.middle.Offset(dx, dy, dz))
	}
}

func (w *World) resumeChunk(chunk world.Key) {
	origin := chunk.Origin()
	suspended := w.Record(sleepingRecord, origin)
	if suspended == nil {
		return
	}
	w.SetRecord(sleepingRecord, origin, nil)
	for rest := suspended; len(rest) >= voxelIndexBytes; rest = rest[voxelIndexBytes:] {
		index := binary.LittleEndian.Uint16(rest) % world.ChunkVolume
		x, y, z := world.Coordinates(int(index))
		w.schedule(origin.Add(world.Pos{X: int64(x), Y: int64(y), Z: int64(z)}))
	}
}

// saveFlows writes signed varints: the hash, the tick and the centre, then each update's tick and place relative to those.
func (w *World) saveFlows() {
	const roomForHeader, roomForUpdate = 64, 6
	f := &w.flows
	data := make([]byte, 0, roomForHeader+roomForUpdate*len(f.queue))
	data = appendVarints(data, int64(w.history), f.now)
	data = appendVarints(data, f.centre.X, f.centre.Y, f.centre.Z)
	for _, update := range f.queue {
		data = appendVarints(data, update.dueTick-f.now)
		data = appendVarints(data, update.at.X-f.centre.X, update.at.Y-f.centre.Y, update.at.Z-f.centre.Z)
	}
	w.SetRecord(flowsRecord, world.Pos{}, data)
}

func (w *World) loadFlows() {
	f := &w.flows
	record := varintReader{rest: w.Record(flowsRecord, world.Pos{})}
	w.history = uint64(record.number())
	f.now = max(record.number(), 0)
	f.centre = record.position()
	f.queued = map[world.Pos]bool{}
	for len(record.rest) > 0 {
		dueTick := f.now + record.number()
		at := f.centre.Add(record.position())
		f.queue = append(f.queue, blockUpdate{dueTick, at})
		f.queued[at] = true
	}
	heap.Init(&f.queue)
}

func appendVarints(data []byte, numbers ...int64) []byte {
	for _, number := range numbers {
		data = binary.AppendVarint(data, number)
	}
	return data
}

// varintReader reads signed varints. It gives zeros from the end of its bytes on, or from the first that are damaged.
type varintReader struct{ rest []byte }

func (r *varintReader) number() int64 {
	number, size := binary.Varint(r.rest)
	if size <= 0 {
		r.rest = nil
		return 0
	}
	r.rest = r.rest[size:]
	return number
}

func (r *varintReader) position() world.Pos {
	return world.Pos{X: r.number(), Y: r.number(), Z: r.number()}
}
