// Package linktest stands in for the network in tests. Nothing in it opens a socket.
package linktest

import (
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"voxelcade/games/kit/link"
)

const (
	tick = time.Second / 60
	// packetOverhead is about what QUIC adds to a frame that travels alone, in bytes.
	packetOverhead = 32
)

// Conditions is how bad a Line is. With the zero value, what is sent can be received at once.
type Conditions struct {
	// RoundTrip is the mean. Each way, a packet takes up to Jitter more or less than half of it.
	RoundTrip, Jitter time.Duration
	// Loss is the share of packets that never arrive. A reliable lane sends those again, a round trip later.
	Loss float64
	// BulkBytesPerSecond is how fast the Bulk lane drains, or 0 for at once.
	BulkBytesPerSecond int
	Seed               uint64
}

// Line is a connection between two peers in one process, whose time passes only in Tick. So it is the same in every run.
type Line struct {
	Host, Guest link.Peer

	mu         sync.Mutex
	conditions Conditions
	random     *rand.Rand
	now        time.Duration
	err        error
}

// NewLine returns an open connection.
func NewLine(conditions Conditions) *Line {
	l := &Line{conditions: conditions, random: rand.New(rand.NewPCG(conditions.Seed, 0))}
	down, up := new(direction), new(direction)
	l.Host = &end{line: l, out: down, in: up}
	l.Guest = &end{line: l, out: up, in: down}
	return l
}

// Tick lets a sixtieth of a second pass.
func (l *Line) Tick() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.now += tick
}

// direction is what travels one way.
type direction struct {
	// lanes holds the frames on their way, in the order of their arrival.
	lanes [link.Lanes][]packet
	// bulkDrainedAt is when all that is in the Bulk lane will have left.
	bulkDrainedAt time.Duration
	bytes         uint64
}

type packet struct {
	frame   []byte
	arrival time.Duration
}

type end struct {
	line    *Line
	out, in *direction
}

func (e *end) Send(lane link.Lane, frame []byte) error {
	l := e.line
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.err == nil && lane == link.Unreliable && len(frame) > link.MaxDatagram {
		l.err = link.TooLarge
	}
	if l.err != nil {
		return l.err
	}
	e.out.bytes += uint64(len(frame) + packetOverhead)

	departure := l.now
	if rate := l.conditions.BulkBytesPerSecond; lane == link.Bulk && rate > 0 {
		departure = max(departure, e.out.bulkDrainedAt) + time.Duration(len(frame))*time.Second/time.Duration(rate)
		e.out.bulkDrainedAt = departure
	}
	jitter := time.Duration((2*l.random.Float64() - 1) * float64(l.conditions.Jitter))
	arrival := departure + max(l.conditions.RoundTrip/2+jitter, 0)
	for l.random.Float64() < l.conditions.Loss {
		if lane == link.Unreliable {
			return nil
		}
		arrival += l.conditions.RoundTrip + l.conditions.RoundTrip/4
	}

	queue := e.out.lanes[lane]
	place := len(queue)
	for lane == link.Unreliable && place > 0 && queue[place-1].arrival > arrival {
		place--
	}
	e.out.lanes[lane] = slices.Insert(queue, place, packet{frame: frame, arrival: arrival})
	return nil
}

func (e *end) Receive(lane link.Lane) ([]byte, bool) {
	e.line.mu.Lock()
	defer e.line.mu.Unlock()
	queue := e.in.lanes[lane]
	if len(queue) == 0 || queue[0].arrival > e.line.now {
		return nil, false
	}
	e.in.lanes[lane] = queue[1:]
	return queue[0].frame, true
}

func (e *end) Unsent(lane link.Lane) int {
	l := e.line
	l.mu.Lock()
	defer l.mu.Unlock()
	if lane != link.Bulk {
		return 0
	}
	return int(max(e.out.bulkDrainedAt-l.now, 0).Seconds() * float64(l.conditions.BulkBytesPerSecond))
}

func (e *end) RoundTrip() time.Duration { return e.line.conditions.RoundTrip }

func (e *end) Traffic() link.Traffic {
	e.line.mu.Lock()
	defer e.line.mu.Unlock()
	return link.Traffic{Sent: e.out.bytes, Received: e.in.bytes}
}

func (e *end) Err() error {
	e.line.mu.Lock()
	defer e.line.mu.Unlock()
	return e.line.err
}

func (e *end) Close(why link.Reason) {
	e.line.mu.Lock()
	defer e.line.mu.Unlock()
	if e.line.err == nil {
		e.line.err = why
	}
}
