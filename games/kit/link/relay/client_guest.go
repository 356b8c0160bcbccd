package relay

import (
	"context"
	"net"
	"net/netip"
	"slices"

	"voxelcade/games/kit/link/route"
)

// meeting is a guest's side of a call.
type meeting struct {
	conn      *connection
	carried   *carriedConn
	addresses chan netip.AddrPort
}

// Call asks a relay for a host. Its errors wrap those of package route.
func (c Client) Call(ctx context.Context, socket route.Socket, relay string, host route.Target) (route.Meeting, error) {
	conn, answer, err := c.ask(ctx, socket, relay, nil, message{Kind: call, Host: host.Host, FriendCode: host.FriendCode}, introduce)
	if err != nil {
		return nil, err
	}
	m := &meeting{
		conn:      conn,
		carried:   newCarriedConn(func(packet []byte, _ netip.AddrPort) { conn.queueDatagram(slices.Clone(packet)) }),
		addresses: make(chan netip.AddrPort, maxHostAddresses),
	}
	go func() {
		relay := addrPortOf(conn.RemoteAddr())
		conn.receiveDatagrams(func(packet []byte) { m.carried.deliver(packet, relay) })
		m.carried.Close()
	}()
	go m.findHost(socket, unpackAddress(answer.Address), answer.Token)
	return m, nil
}

func (m *meeting) HostAddresses() <-chan netip.AddrPort { return m.addresses }

func (m *meeting) Carried() net.PacketConn { return m.carried }

func (m *meeting) Close() { m.conn.hangUp() }
