// Package simnet makes up networks for tests and benchmarks: computers that exchange packets in memory, and bad paths.
// It opens no socket, and works within testing/synctest.
package simnet

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"slices"
	"sync"

	"voxelcade/games/kit/link/route"
)

const firstFreePort = 40000

var (
	loopback       = netip.AddrFrom4([4]byte{127, 0, 0, 1})
	errUnreachable = errors.New("nobody is at that address")
)

// Net carries packets between any two of its computers. They all share one loopback, as programs on one machine do.
type Net struct {
	// Silent has a packet to nobody vanish, as on a real network. Otherwise sending it fails, so that no test waits for a timeout.
	Silent bool
	// Capture is shown each packet that is sent, if it is set.
	Capture func(from, to netip.AddrPort, packet []byte)

	mu            sync.Mutex
	sockets       map[uint16][]*socket
	lastPort      uint16
	announcements []*announcement
}

// Computer has one interface on a Net.
type Computer struct {
	net *Net
	// The net's lock guards the rest.
	address netip.Prefix
	offline bool
	opened  int
}

// Add returns a computer with an address and its network's prefix, such as 192.168.1.7/24.
func (n *Net) Add(address string) *Computer {
	return &Computer{net: n, address: netip.MustParsePrefix(address)}
}

// Machine returns the computer's way on to the net. It discovers the games within its prefix, and has no router or relays.
func (c *Computer) Machine() *route.Machine {
	return &route.Machine{
		ListenPacket: c.listen,
		Addresses: func() []netip.Prefix {
			c.net.mu.Lock()
			defer c.net.mu.Unlock()
			return []netip.Prefix{c.address}
		},
		Resolve:   func(context.Context, string) ([]netip.Addr, error) { return nil, errUnreachable },
		Discovery: discovery{c},
	}
}

// Move gives the computer another address.
func (c *Computer) Move(address string) {
	c.net.mu.Lock()
	defer c.net.mu.Unlock()
	c.address = netip.MustParsePrefix(address)
}

// SetOffline says whether no packet gets to the computer or from it.
func (c *Computer) SetOffline(offline bool) {
	c.net.mu.Lock()
	defer c.net.mu.Unlock()
	c.offline = offline
}

// Opened returns how many sockets, announcements and listings the computer has ever opened.
func (c *Computer) Opened() int {
	c.net.mu.Lock()
	defer c.net.mu.Unlock()
	return c.opened
}

// CloseSockets closes all that the computer has open, as the end of a process would.
func (c *Computer) CloseSockets() {
	var own []*socket
	c.net.mu.Lock()
	for _, atPort := range c.net.sockets {
		for _, s := range atPort {
			if s.computer == c {
				own = append(own, s)
			}
		}
	}
	c.net.mu.Unlock()
	for _, s := range own {
		s.Close()
	}
}

func (c *Computer) listen(address netip.AddrPort) (net.PacketConn, error) {
	n := c.net
	n.mu.Lock()
	defer n.mu.Unlock()
	ip, port := address.Addr(), address.Port()
	if !ip.IsUnspecified() && !ip.IsLoopback() && ip != c.address.Addr() {
		return nil, errors.New("cannot assign requested address")
	}
	for port == 0 || address.Port() == 0 && len(n.sockets[port]) > 0 {
		n.lastPort = max(n.lastPort+1, firstFreePort)
		port = n.lastPort
	}
	if slices.ContainsFunc(n.sockets[port], func(s *socket) bool { return s.computer == c || ip.IsLoopback() && s.local.Addr() == ip }) {
		return nil, errors.New("address already in use")
	}
	if n.sockets == nil {
		n.sockets = map[uint16][]*socket{}
	}
	s := newSocket(c, netip.AddrPortFrom(ip, port))
	n.sockets[port] = append(n.sockets[port], s)
	c.opened++
	return s, nil
}

func (n *Net) remove(s *socket) {
	n.mu.Lock()
	defer n.mu.Unlock()
	port := s.local.Port()
	n.sockets[port] = slices.DeleteFunc(n.sockets[port], func(other *socket) bool { return other == s })
}

func (n *Net) send(sender *socket, data []byte, to netip.AddrPort) error {
	n.mu.Lock()
	defer n.mu.Unlock()
	from := netip.AddrPortFrom(sender.computer.address.Addr(), sender.local.Port())
	if to.Addr().IsLoopback() {
		from = netip.AddrPortFrom(loopback, from.Port())
	}
	if n.Capture != nil {
		n.Capture(from, to, data)
	}
	for _, receiver := range n.sockets[to.Port()] {
		if receiver.listensOn(to.Addr()) && !receiver.computer.offline && !sender.computer.offline {
			receiver.deliver(flight{data: slices.Clone(data), address: net.UDPAddrFromAddrPort(from)})
			return nil
		}
	}
	if n.Silent {
		return nil
	}
	return errUnreachable
}
