package wire

import (
	"bytes"
	"maps"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/protocol"
)

// Both ends keep a table of the bodies that the client has been told of. A frame adds one under a handle, and later
// takes it away. Datagrams say how they move, by those handles.

const (
	// A body that has stopped changing is sent this many more times, in case a datagram is lost, and then every restingUpdates.
	repeats        = 2
	restingUpdates = 40
	// Feet lie within offsetSteps of pointStep from the datagram's origin, which is 256 m.
	offsetSteps = 1 << 14
	// Most lie within closeSteps, and take fewer bits.
	closeSteps = 1 << 11
)

// updatesBetween returns how often a body that is some metres from the player is sent while it changes.
func updatesBetween(metres float64) int {
	switch {
	case metres < 24:
		return 1
	case metres < 48:
		return 2
	case metres < 80:
		return 4
	}
	return 8
}

func codeFeet(c *coder, feet *mgl64.Vec3, origin mgl64.Vec3) {
	offset := snapped(*feet).Sub(origin)
	for axis := range offset {
		steps := int(offset[axis] / pointStep)
		if c.when(steps >= -closeSteps && steps < closeSteps) {
			ranged(c, &steps, -closeSteps, closeSteps-1)
		} else {
			ranged(c, &steps, -offsetSteps, offsetSteps-1)
		}
		set(c, &feet[axis], origin[axis]+float64(steps)*pointStep)
	}
}

// toldBody is what a client has been told of one body.
type toldBody struct {
	handle   uint64
	identity []byte
	// feet and motion are as they are now, and motionBits is the length of the motion.
	feet       mgl64.Vec3
	motion     []byte
	motionBits int

	// sendsLeft is how often it is still to be sent as it is, and waited counts the updates since it was last sent.
	sendsLeft, waited int
	// seenIn is the number of the last update that it was in.
	seenIn int
}

// dueBody is one whose motion is worth sending.
type dueBody struct {
	*toldBody
	kind   int
	metres float64
	// isUrgent says that it is sent even if the datagram is longer than usual.
	isUrgent bool
}

// priority rises as a body waits, and the faster the nearer it is.
func (b *dueBody) priority() float64 {
	const nearMetres = 6
	return float64(b.waited) / (nearMetres + b.metres)
}

// bodyWriter is the server's table of one kind of body.
type bodyWriter[T any] struct {
	kind       *bodyKind[T]
	number     int
	told       map[uint64]*toldBody
	nextHandle uint64
}

func newBodyWriter[T any](kind *bodyKind[T], number int) bodyWriter[T] {
	return bodyWriter[T]{kind: kind, number: number, told: map[uint64]*toldBody{}}
}

// write tells a frame which bodies have gone, and then of those that are new or have become something else.
// It notes which of the rest are due.
func (w *bodyWriter[T]) write(e *UpdateEncoder, frame *coder, bodies []T) {
	bodies = bodies[:min(len(bodies), w.kind.most)]
	stayed := 0
	for i := range bodies {
		if told := w.told[w.kind.id(&bodies[i])]; told != nil && told.seenIn != e.updates {
			told.seenIn = e.updates
			stayed++
		}
	}
	var gone []uint64
	if stayed < len(w.told) {
		gone = w.forgetUnseen(e.updates)
	}
	list(frame, &gone, w.kind.most, codeHandle)

	for i := range bodies {
		w.writeBody(e, frame, &bodies[i])
	}
	frame.when(false)
}

// forgetUnseen drops the bodies that are not in an update, and returns their handles in order.
func (w *bodyWriter[T]) forgetUnseen(update int) (gone []uint64) {
	maps.DeleteFunc(w.told, func(_ uint64, told *toldBody) bool {
		if told.seenIn != update {
			gone = append(gone, told.handle)
		}
		return told.seenIn != update
	})
	slices.Sort(gone)
	return gone
}

func codeHandle(c *coder, handle *uint64) { natural(c, handle, latestTick) }

