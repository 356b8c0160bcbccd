package simnet

import (
	"math/rand/v2"
	"net"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// routerQueue is how long a packet may wait for a slow path before it is lost. Home routers hold about this much.
	routerQueue    = time.Second
	maxPacketBytes = 2048
	// jitterPeriod is how long a path keeps one delay. Packets that leave together stay together, as on a real one.
	jitterPeriod = 5 * time.Millisecond
)

// Path is how bad the network is between one socket and all others. Only one end of a connection needs it.
type Path struct {
	// RoundTrip is the mean. Each way, a packet takes up to Jitter more or less than half of it.
	RoundTrip, Jitter time.Duration
	// Loss is the share of packets that never arrive, each way.
	Loss float64
	// BytesPerSecond is how much the path carries each way, or 0 for any amount.
	BytesPerSecond int
	Seed           uint64
}

// wrapped counts the sockets on paths, so that those with one seed do not all lose the same packets.
var wrapped atomic.Uint64

// Wrap returns a socket that sends and receives over the path. It is for online.Config.Wrap.
func (p Path) Wrap(inner net.PacketConn) net.PacketConn {
	s := &pathSocket{PacketConn: inner, arrived: make(chan flight, socketPackets), failed: make(chan struct{})}
	s.deadline.moved = make(chan struct{})
	stream := 2 * wrapped.Add(1)
	s.out = newLeg(p, stream, func(f flight) { _, _ = inner.WriteTo(f.data, f.address) })
	s.in = newLeg(p, stream+1, func(f flight) {
		select {
		case s.arrived <- f:
		default:
		}
	})
	go s.receive()
	return s
}

// flight is a packet on its way to an address, or from it.
type flight struct {
	data    []byte
	address net.Addr
	arrival time.Time
}

// leg is one direction of a path.
type leg struct {
	path    Path
	deliver func(flight)

	mu     sync.Mutex
	random *rand.Rand
	// flights is in the order of arrival, and the timer is set for the first.
	flights []flight
	timer   *time.Timer
	// freeAt is when a slow path will have sent all that it was given.
	freeAt      time.Time
	jitter      time.Duration
	jitterUntil time.Time
}

func newLeg(path Path, stream uint64, deliver func(flight)) *leg {
	l := &leg{path: path, deliver: deliver, random: rand.New(rand.NewPCG(path.Seed, stream))}
	l.timer = time.AfterFunc(time.Hour, func() { l.deliverUntil(time.Now()) })
	l.timer.Stop()
	return l
}

func (l *leg) carry(data []byte, address net.Addr) {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := time.Now()
	if l.freeAt.Before(now) {
		l.freeAt = now
	}
	if l.random.Float64() < l.path.Loss || l.freeAt.Sub(now) > routerQueue {
		return
	}
	if l.path.BytesPerSecond > 0 {
		l.freeAt = l.freeAt.Add(time.Duration(len(data)) * time.Second / time.Duration(l.path.BytesPerSecond))
	}
	if now.After(l.jitterUntil) {
		l.jitter = time.Duration((2*l.random.Float64() - 1) * float64(l.path.Jitter))
		l.jitterUntil = now.Add(jitterPeriod)
	}
	f := flight{data: slices.Clone(data), address: address, arrival: l.freeAt.Add(max(l.path.RoundTrip/2+l.jitter, 0))}
	place := len(l.flights)
	for place > 0 && l.flights[place-1].arrival.After(f.arrival) {
		place--
	}
	l.flights = slices.Insert(l.flights, place, f)
	if place == 0 {
		l.timer.Reset(f.arrival.Sub(now))
	}
}

func (l *leg) deliverUntil(moment time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for len(l.flights) > 0 && !l.flights[0].arrival.After(moment) {
		l.deliver(l.flights[0])
		l.flights = l.flights[1:]
	}
	if len(l.flights) > 0 {
		l.timer.Reset(time.Until(l.flights[0].arrival))
	}
}

type pathSocket struct {
	net.PacketConn
	in, out  *leg
	arrived  chan flight
	deadline deadline
	// failed is closed once the inner socket can no longer be read.
	failed chan struct{}
}

func (s *pathSocket) receive() {
	defer close(s.failed)
	buffer := make([]byte, maxPacketBytes)
	for {
		size, from, err := s.PacketConn.ReadFrom(buffer)
		if err != nil {
			return
		}
		s.in.carry(buffer[:size], from)
	}
}

func (s *pathSocket) ReadFrom(buffer []byte) (int, net.Addr, error) {
	return s.deadline.read(buffer, s.arrived, s.failed)
}

func (s *pathSocket) WriteTo(data []byte, to net.Addr) (int, error) {
	s.out.carry(data, to)
	return len(data), nil
}

// Close lets what has been sent arrive early, since a real packet outlives its socket.
func (s *pathSocket) Close() error {
	s.out.deliverUntil(time.Now().Add(time.Hour))
	return s.PacketConn.Close()
}

func (s *pathSocket) SetReadDeadline(at time.Time) error { return s.deadline.set(at) }

func (s *pathSocket) SetDeadline(at time.Time) error { return s.deadline.set(at) }
