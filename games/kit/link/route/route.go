// Package route is all that joining and hosting ask of the machine and its network. A test gives a made-up one.
package route

import (
	"context"
	"crypto/ed25519"
	"crypto/tls"
	"errors"
	"net"
	"net/netip"
	"os"
	"sync"

	"github.com/quic-go/quic-go"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/invite"
)

// Machine is a computer's way on to the network.
type Machine struct {
	// ListenPacket opens a UDP socket. An unspecified address stands for every interface, in both IPv4 and IPv6.
	ListenPacket func(address netip.AddrPort) (net.PacketConn, error)
	// Addresses returns those of the interfaces that are up, each with the length of its network's prefix.
	Addresses func() []netip.Prefix
	// Resolve looks up a host name.
	Resolve func(ctx context.Context, name string) ([]netip.Addr, error)

	// Each of these is nil where its routes are unavailable.
	Discovery Discovery
	Router    Router
	Relays    Relays
}

// Game is what the local network is told of a host.
type Game struct {
	Game, Title string
	FriendCode  invite.FriendCode
	Host        invite.Fingerprint
}

// Found is a game that the local network announces. Nothing in it can be trusted.
type Found struct {
	Game
	Addresses []netip.AddrPort
}

// Discovery announces and lists games on the local network. None of its methods waits, but for a moment in Close.
type Discovery interface {
	// Announce gives only the address that is listened on, unless that is the unspecified one.
	Announce(game Game, listening netip.AddrPort) Announcement
	Browse() Listing
}

// Announcement keeps a game announced until it is closed.
type Announcement interface {
	Update(game Game)
	State() link.RouteState
	Close()
}

// Listing keeps a list of the announced games until it is closed.
type Listing interface {
	Games() []Found
	// State is Unavailable while the machine is on no network.
	State() link.RouteState
	Close()
}

// Router has the local network's router forward ports.
type Router interface {
	// Map does not wait for the router.
	Map(listening netip.AddrPort) Mapping
}

// Mapping keeps a port forwarded. Close removes it from the router, and may wait a moment for that.
type Mapping interface {
	// Status returns the router's outer address and port, while the state is Working.
	Status() (netip.AddrPort, link.RouteState)
	Close()
}

// Socket is a game's socket, as a *quic.Transport. QUIC leaves free the packets whose first two bits are zero.
type Socket interface {
	Dial(ctx context.Context, to net.Addr, tlsConfig *tls.Config, config *quic.Config) (*quic.Conn, error)
	WriteTo(packet []byte, to net.Addr) (int, error)
	ReadNonQUICPacket(ctx context.Context, buffer []byte) (int, net.Addr, error)
}

// silenceQUIC stops quic-go from printing that the system's socket buffers are smaller than a busy web server would like.
var silenceQUIC = sync.OnceFunc(func() { os.Setenv("QUIC_GO_DISABLE_RECEIVE_BUFFER_WARNING", "true") })

// NewTransport returns one that prints nothing.
func NewTransport(socket net.PacketConn) *quic.Transport {
	silenceQUIC()
	return &quic.Transport{Conn: socket}
}

// Relays reaches the relay at an address, which is as the player typed it or the invite holds it.
type Relays interface {
	// Register does not wait for the relay. The key is that of one hosted game, so its fingerprint names the room.
	Register(socket Socket, relay string, key ed25519.PrivateKey, code invite.FriendCode) Room
	// Call waits until the relay has found the host, or ctx ends.
	Call(ctx context.Context, socket Socket, relay string, host Target) (Meeting, error)
}

// A Call that fails wraps one of these.
var (
	ErrRelayAddress     = invite.ErrRelayAddress
	ErrRelayUnreachable = errors.New("the relay does not answer")
	ErrRelayBusy        = errors.New("the relay is busy")
	ErrRelayVersion     = errors.New("the relay is of another version of Voxelcade")
	ErrNotAtRelay       = errors.New("the relay knows no such game")
)

// Target is a host to look for, by one of the two.
type Target struct {
	Host       invite.Fingerprint
	FriendCode invite.FriendCode
}

// Room keeps a host registered at a relay, and punches towards those who call, until it is closed.
type Room interface {
	SetFriendCode(code invite.FriendCode)
	State() link.RouteState
	// Carried holds the packets that go through the relay. Each guest has an address of their own in it.
	Carried() net.PacketConn
	Close()
}

// Meeting is a guest's call to a host, which lasts until it is closed.
type Meeting interface {
	// HostAddresses gives those that are worth dialling from the guest's socket, as they become known, and is then closed.
	HostAddresses() <-chan netip.AddrPort
	// Carried holds the packets that go through the relay. What is written to it goes to the host, whatever the address.
	Carried() net.PacketConn
	Close()
}
