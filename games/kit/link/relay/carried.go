package relay

import (
	"net"
	"net/netip"
	"os"
	"sync"
	"time"
)

// maxUnread is how many carried packets may wait to be read.
const maxUnread = 256

// carriedConn is a socket whose packets go through a relay. One goroutine reads it at a time.
type carriedConn struct {
	// send must not keep the packet.
	send    func(packet []byte, to netip.AddrPort)
	unread  chan carriedPacket
	closed  chan struct{}
	closing sync.Once
	// deadline fires when a read must give up.
	deadline *time.Timer

	mu      sync.Mutex
	expires time.Time
}

type carriedPacket struct {
	data []byte
	from netip.AddrPort
}

func newCarriedConn(send func(packet []byte, to netip.AddrPort)) *carriedConn {
	c := &carriedConn{send: send, unread: make(chan carriedPacket, maxUnread), closed: make(chan struct{}), deadline: time.NewTimer(0)}
	c.deadline.Stop()
	return c
}

func (c *carriedConn) deliver(packet []byte, from netip.AddrPort) {
	select {
	case c.unread <- carriedPacket{data: packet, from: from}:
	default:
	}
}

func (c *carriedConn) ReadFrom(buffer []byte) (int, net.Addr, error) {
	for !c.hasExpired() {
		select {
		case packet := <-c.unread:
			return copy(buffer, packet.data), net.UDPAddrFromAddrPort(packet.from), nil
		case <-c.closed:
			if len(c.unread) == 0 {
				return 0, nil, net.ErrClosed
			}
		case <-c.deadline.C:
		}
	}
	return 0, nil, os.ErrDeadlineExceeded
}

func (c *carriedConn) hasExpired() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return !c.expires.IsZero() && !time.Now().Before(c.expires)
}

func (c *carriedConn) SetReadDeadline(t time.Time) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.expires = t
	if t.IsZero() {
		c.deadline.Stop()
	} else {
		c.deadline.Reset(time.Until(t))
	}
	return nil
}

func (c *carriedConn) WriteTo(packet []byte, to net.Addr) (int, error) {
	c.send(packet, addrPortOf(to))
	return len(packet), nil
}

func (c *carriedConn) Close() error {
	c.closing.Do(func() { close(c.closed) })
	return nil
}

func (c *carriedConn) LocalAddr() net.Addr { return &net.UDPAddr{IP: net.IPv6unspecified} }

func (c *carriedConn) SetDeadline(t time.Time) error { return c.SetReadDeadline(t) }

// SetWriteDeadline has nothing to do, since no write waits.
func (c *carriedConn) SetWriteDeadline(time.Time) error { return nil }
