// Package portmap asks the local router to forward a UDP port to this machine, by NAT-PMP or UPnP.
// It talks to the default gateway alone, and only to one that has a private address.
package portmap

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"sync"
	"time"

	"github.com/jackpal/gateway"

	"voxelcade/games/kit/link"
	"voxelcade/games/kit/link/route"
)

const (
	// lease is how long a mapping outlives a game that is killed. UPnP's second version recommends no less.
	lease = 2 * time.Minute
	// retryEvery is how often a router is asked again once it has failed.
	retryEvery = 30 * time.Second
	// minRenewal keeps a router that grants a tiny lease from being asked without pause.
	minRenewal = time.Second
	// requestTimeout is how long a router that is known to be there has for one request.
	requestTimeout = 2 * time.Second
)

// These say why there is no mapping.
var (
	errNoRouter  = errors.New("this machine is behind no router")
	errNoAnswer  = errors.New("the router answers neither NAT-PMP nor UPnP")
	errDoubleNAT = errors.New("the router has no public address; it is behind another router")
)

// Router is the real route.Router.
type Router struct{}

// Map keeps a port forwarded to the address that a game listens on, which may be the unspecified one.
// The state is Unavailable where there is no router to ask, as on a machine with a public address.
func (Router) Map(listening netip.AddrPort) route.Mapping {
	return startRenewer(func(ctx context.Context) (*mapping, error) { return open(ctx, listening) })
}

// renewer makes a mapping and renews it until it is closed. Any goroutine may use it.
type renewer struct {
	stop    context.CancelFunc
	stopped chan struct{}

	mu     sync.Mutex
	public netip.AddrPort
	state  link.RouteState
}

func startRenewer(open func(context.Context) (*mapping, error)) *renewer {
	ctx, stop := context.WithCancel(context.Background())
	r := &renewer{stop: stop, stopped: make(chan struct{}), state: link.Trying}
	go r.run(ctx, open)
	return r
}

func (r *renewer) Status() (netip.AddrPort, link.RouteState) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.public, r.state
}

func (r *renewer) Close() {
	r.stop()
	<-r.stopped
}

func (r *renewer) set(public netip.AddrPort, state link.RouteState) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.public = public
	r.state = state
}

func (r *renewer) run(ctx context.Context, open func(context.Context) (*mapping, error)) {
	defer close(r.stopped)
	for ctx.Err() == nil {
		m, err := open(ctx)
		switch {
		case err == nil:
			r.keepRenewed(ctx, m)
			continue
		case errors.Is(err, errNoRouter):
			r.set(netip.AddrPort{}, link.Unavailable)
		default:
			r.set(netip.AddrPort{}, link.Failed)
		}
		sleep(ctx, retryEvery)
	}
}

// keepRenewed returns, with the mapping removed, once the context has ended or a renewal has failed.
func (r *renewer) keepRenewed(ctx context.Context, m *mapping) {
	defer m.remove()
	for {
		r.set(m.public, link.Working)
		// Renewing this early leaves time to find the router again if it has restarted.
		if !sleep(ctx, max(m.granted/3, minRenewal)) {
			return
		}
		if err := m.renew(); err != nil {
			return
		}
	}
}

// sleep reports whether the whole time passed before the context ended.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}

// protocol is one way to have the router forward one local port. Its requests cannot be cancelled, since a mapping that was asked
// for and then not waited for would never be removed.
type protocol interface {
	publicAddress() (netip.Addr, error)
	// forward makes or renews a mapping. If the wished port is taken, it maps another.
	forward(wished uint16) (port uint16, granted time.Duration, err error)
	remove(port uint16)
}

type mapping struct {
	router  protocol
	public  netip.AddrPort
	granted time.Duration
}

func open(ctx context.Context, local netip.AddrPort) (*mapping, error) {
	gateway, own, err := findGateway(local.Addr().Unmap())
	if err != nil {
		return nil, err
	}
	local = netip.AddrPortFrom(own, local.Port())

	m, err := mapPort(newPMPRouter(gateway, local), local.Port())
	if err == nil || errors.Is(err, errDoubleNAT) {
		return m, err
	}
	upnp, err := findUPnPRouter(ctx, gateway, local)
	if err != nil {
		return nil, err
	}
	return mapPort(upnp, local.Port())
}

// findGateway returns the default gateway, and this machine's address on its network.
func findGateway(listening netip.Addr) (address, own netip.Addr, err error) {
	ip, err := gateway.DiscoverGateway()
	if err != nil {
		return address, own, errNoRouter
	}
	address, _ = netip.AddrFromSlice(ip.To4())
	if !address.IsPrivate() {
		return address, own, errNoRouter
	}
	// Connecting a UDP socket sends nothing, but makes the system choose the address that it would send from.
	probe, err := net.DialUDP("udp4", nil, net.UDPAddrFromAddrPort(netip.AddrPortFrom(address, ssdpPort)))
	if err != nil {
		return address, own, errNoRouter
	}
	defer probe.Close()
	own = probe.LocalAddr().(*net.UDPAddr).AddrPort().Addr().Unmap()
	if !own.IsPrivate() || (!listening.IsUnspecified() && listening != own) {
		return address, own, errNoRouter
	}
	return address, own, nil
}

func mapPort(r protocol, wished uint16) (*mapping, error) {
	m := &mapping{router: r, public: netip.AddrPortFrom(netip.Addr{}, wished)}
	if err := m.renew(); err != nil {
		return nil, err
	}
	return m, nil
}

// renew asks for the public address each time, since a provider may change it during a game.
func (m *mapping) renew() error {
	address, err := m.router.publicAddress()
	if err != nil {
		return fmt.Errorf("asking the router for its address: %w", err)
	}
	if !isPublic(address) {
		return errDoubleNAT
	}
	port, granted, err := m.router.forward(m.public.Port())
	if err != nil {
		return fmt.Errorf("asking the router for a port: %w", err)
	}
	m.public = netip.AddrPortFrom(address, port)
	m.granted = min(granted, lease)
	return nil
}

func (m *mapping) remove() { m.router.remove(m.public.Port()) }

// Providers give these addresses to routers that share a public one: carrier-grade NAT, and Dual-Stack Lite.
var (
	carrierNAT    = netip.MustParsePrefix("100.64.0.0/10")
	dualStackLite = netip.MustParsePrefix("192.0.0.0/24")
)

func isPublic(address netip.Addr) bool {
	return address.IsGlobalUnicast() && !address.IsPrivate() && !carrierNAT.Contains(address) && !dualStackLite.Contains(address)
}
