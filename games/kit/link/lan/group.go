package lan

import (
	"errors"
	"net"
	"net/netip"
	"slices"

	"golang.org/x/net/ipv4"
	"golang.org/x/net/ipv6"
)

// These are the multicast groups of RFC 6762.
var (
	groupIPv4 = net.UDPAddrFromAddrPort(netip.MustParseAddrPort("224.0.0.251:5353"))
	groupIPv6 = net.UDPAddrFromAddrPort(netip.MustParseAddrPort("[ff02::fb]:5353"))
)

const (
	// maxPacketBytes is the most that is read of a packet. An announcement takes half of it at most.
	maxPacketBytes = 1500
	// maxQueuedPackets is how many may wait to be looked at.
	maxQueuedPackets = 64
	// hopLimit is the one that RFC 6762 asks for. Routers forward nothing to these groups, whatever it is.
	hopLimit = 255
)

// network is one interface that can multicast, with this machine's addresses on it.
type network struct {
	net.Interface
	prefixes []netip.Prefix
}

func localNetworks() (networks []network) {
	interfaces, _ := net.Interfaces()
	for _, candidate := range interfaces {
		const wanted = net.FlagUp | net.FlagMulticast
		if candidate.Flags&(wanted|net.FlagLoopback) != wanted {
			continue
		}
		found := network{Interface: candidate}
		addresses, _ := candidate.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				found.prefixes = append(found.prefixes, prefix)
			}
		}
		if len(found.prefixes) > 0 {
			networks = append(networks, found)
		}
	}
	return networks
}

// isNeighbour reports whether an address is on one of the networks, rather than beyond a router.
func isNeighbour(networks []network, address netip.Addr) bool {
	contains := func(prefix netip.Prefix) bool { return prefix.Contains(address.WithZone("")) }
	return slices.ContainsFunc(networks, func(n network) bool { return slices.ContainsFunc(n.prefixes, contains) })
}

// multicaster is what the sockets of IPv4 and IPv6 have in common.
type multicaster interface {
	JoinGroup(on *net.Interface, group net.Addr) error
	SetMulticastInterface(on *net.Interface) error
	SetMulticastLoopback(loop bool) error
}

type socket struct {
	multicaster
	conn  *net.UDPConn
	group *net.UDPAddr
}

type packet struct {
	data []byte
	from netip.Addr
}

// group is this program's membership of the multicast groups, on every network. One goroutine uses it.
type group struct {
	sockets  []socket
	networks []network
	// heard has packets from anywhere, the Internet included, so their senders must be checked with isNeighbour.
	heard chan packet
}

// openGroup opens what sockets it can, which may be none. They join the groups at the first refresh.
func openGroup() *group {
	g := &group{heard: make(chan packet, maxQueuedPackets)}
	// Listening on a multicast address shares the port with other games, and with the system's own responder.
	if conn, err := net.ListenUDP("udp4", groupIPv4); err == nil {
		options := ipv4.NewPacketConn(conn)
		_ = options.SetMulticastTTL(hopLimit)
		g.sockets = append(g.sockets, socket{options, conn, groupIPv4})
	}
	if conn, err := net.ListenUDP("udp6", groupIPv6); err == nil {
		options := ipv6.NewPacketConn(conn)
		_ = options.SetMulticastHopLimit(hopLimit)
		g.sockets = append(g.sockets, socket{options, conn, groupIPv6})
	}
	for _, s := range g.sockets {
		// With this, games on one machine hear each other.
		_ = s.SetMulticastLoopback(true)
		go g.read(s.conn)
	}
	return g
}

func (g *group) read(conn *net.UDPConn) {
	buffer := make([]byte, maxPacketBytes)
	for {
		n, from, err := conn.ReadFromUDPAddrPort(buffer)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil {
			// Windows reports a packet that is larger than the buffer.
			continue
		}
		select {
		case g.heard <- packet{data: slices.Clone(buffer[:n]), from: from.Addr().Unmap()}:
		default:
		}
	}
}

// refresh follows the machine onto networks that it has joined since the last call.
func (g *group) refresh() {
	g.networks = localNetworks()
	for _, n := range g.networks {
		for _, s := range g.sockets {
			// This fails where the socket is a member already, or the network lacks its kind of address.
			_ = s.JoinGroup(&n.Interface, s.group)
		}
	}
}

// send multicasts a packet on one network, and reports whether it left by IPv4 or IPv6.
func (g *group) send(on network, data []byte) (sent bool) {
	for _, s := range g.sockets {
		if err := s.SetMulticastInterface(&on.Interface); err != nil {
			continue
		}
		if _, err := s.conn.WriteToUDP(data, s.group); err == nil {
			sent = true
		}
	}
	return sent
}

func (g *group) close() {
	for _, s := range g.sockets {
		s.conn.Close()
	}
}
