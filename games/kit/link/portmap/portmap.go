// Package portmap asks the local router to forward a UDP port to this machine, by NAT-PMP or UPnP.
// It talks to the default gateway alone, and only to one that has a private address.
package portmap

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"time"

	"github.com/jackpal/gateway"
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
	ErrNoRouter  = errors.New("this machine is behind no router")
	ErrNoAnswer  = errors.New("the router answers neither NAT-PMP nor UPnP")
	ErrDoubleNAT = errors.New("the router has no public address; it is behind another router")
)

// Keep has the router forward a port to a local address until the context ends, and then removes the mapping.
// The address may be the unspecified one. After each attempt and each renewal, it reports the public address or why there is none.
func Keep(ctx context.Context, local netip.AddrPort, report func(public netip.AddrPort, err error)) {
	keep(ctx, func(ctx context.Context) (*mapping, error) { return open(ctx, local) }, report)
}

func keep(ctx context.Context, open func(context.Context) (*mapping, error), report func(netip.AddrPort, error)) {
	for ctx.Err() == nil {
		m, err := open(ctx)
		if err != nil {
			report(netip.AddrPort{}, err)
			sleep(ctx, retryEvery)
			continue
		}
		for err == nil {
			report(m.public, nil)
			// Renewing this early leaves time to find the router again if a renewal fails.
			if !sleep(ctx, max(m.granted/3, minRenewal)) {
				break
			}
			err = m.renew()
		}
		m.remove()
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

// router is one protocol's way to forward one local port. Its requests cannot be cancelled, since a mapping that was asked
// for and then not waited for would never be removed.
type router interface {
	publicAddress() (netip.Addr, error)
	// forward makes or renews a mapping. If the wished port is taken, it maps another.
	forward(wished uint16) (port uint16, granted time.Duration, err error)
	remove(port uint16)
}

type mapping struct {
	router  router
	public  netip.AddrPort
	granted time.Duration
}

func open(ctx context.Context, local netip.AddrPort) (*mapping, error) {
	gateway, own, err := findGateway(local.Addr().Unmap())
	if err != nil {
		return nil, err
	}
	local = netip.AddrPortFrom(own, local.Port())

	m, pmpErr := mapPort(newPMPRouter(gateway, local), local.Port())
	if pmpErr == nil || errors.Is(pmpErr, ErrDoubleNAT) {
		return m, pmpErr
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
		return address, own, ErrNoRouter
	}
	address, _ = netip.AddrFromSlice(ip.To4())
	if !address.IsPrivate() {
		return address, own, ErrNoRouter
	}
	// Connecting a UDP socket sends nothing, but makes the system choose the address that it would send from.
	probe, err := net.DialUDP("udp4", nil, net.UDPAddrFromAddrPort(netip.AddrPortFrom(address, ssdpPort)))
	if err != nil {
		return address, own, ErrNoRouter
	}
	defer probe.Close()
	own = probe.LocalAddr().(*net.UDPAddr).AddrPort().Addr().Unmap()
	if !own.IsPrivate() || (!listening.IsUnspecified() && listening != own) {
		return address, own, ErrNoRouter
	}
	return address, own, nil
}

func mapPort(r router, wished uint16) (*mapping, error) {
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
		return ErrDoubleNAT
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
