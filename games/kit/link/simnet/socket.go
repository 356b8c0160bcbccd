package simnet

import (
	"net"
	"net/netip"
	"os"
	"sync"
	"time"
)

// socketPackets is how many a socket holds before more are lost.
const socketPackets = 1024

// socket is a net.PacketConn on a Net.
type socket struct {
	computer  *Computer
	local     netip.AddrPort
	packets   chan flight
	closed    chan struct{}
	closeOnce sync.Once
	deadline  deadline
}

func newSocket(computer *Computer, local netip.AddrPort) *socket {
	return &socket{
		computer: computer,
		local:    local,
		packets:  make(chan flight, socketPackets),
		closed:   make(chan struct{}),
		deadline: deadline{moved: make(chan struct{})},
	}
}

// listensOn needs the net's lock.
func (s *socket) listensOn(ip netip.Addr) bool {
	if s.local.Addr().IsUnspecified() {
		return ip.IsLoopback() || ip == s.computer.address.Addr()
	}
	return ip == s.local.Addr()
}

func (s *socket) deliver(p flight) {
	select {
	case s.packets <- p:
	default:
	}
}

func (s *socket) ReadFrom(buffer []byte) (int, net.Addr, error) {
	return s.deadline.read(buffer, s.packets, s.closed)
}

func (s *socket) WriteTo(data []byte, to net.Addr) (int, error) {
	select {
	case <-s.closed:
		return 0, net.ErrClosed
	default:
	}
	address, err := netip.ParseAddrPort(to.String())
	if err == nil {
		err = s.computer.net.send(s, data, address)
	}
	if err != nil {
		return 0, err
	}
	return len(data), nil
}

func (s *socket) Close() error {
	s.closeOnce.Do(func() {
		s.computer.net.remove(s)
		close(s.closed)
	})
	return nil
}

func (s *socket) LocalAddr() net.Addr { return net.UDPAddrFromAddrPort(s.local) }

func (s *socket) SetReadDeadline(at time.Time) error { return s.deadline.set(at) }

func (s *socket) SetDeadline(at time.Time) error { return s.deadline.set(at) }

func (s *socket) SetWriteDeadline(time.Time) error { return nil }

// deadline is when reading gives up, or zero for never.
type deadline struct {
	mu sync.Mutex
	at time.Time
	// moved is closed and replaced whenever the deadline is set.
	moved chan struct{}
}

func (d *deadline) set(at time.Time) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.at = at
	close(d.moved)
	d.moved = make(chan struct{})
	return nil
}

func (d *deadline) read(buffer []byte, arrived <-chan flight, closed <-chan struct{}) (int, net.Addr, error) {
	for {
		d.mu.Lock()
		at, moved := d.at, d.moved
		d.mu.Unlock()
		var expired <-chan time.Time
		if !at.IsZero() {
			expired = time.After(time.Until(at))
		}
		select {
		case f := <-arrived:
			return copy(buffer, f.data), f.address, nil
		case <-closed:
			return 0, nil, net.ErrClosed
		case <-expired:
			return 0, nil, os.ErrDeadlineExceeded
		case <-moved:
		}
	}
}
