package relay

import (
	"bytes"
	"context"
	"net"
	"net/netip"
	"slices"
	"time"

	"voxelcade/games/kit/link/invite"
	"voxelcade/games/kit/link/route"
)

// A router lets a packet in only from an address that one has lately gone out to. So the host sends a few packets of no
// meaning towards the guest, while the guest dials the host. Each opens its own router for the other.
const (
	punchCount = 10
	punchGap   = 200 * time.Millisecond
	// maxHostAddresses is the most that a guest dials of one host.
	maxHostAddresses = 3
)

// punchToken is random for each call, so that nobody but the host and the relay can pass a packet off as the host's.
type punchToken [8]byte

// packet starts with two zero bits, which no QUIC packet does.
func (t punchToken) packet() []byte { return append([]byte{0}, t[:]...) }

func punch(ctx context.Context, socket route.Socket, guest netip.AddrPort, token punchToken) {
	for range punchCount {
		_, _ = socket.WriteTo(token.packet(), net.UDPAddrFromAddrPort(guest))
		select {
		case <-time.After(punchGap):
		case <-ctx.Done():
			return
		}
	}
}

// findHost gives the host's address as the relay sees it, and then any other that its punches come from.
// There is another if the host's router takes a new port for each destination.
func (m *meeting) findHost(socket route.Socket, told netip.AddrPort, token punchToken) {
	defer close(m.addresses)
	if mayBeIntroduced(told, m.conn) {
		m.addresses <- told
	}
	known := []netip.AddrPort{told}

	ctx, cancel := context.WithTimeout(m.conn.Context(), punchCount*punchGap)
	defer cancel()
	buffer := make([]byte, len(token.packet())+1)
	for len(known) < maxHostAddresses {
		n, sender, err := socket.ReadNonQUICPacket(ctx, buffer)
		if err != nil {
			return
		}
		from := addrPortOf(sender)
		if bytes.Equal(buffer[:n], token.packet()) && !slices.Contains(known, from) && mayBeIntroduced(from, m.conn) {
			known = append(known, from)
			m.addresses <- from
		}
	}
}

// mayBeIntroduced keeps a relay on the Internet from aiming a player's packets at their own machine or network.
func mayBeIntroduced(other netip.AddrPort, relay *connection) bool {
	return isWithinReach(other, addrPortOf(relay.RemoteAddr()).Addr())
}

func isWithinReach(other netip.AddrPort, relay netip.Addr) bool {
	ip := other.Addr()
	switch {
	case other.Port() == 0 || !invite.IsUnicast(ip):
		return false
	case ip.IsLoopback():
		return relay.IsLoopback()
	case ip.IsPrivate():
		return relay.IsLoopback() || relay.IsPrivate()
	default:
		return true
	}
}