func (w *bodyWriter[T]) writeBody(e *UpdateEncoder, frame *coder, body *T) {
	told := w.told[w.kind.id(body)]
	if told == nil {
		told = &toldBody{handle: w.nextHandle}
		w.nextHandle++
		w.told[w.kind.id(body)] = told
	}
	told.waited++
	feet := snapped(*w.kind.feet(body))
	metres := feet.Sub(e.origin).Len()
	interval := updatesBetween(metres)
	if told.canBePassedOver(feet, interval) {
		return
	}

	scratch := e.scratch
	scratch.reset()
	w.kind.motion(scratch, body)
	if feet != told.feet || !bytes.Equal(scratch.data, told.motion) {
		told.feet = feet
		told.motion = append(told.motion[:0], scratch.data...)
		told.motionBits = scratch.position
		told.sendsLeft = 1 + repeats
	}

	scratch.reset()
	w.kind.identity(scratch, body)
	if !bytes.Equal(scratch.data, told.identity) {
		told.identity = slices.Clone(scratch.data)
		told.waited = 0
		frame.when(true)
		codeHandle(frame, &told.handle)
		w.kind.identity(frame, body)
		told.writeMotion(frame, e.origin)
		return
	}

	if told.sendsLeft == 0 {
		interval = restingUpdates
	}
	if told.waited >= interval {
		isUrgent := interval == 1 && w.kind.matters(body)
		e.due = append(e.due, dueBody{toldBody: told, kind: w.number, metres: metres, isUrgent: isUrgent})
	}
}

// canBePassedOver reports whether a body that is sent once in some updates need not be looked at in this one.
// Encoding it only to find that out would be most of a crowded server's work.
func (b *toldBody) canBePassedOver(feet mgl64.Vec3, interval int) bool {
	if b.identity == nil {
		return false
	}
	isResting := b.sendsLeft == 0 && feet == b.feet && b.waited < restingUpdates
	return b.waited < interval || isResting && b.waited%interval != 0
}

func (b *toldBody) writeMotion(c *coder, origin mgl64.Vec3) {
	codeFeet(c, &b.feet, origin)
	c.append(b.motion, b.motionBits)
}

// bodyReader is the client's table of one kind of body. It holds their identities by handle.
type bodyReader[T any] struct {
	kind  *bodyKind[T]
	known map[uint64]T
}

func newBodyReader[T any](kind *bodyKind[T]) bodyReader[T] {
	return bodyReader[T]{kind: kind, known: map[uint64]T{}}
}

// read takes in what bodyWriter.write wrote.
func (r *bodyReader[T]) read(c *coder, origin mgl64.Vec3, sighted *protocol.Sighted[T]) {
	var gone []uint64
	list(c, &gone, r.kind.most, codeHandle)
	for _, handle := range gone {
		if body, known := r.known[handle]; known {
			sighted.Gone = append(sighted.Gone, r.kind.id(&body))
			delete(r.known, handle)
		}
	}
	for c.when(false) {
		var handle uint64
		codeHandle(c, &handle)
		var body T
		r.kind.identity(c, &body)
		old, known := r.known[handle]
		if known && r.kind.id(&old) != r.kind.id(&body) {
			c.refuse("one body has become another")
		}
		r.known[handle] = body
		if len(r.known) > r.kind.most || len(sighted.Bodies) >= r.kind.most {
			c.refuse("there are too many bodies")
		}
		r.readMotion(c, handle, origin, sighted)
	}
}

// readMotion leaves out a body that the client has not been told of yet, or that has gone.
func (r *bodyReader[T]) readMotion(c *coder, handle uint64, origin mgl64.Vec3, sighted *protocol.Sighted[T]) {
	body, known := r.known[handle]
	codeFeet(c, r.kind.feet(&body), origin)
	r.kind.motion(c, &body)
	if !known || c.err != nil {
		return
	}
	if r.kind.possible != nil && !r.kind.possible(&body) {
		c.refuse("a body does what it cannot")
		return
	}
	sighted.Bodies = append(sighted.Bodies, body)
}
