package portmap

import (
	"errors"
	"net/netip"
	"time"

	natpmp "github.com/jackpal/go-nat-pmp"
)

// pmpTimeout allows a request to be sent three times. It is short because UPnP is tried only afterwards.
const pmpTimeout = time.Second

type pmpRouter struct {
	client    *natpmp.Client
	localPort int
}

func newPMPRouter(gateway netip.Addr, local netip.AddrPort) pmpRouter {
	client := natpmp.NewClientWithLocalAndTimeout(gateway.AsSlice(), local.Addr().AsSlice(), pmpTimeout)
	return pmpRouter{client: client, localPort: int(local.Port())}
}

func (r pmpRouter) publicAddress() (netip.Addr, error) {
	answer, err := r.client.GetExternalAddress()
	if err != nil {
		return netip.Addr{}, err
	}
	return netip.AddrFrom4(answer.ExternalIPAddress), nil
}

// forward leaves it to the router to choose another port, as the protocol does.
func (r pmpRouter) forward(wished uint16) (port uint16, granted time.Duration, err error) {
	answer, err := r.client.AddPortMappingWithDuration("udp", r.localPort, int(wished), lease)
	if err != nil {
		return 0, 0, err
	}
	if answer.MappedExternalPort == 0 || answer.PortMappingLifetimeInSeconds == 0 {
		return 0, 0, errors.New("it granted none")
	}
	return answer.MappedExternalPort, time.Duration(answer.PortMappingLifetimeInSeconds) * time.Second, nil
}

// remove names the mapping by its local port, as the protocol does. If it fails, the lease soon ends.
func (r pmpRouter) remove(uint16) {
	_, _ = r.client.AddPortMapping("udp", r.localPort, 0, 0)
}
