package online

import (
	"context"
	"maps"
	"net"
	"sync"
	"time"

	"github.com/quic-go/quic-go"
	"golang.org/x/time/rate"

	"voxelcade/games/kit/link"
)

const (
	// A handshake lasts from a connection's first packet until its hello has been judged.
	maxHandshakes           = 128
	maxHandshakesPerAddress = 8
	// From these many on, a newcomer must first show that their address is their own. That costs them a round trip.
	doubtfulHandshakes           = 16
	doubtfulHandshakesPerAddress = 4

	// maxConnectionsPerAddress leaves room for a classroom behind one router.
	maxConnectionsPerAddress = 32
	knocksPerSecond          = 4
	knockBurst               = 64

	// Each request by a friend code bothers the host, and is one guess at the words for somebody in the middle.
	requestPeriod           = 5 * time.Second
	requestBurst            = 10
	requestPeriodPerAddress = 20 * time.Second
	requestBurstPerAddress  = 4

	// maxSources is how many addresses are remembered before those with no connection are forgotten.
	maxSources = 4096
	// ipv6SiteBits is how much of an IPv6 address one household cannot vary.
	ipv6SiteBits = 64
)

// crowd counts those at a host's door, so that nobody can keep the others out. Loopback has no limits of its own.
type crowd struct {
	mu         sync.Mutex
	handshakes int
	requests   *rate.Limiter
	sources    map[string]*source
}

// source is what one address has done.
type source struct {
	isLoopback              bool
	handshakes, connections int
	knocks, requests        *rate.Limiter
}

// ticket is one connection's place in the crowd.
type ticket struct {
	crowd  *crowd
	source *source
	// endHandshake gives up the place among the handshakes. It may be called again.
	endHandshake func()
}

type ticketKey struct{}

func newCrowd() *crowd {
	return &crowd{requests: rate.NewLimiter(rate.Every(requestPeriod), requestBurst), sources: map[string]*source{}}
}

func sourceName(address net.Addr) string {
	switch ip := addrPortOf(address).Addr(); {
	case !ip.IsValid():
		return address.String()
	case ip.Is6() && isPublic(ip):
		return must(ip.Prefix(ipv6SiteBits)).String()
	default:
		return ip.String()
	}
}

// doubts reports whether an address must be verified before it is given a place, so that forged ones take only a few.
func (c *crowd) doubts(address net.Addr) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	from := c.sources[sourceName(address)]
	return c.handshakes >= doubtfulHandshakes || from != nil && from.handshakes >= doubtfulHandshakesPerAddress
}

// enter gives a new connection its ticket, before any work is done for it. The connection's context holds the ticket.
func (c *crowd) enter(ctx context.Context, client *quic.ClientInfo) (context.Context, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.handshakes >= maxHandshakes {
		return nil, link.Busy
	}
	from := c.sourceOf(client.RemoteAddr)
	isGreedy := from.handshakes >= maxHandshakesPerAddress || from.connections >= maxConnectionsPerAddress || !from.knocks.Allow()
	if isGreedy && !from.isLoopback {
		return nil, link.Busy
	}
	c.handshakes++
	from.handshakes++
	from.connections++

	t := &ticket{crowd: c, source: from}
	t.endHandshake = sync.OnceFunc(func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.handshakes--
		from.handshakes--
	})
	context.AfterFunc(ctx, func() {
		t.endHandshake()
		c.mu.Lock()
		defer c.mu.Unlock()
		from.connections--
	})
	return context.WithValue(ctx, ticketKey{}, t), nil
}

func (c *crowd) sourceOf(address net.Addr) *source {
	name := sourceName(address)
	if c.sources[name] == nil {
		if len(c.sources) >= maxSources {
			maps.DeleteFunc(c.sources, func(_ string, other *source) bool { return other.connections == 0 })
		}
		c.sources[name] = &source{
			isLoopback: addrPortOf(address).Addr().IsLoopback(),
			knocks:     rate.NewLimiter(knocksPerSecond, knockBurst),
			requests:   rate.NewLimiter(rate.Every(requestPeriodPerAddress), requestBurstPerAddress),
		}
	}
	return c.sources[name]
}

func ticketOf(conn *quic.Conn) *ticket { return conn.Context().Value(ticketKey{}).(*ticket) }

// mayAsk counts one request by a friend code, and reports whether it is allowed.
func (t *ticket) mayAsk() bool { return t.source.requests.Allow() && t.crowd.requests.Allow() }
