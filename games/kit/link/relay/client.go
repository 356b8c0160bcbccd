package relay

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"time"

	"github.com/quic-go/quic-go"

	"voxelcade/games/kit/link/invite"
	"voxelcade/games/kit/link/route"
)

// Client reaches relays, as a host or as a guest.
type Client struct {
	// Resolve looks up a host name.
	Resolve func(ctx context.Context, name string) ([]netip.Addr, error)
}

// ask connects to a relay, sends the first message and returns the answer, which must be of one kind.
// A host gives its certificate, and a guest none.
func (c Client) ask(ctx context.Context, socket route.Socket, relay string, certificates []tls.Certificate, first message, wanted kind) (
	*connection, message, error,
) {
	conn, err := c.dial(ctx, socket, relay, certificates)
	if err != nil {
		return nil, message{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	stop := context.AfterFunc(ctx, func() { _ = conn.CloseWithError(closedNormally, "") })

	stream, err := conn.OpenStream()
	if err != nil {
		return nil, message{}, explain(err)
	}
	opened := newConnection(conn, stream, hostQueueLength)
	if err := opened.send(first); err != nil {
		return nil, message{}, explain(err)
	}
	answer, err := readMessage(stream)
	if err != nil {
		return nil, message{}, explain(err)
	}
	if answer.Kind != wanted {
		return nil, message{}, explain(errNonsense)
	}
	stop()
	return opened, answer, nil
}

func (c Client) dial(ctx context.Context, socket route.Socket, relay string, certificates []tls.Certificate) (*quic.Conn, error) {
	addresses, err := c.addressesOf(ctx, relay)
	if err != nil {
		return nil, err
	}
	// A relay is trusted with nothing, so it need not prove who it is. The guest checks the host's key in the game's own handshake.
	config := &tls.Config{NextProtos: []string{protocolName}, Certificates: certificates, InsecureSkipVerify: true}
	failure := route.ErrRelayUnreachable
	for _, address := range addresses {
		conn, err := socket.Dial(ctx, net.UDPAddrFromAddrPort(address), config, quicConfig(-1))
		if err == nil {
			return conn, nil
		}
		failure = explain(err)
		if !errors.Is(failure, route.ErrRelayUnreachable) {
			break
		}
	}
	return nil, failure
}

// resolveTimeout is how long a name server has.
const resolveTimeout = 5 * time.Second

// addressesOf returns at most one address of each kind. That of IPv4 is first, since nearly everybody has it, and two
// who reach the relay by different kinds cannot punch.
func (c Client) addressesOf(ctx context.Context, relay string) ([]netip.AddrPort, error) {
	address, err := invite.ParseRelay(relay)
	if err != nil {
		return nil, err
	}
	if ip, err := netip.ParseAddr(address.Host); err == nil {
		return []netip.AddrPort{netip.AddrPortFrom(ip, address.Port)}, nil
	}
	ctx, cancel := context.WithTimeout(ctx, resolveTimeout)
	defer cancel()
	ips, err := c.Resolve(ctx, address.Host)
	if err != nil {
		return nil, fmt.Errorf("%w: its name was not found", route.ErrRelayUnreachable)
	}
	var addresses []netip.AddrPort
	for _, wantsIPv4 := range []bool{true, false} {
		i := slices.IndexFunc(ips, func(ip netip.Addr) bool { return invite.IsUnicast(ip.Unmap()) && ip.Unmap().Is4() == wantsIPv4 })
		if i >= 0 {
			addresses = append(addresses, netip.AddrPortFrom(ips[i].Unmap(), address.Port))
		}
	}
	return addresses, nil
}

// noCommonProtocol is TLS's alert no_application_protocol, as QUIC numbers it.
const noCommonProtocol quic.TransportErrorCode = 0x100 + 120

// explain returns one of the errors of package route. It leaves out the cause's own text, which a relay could choose.
func explain(err error) error {
	if closed, ok := errors.AsType[*quic.ApplicationError](err); ok && closed.Remote {
		switch closed.ErrorCode {
		case closedNotFound:
			return route.ErrNotAtRelay
		case closedBusy:
			return route.ErrRelayBusy
		}
	}
	if failed, ok := errors.AsType[*quic.TransportError](err); ok {
		switch failed.ErrorCode {
		case quic.ConnectionRefused:
			return route.ErrRelayBusy
		case noCommonProtocol:
			return route.ErrRelayVersion
		}
	}
	return route.ErrRelayUnreachable
}
