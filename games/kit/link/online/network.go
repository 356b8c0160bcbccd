// Package online is the real link.Network: QUIC between players who know each other by their keys.
//
// A host listens (host.go), keeps its routes open (routes.go) and judges whoever knocks (crowd.go, door.go).
// A guest races the routes (search.go) and keeps coming back (visit.go). Each end of a connection is a peer (peer.go).
package online

import (
	"cmp"
	"crypto/ed25519"
	"net"
	"net/netip"
	"sync"
	"testing"
	"time"

	"github.com/quic-go/quic-go"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/route"
)

// Config says who the player is and what network they are on. Folder is all that a game needs to give.
type Config struct {
	// Folder is the data folder. With none, the key, the guest books and the servers last only as long as the Network.
	Folder string
	// Key stands in for the one in the folder.
	Key ed25519.PrivateKey
	// Machine is ThisMachine if nil, except in a test binary, where it is Loopback.
	Machine *route.Machine
	// Wrap is given each socket that is opened, and returns what to use instead. simnet.Path.Wrap makes a bad network so.
	Wrap func(net.PacketConn) net.PacketConn

	// LookupTime is how long the local network is asked for a host, and LongestPause the most between two tries to resume.
	// HeadStart is how long the direct routes have before the relay's. Only a made-up network has a reason to set them.
	LookupTime, LongestPause, HeadStart time.Duration
}

// Network is a link.Network.
type Network struct {
	config Config
	files  storage

	keyMu sync.Mutex
	key   ed25519.PrivateKey

	mu     sync.Mutex
	visits map[*visit]bool
}

var _ link.Network = (*Network)(nil)

// New returns a player's network. It touches no file and opens no socket.
func New(config Config) *Network {
	if config.Machine == nil && testing.Testing() {
		config.Machine = Loopback()
	}
	if config.Machine == nil {
		config.Machine = ThisMachine()
	}
	config.HeadStart = cmp.Or(config.HeadStart, headStart)
	config.LookupTime = cmp.Or(config.LookupTime, searchTime)
	config.LongestPause = cmp.Or(config.LongestPause, longestPause)
	return &Network{config: config, files: newStorage(config.Folder), key: config.Key, visits: map[*visit]bool{}}
}

// Close leaves every visit, and waits a moment for their hosts to hear of it. A program calls it before it exits.
func (n *Network) Close() {
	n.mu.Lock()
	var leaving []*visit
	for v := range n.visits {
		leaving = append(leaving, v)
	}
	n.mu.Unlock()
	for _, v := range leaving {
		v.Close()
	}
	for _, v := range leaving {
		<-v.done
	}
}

func (n *Network) listenPacket(address netip.AddrPort) (net.PacketConn, error) {
	socket, err := n.config.Machine.ListenPacket(address)
	if err != nil || n.config.Wrap == nil {
		return socket, err
	}
	return n.config.Wrap(socket), nil
}

const (
	// A path that has carried nothing for these two together is dead.
	keepAlivePeriod = time.Second
	idleTimeout     = 7 * time.Second
	// packetBytes fits every path that QUIC may use, and leaves room for a relay's header.
	packetBytes = 1200

	// These are how many bytes of one stream may be on their way to a host and to a guest.
	hostWindowBytes  = 128 << 10
	guestWindowBytes = 1 << 20
	// streams is how many one end reads: Ordered, Bulk and the control stream.
	streams = 3
)

// quicConfig allows the other end exactly the streams that it needs. The connection's window holds all of theirs,
// so that a lane that nobody reads cannot block another.
func quicConfig(isHost bool) *quic.Config {
	window := uint64(guestWindowBytes)
	controlStreams := int64(-1)
	if isHost {
		window = hostWindowBytes
		controlStreams = 1
	}
	return &quic.Config{
		Versions:                       []quic.Version{quic.Version1},
		MaxIdleTimeout:                 idleTimeout,
		KeepAlivePeriod:                keepAlivePeriod,
		InitialPacketSize:              packetBytes,
		DisablePathMTUDiscovery:        true,
		EnableDatagrams:                true,
		MaxIncomingStreams:             controlStreams,
		MaxIncomingUniStreams:          streams - 1,
		RequireStreamCreditRelease:     true,
		InitialStreamReceiveWindow:     window,
		MaxStreamReceiveWindow:         window,
		InitialConnectionReceiveWindow: (streams + 1) * window,
		MaxConnectionReceiveWindow:     (streams + 1) * window,
	}
}
